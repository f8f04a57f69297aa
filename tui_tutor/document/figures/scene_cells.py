"""A sketch drawn in character cells, where its labels find their places."""

import math
from collections.abc import Sequence
from itertools import pairwise

from tui_tutor.document.figures.canvas import DOTS_ACROSS, DOTS_DOWN, Canvas, Point
from tui_tutor.document.figures.sketch import Marker, Sketch, Stroke, Tag
from tui_tutor.document.figures.view import View, round_up
from tui_tutor.document.rows import cell_len
from tui_tutor.locale.numbers import NumberMarks

_TICK_SPACING = 10  # dots, at least
_GLYPHS = {"head": ("▶◥▲◤◀◣▼◢", ">*^*<*v*"), "dot": ("●", "o"), "foot": ("◆", "#")}


class ScenePage:
    def __init__(self, canvas: Canvas, sketch: Sketch, view: View) -> None:
        self.canvas, self.sketch, self.view = canvas, sketch, view
        self.has_axes = False
        self.ticks: list[tuple[Point, bool]] = []  # each with whether it is on the level axis
        self.unplaced: list[str] = []

    def draw_axes(self) -> None:
        canvas, self.has_axes = self.canvas, True
        across, down, cross = "-|+" if canvas.ascii_only else "─│┼"
        column, row = canvas.cell_of(self.view.origin)
        for x in range(canvas.width):
            canvas.put(x, row, across, "axis", faint=True)
        for y in range(canvas.height):
            canvas.put(column, y, cross if y == row else down, "axis", faint=True)

    def draw_shapes(self) -> None:
        for stroke in self.sketch.strokes:
            self._stroke(stroke)
        for marker in self.sketch.markers:
            self.canvas.pin(*self.canvas.cell_of(marker.at), self._glyph(marker), marker.role)
        for tag in self._merged_tags():
            if not self.canvas.label_near(tag.at, tag.text, tag.role, tag.away):
                self.unplaced.append(tag.text)

    def _stroke(self, stroke: Stroke) -> None:
        if stroke.style == "dashed":
            self.canvas.dashes(stroke.points, stroke.role)
            return
        for start, end in pairwise(stroke.points):
            if stroke.style == "heavy":
                self.canvas.band(start, end, stroke.role)
            else:
                self.canvas.line(start, end, stroke.role, "." if stroke.style == "curve" else None)

    def _glyph(self, marker: Marker) -> str:
        glyphs = _GLYPHS[marker.kind][self.canvas.ascii_only]
        return glyphs[round(math.atan2(-marker.towards[1], marker.towards[0]) / (math.pi / 4)) % len(glyphs)]

    def _merged_tags(self) -> list[Tag]:
        """Markers in one cell share a label. Markers' labels choose first, as they have the least leeway."""
        sharing: dict[tuple[int, int], list[Tag]] = {}
        for tag in self.sketch.tags:
            if tag.marker:
                sharing.setdefault(self.canvas.cell_of(tag.at), []).append(tag)
        merged = [
            tags[-1]._replace(text=(", " if tags[0].marker == "dot" else ",").join(tag.text for tag in tags))
            for tags in sharing.values()
        ]
        return [*merged, *(tag for tag in self.sketch.tags if not tag.marker)]

    def label_axes(self, names: Sequence[str], numbers: bool, marks: NumberMarks) -> None:
        canvas = self.canvas
        column, row = canvas.cell_of(self.view.origin)
        if names:
            last = canvas.width - cell_len(names[0])
            canvas.label(
                names[0], "dim", [(last, row + step) for step in ((2, -1, 1, 0) if numbers else (-1, 1, 2, 0))]
            )
            canvas.label(names[1], "dim", [(column + 2, 0), (column - 1 - cell_len(names[1]), 0), (column + 2, 1)])
        if numbers:
            self._number_axes(marks)

    def _number_axes(self, marks: NumberMarks) -> None:
        canvas, step = self.canvas, round_up(_TICK_SPACING / self.view.scale)
        most = math.ceil(max(canvas.width * DOTS_ACROSS, canvas.height * DOTS_DOWN) / _TICK_SPACING)
        for value in [n * step for n in range(-most, most + 1) if n and math.isfinite(n * step)]:
            for is_level in (True, False):
                at, text = self.view.to_dots((value, 0) if is_level else (0, value)), marks.respelled(f"{value:g}")
                column, row = canvas.cell_of(at)
                if not (0 <= column < canvas.width and 0 <= row < canvas.height):
                    continue
                self.ticks.append((at, is_level))
                if canvas.is_faint(column, row):
                    canvas.put(column, row, "+" if canvas.ascii_only else "┼", "axis", faint=True)
                usual, other = (column - len(text), row), (column + 1, row)
                if is_level:
                    usual, other = ((column - len(text) // 2, row + step) for step in (1, -1))
                if place := next((at for at in (usual, other) if canvas.crowding(*at, len(text)) == 0), None):
                    canvas.write(*place, text, "axis")
