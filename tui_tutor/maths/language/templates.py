"""Text with computed values in it: ${expression}, ${expression:.3f} and the literal $${."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import numpy as np

from tui_tutor.locale.messages import Message
from tui_tutor.locale.numbers import POINT, NumberMarks
from tui_tutor.maths.grids import markdown_lines, matrix_lines
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.maths.language.syntax import called_name, calls_in, parse, source_of
from tui_tutor.maths.values import (
    LabelledMatrix,
    MathsError,
    Value,
    ValueKind,
    is_quantity,
    kind_of,
    rounded,
    show,
    within,
)

MAX_FILLED = 10_000

_HOLE = re.compile(r"\$\$\{|\$\{([^{}]*)\}|\$\{")
_FORMAT = re.compile(r":\s*([^:\"')\]]*)$")
_KNOWN_FORMAT = re.compile(r"\+?,?(\.\d[f%])?")


def _parts(hole: re.Match[str]) -> tuple[str, str]:
    if hole[1] is None:
        raise MathsError(Message("maths.unclosed-hole"))
    found = _FORMAT.search(hole[1])
    if not found:
        return hole[1], ""
    spec = found[1].strip()
    if not spec or not _KNOWN_FORMAT.fullmatch(spec):
        raise MathsError(Message("maths.unknown-format", format=spec))
    return hole[1][: found.start()], spec


@contextmanager
def _pointing_at(hole: re.Match[str]) -> Iterator[None]:
    try:
        yield
    except MathsError as error:
        error.fragment = hole[0] if hole[1] is not None else hole.string[hole.start() :].partition("\n")[0]
        raise


def _written(value: Value, spec: str, marks: NumberMarks) -> str:
    if isinstance(value, LabelledMatrix):
        return _written(value.cells, spec, marks)
    if not spec or not is_quantity(value):
        return marks.respelled(show(value))
    if isinstance(value, np.ndarray):
        return marks.respelled(f"[{', '.join(_written(part, spec, marks) for part in value)}]")
    sign, rest = ("+", spec[1:]) if spec.startswith("+") else ("", spec)
    return marks.regrouped(format(value, f"{sign}z{rest if '.' in rest else rest + '.0f'}"))


def _inline(value: Value, spec: str, quote: Callable[[str], str], marks: NumberMarks) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(quote, value))
    return quote(value) if isinstance(value, str) else _written(value, spec, marks)


def _glossed(value: Value, words: Mapping[str, str]) -> Value:
    def each(labels: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(words.get(label, label) for label in labels)

    if isinstance(value, LabelledMatrix):
        return replace(value, rows=each(value.rows), columns=each(value.columns))
    if isinstance(value, tuple):
        return each(value)
    return words.get(value, value) if isinstance(value, str) else value


def _block(value: Value, spec: str, marks: NumberMarks, before: str, after: str) -> str | None:
    """A table, or a matrix that stands alone, over several lines. `before` and `after` are the text around it."""
    if kind_of(value) not in (ValueKind.MATRIX, ValueKind.TABLE):
        return None
    write = partial(_written, spec=spec, marks=marks)
    *above, margin = before.split("\n")
    rest_of_line, *below = after.split("\n")
    starts_paragraph = not margin.strip() and not "".join(above[-1:]).strip()
    ends_paragraph = not rest_of_line.strip() and not "".join(below[:1]).strip()
    in_code = sum(line.lstrip().startswith(("```", "~~~")) for line in above) % 2 == 1
    indent = margin if margin.isspace() else ""
    if isinstance(value, LabelledMatrix) and not in_code:
        lines = markdown_lines(value, write)
        lines = lines if starts_paragraph else ["", "", *lines]
        return f"\n{indent}".join(lines if ends_paragraph else [*lines, "", ""])
    cells = value.cells if isinstance(value, LabelledMatrix) else np.asarray(value)
    if in_code and not rest_of_line.strip():
        return f"\n{' ' * len(margin)}".join(matrix_lines(cells, write))
    if starts_paragraph and ends_paragraph:
        return f"\n{indent}".join(["```", *matrix_lines(cells, write), "```"])
    return None


def expressions_in(template: str) -> list[str]:
    return [_parts(hole)[0] for hole in _HOLE.finditer(template) if hole[0] != "$${"]


def holes_in(template: str) -> set[str]:
    """As they are written, but for spaces."""
    return {"".join(hole[0].split()) for hole in _HOLE.finditer(template) if hole[0] != "$${"}


def check_template(template: str) -> None:
    for hole in _HOLE.finditer(template):
        if hole[0] != "$${":
            with _pointing_at(hole):
                parse(_parts(hole)[0])


def rounded_in(template: str, scope: Scope) -> dict[str, Value]:
    """Each expression that the text prints with less than its full value, and the value that a reader takes."""
    printed: dict[str, Value] = {}
    for expression, spec in (_parts(hole) for hole in _HOLE.finditer(template) if hole[0] != "$${"):
        value = replace(scope, budget=None).value(expression)
        if isinstance(value, LabelledMatrix):
            table = next((call for call in calls_in(expression) if called_name(call) == "table"), None)
            expression, value = source_of(table.args[0]) if table and table.args else expression, value.cells
        if not is_quantity(value):
            continue
        places = re.search(r"\.(\d)", spec)
        read = np.round(value, (int(places[1]) if places else 0) + 2 * spec.endswith("%")) if spec else rounded(value)
        if not within(read, value, 0):
            printed[expression] = read if isinstance(read, np.ndarray) else float(read)
    return printed


def with_stand_ins(template: str) -> str:
    """Each computed value as a number of the same length, so that offsets hold."""
    return _HOLE.sub(lambda hole: "${ " if hole[0] == "$${" else "0" * len(hole[0]), template)


def fill(
    template: str,
    scope: Scope,
    quote: Callable[[str], str] = str,
    *,
    one_line: bool = False,
    marks: NumberMarks = POINT,
    words: Mapping[str, str] | None = None,
) -> str:
    """Markdown. `quote` is applied to words, which may come from a learner or a stranger's vector file.

    `one_line` is for an option or a label, where a matrix or a table cannot be a block. `words` says how a word
    that is computed is to be shown.
    """
    room = MAX_FILLED

    def computed(hole: re.Match[str]) -> str:
        nonlocal room
        if hole[0] == "$${":
            return "${"
        with _pointing_at(hole):
            expression, spec = _parts(hole)
            value = scope.value(expression)
        value = _glossed(value, words) if words else value
        block = None if one_line else _block(value, spec, marks, template[: hole.start()], template[hole.end() :])
        text = block or _inline(value, spec, quote, marks)
        if (room := room - len(text)) < 0:
            raise MathsError(Message("maths.text-too-long", most=MAX_FILLED))
        return text

    return _HOLE.sub(computed, template)
