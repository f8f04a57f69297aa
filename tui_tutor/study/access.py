"""Why a learner may not do something now. Every way in asks here: home, keys, commands, flags and other connections.

A paper is an exam or a test. While one is under way, nothing else is open, so that nothing can give its answers away.
"""

from enum import Enum, auto

from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.store.runs import TEST, Run
from tui_tutor.study.learner import Learner


class Wish(Enum):
    """What a learner is trying to do."""

    TAKE_LESSON = auto()  # in a run that counts
    PRACTISE = auto()  # meet a lesson's questions outside such a run: in a review, in practice or on a side trip
    TAKE_QUIZ = auto()  # likewise, except that a new quiz takes the place of an exam
    SEE_TEST = auto()  # its cover, its feedback, or the attempt that is under way
    START_TEST = auto()
    CARRY_ON = auto()  # with a sitting that is on the screen
    USE_TOOL = auto()  # a lab, or a page about their progress


# A teacher's test cannot wait for an exam that the learner set themselves.
_COMES_BEFORE_AN_EXAM = (Wish.TAKE_QUIZ, Wish.SEE_TEST, Wish.START_TEST)


def _paper_in_the_way(learner: Learner, wish: Wish, lesson: str | None, run: Run | None) -> Message | None:
    if test := learner.open_test():
        is_that_test = (wish is Wish.SEE_TEST and lesson == test.lesson) or (run is not None and run.id == test.id)
        return None if is_that_test else Message("term.test-is-open")
    if wish in _COMES_BEFORE_AN_EXAM or (run is not None and run.kind == TEST):
        return None
    exam = learner.open_exam()
    return None if exam is None or (run is not None and run.id == exam) else Message("actions.exam-is-open")


def why_not(learner: Learner, wish: Wish, lesson: str | None = None, run: Run | None = None) -> Message | None:
    """None if they may. `lesson` is the id of the one that the wish is about, and `run` the one to carry on with."""
    if reason := _paper_in_the_way(learner, wish, lesson, run):
        return reason
    if lesson is None or wish is Wish.SEE_TEST:
        return None
    timetable = learner.coursework()
    if wish is Wish.START_TEST:
        return timetable.why_no_attempt(lesson)
    if wish is Wish.TAKE_LESSON and not timetable.terms(lesson).test:
        return timetable.why_not_yet(lesson)
    return timetable.why_no_practice(lesson)


def require(learner: Learner, wish: Wish, lesson: str | None = None, run: Run | None = None) -> None:
    if reason := why_not(learner, wish, lesson, run):
        raise TutorError(reason)
