"""How one reader is shown formulas. The typesetter is imported at the first formula, as most screens have none."""

from typing import NamedTuple

from tui_tutor.document.formulas.delimiters import FoundFormula
from tui_tutor.document.rows import cell_len
from tui_tutor.locale.language import Language


class FormulaNotation(NamedTuple):
    ascii_only: bool = False
    spoken_in: Language | None = None

    def inline(self, formula: FoundFormula) -> str:
        from tui_tutor.document.formulas.typesetting import as_one_line

        return as_one_line(formula, self.ascii_only, self.spoken_in)

    def displayed(self, formula: FoundFormula, width: int) -> list[str]:
        """Stacked rows if they fit, and otherwise lines that may be wrapped."""
        from tui_tutor.document.formulas.typesetting import as_lines, as_stacked

        rows = () if self.ascii_only or self.spoken_in else as_stacked(formula.latex)
        if rows and cell_len(rows[0]) <= width:
            return list(rows)
        return as_lines(formula, self.ascii_only, self.spoken_in)


TYPESET = FormulaNotation()
