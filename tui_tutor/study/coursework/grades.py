"""What a grade is: the score of the run that counts, out of the lesson's fixed maximum, with any teacher's marks.

It follows from the log, the terms and the time alone, and never waits for a process to have noticed a deadline.
Only work that was done here counts. A run or an answer that came from a progress file is passed over.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tui_tutor.course.course import Course
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.terms import LessonTerms
from tui_tutor.store import grades as stored
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.database import Database
from tui_tutor.store.grades import TeacherMark
from tui_tutor.store.runs import TEST, Run, RunRecords
from tui_tutor.study.coursework.assignments import Assignments
from tui_tutor.study.coursework.handing_in import answers_in, is_overdue, with_time_granted
from tui_tutor.study.record.scores import score_run

# Values in a gradebook, and so the same in any language. Only a learner's own grade is ever withheld.
GradeStatus: TypeAlias = Literal["not started", "missing", "in progress", "finished", "withheld"]


def maximum_of(entry: LessonEntry) -> float:
    """The same for every learner and every run."""
    if entry.terms.points is not None:
        return entry.terms.points
    return sum(group.counted * group.points for group in (*entry.scored, *entry.written))


def graded_lessons(course: Course) -> list[LessonEntry]:
    """Homework and tests; or, in a course that sets none, every lesson with points to earn."""
    worth = [entry for entry in course.entries if maximum_of(entry)]
    return [entry for entry in worth if entry.terms.is_assigned] or worth


def as_points(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class RunGrade:
    run: Run
    points: float  # out of the lesson's maximum, after any penalty
    ended: bool
    last_answer: float | None
    late: bool  # some answer came after the due time
    is_practice: bool  # every answer came too late to earn anything
    unmarked: tuple[str, ...]  # written answers that wait for a teacher
    marks: tuple[TeacherMark, ...]  # those that stand on its answers

    @property
    def finished_at(self) -> float | None:
        return (self.run.ended or self.last_answer) if self.ended else None

    @property
    def taken(self) -> bool:
        """A lesson that was only opened is no run, but a test that was opened is an attempt."""
        return self.ended or self.last_answer is not None or self.run.kind == TEST


@dataclass(frozen=True)
class Grade:
    terms: LessonTerms  # this learner's
    out_of: float
    status: GradeStatus
    runs: tuple[RunGrade, ...] = ()
    counted: RunGrade | None = None
    mark: TeacherMark | None = None  # the latest on the lesson as a whole

    @property
    def earned(self) -> float:
        return self.counted.points if self.counted else 0

    @property
    def changed(self) -> bool:
        return self.mark is not None and self.mark.points is not None

    @property
    def points(self) -> float:
        return self.earned if self.mark is None or self.mark.points is None else self.mark.points

    @property
    def is_given(self) -> bool:
        """False while there is nothing to grade, when a gradebook shows a blank and not a zero."""
        return self.changed or self.status not in ("not started", "withheld")

    @property
    def late(self) -> bool:
        return self.counted is not None and self.counted.late

    @property
    def unmarked(self) -> list[tuple[Run, str]]:
        """Written answers whose marks could still change it."""
        open_to_change = self.runs if self.terms.counts == "best" else filter(None, [self.counted])
        return [] if self.changed else [(one.run, step) for one in open_to_change for step in one.unmarked]

    @property
    def marks(self) -> list[TeacherMark]:
        """Teachers' own, on the lesson and on the answers of the run that counts."""
        given = (self.mark, *(self.counted.marks if self.counted else ()))
        return [mark for mark in given if mark and (mark.note or mark.points is not None)]

    @property
    def notes(self) -> list[TeacherMark]:
        """What teachers have written on it, for the learner to read."""
        return [mark for mark in self.marks if mark.note]


def in_brief(grade: Grade) -> str:
    """For a cell of a teacher's table."""
    signs = {"*": grade.changed, "?": grade.unmarked, "!": grade.late, "~": grade.status == "in progress"}
    return as_points(grade.points) + "".join(filter(signs.get, signs)) if grade.is_given else "-"


def _run_grade(
    entry: LessonEntry, terms: LessonTerms, run: Run, attempts: Sequence[Attempt], marks: Sequence[TeacherMark]
) -> RunGrade:
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        if not attempt.imported:
            firsts.setdefault(attempt.step, attempt)
    credits = {step: terms.credit_at(attempt.at) for step, attempt in firsts.items()}
    by_hand = {mark.step: mark.points for mark in marks if mark.step and mark.points is not None}
    points = sum(given * credits.get(step, 1) for step, given in by_hand.items())
    out_of = sum(group.points for group in entry.written)
    # Scored once for each share of credit, with all other answers earning nothing.
    for credit in set(credits.values()) or {1}:
        tries = [
            attempt if credits[step] == credit and step not in by_hand else attempt._replace(outcome="wrong")
            for step, attempt in firsts.items()
        ]
        score = score_run(run, tries, ())[run.lesson]
        points += credit * score.points
    out_of += score.out_of
    written = [step for group in entry.written for step in group.steps]
    # Homework is done with its last answer, whether or not the learner reads on to the recap.
    is_answered = bool(firsts) and score.answered >= score.asked and all(step in firsts for step in written)
    is_done = run.ended is not None or (is_answered and terms.is_assigned and run.kind != TEST)
    return RunGrade(
        run,
        round(maximum_of(entry) * min(1, points / out_of), 2) if out_of else 0,
        is_done and not any(attempt.imported for attempt in attempts),
        max((attempt.at for attempt in firsts.values()), default=None),
        terms.test is None and any(terms.is_past_due(attempt.at) for attempt in firsts.values()),
        not any(credits.values()) and (bool(credits) or not terms.credit_at(run.started)),
        tuple(step for step in written if credits.get(step) and step not in by_hand),
        tuple(marks),
    )


def _run_that_counts(runs: Sequence[RunGrade], terms: LessonTerms) -> RunGrade | None:
    """Neither practice after the due time nor a retake that was left unfinished can be the last run."""
    in_time = [run for run in runs if not run.is_practice] or runs
    if not in_time or terms.counts == "first":
        return next(iter(runs), None)
    if terms.counts == "best":
        return max(in_time, key=lambda run: run.points)
    return ([run for run in in_time if run.ended] or in_time)[-1]


class Gradebook:
    """As it stood when this was made: for one learner or, with none named, for the whole class."""

    def __init__(self, database: Database, course: Course, key: str, now: float, learner: str | None = None) -> None:
        self.course, self._now = course, now
        self._assignments = Assignments(database, course, key, learner)
        self._runs = stored.graded_runs(database, key, learner)
        self._attempts = stored.deciding_attempts(database, key, learner)
        self._marks: dict[tuple[str, str, str | None], dict[str | None, TeacherMark]] = {}
        for mark in stored.marks_given(database, key, learner):
            self._marks.setdefault((mark.learner, mark.lesson, mark.run), {})[mark.step] = mark
        for (name, _), runs in self._runs.items():
            runs[:] = [self._as_the_clock_leaves_it(RunRecords(database, name, key), run) for run in runs]

    def _as_the_clock_leaves_it(self, records: RunRecords, run: Run) -> Run:
        """A test whose time has run out is graded on its drafts, exactly as if it had been handed in."""
        if run.kind != TEST or run.ended is not None:
            return run
        run = with_time_granted(run, self._assignments.terms_of_test(records.learner, run.lesson))
        if run.deadline is None or not is_overdue(run, self._now):
            return run
        self._attempts[records.learner, run.id] = list(answers_in(records, run, run.deadline))
        return run._replace(ended=run.deadline)

    def grade(self, learner: str, entry: LessonEntry, as_learner_may_see: bool = False) -> Grade:
        terms, runs = self._assignments.terms(learner, entry.id), self._runs.get((learner, entry.id), [])
        # What was practised before a lesson was made a test is no attempt at the test.
        runs = [run for run in runs if run.kind == TEST or not terms.test]
        if as_learner_may_see:
            seen = [run for run in runs if self._assignments.may_see(learner, run, self._now)]
            if runs and not seen:
                return Grade(terms, maximum_of(entry), "withheld")
            runs = seen
        graded = (
            _run_grade(
                *(entry, terms, run, self._attempts.get((learner, run.id), ())),
                list(self._marks.get((learner, entry.id, run.id), {}).values()),
            )
            for run in runs
        )
        taken = tuple(run for run in graded if run.taken)
        counted, status = _run_that_counts(taken, terms), self._status_without_work(terms)
        if counted:
            status = "finished" if counted.ended else "in progress"
        grade = Grade(terms, maximum_of(entry), status, taken, counted)
        if as_learner_may_see and self._now < terms.feedback_from:
            return grade
        return replace(grade, mark=self._marks.get((learner, entry.id, None), {}).get(None))

    def _status_without_work(self, terms: LessonTerms) -> GradeStatus:
        return "missing" if terms.closes is not None and self._now > terms.closes else "not started"

    def grades(self, learner: str, as_learner_may_see: bool = False) -> dict[str, Grade]:
        """By lesson."""
        return {entry.id: self.grade(learner, entry, as_learner_may_see) for entry in self.course.entries}
