"""A calculation's vectors and matrices, and its working, as blocks."""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest

import numpy as np

from tui_tutor.document.blocks import Block, Cell, Lines, Phrase, Table
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.figures.shapes import role_of
from tui_tutor.document.rows import fit, width_of
from tui_tutor.locale.messages import Message
from tui_tutor.maths.calculations.lines import WorkingLine
from tui_tutor.maths.grids import matrix_lines, padded_cells
from tui_tutor.maths.values import LONGEST_SHOWN, Quantity, Truths, Value, VectorOrMatrix, shape_of, show

_WIDEST_BAND = 72
_WIDEST_FORMULA = 46
_GAP = 3
_MATRIX = re.compile(r"\[\[([^…]*?)\]\]")


def is_small_matrix(value: Value) -> bool:
    return len(shape_of(value)) == 2 and max(shape_of(value)) <= LONGEST_SHOWN


def _vector_row(name: str, role: str, vector: VectorOrMatrix, used: Truths) -> list[Phrase]:
    if vector.ndim > 1 or used.all() or not used.any() or len(vector) > LONGEST_SHOWN:
        return [(name, role), (" = ", "text"), (show(vector), "focus" if used.any() else "text")]
    row: list[Phrase] = [(name, role), (" = ", "text")]
    for place, part in enumerate(vector.tolist()):
        row.append((Message("language.component-mark") if place else "[", "text"))
        row.append((f">{show(part)}<", "focus") if used[place] else (show(part), "text"))
    return [*row, ("]", "text")]


def _matrix_rows(name: str, role: str, matrix: VectorOrMatrix, used: Truths) -> list[Row]:
    """The row or column in use is highlighted, and marked for those without colour."""
    marked = used if not used.all() else np.zeros_like(used)
    rows: list[Row] = []
    for at, cells in enumerate(padded_cells(matrix)):
        row = [(name, role), (" = [", "text")] if at == 0 else [(" " * width_of([(name, role)]) + "   [", "text")]
        marks = [False, *marked[at], False]
        for column, cell in enumerate(cells):
            before, here, after = marks[column : column + 3]
            opening, closing = ">" if here and not before else " ", "<" if here and not after else " "
            row.append((f"{opening}{cell}{closing}", "focus" if used[at, column] else "text"))
        rows.append([*row, ("]", "text")])
    return rows


def _side_by_side(matrices: list[list[Row]]) -> list[Row]:
    bands: list[list[list[Row]]] = []
    for matrix in matrices:
        if not bands or sum(width_of(other[0]) + _GAP for other in bands[-1]) + width_of(matrix[0]) > _WIDEST_BAND:
            bands.append([])
        bands[-1].append(matrix)
    return [
        [span for part, matrix in zip(parts, band, strict=True) for span in fit(part, width_of(matrix[0]) + _GAP)]
        for band in bands
        for parts in zip_longest(*band, fillvalue=Row())
    ]


def givens_block(givens: Mapping[str, VectorOrMatrix], line: WorkingLine | None = None) -> list[Block]:
    """With what `line` uses picked out."""
    vectors, matrices = [], []
    for position, (name, value) in enumerate(givens.items()):
        used = line.in_use(name, value) if line else np.zeros(value.shape, bool)
        if is_small_matrix(value):
            matrices.append(_matrix_rows(name, role_of(position), value, used))
        else:
            vectors.append(_vector_row(name, role_of(position), value, used))
    return [Lines([*vectors, *_side_by_side(matrices)])] if givens else []


def with_matrices_aligned(formula: str) -> list[str]:
    """The rows of a formula in which each matrix is set out as one, if that fits."""
    columns = []
    for place, part in enumerate(_MATRIX.split(formula)):
        if place % 2:
            cells = [row.split(", ") for row in part.split("], [")]
            widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]
            columns.append([f"[ {'  '.join(map(str.rjust, row, widths))} ]" for row in cells])
        else:
            columns.append([part])
    rows = [
        "".join(cell or " " * len(column[0]) for cell, column in zip(row, columns, strict=True)).rstrip()
        for row in zip_longest(*columns)
    ]
    return rows if len(rows[0]) <= _WIDEST_FORMULA else [formula]


def finished_line(line: WorkingLine, answered: Quantity | None = None) -> list[str]:
    """Its formula and result. A matrix goes below, aligned. `answered` is a learner's value, if that differs."""
    result = line.result() if answered is None else f"≈ {show(answered)}"
    value = line.value if answered is None else answered
    if not isinstance(value, np.ndarray) or not is_small_matrix(value):
        return [result if line.gathers else f"{line.formula} {result}"]
    first, *rest = matrix_lines(value, lambda cell: show(cell, line.places))
    aligned = [f"{result[0]} {first}", *(f"  {row}" for row in rest)]
    return aligned if line.gathers else [line.formula, *aligned]


def working_table(lines: Iterable[WorkingLine]) -> Table:
    rows: list[list[Cell]] = []
    for line in lines:
        first, *rest = finished_line(line)
        rows.append([(line.label, "dim"), first])
        rows.extend(["", text] for text in rest)
    return Table((), rows)
