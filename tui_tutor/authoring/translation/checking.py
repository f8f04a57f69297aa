"""What is missing from a translation, what is stale, and what would not reach a learner as it was written."""

from collections.abc import Iterator

from tui_tutor.authoring.formula_lint import formula_warnings
from tui_tutor.authoring.lost_text import markdown_losses
from tui_tutor.authoring.translation.originals import (
    Original,
    contents_for,
    to_translate,
    translates_lessons,
    without_repeats,
)
from tui_tutor.course.course import Course
from tui_tutor.course.findings import Finding
from tui_tutor.course.translations.file import Translation, is_stale
from tui_tutor.course.translations.folder import INTERFACE
from tui_tutor.course.translations.overlay import why_unusable
from tui_tutor.course.yaml_tree import Tree
from tui_tutor.locale.catalogues import TEACHERS_AREAS, read_all_source
from tui_tutor.text import count

_MOST_NAMED = 6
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


def _interface_findings(course: Course, code: str) -> Iterator[Finding]:
    file = course.languages.path_for(code, INTERFACE)
    if INTERFACE in course.languages.files[code]:
        yield from course.languages.interface(code)[1]
    language = course.languages.first_of(code)
    ids = [f"{area}.{key}" for area, table in read_all_source().items() if area not in TEACHERS_AREAS for key in table]
    if missing := [id for id in ids if not language.has(id)]:
        what = f"Not translated, so shown in English ({count(len(missing), 'text')}): {_named(missing)}"
        yield Tree(file).finding((), what, "warning")


def file_findings(original: Original, translation: Translation, is_whole: bool = True) -> Iterator[Finding]:
    yield from translation.findings
    if translation.entries or not any(finding.severity == "error" for finding in translation.findings):
        yield from _text_findings(original, translation, is_whole)


def course_translation_findings(course: Course) -> Iterator[Finding]:
    """Of all but the lessons themselves."""
    course = course.untranslated
    is_whole = not course.single and not any(entry.error for entry in course.entries)
    for code, files in course.languages.files.items():
        yield from _interface_findings(course, code)
        if not translates_lessons(course, code):
            continue
        expected = {INTERFACE, *(course.name_of(entry.file) for entry in to_translate(course, code))}
        if contents := contents_for(course, code):
            expected.add(contents.name)
            yield from file_findings(contents, course.languages.translation(code, contents.name), is_whole)
        for name in files.keys() - expected if is_whole else ():
            yield Tree(files[name]).finding(
                (), "No lesson of this name is translated here. Rename or delete it.", "warning"
            )
