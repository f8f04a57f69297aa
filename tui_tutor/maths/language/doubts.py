"""Expressions that have a value, but probably not the one that their author meant."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tui_tutor.locale.messages import Message
from tui_tutor.maths.language.expressions import Evaluator, Scope
from tui_tutor.maths.language.syntax import QUOTED, parse, respell, source_of
from tui_tutor.maths.values import MathsError, shape_of

_SIGN_FOR_COMMA = re.compile(r"[\w.)\]]\s+[+-][\w.(√]")
_TIGHT_COMMA = re.compile(r"(?<![\w.])(\d+),(\d+)(?![\w.])")


def _lists(text: str) -> Iterator[tuple[str, str]]:
    """Each list as written, and its inside with whatever is in deeper brackets left out."""
    opened: list[tuple[int, list[str]]] = []
    for at, character in enumerate(text):
        if character in ")]" and opened:
            start, inside = opened.pop()
            is_index = re.search(r"[\w)\]]", text[max(0, start - 1) : start])
            if text[start] == "[" and not is_index:
                yield text[start : at + 1], "".join(inside)
        if opened:
            opened[-1][1].append(character)
        if character in "([":
            opened.append((at, []))


def warnings_for(expression: str) -> list[Message]:
    """Doubts about [3 -4], which is [-1], and [1,5, 2], which has three components."""
    found = []
    for written, inside in _lists(respell(QUOTED.sub('""', expression))):
        if _SIGN_FOR_COMMA.search(inside):
            found.append(Message("maths.doubt-sign", list=written[:60]))
        if (tight := _TIGHT_COMMA.search(inside)) and re.search(r",\s+\S", inside):
            found.append(Message("maths.doubt-comma", list=written[:60], whole=tight[1], rest=tight[2]))
    return list(dict.fromkeys(found))


def cellwise_products(expression: str, scope: Scope, with_vectors: bool = False) -> list[Message]:
    """Doubts about M * N and M^2, where there is a matrix product too."""
    found = []
    for node in ast.walk(parse(expression)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Pow):
            with suppress(MathsError):
                left, right = (
                    shape_of(Evaluator(replace(scope, budget=None)).visit(side)) for side in (node.left, node.right)
                )
                ranks, written = sorted((len(left), len(right))), source_of(node)[:60]
                if isinstance(node.op, ast.Pow):
                    if len(left) == 2 and left[0] == left[1] and not right:
                        found.append(Message("maths.doubt-power", power=written))
                elif (ranks == [2, 2] or (with_vectors and ranks == [1, 2])) and left[-1] == right[0]:
                    found.append(Message("maths.doubt-cellwise", product=written))
    return found
