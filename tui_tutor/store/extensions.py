"""Other times, or more attempts, for one learner or one group."""

from typing import NamedTuple

from tui_tutor.store.database import Database


class GrantedException(NamedTuple):
    """It has a learner or a group. What it leaves as None stays as the course has it."""

    lesson: str
    learner: str | None = None
    group_name: str | None = None
    opens: float | None = None
    due: float | None = None
    minutes: float | None = None  # the whole time limit
    attempts: int | None = None


_COLUMNS = ", ".join(GrantedException._fields)


def exceptions_in(database: Database, course: str) -> list[GrantedException]:
    sql = f"SELECT {_COLUMNS} FROM exceptions WHERE course = ? ORDER BY id"
    return [GrantedException(*row) for row in database.rows(sql, course)]


def exceptions_by_learner(
    database: Database, course: str, learner: str | None = None
) -> list[tuple[str, GrantedException]]:
    """Each with a learner to whom it applies, in person or through a group."""
    columns = ", ".join(f"exceptions.{column}" for column in GrantedException._fields)
    whose = "coalesce(exceptions.learner, group_members.learner)"
    sql = (
        f"SELECT {whose}, {columns} FROM exceptions "
        "LEFT JOIN group_members ON group_members.group_name = exceptions.group_name "
        f"WHERE course = ? AND {whose} {'IS NOT NULL' if learner is None else '= ?'}"
    )
    rows = database.rows(sql, course) if learner is None else database.rows(sql, course, learner)
    return [(name, GrantedException(*row)) for name, *row in rows]


def withdraw_exception(database: Database, course: str, exception: GrantedException) -> bool:
    column, name = ("learner", exception.learner) if exception.learner else ("group_name", exception.group_name)
    sql = f"DELETE FROM exceptions WHERE course = ? AND lesson = ? AND {column} = ?"
    return database.run(sql, course, exception.lesson, name) > 0


def keep_exception(database: Database, course: str, exception: GrantedException) -> None:
    """In place of any that this learner or group had for the lesson."""
    sql = (
        f"INSERT INTO exceptions (id, course, {_COLUMNS}) "
        f"VALUES ((SELECT coalesce(max(id), 0) + 1 FROM exceptions), ?{', ?' * len(exception)})"
    )
    with database.transaction():
        withdraw_exception(database, course, exception)
        database.run(sql, course, *exception)
