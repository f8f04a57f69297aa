"""All that is kept about one learner, as one JSON file. `transfer` merges the progress in it back in."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from tui_tutor.course.course import Course
from tui_tutor.paths import replacing
from tui_tutor.store.bookmarks import Activity
from tui_tutor.store.database import Database
from tui_tutor.store.personal_data import rows_about
from tui_tutor.store.runs import TEST, Run
from tui_tutor.study.coursework.assignments import Assignments
from tui_tutor.study.exports.export_format import FORMAT, KIND
from tui_tutor.study.record.course_keys import course_key

TableRows: TypeAlias = dict[str, list[dict[str, Any]]]

_PROGRESS = ("attempts", "runs", "visits", "draws", "bookmarks")


class ExportOutcome(NamedTuple):
    attempts: int
    tests_withheld: int


def tests_released(database: Database, course: Course | None, learner: str, now: float) -> Callable[[Run], bool]:
    """Without its course, nobody can say that a test's feedback is due."""
    if course is None:
        return lambda run: False
    key = course_key(database, course)
    assignments = Assignments(database, course, key, learner)
    return lambda run: run.course == key and assignments.may_see(learner, run, now)


def _take_out(rows: TableRows, table: str, belongs: Callable[[dict[str, Any]], bool]) -> list[dict[str, Any]]:
    taken = [row for row in rows[table] if belongs(row)]
    rows[table] = [row for row in rows[table] if not belongs(row)]
    return taken


def _draws_used(rows: TableRows) -> set[str]:
    states = (row["state"] for table in ("visits", "bookmarks") for row in rows[table])
    return {json.loads(state).get("draw") for state in states if state}


def _take_out_runs(rows: TableRows, tests: list[Run]) -> TableRows:
    ids, lessons = {run.id for run in tests}, {(run.course, TEST, run.lesson) for run in tests}
    taken = {table: _take_out(rows, table, lambda row: row["run"] in ids) for table in ("attempts", "visits")}
    taken["runs"] = _take_out(rows, "runs", lambda row: row["id"] in ids)
    taken["bookmarks"] = _take_out(
        rows, "bookmarks", lambda row: (row["course"], row["kind"], row["lesson"]) in lessons
    )
    theirs_alone = _draws_used(taken) - _draws_used(rows)
    taken["draws"] = _take_out(rows, "draws", lambda row: row["digest"] in theirs_alone)
    return taken


def _withhold(rows: TableRows, tests: list[Run]) -> None:
    """With all that tells of them: scores, marks, and questions to the teacher that were asked meanwhile."""
    _take_out_runs(rows, tests)
    ids, lessons = {run.id for run in tests}, {(run.course, run.lesson) for run in tests}
    for table in ("scores", "regraded_answers"):
        _take_out(rows, table, lambda row: row["run"] in ids)
    for table in ("cards", "teacher_marks"):
        _take_out(rows, table, lambda row: (row["course"], row["lesson"]) in lessons)
    asked_meanwhile = {
        post["thread"]
        for post in rows["posts"]
        if post["teacher"] is None and any(run.started <= post["at"] <= (run.ended or math.inf) for run in tests)
    }
    _take_out(rows, "threads", lambda row: row["id"] in asked_meanwhile)
    _take_out(rows, "posts", lambda row: row["thread"] in asked_meanwhile)


def _place(course: str, kind: str, lesson: str, reached_end: int, updated: float, **rest: object) -> dict[str, object]:
    activity = Activity(kind, lesson).as_text()
    return {"course": course, "activity": activity, **rest, "finished": reached_end, "updated": updated}


def _progress(rows: TableRows) -> dict[str, Any]:
    """Under the names that format 1 gave them."""
    return {
        "attempts": [{"sitting" if key == "run" else key: row[key] for key in row} for row in rows["attempts"]],
        "places": [_place(**row) for row in rows["bookmarks"]],
        "runs": rows["runs"],
        "visits": rows["visits"],
        "draws": [row["numbers"] for row in rows["draws"]],
    }


def export_progress(
    database: Database, learner: str, target: Path, is_released: Callable[[Run], bool] = lambda run: False
) -> ExportOutcome:
    rows = rows_about(database, learner)
    for row in (row for table in rows.values() for row in table):
        row.pop("learner", None)
    for login in rows["roster"]:  # a hash is of use only to someone who wants to guess the password
        login["password"] = login["password"] is not None
    tests = [Run(*(row[field] for field in Run._fields)) for row in rows["runs"] if row["kind"] == TEST]
    withheld = [run for run in tests if not is_released(run)]
    _withhold(rows, withheld)
    attempts, released = len(rows["attempts"]), _take_out_runs(rows, tests)
    content = {
        "kind": KIND,
        "format": FORMAT,
        "learner": learner,
        **_progress(rows),
        "tests": _progress(released),  # which no import reads
        "tests_withheld": len(withheld),
        "also_kept": {table: found for table, found in rows.items() if table not in _PROGRESS},
    }
    with replacing(target) as part:
        part.write_text(json.dumps(content))
    return ExportOutcome(attempts, len(withheld))
