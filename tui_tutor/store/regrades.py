"""Regrades. They lie over the log, which they never change, so each can be undone."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from tui_tutor.store.database import Database, rows_of

RegradeRule: TypeAlias = Literal["key", "drop", "full-marks"]


class Regrade(NamedTuple):
    lesson: str
    step: str | None  # the ids of the questions that it is about, with spaces between; None for all
    rule: RegradeRule
    source: str  # the digest of the lesson's wording at the time
    questions: str  # the lesson's scored and written questions at the time, as JSON
    terms: int | None  # the id of the terms then in force
    teacher: str | None = None
    applied: float | None = None
    id: int = 0  # which the store gives it

    def covers(self, step: str) -> bool:
        return self.step is None or step in self.step.split()


class RegradedAnswer(NamedTuple):
    learner: str
    run: str
    step: str
    visit: int
    outcome: str  # empty if some part of the question has had no try
    credits: str = "[]"  # what the first try at each part earns, as JSON; none if it earns all or nothing
    results: str = ""  # as they now are, with their feedback, as JSON
    regrade: int = 0


_IN_FORCE = "applied IS NOT NULL AND undone IS NULL"


def regrades_in_force(database: Database, course: str) -> list[Regrade]:
    """Earliest first."""
    sql = f"SELECT {', '.join(Regrade._fields)} FROM regrades WHERE course = ? AND {_IN_FORCE} ORDER BY id"
    return [Regrade(*row) for row in database.rows(sql, course)]


def regraded_answers(
    database: Database, course: str, learner: str | None, with_results: bool = False
) -> list[RegradedAnswer]:
    """Those of the regrades in force, earliest first."""
    whose, values = rows_of(course, learner)
    results = "results" if with_results else "''"
    sql = (
        f"SELECT learner, run, a.step, visit, outcome, credits, {results}, regrade "
        f"FROM regraded_answers AS a JOIN regrades ON id = regrade WHERE {whose} AND {_IN_FORCE} ORDER BY id"
    )
    return [RegradedAnswer(*row) for row in database.rows(sql, *values)]


def regraded_in_run(database: Database, learner: str, run: str) -> dict[str, RegradedAnswer]:
    """By step, without their results."""
    sql = (
        "SELECT a.step, visit, outcome, credits FROM regraded_answers AS a JOIN regrades ON id = regrade "
        f"WHERE learner = ? AND run = ? AND {_IN_FORCE} ORDER BY id"
    )
    return {row[0]: RegradedAnswer(learner, run, *row) for row in database.rows(sql, learner, run)}


def begin_regrade(database: Database, course: str, regrade: Regrade) -> int:
    """Returns its id. It counts for nothing until `apply_regrade`."""
    return database.insert_numbered("regrades", {"course": course, **regrade._replace(applied=None)._asdict()})


def keep_regraded(database: Database, regrade: int, answers: Sequence[RegradedAnswer]) -> None:
    """An answer whose learner has been erased meanwhile is passed over."""
    sql = (
        "INSERT INTO regraded_answers (learner, run, step, visit, outcome, credits, results, regrade) "
        "SELECT learner, id, ?, ?, ?, ?, ?, ? FROM runs WHERE learner = ? AND id = ?"
    )
    with database.transaction(durable=False):
        for one in answers:
            database.run(sql, one.step, one.visit, one.outcome, one.credits, one.results, regrade, one.learner, one.run)


def apply_regrade(database: Database, regrade: int, now: float) -> None:
    database.run("UPDATE regrades SET applied = ? WHERE id = ?", now, regrade)


def undo_regrade(database: Database, regrade: int, now: float) -> None:
    database.run("UPDATE regrades SET undone = ? WHERE id = ?", now, regrade)
