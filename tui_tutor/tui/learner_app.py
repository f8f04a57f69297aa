"""What every screen and widget may ask of the app: who is learning, in which words, and in which look."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from rich.text import Text
from textual.errors import NoWidget
from textual.filter import LineFilter

from tui_tutor import turns
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.locale.language import NO_GLOSSARY, Glossary
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store import help_threads, learners
from tui_tutor.store.failures import StoreError
from tui_tutor.study.actions import Interface
from tui_tutor.study.learner import Learner
from tui_tutor.tui.ascii_filter import AsciiFilter
from tui_tutor.tui.ordered_input import OrderedInputApp
from tui_tutor.tui.palette import COLOURLESS, THEMES, style_of, theme_name
from tui_tutor.tui.working_mark import WorkingMark

_REMARK_SECONDS = 4


def _preferred_shade(learner: Learner) -> str:
    if os.environ.get("NO_COLOR"):
        return COLOURLESS
    guess = "light" if os.environ.get("COLORFGBG", "").endswith((";7", ";15")) else "dark"
    return learners.preferences_of(learner.database, learner.name).theme or guess


class LearnerApp(OrderedInputApp):
    interface: Interface

    def __init__(self, learner: Learner, ascii_only: bool, classroom: bool) -> None:
        super().__init__()
        self.learner, self.ascii_only, self.classroom = learner, ascii_only, classroom
        self.awaiting_reply = self.has_reply = False
        self.fault: BaseException | None = None  # that has stopped it
        self.working_mark: WorkingMark | None = None  # from the driver, if that can show one
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.shade = _preferred_shade(learner)
        self.theme = self._theme_wanted

    @property
    def _theme_wanted(self) -> str:
        return theme_name(self.shade, self.console.color_system in ("standard", "windows"))

    def switch_shade(self) -> None:
        if self.shade != COLOURLESS:
            self.shade = "light" if self.shade == "dark" else "dark"
            self.theme = self._theme_wanted
            learners.choose_theme(self.learner.database, self.learner.name, self.shade)

    @cached_property
    def _own_filters(self) -> list[LineFilter]:
        return [AsciiFilter()] if self.ascii_only else []

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._own_filters]

    @property
    def glossary(self) -> Glossary:
        """That of the step on screen."""
        return NO_GLOSSARY

    def layout_for(self, width: int) -> Layout:
        return Layout(max(width, 4), self.ascii_only, self.learner.language.naming(self.glossary))

    def say(self, wording: Wording) -> str:
        """One line that is safe to show."""
        return self.layout_for(0).spelled([(wording, "text")])[0][0]

    def styled(self, rows: Sequence[Row]) -> Text:
        """For a stock widget, which reads no markup in a `Text`."""
        spelled = map(self.layout_for(0).spelled, rows)
        lines = (Text.assemble(*((text, style_of(role, self.theme)) for text, role in row)) for row in spelled)
        return Text("\n", no_wrap=True, overflow="crop").join(lines)

    def remark(self, wording: Wording, seconds: float = _REMARK_SECONDS) -> None:
        """Show a line for a moment, in place of any before it."""
        self.clear_notifications()
        self.notify(self.say(wording), timeout=seconds, markup=False)

    def copy(self, text: str) -> None:
        """By OSC 52, which reaches the learner's own clipboard over ssh."""
        self.copy_to_clipboard(text)
        self.remark(Message("screens.copied"))

    def turn_page(self) -> None:
        turns.take_page_turn()
        super().turn_page()

    def begin_work(self) -> None:
        if self.working_mark:
            self.working_mark.begin(self.size.height - 1)

    def end_work(self) -> None:
        if self.is_turning_page:
            return
        turns.end_page_turn()
        if self.working_mark and self.working_mark.end() and self.screen_stack:
            # Refreshing a region of the screen itself would discard what its widgets have yet to paint.
            with suppress(NoWidget):
                self.screen.get_widget_at(0, self.size.height - 1)[0].refresh()

    def show_screen(self) -> None:
        """Bring the screen that is on top up to date."""
        raise NotImplementedError

    def attempt(self, action: Callable[[], object]) -> None:
        """Do it, and bring the screen up to date. What a user can put right becomes a notice."""
        raise NotImplementedError

    def check_for_replies(self) -> None:
        with suppress(StoreError):  # the next look will do
            self.awaiting_reply = bool(help_threads.waiting_count(self.learner.database, self.learner.name))
            self.has_reply = help_threads.has_unseen_reply(self.learner.database, self.learner.name)
