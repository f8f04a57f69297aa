"""Rows that `Layout` has set: prose, formulas, tables and figures."""

from collections.abc import Sequence
from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.selection import Selection
from textual.strip import Strip

from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.rows import cell_len, text_of, width_of
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.palette import style_of
from tui_tutor.tui.widgets.panel import Panel, filtered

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


class ProseView(Panel):
    """Its text can be selected, and only the rows that change are repainted. It takes no border or padding."""

    app: LearnerApp

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.rows: Sequence[Row] = ()
        self._strips: dict[int, Strip] = {}
        self._paper: Style | None = None
        self._painted_for: tuple[object, ...] = ()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._paper = None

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

    def _strip(self, y: int, theme: str, paper: Style, width: int) -> Strip:
        used = width_of(row := self._spelled(y))
        padded = _merged([*row, (" " * (width - used), "text")])
        strip = Strip([Segment(text, _on_paper(role, theme, paper)) for text, role in padded], max(used, width))
        self._strips[y] = filtered(strip, self)
        return self._strips[y]

    def _lines(self, lines: range) -> list[Strip]:
        self._paper = self._paper or self.rich_style
        look = (self.app.theme, self._paper, self.outer_size.width)
        if look != self._painted_for:
            self._painted_for, self._strips = look, {}
        return [self._strips[y] if y in self._strips else self._strip(y, *look) for y in lines]

    def _highlighted(self, strip: Strip, y: int, selection: Selection) -> Strip:
        if (span := selection.get_span(y)) is None:
            return strip
        text = strip.text.rstrip()
        start, end = cell_len(text[: span[0]]), cell_len(text if span[1] < 0 else text[: span[1]])
        marked = self.screen.get_component_rich_style("screen--selection")
        return Strip.join(
            [strip.crop(0, start), Strip([Segment(strip.crop(start, end).text, marked)]), strip.crop(end)]
        )

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks every widget on screen for all of its lines, in every frame."""
        strips = self._lines(crop.line_range)
        if selection := self.text_selection:
            strips = [self._highlighted(strip, y, selection) for y, strip in enumerate(strips, crop.y)]
        left, right = crop.column_span
        return [strip.crop(left, right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        """Textual asks for this to find which character is under the mouse."""
        return self._lines(range(y, y + 1))[0].apply_offsets(0, y)

    def get_selection(self, selection: Selection) -> tuple[str, str] | None:
        spans = ((y, selection.get_span(y)) for y in range(len(self.rows)))
        lines = [text_of(self._spelled(y))[at[0] : None if at[1] < 0 else at[1]].rstrip() for y, at in spans if at]
        return ("\n".join(lines), "\n") if lines else None
