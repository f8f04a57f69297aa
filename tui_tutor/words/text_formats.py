"""Word vectors as text: word2vec, GloVe, fastText, and tables saved by a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import IO, TypeAlias

import numpy as np

from tui_tutor.errors import TutorError
from tui_tutor.maths.syntax import respell
from tui_tutor.maths.values import MAX_DIMENSIONS
from tui_tutor.tables import read_rows, separator_of
from tui_tutor.words.space import Floats

Batch: TypeAlias = tuple[list[str], Floats]
Row: TypeAlias = tuple[int, list[str]]

_SAMPLE_LINES = 40
_BATCH_NUMBERS = 300_000
_LONGEST_LINE = 40 * MAX_DIMENSIONS
_NUMBER = re.compile(r"[+-]?((\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?|nan|inf(inity)?)", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
_BLANKS = re.compile(r"[ \t]+")


def _number(cell: str) -> float | None:
    text = respell(cell).strip().removeprefix("'")
    if not _NUMBER.fullmatch(text):
        if not (grouped := _GROUPED.fullmatch(text)):
            return None
        text = text.replace(grouped[1], "")
    return float(text.replace(",", "."))


def _trailing_numbers(cells: list[str]) -> int:
    """How many cells at the end are numbers. The first cell is the word, even if it is one."""
    return next((n for n, cell in enumerate(reversed(cells[1:])) if _number(cell) is None), len(cells) - 1)


def _split(line: str) -> list[str]:
    return _BLANKS.split(line.strip(" \t\r\n"))


def checked_dimensions(dimensions: int) -> int:
    if not 1 <= dimensions <= MAX_DIMENSIONS:
        raise TutorError(f"Vectors may have from 1 to {MAX_DIMENSIONS:,} numbers each; these have {dimensions:,}.")
    return dimensions


def declared_size(line: str) -> tuple[int, int] | None:
    """The "words dimensions" line that opens a word2vec or fastText file."""
    found = re.fullmatch(r"\s*(\d{1,12})[\s,;]+(\d{1,12})[\s,;]*", line)
    return (int(found[1]), int(found[2])) if found else None


def _bounded_lines(file: IO[str]) -> Iterator[str]:
    while line := file.readline(_LONGEST_LINE):
        if len(line) == _LONGEST_LINE:
            raise TutorError(f"A line is longer than {_LONGEST_LINE:,} characters, so this is no vector file.")
        yield line


def _table_separator(sample: list[str]) -> str | None:
    """None if blanks separate the numbers, as in word2vec; a comma may then be a word or a decimal mark."""
    separator = separator_of(sample)
    if separator is None:
        return None
    in_table = sum(_trailing_numbers(_from_word(cells)) for _, cells in read_rows(sample, separator))
    return separator if in_table >= sum(_trailing_numbers(_split(line)) for line in sample) else None


def _from_word(cells: list[str]) -> list[str]:
    """Without the empty columns that a sheet may have on its left."""
    return cells[next(i for i, cell in enumerate(cells) if cell) :]


def _is_heading(cells: list[str]) -> bool:
    """Column titles such as word,1,2,3, which would otherwise pass for a vector."""
    numbers = [_number(cell) for cell in cells[1:]]
    counts_up = len(numbers) > 1 and numbers in (list(range(len(numbers))), list(range(1, len(cells))))
    return counts_up and cells[0].lower() in ("", "word", "words", "token", "term", "name", "label")


def _first_data(rows: list[Row], declared: int | None) -> tuple[int, int]:
    """The line where vectors start, below any title and heading, and their dimensions."""
    widths = [(line, _trailing_numbers(_from_word(cells))) for line, cells in rows if not _is_heading(cells)]
    numeric = [(line, width) for line, width in widths if width]
    if not numeric:
        raise TutorError("It holds no word vectors. Each row needs a word and then its numbers.")
    all_widths = [width for _, width in numeric]
    dimensions = declared or max(all_widths, key=all_widths.count)
    for line, cells in rows:
        cells = _from_word(cells)
        # A title may end in a number; a row with one bad cell must not pass for a title.
        numbers = sum(_number(cell) is not None for cell in cells[1:])
        if line in dict(widths) and (declared or numbers * 2 >= dimensions) and numbers:
            is_title = (
                not declared and numbers < dimensions and _number(cells[1]) is None and len(cells) != dimensions + 1
            )
            if not is_title:
                return line, checked_dimensions(dimensions)
    return numeric[0][0], checked_dimensions(dimensions)


def _parse_row(line: int, cells: list[str], dimensions: int, spaced: bool) -> tuple[str, list[float]]:
    cells = _from_word(cells)
    word, numbers = cells[: max(1, len(cells) - dimensions)], [_number(c) for c in cells[1:][-dimensions:]]
    surplus = len(word) > 1 and (not spaced or bool(re.fullmatch(r"-?\d*[.,]\d+(e.*)?", word[-1])))
    if len(numbers) < dimensions or surplus:
        raise TutorError(
            f"On line {line}, {cells[0][:40]!r} has {len(cells) - 1} of the {dimensions} numbers that each word needs."
            if not surplus
            else f"On line {line}, {cells[0][:40]!r} has {len(cells) - 1} values, but other words have {dimensions}. "
            "If commas are decimal marks, separate the columns with semicolons."
        )
    for cell, number in zip(cells[-dimensions:], numbers, strict=True):
        if number is None or not abs(number) < 1e30:
            raise TutorError(f"On line {line}, {cell[:40]!r} is not a usable number.")
    return " ".join(word), [number or 0.0 for number in numbers]


def _parse_rows(rows: Iterable[Row], dimensions: int, spaced: bool) -> Batch:
    parsed = [_parse_row(line, cells, dimensions, spaced) for line, cells in rows]
    return [word for word, _ in parsed], np.array([row for _, row in parsed], np.float32).reshape(-1, dimensions)


def _in_bulk(numbers: list[str], dimensions: int) -> Floats | None:
    """NumPy's C parser, for batches with nothing unusual in them."""
    if not all(numbers):
        return None
    try:
        rows = np.loadtxt(numbers, np.float32, comments=None, ndmin=2)
    except ValueError:
        return None
    return rows if rows.shape == (len(numbers), dimensions) and np.abs(rows).max() < 1e30 else None


def _spaced_batches(lines: Iterator[tuple[int, str]], dimensions: int) -> Iterator[Batch]:
    while batch := list(islice(lines, _BATCH_NUMBERS // dimensions)):
        parts = [text.partition(" ") for _, text in batch]
        words = [word for word, _, _ in parts]
        rows = _in_bulk([numbers.strip() for _, _, numbers in parts], dimensions)
        if rows is not None and all(words) and "\t" not in "".join(words):
            yield words, rows
        else:
            yield _parse_rows(((n, _split(text)) for n, text in batch if text.strip()), dimensions, spaced=True)


def _table_batches(rows: Iterator[Row], dimensions: int) -> Iterator[Batch]:
    while batch := list(islice(rows, _BATCH_NUMBERS // dimensions)):
        plain = all(cells[0] and len(cells) == dimensions + 1 for _, cells in batch)
        numbers = _in_bulk([" ".join(cells[1:]).replace(",", ".") for _, cells in batch], dimensions) if plain else None
        yield (_parse_rows(batch, dimensions, False) if numbers is None else ([c[0] for _, c in batch], numbers))


def _refuse_mixed_marks(rows: list[Row]) -> None:
    """Beside 0.5, the comma of 1,234 is no decimal mark; guessing would be out by a thousand."""
    cells = [(line, cell) for line, row in rows for cell in row[1:] if _NUMBER.fullmatch(cell)]
    for mark, other in (",.", ".,"):
        unclear = [(line, cell) for line, cell in cells if mark in cell and _GROUPED.fullmatch(cell)]
        if unclear and any(other in cell and not _GROUPED.fullmatch(cell) for _, cell in cells):
            line, cell = unclear[0]
            raise TutorError(
                f"On line {line}, {cell!r} may be a decimal or a number in the thousands. "
                "Save the file with one decimal mark and no thousands separators."
            )


def read_text(file: IO[str], promise: Callable[[int], None]) -> Iterator[Batch]:
    """Batches of words and rows. `promise` is told how many words a header declares."""
    rest = _bounded_lines(file)
    sample = list(islice(rest, _SAMPLE_LINES))
    if any("\0" in line for line in sample):
        raise TutorError("It is not UTF-8 text. Save it as UTF-8 (in a spreadsheet: CSV UTF-8).")
    top = next((i for i, line in enumerate(sample) if line.strip()), 0)
    declared = declared_size(sample[top]) if sample else None
    if declared:
        promise(declared[0])
        checked_dimensions(declared[1])
        sample[top] = "\n"
    separator = _table_separator(sample)
    if separator:
        head = list(read_rows(sample, separator))
    else:
        head = [(number, _split(line)) for number, line in enumerate(sample, 1) if line.strip()]
    start, dimensions = _first_data(head, declared[1] if declared else None)
    _refuse_mixed_marks(head)
    lines = chain(sample, rest)
    if separator:
        return _table_batches((row for row in read_rows(lines, separator) if row[0] >= start), dimensions)
    return _spaced_batches(islice(enumerate(lines, 1), start - 1, None), dimensions)
