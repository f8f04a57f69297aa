"""Proving a course before a learner meets it."""

from collections.abc import Iterator
from pathlib import Path

from tui_tutor.authoring.kept_proofs import KeptProofs
from tui_tutor.authoring.translation.checking import course_translation_findings
from tui_tutor.course.course import Course
from tui_tutor.course.course_file import CourseFile
from tui_tutor.course.findings import BrokenFile, Finding
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.loading.validation import validate
from tui_tutor.course.opening import open_course
from tui_tutor.course.scoring import reachable
from tui_tutor.errors import suggestion
from tui_tutor.locale.messages import Wording, sentences

DEFAULT_SEEDS = 20


def _course_findings(course: Course) -> Iterator[Finding]:
    yield from course.findings
    if course.tree is None or course.single:
        return
    yield from course.tree.findings
    yield from (finding for _, finding in validate(CourseFile, course.tree, course.tree.data)[1])
    ids = [entry.id for entry in course.entries]
    for title, first in course.part_starts.items():
        if first not in ids:
            yield course.tree.finding(
                ("parts", title), sentences(f"There is no lesson {first!r}.", suggestion(first, ids))
            )
    listed = {entry.file for entry in course.entries}
    for file in course.files.lesson_files():
        if file not in listed:
            message = f"{file.name} is not listed, so learners will not see it. Add it under lessons."
            yield course.tree.finding(("lessons",), message, "warning", key=True)


def _prerequisite_findings(course: Course, entry: LessonEntry) -> Iterator[Finding]:
    requires = {other.id: other.requires for other in course.entries}
    for index, name in enumerate(entry.requires):
        if name not in requires:
            fault: Wording = sentences(f"There is no lesson {name!r}.", suggestion(name, requires))
        elif entry.id in reachable(requires, name):
            fault = f"{name!r} leads back to this lesson. Break the circle."
        else:
            continue
        if lesson := course.reading(entry.file).lesson:
            yield lesson.tree.finding(("requires", index), fault)


def findings_in(course: Course, seeds: int, in_parallel: bool = False) -> list[Finding]:
    """In file order. Only a caller with no threads of its own may ask for `in_parallel`, which forks."""
    findings, kept = {*_course_findings(course), *course_translation_findings(course)}, KeptProofs(course, seeds)
    unproven = []
    for entry in (entry for entry in course.entries if not entry.id.startswith("#")):
        # A built-in lesson may be listed without those that it builds on.
        if not (course.single or course.is_borrowed(entry.file)):
            findings.update(_prerequisite_findings(course, entry))
        if (found := kept.findings_for(entry)) is None:
            unproven.append(entry)
        findings.update(found or ())
    if unproven:
        from tui_tutor.authoring.proving import prove_all

        for entry, proof in zip(unproven, prove_all(course, unproven, seeds, in_parallel), strict=True):
            findings.update(proof.findings)
            kept.add(entry, proof)
        kept.keep()
    return sorted(findings)


def check_course(
    path: Path | None = None, seeds: int = DEFAULT_SEEDS, in_parallel: bool = False
) -> tuple[int, list[Finding]]:
    """How many lessons were checked, and every problem found."""
    try:
        course = open_course(path, with_warnings=True)
    except BrokenFile as error:
        return 0, list(error.findings)
    return len(course.entries), findings_in(course, seeds, in_parallel)
