"""A database and an export that release 2.0.0 wrote between two sittings of a test.

Ada's first answer was regraded as right. She got the first part of the next question wrong, and followed it through.
Bob sits a day later, and has entered all but the last part.
"""

import shutil

import pytest
from kit import STORED, Clock, learner_of
from term_kit import warsaw

from tui_tutor.store.judgments import StoredJudgments
from tui_tutor.store.opening import open_database
from tui_tutor.study.coursework.grades import Gradebook
from tui_tutor.study.exports.transfer import import_progress
from tui_tutor.study.sittings.opening import resumed_paper

RELEASE = STORED / "release-3"


@pytest.fixture
def stored(home):
    home.mkdir()
    shutil.copy(RELEASE / "progress.db", home)


def learner_called(name):
    return learner_of(RELEASE / "course", name, None, Clock(warsaw("01-12 10:10")))


def points_of(name):
    learner = learner_called(name)
    book = Gradebook(learner.database, learner.course, learner.progress.course, learner.calendar.now())
    return [book.grade(name, learner.course.entry(lesson)).points for lesson in ("homework", "midterm")]


def adas_judgments():
    return [judgment[:4] for judgment in StoredJudgments(open_database(), "ada").by_collection()["notes"]]


def test_a_regrade_and_credit_for_parts_keep_their_points(stored):
    assert points_of("ada") == [5, 3]


def test_the_later_sitting_goes_on_with_the_parts_that_were_entered(stored):
    test = resumed_paper(learner_called("bob"))
    test.forward()
    test.submit("10")
    test.finish()
    assert points_of("bob") == [0, 4]


def test_judgments_are_kept(stored):
    assert adas_judgments() == [("leaking tap", "asked", "", ""), ("leaking tap", "1", "taps.md", "Change the washer.")]


def test_the_export_brings_the_homework_and_the_judgments():
    import_progress(open_database(), RELEASE / "ada.json")
    assert len(open_database().rows("SELECT typed FROM attempts WHERE lesson = 'homework'")) == 2
    assert len(adas_judgments()) == 2
