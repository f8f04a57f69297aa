"""From rows of cells to vectors, whether they came from text, a workbook or JSON."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice, zip_longest

import numpy as np
from pydantic_core import from_json

from tui_tutor.embeddings.formats.batches import BATCH_NUMBERS, NO_VECTORS, Batch, Reading, checked_dimensions
from tui_tutor.embeddings.formats.cells import (
    GROUPED,
    NUMBER,
    Row,
    is_cut_short,
    number_in,
    numbers_among,
    parts_of,
    vector_size,
)
from tui_tutor.embeddings.formats.columns import TOTALS, are_dimensions, columns_of, heading_and_body
from tui_tutor.embeddings.space import LARGEST
from tui_tutor.errors import TutorError
from tui_tutor.maths.values import MAX_DIMENSIONS
from tui_tutor.text import count

SAMPLE_ROWS = 40
_SAMPLE_CELLS = 20_000
_MOST_TURNED_CELLS = 20_000_000


def width(cells: list[str]) -> int:
    """How many cells at the end are numbers. The first cell is the word, even if it is one."""
    return next((n for n, cell in enumerate(reversed(cells[1:])) if number_in(cell) is None), len(cells) - 1)


def _is_vector(cells: list[str], dimensions: int) -> bool:
    """A row that was cut short or has a bad cell counts too, so that it is reported and not skipped as a title."""
    numeric = [number_in(cell) is not None for cell in cells[1:]]
    return width(cells) >= dimensions or (any(numeric) and (numeric[0] or len(numeric) == dimensions))


def _refuse_mixed_marks(rows: Sequence[Row]) -> None:
    """Beside 0.5, the comma of 1,234 is no decimal mark; guessing would be out by a thousand."""
    numbers = [(line, cell) for line, cells in rows for cell in cells[1:] if NUMBER.fullmatch(cell)]
    surely_decimal = "".join(cell for _, cell in numbers if not GROUPED.fullmatch(cell))
    for line, cell in numbers:
        if GROUPED.fullmatch(cell) and ("." if "," in cell else ",") in surely_decimal:
            raise TutorError(
                f"On line {line}, {cell!r} may be a decimal or a number in the thousands. "
                "Save the file with one decimal mark and no thousands separators."
            )


def extent_of(rows: Sequence[Row], declared_dimensions: int | None = None) -> tuple[int, int]:
    """The line on which the vectors start, and their dimensions. Each row is a word and then its numbers."""
    if not (widths := [found for _, cells in rows if (found := width(cells))]):
        raise TutorError(NO_VECTORS)
    dimensions = checked_dimensions(declared_dimensions or max(widths, key=lambda w: (widths.count(w), w)))
    _refuse_mixed_marks(rows)
    return next(line for line, cells in rows if declared_dimensions or _is_vector(cells, dimensions)), dimensions


def _usable(line: int, cell: str) -> float:
    number = number_in(cell)
    if number is None or not abs(number) < LARGEST:
        found = repr(cell[:40]) if cell else "an empty cell"
        raise TutorError(f"On line {line}, {found} is not a usable number, such as -0.25.")
    return number


def parse_rows(rows: Iterable[Row], dimensions: int) -> Batch:
    words, numbers = [], []
    for line, (word, *cells) in rows:
        if not word or (len(cells) == dimensions - 1 and re.fullmatch(r"-?\d*[.,]\d+(e.*)?|-\d+", word)):
            raise TutorError(f"Line {line} has no word before its numbers.")
        if len(cells) != dimensions:
            tip = " Decimal commas need ; between columns." if len(cells) > dimensions else ""
            found = count(len(cells), "value")
            raise TutorError(f"On line {line}, {word[:40]!r} has {found}, but each word needs {dimensions}.{tip}")
        words.append(word)
        numbers.append([_usable(line, cell) for cell in cells])
    return words, np.array(numbers, np.float32).reshape(-1, dimensions)


def in_bulk(words: list[str], numbers: list[str], dimensions: int) -> Batch | None:
    """The quick way, for batches with nothing unusual in them. As JSON, they are read twice as fast as by `loadtxt`."""
    text = "\n".join(numbers).encode(errors="replace")
    if not all(words) or "\t" in "".join(words) or text.translate(None, b"0123456789.eE+- \n"):
        return None
    try:
        rows = np.array(from_json(b"[[%b]]" % text.replace(b" ", b",").replace(b"\n", b"],[")), np.float64)
    except (ValueError, OverflowError):
        return None
    is_usable = rows.shape == (len(words), dimensions) and np.abs(rows).max() < LARGEST
    return (words, rows.astype(np.float32)) if is_usable else None


def _table_batches(rows: Iterator[Row], dimensions: int) -> Iterator[Batch]:
    while batch := list(islice(rows, max(1, BATCH_NUMBERS // dimensions))):
        numbers = [" ".join(cells[1:]).replace(",", ".") if len(cells) == dimensions + 1 else "" for _, cells in batch]
        yield in_bulk([cells[0] for _, cells in batch], numbers, dimensions) or parse_rows(batch, dimensions)


def _without_totals(batches: Iterator[Batch], reading: Reading) -> Iterator[Batch]:
    """A sheet may end on a row that adds up those above it."""
    sums = np.zeros(1)
    for words, rows in batches:
        sums = sums + rows.sum(axis=0, dtype=np.float64)
        is_total = words[-1].lower() in TOTALS and np.allclose(sums, 2 * rows[-1], atol=1e-4)
        if is_total:
            reading.left_out.append(f"the row {words[-1]!r}")
        yield (words[:-1], rows[:-1]) if is_total else (words, rows)


def _spread_out(rows: Iterable[Row]) -> Iterator[Row]:
    """Each row's one cell of numbers as a cell for each."""
    for line, (word, *vector) in rows:
        if vector and is_cut_short(vector[0]):
            raise TutorError(
                f"On line {line}, the vector was cut short with ... when it was printed, so most of it is not in the "
                "file. Save it again as a list, as with .tolist() in NumPy."
            )
        if vector or not re.fullmatch(r"[-+]*|\(\d+ rows?\)|row \d+", word):  # psql's rule and count
            yield line, [word, *parts_of("".join(vector))]


def _turned(rows: Iterator[Row]) -> Iterator[Row]:
    """The columns as rows."""
    table, cells = [], 0
    for row in rows:
        table.append(row)
        if (cells := cells + len(row[1])) > _MOST_TURNED_CELLS or len(table) > MAX_DIMENSIONS + SAMPLE_ROWS:
            raise TutorError("It is too large to be read with its words across the top. Save it with a word a row.")
    (line, heading), _ = heading_and_body([(line, cells[:50]) for line, cells in table[:SAMPLE_ROWS]])
    if not heading:
        raise TutorError("It has no row of words across the top.")
    words, *body = (cells for at, cells in table if at >= line)
    columns = [list(column) for column in zip_longest([""] * (len(body[0]) - len(words)) + words, *body, fillvalue="")]
    has_labels = not columns[0][0] or are_dimensions(columns[0][1:]) or not numbers_among(columns[0][1:])
    return enumerate(columns[has_labels:], 1 + has_labels)


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample: list[Row] = []
    for row in islice(rows, SAMPLE_ROWS):
        if len(row[1]) > 2 * MAX_DIMENSIONS:
            checked_dimensions(len(row[1]) - 1)
        sample.append(row)
        if len(sample) > 3 and sum(len(cells) for _, cells in sample) > _SAMPLE_CELLS:
            break
    return sample


def _is_title(row: Row) -> bool:
    """A list with a bad number in it is no title, and is to be reported."""
    return not any(vector_size(cell) or cell.startswith("[") for cell in row[1][1:])


def read_table(rows: Iterator[Row], reading: Reading, declared_dimensions: int | None = None) -> Iterator[Batch]:
    rows = _turned(rows) if reading.options.words_across else rows
    sample = _sample(rows)
    columns = columns_of(sample, reading)
    if reading.options.words_across:
        reading.columns = "a word and its numbers from each column"
    body: Iterator[Row] = (
        (line, columns.arrange(line, cells))
        for line, cells in chain(sample, rows)
        if line > columns.heading_line and not columns.is_wordless_total(cells)
    )
    if columns.vector is not None:
        body = _spread_out(body if columns.heading_line else dropwhile(_is_title, body))
    first_rows = _sample(body)
    first_line, dimensions = extent_of(first_rows, declared_dimensions)
    vectors = (row for row in chain(first_rows, body) if row[0] >= first_line or columns.vector is not None)
    return _without_totals(_table_batches(vectors, dimensions), reading)
