"""Choosing a formula's form. One that cannot be typeset is shown as it was written."""

from functools import lru_cache
from html import escape

from tui_tutor.document.formulas.delimiters import FoundFormula
from tui_tutor.document.formulas.mathml import mathml
from tui_tutor.document.formulas.one_line import OneLine
from tui_tutor.document.formulas.parser import parse
from tui_tutor.document.formulas.spoken import FormulaSpeaker
from tui_tutor.document.formulas.stacked import stack
from tui_tutor.document.formulas.symbols import signs_in_ascii
from tui_tutor.document.formulas.tree import FormulaError, Node, Tabular, joined_cells
from tui_tutor.locale.language import Language
from tui_tutor.text import safe


@lru_cache(maxsize=512)
def _tree(latex: str) -> Node | None:
    try:
        return parse(safe(latex))
    except FormulaError:
        return None


def _line(tree: Node, ascii_only: bool, spoken_in: Language | None) -> str:
    line = FormulaSpeaker(spoken_in).speak(tree) if spoken_in else OneLine(ascii_only).write(tree).strip()
    return signs_in_ascii(line) if ascii_only else line


def as_one_line(formula: FoundFormula, ascii_only: bool, spoken_in: Language | None) -> str:
    if (tree := _tree(formula.latex)) is None:
        return signs_in_ascii(formula.written) if ascii_only else formula.written
    return _line(tree, ascii_only, spoken_in)


def as_lines(formula: FoundFormula, ascii_only: bool, spoken_in: Language | None) -> list[str]:
    """The one-line form of each of a display's equations."""
    tree = _tree(formula.latex)
    if isinstance(tree, Tabular) and tree.kind in ("aligned", "gathered"):
        return [_line(joined_cells(row), ascii_only, spoken_in) for row in tree.rows]
    return as_one_line(formula, ascii_only, spoken_in).split("\n")


@lru_cache(maxsize=256)
def as_stacked(latex: str) -> tuple[str, ...]:
    """Rows of one width, or none if it cannot be typeset."""
    tree = _tree(latex)
    return () if tree is None else stack(tree).lines


def as_html(formula: FoundFormula) -> str:
    tree = _tree(formula.latex)
    return escape(formula.written) if tree is None else mathml(tree, formula.latex, formula.display)
