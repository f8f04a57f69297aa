"""The keys that work now, at the foot of every screen."""

from collections.abc import Iterable
from typing import NamedTuple

from textual import events
from textual.binding import Binding
from textual.content import Content

from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.rows import cell_len
from tui_tutor.tui.widgets.prose import ProseView

_MOST_ROWS = 3
_GAP = 2


class FooterEntry(NamedTuple):
    key: str
    label: str
    description: str
    tooltip: str

    @property
    def width(self) -> int:
        return cell_len(f"{self.label} {self.description}")


def _in_rows(entries: Iterable[FooterEntry], width: int) -> list[list[FooterEntry]]:
    rows: list[list[FooterEntry]] = []
    room = 0
    for entry in entries:
        if entry.width > room:
            rows.append([])
            room = width - _GAP - 1
        rows[-1].append(entry)
        room -= entry.width + _GAP
    return rows if len(rows) <= _MOST_ROWS else [*rows[: _MOST_ROWS - 1], rows[-1]]


class KeyFooter(ProseView):
    """Textual's own footer has a single row, too few for the keys of a lab, and mounts a widget for each key."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.listed: list[list[FooterEntry]] = []
        self._under_mouse: FooterEntry | None = None

    @property
    def height(self) -> int:
        return max(1, len(self.listed))

    def list_keys(self, bindings: Iterable[Binding]) -> None:
        by_action: dict[str, FooterEntry] = {}
        for binding in bindings:
            if binding.show:
                entry = FooterEntry(binding.key, binding.key_display or "", binding.description, binding.tooltip)
                by_action.setdefault(binding.action, entry)
        self.listed = _in_rows(by_action.values(), self.app.size.width)
        self._paint()

    def _spans(self, entry: FooterEntry) -> Row:
        if entry == self._under_mouse:
            return [(" " * _GAP, "text"), (f"{entry.label} {entry.description}", "focus")]
        return [(" " * _GAP, "text"), (entry.label, "accent"), (f" {entry.description}", "text")]

    def _paint(self) -> None:
        self.show([[span for entry in row for span in self._spans(entry)] for row in self.listed or [[]]])

    def _entry_at(self, column: int, row: int) -> FooterEntry | None:
        for entry in self.listed[row] if 0 <= row < len(self.listed) else ():
            column -= _GAP + entry.width
            if column < 0:
                return entry if column >= -entry.width else None
        return None

    def _point_at(self, entry: FooterEntry | None) -> None:
        if entry != self._under_mouse:
            self._under_mouse = entry
            self.tooltip = Content(entry.tooltip) if entry and entry.tooltip != entry.description else None
            self._paint()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point_at(self._entry_at(*event.offset))

    def on_leave(self) -> None:
        self._point_at(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if entry := self._entry_at(*event.offset):
            self.app.press_next(entry.key)
