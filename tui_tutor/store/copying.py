"""Copying a whole class between SQLite and PostgreSQL, and checking that the copy is the same."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from tui_tutor.errors import TutorError
from tui_tutor.paths import replacing
from tui_tutor.store.database import Database, storable
from tui_tutor.store.drivers.sqlite_file import SqliteDatabase, in_memory
from tui_tutor.store.schema import TABLE_NAMES

if TYPE_CHECKING:
    from tui_tutor.store.drivers.postgres import PostgresDatabase

_PASSING = ("presence", "login_failures")
_COPIED = [table for table in TABLE_NAMES if table not in _PASSING]
# A server writes these as soon as it starts, so they do not show that anyone has worked there.
_SERVERS_OWN = ("settings", "course_folders", "lesson_sources")


class CopyOutcome(NamedTuple):
    what: Literal["copied", "same", "moved on"]
    rows: dict[str, int]  # by table, in the source


def _columns() -> dict[str, list[str]]:
    with closing(in_memory()) as empty:
        return {table: empty.columns_of(table) for table in _COPIED}


def _selection(table: str, columns: Iterable[str]) -> str:
    return f"SELECT {', '.join(columns)} FROM {table}"


def _fingerprints(database: Database) -> dict[str, list[int]]:
    """Each table's number of rows, and a sum over every value in them, which does not depend on their order."""
    found = {}
    for table, columns in _columns().items():
        count = total = 0
        for row in database.stream(_selection(table, columns)):
            text = repr([storable(value) for value in row]).encode()
            count, total = count + 1, total + int.from_bytes(hashlib.sha256(text).digest()[:16])
        found[table] = [count, total]
    return found


def _work_in(fingerprints: dict[str, list[int]]) -> dict[str, list[int]]:
    return {table: found for table, found in fingerprints.items() if found[0] and table not in _SERVERS_OWN}


def copy_class(source: SqliteDatabase, target: "PostgresDatabase") -> CopyOutcome:
    """Whole or not at all. An earlier copy is replaced only if nobody has worked on it since."""
    with source.snapshot(), target.transaction():
        target.run("SET LOCAL idle_in_transaction_session_timeout = 0")
        wanted, there = _fingerprints(source), _fingerprints(target)
        rows = {table: count for table, (count, _) in wanted.items()}
        last_copied = json.loads(target.value("SELECT copied FROM tui_tutor") or "{}")
        if there == wanted:
            return CopyOutcome("same", rows)
        if last_copied and _work_in(wanted) == _work_in(last_copied) != _work_in(there):
            return CopyOutcome("moved on", rows)
        if _work_in(there) not in ({}, _work_in(last_copied)):
            raise TutorError(
                f"The database {target.where} holds work that is not in {source.path}, so nothing was copied. "
                "Copy to an empty database, or bring single learners over with progress export and progress import."
            )
        target.run(f"TRUNCATE {', '.join(TABLE_NAMES)}")
        for table, columns in _columns().items():
            target.add_rows(table, columns, source.stream(_selection(table, columns)))
        if differing := [table for table, found in _fingerprints(target).items() if found != wanted[table]]:
            raise TutorError(f"The copy of {', '.join(differing)} differs from the original, so nothing was kept.")
        target.run("UPDATE tui_tutor SET copied = ?", json.dumps(wanted))
        target.run(f"ANALYZE {', '.join(_COPIED)}")
    return CopyOutcome("copied", rows)


def back_up(source: Database, target: Path) -> None:
    """To an SQLite file, whichever database the class is in."""
    if isinstance(source, SqliteDatabase):
        source.back_up(target)
        return
    with replacing(target) as part, closing(SqliteDatabase(part)) as copy, source.snapshot(), copy.transaction():
        copy.create_tables()
        for table, columns in _columns().items():
            insertion = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            for row in source.stream(_selection(table, columns)):
                copy.run(insertion, *row)
