"""One step of a formula, done wrongly."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from tui_tutor.maths.calculations.slips import SlipKind
from tui_tutor.maths.calculations.term_trees import Term, given, known, recorded

MOST_PLACES_TRIED = 6
ONE, TWO, TEN, E = given(1.0), given(2.0), given(10.0), given(np.e, "e")


# How seldom people make a slip. A rarer one needs better evidence.
LISTED, CLASSIC, COMMON, OCCASIONAL, RARE = 0.0, 0.2, 1.0, 2.0, 3.0


class Variant(NamedTuple):
    kind: SlipKind
    rarity: float
    term: Term
    habit: str = ""  # someone with this habit makes the slip wherever it can be made
    by_one: bool = False  # being one out is the nature of it, and so no sign of an arithmetic slip
    left_out: Term | None = None  # what to point to, where the slip is to miss something


def changed_at(term: Term, place: int, value: Any) -> Term:
    values = term.value.copy()
    values[place] = value
    return given(values)


def worked(compute: Callable[..., Any], *parts: Term) -> Term:
    """A step that has no notation, so that only its value is ever shown."""
    return known(recorded("unwritten", parts, compute(*(part.value for part in parts)), compute))


def is_number(term: Term, number: float) -> bool:
    """Whether the formula itself holds this number here."""
    return term.op == "given" and not term.name and term.value.ndim == 0 and term.value == number
