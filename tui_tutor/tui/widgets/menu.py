"""A list to choose from."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_tutor.document.figures.canvas import Row
from tui_tutor.locale.messages import Message
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.palette import style_of


class MenuLine(NamedTuple):
    rows: Sequence[Row]  # the first column is left blank for the pointer
    is_heading: bool = False


class Menu(OptionList):
    """Its options come laid out, with no padding. A pointer marks the chosen one for those who see no colour."""

    BINDINGS: ClassVar[Keys] = [
        key("up", "cursor_up", "↑↓", Message("keys.choose")),
        key("k", "cursor_up"),
        key("down j", "cursor_down"),
        key("enter", "select", "enter", Message("keys.open")),
    ]
    app: LearnerApp

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        """With the class `stays-marked`, the chosen line keeps its paper while the focus is elsewhere."""
        super().__init__(id=id, classes=classes, markup=False)
        self._shown: tuple[Sequence[MenuLine], str] = ((), "")

    def show(self, lines: Sequence[MenuLine]) -> None:
        if (lines, self.app.theme) != self._shown:
            self._shown, at = (lines, self.app.theme), self.highlighted
            self.set_options(Option(self.app.styled(line.rows), disabled=line.is_heading) for line in lines)
            self.highlighted = at

    def offer(self, lines: Sequence[MenuLine], height: int) -> None:
        """Show them in so many rows, and point at the first unless one is chosen already."""
        self.show(lines)
        self.styles.height = height
        if self.highlighted is None:
            self.action_first()

    @property
    def shows_pointer(self) -> bool:
        return self.has_focus

    def _has_pointer(self, y: int) -> bool:
        if self.highlighted is None or not self.shows_pointer:
            return False
        return y + self.scroll_offset.y == sum(len(line.rows) for line in self._shown[0][: self.highlighted])

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if not (strip and self._has_pointer(y)):
            return strip
        paper = next(iter(strip)).style or Style()
        return Strip([Segment(self.app.say("▸"), paper + style_of("accent", self.app.theme)), *strip.crop(1)])
