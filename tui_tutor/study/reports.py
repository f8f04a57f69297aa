"""Progress summed up for a learner or a whole class."""

import csv
import io
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

from tui_tutor.course.outline import Course
from tui_tutor.study.database import Database
from tui_tutor.study.learners import all_learners
from tui_tutor.tables import inert


@dataclass
class LessonReport:
    finished: bool = False
    position: int = 0
    steps: int = 0
    right: int = 0
    asked: int = 0
    self_rated: int = 0

    @property
    def status(self) -> str:
        return "finished" if self.finished else f"step {self.position} of {self.steps}" if self.steps else "not started"


@dataclass
class LearnerReport:
    name: str
    attempts: int = 0
    next_review: str | None = None
    last_active: str | None = None
    doing: str = ""
    lessons: dict[str, LessonReport] = field(default_factory=dict)
    slips: dict[str, int] = field(default_factory=dict)

    @property
    def right(self) -> int:
        return sum(lesson.right for lesson in self.lessons.values())

    @property
    def asked(self) -> int:
        return sum(lesson.asked for lesson in self.lessons.values())


class HardStep(NamedTuple):
    lesson: str
    step: str
    missed: int  # learners who have missed it
    met: int


def _iso(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")


def learner_reports(database: Database, course: str | None) -> list[LearnerReport]:
    """For one course, or for all with each lesson named course/lesson."""
    reports = {name: LearnerReport(name) for name in all_learners(database)}
    chosen = "WHERE course = coalesce(?, course)"

    def lesson_of(learner: str, in_course: str, lesson: str) -> LessonReport:
        return reports[learner].lessons.setdefault(lesson if course else f"{in_course}/{lesson}", LessonReport())

    for card in database.rows(f"SELECT * FROM cards {chosen} ORDER BY due DESC", course):
        report, lesson = reports[card["learner"]], lesson_of(card["learner"], card["course"], card["lesson"])
        report.attempts += card["attempts"]
        report.next_review = _iso(card["due"]) if card["due"] else report.next_review
        lesson.right += card["right"]
        lesson.asked += card["asked"]
        lesson.self_rated += card["self_rated"]
    columns = "learner, course, activity, position, total, finished, updated"
    for place in database.rows(f"SELECT {columns} FROM places {chosen} ORDER BY updated", course):
        report, (kind, _, name) = reports[place["learner"]], place["activity"].partition(":")
        report.last_active, report.doing = (
            _iso(place["updated"]),
            f"{name or kind} {place['position']}/{place['total']}",
        )
        if kind == "lesson":
            lesson = lesson_of(place["learner"], place["course"], name)
            lesson.finished, lesson.position, lesson.steps = bool(place["finished"]), place["position"], place["total"]
    for slip in database.rows(
        f"SELECT learner, slip, sum(made) FROM slips {chosen} GROUP BY 1, 2 ORDER BY 3 DESC", course
    ):
        reports[slip[0]].slips[slip[1]] = slip[2]
    on_roster = {row[0] for row in database.rows("SELECT learner FROM roster")}
    return [report for report in reports.values() if report.last_active or report.attempts or report.name in on_roster]


def hardest_steps(database: Database, course: str) -> list[HardStep]:
    sql = (
        "SELECT lesson, step, sum(right < asked) AS missed, count(*) FROM cards WHERE course = ? AND asked "
        "GROUP BY lesson, step HAVING missed ORDER BY missed DESC, 1.0 * missed / count(*) DESC LIMIT 30"
    )
    return [HardStep(*row) for row in database.rows(sql, course)]


def slips_in_class(reports: list[LearnerReport]) -> list[tuple[str, list[str]]]:
    """Each slip with the learners who made it, commonest first."""
    makers = defaultdict(list)
    for report in reports:
        for slip in report.slips:
            makers[slip].append(report.name)
    return [(slip, makers[slip]) for slip, _ in Counter({s: len(names) for s, names in makers.items()}).most_common()]


def gradebook(reports: list[LearnerReport], course: Course | None) -> str:
    """One row a learner. Counts get a column each, since a spreadsheet reads 3/4 as a date."""
    met = dict.fromkeys(name for report in reports for name in report.lessons)
    lessons = [entry.id for entry in course.entries] if course else sorted(met)
    heading = ["name", "lessons_finished", "attempts", "right", "asked", "percent_right", "last_active", "next_review"]
    rows: list[list[object]] = [[*heading, *(f"{n} {part}" for n in lessons for part in ("status", "right", "asked"))]]
    for report in reports:
        percent = round(100 * report.right / report.asked) if report.asked else ""
        finished = sum(lesson.finished for lesson in report.lessons.values())
        times = [
            f"{datetime.fromisoformat(t).astimezone():%Y-%m-%d %H:%M}" if t else ""
            for t in (report.last_active, report.next_review)
        ]
        rows.append([report.name, finished, report.attempts, report.right, report.asked, percent, *times])
        for lesson in (report.lessons.get(name, LessonReport()) for name in lessons):
            rows[-1] += [lesson.status, lesson.right, lesson.asked]
    output = io.StringIO()
    # Quoting all text keeps "a;=cmd" in one cell where the spreadsheet splits on semicolons.
    csv.writer(output, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows([map(inert, row) for row in rows])
    return output.getvalue()
