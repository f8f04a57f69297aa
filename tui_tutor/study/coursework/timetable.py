"""What the course's dates and rules leave open to one learner just now. `study/access.py` has the whole rule."""

from datetime import tzinfo
from functools import cached_property

from tui_tutor.course.course import Course
from tui_tutor.course.terms import LessonTerms
from tui_tutor.locale.messages import Message
from tui_tutor.store.runs import Run
from tui_tutor.study.coursework.assignments import Assignments
from tui_tutor.study.coursework.grades import Gradebook
from tui_tutor.study.record.calendar import as_datetime
from tui_tutor.study.record.progress import Progress

_WEEKDAYS = (
    *(Message("term.monday"), Message("term.tuesday"), Message("term.wednesday"), Message("term.thursday")),
    *(Message("term.friday"), Message("term.saturday"), Message("term.sunday")),
)
_MONTHS = (
    *(Message("term.january"), Message("term.february"), Message("term.march"), Message("term.april")),
    *(Message("term.may"), Message("term.june"), Message("term.july"), Message("term.august")),
    *(Message("term.september"), Message("term.october"), Message("term.november"), Message("term.december")),
)
_PLAINLY_THIS_YEAR = 180 * 24 * 3600


def moment_in_words(moment: float, zone: tzinfo | None, now: float) -> Message:
    local = as_datetime(moment).astimezone(zone)
    weekday, month, time = _WEEKDAYS[local.weekday()], _MONTHS[local.month - 1], f"{local:%H:%M}"
    is_near = abs(moment - now) < _PLAINLY_THIS_YEAR
    return Message(
        "term.moment" if is_near else "term.moment-in-year",
        weekday=weekday,
        day=local.day,
        month=month,
        year=str(local.year),
        time=time,
    )


class Coursework:
    """As it stood when this was made."""

    def __init__(self, course: Course, progress: Progress) -> None:
        self.course, self.learner, self.now = course, progress.learner, progress.calendar.now()
        self.assignments = Assignments(progress.database, course, progress.course, progress.learner)
        self._tests, self._ended = progress.runs.tests(), progress.runs.lessons_ended_here()
        self._progress = progress

    def terms(self, lesson: str) -> LessonTerms:
        return self.assignments.terms(self.learner, lesson)

    def when(self, moment: float) -> Message:
        return moment_in_words(moment, self.course.zone, self.now)

    def attempts_at(self, test: str) -> list[Run]:
        """An attempt is spent once it has begun."""
        return [run for run in self._tests if run.lesson == test]

    def may_see(self, run: Run) -> bool:
        return self.assignments.may_see(self.learner, run, self.now)

    def why_not_yet(self, lesson: str) -> Message | None:
        terms = self.terms(lesson)
        if terms.opens is None or terms.has_opened(self.now):
            return None
        return Message("term.not-open-yet", when=self.when(terms.opens))

    def why_no_attempt(self, test: str) -> Message | None:
        terms = self.assignments.terms_of_test(self.learner, test)
        assert terms.test is not None
        if len(self.attempts_at(test)) >= terms.test.attempts:
            return Message("term.no-attempts-left")
        if terms.closes is not None and terms.has_closed(self.now):
            return Message("term.has-closed", when=self.when(terms.closes))
        return self.why_not_yet(test)

    @cached_property
    def _gradebook(self) -> Gradebook:
        return Gradebook(self._progress.database, self.course, self._progress.course, self.now, self.learner)

    def _is_worked_through(self, lesson: str) -> bool:
        """An extension reopens a run that ended with blanks."""
        runs = self._gradebook.grade(self.learner, self.course.entry(lesson)).runs if lesson in self._ended else ()
        return any(run.ended for run in runs)

    def why_no_practice(self, lesson: str) -> Message | None:
        """Why its questions may not be met outside a run that counts, where their answers would be shown."""
        terms = self.terms(lesson)
        if terms.test:
            return Message("term.test-is-not-practice")
        still_earns = terms.is_homework_that_earns(self.now) and not self._is_worked_through(lesson)
        return self.why_not_yet(lesson) or (Message("term.homework-comes-first") if still_earns else None)

    def open_to_practice(self) -> set[str]:
        return {entry.id for entry in self.course.entries if not entry.error and not self.why_no_practice(entry.id)}

    def is_to_do(self, lesson: str) -> bool:
        """Whether to lead the learner to it, if they have not been through it."""
        if self.terms(lesson).test:
            return not self.attempts_at(lesson) and not self.why_no_attempt(lesson)
        return not self.why_not_yet(lesson)
