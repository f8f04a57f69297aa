import math
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from scipy import linalg, special
from scipy.spatial import distance

from tui_tutor.maths import core
from tui_tutor.maths.values import MathsError, show

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")  # from earlier tests' databases


def v(*parts):
    return np.array(parts, float)


def exact_dot(a, b):
    return sum(Fraction(x) * Fraction(y) for x, y in zip(a.tolist(), b.tolist(), strict=True))


def root(fraction):
    return (Decimal(fraction.numerator) / fraction.denominator).sqrt()


@pytest.mark.parametrize("size", [1, 2, 3, 7, 300, 8192])
def test_agrees_with_scipy(size):
    for a, b in np.random.default_rng(size).normal(0, 3, (10, 2, size)):
        assert core.norm(a) == pytest.approx(linalg.norm(a), rel=1e-12)
        assert core.cos(a, b) == pytest.approx(1 - distance.cosine(a, b), abs=1e-12)
        assert core.distance(a, b) == pytest.approx(distance.euclidean(a, b), rel=1e-12)
        assert math.cos(math.radians(core.angle(a, b))) == pytest.approx(1 - distance.cosine(a, b), abs=1e-12)
        np.testing.assert_allclose(core.softmax(a), special.softmax(a))
        np.testing.assert_allclose(core.project(a, b), b * linalg.lstsq(b[:, None], a)[0], atol=1e-12)


def test_whole_number_dot_products_are_exact():
    for a, b in np.random.default_rng(0).integers(-999, 999, (50, 2, 9)).astype(float):
        assert core.dot(a, b) == exact_dot(a, b)
        assert core.scaled_dot(a, b) == float(exact_dot(a, b) / 3)


@pytest.mark.parametrize("first", [1e200, 1, 1e-200, 1e307, 1e-310])
@pytest.mark.parametrize("second", [1e200, 1e-200])
def test_extreme_components_agree_with_exact_arithmetic(first, second):
    a, b = v(1, -2, 3) * first, v(4, 5, 7) * second
    dot = exact_dot(a, b)
    cosine = float(Decimal(dot.numerator) / dot.denominator / root(exact_dot(a, a) * exact_dot(b, b)))
    assert core.cos(a, b) == pytest.approx(cosine, rel=1e-14)
    assert core.angle(a, b) == pytest.approx(math.degrees(math.acos(cosine)), rel=1e-13)
    assert core.norm(a) == pytest.approx(float(root(exact_dot(a, a))), rel=1e-12, abs=0)
    np.testing.assert_allclose(core.unit(a), v(1, -2, 3) / math.sqrt(14), rtol=1e-12)
    shadow = [float(dot / exact_dot(b, b) * Fraction(part)) for part in b.tolist()]
    np.testing.assert_allclose(core.project(a, b), shadow, rtol=1e-11)


def test_cosine_never_leaves_its_range():
    rng = np.random.default_rng(1)
    for a in rng.normal(size=(500, 5)):
        stretched = a * rng.uniform(0.1, 10)
        assert 1 - 1e-15 <= core.cos(a, stretched) <= 1
        assert -1 <= core.cos(a, -stretched) <= -1 + 1e-15


def test_landmarks_are_exact():
    others = [v(10, 24), v(-12, 5), v(-5, -12)]
    assert [core.cos(v(5, 12), other) for other in others] == [1, 0, -1]
    assert [core.angle(v(5, 12), other) for other in others] == [0, 90, 180]


def test_a_tiny_angle_keeps_its_precision():
    assert core.angle(v(1, 0), v(1, 1e-12)) == pytest.approx(math.degrees(1e-12), rel=1e-9, abs=0)


def test_huge_products_may_cancel_but_not_overflow():
    assert core.dot(v(1e200, 1e200), v(1e200, -1e200)) == 0
    with pytest.raises(MathsError, match="too large"):
        core.dot(v(1e200), v(1e200))


def test_softmax_of_huge_scores():
    assert core.softmax(v(1e308, -1e308, 1e308)).tolist() == [0.5, 0, 0.5]


@pytest.mark.parametrize("measure", [core.cos, core.angle, core.project, lambda a, b: core.unit(b)])
def test_a_zero_vector_gets_a_sentence(measure):
    with pytest.raises(MathsError, match="points nowhere"):
        measure(v(1, 2), v(0, 0))


@pytest.mark.parametrize("measure", [core.dot, core.cos, core.angle, core.distance, core.project, core.scaled_dot])
def test_mismatched_sizes_get_a_sentence(measure):
    with pytest.raises(MathsError, match="sizes 1 and 3"):
        measure(v(2), v(1, 2, 3))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (100.0, "100"), (0.8975, "0.8975"), (2 / 3, "0.67"), (0.1 + 0.2, "0.3"), (-0.0, "0"), (-1e-17, "0"),
        (0.000123456, "0.00012"), (3e200, "3e+200"), (3e-200, "3e-200"), (v(1, -0.5), "[1, -0.5]"),
        (np.arange(20.0), "[0, 1, 2, … n=20]"), (True, "true"),
    ],
)  # fmt: skip
def test_how_values_are_written(value, text):
    assert show(value) == text
