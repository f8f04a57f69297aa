"""The jobs that the commands and the Python API both offer.

Each imports what it needs when it is called, so that a light command stays light.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tui_tutor.locale.language import ENGLISH, Language

if TYPE_CHECKING:
    from tui_tutor.embeddings.space import Space
    from tui_tutor.embeddings.words.search import Ranking
    from tui_tutor.maths.functions import Function
    from tui_tutor.maths.marking.answer_key import Marking
    from tui_tutor.maths.values import Value
    from tui_tutor.maths.working.solution import WorkedSolution


class OpenedVectors(NamedTuple):
    space: "Space"
    warnings: list[str]


def open_vectors(source: str | None, progress: Callable[[float], None] = lambda share: None) -> OpenedVectors:
    """The built-in vectors, imported ones by name, or a file."""
    from tui_tutor.embeddings import library

    if stored := library.named_space(source):
        return OpenedVectors(stored, [])
    from tui_tutor.embeddings.formats.importing import Importer

    importer = Importer(progress=progress)
    space, reading = library.open_space(source, importer), importer.reading
    return OpenedVectors(space, [*importer.warnings, *([" ".join(reading.in_words())] if reading.left_out else [])])


def calc(
    expression: str,
    space: "Callable[[], Space]",
    names: "Mapping[str, Value] | None" = None,
    *,
    places: int | None,
    seed: int | None = None,
) -> "WorkedSolution":
    """`space` is called only if the expression uses a word's vector."""
    from tui_tutor.maths.working.calculator import work_out

    def word_functions() -> "Mapping[str, Function]":
        from tui_tutor.full_scope import full_scope

        return full_scope(cache(space)).functions

    return work_out(expression, word_functions, names, seed, places)


def mark(
    expression: str,
    typed: str,
    space: "Callable[[], Space]",
    names: "Mapping[str, Value] | None" = None,
    *,
    places: int | None,
    seed: int | None = None,
    language: Language = ENGLISH,
) -> "Marking":
    from tui_tutor.maths.marking.answer_key import AnswerKey
    from tui_tutor.maths.marking.typed_words import without_own_words

    key = AnswerKey.of(calc(expression, space, names, places=places, seed=seed))
    return key.mark(without_own_words(typed, key.value, language))


def similar(space: "Space", word: str, *, by: str, vocabulary: int | None) -> "Ranking":
    from tui_tutor.embeddings.words import search

    return search.similar(space, word, by, vocabulary)


def analogy(
    space: "Space",
    words: tuple[str, str, str],
    *,
    method: str,
    keep_inputs: bool,
    raw: bool,
    vocabulary: int | None,
    threshold: float,
) -> "Ranking":
    from tui_tutor.embeddings.words import search

    ranking = search.analogy(space, words, method, raw, vocabulary, threshold)
    return ranking if keep_inputs else ranking.without(*words)
