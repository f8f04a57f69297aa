"""The public Python API. Every other module may change between releases."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tui_tutor import operations
from tui_tutor.embeddings import library
from tui_tutor.embeddings.sentences import models
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.methods import DEFAULT_THRESHOLD
from tui_tutor.embeddings.words.search import Hit
from tui_tutor.errors import TutorError
from tui_tutor.locale.language import ENGLISH
from tui_tutor.maths.language.arrays import listed
from tui_tutor.maths.values import DEFAULT_PLACES, MAX_CELLS, MAX_DIMENSIONS, Value, Vector
from tui_tutor.maths.working.calculator import steps_of

if TYPE_CHECKING:
    from tui_tutor.embeddings.sentences.encoder import SentenceEncoder

__all__ = [
    "Calculation",
    "Encoder",
    "Hit",
    "Mark",
    "TutorError",
    "WordVectors",
    "calc",
    "has_model",
    "load_encoder",
    "load_vectors",
    "mark",
]


@dataclass(frozen=True, eq=False)
class Calculation:
    value: Value
    steps: list[str]
    numpy: str


@dataclass(frozen=True)
class Mark:
    verdict: Literal["right", "wrong", "unreadable"]
    message: str = ""
    slip: str | None = None
    given: Value | None = None


def _check_texts(**given: object) -> None:
    for name, text in given.items():
        if not isinstance(text, str):
            raise TutorError(f"{name} must be a string, but is of type {type(text).__name__}.")


class WordVectors:
    """A table of word vectors, from `load_vectors`."""

    def __init__(self, space: Space) -> None:
        self._space = space

    def __len__(self) -> int:
        return len(self._space)

    def __contains__(self, word: str) -> bool:
        return isinstance(word, str) and self._space.find(word) is not None

    def vector(self, word: str) -> Vector:
        """The word's vector at its true length."""
        _check_texts(word=word)
        return self._space.vector(word)

    def similar(self, word: str, *, top: int = 10, by: str = "cos", vocabulary: int | None = None) -> list[Hit]:
        """The nearest other words, by "cos" or "dot"."""
        _check_texts(word=word)
        return operations.similar(self._space, word, by=by, vocabulary=vocabulary).top(top)

    def analogy(
        self,
        a: str,
        b: str,
        c: str,
        *,
        top: int = 10,
        method: str = "add",
        keep_inputs: bool = False,
        raw: bool = False,
        vocabulary: int | None = None,
        threshold: float = DEFAULT_THRESHOLD,
    ) -> list[Hit]:
        """Answers to "a is to b as c is to ?", best first."""
        _check_texts(a=a, b=b, c=c)
        return operations.analogy(
            self._space,
            (a, b, c),
            method=method,
            keep_inputs=keep_inputs,
            raw=raw,
            vocabulary=vocabulary,
            threshold=threshold,
        ).top(top)


def load_vectors(source: str | os.PathLike[str] | None = None) -> WordVectors:
    """The built-in vectors, imported ones by name, or a file."""
    space, flaws = operations.open_vectors(None if source is None else os.fspath(source))
    for warning in flaws:
        warnings.warn(warning, stacklevel=2)
    return WordVectors(space)


def _texts(given: Iterable[str]) -> list[str]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise TutorError('texts must be a list of strings. For one text, write ["the text"].')
    texts = list(given)
    for place, text in enumerate(texts):
        if not isinstance(text, str):
            raise TutorError(f"texts must be a list of strings, but texts[{place}] is of type {type(text).__name__}.")
    return texts


class Encoder:
    """A sentence model, from `load_encoder`."""

    def __init__(self, encoder: "SentenceEncoder") -> None:
        self._encoder = encoder
        self.name, self.dimensions, self.max_tokens = encoder.name, encoder.dimensions, encoder.max_tokens

    def encode(self, texts: Iterable[str], *, progress: Callable[[float], None] | None = None) -> NDArray[np.float32]:
        """A row for each text. `progress` hears the share done after each batch, and cancels by raising."""
        return self._encoder.encode(self._as_read(texts), progress or (lambda share: None))

    def truncated(self, texts: Iterable[str]) -> list[int]:
        """The indexes of the texts that have more than `max_tokens` tokens, whose ends `encode` does not read."""
        return self._encoder.truncated(self._as_read(texts))

    def _as_read(self, texts: Iterable[str]) -> list[str]:
        return [self._encoder.prompts["default"] + text for text in _texts(texts)]


def has_model(model: str | os.PathLike[str] | None = None) -> bool:
    """Whether `load_encoder` would need no download."""
    return models.is_present(None if model is None else os.fspath(model))


def load_encoder(
    model: str | os.PathLike[str] | None = None, *, progress: Callable[[float], None] | None = None
) -> Encoder:
    """The default sentence model, another by name, or a folder. One that is not on this machine is fetched, once."""
    named = None if model is None else os.fspath(model)
    models.fetch(named, progress or (lambda share: None))
    return Encoder(models.load(named))


def _value(name: str, given: ArrayLike) -> Value:
    if isinstance(given, bool | str):
        return given
    refusal = TutorError(
        f"{name} must be a finite number, a list of 1 to {MAX_DIMENSIONS:,} of them, "
        f"or a matrix of at most {MAX_CELLS:,}."
    )
    try:
        numbers = np.array(given, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        if isinstance(given, list | tuple) and all(isinstance(item, str) for item in given):
            return listed([str(item) for item in given])
        raise refusal from None
    fits = numbers.ndim <= 2 and 1 <= numbers.size <= MAX_CELLS and max(numbers.shape, default=1) <= MAX_DIMENSIONS
    if not fits or not np.isfinite(numbers).all():
        raise refusal
    return numbers if numbers.ndim else float(numbers)


def _values(names: Mapping[str, ArrayLike] | None) -> dict[str, Value]:
    return {name: _value(name, given) for name, given in (names or {}).items()}


def _space(vectors: WordVectors | None) -> Callable[[], Space]:
    if not isinstance(vectors, WordVectors | None):
        raise TutorError("vectors must come from load_vectors, as in vectors=load_vectors(NAME).")
    return library.builtin_space if vectors is None else lambda: vectors._space


def _check_places(places: int | None) -> None:
    if places is not None and not 0 <= places <= 15:
        raise TutorError("places must be from 0 to 15.")


def calc(
    expression: str,
    names: Mapping[str, ArrayLike] | None = None,
    *,
    places: int = DEFAULT_PLACES,
    seed: int | None = None,
    vectors: WordVectors | None = None,
) -> Calculation:
    """An expression's value, its working to `places`, and the same calculation as a NumPy program."""
    _check_places(places)
    _check_texts(expression=expression)
    worked = operations.calc(expression, _space(vectors), _values(names), places=places, seed=seed)
    steps = [ENGLISH.say(step) for step in steps_of(worked)]
    return Calculation(worked.value, steps, worked.as_numpy())


def mark(
    expression: str,
    typed: str,
    names: Mapping[str, ArrayLike] | None = None,
    *,
    places: int | None = None,
    seed: int | None = None,
    vectors: WordVectors | None = None,
) -> Mark:
    """How `typed` would be marked as the answer to `expression`."""
    _check_places(places)
    _check_texts(expression=expression, typed=typed)
    result = operations.mark(expression, typed, _space(vectors), _values(names), places=places, seed=seed)
    return Mark(result.verdict, ENGLISH.say(result.message), result.slip, result.given)
