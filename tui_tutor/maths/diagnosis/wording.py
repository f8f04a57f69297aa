"""Putting a slip into words: what the learner seems to have done, and then the advice."""

import numpy as np

from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.calculations import slips
from tui_tutor.maths.calculations.printing import CUT, formula_of
from tui_tutor.maths.calculations.slips import Slip
from tui_tutor.maths.calculations.term_trees import Term
from tui_tutor.maths.diagnosis.mutants import Mutant
from tui_tutor.maths.values import Quantity, near, show

_LONGEST_QUOTED = 48
# Their advice alone would leave the learner to guess where it went wrong.
_VAGUE = (slips.TERM_DROPPED, slips.FACTOR_DROPPED, slips.WRONG_ORDER, slips.WRONG_OPERAND, slips.WRONG_DIVISOR)


def advice_for(mutant: Mutant, given: Quantity, is_sure: bool, answer: Quantity, places: int) -> Wording:
    """It never quotes `answer`, which the learner has yet to find."""
    slip = mutant.slip if isinstance(mutant.slip, Slip) else mutant.slip(mutant.step.value)
    advice = slip.explain(given if mutant.is_last_step and np.shape(given) == () else slip.value)
    is_plain = is_sure and mutant.is_last_step
    if is_plain and not any(mutant.slip is kind for kind in _VAGUE):
        return advice
    done = _what_was_done(mutant, slip, answer, places)
    return sentences(done or (None if is_plain else Message("slips.one-of-several")), advice)


def _what_was_done(mutant: Mutant, slip: Slip, answer: Quantity, places: int) -> Message | None:
    def is_answer(term: Term) -> bool:
        return term.value.shape == np.shape(answer) and bool(near(term.value, answer, 10.0**-places / 2).all())

    if mutant.left_out and not is_answer(mutant.left_out) and (formula := _quoted(mutant.left_out, places)):
        return Message("slips.left-out", formula=formula)
    if is_answer(mutant.step):
        return None
    if mutant.site.is_leaf and not is_answer(mutant.site):
        used, right = (show(term.quantity, places) for term in (mutant.step, mutant.site))
        return Message("slips.used", used=used, right=right)
    if not mutant.step.is_leaf and not slip.quotes_answer and (formula := _quoted(mutant.step, places)):
        return Message("slips.worked-out", formula=formula)
    if mutant.is_last_step or not np.isfinite(mutant.step.value).all():
        return None
    return Message("slips.on-the-way", value=show(mutant.step.quantity, places))


def _quoted(term: Term, places: int) -> str:
    """Its formula, if that is short enough to take in."""
    formula = formula_of(term, places)
    return formula if len(formula) <= _LONGEST_QUOTED and CUT not in formula else ""
