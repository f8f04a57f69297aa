"""Proving a course before a learner meets it."""

from collections.abc import Collection, Iterator
from pathlib import Path

from tui_tutor.authoring.doubtful_expressions import doubt_findings
from tui_tutor.authoring.flow_graph import flow_findings
from tui_tutor.authoring.lint import text_findings
from tui_tutor.authoring.rehearsal import rehearse
from tui_tutor.authoring.translation.checking import translation_findings
from tui_tutor.course.course import Course
from tui_tutor.course.course_file import CourseFile
from tui_tutor.course.findings import BrokenFile, Finding
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.loading.validation import validate
from tui_tutor.course.opening import open_course
from tui_tutor.course.papers import paper_faults
from tui_tutor.course.scoring import reachable
from tui_tutor.errors import suggestion
from tui_tutor.locale.messages import sentences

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


def _prerequisite_findings(lesson: Lesson, requires: dict[str, tuple[str, ...]]) -> Iterator[Finding]:
    for index, name in enumerate(lesson.file.requires):
        if name not in requires:
            yield lesson.tree.finding(
                ("requires", index), sentences(f"There is no lesson {name!r}.", suggestion(name, requires))
            )
        elif lesson.id in reachable(requires, name):
            yield lesson.tree.finding(("requires", index), f"{name!r} leads back to this lesson. Break the circle.")


def _own_vector_findings(lesson: Lesson) -> list[Finding]:
    try:
        lesson.space()
    except BrokenFile as error:
        return list(error.findings)
    return []


def findings_in(course: Course, seeds: int, proven: Collection[Path] = ()) -> list[Finding]:
    """In file order. Of a lesson that is `proven` already, only its place in the course is checked."""
    findings = list(_course_findings(course))
    requires = {entry.id: entry.requires for entry in course.entries}
    for entry in course.entries:
        if entry.id.startswith("#"):
            continue
        reading = course.reading(entry.file)
        lesson = reading.lesson
        findings += reading.errors if entry.file in proven else reading.findings
        if lesson is None:
            continue
        whole = not reading.errors
        findings += paper_faults(lesson) if whole and entry.terms.test else []
        # A built-in lesson may be listed without those that it builds on.
        findings += [] if course.single or course.is_borrowed(entry.file) else _prerequisite_findings(lesson, requires)
        if entry.file in proven:
            continue
        findings += [*text_findings(lesson), *doubt_findings(lesson)]
        findings += (knots := list(flow_findings(lesson)) if whole else [])
        findings += _own_vector_findings(lesson) or rehearse(course, lesson, seeds, play_through=whole and not knots)
    return sorted({*findings, *translation_findings(course, proven)})


def check_course(path: Path | None = None, seeds: int = DEFAULT_SEEDS) -> tuple[int, list[Finding]]:
    """How many lessons were checked, and every problem found."""
    try:
        course = open_course(path, keep_index=False)
    except BrokenFile as error:
        return 0, list(error.findings)
    return len(course.entries), findings_in(course, seeds)
