"""Each set of terms on which a lesson has been set. An edit of the course adds a row, and takes none away."""

from collections import defaultdict

from tui_tutor.store.database import Database


def terms_by_lesson(database: Database, course: str) -> dict[str, dict[int, str]]:
    """For each lesson, its terms as JSON by their ids, earliest first."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for id, lesson, terms in database.rows(
        "SELECT id, lesson, terms FROM terms_in_force WHERE course = ? ORDER BY id", course
    ):
        found[lesson][id] = terms
    return found


def add_terms(database: Database, course: str, lesson: str, terms: str) -> None:
    database.insert_numbered("terms_in_force", {"course": course, "lesson": lesson, "terms": terms})
