"""Which course progress is kept under."""

from functools import cache
from pathlib import Path

from tui_tutor.course.course import Course
from tui_tutor.course.opening import open_course
from tui_tutor.errors import TutorError
from tui_tutor.store import course_folders
from tui_tutor.store.database import Database
from tui_tutor.study.record.old_scores import score_old_runs
from tui_tutor.study.record.progress import new_id
from tui_tutor.text import safe


def course_key(database: Database, course: Course) -> str:
    """A course's id. One with no course file is known by its folder, and is followed when it moves."""
    if course.id:
        return course.id
    folder = safe(str(course.folder.resolve()))
    if key := course_folders.course_in(database, folder):
        return key
    moved = _moved_here(database, course)
    with database.transaction():
        key = course_folders.course_in(database, folder) or moved or f"~{new_id()[:12]}"
        course_folders.keep_folder(database, key, folder)
    return key


def _course_in_its_folder(database: Database, key: str) -> Course | None:
    folder = course_folders.folder_of(database, key)
    try:
        return open_course(Path(folder)) if folder else None
    except (TutorError, OSError):
        return None


def _moved_here(database: Database, course: Course) -> str | None:
    """The course that had one of these lessons, in a folder that no longer holds it."""
    lessons = {entry.id for entry in course.entries}
    for key in dict.fromkeys(key for key, lesson in course_folders.lessons_met(database) if lesson in lessons):
        left = _course_in_its_folder(database, key)
        if left is None or not any(entry.id in lessons for entry in left.entries):
            return key
    return None


def bring_scores_up_to_date(database: Database, course: Course | None, learner: str | None = None) -> None:
    """With no course given, for every course whose lessons can be found."""
    own_key = course_key(database, course) if course else None

    @cache
    def course_for(key: str) -> Course | None:
        if course:
            return course if key == own_key else None
        built_in = open_course()
        return built_in if key == built_in.id else _course_in_its_folder(database, key)

    score_old_runs(database, course_for, learner)
