"""Putting messages into words."""

import copy
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from tui_tutor.locale.catalogues import (
    PLACEHOLDER,
    SOURCE,
    Catalogue,
    installed_catalogue,
    installed_languages,
    source_entries,
)
from tui_tutor.locale.messages import Message, MessageValue, Wording
from tui_tutor.locale.numbers import POINT, NumberMarks

# Two words in a row, a word before a number, code or LaTeX. Anything else is taken for notation.
_NOT_NOTATION = re.compile(r"[^\W\d_]{2} [^\W\d_]{2}|[^\W\d_]{4} \d|[a-z]\.[a-z]|[$\\`]")


def _any_of(words: Collection[str]) -> re.Pattern[str]:
    """Not where one is called as a function, or is part of a longer name."""
    longest_first = sorted(words, key=len, reverse=True)
    return re.compile(rf"(?<![^\W\d])(?:{'|'.join(map(re.escape, longest_first))})(?![\w(])")


class Glossary(NamedTuple):
    """What a step's vectors and quoted words are called on screen. Results and the store keep the lesson's own."""

    names: Mapping[str, str] = {}
    words: Mapping[str, str] = {}


NO_GLOSSARY = Glossary()


class Language:
    def __init__(self, code: str, translation: Catalogue | None = None) -> None:
        self.code, self._translation = code, translation or {}
        own = self._translation.get("language", {})
        self.marks = NumberMarks(own.get("decimal-mark") or POINT.decimal, own.get("thousands-mark", POINT.thousands))
        self.glossary = NO_GLOSSARY

    @property
    def name(self) -> str:
        """In the language itself."""
        return self.say(Message("language.name")) if self.has("language.name") else self.code

    def has(self, id: str) -> bool:
        area, _, key = id.partition(".")
        return self.code.partition("-")[0] == SOURCE or key in self._translation.get(area, {})

    def naming(self, glossary: Glossary) -> "Language":
        if glossary == self.glossary:
            return self
        named = copy.copy(self)
        named.glossary = glossary
        return named

    def with_own_names(self, typed: str) -> str:
        """Names and words as they were on screen, put back as the lesson has them."""
        shown_as = {**self.glossary.names, **self.glossary.words}
        own = {shown.casefold(): name for name, shown in shown_as.items() if shown not in shown_as}
        found = re.compile(_any_of(own).pattern, re.IGNORECASE)
        return found.sub(lambda name: own.get(name[0].casefold(), name[0]), typed) if own else typed

    def say(self, wording: Wording) -> str:
        if isinstance(wording, str):
            return self._notation(wording) if self.marks != POINT or self.glossary != NO_GLOSSARY else wording
        template = self._template(wording)
        return PLACEHOLDER.sub(lambda found: self._value(wording.values.get(found[1], ""), found[2]), template)

    def spellings(self, message: Message) -> list[str]:
        """The words that an entry lists, in this language and in English, longest first."""
        listed = f"{self._template(message)},{ENGLISH._template(message)}".split(",")
        return sorted({word.strip().casefold() for word in listed} - {""}, key=lambda word: (-len(word), word))

    def _notation(self, text: str) -> str:
        names, words = self.glossary
        if text in words:
            return words[text]
        if _NOT_NOTATION.search(text):
            return text
        named = _any_of(names).sub(lambda name: names[name[0]], text) if names else text
        return self.marks.respelled(named)

    def _template(self, message: Message) -> str:
        """A list holds plural forms, chosen by the value `count`. A stored id that has been retired says nothing."""
        area, _, key = message.id.partition(".")
        if (entry := self._translation.get(area, {}).get(key)) is not None:
            language = self
        else:
            language, entry = ENGLISH, source_entries(area).get(key, "")
        if isinstance(entry, str):
            return entry
        count = message.values.get("count")
        count = count if isinstance(count, int | float) else 0
        form = language._plural_form(2 if count % 1 else int(count))  # 37.5 minutes, 37,5 minuty
        return str(entry[min(form, len(entry) - 1)])

    @cached_property
    def _plural_form(self) -> Callable[[int], int]:
        from gettext import c2py

        return c2py(self._template(Message("language.plural-rule")))

    def _value(self, value: MessageValue, style: str | None) -> str:
        if isinstance(value, str | Message):
            return self._quoted(value) if style == "quoted" else self.say(value)
        if isinstance(value, Sequence):
            return self._listed([text for item in value if (text := self._value(item, None))], style or "list")
        written = format(value, style) if style and not style.isalpha() else str(value)
        return written if self.marks == POINT else self.marks.regrouped(written)

    def _quoted(self, wording: Wording) -> str:
        """Exactly as it was typed, with anything unseen spelled out."""
        quoted = repr(wording if isinstance(wording, str) else self.say(wording))
        opening, closing = (
            self._template(Message("language.open-quote")),
            self._template(Message("language.close-quote")),
        )
        return quoted if opening == "'" else f"{opening}{quoted[1:-1]}{closing}"

    def _listed(self, items: list[str], style: str) -> str:
        """`style` names a pair of separators in the catalogue: between items, and before the last."""
        if len(items) < 2:
            return "".join(items)
        between, last = (self._template(Message(f"language.{style}-{place}")) for place in ("between", "last"))
        return between.join(items[:-1]) + last + items[-1]


ENGLISH = Language(SOURCE)


def locale_in(environment: Mapping[str, str]) -> str | None:
    return environment.get("LC_ALL") or environment.get("LC_MESSAGES") or environment.get("LANG")


def first_among(codes: Collection[str], *wishes: str | None) -> str | None:
    """The code for the first wish that can be met. A wish is a code, or a locale's name such as pt_BR.UTF-8."""
    for wish in filter(None, wishes):
        regional = re.split(r"[.@]", wish.strip().lower())[0].replace("_", "-")
        if code := next((code for code in (regional, regional.partition("-")[0]) if code in codes), None):
            return code
    return None


@cache
def _installed(code: str) -> Language:
    return Language(code, installed_catalogue(code))


def first_installed(*wishes: str | None) -> Language:
    """Or else English."""
    code = first_among(installed_languages(), *wishes)
    return _installed(code) if code and code != SOURCE else ENGLISH
