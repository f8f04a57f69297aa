"""Finding the table in a class list's file."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from tui_tutor.classroom.accounts.list_headings import column_number, is_header
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.tables import read_rows, separator_of
from tui_tutor.text import fold
from tui_tutor.workbooks import is_workbook, read_sheets, show_formats

Row: TypeAlias = tuple[int, list[str]]

MAX_BYTES = 2_000_000
MAX_UNPACKED_BYTES = 30_000_000
MAX_CELLS = 1_000_000
_HEADER_WITHIN = 15


@dataclass
class ListTable:
    header: list[str]
    rows: list[Row]  # those below the header
    sheet: str | None = None
    all_headed: bool = False  # so that a cell past the header can only be a name split in two
    hides_formats: bool = False  # so that a number may be shown otherwise than it was read


def _header(rows: list[Row], names: Sequence[str]) -> int | None:
    """The widest row that has a heading for names, since a title above the table may look like one."""
    headed = [at for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]) if is_header(cells, names)]
    return max(headed, key=lambda at: len(rows[at][1]), default=None)


def _table(rows: list[Row], names: Sequence[str]) -> ListTable:
    if (at := _header(rows, names)) is not None:
        return ListTable(rows[at][1], rows[at + 1 :])
    seen = [cell for _, cells in rows[:_HEADER_WITHIN] for cell in cells]
    if headings := [name for name in names if column_number(name) is None]:
        missing = next((name for name in headings if not is_header(seen, [name])), headings[0])
        raise TutorError(f"No column is headed {missing!r}.", suggestion(missing, seen))
    if not names and (wide := next((row for row in rows if len(row[1]) > 1), None)):
        raise TutorError(
            f"Line {wide[0]} has several columns ({' | '.join(wide[1])[:60]}), and none is headed Name. "
            "Add a header row, or say which holds the names with --column."
        )
    return ListTable([], rows)


def _from_text(file: Path, names: Sequence[str]) -> ListTable:
    """Split at whichever separator gives the widest header, or else at the one that the lines share."""
    with file.open("rb") as opened:
        raw = opened.read(MAX_BYTES + 1)
    _check_size(file, len(raw))
    try:
        lines = list(io.StringIO(raw.decode("utf-8-sig"), newline=None))
    except UnicodeDecodeError:
        lines = None
    if lines is None or b"\0" in raw:
        raise TutorError(f'{file} is not UTF-8 text. In your spreadsheet, save it as "CSV UTF-8" or as .xlsx.')

    def header_width(separator: str) -> int:
        rows = list(read_rows(lines[:200], separator))
        return 0 if (at := _header(rows, names)) is None else len(rows[at][1])

    rows = list(read_rows(lines, max((separator_of(lines[:50]) or "\t", *"\t;|,"), key=header_width)))
    table = _table(rows, names)
    if table.header:
        # A spreadsheet pads the header when a column has no heading.
        header_line = lines[rows[-len(table.rows) - 1][0] - 1]
        table.all_headed = not header_line.rstrip('" \n').endswith(tuple("\t;|,"))
    return table


def _from_workbook(file: Path, names: Sequence[str], wanted: str | None) -> ListTable:
    _check_size(file, file.stat().st_size)
    sheets = read_sheets(file, MAX_UNPACKED_BYTES, MAX_CELLS)
    if wanted is None:
        found = [sheet for sheet, rows in sheets.items() if _header(rows, names) is not None] or list(sheets)
    elif not (found := [sheet for sheet in sheets if fold(sheet) == fold(wanted)]):
        raise TutorError(f"{file} has no sheet {wanted!r} with anything on it.", suggestion(wanted, sheets))
    if len(found) > 1:
        raise TutorError(f"{file} has several sheets that may be the list: {', '.join(found)}. Choose with --sheet.")
    table = _table(sheets[found[0]] if found else [], names)
    if table.rows:
        table.sheet, table.hides_formats = found[0], not show_formats(file, found[0], table.rows)
    return table


def _check_size(file: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise TutorError(f"{file} is larger than {MAX_BYTES // 10**6} MB, the limit for a class list.")


def read_table(file: Path, names: Sequence[str], sheet: str | None) -> ListTable:
    """`names` are the headings or numbers that the teacher has given for the columns of names, if any."""
    if is_workbook(file):
        return _from_workbook(file, names, sheet)
    if sheet:
        raise TutorError(f"{file} is not a workbook, so --sheet does not apply.")
    return _from_text(file, names)
