"""Input in strict order. Textual passes a key from queue to queue, where the next key can overtake it."""

import asyncio
import time
from collections import deque
from collections.abc import Collection

from textual import events
from textual.app import App

from tui_tutor.tui.terminal_input import with_keypad_text

_MOST_TURNS = 2000  # a flood of input keeps the loop busy for as long as it lasts


async def _until_idle() -> None:
    """Until no task can go on without a timer or input. asyncio has no public way to ask."""
    ready = vars(asyncio.get_running_loop())["_ready"]
    for _ in range(_MOST_TURNS):
        if not ready:
            return
        await asyncio.sleep(0)


class OrderedInputApp(App[None], inherit_bindings=False):
    """Holds each key, paste and click back until all that the one before set going has been done."""

    def __init__(self) -> None:
        super().__init__(ansi_color=True)
        self._waiting: deque[events.Event] = deque()
        self._feeder: asyncio.Task[None] | None = None
        self._watcher: asyncio.Task[None] | None = None
        self._set_aside: list[events.Event] = []
        self._aside_until, self._always_heard = 0.0, frozenset[str]()

    @property
    def has_input_waiting(self) -> bool:
        return self._feeder is not None and not self._feeder.done()

    def set_keys_aside(self, seconds: float, but: Collection[str]) -> None:
        """Those that are waiting, and those of the next moment. A later key cancels them."""
        self._aside_until, self._always_heard = time.monotonic() + seconds, frozenset(but)
        self._set_aside = [event for event in self._waiting if not self._is_always_heard(event)]
        self._waiting = deque(filter(self._is_always_heard, self._waiting))

    def take_up_keys_set_aside(self) -> None:
        self._waiting.extendleft(reversed(self._set_aside))
        self._set_aside, self._aside_until = [], 0.0
        if self._waiting and not self.has_input_waiting:
            self._start_feeding()

    def begin_work(self) -> None:
        """Called as input arrives."""

    def end_work(self) -> None:
        """Called once all of it has been dealt with."""

    def _start_feeding(self) -> None:
        self.begin_work()
        self._feeder = asyncio.create_task(self._feed())
        self._feeder.add_done_callback(self._pass_on_fault)

    def _is_always_heard(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            return event.key in self._always_heard
        return not isinstance(event, events.Paste)

    def takes_text_in_bulk(self) -> bool:
        """Whether characters may now be handed on as one paste, without a look at the bindings."""
        return False

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        event = with_keypad_text(event) if isinstance(event, events.Key) else event
        if time.monotonic() < self._aside_until and not self._is_always_heard(event):
            self._set_aside.append(event)
            return
        if isinstance(event, events.Key | events.Paste | events.MouseDown):
            self._set_aside.clear()
        self._waiting.append(event)
        if not self.has_input_waiting:
            self._start_feeding()
            if self._watcher is None or self._watcher.done():
                await self._hand_on_next()

    def _pass_on_fault(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self.call_later(task.result)

    async def _feed(self) -> None:
        await self.settle()
        while self._waiting and self.call_later(self._hand_on_next):
            await self.settle()
        self.end_work()

    def _next_is_text(self) -> bool:
        return bool(self._waiting) and isinstance(key := self._waiting[0], events.Key) and key.is_printable

    async def _hand_on_next(self) -> None:
        characters = []
        if self.takes_text_in_bulk():
            while self._next_is_text():
                characters.append(getattr(self._waiting.popleft(), "character", ""))
        if characters:
            await super().on_event(events.Paste("".join(characters)))
        elif self._waiting:
            await super().on_event(self._waiting.popleft())

    async def settle(self) -> None:
        """Until every message has been dealt with. Callers share one watcher, as two would keep each other awake."""
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(_until_idle())
        await asyncio.shield(self._watcher)
