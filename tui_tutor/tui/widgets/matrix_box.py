"""A matrix to fill in, cell by cell."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Grid

from tui_tutor.course.steps.grid_answers import from_grid, is_whole_matrix
from tui_tutor.locale.messages import Message
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.widgets.line_box import LineBox

_CELL_WIDTH = 12


class MatrixCell(LineBox):
    line_break = "; "


class MatrixBox(Grid):
    BINDINGS: ClassVar[Keys] = [
        key("tab", "move(0, 1)", "tab", Message("keys.next-cell")),
        key("shift+tab", "move(0, -1)"),
        key("down", "move(1, 0)"),
        key("up", "move(-1, 0)"),
        key("left", "leave_by_side(-1)"),
        key("right", "leave_by_side(1)"),
    ]

    def __init__(self, shape: tuple[int, int]) -> None:
        super().__init__()
        self.shape, (rows, columns) = shape, shape
        self.cells = [MatrixCell() for _ in range(rows * columns)]
        for cell in self.cells:
            cell.placeholder = "  _"
        self.styles.grid_size_columns, self.styles.height = columns, rows
        self.styles.max_width = columns * _CELL_WIDTH + 3
        self._at = 0

    def compose(self) -> ComposeResult:
        yield from self.cells

    @property
    def current(self) -> MatrixCell:
        self._at = next((at for at, cell in enumerate(self.cells) if cell is self.screen.focused), self._at)
        return self.cells[self._at]

    @property
    def typed(self) -> str:
        values, columns = [cell.value for cell in self.cells], self.shape[1]
        return from_grid([values[at : at + columns] for at in range(0, len(values), columns)]) if any(values) else ""

    @property
    def draft(self) -> list[str]:
        return [cell.value for cell in self.cells]

    def take_draft(self, draft: list[str]) -> None:
        for cell, value in zip(self.cells, draft, strict=False):
            cell.take_draft(value)

    def _go_to(self, at: int) -> None:
        self._at = at % len(self.cells)
        self.screen.set_focus(self.cells[self._at])

    def go_to_a_gap(self) -> bool:
        """False if there is none to fill, so that the matrix can be sent."""
        filled = [cell.value for cell in self.cells if cell.value.strip()]
        gaps = [at for at, cell in enumerate(self.cells) if not cell.value.strip()]
        if not gaps or not filled or (len(filled) == 1 and is_whole_matrix(filled[0])):
            return False
        here = self.cells.index(self.current)
        self._go_to(next((at for at in gaps if at > here), gaps[0]))
        return True

    def start_again(self) -> None:
        """A matrix that was typed whole is cleared. One in cells stays, so that a single cell can be put right."""
        if sum(bool(cell.value) for cell in self.cells) == 1:
            for cell in self.cells:
                cell.clear()
            self._go_to(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "leave_by_side":
            return self.current.cursor_at_end if parameters == (1,) else self.current.cursor_at_start
        return super().check_action(action, parameters)

    def action_move(self, down: int, across: int) -> None:
        self._go_to(self.cells.index(self.current) + down * self.shape[1] + across)

    def action_leave_by_side(self, across: int) -> None:
        self.action_move(0, across)
