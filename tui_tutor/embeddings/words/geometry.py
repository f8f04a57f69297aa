"""Flat views of word vectors, and Bolukbasi's debiasing."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tui_tutor.embeddings.space import Space
from tui_tutor.locale.messages import Message
from tui_tutor.maths import core
from tui_tutor.maths.values import MathsError, Vector

GENDER_PAIRS = (
    ("she", "he"), ("woman", "man"), ("her", "his"), ("girl", "boy"), ("mother", "father"),
    ("daughter", "son"), ("female", "male"), ("herself", "himself"),
)  # fmt: skip
_GENDER_PAIRS_BY_LANGUAGE = (
    GENDER_PAIRS,
    (("ona", "on"), ("kobieta", "mężczyzna"), ("jej", "jego"), ("dziewczyna", "chłopak"), ("matka", "ojciec"),
     ("córka", "syn"), ("siostra", "brat"), ("pani", "pan")),
    (("她", "他"), ("女人", "男人"), ("女孩", "男孩"), ("母亲", "父亲"), ("女儿", "儿子"), ("女性", "男性"),
     ("姐姐", "哥哥"), ("妻子", "丈夫")),
)  # fmt: skip


def _principal_axes(rows: NDArray[np.float64]) -> tuple[NDArray[np.float64], Vector]:
    """Axes by falling variance, signed so that the picture is the same on every machine."""
    _, sizes, axes = np.linalg.svd(rows, full_matrices=False)
    leading = np.take_along_axis(axes, np.abs(axes).argmax(axis=1)[:, None], axis=1)
    return axes * np.sign(leading), sizes**2


def flatten(vectors: Sequence[Vector]) -> tuple[NDArray[np.float64], float]:
    """The two-dimensional view that keeps most variance, and the share that it keeps."""
    centred = np.array(vectors) - np.mean(vectors, axis=0)
    axes, variance = _principal_axes(centred)
    points = np.zeros((len(vectors), 2))
    points[:, : len(axes[:2])] = centred @ axes[:2].T
    return points, float(variance[:2].sum() / variance.sum()) if variance.any() else 1.0


def in_plane(vectors: Sequence[Vector], origin: Vector, across: Vector, up: Vector) -> NDArray[np.float64]:
    """Coordinates in the plane through `origin` that holds both directions."""
    x = core.unit(across) if across.any() else across
    rest = up - (up @ x) * x
    y = core.unit(rest) if core.norm(rest) > 1e-9 * core.norm(up) else np.zeros_like(rest)
    return np.array([[(v - origin) @ x, (v - origin) @ y] for v in vectors])


class Debiaser:
    """Finds a direction from defining pairs, then neutralises other words and equalises the pairs."""

    def __init__(self, space: Space, pairs: Sequence[tuple[str, str]] = GENDER_PAIRS) -> None:
        known = [pair for pair in pairs if all(space.find(word) is not None for word in pair)]
        if not known:
            raise MathsError(Message("words.no-defining-pair", pair="/".join(pairs[0])))
        self.space = space
        self.partners = {space.index(x): y for pair in known for x, y in (pair, pair[::-1])}
        differences = np.array([space.direction(x) - space.direction(y) for x, y in known])
        self.direction: Vector = _principal_axes(differences)[0][0]

    @classmethod
    def for_axis(cls, space: Space, first: str, second: str) -> "Debiaser":
        """All the gender pairs if the axis is one of them; otherwise that pair alone."""
        axis = {first.lower(), second.lower()}
        gendered = (pairs for pairs in _GENDER_PAIRS_BY_LANGUAGE if axis in map(set, pairs))
        return cls(space, next(gendered, [(first, second)]))

    def __call__(self, word: str) -> Vector:
        own = self.space.direction(word)
        partner = self.partners.get(self.space.index(word))
        if partner is None:
            rest = own - core.project(own, self.direction)
            return core.unit(rest) if core.norm(rest) > 1e-9 else np.zeros_like(rest)
        middle = (own + self.space.direction(partner)) / 2
        shared = middle - core.project(middle, self.direction)
        side = np.sign((own - middle) @ self.direction)
        equalised: Vector = shared + side * np.sqrt(max(0.0, 1 - core.dot(shared, shared))) * self.direction
        return equalised
