"""A matrix in shades. The shade is in the characters, so it reads the same with no colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rich.cells import set_cell_size

from tui_tutor.document.figures.canvas import Canvas, Row
from tui_tutor.document.figures.lettering import brief, caption_rows, centred, clipped, lettered
from tui_tutor.document.figures.svg import LINE_HEIGHT, SvgPicture, text_width
from tui_tutor.document.rows import cell_len, fit
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.values import Matrix

# From nothing to the most; then the same for negative cells.
_SHADES = {False: ("·░▒▓█", "·--=="), True: (".:+#@", ".--==")}
_WIDEST_LABEL = 12
_MOST_HEADING_ROWS = 3
_MOST_CELLS_TOLD = 36
_STRONGEST_TOLD = 3


@dataclass(frozen=True, eq=False)
class HeatMap:
    cells: Matrix
    rows: Sequence[str] = ()  # labels; numbers stand in for missing ones
    columns: Sequence[str] = ()
    marked: tuple[int, int] | None = None  # a row and a column, from 0; it is kept in view
    darkest: float | None = None  # the size that gets the fullest shade; by default the largest there is
    places: int = 2
    caption: Wording = ""
    legend: bool = True  # the key to the shades and the marked number, where cells have no room for numbers

    @property
    def row_labels(self) -> list[str]:
        return list(self.rows) or [str(n + 1) for n in range(self.cells.shape[0])]

    @property
    def column_labels(self) -> list[str]:
        return list(self.columns) or [str(n + 1) for n in range(self.cells.shape[1])]

    @property
    def full_scale(self) -> float:
        return self.darkest or float(np.abs(self.cells).max()) or 1.0

    def numbers(self) -> list[list[str]]:
        places = 0 if (self.cells == np.round(self.cells)).all() else self.places
        return [[f"{v:z.{places}f}" if abs(v) < 1e6 else brief(v) for v in row] for row in self.cells.tolist()]

    def width_wanted(self) -> int:
        labels = min(_WIDEST_LABEL, max(map(cell_len, self.row_labels))) + 2
        return labels + len(self.column_labels) * (max(len(text) for row in self.numbers() for text in row) + 3)

    def marked_cell(self) -> Wording:
        if self.marked is None:
            return ""
        row, column = self.marked
        names = {"row": self.row_labels[row], "column": self.column_labels[column]}
        return Message("figures.marked-cell", **names, value=self.numbers()[row][column])

    def describe(self) -> Wording:
        in_full, columns, lines = self.cells.size <= _MOST_CELLS_TOLD, self.column_labels, list[Wording]()
        for name, values, texts in zip(self.row_labels, self.cells, self.numbers(), strict=True):
            order = range(len(texts)) if in_full else np.argsort(-values, kind="stable")[:_STRONGEST_TOLD].tolist()
            told = [Message("figures.heat-cell", column=columns[at], value=texts[at]) for at in order]
            lines.append(Message("figures.heat-row" if in_full else "figures.heat-row-highest", row=name, cells=told))
        opening = sentences(
            self.caption and Message("figures.caption", text=self.caption),
            Message("figures.heat-map", rows=len(lines), columns=len(columns)),
            self.marked and Message("figures.marked-is", cell=self.marked_cell()),
        )
        return Message("figures.lines", lines=[opening, *lines])

    def draw(self, width: int, height: int, ascii_only: bool, language: Language) -> list[Row]:
        return [fit(row, width) for row in _HeatGrid(self, width, ascii_only, language).rows(height)]

    def cell_at(
        self, x: int, y: int, width: int, height: int, ascii_only: bool, language: Language
    ) -> tuple[int, int] | None:
        """The row and column that `draw` puts at a place, for the mouse."""
        grid = _HeatGrid(self, width, ascii_only, language)
        grid.rows(height)
        row, column = y - grid.top, (x - grid.left) // grid.pitch
        is_inside = 0 <= row < len(grid.shown) and 0 <= column < len(grid.columns)
        return (grid.shown[row], grid.columns[column]) if is_inside else None

    def svg(self, language: Language) -> str:
        rows, columns = (
            [clipped(lettered(label, language), 2 * _WIDEST_LABEL, False) for label in labels]
            for labels in (self.row_labels, self.column_labels)
        )
        numbers = [[language.marks.respelled(text) for text in row] for row in self.numbers()]
        side = max(text_width(text) for row in numbers for text in row) + 10
        numbered = side * len(columns) <= 600
        side, tall = (side, 26.0) if numbered else (LINE_HEIGHT, LINE_HEIGHT)
        widest = max(map(text_width, columns))
        upright = widest > side - 2
        left, top = max(map(text_width, rows)) + 12, widest + 10 if upright else LINE_HEIGHT + 6
        picture = SvgPicture(left + side * len(columns) + 6, top + tall * len(rows) + 6)
        for x, label in enumerate(columns):
            at = (left + side * (x + 0.5), top - (5 if upright else 11))
            picture.text(at, label, "start" if upright else "middle", upright=upright)
        for y, label in enumerate(rows):
            picture.text((left - 6, top + tall * (y + 0.5)), label, "end")
            for x, value in enumerate(self.cells[y].tolist()):
                darkness, middle = 0.85 * min(1, abs(value) / self.full_scale), (x + 0.5, y + 0.5)
                picture.box((left + side * x, top + tall * y), side, tall, darkness)
                if text := numbers[y][x] if numbered else "−" * (value < 0):
                    picture.text((left + side * middle[0], top + tall * middle[1]), text, darkness=darkness < 0.5)
        if self.marked:
            picture.box((left + side * self.marked[1], top + tall * self.marked[0]), side, tall, None, 3)
        if not numbered:
            picture.add_caption(language.say(Message("figures.darkest", value=brief(self.full_scale))))
        picture.add_caption(lettered(self.caption, language))
        return picture.markup(language.say(self.describe()))


def _without_zeros(number: str) -> str:
    """0.25 as .25, and 1.00 as 1."""
    return f"{float(number):.0f}" if abs(float(number)) == 1 else number.replace("0.", ".")


def _window(count: int, room: int, kept: int) -> range:
    """As many as there is room for. It moves a page at a time, so that little is repainted."""
    room = max(1, min(room, count))
    start = min(kept // room * room, count - room)
    return range(start, start + room)


class _HeatGrid:
    """A heat map fitted to a width: numbers beside the shades if there is room, and only part of it if need be."""

    def __init__(self, heat: HeatMap, width: int, ascii_only: bool, language: Language) -> None:
        self.heat, self.width, self.ascii_only, self.language = heat, width, ascii_only, language
        self.marked_row, self.marked_column = heat.marked or (-1, -1)
        widest = _WIDEST_LABEL if width >= heat.width_wanted() else min(_WIDEST_LABEL, width // 4)
        self.row_labels = [self._lettered(label, widest) for label in heat.row_labels]
        self.column_labels = [self._lettered(label, _WIDEST_LABEL) for label in heat.column_labels]
        self.left = max(map(cell_len, self.row_labels)) + 1
        count, room = len(self.column_labels), width - self.left - 1
        self.numbers = heat.numbers()
        self.digits = max(len(text) for row in self.numbers for text in row)
        if count * (self.digits + 3) > room and (np.abs(heat.cells) <= 1).all():
            self.numbers = [[_without_zeros(text) for text in row] for row in self.numbers]
            self.digits = max(len(text) for row in self.numbers for text in row)
        self.numbers = [[text.replace(".", language.marks.decimal) for text in row] for row in self.numbers]
        roomy = max(self.digits + 5, *(cell_len(label) + 1 for label in self.column_labels))
        # Each cell takes `pitch` columns, the first of which is a gap that can hold the mark's bracket.
        self.pitch = max(2, min(roomy, room // count))
        self.shows_numbers = self.pitch >= self.digits + 2
        self.columns = _window(count, room // self.pitch, max(self.marked_column, 0))

    def _lettered(self, wording: Wording, width: int) -> str:
        return clipped(lettered(wording, self.language, self.ascii_only), width, self.ascii_only)

    def _heading(self, most_rows: int) -> list[Row]:
        """Labels that are wider than their cells stand in staggered rows, each above its column's first character."""
        widest = max(cell_len(self.column_labels[x]) for x in self.columns)
        depth = max(1, min(most_rows, math.ceil((widest + 1) / self.pitch)))
        canvas = Canvas(self.width, depth, self.ascii_only)
        for place, x in enumerate(self.columns):
            start, row = self.left + 1 + place * self.pitch, place % depth
            text = clipped(self.column_labels[x], min(depth * self.pitch - 1, self.width - start), self.ascii_only)
            for below in range(row + 1, depth):
                if canvas.crowding(start, below, 1) == 0:
                    canvas.put(start, below, "|" if self.ascii_only else "╷", "axis")
            if depth == 1 and self.shows_numbers:  # flush with the numbers' last digits
                text = " " * (min(self.pitch - 1, self.digits + 3) - cell_len(text)) + text
            elif depth == 1:
                text = centred(text, self.pitch - 1)
            canvas.write(start, row, text, "accent" if x == self.marked_column else "heading")
        return canvas.rows()

    def _shade(self, value: float) -> tuple[str, str]:
        level = min(4, math.floor(min(1, abs(value) / self.heat.full_scale) * 5))
        # Beside a number, dashes would run into its minus sign.
        glyph = _SHADES[self.ascii_only][value < 0 and not self.shows_numbers][level]
        return glyph, "axis" if not level else "second" if value < 0 else "first"

    def _row(self, y: int) -> Row:
        marked = y == self.marked_row
        row: Row = [(set_cell_size(self.row_labels[y], self.left), "accent" if marked else "heading")]
        for x in self.columns:
            gap = {self.marked_column: "[", self.marked_column + 1: "]"}.get(x, " ") if marked else " "
            glyph, role = self._shade(float(self.heat.cells[y, x]))
            inside = self.pitch - 1
            swatch = min(inside - self.digits, 2) if self.shows_numbers else inside
            glyph = " " if self.shows_numbers and role == "axis" else glyph
            row += [(gap if x != self.columns[0] or gap == "[" else " ", "accent"), (glyph * swatch, role)]
            if self.shows_numbers:
                number = self.numbers[y][x].rjust(min(self.digits + 1, inside - swatch)).ljust(inside - swatch)
                row.append((number, "accent" if marked and x == self.marked_column else "text"))
        return [*row, ("]" if marked and self.marked_column == self.columns[-1] else " ", "accent")]

    def _key(self) -> Row:
        most, negative = self.heat.full_scale, bool((self.heat.cells < 0).any())
        shades = [self._shade(most * (level / 5 + math.copysign(0.1, level))) for level in range(-4 * negative, 5)]
        low, high = (lettered(brief(end), self.language) for end in (-most * negative, most))
        return [(" " * (self.left + 1) + f"{low} ", "dim"), *shades, (f" {high}", "dim")]

    def rows(self, height: int) -> list[Row]:
        heat, count = self.heat, len(self.row_labels)
        below = [self._key()] if heat.legend and not self.shows_numbers else []
        if heat.marked and below:
            below.append([(self._lettered(heat.marked_cell(), self.width), "accent")])
        used = self.left + self.pitch * len(self.columns) + 1
        caption_width = max(used, min(self.width, cell_len(lettered(heat.caption, self.language, self.ascii_only))))
        below += caption_rows(heat.caption, caption_width, self.ascii_only, self.language)
        heading = self._heading(max(2 if height > 9 else 1, min(_MOST_HEADING_ROWS, height - count - len(below))))
        room = height - len(heading) - len(below)
        is_partial = count > room or len(self.columns) < len(self.column_labels)
        shown = _window(count, room - is_partial, max(self.marked_row, 0))
        self.top, self.shown = len(heading), shown
        if is_partial:
            part = Message(
                "figures.part-shown",
                rows=f"{shown[0] + 1}–{shown[-1] + 1}",
                all_rows=count,
                columns=f"{self.columns[0] + 1}–{self.columns[-1] + 1}",
                all_columns=len(self.column_labels),
            )
            below.insert(0, [(self._lettered(part, self.width), "dim")])
        return [*heading, *map(self._row, shown), *below][:height]
