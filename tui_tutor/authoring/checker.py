"""Proving a course before a learner meets it. The provers are imported only if something has changed."""

from pathlib import Path

from tui_tutor.authoring.kept_proofs import WHOLE_COURSE, KeptProofs
from tui_tutor.course.course import Course
from tui_tutor.course.findings import BrokenFile, Finding
from tui_tutor.course.opening import open_course

DEFAULT_SEEDS = 20


def findings_in(course: Course, seeds: int, in_parallel: bool = False) -> list[Finding]:
    """In file order. Only a caller with no threads of its own may ask for `in_parallel`, which forks."""
    kept = KeptProofs(course, seeds)
    lessons = [entry for entry in course.entries if not entry.id.startswith("#")]
    found = [kept.findings_for(entry) for entry in (WHOLE_COURSE, *lessons)]
    if found[0] is None:
        from tui_tutor.authoring.course_proof import prove_course

        found.append(kept.add(WHOLE_COURSE, prove_course(course)))
    if unproven := [entry for entry, findings in zip(lessons, found[1:], strict=False) if findings is None]:
        from tui_tutor.authoring.proving import prove_all

        found += map(kept.add, unproven, prove_all(course, unproven, seeds, in_parallel))
    kept.keep()
    return sorted({*course.findings, *(finding for findings in found for finding in findings or ())})


def check_course(
    path: Path | None = None, seeds: int = DEFAULT_SEEDS, in_parallel: bool = False
) -> tuple[int, list[Finding]]:
    """How many lessons were checked, and every problem found."""
    try:
        course = open_course(path, with_warnings=True)
    except BrokenFile as error:
        return 0, list(error.findings)
    return len(course.entries), findings_in(course, seeds, in_parallel)
