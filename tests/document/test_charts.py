"""Histograms and heat maps."""

import random
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from tui_tutor.document.figures.heat_map import HeatMap
from tui_tutor.document.figures.histogram import Histogram, Landmark
from tui_tutor.document.layout import rows_as_text
from tui_tutor.document.rows import width_of
from tui_tutor.locale.language import ENGLISH

WORDS = ["the", "cat", "sat"]
WEIGHTS = np.array([[0.05, 0.9, 0.05], [0.3, 0.25, 0.45], [0.0, 0.7, 0.3]])


def drawn(figure, width=40, height=14, ascii_only=False):
    return rows_as_text(figure.draw(width, height, ascii_only, ENGLISH))


def test_counts_agree_with_numpy():
    values = np.random.default_rng(1).normal(size=500)
    [series] = Histogram.of({"": values}, 12, (-2, 2)).series
    assert series.counts == np.histogram(values, 12, (-2, 2))[0].tolist()
    assert series.outside == (abs(values) > 2).sum() > 0


def test_a_value_on_an_edge_goes_in_the_bin_above():
    assert Histogram.of({"": np.arange(11) / 10}, 10, (0, 1)).series[0].counts == [1] * 9 + [2]


def test_bars_are_as_tall_as_their_counts_and_a_lone_value_shows():
    text = drawn(Histogram.of({"": [0.5] * 400 + [1.5] * 200 + [2.5]}, 3, (0, 3)), 8, 10)
    columns = ["".join(line.ljust(8)[x] for line in text.split("\n")[:8]).strip() for x in (4, 5, 6)]
    assert columns == ["█" * 8, "█" * 4, "▁"]


def test_a_histogram_in_words():
    figure = Histogram.of({"pairs": [0.1, 0.2, 0.7, 9]}, 2, (0, 1), [Landmark(0.5, "cut")])
    assert ENGLISH.say(figure.describe()) == (
        "pairs, a histogram of 4 values: 2 from 0 to 0.5; 1 from 0.5 to 1; 1 off the scale. A line marks cut, at 0.5."
    )


@pytest.mark.parametrize(("ascii_only", "shades"), [(False, "·░▒▓█"), (True, ".:+#@")])
def test_a_heat_map_is_read_without_colour(ascii_only, shades):
    figure = HeatMap(np.array([[0, 0.3, 0.5, 0.7, 1]]), ["row"], list("abcde"), marked=(0, 2))
    assert f"{shades[0]} {shades[1]}[{shades[2]}]{shades[3]} {shades[4]}" in drawn(figure, 16, ascii_only=ascii_only)
    assert re.search(r"\[\S+ 0.50 ?\]", drawn(figure, 60, ascii_only=ascii_only))


def test_a_negative_cell_does_not_look_like_a_positive_one():
    assert re.search("= █", drawn(HeatMap(np.array([[-0.99, 0.99]])), 7))


def test_a_heat_map_too_large_for_its_room_keeps_the_marked_cell_in_view():
    labels = [f"w{n}" for n in range(40)]
    text = drawn(HeatMap(np.eye(40), labels, labels, marked=(33, 33)), 50, 14)
    assert re.search(r"w33 .*\[█\]", text)
    assert "of 40" in text


def test_a_heat_map_in_words():
    told = ENGLISH.say(HeatMap(WEIGHTS, WORDS, WORDS, marked=(2, 1)).describe())
    assert "Marked is row sat, column cat: 0.70." in told
    assert "Row cat: the, 0.30; cat, 0.25; sat, 0.45." in told


@pytest.mark.parametrize("seed", range(60))
def test_any_chart_keeps_to_its_room_and_makes_sound_svg(seed):
    rng, numbers = random.Random(seed), np.random.default_rng(seed)
    names = ["<b>&", "国王", "a\x1b[2Jb", "θ", "extraordinarily-long-word", "x", '"]]>']
    shape, scale = (rng.randint(1, 30), rng.randint(1, 30)), rng.choice([0, 1e-9, 1, 1, 40, 1e11])
    cells = numbers.normal(size=shape) * scale
    marked = rng.choice([None, (rng.randrange(shape[0]), rng.randrange(shape[1]))])
    sets = dict.fromkeys(rng.sample(["", *names], rng.randint(1, 3)), cells)
    for figure in (
        HeatMap(cells, rng.choices(names, k=shape[0]), rng.choices(names, k=shape[1]), marked, caption=names[seed % 7]),
        Histogram.of(sets, rng.randint(1, 60), None, [Landmark(0, rng.choice(names))], rng.choice(names)),
    ):
        width, height, ascii_only = rng.randint(12, 100), rng.randint(4, 30), rng.random() < 0.5
        rows = figure.draw(width, height, ascii_only, ENGLISH)
        assert len(rows) <= height
        assert {width_of(row) for row in rows} == {width}
        assert "\x1b" not in rows_as_text(rows)
        assert not ascii_only or re.sub("[国王]", "", rows_as_text(rows)).isascii()
        tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(figure.svg(ENGLISH)).iter()}
        assert tags <= {"svg", "title", "rect", "text", "polyline"}


def test_a_shade_does_not_run_into_a_minus_sign():
    assert "--" not in drawn(HeatMap(np.array([[-0.24, 0.5], [-0.3, 0.6]])), 60)
