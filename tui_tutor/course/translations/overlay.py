"""A lesson with a translation's words in place of its own. Its logic is the source's, so nothing else can differ."""

from collections.abc import Mapping
from dataclasses import replace

from tui_tutor.course.fields import check_text
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.lesson_text import Translated
from tui_tutor.course.translations.file import Translation, is_glossary
from tui_tutor.course.translations.texts import SourceText, has_words, names_shown_in, rewritten, texts_of
from tui_tutor.errors import TutorError
from tui_tutor.locale.language import Glossary
from tui_tutor.locale.numbers import POINT, NumberMarks
from tui_tutor.maths.language.templates import holes_in, with_stand_ins
from tui_tutor.text import safe

_LONGEST_NAME = 24


def _values_in(text: str) -> set[str]:
    return holes_in(text) | ({"{given}"} if "{given}" in with_stand_ins(text) else set())


def why_unusable(original: SourceText, text: str) -> str | None:
    if is_glossary(original.key):
        is_fit = "\n" not in text and (len(text) <= _LONGEST_NAME or not original.is_name)
        return None if is_fit else f"This must be on one line, and a name has at most {_LONGEST_NAME} characters."
    try:
        check_text(text)
    except TutorError as error:
        return str(error)
    ours, theirs = _values_in(text), _values_in(original.source)
    faults = [f"The source has {', '.join(sorted(theirs - ours))}, and this has not."] if theirs - ours else []
    faults += [f"This has {', '.join(sorted(ours - theirs))}, and the source has not."] if ours - theirs else []
    return " ".join([*faults, "Copy each value exactly."]) if faults else None


def _usable(original: SourceText, translation: Translation) -> str | None:
    text = translation.text_for(original.key, original.source, shared=original.is_shared)
    return None if text is None or why_unusable(original, text) else text


def _glossaries(lesson: Lesson, translation: Translation) -> dict[str, Glossary]:
    """For each step, and under "" for the lesson's own texts."""
    names: dict[str, str] = {}
    words: dict[str, dict[str, str]] = {"": {}}
    for original in texts_of(lesson) if translation.entries else ():
        if is_glossary(original.key) and (text := _usable(original, translation)):
            table = names if original.is_name else words.setdefault(original.step, {})
            table[original.source] = safe(text)
    glossaries = {"": Glossary({}, words[""])}
    for key, step, *_ in lesson.every_step:
        shown = {name: names[name] for name in names_shown_in(step) if names.get(name, name) != name}
        glossaries[key] = Glossary(shown, words[""] | words.get(key, {}))
    return glossaries


def translated(
    lesson: Lesson, translation: Translation, marks: NumberMarks, own_marks: NumberMarks, heading: Mapping[str, str]
) -> Lesson:
    """Text that falls back to the source keeps its `own_marks`. `heading` has the title, from the home screen."""
    glossaries = _glossaries(lesson, translation)

    def in_translation(original: SourceText) -> str:
        source, words = original.source, glossaries[original.step].words
        text = heading.get(original.key) or _usable(original, translation)
        if original.is_optional:
            return Translated.of(source, text, POINT, {}) if text else source
        if text is None and translation.entries and not has_words(source):
            return Translated.of(source, _respelled_around_values(source, marks), marks, words)
        return Translated.of(source, text, marks, words) if text else Translated.of(source, source, own_marks, {})

    return replace(lesson, file=rewritten(lesson, in_translation), glossaries=glossaries)


def _respelled_around_values(notation: str, marks: NumberMarks) -> str:
    """Respelling keeps every character in its place, so each ${…} can be put back as it was."""
    masked = with_stand_ins(notation)
    in_values = {at for at, (own, stand_in) in enumerate(zip(notation, masked, strict=True)) if own != stand_in}
    respelled = marks.respelled(masked) if len(marks.decimal) == 1 else masked
    return "".join(notation[at] if at in in_values else new for at, new in enumerate(respelled))
