"""The list of a sitting's steps, to jump about in."""

from collections.abc import Iterable
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.study import actions
from tui_tutor.study.sittings.sitting import Sitting
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, TutorScreen
from tui_tutor.tui.widgets.menu import Menu
from tui_tutor.tui.widgets.outline import outline_lines


class StepListScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [BACK, key(actions.STEPS.keys, "close")]
    about = Message("screens.steps-about")
    widest = 76

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(Message("screens.steps"))
        self._listed, self.menu = sitting, Menu("steps")
        self._items, self._current = sitting.outline(), sitting.position()[0] - 1

    def compose_body(self) -> Iterable[Widget]:
        yield self.menu

    def status(self) -> Wording:
        return self._listed.status()

    def draw(self, layout: Layout, height: int) -> None:
        self.menu.show(outline_lines(self._items, self._current, layout.narrowed(layout.width - 1), in_words=True))
        self.menu.styles.height = height - 1
        if self.menu.highlighted is None:
            self.menu.highlighted = self._current
        self.set_focus(self.menu)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.action_close()
        self.app.attempt(lambda: self.app.interface.move(lambda: self._listed.jump_to(event.option_index)))
