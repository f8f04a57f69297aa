"""Proof that a working is fair: each line is true as printed, and what follows from it is marked right."""

from tui_tutor.locale.messages import Message
from tui_tutor.maths.calculations.printing import CUT, rounds_to
from tui_tutor.maths.marking.answer_key import AnswerKey
from tui_tutor.maths.marking.printed_formulas import value_as_printed
from tui_tutor.maths.values import MathsError, Quantity, rounded, show
from tui_tutor.maths.working.solution import WorkedSolution


def unfair_lines(worked: WorkedSolution) -> list[Message]:
    """A sentence for each fault, found by reading each formula back from its text.

    The working is tried as it is printed whole, and as it unfolds for a learner who gives each result as shown.
    A formula that is cut short with … has too few numbers on screen to be tried.
    """
    faults: list[Message | None] = []
    carried: dict[int, Quantity] = {}
    for index in range(len(worked.lines)):
        # Each line has the allowance of work that a learner's answer to it has.
        worked.scope.refill()
        faults.append(_fault(worked, index, {}))
        if (lines := worked.lines_from(carried)) is not worked.lines:
            faults.append(_fault(worked, index, carried))
        carried[index] = rounded(lines[index].value, lines[index].places)
    return [fault for fault in dict.fromkeys(faults) if fault]


def _fault(worked: WorkedSolution, index: int, carried: dict[int, Quantity]) -> Message | None:
    line = worked.lines_from(carried)[index]
    if CUT in line.formula:
        return None
    try:
        follows = value_as_printed(line, worked.scope)
    except MathsError as error:
        return Message("marking.line-without-value", line=line.wording, reason=error.message)
    if not rounds_to(follows, line.value, line.places):
        return Message("marking.untrue-line", line=line.wording, value=show(follows, line.places + 2))
    if not AnswerKey.for_line(worked, index, carried).accepts(rounded(follows, line.places)):
        return Message("marking.unfair-line", line=line.wording, value=show(follows, line.places))
    return None
