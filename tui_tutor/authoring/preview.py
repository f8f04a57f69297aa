"""A run of a lesson for its author, of which nothing is recorded."""

from pathlib import Path

from tui_tutor.course.opening import open_course
from tui_tutor.errors import TutorError
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.lesson_run import LessonRun


def preview_run(
    path: Path, lesson: str | None, step: str | None, seed: int, or_else: int | None = None, language: str | None = None
) -> LessonRun:
    """`step` is an id or a number; `or_else` is the step number to use if it has gone."""
    author = Learner.unrecorded(open_course(path, keep_index=False), str(seed))
    author.speak(language, author.course.language)
    loaded = author.course.lesson(lesson or author.course.entries[0].id)
    try:
        key = loaded.step_named(step or "1")
    except TutorError as error:
        if or_else is None:
            if lesson or len(author.course.entries) == 1:
                raise
            raise TutorError(error.message, f"That is in {loaded.id}; choose another with --lesson.") from None
        key = loaded.main[min(or_else, len(loaded.main)) - 1]
    return LessonRun(author, loaded, key, as_checked=True)
