"""Learners' questions to their teacher, the replies, and who is connected."""

import sqlite3
from collections.abc import Iterable

from tui_tutor.errors import TutorError
from tui_tutor.study.database import Database

MAX_WAITING = 5
HEARTBEAT_SECONDS = 5


def send(database: Database, learner: str, question: str, context: str, at: float) -> None:
    with database.transaction():
        if waiting(database, learner) >= MAX_WAITING:
            raise TutorError(f"You have {MAX_WAITING} questions waiting already. Let your teacher answer those first.")
        sql = "INSERT INTO messages (learner, at, question, context) VALUES (?, ?, ?, ?)"
        database.run(sql, learner, at, question, context)


def waiting(database: Database, learner: str) -> int:
    return int(database.value("SELECT count(*) FROM messages WHERE learner = ? AND reply IS NULL", learner))


def has_news(database: Database, learner: str) -> bool:
    return bool(database.value("SELECT 1 FROM messages WHERE learner = ? AND reply IS NOT NULL AND NOT seen", learner))


def read_own(database: Database, learner: str) -> list[sqlite3.Row]:
    """A learner's latest questions, newest first. Their replies now count as seen."""
    rows = database.rows("SELECT * FROM messages WHERE learner = ? ORDER BY id DESC LIMIT 10", learner)
    for row in rows:
        if row["reply"] is not None and not row["seen"]:
            database.run(
                "UPDATE messages SET seen = 1 WHERE learner = ? AND id <= ? AND reply NOTNULL", learner, row["id"]
            )
    return rows


def inbox(database: Database) -> list[sqlite3.Row]:
    """Unanswered questions, longest waiting first; then answered ones, newest first."""
    return database.rows("SELECT * FROM messages ORDER BY reply IS NOT NULL, iif(reply IS NULL, id, -id) LIMIT 600")


def reply(database: Database, message: int, text: str) -> None:
    database.run("UPDATE messages SET reply = ?, seen = 0 WHERE id = ?", text, message)


def record_presence(database: Database, learners: Iterable[str], at: float) -> None:
    with database.transaction(durable=False):
        database.run("DELETE FROM presence")
        for learner in set(learners):
            database.run("INSERT INTO presence VALUES (?, ?)", learner, at)


def present(database: Database, now: float) -> set[str]:
    """A server that died stops renewing its list, which then lapses."""
    return {row[0] for row in database.rows("SELECT learner FROM presence WHERE seen > ?", now - 3 * HEARTBEAT_SECONDS)}
