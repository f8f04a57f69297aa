"""Each kind of step, as a learner answers it."""

import re

import numpy as np
import pytest
from kit import (
    english,
    right_answer,
    run_of,
    score_of,
    text_of,
    told,
    write_lesson,
)

from tui_tutor.locale.language import ENGLISH


@pytest.fixture
def start(tmp_path):
    def begin(step, seed="1", name="ada"):
        lines = "".join(f"\n    {line}" for line in step.split(" | "))
        return run_of(write_lesson(tmp_path / "c", f"steps:\n  - id: q{lines}"), seed=seed, name=name)

    return begin


def label(run, text):
    return next(item.label for item in run.step.choices().items if item.markdown == text)


def test_a_wrong_line_gets_its_slip_then_a_hint_then_is_shown(start):
    run = start("work: cos([3, 4], [12, 5])")
    assert run.submit("56").verdict == "right"
    first, second, third = run.submit("25"), run.submit("26"), run.submit("27")
    assert (first.slip, told(run, first)) == ("no-square-root", "25 is the sum of squares; one step remains.")
    assert "Square each component" in told(run, second)
    assert "= 5" in told(run, third)
    assert "length of B" in text_of(run.step.blocks()).splitlines()[-2]


@pytest.mark.parametrize("last", ["0.86", "56/(27*13)"])
def test_an_earlier_slip_is_not_punished_twice(start, last):
    run = start("work: cos([3, 4], [12, 5]) | tries: 1")
    verdicts = [run.submit(typed).verdict for typed in ("56", "27", "13", last)]
    assert verdicts == ["right", "wrong", "right", "right"]
    assert not run.step.standing.solved


def test_later_lines_follow_the_learners_rounding(start):
    run = start("work: cos([1, 1], [2, 2.5])")
    for typed in ("4.5", "1.41", "3.2"):
        assert run.submit(typed).verdict == "right"
    assert "4.5 / (1.41 × 3.2)" in text_of(run.step.blocks())
    assert run.submit("1.00").verdict == "right"  # the true cosine is 0.9939


@pytest.mark.parametrize(("fill", "asked"), [("all", 4), ("2", 2), ("none", 0), ("ALL", 4), ("99", 4)])
def test_fill_chooses_how_many_lines_are_asked(start, fill, asked):
    run = start(f"work: cos([3, 4], [12, 5]) | fill: {fill}")
    while not run.step.done:
        run.submit(right_answer(run.step))
    assert len(run.step.standing.tries) == asked


def test_components_in_use_are_marked_without_colour(start):
    run = start("work: dot([3, 4], [1, 2])")
    run.submit("3")
    assert "A = [3, >4<]" in text_of(run.step.blocks())


def test_unreadable_input_costs_no_attempt_and_the_answer_stays_hidden(start):
    run = start("ask: How long? | answer: norm([33, 44]) | tries: 1")
    for typed in ("", "five", "[1, 2]", "1/0", "norm([33,44])"):
        assert run.submit(typed).verdict == "unreadable"
    assert "55" not in text_of([*run.step.blocks(), *run.step.closing()])
    assert english(run.step.prompt()) == "a number"
    assert run.submit("110/2").given == 55
    assert run.step.standing.first == "right"


def test_hint_ladder_ends_in_the_answer(start):
    run = start("ask: Sum? | answer: 1 + 2 | hints: [Count, Count on]")
    assert [told(run, run.hint()) for _ in range(3)] == ["Count", "Count on", "The answer is 3."]
    assert run.step.standing.first == "shown"


def test_teachers_tolerance_and_wrong_answers(start):
    run = start("ask: Root? | answer: sqrt(50) | tolerance: 0,1 | wrong: [{answer: 25, why: Halved, slip: halved}]")
    assert (run.submit("25").slip, told(run, run.step.latest)) == ("halved", "Halved")
    assert run.submit("7").verdict == "right"


def test_a_teachers_feedback_can_repeat_the_answer(start):
    run = start("ask: Root? | answer: 7 | wrong: [{answer: 49 / 2, why: '{given} is half'}]")
    assert told(run, run.submit("24.5")) == "24.5 is half"


def test_any_vector_that_meets_a_condition_is_right(start):
    run = start("ask: Perpendicular? | answer: [-4, 3] | accept: cos([3, 4], given) == 0")
    assert "zero vector" in told(run, run.submit("0, 0"))
    assert "0.6" in told(run, run.submit("1 0"))
    assert run.submit("(8; -6)").verdict == "right"


def test_an_answer_may_be_a_word_in_any_script(start):
    run = start("""ask: 谁? | answer: '"Król"'""")
    assert "accents" in told(run, run.submit("krol"))
    assert run.submit(" KRÓL。").verdict == "right"


@pytest.mark.parametrize("typed", ["no", "No.", " NO ", None])
def test_options_stay_text_and_can_be_answered_in_words(start, typed):
    run = start("choose: Does it? | options: [yes, no, 0.10, 3:4] | answer: no")
    assert {item.markdown for item in run.step.choices().items} == {"yes", "no", "0.10", "3:4"}
    assert run.submit(typed or label(run, "no")).verdict == "right"


def test_options_that_are_digits_get_letters(start):
    run = start("choose: Which? | options: [2, 1, 0] | answer: 1 | shuffle: false")
    assert [item.label for item in run.step.choices().items] == ["a", "b", "c"]
    assert run.submit("1").verdict == "right"


def test_options_are_shuffled_by_seed(start):
    step = "choose: Which? | options: [x, y, z] | answer: x"
    assert {label(start(step, str(seed), f"n{seed}"), "x") for seed in range(20)} == {"1", "2", "3"}


def test_several_right_options(start):
    run = start("choose: Which? | options: [x, y, {text: z, why: Not z}] | answer: [x, y] | tries: 3 | shuffle: no")
    assert "more to pick" in told(run, run.submit("1"))
    assert told(run, run.submit("1,2,3")) == "Not z"
    assert run.submit("2 and 1").verdict == "right"


def test_ranking(start):
    run = start("rank: Order | items: [{text: low, value: 1}, {text: high, value: 9}, {text: mid, value: 5}]")
    assert run.submit("high, mid").verdict == "unreadable"
    assert told(run, run.submit("mid > high > low")) == "Compare “mid” with “high” again."
    assert run.submit("high, mid, low").verdict == "right"


def test_estimate_hides_its_numbers(start):
    run = start("let: {A: [7, 0], B: [7, 7]} | estimate: [A, B]")
    assert not re.search(
        r"\d", "".join(text for row in run.step.presenter.figure().draw(40, 15, False, ENGLISH) for text, _ in row)
    )
    assert "sign" in told(run, run.submit("-0.7"))
    assert run.submit("0.6").verdict == "right"


def test_spot_has_exactly_one_line_that_does_not_follow(start):
    run = start("spot: cos([3, 4], [12, 5]) | slip: lengths-added")
    assert [text.split()[-1] for text in run.step.problem.texts] == ["56", "5", "13", "3.11"]
    assert run.submit("4").verdict == "right"


def test_explain_is_recorded_as_self_rated(start):
    run = start("explain: Why? | model: Because of length.")
    assert "Because" not in text_of(run.step.blocks())
    run.submit("**my** words")
    assert "You wrote: **my** words" in text_of(run.step.blocks())
    run.submit("1")
    (card,) = run.learner.progress.summaries.cards()
    assert (card.first_tries, card.due is not None) == (0, True)
    assert run.learner.progress.score_of(run.record.run.id)[:5] == (0, 0, 0, 0, 1)


def test_a_prediction_is_neither_scored_nor_scheduled(start):
    run = start("ask: Guess | answer: 5 | predict: true")
    run.submit("1")
    assert run.step.done
    assert score_of(run) == (0, 0)
    assert not run.learner.scheduled()


def test_drawn_numbers_never_let_a_slip_pass_as_right(start):
    step = "let: {A: 'random_vector(2, -3, 3)', B: 'random_vector(2, -3, 3)'} | ask: Dot? | answer: dot(A, B)"
    seen = set()
    for seed in range(60):
        names = start(step, str(seed), f"n{seed}").step.problem.scope.names
        a, b = names["A"], names["B"]
        assert a @ b not in (a @ b[::-1], np.sum(a + b))
        seen.add((*a, *b))
    assert len(seen) > 40


def test_where_constrains_a_draw(start):
    step = "let: {n: 'random_int(1, 50)'} | where: [n > 45, n != 48] | ask: N? | answer: n"
    assert {start(step, str(seed), f"n{seed}").step.problem.scope.names["n"] for seed in range(30)} == {46, 47, 49, 50}


def test_an_experiment_shows_scores_swelling_with_dimension(start):
    run = start("vary: d | over: [4, 400] | compute: {s: dot_spread(d)} | show: spread ${s}")
    small, large = (float(trial.report.split()[-1]) for trial in run.step.presenter.trials)
    assert (small, large) == pytest.approx((2, 20), rel=0.15)
