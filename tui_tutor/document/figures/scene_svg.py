"""A sketch in true lines, for print. Its labels keep the cells that they found, so here too they cannot collide."""

import math

from tui_tutor.document.figures.canvas import DOTS_ACROSS, DOTS_DOWN, Point
from tui_tutor.document.figures.scene_cells import ScenePage
from tui_tutor.document.figures.svg import SvgPicture
from tui_tutor.document.rows import cell_len

COLUMNS, ROWS = 52, 20
_PIXELS_A_DOT = 4
_HEAD_LENGTH, _HEAD_WIDTH = 11, 4
_WEIGHTS = {"line": 1.6, "curve": 1.1, "dashed": 1.1}


def svg_of(page: ScenePage) -> SvgPicture:
    """Cut down to what is drawn."""
    canvas, sketch = page.canvas, page.sketch
    texts = [
        ((column * DOTS_ACROSS, (row + 0.5) * DOTS_DOWN), cell_len(text) * DOTS_ACROSS, text, role)
        for column, row, text, role in canvas.texts
    ]
    drawn = [
        *(point for stroke in sketch.strokes for point in stroke.points),
        *(marker.at for marker in sketch.markers),
        *((x + reach, y) for (x, y), width, _, _ in texts for reach in (0, width)),
        *([page.view.origin] if page.has_axes else []),
    ] or [(0.0, 0.0)]
    left, top = (min(parts) - DOTS_DOWN for parts in zip(*drawn, strict=True))

    def pixel(point: Point) -> Point:
        return (point[0] - left) * _PIXELS_A_DOT, (point[1] - top) * _PIXELS_A_DOT

    right, bottom = (max(parts) + DOTS_DOWN for parts in zip(*drawn, strict=True))
    picture = SvgPicture(*pixel((right, bottom)))
    if page.has_axes:
        x, y = pixel(page.view.origin)
        picture.line([(0, y), (picture.width, y)], 0.8, darkness=0.55)
        picture.line([(x, 0), (x, picture.height)], 0.8, darkness=0.55)
    for at, is_level in page.ticks:
        x, y = pixel(at)
        picture.line([(x, y - 3), (x, y + 3)] if is_level else [(x - 3, y), (x + 3, y)], 0.8, darkness=0.55)
    for stroke in sketch.strokes:
        if stroke.style == "heavy":
            picture.line(map(pixel, stroke.points), 7, darkness=0.3)
    for points, role, style in sketch.strokes:
        if style != "heavy":
            weight = 1.0 if role in ("axis", "dim") else _WEIGHTS[style]
            picture.line(map(pixel, points), weight, style == "dashed", 0.55 if role == "axis" else 1)
    for marker in sketch.markers:
        if marker.kind == "head":
            picture.area(_head(pixel(marker.at), marker.towards))
        else:
            picture.dot(pixel(marker.at))
    for (x, y), width, text, role in texts:
        picture.text(pixel((x + width / 2 - (role == "axis") / 2, y)), text, darkness=0.65 if role == "axis" else 1)
    return picture


def _head(tip: Point, towards: Point) -> list[Point]:
    dx, dy = (part / math.hypot(*towards) for part in towards)
    x, y = tip[0] - _HEAD_LENGTH * dx, tip[1] - _HEAD_LENGTH * dy
    return [tip, (x - _HEAD_WIDTH * dy, y + _HEAD_WIDTH * dx), (x + _HEAD_WIDTH * dy, y - _HEAD_WIDTH * dx)]
