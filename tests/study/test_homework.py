"""Homework: when it may be done, what it earns, and what a learner is told."""

import json

import pytest
from kit import Screen, play, right_answer, skip_to_the_end
from term_kit import Term

from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.errors import TutorError
from tui_tutor.study.own_marks import OwnMarks, own_grades
from tui_tutor.study.sittings.drills import NothingToAsk, Quiz
from tui_tutor.study.sittings.lesson_run import LessonRun
from tui_tutor.study.sittings.opening import open_lesson

IN_TIME, LATE = "01-05 18:00", "01-12 08:00"


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path / "c", IN_TIME)


def homework(term, name="ada", step=""):
    return open_lesson(term.learner(name), "homework", step)


def test_it_is_shut_until_it_opens(term):
    term.at("01-04 09:59")
    for way_in in (homework, lambda term: homework(term, step="first"), lambda t: Quiz(t.learner(), ["homework"])):
        with pytest.raises(TutorError, match="opens Mon 4 Jan 10:00"):
            way_in(term)


def test_its_questions_cannot_be_tried_out_before_they_count(term):
    with pytest.raises(TutorError, match="That is homework"):
        homework(term, step="first")
    with pytest.raises(NothingToAsk, match="That is homework"):
        Quiz(term.learner(), ["homework"])
    play(homework(term), wrong=["first"])
    play(homework(term, step="first"))
    play(Quiz(term.learner(), ["homework"]))
    play(homework(term))
    assert term.points("homework") == 5


def test_a_learner_is_told_what_is_due_and_their_mark(term):
    printed = term.plain(":lessons", ":lesson homework")
    assert "Lesson homework: due Sun 10 Jan 23:59." in printed
    assert "Lesson midterm opens Mon 11 Jan 10:00" in printed
    assert "Your first go counts, by your first try at each question. Late answers earn nothing." in printed
    play(homework(term), wrong=["first"])
    printed = term.plain(":marks")
    assert "Lesson homework Sun 10 Jan 23:59 done 5 of 10" in printed and "Europe/Warsaw" in printed


@pytest.mark.parametrize(
    ("late", "points", "told"),
    [("", 0, "now practice"), ("late: accepted", 10, "100%"), ("late: {penalty: 10%, per: day}", 8, "80%")],
)
def test_late_work_earns_what_the_policy_says(tmp_path, late, points, told):
    term = Term(tmp_path / "c", LATE, homework=late)
    assert told in term.plain(":lesson homework")
    play(homework(term))
    assert term.points("homework") == points


def test_opening_it_in_time_does_not_save_answers_that_come_late(term):
    run = homework(term)
    play(run, most=2)
    term.at(LATE)
    play(run)
    assert term.points("homework") == 5


def test_exceptions_for_a_group_and_a_learner(term, tutor):
    for name in ("ada", "bob", "cy"):
        Roster(term.learner(name).database).add(name, "no password")
    tutor("roster", "set", "ada", "--group", "Evening")
    tutor("exception", "add", "homework", term.folder, "--group", "evening", "--due", "12 Jan 2027")
    tutor("exception", "add", "homework", term.folder, "--learner", "bob", "--due", "13.01.2027 9:00")
    doubtful = tutor("exception", "add", "homework", term.folder, "--learner", "cy", "--due", "02/03/2027", ok=False)
    assert "2027-02-03" in doubtful.stderr and "2027-03-02" in doubtful.stderr
    listed = json.loads(tutor("exception", "list", term.folder, "--json").stdout)["exceptions"]
    assert {one["due"][:16] for one in listed} == {"2027-01-12T23:59", "2027-01-13T09:00"}
    term.at(LATE)
    for name in ("ada", "bob", "cy"):
        play(homework(term, name))
    assert [term.points("homework", name) for name in ("ada", "bob", "cy")] == [10, 10, 0]
    tutor("exception", "remove", "homework", term.folder, "--learner", "bob")
    assert term.points("homework", "bob") == 10  # he was told that it was on time


@pytest.mark.parametrize("counts", ["first", "best", "last"])
def test_an_extension_reopens_what_was_left_blank(tmp_path, counts):
    term = Term(tmp_path / "c", IN_TIME, homework=f"counts: {counts}")

    def told(name="ada"):
        learner = term.learner(name)
        state, grade = OwnMarks(learner).state("homework", with_mark=False)[0], own_grades(learner)["homework"]
        return state.id, grade.status, "homework" in learner.coursework().open_to_practice()

    done = ("term.state-done", "finished", True)
    term.sit("ada", lambda a: 2 * a, None, lesson="homework")
    play(homework(term, "bob"), wrong=["first"])
    term.at(LATE)
    skip_to_the_end(homework(term))
    assert told() == done
    term.grant("homework", "ada", "bob", due="2027-01-20 12:00")
    assert (told(), told("bob")) == (("term.state-due", "in progress", False), done)
    assert term.points("homework") == 5
    play(homework(term))
    assert (told(), term.points("homework")) == (done, 10)


def test_a_later_sitting_of_a_test_holds_back_everyones_answers(term, tutor):
    term.learner()
    done = tutor("exception", "add", "midterm", term.folder, "--learner", "ada", "--due", "2027-01-15 12:00")
    assert "wait until the last sitting ends, Fri 2027-01-15 12:00" in done.stderr


def test_homework_is_done_with_its_last_answer(tmp_path):
    learner = Term(tmp_path / "c", "01-05 10:00").learner()
    run, statuses = LessonRun(learner, learner.course.lesson("homework")), []
    for _ in range(2):
        run.forward()
        run.submit(right_answer(run.step))
        statuses.append(own_grades(learner)["homework"].status)
    assert not run.ended and statuses == ["in progress", "finished"]


def test_the_rules_stand_beside_the_first_step_and_then_go(tmp_path):
    learner = Term(tmp_path / "c", "01-05 10:00").learner()
    screen = Screen(learner, LessonRun(learner, learner.course.lesson("homework")))
    assert "Two sums to do at home." in screen.text and "It is due" in screen.flowing
    assert "It is due" not in screen.press("enter")
