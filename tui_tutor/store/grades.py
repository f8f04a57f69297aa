"""What a grade is made from: runs made here, the answers that decide them, and teachers' own marks."""

from collections import defaultdict
from typing import NamedTuple

from tui_tutor.store.attempts import Attempt
from tui_tutor.store.database import Database, rows_of
from tui_tutor.store.runs import LESSON, TEST, Run, StoredVisit


class TeacherMark(NamedTuple):
    """For a whole lesson, or with `run` and `step` for one answer. The latest stands, and the earlier are kept."""

    learner: str
    lesson: str
    run: str | None
    step: str | None
    points: float | None  # None leaves the points to the tutor
    note: str
    teacher: str
    at: float
    out_of: float | None = None  # for a whole lesson, its maximum at the time

    def scaled_to(self, maximum: float) -> "TeacherMark":
        """It keeps its share when the lesson comes to be out of more or less, as every other grade does."""
        if self.points is None or not self.out_of or self.out_of == maximum:
            return self
        return self._replace(points=round(self.points * maximum / self.out_of, 2), out_of=maximum)


_MARK_COLUMNS = ", ".join(TeacherMark._fields)


def graded_runs(database: Database, course: str, learner: str | None) -> dict[tuple[str, str], list[Run]]:
    """By learner and lesson, earliest first."""
    whose, values = rows_of(course, learner)
    sql = (
        f"SELECT number, learner, {', '.join(Run._fields)} FROM runs "
        f"WHERE {whose} AND kind IN ('{LESSON}', '{TEST}') AND reset = 0 AND imported = 0"
    )
    found = defaultdict(list)
    for _, owner, *row in sorted(database.rows(sql, *values), key=lambda row: row[0]):
        run = Run(*row)
        found[owner, run.lesson].append(run)
    return found


def deciding_attempts(database: Database, course: str, learner: str | None) -> dict[tuple[str, str], list[Attempt]]:
    """First tries and written answers, by learner and run, in the log's order. What was typed is left out."""
    whose, values = rows_of(course, learner)
    sql = (
        "SELECT seq, learner, run, step, at, outcome, self_rated, visit, imported, terms, timeliness, credit "
        f"FROM attempts WHERE {whose} AND mode IN ('{LESSON}', '{TEST}') "
        "AND (outcome IS NOT NULL OR credit IS NOT NULL OR self_rated = 1)"
    )
    found = defaultdict(list)
    for _, owner, run, step, at, outcome, rated, *rest in sorted(database.rows(sql, *values), key=lambda row: row[0]):
        unkept = (None, outcome, False, rated, "", "")
        found[owner, run].append(Attempt("", course, "", step, run, "", at, "", "", *unkept, *rest))
    return found


def skipped_steps(database: Database, learner: str | None) -> dict[tuple[str, str], list[str]]:
    """By learner and run."""
    whose, values = rows_of(None, learner)
    found = defaultdict(list)
    sql = f"SELECT learner, run, step FROM visits WHERE skipped = 1 AND {whose}"
    for owner, run, step in database.rows(sql, *values):
        found[owner, run].append(step)
    return found


# A test that is under way has none, since its answers can still change.
_MARKED_VISITS = (
    "FROM runs AS r JOIN visits AS v ON v.learner = r.learner AND v.run = r.id WHERE course = ? AND r.lesson = ? "
    f"AND (kind = '{LESSON}' OR (kind = '{TEST}' AND ended IS NOT NULL)) AND reset = 0 AND imported = 0 "
    "AND (state LIKE ? OR state LIKE ?)"
)
_HAS_A_FIRST_TRY = ('%"outcome": %', '%"credit": %')


def marked_visits(database: Database, course: str, lesson: str) -> list[tuple[str, str, StoredVisit]]:
    """Those of graded runs that hold a first try, each with its learner and the kind of its run."""
    columns = ", ".join(f"v.{column}" for column in StoredVisit._fields)
    rows = database.rows(f"SELECT r.learner, kind, {columns} {_MARKED_VISITS}", course, lesson, *_HAS_A_FIRST_TRY)
    return sorted((owner, kind, StoredVisit(*row)) for owner, kind, *row in rows)


def has_other_wording(database: Database, course: str, lesson: str, digest: str) -> bool:
    """Whether any of them was put from a wording other than this."""
    sql = f"SELECT 1 {_MARKED_VISITS} AND state NOT LIKE ? LIMIT 1"
    return bool(database.value(sql, course, lesson, *_HAS_A_FIRST_TRY, f'%"wording": "{digest}"%'))


def question_sets(database: Database, course: str, lesson: str) -> list[tuple[str, str | None, int]]:
    """Each set of scored and of written questions that graded runs of a lesson are out of, and for how many people."""
    sql = (
        "SELECT questions, written, count(DISTINCT r.learner) FROM runs AS r "
        "JOIN scores AS s ON s.learner = r.learner AND s.run = r.id WHERE course = ? AND r.lesson = ? "
        f"AND kind IN ('{LESSON}', '{TEST}') AND reset = 0 AND imported = 0 AND questions IS NOT NULL "
        "AND answered + self_rated > 0 GROUP BY questions, written"
    )
    return database.rows(sql, course, lesson)


def learners_who_began_before(database: Database, course: str, lesson: str, moment: float) -> set[str]:
    sql = (
        "SELECT DISTINCT learner FROM runs WHERE course = ? AND lesson = ? AND started < ? "
        f"AND kind IN ('{LESSON}', '{TEST}') AND reset = 0 AND imported = 0"
    )
    return {learner for (learner,) in database.rows(sql, course, lesson, moment)}


def marks_given(database: Database, course: str, learner: str | None) -> list[TeacherMark]:
    """Earliest first."""
    whose, values = rows_of(course, learner)
    rows = database.rows(f"SELECT {_MARK_COLUMNS} FROM teacher_marks WHERE {whose} ORDER BY id", *values)
    return [TeacherMark(*row) for row in rows]


def add_mark(database: Database, course: str, mark: TeacherMark) -> None:
    database.insert_numbered("teacher_marks", {"course": course, **mark._asdict()})


class WrittenAnswer(NamedTuple):
    learner: str
    lesson: str
    run: str
    step: str
    at: float


def unmarked_answers(database: Database, course: str, lesson: str, step: str) -> list[WrittenAnswer]:
    """Those written to one question, in any run that may be graded."""
    sql = (
        "SELECT a.learner, a.lesson, a.run, a.step, min(a.at) FROM attempts AS a "
        "JOIN runs AS r ON r.learner = a.learner AND r.id = a.run "
        "WHERE a.self_rated = 1 AND a.course = ? AND a.lesson = ? AND a.step = ? AND a.imported = 0 "
        f"AND r.kind IN ('{LESSON}', '{TEST}') AND r.reset = 0 AND r.imported = 0 AND coalesce(("
        "SELECT points FROM teacher_marks AS m WHERE m.learner = a.learner AND m.run = a.run AND m.step = a.step "
        "ORDER BY m.id DESC LIMIT 1), -1) < 0 GROUP BY a.learner, a.lesson, a.run, a.step"
    )
    return [WrittenAnswer(*row) for row in database.rows(sql, course, lesson, step)]
