"""Neighbours and analogies."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tui_tutor.embeddings.adult_terms import is_adult
from tui_tutor.embeddings.space import Floats, Space
from tui_tutor.embeddings.words.methods import DEFAULT_THRESHOLD, SPLITS, SUMS, checked_method, pair_scores
from tui_tutor.locale.messages import Message
from tui_tutor.maths import core
from tui_tutor.maths.values import MathsError, Vector

_MOST_HIDDEN = 200


class Hit(NamedTuple):
    word: str
    score: float
    length: float


@dataclass(frozen=True)
class Ranking:
    """A score for each word searched; −inf marks one that cannot be the answer."""

    space: Space
    scores: Floats

    @classmethod
    def of(cls, space: Space, scores: Floats) -> "Ranking":
        return cls(space, np.where(space.lengths[: len(scores)] > 0, scores, -np.inf))

    def without(self, *words: str) -> "Ranking":
        scores = self.scores.copy()
        scores[[index for index in map(self.space.index, words) if index < len(scores)]] = -np.inf
        return Ranking(self.space, scores)

    def top(self, most: int) -> list[Hit]:
        return list(self.best_first(most))

    def screened(self, most: int, typed: Collection[str | None]) -> tuple[list[Hit], int | None]:
        """The best words, without adult ones that were not typed; and how many come before the first of those."""
        listed, first_hidden = list[Hit](), None
        for hit in self.best_first(most + _MOST_HIDDEN):
            if not is_adult(hit.word) or hit.word in typed:
                listed.append(hit)
            elif first_hidden is None:
                first_hidden = len(listed)
            if len(listed) == most:
                break
        return listed, first_hidden

    def best_first(self, most: int) -> Iterator[Hit]:
        """For a reader who may stop early. Each word looked at costs a forked learner a page of memory."""
        if most < 1:
            raise MathsError(Message("words.top"))
        most = min(most, len(self.scores))
        best = np.sort(np.argpartition(-self.scores, most - 1)[:most])
        ordered = best[np.argsort(-self.scores[best], kind="stable")]
        space = self.space
        return (
            Hit(space.words[index], float(self.scores[index]), float(space.lengths[index]))
            for index in ordered
            if self.scores[index] > -np.inf
        )

    def place(self, word: str) -> int | None:
        """The word's rank from 1, or None if it is ruled out."""
        index = self.space.index(word)
        if index >= len(self.scores) or self.scores[index] == -np.inf:
            return None
        return int((self.scores > self.scores[index]).sum()) + 1


def neighbours(space: Space, target: Vector, by: str = "cos", vocabulary: int | None = None) -> Ranking:
    if by not in ("cos", "dot"):
        raise MathsError(Message("words.ranked-by"))
    if len(target) != space.dimensions:
        raise MathsError(Message("words.target-size", dimensions=space.dimensions, size=len(target)))
    if not target.any():
        raise MathsError(Message("words.zero-target"))
    limit = space.limit(vocabulary)
    cosines = space.cosines(core.unit(target)[None], limit)[0]
    if by == "cos":
        return Ranking.of(space, cosines)
    with np.errstate(over="ignore"):
        return Ranking.of(space, cosines * (space.lengths[:limit].astype(float) * core.norm(target)))


def similar(space: Space, word: str, by: str = "cos", vocabulary: int | None = None) -> Ranking:
    space.direction(word)
    return neighbours(space, space.vector(word), by, vocabulary).without(word)


def analogy(
    space: Space,
    words: tuple[str, str, str],
    method: str = "add",
    raw: bool = False,
    vocabulary: int | None = None,
    threshold: float = DEFAULT_THRESHOLD,
) -> Ranking:
    """Scores for "a is to b as c is to ?", with the question words still in. Filter with `without`."""
    method, limit = checked_method(method), space.limit(vocabulary)
    if not threshold > 0:
        raise MathsError(Message("words.threshold"))
    directions = np.array([space.direction(word) for word in words])
    a, b, c = inputs = np.array([space.vector(word) for word in words]) if raw else directions
    if method in SUMS:
        return neighbours(space, np.array(SUMS[method]) @ inputs, "cos", vocabulary)
    to_a, to_b, to_c = space.cosines(directions, limit)
    if method == "mul":
        return Ranking.of(space, SPLITS["mul"].join(SPLITS["mul"].of_pair(to_a, to_b), to_c))
    size_a, size_b, size_c = map(core.norm, inputs)
    size_d = space.lengths[:limit].astype(float) if raw else 1.0
    offset_dots = (a - c) @ b - size_d * (size_a * to_a - size_c * to_c)
    gap_squared = size_b**2 + size_d**2 - 2 * size_b * size_d * to_b
    scores = pair_scores(offset_dots, gap_squared, core.distance(a, c), min(threshold, 1e15))
    return Ranking.of(space, scores).without(words[1])
