"""Warnings about expressions that have a value, but probably not the one that the teacher meant."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tui_tutor.course.fields import normal_key
from tui_tutor.course.findings import Finding, KeyedError, KeyPath
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.steps.problem import Problem
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import sentences
from tui_tutor.maths.language.doubts import cellwise_products, warnings_for
from tui_tutor.maths.language.templates import expressions_in

_ONE_EXPRESSION = {"work", "spot", "answer", "accept", "goal", "over", "value", "right", "if", "where"}
_ONE_EXPRESSION |= {"arrow", "point", "shadow", "from", "at", "onto", "range", "mark"}
_PRODUCT = re.compile(r"[Pp]roduct|[Mm]ultipl|times|[Ii]nver[st]|matrix (square|power)|\b[A-Z]\^|\b[A-Z] ?[A-Z]\b")
_BY_CELL = re.compile(r"cell|each|place by place|element|entry|entries|hadamard|odot|circ", re.IGNORECASE)
_NAMED_EXPRESSIONS = {"let", "compute", "watch", "bars", "vectors"}


def _holds_an_expression(path: KeyPath) -> bool:
    keys = [normal_key(part) for part in path if isinstance(part, str)]
    return bool(set(keys[-1:]) & _ONE_EXPRESSION or set(keys[-2:-1]) & _NAMED_EXPRESSIONS)


def _as_typed(lesson: Lesson, path: KeyPath) -> str:
    """A list in brackets, from the file itself, since YAML has dropped its spaces."""
    line, column = lesson.tree.values[path]
    found = re.match(r"\[[^\[\]]*\]", lesson.tree.lines[line][column:])
    return found[0] if found else ""


def _expressions(lesson: Lesson, data: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        with suppress(TutorError):
            yield from (((*path, f"${{{expression}"), expression) for expression in expressions_in(data))
        if _holds_an_expression(path) and "${" not in data:
            yield path, data
        return
    if isinstance(data, list) and _holds_an_expression(path):
        yield path, _as_typed(lesson, path)
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield from _expressions(lesson, value, (*path, key))


def doubt_findings(lesson: Lesson) -> Iterator[Finding]:
    for path, expression in _expressions(lesson, lesson.tree.data, ()):
        yield from (lesson.tree.finding(path, warning, "warning") for warning in warnings_for(expression))


def cellwise_doubts(problem: Problem[Any]) -> Iterator[KeyedError]:
    """A step that asks for a product of matrices, and is answered with * where @ was probably meant."""
    words = f"{problem.step.title or ''} {problem.text} {problem.step.gist}"
    if _PRODUCT.search(words) and not _BY_CELL.search(words):
        for expression in problem.step.shown_expressions:
            for doubt in cellwise_products(expression, problem.scope, with_vectors=True):
                yield KeyedError((), sentences(doubt, "If that is meant, say 'cell by cell' in the step."))
