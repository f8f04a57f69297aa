import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tui_tutor import api

PAGE = Path(__file__).parent.parent / "docs" / "python-api.md"


def test_the_documented_examples_run():
    text = PAGE.read_text(encoding="utf-8").replace("```", "\n")
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, PAGE.name, None, 0))
    assert result.attempted > 5 and not result.failed


def test_every_public_name_is_documented():
    methods = [name for name in [*vars(api.WordVectors), *vars(api.Encoder)] if not name.startswith("_")]
    assert [name for name in [*api.__all__, *methods] if f"`{name}" not in PAGE.read_text(encoding="utf-8")] == []


def test_names_may_be_any_kind_of_number_or_sequence():
    names = {"A": (1, 2), "B": np.float32([3, 4]), "k": np.int8(2), "w": "cat"}
    assert api.calc("k * dot(A, B)", names).value == 22
    assert api.calc("M[2, 1]", {"M": [[1, 2], [3, 4]]}).value == 3
    assert api.calc("words[2]", {"words": ["cat", "dog"]}).value == "dog"
    assert api.mark("w", "Cat", names).verdict == "right"


@pytest.mark.parametrize("value", [[], [[[1, 2]]], [1, float("nan")], None, {"x": 1}, [1, [2]], 10**400], ids=range(7))
def test_unusable_names_are_refused(value):
    with pytest.raises(api.TutorError, match="A must be"):
        api.calc("A", {"A": value})


def test_a_seed_repeats_the_draw():
    expression = "[random_int(-99, -1)^2, norm(random_normal(500)), when(pick(true, false), 1, 2)]"
    first, again, other = (api.calc(expression, seed=seed).value.tolist() for seed in (1, 1, 2))
    assert first == again != other and first[0] > 0
    assert api.mark(expression, str(first), seed=1).verdict == "right"


def test_vectors_from_a_file(tmp_path):
    (tmp_path / "v.csv").write_text("owl,3,4\nowl,0,1\nelk,4,3\n")
    with pytest.warns(UserWarning, match="duplicate"):
        vectors = api.load_vectors(tmp_path / "v.csv")
    assert (len(vectors), "OWL" in vectors, "ant" in vectors) == (2, True, False)
    assert vectors.similar("owl") == [pytest.approx(("elk", 0.96, 5))]
    assert api.calc('word("owl")', vectors=vectors).value.tolist() == vectors.vector("owl").tolist() == [3, 4]
    with pytest.raises(api.TutorError, match="at least 1"):
        vectors.similar("owl", top=0)


def test_the_api_loads_no_interface():
    code = "import sys, tui_tutor.api; print(*{'textual', 'click'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


@pytest.mark.parametrize(
    "call",
    [
        lambda: api.calc(3),
        lambda: api.mark("1", 1),
        lambda: api.calc("1", vectors="built-in-pl"),
        lambda: api.load_vectors().vector(3),
        lambda: api.load_vectors().analogy("man", None, "king"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call):
    with pytest.raises(api.TutorError, match="must"):
        call()
