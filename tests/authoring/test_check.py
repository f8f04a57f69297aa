"""`check` finds each kind of mistake, on the right line, and says how to fix it."""

import gzip
import random
import re
from pathlib import Path
from unittest.mock import Mock

import pytest
from kit import LENGTH_QUESTION, Screen, learner_of, play, run_of, slow_except, write_lesson

from tui_tutor.authoring import rehearsal, scaffold
from tui_tutor.authoring.checker import check_course
from tui_tutor.course.random_draws import pose, reusing_problems
from tui_tutor.errors import TutorError

ASK = "steps:\n  - id: q\n    ask: How long?\n"
LAB = "let:\n  A: [2, 5]\n  B: [4, 1]\nsteps:\n  - id: q\n    lab: [A, B]\n    goal: "
CHOOSE = "steps:\n  - id: q\n    choose: Which?\n    options:"

MISTAKES = [
    ("steps:\n  - say: note: this matters", 5, "in quotes"),
    ("steps:\n  - say: *very* good", 5, "in quotes"),
    ("steps:\n  - say: 'tis so", 5, "never closed"),
    ("steps:\n\t- say: tab", 5, "Use spaces"),
    ("steps:\n  - sya: hello", 5, "Did you mean 'say'"),
    ("steps:\n  - say: a\n    ask: b", 5, "one kind"),
    ("steps:\n  - say: ${norm(A)}", 5, "Unknown name 'A'"),
    ("steps:\n  - say: ${1 +", 5, "never closed"),
    ('steps:\n  - say: ${word("kingg")}', 5, "Did you mean 'king'"),
    ("steps:\n  - work: norm([1, 2])", 5, "needs an id"),
    ("steps:\n  - id: q\n    work: cos([1, 2, 3, 4], [1, 2])", 6, "sizes 4 and 2"),
    (ASK + "    answr: 5", 7, "Did you mean 'answer'"),
    (ASK + "    answer: 5\n    answer: 6", 8, "Duplicate key"),
    (ASK + "    answer: [3,4]/5", 7, "in quotes"),
    (ASK + "    answer: 0,5", 7, "with a point"),
    (ASK + "    answer: random_vector(2)", 7, "belongs in a let"),
    (ASK + "    answer: __import__('os').getcwd()", 7, "may hold"),
    (ASK + "    answer: 5\n    on_right: elsewhere", 8, "no such step"),
    (ASK + "    answer: 5\n    detour: elsewhere", 8, "no such detour"),
    (ASK + "    answer: 5\n    on_slip: {no-sqare-root: end}", 8, "Did you mean 'no-square-root'"),
    (ASK + "    answer: 5\n    branch: [{if: 'right(\"z\")', goto: end}]", 8, "no such step"),
    (ASK + "    answer: 5\n    branch: [{if: scor() > 1, goto: end}]", 8, "Did you mean 'score'"),
    (ASK + "    answer: unit([1, 1])\n    accept: norm(given) == 1", 7, "would be rejected"),
    (ASK + "    answer: 1 / n\n    let: {n: 'random_int(0, 2)'}", 7, "With seed"),
    (ASK + "    answer: n\n    let: {n: 'random_int(0, 2)'}\n    where: n > 5", 9, "No draw"),
    ("steps:\n  - {say: a, let: {V: 1}}\n  - say: ${V}", 6, "lesson's let"),
    ("steps:\n  - say: a\n    goto: d\ndetours: {d: [say: b]}", 6, "It is a detour"),
    ("steps:\n  - id:\u00a0q\n    say: a", 5, "Retype"),
    (ASK + "    answer: 5\n    on_right: q", 5, "everything right is stuck"),
    (CHOOSE + " [norm(A), dot(A, B)]\n    answer: norm(A)", 7, "block list"),
    (CHOOSE + "\n      - same\n      - same\n    answer: same", 9, "Duplicate option"),
    (CHOOSE + "\n      - a\n      - b", 8, "No option is right"),
    (CHOOSE + "\n      - a\n      - Because of this: that\n    answer: a", 9, "in quotes"),
    (LAB + "cos(A, B) < -2", 10, "no position on the grid"),
    (LAB + "dot(A, B) > 0", 10, "met before"),
    (LAB + "dot(A, B)", 10, "true or false"),
    ("steps:\n  - say: a\n    figure:\n      - arrow: '[1, 2]'\n        color: red", 8, "'blue'"),
    ("steps:\n  - say: a\n    figure:\n      - arrow: '[[1, 2], [3, 4]] * [1, 2]'", 7, "written with @"),
    ("steps:\n  - say: a\n    goto: end\n  - say: b", 7, "unreachable"),
    ("steps:\n  - id: a\n    say: a\n  - say: b\n    goto: a", 7, "no way out"),
    ("steps:\n  - say: &a hello\n  - say: *a", 5, "not allowed"),
    ("steps:\n  - say: !!python/object/apply:os.getcwd []", 5, "not allowed"),
    ("steps: " + "[" * 5000 + "]" * 5000, 4, "nest"),
    ("steps:\n  - say: " + "x" * 600_000, 1, "larger than"),
    ("let: {V: random_vector(99999999)}\nsteps:\n  - say: a", 4, "size"),
    ("steps:\n  - say: " + '${nearest("cat")}' * 50, 5, "too much computing"),
    ("let: {V: random_vector(4000)}\nsteps:\n  - say: ${V:.9f}", 6, "characters at most"),
    ("vectors: ../outside.txt\nsteps:\n  - say: a", 4, "outside the course"),
    ("vectors: {cat: [1, 0], dog: [1]}\nsteps:\n  - say: a", 4, "one size"),
]


@pytest.mark.parametrize(("body", "line", "advice"), MISTAKES, ids=[f"{n}-{m[2]}" for n, m in enumerate(MISTAKES)])
def test_mistake(tmp_path, body, line, advice):
    _, findings = check_course(write_lesson(tmp_path / "c", body))
    assert [(f.line, f.severity, advice in f.message) for f in findings] == [(line, "error", True)], findings


@pytest.mark.parametrize(
    "text",
    ["Read part #3 next", "Add 2*5 and 6*7.", "It is {{norm(A)}}", "It is {norm(A)}", r"So \sqrt 5", r'"\e[2Jgone"'],
)
def test_text_that_would_be_lost_is_a_warning(tmp_path, tutor, text):
    shown = tutor("check", write_lesson(tmp_path / "c", f"steps:\n  - say: {text}")).stdout
    assert re.match(r".*one\.yaml:5:\d+: warning: ", shown)


def test_all_problems_come_in_one_go_with_their_source_lines(tmp_path, tutor):
    path = write_lesson(tmp_path / "c", ASK + "    answr: 5\n  - say: ${nope}\n  - say: fine\n    goto: gone")
    shown = tutor("check", path, ok=False).stdout
    assert re.findall(r"one\.yaml:(\d+):(\d+): error", shown) == [("7", "5"), ("8", "10"), ("10", "11")]
    assert "answr: 5\n        ^" in shown


@pytest.mark.parametrize("goal", ["A == [-7, 3] and B == [9, 9]", "abs(cos(A, B)) < 0.01", "dot(A, B) == 200"])
def test_goals_that_can_be_met_pass(tmp_path, goal):
    assert check_course(write_lesson(tmp_path / "c", LAB + goal)) == (1, [])


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: f"---\n\n{text}\n\n...\n".encode(),
        lambda text: text.replace("ask:", "Ask:").replace("steps:", "STEPS:").replace("norm(", "NORM(").encode(),
        lambda text: text.replace("\n", "  \n").encode(),
    ],
)
def test_a_file_as_editors_save_it_plays_the_same(tmp_path, save):
    path = write_lesson(tmp_path / "c", LENGTH_QUESTION)
    path.write_bytes(save(path.read_text()))
    assert check_course(path) == (1, [])
    assert play(run_of(path)) == ["steps/0", "q", "steps/2"]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16", "utf-16-le"])
def test_other_encodings_are_told_to_use_utf8(tmp_path, encoding):
    path = write_lesson(tmp_path / "c", "steps:\n  - say: Długość")
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    assert "UTF-8" in check_course(path)[1][0].message


def test_course_order_prerequisites_and_strays(tmp_path):
    for name, needs in (("a", "b"), ("b", "a"), ("c", "zz"), ("stray", "[]")):
        write_lesson(tmp_path, f"requires: {needs}\nsteps:\n  - say: x", name)
    (tmp_path / "course.yaml").write_text("format: 1\nid: k\nlessons: [c, b.yaml, a, lost]\n")
    told = " ".join(finding.message for finding in check_course(tmp_path)[1])
    assert all(part in told for part in ("Break the circle", "no lesson 'zz'", "stray.yaml is not listed", "lost.yaml"))
    assert [entry.id for entry in learner_of(tmp_path).course.entries][:3] == ["c", "b", "a"]


def test_links_out_of_the_folder_are_not_followed(tmp_path):
    secret = write_lesson(tmp_path / "private", "steps:\n  - say: the secret")
    write_lesson(tmp_path / "c", "vectors: v.txt\nsteps:\n  - say: a", "a")
    for name in ("link.yaml", "v.txt"):
        (tmp_path / "c" / name).symlink_to(secret)
    assert ["outside the course" in f.message for f in check_course(tmp_path / "c")[1]] == [True, True]
    assert "secret" not in Screen(learner_of(tmp_path / "c")).press("2")


@pytest.mark.parametrize("vectors", ["{kot: [1, 0], 猫: [0.9, 0.1], dom: [0, 1]}", "own.txt.gz"])
def test_a_teachers_own_vectors(tmp_path, vectors):
    path = write_lesson(tmp_path / "c", f'vectors: {vectors}\n{ASK}    answer: nearest("kot")')
    path.with_name("own.txt.gz").write_bytes(gzip.compress("kot 1 0\n猫 0.9 0.1\ndom 0 1\n".encode()))
    assert run_of(path).submit("猫").verdict == "right"


def test_one_broken_lesson_leaves_the_others_running(tmp_path, tutor):
    write_lesson(tmp_path / "c", "steps:\n  - say: a: b", "a")
    write_lesson(tmp_path / "c", LENGTH_QUESTION, "b")
    screen = Screen(learner_of(tmp_path / "c"))
    assert "a.yaml:5" in screen.press("1").replace("\n  ", "")
    assert "has a mistake" in screen.press("escape")
    assert "take the root" in screen.press("enter")
    assert "How long is" in tutor("learn", tmp_path / "c").stdout


def test_a_newer_format_is_named(tmp_path):
    path = write_lesson(tmp_path / "c", "sparkle: yes")
    path.write_text(path.read_text().replace("format: 1", "format: 2"))
    assert [f.message for f in check_course(path)[1]] == ["This is format 2; this tui-tutor reads 1. Upgrade it."]


SPLICES = [
    "",
    "[",
    "{",
    ": ",
    "- ",
    "${",
    "0",
    "-1",
    "1e999",
    "[]",
    "{}",
    "[[1]]",
    "{a: b}",
    "A",
    "end",
    "q",
    "猫",
    "\0",
    "''",
]


@pytest.mark.parametrize("seed", slow_except(range(4), 0))
def test_damaged_lessons_give_findings_or_play(tmp_path, seed):
    rng, path = random.Random(seed), tmp_path / "x.yaml"
    sources = [Path(scaffold.__file__).parent / "starter" / "first-lesson.yaml", Path("docs/example/films.yaml")]
    original = [line for line in sources[seed % 2].read_text("utf-8").split("\n") if line.strip()[:1] not in ("", "#")]
    outcomes = set()
    for _ in range(60):
        lines = list(original)
        at, splice = rng.randrange(len(lines)), rng.choice(SPLICES)
        cut = rng.randrange(len(lines[at]))
        lines[at] = rng.choice(
            [f"{lines[at].partition(':')[0]}: {splice}", lines[at][:cut] + splice, rng.choice(lines)]
        )
        path.write_text("\n".join(lines), "utf-8")
        outcomes.add(bool(check_course(path, seeds=1)[1]))
        try:
            Screen((run := run_of(path)).learner, run).press(*["ctrl+n"] * 12)
        except TutorError as error:
            assert "x.yaml" in str(error)
    assert outcomes == {True, False}


@pytest.mark.parametrize("flow", ["in_a_row: 3", "on_slip: {no-square-root: end}"])
def test_a_flow_that_cannot_work_as_meant_is_a_warning(tmp_path, flow):
    _, findings = check_course(write_lesson(tmp_path / "c", f"{ASK}    answer: 5\n    {flow}"))
    assert [(finding.line, finding.severity) for finding in findings] == [(8, "warning")]


def test_a_warning_does_not_hide_an_error_that_only_a_later_seed_shows(tmp_path):
    body = f"let: {{n: 'random_int(0, 5)'}}\n{ASK}    answer: 1 / n\n    in_a_row: 2"
    _, findings = check_course(write_lesson(tmp_path / "c", body))
    assert [(finding.line, finding.severity) for finding in findings] == [(8, "error"), (9, "warning")]
    assert int(re.search(r"seed (\d+)", findings[0].message)[1]) > 3


@pytest.mark.parametrize(("question", "warned"), [("What is MN?", True), ("Multiply them cell by cell.", False)])
def test_a_star_where_a_matrix_product_was_asked_for_is_a_warning(tmp_path, question, warned):
    let = "let: {M: [[1, 2], [3, 4]], N: [[0, 1], [1, 0]]}\n"
    _, findings = check_course(
        write_lesson(tmp_path / "c", f"{let}steps:\n  - {{id: q, ask: '{question}', answer: M * N}}")
    )
    assert ["written with @" in finding.message for finding in findings] == [True] * warned


def test_only_the_same_numbers_reuse_a_problem_and_only_in_a_check(tmp_path):
    path = write_lesson(tmp_path / "c", f"{ASK}    answer: n\n    let: {{n: 'random_int(1, 3)'}}")
    lesson = learner_of(path).course.lesson("1")

    def problems():
        return [pose(lesson, "q", str(seed), {}, strict=True).problem for seed in range(20)]

    with reusing_problems():
        reused = problems()
    fresh = problems()
    assert [problem.scope.names["n"] for problem in reused] == [problem.scope.names["n"] for problem in fresh]
    assert (len(set(map(id, reused))), len(set(map(id, fresh)))) == (3, 20)


def test_a_wrong_answer_is_tried_on_a_step_that_no_play_through_reaches(tmp_path, monkeypatch):
    body = """
        steps:
          - {id: a, ask: Sum, answer: 2, branch: [{if: 1 > 2, goto: q}], goto: end}
          - {id: q, ask: Sum, answer: 5}
    """
    monkeypatch.setattr(rehearsal, "answer", watched := Mock(wraps=rehearsal.answer))
    course = learner_of(write_lesson(tmp_path / "c", body)).course
    assert rehearsal.rehearse(course, course.lesson("1"), seeds=2, play_through=True) == []
    assert [call.args[0].step.id for call in watched.mock_calls if call.kwargs == {"rightly": False}] == ["q"]


@pytest.mark.parametrize(
    ("question", "answer"), [("What is the inverse?", "M^-1"), ("Find $M^2$.", "M^2"), ("Multiply them.", "M * [1, 2]")]
)
def test_other_cellwise_stand_ins_for_matrix_algebra_are_warnings(tmp_path, question, answer):
    body = f"let: {{M: [[1, 2], [3, 4]]}}\nsteps:\n  - {{id: q, ask: '{question}', answer: '{answer}'}}"
    (finding,) = check_course(write_lesson(tmp_path / "c", body))[1]
    assert "cell by cell" in finding.message
