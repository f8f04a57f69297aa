"""Scoring analogy methods on a question set.

Each distinct question word's cosines are taken once, a block of the vocabulary at a time. Questions that
share a and b then share one row of scores, and a word is looked at only if it could beat the best so far.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields

import numpy as np
from numpy.typing import NDArray

from tui_tutor.errors import TutorError
from tui_tutor.text import fold
from tui_tutor.words.methods import DEFAULT_THRESHOLD, pair_scores, split
from tui_tutor.words.questions import Question
from tui_tutor.words.space import Floats, Space

Indexes = NDArray[np.intp]

_QUESTIONS_AT_ONCE = 20_000
_WORDS_AT_ONCE = 2000


class Cancelled(TutorError):
    """Raised by a progress callback to stop an evaluation."""


@dataclass
class Tally:
    """Right answers with and without the filter, and how often a, b or c came back without it."""

    filtered: int = 0
    unfiltered: int = 0
    a: int = 0
    b: int = 0
    c: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, part.name) + getattr(other, part.name) for part in fields(self)))


@dataclass
class Category:
    asked: int = 0
    covered: int = 0
    methods: dict[str, Tally] = field(default_factory=dict)

    def share(self, number: int) -> float:
        return number / self.covered if self.covered else 0.0


@dataclass
class Evaluation:
    categories: dict[str, Category]

    @property
    def total(self) -> Category:
        total = Category()
        for category in self.categories.values():
            total.asked += category.asked
            total.covered += category.covered
            for method, tally in category.methods.items():
                total.methods[method] = total.methods.get(method, Tally()) + tally
        return total


def _groups(keys: Indexes) -> list[Indexes]:
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)


class _Contest:
    """The running search for the best answer to each question in a batch, by one method."""

    def __init__(self, method: str, asked: Indexes, topics: Indexes, among: Floats) -> None:
        self.method, self.among = method, among
        self.a, self.b, self.c = asked[:, :3].T
        self.best = np.full(len(asked), -np.inf, np.float32)
        by_pair = self.b if method == "pair" else self.a * len(among) + self.b
        self.topics = [
            (np.unique(self.c[topic]), [topic[g] for g in _groups(by_pair[topic])]) for topic in _groups(topics)
        ]

    def scores(self, group: Indexes, cosines: Floats, columns: Indexes | slice) -> Floats:
        a, b, c = self.a[group], self.b[group[0]], self.c[group]
        rows = (lambda r: cosines[r]) if isinstance(columns, slice) else (lambda r: cosines[r[:, None], columns])
        if self.method != "pair":
            parts = split(self.method)
            return parts.join(parts.of_pair(cosines[a[0], columns], cosines[b, columns]), rows(c))
        offset_dots = (self.among[a, b] - self.among[c, b])[:, None] - rows(a) + rows(c)
        offset_length = np.sqrt(np.maximum(2 - 2 * self.among[a, c], 0) * (a != c))[:, None]
        return pair_scores(offset_dots, 2 - 2 * cosines[b, columns], offset_length, DEFAULT_THRESHOLD)

    def open_among_question_words(self, same_word: Indexes, usable: NDArray[np.bool_]) -> None:
        """Question words are the likeliest answers, so they set the score for all other words to beat."""
        self.filtered, self.unfiltered = np.zeros((2, len(self.best)), np.intp)
        self.best_unfiltered = self.best.copy()
        for group in (group for _, groups in self.topics for group in groups):
            scores = self.scores(group, self.among, slice(None))
            scores[:, ~usable] = -np.inf
            self.unfiltered[group], self.best_unfiltered[group] = scores.argmax(1), scores.max(1)
            for asked in (self.a, self.b, self.c):
                scores[same_word == same_word[asked[group], None]] = -np.inf
            self.filtered[group], self.best[group] = scores.argmax(1), scores.max(1)
        self.best_filtered = self.best.copy()

    def challenge(self, cosines: Floats) -> None:
        """Let a block of other words try to beat the best scores."""
        for every_c, groups in self.topics:
            a, b = (letter[[group[0] for group in groups]] for letter in (self.a, self.b))
            if self.method == "pair":
                hopeful = 2 - 2 * cosines[b] <= DEFAULT_THRESHOLD**2
            else:
                parts = split(self.method)
                ceiling = parts.join(parts.of_pair(cosines[a], cosines[b]), cosines[every_c].max(0))
                hopeful = ceiling > np.array([self.best[group].min() for group in groups])[:, None]
            for group, row in zip(groups, hopeful, strict=True):
                if len(columns := row.nonzero()[0]):
                    self.best[group] = np.maximum(self.best[group], self.scores(group, cosines, columns).max(1))

    def outcomes(self, same_word: Indexes, answers: Indexes) -> NDArray[np.bool_]:
        """One column per field of a Tally."""
        filtered = np.where((self.best_filtered >= self.best) & (self.best > -np.inf), same_word[self.filtered], -1)
        stands = (self.best_unfiltered >= self.best) & (self.best_unfiltered > -np.inf)
        unfiltered = np.where(stands, same_word[self.unfiltered], -1)
        came_back = [unfiltered == same_word[word] for word in (answers, self.a, self.b, self.c)]
        return np.stack([filtered == same_word[answers], *came_back], axis=1)


def _run(
    space: Space,
    rows: Indexes,
    topics: Indexes,
    methods: Sequence[str],
    spellings: Callable[[int], list[int]],
    limit: int,
    progress: Callable[[float], None],
) -> dict[str, NDArray[np.bool_]]:
    first_spelling = {other: spellings(row)[0] for row in np.unique(rows).tolist() for other in spellings(row)}
    special = np.array(sorted(row for row in first_spelling if row < limit))
    same_word = np.array([first_spelling[row] for row in special.tolist()])
    asked, directions = np.searchsorted(special, rows), space.unit_rows(special)
    among = directions @ directions.T
    ordinary = space.lengths[:limit] > 0
    contests = [_Contest(method, asked, topics, among) for method in methods]
    for contest in contests:
        contest.open_among_question_words(same_word, ordinary[special])
        progress(0)
    ordinary[special] = False
    for block in space.blocks(limit):
        if len(others := block.start + ordinary[block].nonzero()[0]):
            cosines = directions @ space.unit_rows(others).T
            for contest in contests:
                contest.challenge(cosines)
        progress(block.stop / limit)
    return {contest.method: contest.outcomes(same_word, asked[:, 3]) for contest in contests}


def _batches(rows: Indexes) -> list[slice]:
    """Runs of questions with few enough distinct words to keep the cosine tables small."""
    pending, ready = [slice(0, len(rows))] if len(rows) else [], []
    while pending:
        run = pending.pop()
        if run.stop - run.start <= _QUESTIONS_AT_ONCE and len(np.unique(rows[run])) <= _WORDS_AT_ONCE:
            ready.append(run)
        else:
            middle = (run.start + run.stop) // 2
            pending += [slice(middle, run.stop), slice(run.start, middle)]
    return ready


def evaluate(
    space: Space,
    questions: Sequence[Question],
    methods: Sequence[str],
    exact_case: bool = False,
    vocabulary: int | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Evaluation:
    """A question is covered if all four of its words lie within the vocabulary and have a direction."""
    limit = space.limit(vocabulary)

    def spellings(row: int) -> list[int]:
        return [row] if exact_case else space.folded.get(fold(space.words[row]), [row])

    def row_of(word: str) -> int:
        found = space.exact.get(word) if exact_case else space.find(word)
        candidates = [] if found is None else [found, *spellings(found)]
        return next((row for row in candidates if row < limit and space.lengths[row] > 0), -1)

    names, *columns = zip(*questions, strict=True)
    row_by_word = {word: row_of(word) for word in set().union(*columns)}
    rows = np.array([[row_by_word[word] for word in column] for column in columns]).T
    number_of = {name: number for number, name in enumerate(dict.fromkeys(names))}
    topics = np.array([number_of[name] for name in names])
    asked, covered = np.bincount(topics), (rows >= 0).all(axis=1)
    rows, topics = rows[covered], topics[covered]
    counts = {method: np.zeros((len(number_of), len(fields(Tally))), int) for method in methods}
    for done, batch in enumerate(batches := _batches(rows)):

        def report(share: float, done: int = done) -> None:
            progress((done + share) / len(batches))

        for method, outcomes in _run(space, rows[batch], topics[batch], methods, spellings, limit, report).items():
            np.add.at(counts[method], topics[batch], outcomes.astype(int))
    return Evaluation(
        {
            name: Category(int(asked[n]), int((topics == n).sum()), {m: Tally(*counts[m][n].tolist()) for m in methods})
            for name, n in number_of.items()
        }
    )
