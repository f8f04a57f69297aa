"""A list to choose from."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_tutor.document.figures.canvas import Row
from tui_tutor.locale.messages import Message
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.palette import style_of
from tui_tutor.tui.widgets.panel import filtered


class MenuLine(NamedTuple):
    rows: Sequence[Row]  # the first column is left blank for the pointer
    is_heading: bool = False


@cache
def _blank(rows: int) -> Content:
    """All that Textual needs of an option is its height."""
    return Content("\n".join(" " * rows))


class Menu(OptionList):
    """Its options come laid out, with no padding. A pointer marks the chosen one for those who see no colour."""

    BINDINGS: ClassVar[Keys] = [
        key("up", "cursor_up", "↑↓", Message("keys.choose")),
        key("k", "cursor_up"),
        key("down j", "cursor_down"),
        key("enter", "select", "enter", Message("keys.open")),
    ]
    app: LearnerApp

    def __init__(self, id: str | None = None, stays_marked: bool = False) -> None:
        """With `stays_marked`, the chosen line keeps its paper while the focus is elsewhere."""
        super().__init__(id=id, markup=False)
        self.stays_marked = stays_marked
        self._shown: tuple[Sequence[MenuLine], str] = ((), "")
        self._rows: list[tuple[int, Row]] = []  # each with its option
        self._painted: dict[int, tuple[tuple[Style, bool, int], Strip]] = {}  # by row, with what it was painted for
        self._under_mouse: int | None = None

    def show(self, lines: Sequence[MenuLine]) -> None:
        if (lines, self.app.theme) != self._shown:
            self._shown, at = (lines, self.app.theme), self.highlighted
            self.set_options(Option(_blank(len(line.rows)), disabled=line.is_heading) for line in lines)
            self.highlighted, self._painted = at, {}
            self._rows = [(index, row) for index, line in enumerate(lines) for row in line.rows]

    @property
    def shows_pointer(self) -> bool:
        return self.has_focus

    def watch_has_focus(self, has_focus: bool) -> None:
        """Its rows are painted by whether it has the focus, so it need not be styled afresh."""

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._under_mouse = event.style.meta.get("option")

    def on_leave(self) -> None:
        self._under_mouse = None

    def _state_of(self, index: int) -> str | None:
        if self._shown[0][index].is_heading:
            return "option-list--option-disabled"
        if index == self.highlighted and (self.shows_pointer or self.stays_marked):
            return "option-list--option-highlighted"
        return "option-list--option-hover" if index == self._under_mouse else None

    def _paper_of(self, state: str | None) -> Style:
        return self.get_visual_style("option-list--option", *filter(None, [state])).rich_style

    def _strip(self, at: int, paper: Style, has_pointer: bool, width: int) -> Strip:
        index, row = self._rows[at] if at < len(self._rows) else (None, [])
        theme, spelled = self.app.theme, self.app.layout_for(0).spelled(row)
        strip = Strip([Segment(text, paper + style_of(role, theme)) for text, role in spelled])
        if has_pointer:
            strip = Strip([Segment(self.app.say("▸"), paper + style_of("accent", theme)), *strip.crop(1)])
        strip = filtered(strip.crop_extend(0, width, paper), self)
        return strip if index is None else strip.apply_meta({"option": index})

    def _strips_for(self, lines: range) -> Iterator[Strip]:
        paper_of, width, top = cache(self._paper_of), self.outer_size.width, self.scroll_offset.y
        for at in range(top + lines.start, top + lines.stop):
            index = self._rows[at][0] if at < len(self._rows) else None
            is_first_row = index is not None and (at == 0 or self._rows[at - 1][0] != index)
            has_pointer = is_first_row and index == self.highlighted and self.shows_pointer
            look = (paper_of(None if index is None else self._state_of(index)), has_pointer, width)
            if (painted := self._painted.get(at)) is None or painted[0] != look:
                painted = self._painted[at] = look, self._strip(at, *look)
            yield painted[1]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual would lay each row out again, which is a fifth of the time that the home screen takes to start."""
        super().render_lines(Region())  # in which it measures the list
        return [strip.crop(crop.x, crop.right) for strip in self._strips_for(crop.line_range)]

    def render_line(self, y: int) -> Strip:
        return next(self._strips_for(range(y, y + 1)))
