"""Jumps, branches, detours, streaks and pools."""

import pytest
from kit import learner_of, play, right_answer, run_of, text_of, write_lesson

from tui_tutor.study.sittings.lesson_run import LessonRun

Q = "ask: 'How long is [3, 4]?', answer: 'norm([3, 4])'"


@pytest.fixture
def lesson(tmp_path):
    def begin(*steps, more="", **options):
        body = "steps:" + "".join(f"\n  - {{{step}}}" for step in steps) + f"\n{more}"
        return run_of(write_lesson(tmp_path / "c", body), **options)

    return begin


def says(*ids):
    return [f"id: {name}, say: {name}" for name in ids]


@pytest.mark.parametrize(("wrong", "trail"), [("", "q c"), ("q", "q b c")])
def test_jumps_on_right_and_wrong(lesson, wrong, trail):
    run = lesson(f"id: q, {Q}, on_right: c, on_wrong: b", *says("a", "b", "c"))
    assert play(run, wrong.split()) == trail.split()


def test_on_wrong_waits_until_the_tries_are_used_up(lesson):
    run = lesson(f"id: q, {Q}, on_wrong: b", *says("a", "b"))
    run.submit("6")
    assert play(run) == ["q", "a", "b"]


def test_jump_on_a_named_slip(lesson):
    run = lesson(f"id: q, {Q}, on_slip: {{no-square-root: b}}", "id: a, say: a, goto: end", *says("b"))
    run.submit("25")
    assert play(run) == ["q", "b"]


def test_a_detour_returns_to_the_question_once(lesson):
    run = lesson(f"id: q, {Q}, detour: help", *says("a"), more="detours: {help: [{id: h, say: h}, {id: i, say: i}]}")
    assert play(run, ["q", "q"]) == ["q", "h", "i", "q", "a"]


@pytest.mark.parametrize("condition", ["score() < 0.5", 'not right("q")', 'answer("q") > 100'])
@pytest.mark.parametrize(("wrong", "trail"), [("", "q a b"), ("q", "q a h b")])
def test_branch_on_the_run_so_far(lesson, condition, wrong, trail):
    gate = f"id: a, say: a, branch: [{{if: '{condition}', detour: help}}]"
    run = lesson(f"id: q, {Q}", gate, *says("b"), more="detours: {help: [{id: h, say: h}]}")
    assert play(run, wrong.split()) == trail.split()


@pytest.mark.parametrize(("keep", "seen"), [("false", "[1, 2]"), ("true", "[9, 9]")])
def test_a_lab_moves_copies_unless_it_keeps_them(lesson, keep, seen):
    lab = f"""id: l, lab: [A], keep: {keep}, branch: [{{if: 'norm(position("l", "A")) > 9', goto: b}}]"""
    run = lesson(lab, *says("a"), "id: b, say: '${A}'", more="let: {A: [1, 2]}")
    run.submit("9, 9")
    run.forward()
    assert text_of(run.step.blocks()) == seen


def test_three_in_a_row_starts_again_after_a_miss(lesson):
    run = lesson("id: q, let: {n: 'random_int(1, 999)'}, ask: '${n}', answer: n, in_a_row: 3", *says("a"))
    for typed in (right_answer(run.step), "0"):
        run.submit(typed)
        run.submit(right_answer(run.step))
        run.forward()
    assert play(run) == ["q", "q", "q", "a"]
    assert len({visit.values["n"] for visit in run.visits[:5]}) == 5


def test_skipping_leaves_a_streak(lesson):
    run = lesson(f"id: q, {Q}, in_a_row: 3", *says("a"))
    run.forward()
    assert run.visit.key == "a"


POOL = "pool: [" + ", ".join(f"{{id: {name}, {Q}}}" for name in "wxyz") + "]"


def test_a_pool_draws_distinct_questions_by_seed(lesson):
    trails = [play(lesson(f"{POOL}, draw: 2", *says("a"), seed=str(s), name=f"n{s}")) for s in range(12)]
    assert all(len(set(trail)) == 3 and trail[-1] == "a" for trail in trails)
    assert {key for trail in trails for key in trail} == set("wxyza")


def test_a_pool_goes_on_until_enough_in_a_row(lesson):
    run = lesson(f"{POOL}, in_a_row: 2", *says("a"))
    assert len(play(run, [run.visit.key])) == 4


@pytest.mark.parametrize("seed", "123")
def test_a_streak_repeats_no_question_until_all_have_been_asked(lesson, seed):
    pool = POOL.replace(Q, f"{Q}, detour: help")
    run = lesson(f"{pool}, in_a_row: 7", more="detours: {help: [{id: d, say: x}]}", seed=seed)
    first, detour, *rest = play(run, [run.visit.key])
    assert detour == "d"
    assert sorted([first, *rest[:3]]) == list("wxyz")
    assert rest[3:] == [first, *rest[:3]]


def test_back_and_forward_keep_numbers_and_answers(lesson):
    run = lesson("id: q, let: {n: 'random_int(1, 999)'}, ask: '${n}', answer: n", *says("a"))
    asked = run.step.problem.question
    run.submit(asked)
    run.forward()
    run.back()
    assert (run.step.problem.question, run.step.standing.solved) == (asked, True)
    assert play(run) == ["q", "a"]


def test_a_step_that_fails_does_not_stop_the_lesson(lesson):
    run = lesson("id: q, work: 'dot([1, 2], [1, 2, 3])'", *says("a"))
    assert "sizes 2 and 3" in text_of(run.step.blocks())
    assert play(run) == ["q", "a"]


def test_a_question_asked_again_never_repeats_its_last_numbers(lesson):
    run = lesson("id: q, let: {n: 'pick(1, 2)'}, ask: '${n}', answer: n, in_a_row: 12")
    play(run)
    assert [visit.values["n"] for visit in run.visits] in ([1, 2] * 6, [2, 1] * 6)


def test_a_step_that_was_jumped_over_is_not_read_until_it_is_shown(lesson):
    def states(run):
        return " ".join(item.state for item in run.outline())

    run = lesson(*says("a", "b"), f"id: q, {Q}", *says("c", "d", "e"))
    run.jump_to(4)
    assert states(run) == "read skipped skipped skipped ahead ahead"
    run.back()
    resumed = LessonRun(run.learner, run.lesson)
    assert states(resumed) == "read skipped skipped read ahead ahead"
    resumed.jump_to(1)
    assert states(resumed) == "read read skipped read ahead ahead"


def test_progress_with_a_step_that_was_jumped_over_can_be_imported(lesson, tutor, tmp_path):
    (run := lesson(*says("a", "b", "c"))).jump_to(2)
    tutor("progress", "export", tmp_path / "mine.json", "--learner", "ada")
    tutor("progress", "import", tmp_path / "mine.json", "--learner", "bob")
    resumed = LessonRun(learner_of(tmp_path / "c" / "one.yaml", "bob"), run.lesson)
    assert [item.state for item in resumed.outline()] == ["read", "skipped", "ahead"]
