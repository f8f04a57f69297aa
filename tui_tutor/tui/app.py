"""The Textual app: its first screens, its notices, and its guards for a learner on someone else's server."""

import sys
from collections.abc import Callable, Mapping, Sequence

from textual import events
from textual.actions import ActionParseResult
from textual.dom import DOMNode
from textual.driver import Driver
from textual.geometry import Offset
from textual.worker import WorkerFailed

from tui_tutor.errors import TutorError
from tui_tutor.locale.language import NO_GLOSSARY, Glossary
from tui_tutor.locale.messages import Message
from tui_tutor.store.failures import as_told
from tui_tutor.study.learner import Learner
from tui_tutor.tui import faults
from tui_tutor.tui.interface import AppInterface
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.screens.base import ScreenMaker, TutorScreen
from tui_tutor.tui.screens.reading import NoticeScreen
from tui_tutor.tui.widgets.takes_typing import TakesTyping

_REPLY_SECONDS = 2.0
_FAULT_REMARK_SECONDS = 10


class TutorApp(LearnerApp):
    CSS_PATH = "tutor.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(
        self,
        learner: Learner,
        screens: Sequence[ScreenMaker],
        ascii_only: bool = False,
        classroom: bool = False,
        after_fault: bool = False,
    ) -> None:
        super().__init__(learner, ascii_only, classroom)
        self.interface, self._first_screens, self._after_fault = AppInterface(self), screens, after_fault
        self.has_taken_a_key = False
        self.routes_back: list[faults.Route] = []

    def get_default_screen(self) -> TutorScreen:
        return self._first_screens[0]()

    def on_mount(self) -> None:
        self._reply_timer = self.set_interval(_REPLY_SECONDS, self._look_for_replies, pause=True)
        self.screen_change_signal.subscribe(self, lambda screen: self.turn_page(), immediate=True)
        self.turn_page()
        if self.classroom:
            self.check_for_replies()
        for make_screen in self._first_screens[1:]:
            self.push_screen(make_screen())
        if self._after_fault:
            self.remark(Message("screens.back-after-fault"), _FAULT_REMARK_SECONDS)

    @property
    def glossary(self) -> Glossary:
        top = self.screen_stack[-1:]
        step = top[0].step if top and isinstance(top[0], TutorScreen) else None
        return step.glossary if step else NO_GLOSSARY

    def show_screen(self) -> None:
        if self.screen_stack and isinstance(self.screen, TutorScreen):
            self.screen.show()

    # Actions.

    def _tell(self, error: TutorError) -> None:
        self.push_screen(NoticeScreen(as_told(error, self.classroom)))

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except TutorError as error:
            self._tell(error)
        self.show_screen()

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        screen = self.screen
        try:
            was_run = await super().run_action(action, default_namespace, namespaces)
        except TutorError as error:
            self._tell(error)
            return True
        if was_run and screen is self.screen and not isinstance(default_namespace, TakesTyping):
            self.show_screen()
        return was_run

    def check_for_replies(self) -> None:
        """The timer runs only while a reply is awaited, so that an idle app does no work."""
        super().check_for_replies()
        if self.awaiting_reply:
            self._reply_timer.resume()
        else:
            self._reply_timer.pause()

    def _look_for_replies(self) -> None:
        self.attempt(self.check_for_replies)

    # The terminal.

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from tui_tutor.tui.terminal_driver import TerminalDriver

        return TerminalDriver

    def takes_text_in_bulk(self) -> bool:
        return isinstance(self.focused, TakesTyping) and bool(self.focused.typed)

    @property
    def cursor_position(self) -> Offset:
        """Asked for at each repaint. Input methods and screen magnifiers follow the terminal's own cursor."""
        return self.focused.caret if isinstance(self.focused, TakesTyping) else Offset()

    @cursor_position.setter
    def cursor_position(self, position: Offset) -> None:
        """A box reports its caret before it has been laid out, so what it says is not kept."""

    async def on_event(self, event: events.Event) -> None:
        # On these, Textual would take the focus from the answer box, and repaint.
        if not isinstance(event, events.AppBlur | events.AppFocus):
            await super().on_event(event)

    async def deliver(self, event: events.Event) -> None:
        self.has_taken_a_key |= isinstance(event, events.Key | events.Paste | events.MouseDown)
        if isinstance(event, events.Key) and (text := self.screen.get_selected_text()):
            self.screen.clear_selection()
            if event.key == "ctrl+c":
                self.copy(text)
                return
        await super().deliver(event)

    # Faults.

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, the answer key among them, and has no public way to stop it.
        if self.fault is not None:
            return  # it follows from the first
        self.fault = error.error if isinstance(error, WorkerFailed) else error
        faults.log_fault(self.fault, self.learner.name)
        if self.return_code is None and not faults.stops_on_fault():
            screens = [screen for screen in self.screen_stack if isinstance(screen, TutorScreen)]
            try:
                self.routes_back = list(faults.routes_back(screens))
            except Exception as another:
                faults.log_fault(another, self.learner.name)
                self.routes_back = [self._first_screens[:1]]
        self.exit(return_code=1)
