"""What a grade is: the points of the run that counts, out of the lesson's fixed maximum, with any teacher's marks.

It follows from the log, the terms and the time alone, and never waits for a process to have noticed a deadline.
An edit of the terms can raise a grade but never lower one, since the terms that were in force before still count.
Only work that was done here counts. A run or an answer that came from a progress file is passed over.
"""

import copy
import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import Literal, TypeAlias

from tui_tutor.course.course import Course
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.terms import CountedRun, LessonTerms
from tui_tutor.store import grades as stored
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.database import Database
from tui_tutor.store.grades import TeacherMark
from tui_tutor.store.regrades import Regrade, RegradedAnswer, regraded_answers, regrades_in_force
from tui_tutor.store.runs import TEST, Run, RunRecords
from tui_tutor.store.terms_in_force import terms_by_lesson
from tui_tutor.study.coursework.assignments import Assignments
from tui_tutor.study.coursework.handing_in import answers_in, handed_in, is_overdue, with_time_granted
from tui_tutor.study.coursework.run_grades import RunGrade, RunWork, Timing, grade_run, maximum_of, with_blanks_filled

# Values in a gradebook, and so the same in any language. Only a learner's own grade is ever withheld.
GradeStatus: TypeAlias = Literal["not started", "missing", "in progress", "finished", "withheld"]


def graded_lessons(course: Course) -> list[LessonEntry]:
    """Homework and tests; or, in a course that sets none, every lesson with points to earn."""
    worth = [entry for entry in course.entries if maximum_of(entry)]
    return [entry for entry in worth if entry.terms.is_assigned] or worth


def as_points(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Grade:
    terms: LessonTerms  # this learner's
    out_of: float
    status: GradeStatus
    runs: tuple[RunGrade, ...] = ()
    counted: RunGrade | None = None
    mark: TeacherMark | None = None  # the latest on the lesson as a whole
    feedback_from: float = -math.inf  # when the learner may see it
    regrades: tuple[Regrade, ...] = ()  # those that bear on the run that counts
    is_contested: bool = False  # a teacher set it, and its answers have been marked or regraded since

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
        """Written answers whose marks could still change what it has earned."""
        open_to_change = self.runs if self.terms.counts == "best" else filter(None, [self.counted])
        return [(one.run, step) for one in open_to_change for step in one.unmarked]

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
    signs = {
        "*": grade.changed,
        "?": grade.unmarked or grade.is_contested,
        "!": grade.late,
        "~": grade.status == "in progress",
    }
    return as_points(grade.points) + "".join(filter(signs.get, signs)) if grade.is_given else "-"


def _run_that_counts(runs: Sequence[RunGrade], counts: CountedRun) -> RunGrade | None:
    """Neither practice after the due time nor a retake that was left unfinished can be the last run."""
    in_time = [run for run in runs if not run.is_practice] or runs
    if not in_time or counts == "first":
        return next(iter(runs), None)
    if counts == "best":
        return max(in_time, key=lambda run: run.points)
    return ([run for run in in_time if run.ended] or in_time)[-1]


def _timing(terms: LessonTerms, former: Mapping[int, LessonTerms], run: Run, answer: Attempt | None) -> Timing:
    """By the kindest terms that have been in force since the answer was given."""
    at, since = (answer.at, answer.terms) if answer else (run.started, run.terms)
    every = [terms, *(earlier for id, earlier in former.items() if id >= (since or 0))]
    credit, when_given = max(one.credit_at(at) for one in every), (answer and answer.timeliness) or 0
    is_late = all(one.test is None and one.is_past_due(at) for one in every) and not credit < when_given == 1
    return Timing(1 if run.kind == TEST else max(credit, when_given), is_late and run.kind != TEST)


class Gradebook:
    """As it stood when this was made: for one learner or, with none named, for the whole class."""

    def __init__(self, database: Database, course: Course, key: str, now: float, learner: str | None = None) -> None:
        self.course, self._now = course, now
        with database.snapshot():
            self._assignments = Assignments(database, course, key, learner)
            self._runs = stored.graded_runs(database, key, learner)
            self._attempts = stored.deciding_attempts(database, key, learner)
            self._skipped = stored.skipped_steps(database, learner)
            self._marks: dict[tuple[str, str, str | None], dict[str | None, TeacherMark]] = {}
            self._marked_since_set: set[tuple[str, str]] = set()
            for mark in stored.marks_given(database, key, learner):
                self._note_mark(mark)
            self._former = {
                lesson: {id: LessonTerms.from_json(json.loads(terms)) for id, terms in by_id.items()}
                for lesson, by_id in terms_by_lesson(database, key).items()
            }
            self.regrades = regrades_in_force(database, key)
            self._regraded: dict[tuple[str, str], list[RegradedAnswer]] = defaultdict(list)
            for answer in regraded_answers(database, key, learner) if self.regrades else ():
                self._regraded[answer.learner, answer.run].append(answer)
            for (name, _), runs in self._runs.items():
                runs[:] = [self._as_the_clock_leaves_it(RunRecords(database, name, key), run) for run in runs]

    def _note_mark(self, mark: TeacherMark) -> None:
        self._marks.setdefault((mark.learner, mark.lesson, mark.run), {})[mark.step] = mark
        if mark.run is None:
            self._marked_since_set.discard((mark.learner, mark.lesson))
        elif mark.points is not None:
            self._marked_since_set.add((mark.learner, mark.lesson))

    def _as_the_clock_leaves_it(self, records: RunRecords, run: Run) -> Run:
        """A test whose time has run out is graded on its drafts, exactly as if it had been handed in."""
        if run.kind != TEST or run.ended is not None:
            return run
        run = with_time_granted(run, self._assignments.terms_of_test(records.learner, run.lesson))
        if run.deadline is None or not is_overdue(run, self._now):
            return run
        visits = records.visits(run.id)
        self._attempts[records.learner, run.id] = list(answers_in(records, run, run.deadline, visits))
        self._skipped[records.learner, run.id] = [visit.step for visit in visits if handed_in(visit).skipped]
        return run._replace(ended=run.deadline)

    def supposing(self, regrades: Sequence[Regrade], answers: Sequence[RegradedAnswer] = ()) -> "Gradebook":
        """The book as it would be with these regrades in force, and with these answers regraded too."""
        book = copy.copy(self)
        book.regrades, book._regraded = list(regrades), defaultdict(list)
        ids = {regrade.id for regrade in regrades}
        for answer in (*chain.from_iterable(self._regraded.values()), *answers):
            if answer.regrade in ids:
                book._regraded[answer.learner, answer.run].append(answer)
        return book

    def learners_in(self, lesson: str) -> list[str]:
        return sorted(name for name, of in self._runs if of == lesson)

    def is_set_by_hand(self, learner: str, lesson: str) -> bool:
        mark = self._marks.get((learner, lesson, None), {}).get(None)
        return mark is not None and mark.points is not None

    def regraded_in(self, learner: str, run: str) -> dict[str, RegradedAnswer]:
        """By step, how each answer was last marked again."""
        return {answer.step: answer for answer in self._regraded.get((learner, run), ())}

    def work_on(self, learner: str, lesson: str) -> list[RunWork]:
        found = []
        for run in self._runs.get((learner, lesson), ()):
            attempts = self._attempts.get((learner, run.id), [])
            marks = list(self._marks.get((learner, lesson, run.id), {}).values())
            skipped, regraded = self._skipped.get((learner, run.id), ()), self.regraded_in(learner, run.id)
            found.append(RunWork(run, attempts, skipped, marks, regraded))
        return found

    def grade(self, learner: str, entry: LessonEntry, as_learner_may_see: bool = False) -> Grade:
        terms = self._assignments.terms(learner, entry.id)
        former = {
            id: self._assignments.terms(learner, entry.id, one) for id, one in self._former.get(entry.id, {}).items()
        }
        homework = {id for id, one in former.items() if one.is_assigned and not one.test}
        # What was only practised before a lesson was made a test is no attempt at the test.
        works = [
            w
            for w in self.work_on(learner, entry.id)
            if w.run.kind == TEST or not terms.test or w.run.terms in homework
        ]
        feedback_from = self._assignments.feedback_from(learner, entry.id, terms)
        if as_learner_may_see:
            seen = [work for work in works if self._assignments.may_see(learner, work.run, self._now)]
            if works and not seen:
                return Grade(terms, maximum_of(entry), "withheld", feedback_from=feedback_from)
            works = seen
        regrades = [regrade for regrade in self.regrades if regrade.lesson == entry.id]
        # A regrade of the whole lesson also settles which terms stand.
        settled = max((one.terms or 0 for one in regrades if one.step is None), default=0)
        standing = {id: one for id, one in former.items() if id >= settled}

        def graded(work: RunWork) -> RunGrade:
            return grade_run(work, entry, regrades, partial(_timing, terms, standing, work.run))

        taken = [(work, run) for work in works if (run := graded(work)).taken]
        runs = [run for _, run in taken]
        if len(taken) > 1 and terms.is_assigned and terms.counts == "first" and not terms.test:
            runs[0] = graded(with_blanks_filled(taken[0][0], [work for work, _ in taken[1:]], entry))
        choices = [_run_that_counts(runs, terms.counts)]
        choices += [
            _run_that_counts([r for r in runs if (r.run.terms or 0) <= id], one.counts) for id, one in former.items()
        ]
        counted = max(filter(None, choices), key=lambda run: run.points, default=None)
        still_earns = terms.is_homework_that_earns(self._now)
        if counted and still_earns and all(run.has_blanks for run in runs if run.ended):  # as after an extension
            at, runs = runs.index(counted), [replace(run, ended=False) for run in runs]
            counted = runs[at]
        status: GradeStatus = "missing" if terms.has_closed(self._now) else "not started"
        if counted:
            status = "finished" if counted.ended else "in progress"
        grade = Grade(
            terms,
            maximum_of(entry),
            status,
            tuple(runs),
            counted,
            None,
            feedback_from,
            tuple(regrades) if counted else (),
        )
        if as_learner_may_see and self._now < feedback_from:
            return grade
        return self._with_teachers_mark(learner, entry.id, grade)

    def _with_teachers_mark(self, learner: str, lesson: str, grade: Grade) -> Grade:
        given = self._marks.get((learner, lesson, None), {}).get(None)
        mark = given.scaled_to(grade.out_of) if given else None
        if mark is None or mark.points in (None, grade.earned):
            return replace(grade, mark=mark)
        is_regraded_since = any((regrade.applied or 0) > mark.at for regrade in grade.regrades)
        return replace(grade, mark=mark, is_contested=is_regraded_since or (learner, lesson) in self._marked_since_set)

    def grades(self, learner: str, as_learner_may_see: bool = False) -> dict[str, Grade]:
        """By lesson."""
        return {entry.id: self.grade(learner, entry, as_learner_may_see) for entry in self.course.entries}
