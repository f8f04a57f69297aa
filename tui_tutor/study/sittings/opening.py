"""Opening a lesson in the form in which it is set, and taking up whatever was left unfinished."""

from dataclasses import replace

from tui_tutor.study.access import Wish, require
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.drills import Practice, Quiz, Review
from tui_tutor.study.sittings.exam import Exam, open_quiz
from tui_tutor.study.sittings.lesson_run import LessonRun
from tui_tutor.study.sittings.paper import Paper
from tui_tutor.study.sittings.sitting import Sitting
from tui_tutor.study.sittings.timed_test import TimedTest


def resumed_paper(learner: Learner) -> Paper | None:
    """The test or the exam that is under way."""
    if run := learner.open_test():
        return TimedTest(learner, run.lesson)
    return Exam(replace(learner, seed=None)) if learner.open_exam() else None


def open_drill(learner: Learner, kind: str) -> Sitting:
    if kind == Quiz.kind:
        return open_quiz(replace(learner, seed=None) if learner.open_exam() else learner)
    return Review(learner) if kind == Review.kind else Practice(learner)


def open_lesson(learner: Learner, name: str, step: str = "") -> Sitting:
    """A test opens at its cover. With a `step`, this is a side trip to it."""
    entry, under_way = learner.course.entry(name), learner.open_test()
    if under_way and under_way.lesson == entry.id:
        return TimedTest(learner, entry.id)
    # Refused before the lesson is read, or its mistakes and a misspelled step's suggestions would give it away.
    require(learner, Wish.PRACTISE if step else Wish.SEE_TEST if entry.terms.test else Wish.TAKE_LESSON, entry.id)
    lesson = learner.course.lesson(entry.id)
    if entry.terms.test:
        return TimedTest(learner, entry.id)
    return LessonRun(learner, lesson, lesson.step_named(step) if step else None)
