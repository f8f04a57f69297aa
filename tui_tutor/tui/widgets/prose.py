"""Rows that `Layout` has set: prose, formulas, tables and figures."""

from collections.abc import Sequence
from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.selection import Selection
from textual.strip import Strip
from textual.widget import Widget

from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.rows import cell_len, text_of, width_of
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.palette import style_of
from tui_tutor.tui.widgets.panel import quiet_size

_SHOWS_WHEN_BLANK = ("focus", "news")


def _merged(row: Row) -> Row:
    """Each span costs an escape sequence, so blanks join a neighbour."""
    merged: Row = []
    for text, role in row:
        if not text:
            continue
        last, last_role = merged[-1] if merged else ("", "")
        joinable = role not in _SHOWS_WHEN_BLANK and last_role not in _SHOWS_WHEN_BLANK
        if merged and (role == last_role or (joinable and (text.isspace() or last.isspace()))):
            merged[-1] = (last + text, last_role if text.isspace() else role)
        else:
            merged.append((text, role))
    return merged


def _changed_width(old: Row, new: Row) -> int:
    """How far along the row the last change lies."""
    if width_of(old) == width_of(new):
        while old and new and old[-1] == new[-1]:
            old, new = old[:-1], new[:-1]
    shows_blanks = any(role in _SHOWS_WHEN_BLANK for _, role in (*old, *new))
    return max(1, *(cell_len(text_of(row) if shows_blanks else text_of(row).rstrip()) for row in (old, new)))


@lru_cache(maxsize=512)
def _on_paper(role: str, theme: str, paper: Style) -> Style:
    """The paper by its number in the 256-colour table, which is half as long to send."""
    colour = paper.bgcolor or Color.default()
    return paper + Style(bgcolor=colour.downgrade(ColorSystem.EIGHT_BIT)) + style_of(role, theme)


class ProseView(Widget):
    """Its text can be selected, and only the rows that change are repainted. It takes no border or padding."""

    app: LearnerApp
    virtual_size = quiet_size()

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.rows: Sequence[Row] = ()
        self._selected: tuple[Selection, Style] | None = None
        self._strips: dict[int, Strip] = {}  # by row
        self._painted_for: tuple[object, ...] = ()

    def show(self, rows: Sequence[Row]) -> None:
        old, self.rows = self.rows, rows
        if len(old) != len(rows):
            self._strips.clear()
            self.refresh(layout=True)
            return
        changed = [y for y, row in enumerate(rows) if row != old[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, _changed_width(old[y], rows[y]), 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max(map(width_of, self.rows), default=0)

    def _spelled(self, y: int) -> Row:
        return self.app.layout_for(0).cleaned(self.rows[y]) if y < len(self.rows) else []

    def selection_updated(self, selection: Selection | None) -> None:
        self._selected = (selection, self.selection_style) if selection and self.is_attached else None
        self.refresh()

    def _highlighted(self, strip: Strip, y: int) -> Strip:
        if self._selected is None or (span := self._selected[0].get_span(y)) is None:
            return strip
        text = strip.text.rstrip()
        start, end = cell_len(text[: span[0]]), cell_len(text if span[1] < 0 else text[: span[1]])
        marked = Strip([Segment(strip.crop(start, end).text, self._selected[1])])
        return Strip.join([strip.crop(0, start), marked, strip.crop(end)])

    def _strip(self, y: int, theme: str, paper: Style, width: int) -> Strip:
        used = width_of(row := self._spelled(y))
        padded = _merged([*row, (" " * (width - used), "text")])
        return Strip([Segment(text, _on_paper(role, theme, paper)) for text, role in padded], max(used, width))

    @property
    def _look(self) -> tuple[str, Style, int]:
        return self.app.theme, self.visual_style.rich_style, self.outer_size.width

    def render_line(self, y: int) -> Strip:
        """Textual asks for this to find which character is under the mouse."""
        return self._highlighted(self._strip(y, *self._look), y).apply_offsets(0, y)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every widget on screen is asked in every frame, and Textual would first look for borders and padding."""
        if (look := self._look) != self._painted_for:
            self._painted_for, self._strips = look, {}
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = self._filtered(self._strip(y, *look))
        return [self._highlighted(self._strips[y], y).crop(*crop.column_span) for y in crop.line_range]

    def _filtered(self, strip: Strip) -> Strip:
        """In ASCII, or without colour, if the app is."""
        for line_filter in self.get_line_filters():
            strip = strip.apply_filter(line_filter, self.background_colors[1])
        return strip

    def get_selection(self, selection: Selection) -> tuple[str, str] | None:
        spans = ((y, selection.get_span(y)) for y in range(len(self.rows)))
        lines = [text_of(self._spelled(y))[at[0] : None if at[1] < 0 else at[1]].rstrip() for y, at in spans if at]
        return ("\n".join(lines), "\n") if lines else None
