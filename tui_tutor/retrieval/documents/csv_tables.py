"""A table as passages: finding its separator, its header and the column that holds the text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from statistics import median
from typing import NamedTuple, TypeAlias

from tui_tutor.errors import TutorError, suggestion
from tui_tutor.locale.messages import Message
from tui_tutor.retrieval.documents.outline import Outline, UnreadableFile
from tui_tutor.tables import read_rows, separator_of
from tui_tutor.text import fold

NumberedRows: TypeAlias = list[tuple[int, list[str]]]

_TEXT_NAMES = frozenset(
    ("text", "passage", "sentence", "content", "body", "paragraph", "document", "chunk", "tekst", "treść", "zdanie")
) | {"文本", "内容", "句子"}
_OTHER_NAMES = frozenset(
    ("id", "no", "nr", "#", "title", "name", "question", "answer", "description", "summary", "abstract", "comment")
) | {"review", "note", "label", "category", "topic", "date", "author", "url", "tytuł", "opis", "标题", "问题", "答案"}
_QUESTION_AND_ANSWER = (frozenset(("question", "pytanie", "问题")), frozenset(("answer", "odpowiedź", "答案")))
ID_NAMES = frozenset(("id", "_id", "doc_id", "docid", "docno"))
_NO_SEPARATOR = "\x1f"
_SAMPLE_ROWS = 200
_HEADER_WITHIN = 10  # rows
_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")


class _TableShape(NamedTuple):
    separator: str
    header: list[str]
    first_line: int  # of the rows below any title and header


def _word_count(cell: str) -> int:
    return len(_WORD.findall(cell))


def _is_name(cell: str, names: frozenset[str] = _TEXT_NAMES | _OTHER_NAMES) -> bool:
    return fold(cell) in names or fold(cell).removesuffix("s") in names


def _column(rows: NumberedRows, at: int) -> list[str]:
    return [cells[at] for _, cells in rows if at < len(cells) and cells[at]]


def _is_header(cells: list[str], below: NumberedRows) -> bool:
    """Short labels, of which one is a usual name, or stands over numbers or over sentences."""
    if not below or any(_word_count(cell) > 4 or re.search(r"[.?!。]$|^[\d.,-]+$", cell) for cell in cells):
        return any(map(_is_name, cells)) and not below
    for at, cell in enumerate(cells):
        counts = [_word_count(text) for text in _column(below, at)]
        if _is_name(cell) or (cell and counts and (not any(counts) or median(counts) >= 2 * _word_count(cell) + 2)):
            return True
    return False


def _shape_with(separator: str, rows: NumberedRows) -> _TableShape | None:
    """None if the rows do not make a table with this separator."""
    widths = Counter(len(cells) for _, cells in rows)
    least = min(2, max(widths, default=0))
    full = [at for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]) if sum(map(bool, cells)) >= least]
    usual = max(widths, key=lambda width: (widths[width], width), default=0)
    # Above the header may stand a row such as "Author, the help desk".
    start = next((at for at in full if len(rows[at][1]) >= usual), None)
    if start is None:
        return None
    certain = [at for at in full if all(_is_name(cell) for cell in rows[at][1] if cell)]
    narrow = [at for at in full if at < start and any(map(_is_name, rows[at][1]))]
    # Merged cells that name groups of columns leave gaps in their row.
    names_groups = sum(map(bool, rows[start][1])) < usual and not any(map(_is_name, rows[start][1]))
    under_groups = [at for at in full if names_groups and at == start + 1 and any(map(_is_name, rows[at][1]))]
    for at in (*certain, *under_groups, start, *narrow):
        if _is_header(rows[at][1], rows[at + 1 :]):
            return _TableShape(separator, rows[at][1], rows[at][0] + 1)
    line = rows[start][0]
    body = rows[start:]
    if separator == _NO_SEPARATOR or sum(len(cells) == usual > 1 for _, cells in body) >= 0.8 * len(body):
        return _TableShape(separator, [], line if all(len(cells) == 1 for _, cells in rows[:start]) else 0)
    return None


def _rows(lines: Sequence[str], separator: str, most: int | None = None) -> NumberedRows:
    """Each with the line that it ends on."""
    return list(islice(read_rows((line.lstrip("\ufeff") + "\n" for line in lines), separator), most))


def _shape_of(lines: Sequence[str]) -> _TableShape:
    sample = list(islice(filter(str.strip, lines), _SAMPLE_ROWS))
    tables: list[tuple[bool, bool, int, int, _TableShape]] = []
    for mark in dict.fromkeys(filter(None, (separator_of(sample), *"\t;|,"))):
        rows = _rows(lines, mark, _SAMPLE_ROWS)
        if any(len(cells) > 1 for _, cells in rows) and (shape := _shape_with(mark, rows)):
            # In one column of sentences, a comma is followed by a space.
            is_prose = not any(re.search(rf"{re.escape(mark)}(?! )", line) for line in sample) and mark in ",;"
            named = any(map(_is_name, shape.header))
            if named or not is_prose:
                tables.append((not named, not shape.header, -len(shape.header), len(tables), shape))
    if tables:
        return min(tables)[-1]
    # A spreadsheet may pad its one column with empty ones.
    padded = (mark for mark in "\t;|," if all(line.rstrip(" ").endswith(mark) for line in sample))
    mark = next(padded, _NO_SEPARATOR)
    shape = _shape_with(_NO_SEPARATOR, _rows(lines, mark, _SAMPLE_ROWS)) or _TableShape(mark, [], 0)
    return shape._replace(separator=mark)


def _named_column(wanted: str, labels: Sequence[str], file: str) -> int:
    for names in ([fold(label) for label in labels], [str(number) for number in range(1, len(labels) + 1)]):
        if fold(wanted) in names:
            return names.index(fold(wanted))
    refusal = Message("search.no-such-column", name=wanted[:60], file=file, columns=labels[:20])
    raise TutorError(refusal, suggestion(wanted, labels))


def text_columns(header: Sequence[str], rows: NumberedRows, width: int) -> list[int]:
    """The one that is called text; or a question with its answer; or else the one with the most words."""
    pair = [at for names in _QUESTION_AND_ANSWER for at, name in enumerate(header) if _is_name(name, names)]
    if len(pair) == 2 and not any(_is_name(name, _TEXT_NAMES) for name in header):
        return pair

    def merit(at: int) -> tuple[bool, int]:
        words = sum(map(_word_count, _column(rows[:_SAMPLE_ROWS], at)))
        return bool(words) and at < len(header) and _is_name(header[at], _TEXT_NAMES), words

    return [max(range(width), key=merit)]


def read_table(text: str, outline: Outline) -> None:
    """A passage from each row, with a note of which column was taken if that was not the user's own choice."""
    lines, file, columns = text.split("\n"), outline.file, outline.columns
    outline.is_records = outline.has_columns = True
    separator, header, first_line = _shape_of(lines)
    every_row = _rows(lines, separator)
    if sum(line.count('"') for line in lines) % 2 and every_row and every_row[-1][1][-1].count("\n"):
        raise UnreadableFile(Message("documents.open-quote", line=every_row[-2][0] + 1 if every_row[1:] else 1))
    # Tables that were joined end to end repeat their header.
    rows = [(line, cells) for line, cells in every_row if line >= first_line and cells != header]
    if not rows:
        return
    width = len(header) or max(len(cells) for _, cells in rows)
    labels = [header[at] if header and header[at] else str(at + 1) for at in range(width)]
    chosen = [_named_column(name, labels, file) for name in columns] or text_columns(header, rows, width)
    if not columns and not any(map(_word_count, _column(rows, chosen[0]))):
        raise UnreadableFile(Message("documents.no-text-column"))
    for line, cells in rows:
        if len(cells) > width:
            if chosen[-1] != width - 1:
                raise UnreadableFile(Message("documents.row-too-wide", line=line, separator=separator))
            cells[width - 1 :] = [f"{separator} ".join(cells[width - 1 :])]  # the text's own commas were not quoted
    id_at = next((at for at, name in enumerate(header) if fold(name) in ID_NAMES), width)
    for line, cells in rows:
        id = cells[id_at] if id_at < len(cells) else ""
        outline.record(" ".join(cells[at] for at in chosen if at < len(cells)), line, id=id)
    if width > 1 and not columns:
        name = " + ".join(labels[at] for at in chosen)
        outline.notes.append(Message("search.column-chosen", file=file, name=name, columns=labels[:8]))
