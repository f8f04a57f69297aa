"""What each file of a translation is to translate."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_tutor.course.course import Course
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.translations.file import likeness
from tui_tutor.course.translations.folder import CONTENTS
from tui_tutor.course.translations.texts import SourceText, texts_of


class Original(NamedTuple):
    name: str  # of the file, within the language's folder
    texts: list[SourceText]
    lesson: Lesson | None = None


def originals_for(course: Course, code: str) -> Iterator[Original]:
    """Without lessons that are broken, borrowed, or written in that language."""
    own = [entry for entry in course.entries if not entry.error and not course.is_borrowed(entry.file)]
    lessons = [lesson for entry in own if (lesson := course.reading(entry.file).lesson)]
    foreign = [lesson for lesson in lessons if course.written_in(lesson) != code]
    if foreign or not lessons:
        yield Original(CONTENTS, [SourceText(key, text) for key, text in course.contents().items()])
    for lesson in foreign:
        yield Original(course.name_of(lesson.tree.file), texts_of(lesson), lesson)


def without_repeats(texts: list[SourceText]) -> list[SourceText]:
    """A text that stands several times is translated once."""
    first: dict[str, SourceText] = {}
    for text in texts:
        first.setdefault(likeness(text.source) if text.is_shared else text.key, text)
    return list(first.values())
