"""What is missing from a translation, what is stale, and what would not reach a learner as it was written."""

from collections.abc import Collection, Iterator
from pathlib import Path

from tui_tutor.authoring.formula_lint import formula_warnings
from tui_tutor.authoring.lost_text import markdown_losses
from tui_tutor.authoring.translation.originals import Original, originals_for, without_repeats
from tui_tutor.course.course import Course
from tui_tutor.course.findings import Finding, KeyedError
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.random_draws import draw_lesson, pose
from tui_tutor.course.translations.file import Translation, is_stale
from tui_tutor.course.translations.folder import INTERFACE
from tui_tutor.course.translations.overlay import why_unusable
from tui_tutor.course.yaml_tree import Tree
from tui_tutor.locale.catalogues import TEACHERS_AREAS, read_all_source
from tui_tutor.locale.messages import Wording, sentences
from tui_tutor.text import count

_MOST_NAMED = 6
_SEED = "1"
_STALE = "The source has changed since this was translated, so learners see the source."
_REWRITE = "Run tui-tutor translate to see how."


def _named(keys: list[str]) -> str:
    return ", ".join(keys[:_MOST_NAMED]) + (", …" if len(keys) > _MOST_NAMED else ".")


def _text_findings(original: Original, translation: Translation, is_whole: bool) -> Iterator[Finding]:
    """Unless the original `is_whole`, the file may rightly hold more."""
    tree, used, missing = translation.tree, set(), []
    for text in original.texts:
        entry = translation.entry_for(text.key, text.source, shared=text.is_shared)
        if entry is None or not entry.text:
            missing += [] if text.is_optional else [text]
            continue
        used.add(entry.key)
        if is_stale(entry, text.source):
            advice = "Mend the text, and delete was." if entry.was else _REWRITE
            yield tree.finding(entry.path, f"{_STALE} {advice}", "warning")
        elif reason := why_unusable(text, entry.text):
            yield tree.finding(entry.path, reason)
        elif original.lesson and text.is_shared:
            known = {
                warning.message for warning in (*formula_warnings(text.source), *markdown_losses(text.source, False))
            }
            warnings = (*formula_warnings(entry.text), *markdown_losses(entry.text, False))
            yield from (tree.finding(entry.path, w.message, "warning") for w in warnings if w.message not in known)
    if keys := [text.key for text in without_repeats(missing)]:
        what = f"Not translated, so shown as in the source ({count(len(keys), 'text')}): {_named(keys)}"
        yield tree.finding(("texts",), what, "warning", key=True)
    for entry in translation.entries.values() if is_whole else ():
        if entry.text and entry.key not in used:
            yield tree.finding(entry.path[:2], "The source no longer has this text. Delete it.", "warning", key=True)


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


def _interface_findings(course: Course, code: str) -> Iterator[Finding]:
    file = course.languages.path_for(code, INTERFACE)
    if INTERFACE in course.languages.files[code]:
        yield from course.languages.interface(code)[1]
    language = course.languages.first_of(code)
    ids = [f"{area}.{key}" for area, table in read_all_source().items() if area not in TEACHERS_AREAS for key in table]
    if missing := [id for id in ids if not language.has(id)]:
        what = f"Not translated, so shown in English ({count(len(missing), 'text')}): {_named(missing)}"
        yield Tree(file).finding((), what, "warning")


def translation_findings(course: Course, proven: Collection[Path] = ()) -> Iterator[Finding]:
    """A lesson that is `proven`, with its translations, is not posed again."""
    course = course.untranslated
    for code, files in course.languages.files.items():
        yield from _interface_findings(course, code)
        if files.keys() == {INTERFACE}:
            continue
        is_whole = not course.single and not any(entry.error for entry in course.entries)
        originals = list(originals_for(course, code))
        for original in originals:
            translation = course.languages.translation(code, original.name)
            yield from translation.findings
            if any(finding.severity == "error" for finding in translation.findings) and not translation.entries:
                continue
            yield from _text_findings(original, translation, is_whole or original.lesson is not None)
            if original.lesson and translation.entries and original.lesson.tree.file not in proven:
                spoken = course.in_language(code).translated(original.lesson)
                yield from _posing_findings(original.lesson, spoken, translation)
        for name in files.keys() - {INTERFACE, *(original.name for original in originals)} if is_whole else ():
            yield Tree(files[name]).finding(
                (), "No lesson of this name is translated here. Rename or delete it.", "warning"
            )
