"""Checking one lesson in each of its translations."""

from collections.abc import Iterator

from tui_tutor.authoring.translation.checking import file_findings
from tui_tutor.authoring.translation.originals import lesson_original, to_translate, translates_lessons
from tui_tutor.course.course import Course
from tui_tutor.course.findings import Finding, KeyedError
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.random_draws import draw_lesson, pose
from tui_tutor.course.translations.file import Translation
from tui_tutor.locale.messages import Wording, sentences

_SEED = "1"


def _why_not_posed(lesson: Lesson, key: str) -> Wording | None:
    try:
        flaws = pose(lesson, key, _SEED, draw_lesson(lesson, _SEED, ()), strict=True).problem.flaws()
    except KeyedError as error:
        return error.message
    return next((flaw.message for flaw in flaws if flaw.path[:1] in (("options",), ("items",))), None)


def _posing_findings(source: Lesson, lesson: Lesson, translation: Translation) -> Iterator[Finding]:
    """Words can spoil a step: a label may be too long, or two options alike."""
    for key, step, *_ in lesson.every_step:
        if not step.members and (reason := _why_not_posed(lesson, key)) and not _why_not_posed(source, key):
            entry = next((e for e in translation.entries.values() if e.key.startswith(f"{key}.")), None)
            yield translation.tree.finding(entry.path[:2] if entry else (), sentences(f"In {key}:", reason), key=True)


def lesson_translation_findings(course: Course, entry: LessonEntry, lesson: Lesson) -> Iterator[Finding]:
    course = course.untranslated
    for code in course.languages.files:
        if translates_lessons(course, code) and entry in to_translate(course, code):
            original = lesson_original(course, lesson)
            translation = course.languages.translation(code, original.name)
            yield from file_findings(original, translation)
            if translation.entries:
                yield from _posing_findings(lesson, course.in_language(code).translated(lesson), translation)
