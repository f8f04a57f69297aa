"""All that the store keeps about one person: reading it out, and deleting it."""

from typing import Any

from tui_tutor.store.database import Database

_OWN = "learner = ?"
# How each table's rows about a person are found, and their order. A test holds this against the schema.
_PERSONAL = {
    "learners": ("name = ?", "name"),
    "roster": (_OWN, "learner"),
    "group_members": (_OWN, "group_name"),
    "presence": (_OWN, "seen"),
    "login_failures": ("login IN (SELECT login FROM learners WHERE name = ?)", "login"),
    "attempts": (_OWN, "seq"),
    "runs": (_OWN, "number"),
    "visits": (_OWN, "run, number"),
    "draws": (_OWN, "digest"),
    "bookmarks": (_OWN, "course, kind, lesson"),
    "scores": (_OWN, "run, lesson"),
    "cards": (_OWN, "course, lesson, step"),
    "slips": (_OWN, "course, slip"),
    "threads": (_OWN, "id"),
    "posts": ("thread IN (SELECT id FROM threads WHERE learner = ?)", "thread, number"),
    "exceptions": (_OWN, "id"),
    "teacher_marks": (_OWN, "id"),
    "regraded_answers": (_OWN, "run, regrade, step"),
    "judgments": (_OWN, "at"),
    "paths": (_OWN, "course"),
}
_KEYS_OF_IMPORTED = {"judgments": ("collection", "query", "file", "digest"), "paths": ("course",)}
_UNSCRUBBED = "erased rows may remain"


def rows_about(database: Database, name: str) -> dict[str, list[dict[str, Any]]]:
    """By table, as they stand at one moment."""
    with database.snapshot():
        return {
            table: database.named_rows(f"SELECT * FROM {table} WHERE {whose} ORDER BY {order}", name)
            for table, (whose, order) in _PERSONAL.items()
        }


def add_missing_rows(database: Database, name: str, tables: dict[str, list[dict[str, Any]]]) -> None:
    """Rows that `rows_about` gave on another machine. One that is here already stays as it is."""
    for table, key in _KEYS_OF_IMPORTED.items():
        for row in tables[table]:
            database.insert(table, row | {"learner": name}, ("learner", *key))


def delete_person(database: Database, name: str) -> None:
    """The marks and replies that a teacher gave to others stay, unsigned."""
    with database.transaction():
        database.run(f"DELETE FROM login_failures WHERE {_PERSONAL['login_failures'][0]}", name)
        for table in ("posts", "teacher_marks"):
            database.run(f"UPDATE {table} SET teacher = '' WHERE teacher = ?", name)
        database.run("DELETE FROM learners WHERE name = ?", name)


def delete_person_from_version_1(database: Database, name: str) -> None:
    with database.transaction():
        guard = database.value("SELECT sql FROM sqlite_master WHERE name = 'attempts_stay'")
        database.run("DROP TRIGGER IF EXISTS attempts_stay")
        for table in ("attempts", "cards", "slips", "places", "roster", "presence", "messages"):
            database.run(f"DELETE FROM {table} WHERE learner = ?", name)
        database.run("DELETE FROM settings WHERE name = ?", f"theme:{name}")
        database.run("DELETE FROM learners WHERE name = ?", name)
        if guard:
            database.run(guard)


def note_scrub_owed(database: Database, owed: bool) -> None:
    """So that an erasure which was cut short can be finished."""
    database.keep_setting(_UNSCRUBBED, "1" if owed else "")


def is_scrub_owed(database: Database) -> bool:
    return bool(database.setting(_UNSCRUBBED))
