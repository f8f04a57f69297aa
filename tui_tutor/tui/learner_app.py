"""What every screen and widget may ask of the app: who is learning, in which words, and in which look."""

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property

from rich.text import Text
from textual.app import App
from textual.css.stylesheet import Stylesheet
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.messages import Update

from tui_tutor import turns
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.locale.language import NO_GLOSSARY, Glossary
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store import learners, questions
from tui_tutor.store.failures import StoreError
from tui_tutor.study.actions import Interface
from tui_tutor.study.learner import Learner
from tui_tutor.tui.ascii_filter import AsciiFilter
from tui_tutor.tui.ordered_input import OrderedInputApp
from tui_tutor.tui.palette import COLOURLESS, THEMES, style_of, theme_name
from tui_tutor.tui.working_mark import WorkingMark

_REMARK_SECONDS = 4
_spare_stylesheets: dict[str, "Stylesheet"] = {}  # by theme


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
        self.awaiting_reply = self.has_reply = self.uses_overlays = self._is_turning_page = False
        self._builder: asyncio.Task[None] | None = None
        self.animation_level = "none"
        for theme in THEMES:
            self.register_theme(theme)
        self.shade = _preferred_shade(learner)
        # Assigning to `theme` would have the stylesheet parsed a second time.
        self.set_reactive(App.theme, self._theme_wanted)
        if spare := _spare_stylesheets.pop(self.theme, None):
            self.stylesheet, self.css_path = spare, []
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def hand_on_stylesheet(self) -> None:
        """To the next app of this process or of each of its forks, which then need not parse it."""
        _spare_stylesheets[self.theme] = self.stylesheet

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

    def use_overlays(self) -> None:
        """From now on, every screen has its tooltip and its rack for remarks."""
        self.uses_overlays = True

    def remark(self, wording: Wording) -> None:
        """Shown for a moment, in place of any before it."""
        self.use_overlays()
        self.clear_notifications()
        self.notify(self.say(wording), timeout=_REMARK_SECONDS, markup=False)

    def copy(self, text: str) -> None:
        """By OSC 52, which reaches the learner's own clipboard over ssh."""
        self.copy_to_clipboard(text)
        self.remark(Message("screens.copied"))

    def paint_when_settled(self) -> None:
        """A new page is built in stages. Painting each would flicker, and send the screen several times over."""
        if not self.is_building:
            self._is_turning_page = True
            turns.take_page_turn()
            self._builder = asyncio.create_task(self._release_paint(hold := ExitStack()))
            hold.enter_context(self.batch_update())

    @property
    def is_building(self) -> bool:
        return self._builder is not None and not self._builder.done()

    async def _release_paint(self, hold: ExitStack) -> None:
        with hold:
            await self.settle()
        if self.screen_stack:
            # Or a frame that needs both a layout and a repaint is sent once for each.
            self.screen.post_message(Update(self.screen))
            self.call_after_refresh(self._page_is_shown)

    def _page_is_shown(self) -> None:
        turns.end_page_turn()
        self._is_turning_page = False
        self.end_work()
        if self.screen_stack:
            self.refresh_bindings()

    @cached_property
    def _working_mark(self) -> WorkingMark | None:
        """Textual has no public way to write while its loop is busy."""
        return None if self.is_headless or not self._driver else WorkingMark(self._driver.write, self.ascii_only)

    def begin_work(self) -> None:
        if self._working_mark:
            self._working_mark.begin(self.size.height - 1)

    def end_work(self) -> None:
        if self._working_mark and not self._is_turning_page and self._working_mark.end() and self.screen_stack:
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
            self.awaiting_reply = bool(questions.waiting_count(self.learner.database, self.learner.name))
            self.has_reply = questions.has_unseen_reply(self.learner.database, self.learner.name)
