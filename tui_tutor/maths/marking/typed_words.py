"""The words that a learner puts in an answer, in their own language: yes, no, about, minus and units."""

import re
from functools import lru_cache

import numpy as np

from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message
from tui_tutor.maths.values import Value, is_quantity

_SAME_IN_ENGLISH = {
    Message("language.about-words"): "",
    Message("language.minus-words"): "-",
    Message("language.degree-words"): "°",
    Message("language.percent-words"): "%",
    Message("language.unit-words"): "",
}
_TRUTHS = {Message("language.yes-words"): "true", Message("language.no-words"): "false"}
# Chinese needs no space between words, so only letters that are written with spaces can continue one.
_LETTER = r"[^\W\d_\u2e80-\u9fff]"
_THREE_PLACES = re.compile(r"(?<![\d.,])(\d{1,3}),(\d{3})(?![\d.,])")


@lru_cache(maxsize=32)
def _spellings(language: Language, of_truths: bool) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = _TRUTHS if of_truths else _SAME_IN_ENGLISH
    meaning_of = {word: meaning for entry, meaning in meanings.items() for word in language.spellings(entry)}
    words = "|".join(map(re.escape, sorted(meaning_of, key=len, reverse=True)))
    return re.compile(rf"(?<!{_LETTER})(?:{words})(?!{_LETTER})", re.IGNORECASE), meaning_of


def _replaced(typed: str, language: Language, of_truths: bool = False) -> str:
    found, meaning_of = _spellings(language, of_truths)
    return found.sub(lambda word: meaning_of.get(word[0].casefold(), word[0]), typed)


def without_own_words(typed: str, wanted: Value, language: Language) -> str:
    """As the answer key reads it. `wanted` says only what kind of answer is due."""
    if is_quantity(wanted):
        typed = re.sub(r"(^\s*-)\s+", r"\1", _replaced(typed, language)).strip() or typed
        # Where a comma never marks thousands, 1,414 is not in doubt.
        is_one_number = language.marks.has_decimal_comma and not np.ndim(wanted)
        return _THREE_PLACES.sub(r"\1.\2", typed) if is_one_number else typed
    if isinstance(wanted, bool | np.ndarray):
        return _replaced(typed, language, of_truths=True)
    return language.with_own_names(typed)
