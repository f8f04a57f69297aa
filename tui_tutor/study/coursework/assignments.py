"""The terms on which each learner is set each lesson: the course's own, as changed by exceptions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tui_tutor.course.course import Course
from tui_tutor.course.terms import LessonTerms, TestRules
from tui_tutor.store.database import Database
from tui_tutor.store.extensions import GrantedException, exceptions_by_learner
from tui_tutor.store.runs import TEST, Run

_NO_LONGER_SET = LessonTerms(test=TestRules(attempts=0))


def with_exceptions(terms: LessonTerms, granted: Sequence[GrantedException]) -> LessonTerms:
    """A learner's own exception comes first. Among those of their groups, the most generous holds."""
    own = [exception for exception in granted if exception.learner]

    def given(name: str) -> list[float]:
        for exceptions in (own, granted):
            if values := [value for exception in exceptions if (value := getattr(exception, name)) is not None]:
                return values
        return []

    test = terms.test
    if test and given("attempts"):
        test = replace(test, attempts=int(max(given("attempts"))))
    if test and test.minutes is not None and given("minutes"):
        test = replace(test, extra_minutes=max(given("minutes")) - test.minutes)
    opens, due = min(given("opens"), default=terms.opens), max(given("due"), default=terms.due)
    return replace(terms, opens=opens, due=due, test=test)


class Assignments:
    """As they stood when this was made: for one learner or, with none named, for the whole class."""

    def __init__(self, database: Database, course: Course, course_key: str, learner: str | None = None) -> None:
        self._set = {entry.id: entry.terms for entry in course.entries}
        self._granted: dict[tuple[str, str], list[GrantedException]] = defaultdict(list)
        for name, exception in exceptions_by_learner(database, course_key, learner):
            self._granted[name, exception.lesson].append(exception)

    def terms(self, learner: str, lesson: str) -> LessonTerms:
        terms, granted = self._set.get(lesson, LessonTerms()), self._granted.get((learner, lesson))
        return with_exceptions(terms, granted) if granted else terms

    def terms_of_test(self, learner: str, lesson: str) -> LessonTerms:
        """A test that has been taken out of the course keeps its secrets, and cannot be sat again."""
        terms = self.terms(learner, lesson)
        return terms if terms.test else _NO_LONGER_SET

    def may_see(self, learner: str, run: Run, now: float) -> bool:
        """Whether the learner may be shown a run's questions, answers and score."""
        if run.kind != TEST:
            return True
        return run.ended is not None and now >= self.terms_of_test(learner, run.lesson).feedback_from
