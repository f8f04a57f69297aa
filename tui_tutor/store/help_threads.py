"""Learners' questions to their teacher. Each is a thread of posts, with what was on the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tui_tutor.store.database import Database
from tui_tutor.store.people import learner_is_in

_LAST_POST = "SELECT max(number) FROM posts WHERE thread = threads.id"
_IS_WAITING = f"EXISTS (SELECT 1 FROM posts WHERE thread = threads.id AND teacher IS NULL AND number = ({_LAST_POST}))"


class Post(NamedTuple):
    from_teacher: bool
    text: str  # empty if a learner sent the step alone
    seen: bool


@dataclass
class Thread:
    id: int
    learner: str
    context: str  # blocks, as JSON
    posts: list[Post] = field(default_factory=list)

    @property
    def waiting(self) -> bool:
        return not self.posts[-1].from_teacher


def _add_post(database: Database, thread: int, teacher: str | None, text: str, at: float) -> None:
    sql = (
        "INSERT INTO posts (thread, number, teacher, at, text, seen) "
        "VALUES (?, (SELECT count(*) + 1 FROM posts WHERE thread = ?), ?, ?, ?, 0)"
    )
    database.run(sql, thread, thread, teacher, at, text)


def start_thread(database: Database, learner: str, text: str, context: str, at: float) -> None:
    with database.transaction():
        thread = database.insert_numbered("threads", {"learner": learner, "context": context})
        _add_post(database, thread, None, text, at)


def follow_up(database: Database, thread: int, text: str, context: str | None, at: float) -> None:
    """A new `context` replaces the old, which had fewer tries in it."""
    with database.transaction():
        database.run("UPDATE threads SET context = coalesce(?, context) WHERE id = ?", context, thread)
        _add_post(database, thread, None, text, at)


def reply(database: Database, thread: int, text: str, at: float, teacher: str = "") -> None:
    _add_post(database, thread, teacher, text, at)


def waiting_count(database: Database, learner: str) -> int:
    return int(database.value(f"SELECT count(*) FROM threads WHERE learner = ? AND {_IS_WAITING}", learner))


def has_unseen_reply(database: Database, learner: str) -> bool:
    sql = "SELECT 1 FROM threads JOIN posts ON thread = id WHERE learner = ? AND teacher IS NOT NULL AND seen = 0"
    return bool(database.value(sql, learner))


def _threads(database: Database, chosen: str, *values: object) -> list[Thread]:
    """Newest first."""
    sql = (
        f"SELECT id, learner, context, teacher, text, seen FROM (SELECT * FROM threads {chosen}) AS chosen "
        "JOIN posts ON thread = id ORDER BY id DESC, number"
    )
    threads: dict[int, Thread] = {}
    for thread, learner, context, teacher, text, seen in database.rows(sql, *values):
        threads.setdefault(thread, Thread(thread, learner, context)).posts.append(
            Post(teacher is not None, text, bool(seen))
        )
    return list(threads.values())


def latest_threads(database: Database, learner: str) -> list[Thread]:
    return _threads(database, "WHERE learner = ? ORDER BY id DESC LIMIT 10", learner)


def mark_seen(database: Database, learner: str, shown: Thread) -> None:
    """The replies in this thread as it was shown, and all in the learner's earlier threads."""
    sql = (
        "UPDATE posts SET seen = 1 WHERE teacher IS NOT NULL AND (thread < ? OR (thread = ? AND number <= ?)) "
        "AND thread IN (SELECT id FROM threads WHERE learner = ?)"
    )
    database.run(sql, shown.id, shown.id, len(shown.posts), learner)


def inbox(database: Database, groups: Sequence[str] | None = None) -> list[Thread]:
    """Unanswered questions, longest waiting first; then answered ones, newest first."""
    among, named = learner_is_in(groups)
    waiting = _threads(database, f"WHERE {among} AND {_IS_WAITING} ORDER BY id LIMIT 500", *named)
    answered = _threads(database, f"WHERE {among} AND NOT {_IS_WAITING} ORDER BY id DESC LIMIT 100", *named)
    return [*reversed(waiting), *answered]


def learners_waiting(database: Database) -> list[str]:
    """Once for each of their unanswered questions."""
    return [row[0] for row in database.rows(f"SELECT learner FROM threads WHERE {_IS_WAITING}")]


def asker_of(database: Database, thread: int) -> str | None:
    learner: str | None = database.value("SELECT learner FROM threads WHERE id = ?", thread)
    return learner
