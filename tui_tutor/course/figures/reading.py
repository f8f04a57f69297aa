"""The values that a figure is made of, each checked for what it has to be."""

import numpy as np

from tui_tutor.course.findings import KeyedError
from tui_tutor.course.lesson_text import fill
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.maths.values import LabelledMatrix, Words, is_quantity, show

_LARGEST = 1e12
_LONGEST_LABEL = 40
LONGEST_CAPTION = 120


def array_of(expression: str, scope: Scope, wanted: str, ranks: tuple[int, ...] = (1, 2)) -> np.ndarray:
    """A rank is 0 for a number, 1 for a vector and 2 for a matrix."""
    value = scope.value(expression)
    value = value.cells if isinstance(value, LabelledMatrix) else value
    if not is_quantity(value) or np.ndim(value) not in ranks:
        raise KeyedError((), f"This should be {wanted}, but it comes to {show(value)[:40]}.")
    if np.abs(value).max() > _LARGEST:
        raise KeyedError((), f"A figure takes numbers up to {_LARGEST:g} in size. Scale this down.")
    return np.asarray(value)


def words_of(expression: str | None, scope: Scope, count: int, thing: str) -> Words:
    """Numbers serve as labels too."""
    if expression is None:
        return ()
    value = scope.value(expression)
    if isinstance(value, np.ndarray) and value.ndim == 1:
        value = tuple(map(show, value.tolist()))
    words = (value,) if isinstance(value, str) else value
    if not isinstance(words, tuple):
        raise KeyedError((), 'This should be a list of words, as in ["cat", "dog"].')
    if len(words) != count:
        raise KeyedError((), f"This should have {count} labels, one for each {thing}, but it has {len(words)}.")
    return words


def label_of(template: str | None, scope: Scope, longest: int = _LONGEST_LABEL) -> str:
    text = fill(template or "", scope, one_line=True)
    if len(text) > longest:
        raise KeyedError((), f"This may be at most {longest} characters long. Say the rest in the step's text.")
    return text
