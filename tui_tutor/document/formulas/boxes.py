"""Rectangles of text that line up on a baseline."""

from collections.abc import Sequence
from typing import NamedTuple

from tui_tutor.document.rows import cell_len

# The top, the sides and the bottom of a tall bracket, and its point if it has one.
_TALL = {
    "(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎪⎩⎨", "}": "⎫⎪⎭⎬", "|": "│││", "‖": "║║║",
    "⌊": "⎢⎢⎣", "⌋": "⎥⎥⎦", "⌈": "⎡⎢⎢", "⌉": "⎤⎥⎥", "⟨": "╱│╲⟨", "⟩": "╲│╱⟩",
}  # fmt: skip


class FormulaBox(NamedTuple):
    """Every line is as wide as the others."""

    lines: tuple[str, ...]
    baseline: int = 0

    @property
    def width(self) -> int:
        return cell_len(self.lines[0])

    @property
    def height(self) -> int:
        return len(self.lines)

    def padded(self, width: int, align: str = "centre") -> "FormulaBox":
        spare = width - self.width
        left = {"left": 0, "centre": spare // 2, "right": spare}[align]
        return FormulaBox(tuple(" " * left + line + " " * (spare - left) for line in self.lines), self.baseline)


def box_of(text: str) -> FormulaBox:
    return FormulaBox((text,))


def in_a_row(boxes: Sequence[FormulaBox]) -> FormulaBox:
    above = max((box.baseline for box in boxes), default=0)
    below = max((box.height - box.baseline for box in boxes), default=1)
    lines = [""] * (above + below)
    for box in boxes:
        blank = " " * box.width
        for at in range(len(lines)):
            own = at - above + box.baseline
            lines[at] += box.lines[own] if 0 <= own < box.height else blank
    return FormulaBox(tuple(lines), above)


def in_a_pile(boxes: Sequence[FormulaBox], baseline: int, align: str = "centre") -> FormulaBox:
    width = max(box.width for box in boxes)
    return FormulaBox(tuple(line for box in boxes for line in box.padded(width, align).lines), baseline)


def _bracket(sign: str, around: FormulaBox) -> FormulaBox:
    if not sign:
        return box_of("")
    top, side, bottom, *point = list(_TALL[sign])
    lines = [top, *[side] * (around.height - 2), bottom]
    if point and around.height > 2:
        lines[(around.height - 1) // 2] = point[0]
    return FormulaBox(tuple(lines), around.baseline)


def in_brackets(left: str, body: FormulaBox, right: str) -> FormulaBox:
    if body.height == 1:
        return box_of(left + body.lines[0] + right)
    return in_a_row([_bracket(left, body), body.padded(body.width + 2), _bracket(right, body)])
