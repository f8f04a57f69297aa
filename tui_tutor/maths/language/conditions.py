"""How far a condition is from holding, in words for a learner and as a number for a search."""

import ast
from collections.abc import Collection

import numpy as np

from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths.language.arithmetic import truth
from tui_tutor.maths.language.expressions import Evaluator, Scope
from tui_tutor.maths.language.syntax import called_name, names_in, parse, source_of
from tui_tutor.maths.values import is_quantity, show

_LONGEST_QUOTED = 30  # characters; a longer expression tells a learner nothing


def why_not(condition: str, scope: Scope, on_screen: Collection[str] = ()) -> Wording | None:
    """None if the condition holds; otherwise what its first failing comparison came to, if that can be said.

    No name is mentioned unless it is `on_screen`.
    """
    evaluator, node = Evaluator(scope), parse(condition)
    if truth(evaluator.visit(node)):
        return None
    while isinstance(node, ast.BoolOp):
        node = next(part for part in node.values if not evaluator.visit(part))
    if not isinstance(node, ast.Compare):
        return ""
    sides = [side for side in (node.left, *node.comparators) if isinstance(side, ast.Call | ast.Subscript)]
    if "given" in names_in(condition):
        sides = [side for side in sides if "given" in names_in(source_of(side))]
    if not sides:
        return ""
    measured = _inside_tolerance(sides[0])
    written = source_of(measured)
    if all(name in on_screen for name in names_in(written)):
        told = Message("maths.measured", expression=written, value=show(evaluator.visit(measured)))
        return told if len(written) <= _LONGEST_QUOTED else ""
    name = called_name(measured) if isinstance(measured, ast.Call) else "component"
    return _in_words(name, show(evaluator.visit(measured)))


def _inside_tolerance(node: ast.expr) -> ast.expr:
    """What is measured in abs(dot(A, B)) < 0.01 or in abs(norm(B) - 1) < 0.01."""
    while isinstance(node, ast.Call) and called_name(node) in ("abs", "round") and node.args:
        match node.args[0]:
            case ast.Call() as inner:
                node = inner
            case ast.BinOp(left=ast.Call() as inner, op=ast.Sub()):
                node = inner
            case _:
                break
    return node


def _in_words(function: str, value: str) -> Wording:
    return {
        "dot": Message("maths.measured-dot", value=value),
        "norm": Message("maths.measured-length", value=value),
        "cos": Message("maths.measured-cosine", value=value),
        "angle": Message("maths.measured-angle", value=value),
        "distance": Message("maths.measured-distance", value=value),
        "manhattan": Message("maths.measured-distance", value=value),
        "cosine_distance": Message("maths.measured-distance", value=value),
        "pearson": Message("maths.measured-correlation", value=value),
        "scaled_dot": Message("maths.measured-score", value=value),
        "sum": Message("maths.measured-sum", value=value),
        "mean": Message("maths.measured-mean", value=value),
        "min": Message("maths.measured-least", value=value),
        "max": Message("maths.measured-greatest", value=value),
        "component": Message("maths.measured-component", value=value),
    }.get(function, "")


def gap(condition: str, scope: Scope) -> float:
    """0 if the condition holds, and larger the further its comparisons are from holding."""
    evaluator = Evaluator(scope)

    def of(node: ast.expr) -> float:
        if isinstance(node, ast.BoolOp):
            return (sum if isinstance(node.op, ast.And) else min)([of(part) for part in node.values])
        if truth(evaluator.visit(node)):
            return 0.0
        if isinstance(node, ast.Compare):
            left, right = evaluator.visit(node.left), evaluator.visit(node.comparators[0])
            if is_quantity(left) and is_quantity(right) and np.shape(left) == np.shape(right):
                return 1e-6 + float(np.abs(np.subtract(left, right)).sum())
        return 1.0

    return of(parse(condition))
