import gzip
import json
import os
import signal
import subprocess
import sys

import numpy as np
import pexpect
import pytest
from rich.cells import cell_len

TOY = "5 2\npan 5 1\npani 5 2\n国王 12 9\nKrólowa 9 11\n"


@pytest.fixture
def toy(tmp_path):
    (tmp_path / "Toy Words.txt").write_text(TOY, encoding="utf-8")
    return tmp_path / "Toy Words.txt"


@pytest.fixture
def ask(tutor):
    return lambda *args: json.loads(tutor(*args, "--json").stdout)


def test_calc(tutor, ask):
    assert tutor("calc", "-[1,2]", "/", "3").stdout == "[-0.3333, -0.6667]\n"
    assert ask("calc", "-2^2") == {"value": -4}
    assert tutor("calc", "--steps", "norm([6,8])").stdout.splitlines() == [
        "A = [6, 8]", "sum of squares: 6² + 8² = 100", "length of A: √100 = 10", "10",
    ]  # fmt: skip
    assert tutor("calc", "--steps", "cos([1,2],[3,4])", TERM="linux").stdout.isascii()


def test_calc_draws_once_for_the_value_the_working_and_the_program(tutor, ask):
    arguments = ("calc", "dot(random_vector(3), random_vector(3))", "--seed", "-7", "--steps", "--numpy")
    result, printed = ask(*arguments), []
    a, b = (json.loads(line.partition("=")[2]) for line in result["steps"][:2])
    exec(tutor(*arguments).stdout, {"print": printed.append})
    assert printed == [result["value"]] == [np.dot(a, b)]


def test_calc_loads_only_what_it_needs(tutor):
    plain, wordy = (tutor("calc", text, PYTHONPROFILEIMPORTTIME="1").stderr for text in ("unit([1])", "word('a')"))
    assert "tui_tutor.maths" in plain and "tui_tutor.embeddings" not in plain
    assert "tui_tutor.embeddings" in wordy and "textual" not in plain + wordy


def test_mark_exits_with_zero_for_any_verdict(tutor, ask):
    assert ask("mark", "-[3,4]", "-3", "-4")["verdict"] == "right"
    assert ask("mark", "1", "-hmm") | {"message": ""} == {
        "verdict": "unreadable", "slip": None, "message": "", "given": None,
    }  # fmt: skip
    assert tutor("mark", "norm([6,8])", "10*10").stdout.splitlines() == [
        "wrong (no-square-root)", "Read as 100.", "100 is the sum of squares; one step remains.",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["calc", "cos([0,0],[1,2])", "--json"], "points nowhere"),
        (["calc", "1", "--step"], "--steps"),
        (["similar", "cofee"], "'coffee'"),
        (["similar", "tea", "--vectors", "missing"], "vectors list"),
        (["evaluate", "--method", "mull"], "'mul'"),
        (["vectors", "add", "data/missing.txt"], "no file or folder"),
        (["vectors", "remove", "built-in"], "cannot be removed"),
    ],
)
def test_errors_go_to_stderr(tutor, arguments, message):
    done = tutor(*arguments, ok=False)
    assert message in done.stderr and not done.stdout


def test_similar_lines_up_wide_letters_and_keeps_warnings_out_of_json(tutor, toy):
    done = tutor("similar", "PAN", "--vectors", toy, "--by", "dot", "--json")
    results = [(hit["word"], round(hit["score"], 3)) for hit in json.loads(done.stdout)["results"]]
    assert results == [("国王", 69), ("Królowa", 56), ("pani", 27)]
    assert "Warning: The header promises 5" in done.stderr
    table = tutor("similar", "pan", "--vectors", toy).stdout.splitlines()[1:]
    assert len(table) == 4 and len(set(map(cell_len, table))) == 1


def test_analogy(tutor, ask, toy):
    def answers(*options):
        return [hit["word"] for hit in ask("analogy", "pan", "国王", "pani", "--vectors", toy, *options)["results"]]

    assert answers() == ["Królowa"]
    assert answers("--keep-inputs", "--raw", "--top", "2") == ["国王", "Królowa"]
    assert answers("--vocabulary", "3") == answers("--method", "pair", "--threshold", "0.1") == []
    printed = tutor("analogy", "Man", "king", "woman", "--keep-inputs").stdout
    assert all(part in printed for part in ("man : king :: woman : ?", "king - man + woman", "king (b)", "queen"))


def test_evaluate(tutor, ask, toy, home):
    (questions := toy.with_name("q.txt")).write_text(
        ": royal\npan 国王 pani królowa\n: other\nup down in out\n", encoding="utf-8"
    )
    arguments = ("evaluate", questions, "--vectors", toy)
    result = ask(*arguments)
    assert (result["asked"], result["covered"], len(result["methods"])) == (2, 1, 6)
    assert result["methods"]["only-c"] == {
        "correct": 1, "filtered": 1, "unfiltered": 0, "came_back": {"a": 0, "b": 0, "c": 1},
    }  # fmt: skip
    assert result["categories"]["other"]["covered"] == 0
    assert ask(*arguments, "--method", "only-c", "--keep-inputs")["methods"]["only-c"]["correct"] == 0
    done = tutor(*arguments, "--exact-case")
    assert "without --exact-case" in done.stderr
    assert all(part in done.stdout for part in ("royal", "add-opposite", "Filter off", "0 of 2"))
    quick = ("evaluate", "--method", "add", "--vocabulary", "2000")
    fresh = ask(*quick, "--no-cache")
    assert not list(home.glob("cache/*"))
    assert ask(*quick) == fresh and len(list(home.glob("cache/*"))) == 1


def test_add_list_use_and_remove(tutor, ask, toy):
    assert "--vectors toy-words" in tutor("vectors", "add", toy).stdout
    assert "--replace" in tutor("vectors", "add", toy, ok=False).stderr
    tutor("vectors", "add", toy, "--replace", "--limit", "3")
    toy.unlink()
    assert ask("vectors", "list")["vectors"][1] == {"name": "toy-words", "words": 3, "dimensions": 2}
    assert ask("calc", 'word("国王")', "--vectors", "toy-words") == {"value": [12, 9]}
    tutor("vectors", "remove", "toy-words")
    assert "toy-words" not in tutor("vectors", "list").stdout


def test_one_damaged_import_does_not_hide_the_others(tutor, home):
    (home / "vectors").mkdir(parents=True)
    (home / "vectors" / "broken.vectors").write_bytes(b"")
    done = tutor("vectors", "list")
    assert "built-in" in done.stdout and "broken vectors are damaged" in done.stderr


def test_a_model_name_goes_to_hugging_face(tutor, tmp_path):
    pytest.importorskip("huggingface_hub")
    done = tutor("vectors", "add", "owner/model", ok=False, HF_HUB_OFFLINE="1", HF_HOME=str(tmp_path))
    assert "Hugging Face did not supply it" in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_import_stopped_midway_leaves_nothing_behind(tmp_path, home, stop):
    # Far more rows than can be read before the signal arrives.
    (source := tmp_path / "long.txt.gz").write_bytes(gzip.compress((b"owl" + b" 0.5" * 50 + b"\n") * 5000) * 2000)
    child = pexpect.spawn(sys.executable, ["-m", "tui_tutor", "vectors", "add", str(source)], timeout=120)
    child.expect("Importing.* [1-9]%")  # Python drops an interrupt that comes just as a buffered reader is made
    os.kill(child.pid, stop)
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus != 0 and b"Traceback" not in child.before
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_evaluate_shows_progress_on_a_terminal_only():
    command = [sys.executable, "-m", "tui_tutor", "evaluate", "--vocabulary", "900", "--no-cache", "--json"]
    assert subprocess.run(command, capture_output=True).stderr == b""
    child = pexpect.spawn(command[0], command[1:], timeout=120)
    assert child.expect("Evaluating.*100%") == 0
    child.close()


def test_explore_does_not_take_an_unknown_option_for_a_word(tutor):
    assert "No such option" in tutor("explore", "--json", ok=False).stderr


def test_a_totals_row_may_have_its_label_under_the_ids(tutor, tmp_path):
    (path := tmp_path / "v.csv").write_text("id;word;x;y\n1;cat;1,5;2\n2;dog;1;0,5\n3;fish;1;2\nTotal;;3,5;4,5\n")
    assert "Imported 3 words" in tutor("vectors", "add", path).stdout
