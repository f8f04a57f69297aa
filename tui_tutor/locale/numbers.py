"""Numbers as a language writes them. They are worked out and stored with a point, and respelled when they are shown."""

import re
from typing import NamedTuple

_POINT = re.compile(r"(?<![\w.])(\d+)\.(?=\d+(?!\d|\.\d))")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3})")
_BRACKET_OR_COMMA = re.compile(r"[\[\]()]|,(?= )")
_BESIDE_A_NUMBER = re.compile(r"[\d\]],|.,\s+[-\d\[]")
_DIGIT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_VECTOR = re.compile(r"(\[[^\[\]]*\])")


class NumberMarks(NamedTuple):
    decimal: str = "."
    thousands: str = ","

    @property
    def has_decimal_comma(self) -> bool:
        return self.decimal == ","

    def respelled(self, notation: str) -> str:
        """[0.5, 1] as [0,5; 1]. It may be applied twice."""
        if self.has_decimal_comma and ", " in notation:
            notation = _with_semicolons(notation)
        return notation if self.decimal == "." else _POINT.sub(lambda found: found[1] + self.decimal, notation)

    def regrouped(self, formatted: str) -> str:
        """The same for what `format` wrote, where a comma between digits marks thousands."""
        held = _THOUSANDS_COMMA.sub("\0", formatted)
        return self.respelled(held).replace("\0", self.thousands)

    def with_points(self, typed: str) -> str:
        """An expression as it was typed, for the parser. In [1,2] the comma still separates."""
        if not self.has_decimal_comma:
            return typed
        parts = _VECTOR.split(typed)
        is_list = [place % 2 and not re.search(r";|, ", part) for place, part in enumerate(parts)]
        pointed = (part if keep else _DIGIT_COMMA.sub(".", part) for part, keep in zip(parts, is_list, strict=True))
        return "".join(pointed).replace(";", ",")


POINT = NumberMarks()


def _with_semicolons(notation: str) -> str:
    """Between components, and between arguments that are numbers."""
    characters, opened = list(notation), []
    for found in _BRACKET_OR_COMMA.finditer(notation):
        if found[0] in "[(":
            opened.append(found[0])
        elif found[0] != ",":
            opened = opened[:-1]
        elif opened and (opened[-1] == "[" or _BESIDE_A_NUMBER.match(notation, found.start() - 1)):
            characters[found.start()] = ";"
    return "".join(characters)
