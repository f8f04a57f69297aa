"""The class as it stands at one moment, for the teacher."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from tui_tutor.course.index import LessonEntry
from tui_tutor.document.blocks import Block, Cell, Note, Prose, Table
from tui_tutor.document.figures.meters import Bar
from tui_tutor.document.layout import as_text
from tui_tutor.document.rows import shorten
from tui_tutor.document.stored import blocks_from_text
from tui_tutor.locale.messages import Message
from tui_tutor.maths.calculations.slips import slip_summary
from tui_tutor.store import help_threads, people, presence, reports, sources
from tui_tutor.store.grades import WrittenAnswer, unmarked_answers
from tui_tutor.store.help_threads import Thread
from tui_tutor.store.people import Person
from tui_tutor.study.asking import words_of
from tui_tutor.study.coursework.grades import Gradebook, as_points, graded_lessons, in_brief
from tui_tutor.study.coursework.run_grades import maximum_of
from tui_tutor.study.record.progress import Progress
from tui_tutor.teaching.question_analysis import QuestionAnalysis, analyse
from tui_tutor.teaching.reports import LearnerReport, LessonReport, reports_by_name
from tui_tutor.teaching.staff import Staff
from tui_tutor.text import fold

GRADE_COLUMN = 8  # characters
_MOST_SLIPS = 30
_MOST_NOTICES = 2
_ALL = slice(None)


def _lesson_mark(lesson: LessonReport | None) -> str:
    if lesson and lesson.record.finished:
        return "✓"
    if lesson and lesson.record.tested_out:
        return "out"
    if lesson and lesson.record.skipped_through:
        return ">>"
    return f"{min(99, 100 * lesson.position // lesson.steps)}%" if lesson and lesson.steps else "·"


def _columns(marks: Iterable[object]) -> str:
    """Many narrow columns in one cell, closer together than a table would set them."""
    return " ".join(f"{mark:>3}" for mark in marks)


class ClassView:
    """Each part is read only when it is asked for, so a page of a large class costs no more than a small one's."""

    def __init__(self, staff: Staff, groups: Sequence[str] | None = None, sought: str = "") -> None:
        """`sought` is part of a name, a login, an id or an email."""
        self._database, self._key, self._groups = staff.database, staff.key, staff.narrowed_to(groups)
        self.staff, self.course, self.now = staff, staff.user.course, staff.user.calendar.now()
        self._sought = fold(sought)
        self.everyone = people.learners_of_course(self._database, self._key, self._groups)
        self._names = {person.name for person in self.everyone}
        self.present = presence.present(self._database) & self._names
        self.waiting = [name for name in help_threads.learners_waiting(self._database) if name in self._names]

    @cached_property
    def listed(self) -> list[Person]:
        """Those who are connected come first."""

        def is_sought(person: Person) -> bool:
            known_by = (person.name, person.login, person.student_id, person.email)
            return any(self._sought in fold(text) for text in known_by if text)

        found = filter(is_sought, self.everyone) if self._sought else self.everyone
        return sorted(found, key=lambda person: person.name not in self.present)

    @cached_property
    def inbox(self) -> list[Thread]:
        return help_threads.inbox(self._database, self._groups)

    def status(self) -> Message:
        present, waiting = len(self.present), len(self.waiting)
        return Message("dashboard.status", present=present, count=len(self.everyone), waiting=waiting)

    def full_class(self) -> list[Block]:
        """A warning, if a server has lately had no seat for a learner."""
        if (full := presence.full_class(self._database)) is None:
            return []
        told = Message("dashboard.turned-away", count=full.turned_away, seats=full.seats, advice=full.advice)
        return [Note(told, "warn")]

    def why_empty(self) -> Message | None:
        if reports.works_only_elsewhere(self._database, self._key) and not self.staff.user.name:
            return Message("dashboard.wrong-course", title=self.course.title)
        if self.listed:
            return None
        return Message("dashboard.nobody-found" if self._sought or self._groups is not None else "dashboard.nobody")

    def _name_cell(self, name: str, room: int) -> Cell:
        is_on = name in self.present
        told = f"{'●' if is_on else ' '} {shorten(name, room)}{' ?' if name in self.waiting else ''}"
        return told, "good" if is_on else "text"

    def _progress_row(self, name: str, lessons: slice, room: int) -> list[Cell]:
        report = reports_by_name(self._database, self._key, name).get(name, LearnerReport(name))
        activity, entries = report.activity, self.course.entries[lessons]
        tests = Progress(self._database, name, self._key).runs.tests() if any(e.terms.test for e in entries) else []
        sat = {run.lesson: "✓" if run.ended else "~" for run in tests}
        return [
            self._name_cell(name, room),
            _columns(sat.get(entry.id) or _lesson_mark(report.lessons.get(entry.id)) for entry in entries),
            f"{report.right}/{report.asked}",
            (shorten(activity.lesson or activity.kind, room - 1) if activity else "", "dim"),
        ]

    def progress(self, rows: slice = _ALL, lessons: slice = _ALL, room: int = 20) -> Table:
        """`room` is how wide a name may be."""
        numbers = range(1, len(self.course.entries) + 1)[lessons]
        return Table(
            [Message("dashboard.learner"), _columns(numbers), Message("dashboard.right"), Message("dashboard.last-at")],
            [self._progress_row(person.name, lessons, room) for person in self.listed[rows]],
            (2,),
        )

    def progress_legend(self) -> list[Block]:
        where = sources.refused_edit(self._database, self._key)
        refused = [Note(Message("term.edit-refused", where=where), "warn")] if where else []
        return [*refused, *self.notices(), Note(Message("dashboard.legend"), "dim")]

    def notices(self, lesson: str | None = None) -> list[Block]:
        """Those about one lesson, or else the first few of all."""
        found = [one for one in self.staff.notices() if lesson in (None, one.values.get("lesson"))]
        more = [Message("dashboard.more-notices", count=len(found) - _MOST_NOTICES)] if found[_MOST_NOTICES:] else []
        return [Note(notice, "warn") for notice in (*found[:_MOST_NOTICES], *more)]

    @cached_property
    def graded(self) -> list[LessonEntry]:
        return graded_lessons(self.course)

    def _grades_row(self, name: str, lessons: slice, room: int) -> list[Cell]:
        book = Gradebook(self._database, self.course, self._key, self.now, name)
        grades = [book.grade(name, entry) for entry in self.graded]
        cells: list[Cell] = [
            (in_brief(grade), "warn" if grade.unmarked or grade.is_contested else "text") for grade in grades[lessons]
        ]
        return [f"  {shorten(name, room)}", *cells, (as_points(sum(grade.points for grade in grades)), "strong")]

    def grades(self, rows: slice = _ALL, lessons: slice = _ALL, room: int = 20) -> Table:
        titles = [shorten(entry.id, GRADE_COLUMN) for entry in self.graded[lessons]]
        return Table(
            [Message("dashboard.learner"), *titles, Message("dashboard.total")],
            [self._grades_row(person.name, lessons, room) for person in self.listed[rows]],
            range(1, len(titles) + 2),
        )

    def grades_legend(self, lessons: slice = _ALL) -> list[Block]:
        maxima = [as_points(maximum_of(entry)) for entry in self.graded[lessons]]
        out_of = Message("dashboard.out-of", maxima=maxima, total=as_points(sum(map(maximum_of, self.graded))))
        return [*self.notices(), Note(out_of, "dim"), Note(Message("dashboard.grades-legend"), "dim")]

    def analysis(self, entry: LessonEntry) -> list[QuestionAnalysis]:
        book = Gradebook(self._database, self.course, self._key, self.now)
        return analyse(self._database, self.course, entry, {name: book.grade(name, entry) for name in self._names})

    @cached_property
    def to_mark(self) -> list[WrittenAnswer]:
        """Question by question, so that like answers are marked together."""
        written = ((entry.id, step) for entry in self.graded for group in entry.written for step in group.steps)
        found = (sorted(unmarked_answers(self._database, self._key, *where)) for where in written)
        return [answer for answers in found for answer in answers if answer.learner in self._names]

    def _gist(self, lesson_id: str, key: str) -> str:
        lesson = self.course.sound_lesson(lesson_id)
        gist = lesson.by_key[key].step.gist if lesson and key in lesson.by_key else ""
        unfilled = re.sub(r"\$\{.*?\}", "…", gist).replace("$$", "$")
        return shorten(" ".join(as_text([Prose(unfilled)], 200, ascii_only=False).split()), 30)

    def hard_steps(self) -> list[Block]:
        rows: list[list[Cell]] = [
            [
                f"{step.lesson}/{step.step}",
                (self._gist(step.lesson, step.step), "dim"),
                Bar(step.missed / step.met, "second"),
                Message("dashboard.of", number=step.missed, count=step.met),
            ]
            for step in reports.hardest_steps(self._database, self._key, self._groups)
        ]
        if not rows:
            return [Note(Message("dashboard.no-misses"))]
        return [Table([Message("dashboard.step"), "", Message("dashboard.missed-by"), ""], rows, (3,))]

    def slips(self) -> list[Block]:
        active, makers = len(reports.active_learners(self._database, self._key) & self._names), defaultdict(list)
        for name, slip, _ in reports.slip_sums(self._database, self._key, None):
            if name in self._names:
                makers[slip].append(name)
        rows: list[list[Cell]] = [
            [
                (Message("dashboard.made-slip", count=len(names), active=active, slip=slip_summary(slip)), "strong"),
                (shorten(", ".join(sorted(names)[:60]), 120), "dim"),
            ]
            for slip, names in sorted(makers.items(), key=lambda item: -len(item[1]))[:_MOST_SLIPS]
        ]
        if not rows:
            return [Note(Message("dashboard.no-slips"))]
        return [Table([Message("dashboard.slip"), Message("dashboard.who")], rows)]

    def learners(self) -> list[Block]:
        return [Note(why, "warn")] if (why := self.why_empty()) else [self.progress(), *self.progress_legend()]

    def open_questions(self) -> list[Block]:
        blocks: list[Block] = []
        for thread in self.inbox:
            if thread.waiting:
                asked = words_of(thread.posts[-1])
                asks = Message("dashboard.asks", number=str(thread.id), name=thread.learner, question=asked)
                blocks += [Note(asks), *blocks_from_text(thread.context)]
        return blocks

    def everything(self) -> list[Block]:
        return [*self.full_class(), *self.learners(), *self.hard_steps(), *self.slips(), *self.open_questions()]
