"""A database that release 1101e1f wrote in the middle of a test.

Cy has handed it in. Ada has entered one answer and typed another. Bob has an exam of his own open.
"""

import shutil

import pytest
from kit import STORED, Clock, learner_of, right_answer, score_of
from term_kit import warsaw

from tui_tutor.study.coursework.grades import Gradebook
from tui_tutor.study.sittings.opening import resumed_paper
from tui_tutor.study.sittings.paper import Phase

RELEASE = STORED / "release-2"


@pytest.fixture(autouse=True)
def stored(home):
    home.mkdir()
    shutil.copy(RELEASE / "progress.db", home)


def learner_at(name, time):
    return learner_of(RELEASE / "course", name, None, Clock(warsaw(f"01-11 {time}")))


def points_at(time):
    owner = learner_at("cy", time)
    book = Gradebook(owner.database, owner.course, owner.progress.course, owner.calendar.now())
    lessons = list(map(owner.course.entry, ("homework", "midterm")))
    return {name: [book.grade(name, lesson).points for lesson in lessons] for name in ("ada", "bob", "cy")}


def test_grades_keep_their_values_and_the_drafts_count_once_time_has_run_out():
    assert points_at("10:20") == {"ada": [10, 0], "bob": [5, 0], "cy": [10, 1]}
    assert points_at("11:00")["ada"] == [10, 2]


def test_the_test_goes_on_with_its_clock_and_its_drafts():
    test = resumed_paper(learner_at("ada", "10:20"))
    assert (test.phase, test.position(), round(test.seconds_left / 60), test.blanks) == (Phase.OPEN, (2, 3), 20, [3])
    test.forward()
    test.submit(right_answer(test.step))
    test.finish()
    assert points_at("10:21")["ada"] == [10, 3]


def test_the_exam_goes_on_with_its_answers():
    exam = resumed_paper(learner_at("bob", "10:20"))
    assert (exam.is_graded, exam.position(), exam.blanks) == (False, (3, 3), [3])
    exam.finish()
    assert score_of(exam) == (1, 3)
