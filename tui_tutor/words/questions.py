"""Analogy question files: four words a line, under ": category" headings."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tui_tutor.errors import TutorError
from tui_tutor.tables import read_rows, separator_of
from tui_tutor.words.library import DATA

MAX_BYTES = 20_000_000
_HEADINGS = {
    "a b c d",
    "a b c answer",
    "a b c expected",
    "word1 word2 word3 word4",
    "word1 word2 word3 answer",
}


class Question(NamedTuple):
    category: str
    a: str
    b: str
    c: str
    answer: str


@cache
def builtin_questions() -> list[Question]:
    return read_questions(DATA / "questions-words.txt")


def read_questions(path: Path) -> list[Question]:
    if path.stat().st_size > MAX_BYTES:
        raise TutorError(f"{path} is larger than {MAX_BYTES // 10**6} MB, the limit for a question file.")
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise TutorError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    separator = separator_of([line for line in lines[:200] if not line.lstrip().startswith((":", "#"))])
    rows = read_rows(lines, separator) if separator else enumerate(map(str.split, lines), 1)
    category, questions = "questions", list[Question]()
    for line, cells in rows:
        if not cells or cells[0].startswith("#"):
            continue
        if cells[0].startswith(":"):
            category = " ".join(cells).lstrip(": ") or category
            continue
        if ":" in lines[line - 1]:
            cells = re.split(r"\s*:+\s*", " ".join(cells)) if "::" in lines[line - 1] else cells
        if len(words := [cell for cell in cells if cell]) == 4:
            if questions or " ".join(words).lower() not in _HEADINGS:
                questions.append(Question(category, *words))
        elif questions or category != "questions" or (len(words) == 3 and not separator and line > 3):
            raise TutorError(f"{path}: line {line} has {len(words)} words, but a question needs 4: a b c answer.")
    if not questions:
        raise TutorError(f"{path} holds no questions. Write four words a line, as in: man king woman queen")
    return questions
