"""One learner's progress in one course.

The attempt log is the record. `cards` and `slips` are running summaries of it, kept so that no screen
has to read the log, and can be rebuilt from it at any time.
"""

import json
import sqlite3
import uuid
from dataclasses import astuple, dataclass, field, fields
from typing import Any

from tui_tutor.study.database import Database

CLEAN_ANSWERS_TO_RETIRE = 3
RESET = "reset"


@dataclass(frozen=True)
class Attempt:
    course: str
    lesson: str
    step: str
    sitting: str
    mode: str
    at: float
    typed: str
    verdict: str
    slip: str | None = None
    outcome: str | None = None  # set on the attempt that decided how the first try went
    scheduled: bool = False
    self_rated: bool = False
    avoided: str = ""  # slips that a right answer shows were not made, space-separated
    numbers: str = "{}"
    uid: str = field(default_factory=lambda: uuid.uuid4().hex)


ATTEMPT_COLUMNS = ", ".join(column.name for column in fields(Attempt))


@dataclass(frozen=True)
class Place:
    state: str | None  # what a sitting needs to resume; None if none is under way
    position: int
    total: int
    finished: bool
    updated: float


@dataclass(frozen=True)
class Progress:
    database: Database
    learner: str
    course: str

    def _rows(self, columns: str, table: str, rest: str = "", *values: object) -> list[sqlite3.Row]:
        sql = f"SELECT {columns} FROM {table} WHERE learner = ? AND course = ? {rest}"
        return self.database.rows(sql, self.learner, self.course, *values)

    def append(self, attempt: Attempt) -> bool:
        """Add to the log alone. False if the attempt is there already."""
        sql = f"INSERT OR IGNORE INTO attempts (learner, {ATTEMPT_COLUMNS}) VALUES (?{', ?' * len(fields(Attempt))})"
        return self.database.run(sql, self.learner, *astuple(attempt)).rowcount == 1

    def log(self, attempt: Attempt) -> None:
        with self.database.transaction():
            self.append(attempt)
            self._summarise(attempt)

    def was_scheduled(self, sitting: str, lesson: str, step: str) -> bool:
        sql = "SELECT 1 FROM attempts WHERE scheduled AND learner = ? AND sitting = ? AND lesson = ? AND step = ?"
        return bool(self.database.value(sql, self.learner, sitting, lesson, step))

    def _summarise(self, attempt: Attempt) -> None:
        run, who = self.database.run, (self.learner, self.course)
        card = (*who, attempt.lesson, attempt.step)
        marked = attempt.outcome is not None and not attempt.self_rated
        run(
            "INSERT INTO cards VALUES (?, ?, ?, ?, 1, ?, ?, ?, NULL, NULL) ON CONFLICT DO UPDATE SET "
            + ", ".join(f"{c} = {c} + excluded.{c}" for c in ("attempts", "asked", "right", "self_rated")),
            *card,
            marked,
            marked and attempt.outcome in ("right", "hinted"),
            attempt.self_rated and attempt.outcome is not None,
        )
        if attempt.scheduled and attempt.outcome:
            from tui_tutor.study.schedule import review

            which = "WHERE learner = ? AND course = ? AND lesson = ? AND step = ?"
            memory = self.database.value(f"SELECT memory FROM cards {which}", *card)
            run(f"UPDATE cards SET memory = ?, due = ? {which}", *review(memory, attempt.outcome, attempt.at), *card)
        if attempt.slip:
            run(
                "INSERT INTO slips VALUES (?, ?, ?, 1, 0, ?, ?) ON CONFLICT DO UPDATE SET "
                "made = made + 1, clean = 0, lesson = excluded.lesson, step = excluded.step",
                *(*who, attempt.slip, attempt.lesson, attempt.step),
            )
        for slip in attempt.avoided.split():
            run("UPDATE slips SET clean = clean + 1 WHERE learner = ? AND course = ? AND slip = ?", *who, slip)

    def resets(self) -> dict[str, float]:
        """When each lesson was last reset."""
        return dict(map(tuple, self._rows("lesson, max(at)", "attempts", "AND mode = ? GROUP BY lesson", RESET)))

    def rebuild(self) -> None:
        with self.database.transaction():
            for table in ("cards", "slips"):
                self.database.run(f"DELETE FROM {table} WHERE learner = ? AND course = ?", self.learner, self.course)
            resets = self.resets()
            for lesson, at in resets.items():
                sql = "DELETE FROM places WHERE learner = ? AND course = ? AND activity = ? AND updated <= ?"
                self.database.run(sql, self.learner, self.course, f"lesson:{lesson}", at)
            for row in self._rows(ATTEMPT_COLUMNS, "attempts", "ORDER BY at, rowid"):
                if row["at"] > resets.get(row["lesson"], -1):
                    self._summarise(Attempt(*row))

    def reset(self, lesson: str, at: float) -> None:
        """Start a lesson afresh. The log keeps its rows; a marker makes them stop counting."""
        with self.database.transaction():
            self.append(Attempt(self.course, lesson, "", "", RESET, at, "", RESET))
            self.rebuild()

    def save_place(self, activity: str, place: Place) -> None:
        with self.database.transaction(durable=False):
            self.database.run(
                "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
                "finished = max(finished, excluded.finished), "
                + ", ".join(f"{c} = excluded.{c}" for c in ("state", "position", "total", "updated")),
                *(self.learner, self.course, activity, *astuple(place)),
            )

    def places(self) -> dict[str, Place]:
        """By activity ("lesson:ID", "quiz", "review" or "practice"), most recent first."""
        rows = self._rows("activity, state, position, total, finished, updated", "places", "ORDER BY updated DESC")
        return {activity: Place(*rest) for activity, *rest in rows}

    def saved_state(self, activity: str) -> Any:
        rows = self._rows("state", "places", "AND activity = ? AND state IS NOT NULL", activity)
        return json.loads(rows[0][0]) if rows else None

    def cards(self) -> list[sqlite3.Row]:
        return self._rows("*", "cards", "ORDER BY due")

    def slips(self) -> list[sqlite3.Row]:
        return self._rows(f"*, clean >= {CLEAN_ANSWERS_TO_RETIRE} AS retired", "slips", "ORDER BY made DESC, slip")
