"""How numbers are spread: one or more sets of counts over the same bins."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tui_tutor.document.figures.canvas import Canvas, Row
from tui_tutor.document.figures.lettering import brief, caption_rows, clipped, lettered
from tui_tutor.document.figures.shapes import role_of
from tui_tutor.document.figures.svg import LINE_HEIGHT, SvgPicture, text_width
from tui_tutor.document.figures.view import round_up
from tui_tutor.document.rows import cell_len
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message, Wording, sentences

_EIGHTHS, _ASCII_EIGHTHS = " ▁▂▃▄▅▆▇█", " __..::##"
_TALLEST_BARS = 12
_MOST_RANGES_TOLD = 8


class Counts(NamedTuple):
    label: Wording
    counts: Sequence[int]
    outside: int = 0  # values beyond the first and last bins


class Landmark(NamedTuple):
    value: float
    label: Wording = ""


@dataclass(frozen=True)
class Histogram:
    low: float
    high: float
    series: Sequence[Counts]
    marks: Sequence[Landmark] = ()
    caption: Wording = ""

    @classmethod
    def of(
        cls,
        values: Mapping[Wording, ArrayLike],
        bins: int = 20,
        span: tuple[float, float] | None = None,
        marks: Sequence[Landmark] = (),
        caption: Wording = "",
    ) -> "Histogram":
        """`values` holds each set of numbers under its label, which may be empty."""
        arrays = {label: np.ravel(np.asarray(numbers, float)) for label, numbers in values.items()}
        low, high = span or _round_span(np.concatenate([*arrays.values(), [mark.value for mark in marks]]))
        series = []
        for label, numbers in arrays.items():
            # A value on an edge belongs to the bin above it, whatever the floats say.
            places = (np.clip(numbers, 2 * low - high, 2 * high - low) - low) / (high - low) * bins
            inside = places[(places > -1e-9) & (places < bins + 1e-9)]
            counts = np.bincount(np.minimum(inside + 1e-9, bins - 1).astype(int), minlength=bins)
            series.append(Counts(label, counts.tolist(), len(numbers) - len(inside)))
        return cls(low, high, series, marks, caption)

    @property
    def bins(self) -> int:
        return len(self.series[0].counts)

    def width_wanted(self) -> int:
        return min(self.bins, 60) + 6

    def _share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

    def _marks_in_view(self) -> list[Landmark]:
        return [mark for mark in self.marks if self.low <= mark.value <= self.high]

    def _ticks(self, most: int) -> list[float]:
        step = round_up((self.high - self.low) / max(most, 1))
        return [n * step for n in range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)]

    def _heading(self, series: Counts) -> Wording:
        outside = Message("figures.outside", count=series.outside) if series.outside else None
        return Message("language.list", parts=[part for part in (series.label, outside) if part])

    def describe(self) -> Wording:
        marks = [
            Message("figures.named-mark" if mark.label else "figures.mark", name=mark.label, value=brief(mark.value))
            for mark in self.marks
        ]
        return sentences(self.caption and Message("figures.caption", text=self.caption), *self._told(), *marks)

    def _told(self) -> list[Wording]:
        told: list[Wording] = []
        for series in self.series:
            used = np.flatnonzero(series.counts).tolist()
            size = math.ceil((used[-1] + 1 - used[0]) / _MOST_RANGES_TOLD) if used else 1
            ranges: list[Wording] = []
            for start in range(used[0], used[-1] + 1, size) if used else ():
                end = min(start + size, self.bins)
                low, high = (brief(round(self.low + (self.high - self.low) * n / self.bins, 12)) for n in (start, end))
                ranges.append(Message("figures.bin", count=sum(series.counts[start:end]), low=low, high=high))
            ranges += [Message("figures.outside", count=series.outside)] if series.outside else []
            name, count = series.label, sum(series.counts) + series.outside
            told.append(
                Message(
                    "figures.named-histogram" if name else "figures.histogram", name=name, count=count, ranges=ranges
                )
            )
        return told

    def draw(self, width: int, height: int, ascii_only: bool, language: Language) -> list[Row]:
        caption = caption_rows(self.caption, width, ascii_only, language)
        headings = [lettered(self._heading(series), language, ascii_only) for series in self.series]
        left = len(str(max(sum(series.counts) for series in self.series))) + 1
        room = max(width - left - 1, 1)
        # Bins are joined when there are more of them than columns, and widened when there are fewer.
        joined = next(size for size in range(1, self.bins + 1) if self.bins % size == 0 and self.bins // size <= room)
        thickness = room // (self.bins // joined)
        across = thickness * self.bins // joined
        marks = self._marks_in_view()
        fixed_rows = 2 + bool(marks) + sum(map(bool, headings))
        tall = max(1, min(_TALLEST_BARS, (height - len(caption) - fixed_rows) // len(self.series)))
        canvas, top = Canvas(width, fixed_rows + tall * len(self.series), ascii_only), 0
        for position, (series, heading) in enumerate(zip(self.series, headings, strict=True)):
            if heading:
                canvas.write(left, top, clipped(heading, width - left, ascii_only), role_of(position))
                top += 1
            counts = [sum(series.counts[start : start + joined]) for start in range(0, self.bins, joined)]
            _bars(canvas, counts, (left, top), thickness, tall, role_of(position))
            top += tall

        def column_of(value: float) -> int:
            return left + min(across - 1, math.floor(self._share(value) * across + 1e-9))

        corner, rule, tick, pointer, upright = "+-+^:" if ascii_only else "└─┬▲┊"
        for column in range(left - 1, left + across):
            canvas.put(column, top, rule if column >= left else corner, "axis")
        for value in self._ticks(across // 6):
            text = lettered(brief(value), language)
            start = min(column_of(value) - len(text) // 2, width - len(text))
            if canvas.label(text, "axis", [(start, top + 1)]):
                canvas.put(column_of(value), top, tick, "axis")
        for mark in marks:
            column = column_of(mark.value)
            for row in range(top):
                if canvas.crowding(column, row, 1) == 0:
                    canvas.put(column, row, upright, "warn")
            canvas.put(column, top, pointer, "warn")
            text = clipped(lettered(mark.label or brief(mark.value), language, ascii_only), width, ascii_only)
            starts = sorted(range(width), key=lambda start: abs(start + cell_len(text) // 2 - column))
            canvas.label(text, "warn", [(start, top + 2) for start in starts])
        return [*canvas.rows(), *caption][:height]

    def svg(self, language: Language) -> str:
        left, across, tall = 48, 340, 150 if len(self.series) == 1 else 80
        marks = self._marks_in_view()
        base = (tall + LINE_HEIGHT + 6) * len(self.series)
        picture = SvgPicture(left + across + 24, base + LINE_HEIGHT * (1 + len(marks)) + 12)
        edges = [left + across * n / self.bins for n in range(self.bins + 1)]
        for position, series in enumerate(self.series, 1):
            floor, most = base * position / len(self.series), max(*series.counts, 1)
            picture.text((left + 6, floor - tall - 10), lettered(self._heading(series), language), "start")
            picture.text((left - 5, floor - tall), str(most), "end")
            for count, (start, end) in zip(series.counts, pairwise(edges), strict=True):
                if count:
                    picture.box((start, floor - tall * count / most), end - start, tall * count / most, 0.3)
            picture.line([(left, floor - tall), (left, floor), (left + across, floor)])
        for value in self._ticks(6):
            x = left + across * self._share(value)
            picture.line([(x, base), (x, base + 4)])
            picture.text((x, base + 13), lettered(brief(value), language))
        for number, mark in enumerate(marks, 1):
            x, text = left + across * self._share(mark.value), lettered(mark.label or brief(mark.value), language)
            picture.line([(x, LINE_HEIGHT + 6), (x, base)], 1.5, dashed=True)
            middle = max(text_width(text) / 2, min(x, picture.width - text_width(text) / 2))
            picture.text((middle, base + 13 + LINE_HEIGHT * number), text)
        picture.add_caption(lettered(self.caption, language))
        return picture.markup(language.say(self.describe()))


def _round_span(numbers: np.ndarray) -> tuple[float, float]:
    low, high = (float(numbers.min()), float(numbers.max())) if numbers.size else (0.0, 1.0)
    if high - low <= 1e-9 * max(abs(low), abs(high), 1e-3):
        low, high = low - max(1, abs(low) / 10), high + max(1, abs(high) / 10)
    step = round_up((high - low) / 10)
    return math.floor(low / step + 1e-9) * step, math.ceil(high / step - 1e-9) * step


def _bars(canvas: Canvas, counts: list[int], corner: tuple[int, int], thickness: int, tall: int, role: str) -> None:
    (left, top), most = corner, max(*counts, 1)
    glyphs, edge, tick = (_ASCII_EIGHTHS, "|", "+") if canvas.ascii_only else (_EIGHTHS, "│", "┤")
    canvas.write(left - 1 - len(str(most)), top, str(most), "axis")
    for level in range(tall):
        row = top + tall - 1 - level
        canvas.put(left - 1, row, tick if row == top else edge, "axis")
        for index, count in enumerate(counts):
            # Rounded up, so that one value in a bin still shows.
            if (eighths := min(8, math.ceil(count / most * tall * 8) - 8 * level)) > 0:
                for offset in range(thickness):
                    canvas.put(left + index * thickness + offset, row, glyphs[eighths], role)
