"""Checking a course folder and, if it passes, making it the edition that the class is served.

A server does this in a process of its own, so that nobody's keys wait for it.
"""

import json
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path

from tui_tutor.authoring.checker import DEFAULT_SEEDS, findings_in
from tui_tutor.course.course import Course
from tui_tutor.course.files import CourseFolder, stamp_of
from tui_tutor.course.findings import BrokenFile, Finding
from tui_tutor.course.opening import open_course
from tui_tutor.embeddings.sentences.models import restrict_to_class
from tui_tutor.errors import TutorError
from tui_tutor.store.database import Database
from tui_tutor.store.opening import open_database
from tui_tutor.store.sources import note_refused_edit
from tui_tutor.study import editions

Stamps = dict[str, list[int] | None]


@dataclass
class CourseReview:
    name: str  # of its editions
    stamps: Stamps  # of the files, from before they were read
    lessons: int = 0
    findings: list[str] = field(default_factory=list)
    errors: int = 0
    changed: list[str] = field(default_factory=list)  # files in which the new edition differs


def folder_of(path: Path) -> Path:
    return path.parent if path.suffix.lower() in (".yaml", ".yml") and not path.is_dir() else path


def stamps_in(folder: Path, others: list[str]) -> Stamps:
    """Of its YAML files and translations, and of any others that it is known to use."""
    files = CourseFolder(folder)
    try:
        found = [*files.lesson_files(), *filter(None, [files.course_file()]), *files.translation_files()]
    except (OSError, TutorError):
        found = []
    return {str(file): stamp_of(file) for file in (*found, *map(Path, others))}


def _findings(database: Database, course: Course, seeds: int, serving: str | None) -> list[Finding]:
    name = editions.edition_name(database, course)
    if serving not in (None, name):
        raise TutorError("The course's id has changed, and progress is kept under it. Put it back, or restart.")
    return findings_in(course, seeds, in_parallel=serving is None)


def review_course(database: Database, path: Path, seeds: int, serving: str | None = None) -> CourseReview:
    """`serving` names the editions of a course that is being served already."""
    review = CourseReview(serving or "", stamps_in(folder_of(path), []))
    try:
        course = open_course(path, with_warnings=True)
        used = [*(entry.file for entry in course.entries), *course.vector_files()]
        review.stamps = stamps_in(course.folder, list(map(str, used))) | review.stamps
        review.lessons, contents = len(course.entries), editions.contents_of(course)
        findings = _findings(database, course, seeds, serving)
    except BrokenFile as error:
        findings = list(error.findings)
    except (TutorError, OSError) as error:
        if serving is None:
            raise
        findings = [Finding(path / "course.yaml" if path.is_dir() else path, 1, 1, "error", str(error))]
    errors = [finding for finding in findings if finding.severity == "error"]
    review.findings, review.errors = list(map(str, (serving and errors) or findings)), len(errors)
    if errors and serving:
        note_refused_edit(database, serving, f"{errors[0].file.name}:{errors[0].line}")
    if not errors:
        review.name = editions.edition_name(database, course)
        before = editions.served_contents(database, review.name)
        for kind in ("files", "vectors"):
            old, new = before.get(kind, {}), contents[kind]
            review.changed += sorted(file for file in {*old, *new} if old.get(file) != new.get(file))
        editions.publish(database, course, contents)
    return review


def _send_review(line: Connection, path: Path, seeds: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the parent alone says that it was interrupted
    try:
        with closing(open_database()) as database:
            line.send(review_course(database, path, seeds))
    except (TutorError, OSError) as error:
        line.send(error if isinstance(error, OSError) else TutorError(str(error)))


def review_in_a_fork(path: Path, seeds: int, meanwhile: Callable[[], object]) -> CourseReview:
    """For a server that has no threads yet. It then never holds all that a check loads."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    fork = multiprocessing.get_context("fork").Process(target=_send_review, args=(theirs, path, seeds))
    with theirs:
        fork.start()
    with ours:
        meanwhile()
        try:
            outcome: CourseReview | Exception = ours.recv()
        except EOFError:
            outcome = TutorError("The check of the course was cut short, so the class has not been started.")
    fork.join()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def main(path: str, serving: str, model: str) -> None:
    os.nice(10)
    restrict_to_class(model or None)
    with closing(open_database()) as database:
        print(json.dumps(asdict(review_course(database, Path(path), DEFAULT_SEEDS, serving))))


if __name__ == "__main__":
    main(*sys.argv[1:])
