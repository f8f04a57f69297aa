"""Scenes from a lesson's expressions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from tui_tutor.course.figures.keys import FigureKeys, ShapeKeys
from tui_tutor.course.figures.reading import array_of, label_of, words_of
from tui_tutor.course.findings import KeyedError, KeyPath, blame
from tui_tutor.document.figures.scene import Scene, arrows_from_origin
from tui_tutor.document.figures.shapes import (
    VECTOR_ROLES,
    AngleMark,
    Arrow,
    Circle,
    Dot,
    Polygon,
    Position,
    Segment,
    Shadow,
    Shape,
    moved,
    role_of,
    unit_along,
)
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths import core
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.maths.values import Vector

Flattening: TypeAlias = Callable[[Vector], Position]

_ROLES = dict(zip(("blue", "orange", "purple", "green", "pink", "teal", "grey"), (*VECTOR_ROLES, "dim"), strict=True))
_MOST_POINTS = 60
_WIDTH_IN_SPACE = 36
# What each kind's expression must come to: in words, and as the fewest and the most rows.
_WANTED = {
    "arrow": ("a vector", 1, 1),
    "segment": ("two points, as in [A, B]", 2, 2),
    "polygon": (f"from 3 to {_MOST_POINTS} corners, as in [A, B, C]", 3, _MOST_POINTS),
    "angle": ("two directions, as in [A, B]", 2, 2),
    "right_angle": ("two directions, as in [A, B]", 2, 2),
    "shadow": ("a vector", 1, 1),
    "point": (f"a point, or a matrix of up to {_MOST_POINTS} points", 1, _MOST_POINTS),
}


class StagedShape(NamedTuple):
    shape: Shape
    line: int = 0  # it is drawn once this many lines of working have their results
    after: bool = False


class Occasion(NamedTuple):
    """What a kind of step asks of its figure."""

    live: bool = False  # so a right angle may come and go
    forgiving: bool = False  # a shape that has no value just now is left out
    coloured: Sequence[str] = ()  # names that have their colours already, in this order


def _as_it_is(vector: Vector) -> Position:
    return tuple(vector.tolist())


def _shared_plane(vectors: Sequence[Vector]) -> Flattening | None:
    """True lengths and angles in the plane that holds the origin and all of these, with the first lying level."""
    axes: list[Vector] = []
    for vector in vectors:
        rest = np.array(unit_along(_as_it_is(vector)))
        for axis in axes:
            rest = rest - (rest @ axis) * axis
        if core.norm(rest) > 1e-7:
            axes.append(core.unit(rest))
        if len(axes) > 2:
            return None
    return lambda vector: (*(float(vector @ axis) for axis in axes), 0.0, 0.0)[:2]


def plot_of(vectors: Mapping[str, Vector], numbers: bool = True) -> Scene | None:
    """Arrows in the plane or in space; or else just two, of any size, in the plane that they share."""
    sizes, listed = {len(vector) for vector in vectors.values()}, list(vectors.values())
    if sizes == {2} or (sizes == {3} and len(listed) != 2):
        arrows = arrows_from_origin({name: _as_it_is(vector) for name, vector in vectors.items()})
        return Scene(arrows, numbers=numbers) if sizes == {2} else Scene(arrows, 3, width=_WIDTH_IN_SPACE)
    if len(sizes) != 1 or len(listed) != 2 or not all(v.any() for v in listed) or not (flat := _shared_plane(listed)):
        return None
    arrows = arrows_from_origin({name: flat(vector) for name, vector in vectors.items()})
    return Scene(arrows, axes=False, numbers=False, caption=Message("figures.true-to-scale") if numbers else "")


@dataclass
class _Measured:
    """A shape's expressions, worked out."""

    keys: ShapeKeys
    path: KeyPath
    role: str
    points: list[Vector]
    anchor: Vector | None  # from, at or onto
    labels: Sequence[str]
    radius: float = 0

    @property
    def stands_for_its_vector(self) -> bool:
        keys = self.keys
        return keys.kind in ("arrow", "point") and self.labels[0] == keys.expression and not (keys.after or keys.line)

    def shapes(self, flat: Flattening, origin: Position) -> list[Shape]:
        points, anchor = list(map(flat, self.points)), origin if self.anchor is None else flat(self.anchor)
        label, role, dashed = self.labels[0], self.role, self.keys.dashed
        match self.keys.kind:
            case "arrow":
                return [Arrow(anchor, moved(anchor, points[0]), label=label, role=role, dashed=dashed)]
            case "segment":
                return [Segment(points[0], points[1], label=label, role=role, dashed=dashed)]
            case "polygon":
                return [Polygon(tuple(points), label=label, role=role, dashed=dashed)]
            case "circle":
                return [Circle(anchor, self.radius, label=label, role=role, dashed=dashed)]
            case "shadow":
                return [Shadow(points[0], anchor, label=label, role=role)]
            case "point":
                return [Dot(at, label=text, role=role) for at, text in zip(points, self.labels, strict=True)]
        return [AngleMark(anchor, points[0], points[1], label=label, role=role)]


def _measure(keys: ShapeKeys, path: KeyPath, role: str, scope: Scope) -> _Measured | None:
    with blame("if"):
        if keys.condition and not scope.holds(keys.condition):
            return None
    points, radius, anchor = list[Vector](), 0.0, None
    with blame(keys.kind):
        if keys.kind == "circle":
            if (radius := float(array_of(keys.expression, scope, "a radius", ranks=(0,)))) < 0:
                raise KeyedError((), "A radius cannot be negative.")
        else:
            wanted, fewest, most = _WANTED[keys.kind]
            points = list(np.atleast_2d(array_of(keys.expression, scope, wanted)))
            if not fewest <= len(points) <= most:
                found = "is a matrix. The matrix product is written with @" if most == 1 else f"has {len(points)}"
                raise KeyedError((), f"This should be {wanted}, but it {found}.")
    for key, expression in (("from", keys.start), ("at", keys.at), ("onto", keys.onto)):
        with blame(key):
            anchor = array_of(expression, scope, "a vector", ranks=(1,)) if expression else anchor
    with blame("label"):
        label = label_of(keys.label, scope)
    is_named = keys.kind in ("arrow", "point") and keys.expression.isidentifier() and len(points) == 1
    label = keys.expression if is_named and "label" not in keys.model_fields_set else label
    with blame("labels"):
        labels = words_of(keys.labels, scope, len(points), "point") or [label, *[""] * (len(points) - 1)]
    return _Measured(keys, path, role, points, anchor, labels, radius)


def _measure_all(keys: FigureKeys, scope: Scope, names: Sequence[str], forgiving: bool) -> list[_Measured]:
    measured, coloured = [], list(names)
    for index, shape in enumerate(keys.shapes or ()):
        role = "good" if shape.kind == "shadow" else "dim"
        if shape.kind in ("arrow", "point") and not shape.colour:
            # The same vector keeps its colour, wherever it is drawn.
            coloured += [shape.expression] if shape.expression not in coloured else []
            role = role_of(coloured.index(shape.expression))
        try:
            with blame(*keys.path_of(index)):
                measured.append(_measure(shape, keys.path_of(index), _ROLES.get(shape.colour or "", role), scope))
        except KeyedError:
            if not forgiving:
                raise
    return [each for each in measured if each]


def _common_size(located: Sequence[tuple[KeyPath, Vector]]) -> int:
    size = len(located[0][1]) if located else 2
    for path, vector in located:
        if len(vector) != size:
            raise KeyedError(path, f"This has {len(vector)} components, but the figure's first point has {size}.")
    return size


def staged_scene(
    keys: FigureKeys, scope: Scope, vectors: Mapping[str, Vector], caption: Wording, occasion: Occasion
) -> tuple[Scene, list[StagedShape]]:
    """The scene with all its shapes, and when each is drawn. `vectors` that no shape draws come first, as arrows."""
    measured = _measure_all(keys, scope, list(dict.fromkeys([*occasion.coloured, *vectors])), occasion.forgiving)
    redrawn = {each.keys.expression for each in measured if each.stands_for_its_vector}
    with blame("include"):
        included = list(np.atleast_2d(array_of(keys.include, scope, "a point or several"))) if keys.include else []
    located: list[tuple[KeyPath, Vector]] = [((), vector) for vector in vectors.values()]
    located += [(each.path, at) for each in measured for at in (*each.points, each.anchor) if at is not None]
    located += [(("include",), at) for at in included]
    size = _common_size(located)
    is_flattened = size not in (2, 3) or (size == 3 and keys.flat)
    flat = _shared_plane([at for _, at in located]) if is_flattened else _as_it_is
    if flat is None:
        advice = "Give points of 2 or 3 components, or build them all from two vectors."
        raise KeyedError((), f"These points of {size} components do not lie in one plane with the origin. {advice}")
    dimensions = 2 if is_flattened else size
    if keys.axes and len(keys.axes) != dimensions:
        raise KeyedError(("axes",), f"This figure has {dimensions} axes, so give {dimensions} names.")
    tips = {name: flat(vector) for name, vector in vectors.items()}
    staged = [StagedShape(arrow) for arrow in arrows_from_origin(tips, with_angle=False) if arrow.label not in redrawn]
    for each in measured:
        for shape in each.shapes(flat, (0.0,) * dimensions):
            if isinstance(shape, Circle) and dimensions == 3:
                raise KeyedError(each.path, "A circle needs a figure in the plane, but this one is in space.")
            if each.keys.kind != "right_angle" or (isinstance(shape, AngleMark) and shape.is_right):
                staged.append(StagedShape(shape, each.keys.line or 0, each.keys.after))
            elif not occasion.live:
                raise KeyedError(each.path, "These two directions are not perpendicular. To mark any angle, use angle.")
    with blame("axes"):
        axis_names = [label_of(name, scope) for name in keys.axes or ()]
    scene = Scene(
        [each.shape for each in staged],
        dimensions,
        axes=keys.axes is not None and not is_flattened,
        axis_names=() if is_flattened else axis_names,
        numbers=keys.numbers and not is_flattened,
        caption=caption or (Message("figures.true-to-scale") if is_flattened else ""),
        also_in_view=[flat(at) for at in included],
        turn=keys.turn,
        width=keys.width or (_WIDTH_IN_SPACE if dimensions == 3 else Scene.width),
    )
    return scene, staged
