"""Rows of cells from a spreadsheet's own file: xlsx, xls or ods."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from itertools import product, takewhile
from pathlib import Path
from xml.parsers import expat

from tui_tutor.errors import TutorError

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]{0,200}?\br="([A-Z]{1,3})(\d{1,7})"[^<>]{0,200}(?<!/)>')
_SHARED_TEXT = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_SHARING_CELL = re.compile(rb'\bt="s"[^<>]{0,200}>\s*<(?:\w+:)?v>(\d{1,9})<')
_FORMAT_PIECE = re.compile(r'"([^"]*)"|\\(.)|\[[^]<=>]*]|[_*].|(.)')  # text, a sign, what shows nothing, or a code


def is_workbook(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES


def _area(sheet: bytes) -> int:
    places = _FILLED_CELL.findall(sheet)
    letters = max((letters for letters, _ in places), key=lambda letters: (len(letters), letters), default=b"")
    columns = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
    return columns * max((int(row) for _, row in places), default=0)


def _xlsx_size(archive: zipfile.ZipFile) -> tuple[int, int]:
    """The cells of its widest sheet, and its bytes of text. Any number of cells may name one long text."""
    shared = b"".join(archive.read(part) for part in archive.namelist() if part.lower().endswith("sharedstrings.xml"))
    lengths = dict(enumerate(len(re.sub(rb"<[^<>]*>", b"", text)) for text in _SHARED_TEXT.split(shared)))
    cells = text_bytes = 0
    for sheet in (archive.read(part) for part in archive.namelist() if "worksheets/" in part):
        cells = max(cells, _area(sheet))
        text_bytes += sum(lengths.get(int(number), 0) for number in _SHARING_CELL.findall(sheet))
    return cells, text_bytes


class _OdsSize:
    """Measures an ods file's content, in which a row, a cell or a space may say that it is repeated."""

    def __init__(self, content: bytes) -> None:
        self.cells = self.text_bytes = 0  # in all sheets, since the reader holds them all
        self._row = self._column = self._rows_here = self._columns_here = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.buffer_text = self._read, True
        parser.Parse(content, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        def repeats(name: str) -> int:
            return max(1, int(attributes.get(name, 1)))

        if tag == "table:table-row":
            self._rows_here = repeats("table:number-rows-repeated")
            self._row, self._column = self._row + self._rows_here, 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._columns_here = repeats("table:number-columns-repeated")
            self._column += self._columns_here
            for name, value in attributes.items():
                if name.startswith("office:") or name == "table:formula":
                    self._fill(len(value))
        elif tag == "text:s":
            self._fill(repeats("text:c"))

    def _read(self, text: str) -> None:
        self._fill(len(text))

    def _fill(self, length: int) -> None:
        if self._columns_here:
            self.text_bytes += length * self._rows_here * self._columns_here
            self._height, self._width = self._row, max(self._width, self._column)

    def _end(self, tag: str) -> None:
        if tag.endswith("table-cell"):
            self._columns_here = 0
        elif tag == "table:table":
            self.cells += self._height * self._width
            self._row = self._height = self._width = 0


class _OdsNumbers(_OdsSize):
    """An ods file keeps the text that each number is shown as."""

    def __init__(self, content: bytes, sheet: str) -> None:
        self.shown: dict[tuple[int, int], str] = {}
        self._sheet, self._is_wanted, self._is_number, self._text = sheet, False, False, ""
        super().__init__(content)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        super()._start(tag, attributes)
        if tag == "table:table":
            self._is_wanted = attributes.get("table:name") == self._sheet
        elif tag.endswith("table-cell"):
            self._is_number, self._text = self._is_wanted and attributes.get("office:value-type") == "float", ""
        elif tag == "text:p":  # a comment's paragraphs come before the cell's own
            self._text = ""

    def _read(self, text: str) -> None:
        self._text += text

    def _end(self, tag: str) -> None:
        if tag.endswith("table-cell") and self._is_number and not re.search("[.,'’\xa0\u202f]", self._text):
            rows = range(self._row - self._rows_here + 1, self._row + 1)
            places = product(rows, range(self._column - self._columns_here, self._column))
            self.shown |= dict.fromkeys(places, self._text.strip())
        super()._end(tag)


def _check_size(file: Path, most_bytes: int, most_cells: int) -> None:
    """Beforehand, since the reader makes room for every cell up to the farthest, and a copy of each one's text."""
    if not zipfile.is_zipfile(file):
        return
    too_large = TutorError(f"{file} unpacks to more than {most_bytes // 10**6} MB, which is the limit.")
    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > most_bytes:
            raise too_large
        if "content.xml" in archive.namelist():
            size = _OdsSize(archive.read("content.xml"))
            cells, text_bytes = size.cells, size.text_bytes
        else:
            cells, text_bytes = _xlsx_size(archive)
    if cells > most_cells:
        raise TutorError(f"A sheet of {file} spans more than {most_cells:,} cells. Delete any stray, far-off cell.")
    if text_bytes > most_bytes:
        raise too_large


def _as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15 else cell).strip()


def read_sheets(file: Path, most_bytes: int, most_cells: int) -> dict[str, list[tuple[int, list[str]]]]:
    """Each visible sheet that holds anything, with its rows as `tables.read_rows` gives them."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    try:
        _check_size(file, most_bytes, most_cells)
        with CalamineWorkbook.from_path(file) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
                    continue
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                if (sheet.total_height + 1) * (sheet.total_width + 1) > most_cells:
                    raise TutorError(f"The sheet {about.name!r} of {file} spans more than {most_cells:,} cells.")
                for number, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
                    cells = [_as_text(cell) for cell in row]
                    while cells and not cells[-1]:
                        cells.pop()
                    if cells:
                        sheets.setdefault(about.name, []).append((number, cells))
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, ValueError, RuntimeError) as error:
        raise TutorError(f'{file} cannot be read as a workbook ({error}). Save it again, or as "CSV UTF-8".') from None
    return sheets


def _in_format(digits: str, number_format: str) -> str:
    """A whole number in a format such as 00000 or "S"00-000. Empty for any other, such as one for amounts."""
    pieces = list(takewhile(lambda piece: piece[2] != ";", _FORMAT_PIECE.findall(number_format)))
    codes = "".join(code for *_, code in pieces)
    if not (re.fullmatch("[-0#/() ]+", codes) and (places := codes.count("0") + codes.count("#"))):
        return ""
    shown = ""
    for text, sign, code in reversed(pieces):
        if code in ("0", "#"):
            cut = -1 if (places := places - 1) else 0  # the first place takes all that are left
            code, digits = digits[cut:] or code.strip("#"), digits[:cut]
        shown = text + sign + code + shown
    return shown.strip()


def _xlsx_numbers(file: Path, sheet: str, height: int, width: int) -> Iterator[tuple[tuple[int, int], str]]:
    import openpyxl  # since calamine tells nothing of formats

    with closing(openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)) as workbook:
        for number, row in enumerate(workbook[sheet].iter_rows(max_row=height, max_col=width), 1):
            for column, cell in enumerate(row):
                if cell.data_type == "n" and (digits := _as_text(cell.value)).isdigit():
                    yield (number, column), _in_format(digits, cell.number_format)


def show_formats(file: Path, sheet: str, rows: list[tuple[int, list[str]]]) -> bool:
    """Rewrites whole numbers in rows from `read_sheets` as they are shown: 123 as 00123. False if it cannot tell."""
    try:
        with zipfile.ZipFile(file) as archive, warnings.catch_warnings(action="ignore"):
            if "content.xml" in archive.namelist():
                shown = _OdsNumbers(archive.read("content.xml"), sheet).shown
            else:
                shown = dict(_xlsx_numbers(file, sheet, rows[-1][0], max(len(cells) for _, cells in rows)))
    except Exception:  # an xls file is no archive, and openpyxl has many ways to fail on styles that it does not know
        return False
    for number, cells in rows:
        cells[:] = [(cell.isdigit() and shown.get((number, at))) or cell for at, cell in enumerate(cells)]
    return True
