"""An event loop that can say when it has nothing left to do."""

import asyncio
import selectors
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_TURNS = 2000  # of the loop: nobody waits longer, even if it never comes to rest


class _IdleSelector(selectors.DefaultSelector):
    """A loop asks its selector to sleep only when no task can go on without a timer or input."""

    def __init__(self) -> None:
        super().__init__()
        self.waiters: list[asyncio.Future[None]] = []
        self._turns = 0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self._turns = self._turns + 1 if self.waiters else 0
        if self.waiters and (timeout != 0 or self._turns > _MOST_TURNS):
            waiters, self.waiters, self._turns, timeout = self.waiters, [], 0, 0
            for waiter in waiters:
                if not waiter.cancelled():
                    waiter.set_result(None)
        return super().select(timeout)


class IdleAwareLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._idle_selector = _IdleSelector()
        super().__init__(self._idle_selector)

    async def until_idle(self) -> None:
        self._idle_selector.waiters.append(waiter := self.create_future())
        await waiter


async def until_idle() -> None:
    """Wait until every message has been dealt with, and all that followed from it."""
    loop = asyncio.get_running_loop()
    assert isinstance(loop, IdleAwareLoop)
    await loop.until_idle()


def run_in_new_loop(main: Coroutine[Any, Any, T]) -> T:
    with asyncio.Runner(loop_factory=IdleAwareLoop) as runner:
        return runner.run(main)
