"""The progress database: opening it safely, its schema, and transactions."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tui_tutor.errors import TutorError
from tui_tutor.paths import private_folder, replacing

FILE_NAME = "progress.db"
APPLICATION_ID = 0x54555452  # "TUTR"
_WAIT_SECONDS = 20

# One script per version, each run once and never edited after its release.
MIGRATIONS = (
    """
    CREATE TABLE learners (name TEXT PRIMARY KEY, folded TEXT NOT NULL UNIQUE);
    CREATE TABLE attempts (
        uid TEXT NOT NULL, learner TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL,
        step TEXT NOT NULL, sitting TEXT NOT NULL, mode TEXT NOT NULL, at REAL NOT NULL,
        typed TEXT NOT NULL, verdict TEXT NOT NULL, slip TEXT, outcome TEXT, scheduled INTEGER NOT NULL,
        self_rated INTEGER NOT NULL, avoided TEXT NOT NULL, numbers TEXT NOT NULL, UNIQUE (learner, uid)
    );
    CREATE INDEX attempts_scheduled ON attempts (learner, sitting, lesson, step) WHERE scheduled;
    CREATE TRIGGER attempts_stay BEFORE DELETE ON attempts BEGIN SELECT RAISE(ABORT, 'append only'); END;
    CREATE TRIGGER attempts_stand BEFORE UPDATE ON attempts BEGIN SELECT RAISE(ABORT, 'append only'); END;
    CREATE TABLE cards (
        learner TEXT, course TEXT, lesson TEXT, step TEXT, attempts INTEGER NOT NULL DEFAULT 0,
        asked INTEGER NOT NULL DEFAULT 0, right INTEGER NOT NULL DEFAULT 0, self_rated INTEGER NOT NULL DEFAULT 0,
        memory TEXT, due REAL, PRIMARY KEY (learner, course, lesson, step)
    );
    CREATE TABLE slips (
        learner TEXT, course TEXT, slip TEXT, made INTEGER NOT NULL, clean INTEGER NOT NULL,
        lesson TEXT NOT NULL, step TEXT NOT NULL, PRIMARY KEY (learner, course, slip)
    );
    CREATE TABLE places (
        learner TEXT, course TEXT, activity TEXT, state TEXT, position INTEGER NOT NULL, total INTEGER NOT NULL,
        finished INTEGER NOT NULL, updated REAL NOT NULL, PRIMARY KEY (learner, course, activity)
    );
    CREATE TABLE course_folders (course TEXT PRIMARY KEY, folder TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE roster (learner TEXT PRIMARY KEY, password TEXT, keys TEXT NOT NULL);
    CREATE TABLE presence (learner TEXT PRIMARY KEY, seen REAL NOT NULL);
    CREATE TABLE messages (
        id INTEGER PRIMARY KEY, learner TEXT NOT NULL, at REAL NOT NULL, question TEXT NOT NULL,
        context TEXT NOT NULL, reply TEXT, seen INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX messages_of ON messages (learner);
    """,
)


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.row_factory = sqlite3.Row
        self._connection = connection

    @classmethod
    def in_memory(cls) -> "Database":
        database = cls(sqlite3.connect(":memory:", isolation_level=None))
        database._migrate()
        return database

    @classmethod
    def open(cls, path: Path | None = None) -> "Database":
        path = path or private_folder() / FILE_NAME
        if not path.exists():
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
        try:
            version = _version_of(path)
            database = cls(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None))
            database._share_between_processes()
            if version < len(MIGRATIONS):
                database._migrate()
        except sqlite3.Error as error:
            raise unreadable(error, path) from None
        return database

    def _share_between_processes(self) -> None:
        # Switching to WAL does not wait for a lock as other statements do.
        deadline = time.monotonic() + _WAIT_SECONDS
        while True:
            try:
                self.run("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def _migrate(self) -> None:
        with self.transaction():
            for script in MIGRATIONS[self.value("PRAGMA user_version") :]:
                for statement in script.split(";\n"):
                    self.run(statement)
            self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
            self.run(f"PRAGMA application_id = {APPLICATION_ID}")

    @contextmanager
    def transaction(self, durable: bool = True) -> Iterator[None]:
        """Any commit survives a killed process; a durable one also waits for the disk."""
        if self._connection.in_transaction:
            yield
            return
        self.run(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
        self.run("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def rows(self, sql: str, *values: object) -> list[sqlite3.Row]:
        return self.run(sql, *values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def setting(self, name: str) -> str | None:
        stored: str | None = self.value("SELECT value FROM settings WHERE name = ?", name)
        return stored

    def change_setting(self, name: str, value: str) -> None:
        self.run("REPLACE INTO settings VALUES (?, ?)", name, value)

    def back_up(self, target: Path) -> None:
        with replacing(target) as part, closing(sqlite3.connect(part)) as copy:
            self._connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")

    def close(self) -> None:
        self._connection.close()


def unreadable(error: object, path: Path | None = None) -> TutorError:
    return TutorError(
        f"The progress database {path or private_folder() / FILE_NAME} cannot be used ({error}). "
        "It has been left as it is. Restore a backup, or move it away to start afresh."
    )


def _version_of(path: Path) -> int:
    """Looks through a read-only connection, so that a file which is not ours stays untouched."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", timeout=_WAIT_SECONDS, uri=True)) as reader:
        version, owner, tables = reader.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
    if version > len(MIGRATIONS):
        raise TutorError(f"{path} was written by a newer tui-tutor and has been left as it is. Upgrade to use it.")
    if owner != APPLICATION_ID and (tables or version):
        raise unreadable("it belongs to another program", path)
    return int(version)
