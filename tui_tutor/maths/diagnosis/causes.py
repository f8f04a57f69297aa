"""Choosing the slip that explains a wrong answer, and only when chance would not explain it as well."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from tui_tutor.locale.messages import Wording
from tui_tutor.maths.calculations import slips
from tui_tutor.maths.calculations.slips import Slip
from tui_tutor.maths.calculations.term_trees import Term
from tui_tutor.maths.diagnosis.mutants import Mutant, mutants_of
from tui_tutor.maths.diagnosis.variants import CLASSIC, COMMON, OCCASIONAL, RARE
from tui_tutor.maths.diagnosis.wording import advice_for
from tui_tutor.maths.values import Quantity, is_exact, near, rounded

# A common slip is believed only if it and commoner ones lay claim to at most this share of the numbers around the
# answer. Each rank of rarity divides that by _STRICTER.
_MOST_CROWDING = 0.078
_STRICTER = 3.0
_AT_THE_END = 2.7  # a formula has one last step and many before it, so a slip there is allowed this many times more
_CROWD_POWER = 0.75  # below 1, so that slips count against each other less than the odds of one chance match do
_LEAST_REACH = 5  # "around" is at least this many units of the last place, either way
_MOST_PLACES_WEIGHED = 3
_MOST_TYPED_PLACES = 6
# Slips that people make in one place of a vector or a matrix while getting the others right.
_LAPSES = {
    kind.name
    for kind in (slips.SIGN_DROPPED, slips.TERM_DROPPED, slips.FACTOR_DROPPED, slips.NOT_DIVIDED, slips.ADDED_FOR_MINUS)
}
# These fit beside a more exact name for the very same mistake, so they are no rivals to it.
_RESTATEMENTS = {slips.UNFINISHED.name, slips.SWAPPED.name}
_ROUNDING_DRIFT = 0.003
_FEW_NUMBERS = 16
_NOISE = 1e-12


class Cause(NamedTuple):
    name: str
    advice: Wording


class _Fit(NamedTuple):
    rarity: float
    is_rough: bool
    is_partial: bool
    at: int


class Diagnoser:
    """Nothing is derived until it is first asked about an answer."""

    def __init__(self, formula: Term, margin: float, places: int, into_known: bool) -> None:
        self.formula, self.margin, self.places, self.into_known = formula, margin, places, into_known

    @cached_property
    def _all(self) -> list[Mutant]:
        return mutants_of(self.formula, self.into_known)

    @cached_property
    def _table(self) -> tuple[list[Mutant], Any, Any]:
        """The mutants that give a wrong answer of the right shape, their answers a row each, and their rarities."""
        truth = self.formula.value
        shaped = [mutant for mutant in self._all if np.shape(mutant.answer) == truth.shape]
        answers = np.array([mutant.answer for mutant in shaped], np.float64).reshape(len(shaped), truth.size)
        wrong: Any = np.isfinite(answers).all(axis=1) & ~near(answers, truth.ravel(), self.margin).all(axis=1)
        kept = [mutant for mutant, is_wrong in zip(shaped, wrong, strict=True) if is_wrong]
        return kept, answers[wrong], np.array([mutant.rarity for mutant in kept])

    def wrong_answers(self) -> list[Quantity]:
        """What each slip would give, as it would be typed."""
        _, answers, _ = self._table
        distinct = np.unique(answers, axis=0).reshape(-1, *self.formula.value.shape)
        return [rounded(answer if answer.ndim else float(answer), self.places) for answer in distinct]

    def cause(self, given: Quantity) -> Cause | None:
        if np.shape(given) != self.formula.value.shape:
            return self._of_another_shape(given)
        fits = self._fits(given)
        if not fits or not self._is_telling(given, best := fits[0]):
            return None
        mutant = self._table[0][best.at]
        is_sure = best.rarity < OCCASIONAL and not best.is_rough and not self.has_rival(given, mutant.slip.name)
        return self._cause(mutant, given, is_sure)

    def cause_of_vanishing(self) -> Cause | None:
        """For 0.00, which speaks of a result too small to show. A plain 0 may be a guess."""
        for mutant, answer in zip(*self._table[:2], strict=True):
            if mutant.rarity < COMMON and answer.size == 1 and _NOISE < abs(answer[0]) < self.margin:
                return self._cause(mutant, 0.0, is_sure=False)
        return None

    def has_rival(self, given: Quantity, name: str) -> bool:
        """Whether a slip with another name, and not a rare one, gives this answer too."""
        if np.shape(given) != self.formula.value.shape:
            return False
        mutants = self._table[0]
        rivals = {mutants[fit.at].slip.name for fit in self._fits(given) if fit.rarity < RARE}
        return bool(rivals - _RESTATEMENTS - {name})

    def _of_another_shape(self, given: Quantity) -> Cause | None:
        for mutant in self._all:
            is_likely = mutant.rarity < (RARE if np.ndim(given) else OCCASIONAL)
            if (
                is_likely
                and np.shape(mutant.answer) == np.shape(given)
                and near(mutant.answer, given, self.margin).all()
            ):
                return self._cause(mutant, given, is_sure=mutant.rarity < OCCASIONAL)
        return None

    def _wrong_places(self, given: Quantity) -> Any:
        return ~near(np.ravel(given), self.formula.value.ravel(), self.margin)

    def _unit(self, given: Quantity) -> float:
        """The last place that was typed. More places than were asked for make a match mean more."""
        if fits_in(given, self.places):
            return 2 * self.margin
        finer = (places for places in range(self.places, _MOST_TYPED_PLACES) if fits_in(given, places))
        return 10.0 ** -next(finer, _MOST_TYPED_PLACES)

    def _drift(self, typed: Any) -> Any:
        """How far rounding on the way may move an answer."""
        return self._unit(typed) / 2 + np.abs(typed) * _ROUNDING_DRIFT

    def _fits(self, given: Quantity) -> list[_Fit]:
        """Best first. A slip counts as rarer if it fits only the wrong places, or only when rounded on the way."""
        mutants, answers, _ = self._table
        typed, wrong, is_whole = np.ravel(given), self._wrong_places(given), fits_in(given, 0)
        exact = near(answers, typed, self._unit(given) / 2)
        rough = exact if is_whole else near(answers, typed, self._drift(typed))
        only_by_one = is_whole and is_one_out(given, self.formula.quantity, self.margin)
        fits = []
        for at in np.flatnonzero(rough[:, wrong].all(axis=1)).tolist():
            mutant, is_rough, is_partial = mutants[at], not exact[at, wrong].all(), not rough[at].all()
            if (only_by_one and not mutant.by_one) or (
                is_partial and wrong.sum() == 1 and mutant.slip.name not in _LAPSES
            ):
                continue
            if is_partial and isinstance(mutant.slip, Slip) and mutant.slip.quotes_answer:
                continue  # its advice speaks of a whole answer that was not given
            fits.append(_Fit(mutant.rarity + 1.5 * is_rough + 0.5 * is_partial, is_rough, is_partial, at))
        return sorted(fits, key=lambda fit: (fit.rarity + 0.5 * fit.is_rough, fit.at))

    def _is_telling(self, given: Quantity, fit: _Fit) -> bool:
        """Whether few stray answers like this one would be put down to a slip that is no rarer."""
        mutant = self._table[0][fit.at]
        if not np.any(given) and np.abs(mutant.answer).max() > _NOISE:
            return False  # it only rounds to 0, and that may be a guess
        if fit.rarity <= CLASSIC or (mutant.by_one and not fit.is_rough):
            return True
        allowed = _MOST_CROWDING * (_AT_THE_END if mutant.is_last_step else 1) / _STRICTER ** (fit.rarity - COMMON)
        return bool(self._crowding(given, fit) <= allowed)

    def _competing(self, given: Quantity, fit: _Fit) -> Any:
        """The answers of the slips that are no rarer than this one, and that could be wrong in the same places."""
        mutants, answers, rarities = self._table
        wrong, competing = self._wrong_places(given), rarities <= mutants[fit.at].rarity
        if not fit.is_partial:
            competing &= near(answers[:, ~wrong], self.formula.value.ravel()[~wrong], 2 * self.margin).all(axis=1)
        elif wrong.sum() == 1:
            competing &= np.array([mutant.slip.name in _LAPSES for mutant in mutants])
        return answers[competing]

    def _crowding(self, given: Quantity, fit: _Fit) -> float:
        """The share that slips claim of the answers as near the right one as this, or of those as small."""
        places = np.flatnonzero(self._wrong_places(given))[:_MOST_PLACES_WEIGHED]
        typed, truth = np.ravel(given)[places], self.formula.value.ravel()[places]
        is_whole, claimed = fits_in(typed, 0), self._competing(given, fit)[:, places]
        unit = 2 * self._drift(typed) if fit.is_rough else max(self._unit(given), 1.0 if is_whole else 0.0)
        on_grid = np.round(claimed / unit) * unit
        possible = near(on_grid, claimed, self.margin).all(axis=1) if is_whole else np.ones(len(claimed), bool)
        claimed = np.unique(on_grid[possible & ~near(claimed, truth, self.margin).all(axis=1)], axis=0)
        least = _LEAST_REACH * (1.0 if is_whole else 2 * self.margin)
        size = np.abs(typed) if is_whole else np.maximum(np.abs(typed), np.abs(truth))
        shares = []
        for centre, reach in ((truth, np.abs(typed - truth)), (0.0, size)):
            reach = np.maximum(reach, least)
            inside = (np.abs(claimed - centre) <= reach + unit / 2).all(axis=1)
            shares.append(max(1, int(inside.sum())) ** _CROWD_POWER / float(np.prod(2 * reach / unit)))
        return float(max(shares))

    def _cause(self, mutant: Mutant, given: Quantity, is_sure: bool) -> Cause:
        return Cause(mutant.slip.name, advice_for(mutant, given, is_sure, self.formula.quantity, self.places))


def fits_in(value: Quantity, places: int) -> bool:
    """Whether writing this many places loses nothing. Unlike `is_exact`, it is quick on the largest matrix."""
    if np.size(value) <= _FEW_NUMBERS:
        return is_exact(value, places)
    with np.errstate(all="ignore"):
        return bool((near(np.round(value, places), value, 1e-13) | (np.abs(value) >= 2.0**53)).all())


def is_one_out(given: Quantity, value: Quantity, margin: float) -> bool:
    """Whether exactly one place is wrong, and by 1."""
    wrong = ~near(given, value, margin)
    return bool(wrong.sum() == 1 and near(np.abs(np.subtract(given, value)), 1.0, min(margin, 0.5))[wrong].all())
