"""What each file of a translation is to translate."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_tutor.course.course import Course
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.translations.file import likeness
from tui_tutor.course.translations.folder import CONTENTS, INTERFACE
from tui_tutor.course.translations.texts import SourceText, texts_of


class Original(NamedTuple):
    name: str  # of the file, within the language's folder
    texts: list[SourceText]
    lesson: Lesson | None = None


def translates_lessons(course: Course, code: str) -> bool:
    return course.languages.files[code].keys() != {INTERFACE}


def _own_lessons(course: Course) -> list[LessonEntry]:
    return [entry for entry in course.entries if not entry.error and not course.is_borrowed(entry.file)]


def to_translate(course: Course, code: str) -> list[LessonEntry]:
    """Without lessons that are broken, borrowed, or written in that language."""
    return [entry for entry in _own_lessons(course) if course.written_in(entry.file, entry.language) != code]


def contents_for(course: Course, code: str) -> Original | None:
    if _own_lessons(course) and not to_translate(course, code):
        return None
    return Original(CONTENTS, [SourceText(key, text) for key, text in course.contents().items()])


def lesson_original(course: Course, lesson: Lesson) -> Original:
    return Original(course.name_of(lesson.tree.file), texts_of(lesson), lesson)


def originals_for(course: Course, code: str) -> Iterator[Original]:
    yield from filter(None, [contents_for(course, code)])
    for entry in to_translate(course, code):
        if lesson := course.reading(entry.file).lesson:
            yield lesson_original(course, lesson)


def without_repeats(texts: list[SourceText]) -> list[SourceText]:
    """A text that stands several times is translated once."""
    first: dict[str, SourceText] = {}
    for text in texts:
        first.setdefault(likeness(text.source) if text.is_shared else text.key, text)
    return list(first.values())
