"""A term as a formula with its numbers in it, to enough places that the formula is true as printed."""

import re
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from tui_tutor.maths.calculations.term_trees import Term, item_of
from tui_tutor.maths.values import (
    EXACT_PLACES,
    LONGEST_SHOWN,
    MathsError,
    Quantity,
    is_exact,
    is_finite,
    numbers_in,
    rounded,
    show,
    size_of,
    within,
)

MOST_TERMS = 6
CUT = "…"  # in a formula, shows that some of it is left out
_MOST_CELLS = 36
_MOST_PLACES = 15


class _Binding(IntEnum):
    SIGNED = 0
    SUM = 1
    QUOTIENT = 2
    PRODUCT = 3
    POWER = 4
    ATOM = 5


class _Printed(NamedTuple):
    text: str
    binding: _Binding

    def inside(self, binding: _Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def formula_of(term: Term, places: int) -> str:
    return _printed(term, places).text


def _is_e(term: Term) -> bool:
    return bool(term.name == "e" and term.value.ndim == 0 and term.value == np.e)


def _value(term: Term, places: int) -> _Printed:
    if term.op == "text":
        return _Printed(term.name, _Binding.SUM)
    if term.value.ndim == 2 and term.value.size > _MOST_CELLS:
        return _Printed(f"[{CUT} {size_of(term.value)}]", _Binding.ATOM)
    text = "e" if _is_e(term) else show(term.quantity, max(places, term.places))
    return _Printed(text, _Binding.SIGNED if text.startswith("-") else _Binding.ATOM)


def _printed(term: Term, places: int) -> _Printed:
    if term.is_leaf:
        return _value(term, places)
    if _is_series(term):
        return _series(term, places)
    if term.op in ("list", "when"):
        items = [formula_of(item_of(term, at), places) for at in range(min(len(term.value), LONGEST_SHOWN + 1))]
        return _Printed(f"[{', '.join(items if len(items) <= LONGEST_SHOWN else [*items[:3], CUT])}]", _Binding.ATOM)
    parts = [_printed(part, places) for part in term.parts]
    if term.op in ("+", "-", "*", "/", "^", "@"):
        return _operation(term, *parts)
    first = parts[0]
    match term.op:
        case "neg":
            return _Printed(f"-{first.inside(_Binding.POWER)}", _Binding.SIGNED)
        case "sqrt":
            return _Printed(
                f"√{first.text}" if re.fullmatch(r"[\d.]+", first.text) else f"√({first.text})", _Binding.POWER
            )
        case "exp":
            return _Printed(f"e^{first.inside(_Binding.ATOM)}", _Binding.POWER)
        case "abs" if "|" not in first.text and term.value.ndim == 0:
            return _Printed(f"|{first.text}|", _Binding.ATOM)
        case "index":
            return _Printed(f"{first.inside(_Binding.ATOM)}[{', '.join(p.text for p in parts[1:])}]", _Binding.ATOM)
    name = "arccos" if term.op == "acos" else term.op
    return _Printed(f"{name}({', '.join(part.text for part in parts)}{term.name})", _Binding.ATOM)


def _series(term: Term, places: int) -> _Printed:
    (vector,) = term.parts
    size = len(vector.value)
    items = [_printed(item_of(vector, at), places) for at in range(size if size <= MOST_TERMS else 2)]
    if size == 1:
        return items[0]
    is_sum = term.op == "sum"
    texts = [item.inside(_Binding.QUOTIENT if is_sum else _Binding.POWER) for item in items]
    if size > MOST_TERMS:
        texts.append(CUT)
    return _Printed(" + ".join(texts), _Binding.SUM) if is_sum else _Printed(" × ".join(texts), _Binding.PRODUCT)


def _operation(term: Term, left: _Printed, right: _Printed) -> _Printed:
    match term.op:
        case "+" | "-":
            return _Printed(f"{left.inside(_Binding.SUM)} {term.op} {right.inside(_Binding.QUOTIENT)}", _Binding.SUM)
        case "*" | "@":
            sign = "×" if term.idea == "pair" else " × " if term.op == "*" else " @ "
            return _Printed(f"{left.inside(_Binding.PRODUCT)}{sign}{right.inside(_Binding.POWER)}", _Binding.PRODUCT)
        case "/":
            top = left.text if left.binding is _Binding.SIGNED else left.inside(_Binding.PRODUCT)
            return _Printed(f"{top} / {right.inside(_Binding.POWER)}", _Binding.QUOTIENT)
    exponent = "²" if right.text == "2" else f"^{right.inside(_Binding.ATOM)}"
    return _Printed(left.inside(_Binding.ATOM) + exponent, _Binding.POWER)


def _is_series(term: Term) -> bool:
    return term.op in ("sum", "product") and term.parts[0].value.ndim == 1


def _items_from_printed(term: Term, places: int) -> Any:
    return np.array([_from_printed(item_of(term, at), places) for at in range(len(term.value))])


def _from_printed(term: Term, places: int) -> Any:
    if term.op == "when":
        return _items_from_printed(term, places)
    if _is_series(term):
        return term.computed([_items_from_printed(term.parts[0], places)])
    if not term.is_leaf:
        return term.computed([_from_printed(part, places) for part in term.parts])
    if term.op == "text" or term.value.dtype.kind == "b" or _is_e(term):
        return term.value
    return np.asarray(rounded(term.quantity, max(places, term.places)))[()]


def as_printed(term: Term, places: int) -> Quantity | None:
    """What its formula comes to from the numbers as they are printed; None if that has no value."""
    try:
        with np.errstate(all="ignore"):
            value = np.asarray(_from_printed(term, places))
    except MathsError:
        return None
    if not is_finite(value):
        return None
    return value if value.ndim else float(value)


def rounds_to(computed: Quantity, value: Quantity, places: int) -> bool:
    """Whether `computed`, when rounded, may be written just as `value` is."""
    if np.shape(computed) != np.shape(value):
        return False
    shown = numbers_in(rounded(value, places))
    for got, part, as_shown in zip(numbers_in(computed), numbers_in(value), shown, strict=True):
        written = EXACT_PLACES if is_exact(part) and not is_exact(part, places) else places
        if not within(got, as_shown, abs(part) * 5e-4 if abs(part) >= 1e12 else 10.0**-written / 2):
            return False
    return True


def places_needed(term: Term, places: int) -> int:
    """How many places its numbers need for the formula to give the result that is printed to `places`."""
    if CUT in formula_of(term, places):
        return places
    for tried in range(places, _MOST_PLACES + 1):
        if (computed := as_printed(term, tried)) is not None and rounds_to(computed, term.quantity, places):
            return tried
    return places
