"""A piece of a lesson's text, which a translation can stand in for, and filling in its values."""

import re
from collections.abc import Callable, Mapping

from tui_tutor.document.formulas.delimiters import MaskedText
from tui_tutor.locale.numbers import POINT, NumberMarks
from tui_tutor.maths.language import templates
from tui_tutor.maths.language.expressions import Scope

_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")


class LessonText(str):
    """What a learner reads."""

    __slots__ = ()


class Experiment(LessonText):
    """What is given to a tool, such as a query. A translation may leave it, or put its own in its place."""

    __slots__ = ()


class Translated(LessonText):
    """It is known by its `source`, so that what is stored about it is the same in every language."""

    source: str
    marks: NumberMarks
    words: Mapping[str, str]

    @classmethod
    def of(cls, source: str, text: str, marks: NumberMarks, words: Mapping[str, str]) -> "Translated":
        translated = cls(text)
        translated.source, translated.marks, translated.words = source, marks, words
        return translated


def source_of(text: str) -> str:
    return text.source if isinstance(text, Translated) else text


def marks_of(text: str | None) -> NumberMarks:
    return text.marks if isinstance(text, Translated) else POINT


def fill(template: str, scope: Scope, quote: Callable[[str], str] = str, *, one_line: bool = False) -> str:
    """With its values written as its language has them."""
    if not isinstance(template, Translated):
        return templates.fill(template, scope, quote, one_line=one_line)
    text = templates.fill(template, scope, quote, one_line=one_line, marks=template.marks, words=template.words)
    if not template.marks.has_decimal_comma:
        return text
    masked = MaskedText(text)  # LaTeX puts a space after a bare comma
    return masked.restored(masked.text, lambda formula: _DIGIT_COMMA.sub("{,}", formula.written))
