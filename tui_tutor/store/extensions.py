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
    class_due: float | None = None  # when the lesson was due for everyone, at the time that `due` was granted


_COLUMNS = ", ".join(GrantedException._fields)


def exceptions_in(database: Database, course: str) -> list[GrantedException]:
    sql = f"SELECT {_COLUMNS} FROM exceptions WHERE course = ? ORDER BY id"
    return [GrantedException(*row) for row in database.rows(sql, course)]


def lessons_still_excepted(database: Database, group: str, now: float) -> list[str]:
    """In any course, those for which a group has an exception whose time has not passed."""
    sql = "SELECT lesson FROM exceptions WHERE group_name = ? AND (due IS NULL OR due > ?) ORDER BY id"
    return [lesson for (lesson,) in database.rows(sql, group, now)]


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
    with database.transaction():
        withdraw_exception(database, course, exception)
        database.insert_numbered("exceptions", {"course": course, **exception._asdict()})


def keep_extensions_used(database: Database, learner: str, group: str) -> None:
    """For someone who is leaving a group. A due time of its that their homework may rest on becomes their own."""
    sql = (
        f"SELECT course, {_COLUMNS} FROM exceptions AS e WHERE group_name = ? AND due IS NOT NULL AND EXISTS ("
        "SELECT 1 FROM attempts AS a WHERE a.learner = ? AND a.course = e.course AND a.lesson = e.lesson "
        "AND mode = 'lesson' AND coalesce(timeliness, 0) < 1 AND at > coalesce(e.class_due, 0))"
    )
    for course, *row in database.rows(sql, group, learner):
        theirs = GrantedException(*row)
        blank = GrantedException(theirs.lesson, learner)
        own = next((one for one in exceptions_in(database, course) if one[:3] == blank[:3]), blank)
        if (own.due or 0) < (theirs.due or 0):
            keep_exception(database, course, own._replace(due=theirs.due, class_due=theirs.class_due))
