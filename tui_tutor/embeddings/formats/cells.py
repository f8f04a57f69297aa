"""What one cell of a table holds: a number, a whole vector, or text."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from tui_tutor.maths.language.syntax import respell

Row: TypeAlias = tuple[int, list[str]]  # a line number and its cells

NUMBER = re.compile(r"[+-]?((\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?|nan|inf(inity)?)", re.IGNORECASE)
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([ ,.'])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?")
# As a spreadsheet may show it. With a comma it may be a pair.
_NEGATIVE_IN_BRACKETS = re.compile(r"\((\d*\.?\d+)\)")
_LONGEST_NUMBER = 100
_WRAPPING = re.compile(r"(?:np\.)?(?:float\d\d|array|tensor|c)(?=\()|,?\s*(?:dtype|device|grad_fn)=[^,()]*")
_LIST_WITH_A_NUMBER = re.compile(r"\[[^,]*,\s*-?\d")
_OPENS_A_LIST = re.compile(r"(?:array|tensor|c)?[\[{(]+\s*(?:np\.float\d\d\()?[-+]?\.?\d")
_WITHOUT_BRACKETS = str.maketrans("[]{}()", " " * 6)
_CUT_SHORT = ("...", "…")


def number_in(cell: str) -> float | None:
    if len(cell) > _LONGEST_NUMBER:
        return None
    text = respell(cell).strip().removeprefix("'")
    if negative := _NEGATIVE_IN_BRACKETS.fullmatch(text):
        text = f"-{negative[1]}"
    if not NUMBER.fullmatch(text):
        if not (grouped := GROUPED.fullmatch(text)):
            return None
        text = text.replace(grouped[1], "")
    return float(text.replace(",", "."))


def numbers_among(cells: Iterable[str]) -> int:
    return sum(number_in(cell) is not None for cell in cells)


def parts_of(cell: str) -> list[str]:
    """The items of a list as pgvector, pandas, NumPy or R writes one."""
    text = (_WRAPPING.sub("", cell) if "(" in cell else cell).translate(_WITHOUT_BRACKETS)
    return text.replace(";", " ").split() if ";" in text else text.replace(",", " ").split()


def vector_size(cell: str) -> int:
    """0 unless it is a whole vector. Without brackets only decimal points tell one from a row with decimal commas."""
    is_bracketed = _OPENS_A_LIST.match(cell) and cell.endswith(("]", "}", ")", *_CUT_SHORT))
    if not (is_bracketed or re.match(r"[-+]?\d*\.\d\S*[,;\s]", cell)) or number_in(cell) is not None:
        return 0
    parts = parts_of(cell)
    is_numeric = all(NUMBER.fullmatch(part) or part.endswith(_CUT_SHORT) for part in parts[:50])
    return len(parts) if is_numeric else 0


def has_numbers(cells: list[str]) -> bool:
    """A list with a bad entry counts, so that its row is reported and not taken for a heading."""
    return any(number_in(cell) is not None or vector_size(cell) or _LIST_WITH_A_NUMBER.match(cell) for cell in cells)


def is_cut_short(cell: str) -> bool:
    return any(mark in cell for mark in _CUT_SHORT)


def with_lists_rejoined(cells: list[str]) -> list[str]:
    """A list that was written without quotes has been split at its commas."""
    if cells[-1].endswith(("]", "}", ")")):
        for at, cell in enumerate(cells[:-1]):
            if _OPENS_A_LIST.match(cell) and not cell.endswith(("]", "}", ")")):
                return [*cells[:at], ",".join(cells[at:])]
    return cells
