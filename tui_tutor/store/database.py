"""What the rest of the store asks of a database."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any


def storable(value: object) -> object:
    """As both databases hold it. PostgreSQL has no place for a null character in text."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd")
    return int(value) if isinstance(value, bool) else value


def rows_of(course: str | None, learner: str | None) -> tuple[str, list[str]]:
    """A condition, with its values. A course or a learner that is None means all of them."""
    wanted = {column: value for column, value in (("course", course), ("learner", learner)) if value is not None}
    return " AND ".join(f"{column} = ?" for column in wanted) or "1 = 1", list(wanted.values())


class Database(ABC):
    """SQL takes ? for each value, and truth as 0 or 1. Every failure is a `StoreError`."""

    wait_seconds = 20.0  # for another writer to finish
    clock_offset = 0.0  # how far the database's clock is ahead of this machine's
    before_writing: Callable[[], None] | None = None  # called as each transaction begins, which it may refuse

    @abstractmethod
    def run(self, sql: str, *values: object) -> int:
        """Returns how many rows were changed."""

    @abstractmethod
    def rows(self, sql: str, *values: object) -> list[tuple[Any, ...]]: ...

    @abstractmethod
    def named_rows(self, sql: str, *values: object) -> list[dict[str, Any]]: ...

    @abstractmethod
    def scrub(self) -> None:
        """Leave nothing of any deleted row in the files. Other writers wait meanwhile."""

    @property
    def is_slow_to_scrub(self) -> bool:
        """Whether they would wait for about a second or more."""
        return False

    @abstractmethod
    def transaction(
        self, durable: bool = True, wait_seconds: float | None = None, about: str | None = None
    ) -> AbstractContextManager[None]:
        """Any commit survives a killed process; a durable one also waits for the disk. One may be inside another.

        It runs alone. One that changes only one learner's rows may say whom it is `about`, and run beside others'.
        """

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """All that is read inside it is as of one moment, and no writer waits for it."""

    @abstractmethod
    def close(self) -> None: ...

    def now(self) -> float:
        """By the database's clock, on which all the servers of a class agree."""
        return time.time() + self.clock_offset

    def stream(self, sql: str) -> Iterator[tuple[Any, ...]]:
        """For more rows than should be held at once. Call it in a snapshot or a transaction."""
        return iter(self.rows(sql))

    def value(self, sql: str, *values: object) -> Any:
        found = self.rows(sql, *values)
        return found[0][0] if found else None

    def insert(self, table: str, row: dict[str, object], key: Sequence[str], update: Iterable[str] = ()) -> None:
        """If a row with this key is there, set its columns in `update`."""
        changes = ", ".join(f"{column} = excluded.{column}" for column in update)
        sql = (
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT ({', '.join(key)}) DO {f'UPDATE SET {changes}' if changes else 'NOTHING'}"
        )
        self.run(sql, *row.values())

    def insert_numbered(self, table: str, row: dict[str, object]) -> int:
        """Add a row under the table's next id, and return that."""
        with self.transaction():
            id = int(self.value(f"SELECT coalesce(max(id), 0) + 1 FROM {table}"))
            self.insert(table, row | {"id": id}, ["id"])
        return id

    def setting(self, name: str) -> str:
        """One of the whole class's; empty if there is none."""
        return self.value("SELECT value FROM settings WHERE name = ?", name) or ""

    def keep_setting(self, name: str, value: str) -> None:
        self.insert("settings", {"name": name, "value": value}, ["name"], ["value"])


@dataclass(frozen=True)
class OwnRows:
    """One learner's rows in one course."""

    database: Database
    learner: str
    course: str

    def _select(self, columns: str, table: str, rest: str = "", *values: object) -> list[tuple[Any, ...]]:
        sql = f"SELECT {columns} FROM {table} WHERE learner = ? AND course = ? {rest}"
        return self.database.rows(sql, self.learner, self.course, *values)

    def _change(self, statement: str, rest: str = "", *values: object) -> int:
        return self.database.run(
            f"{statement} WHERE learner = ? AND course = ? {rest}", self.learner, self.course, *values
        )
