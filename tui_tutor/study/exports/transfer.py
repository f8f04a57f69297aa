"""Merging in the progress that a learner exported on another machine."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from tui_tutor.errors import TutorError
from tui_tutor.store import people
from tui_tutor.store import runs as stored_runs
from tui_tutor.store.attempts import RESET, Attempt, append_attempt, attempts_in_all_courses
from tui_tutor.store.bookmarks import Activity, Bookmark, bookmarks_in_all_courses
from tui_tutor.store.database import Database
from tui_tutor.store.learners import enrol, stored_name
from tui_tutor.store.migrations.old_runs import in_true_order, runs_behind
from tui_tutor.store.personal_data import add_missing_rows
from tui_tutor.store.roster import member_named
from tui_tutor.store.runs import LESSON, TEST, UNSCORED, Run, StoredVisit
from tui_tutor.study.exports.export_format import FORMAT, KIND, ProgressFile
from tui_tutor.study.record.calendar import Calendar
from tui_tutor.study.record.progress import Progress

MAX_BYTES = 200_000_000


def _read(source: Path) -> ProgressFile:
    if source.stat().st_size > MAX_BYTES:
        raise TutorError(f"{source} is larger than {MAX_BYTES // 10**6} MB, the limit for a progress file.")
    not_ours = TutorError(f"{source} is not a whole progress file. Make one with: tui-tutor progress export")
    try:
        content = json.loads(source.read_bytes())
    except (ValueError, RecursionError):
        raise not_ours from None
    if not isinstance(content, dict) or content.get("kind") != KIND:
        raise not_ours
    if isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise TutorError(f"{source} was written by a newer tui-tutor. Upgrade to import it.")
    try:
        return ProgressFile.model_validate_json(json.dumps(content))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"])) or "its runs"
        raise TutorError(f"{source} is damaged at {where}, so nothing was imported. Export it again.") from None


def _run_of(bookmark: Bookmark) -> str | None:
    """The one that is under way."""
    return json.loads(bookmark.state)["id"] if bookmark.state else None


@dataclass
class ImportOutcome:
    learner: str
    new_attempts: int = 0
    resets_not_applied: list[str] = field(default_factory=list)  # lessons whose work here still counts


class _Merge:
    """Work that was done here is never taken away or replaced by what a file says."""

    def __init__(self, database: Database, learner: str, file: ProgressFile, calendar: Calendar) -> None:
        self.database, self.learner, self.file, self.calendar = database, learner, file, calendar
        self.attempts = [
            Attempt(run=a.sitting, imported=True, **a.model_dump(exclude={"sitting"})) for a in file.attempts
        ]
        self.bookmarks = [
            (p.course, Activity.from_text(p.activity), Bookmark(p.state, p.position, p.total, p.finished, p.updated))
            for p in file.places
        ]
        if file.format == 1:
            self.attempts = in_true_order(self.attempts, calendar.horizon())
            self.runs = runs_behind(self.attempts, self.bookmarks)
        else:
            self.runs = [
                Run(**run.model_dump(), scoring=UNSCORED if run.questions is None and run.kind == LESSON else None)
                for run in file.runs
            ]
        self.visits = [StoredVisit(**visit.model_dump()) for visit in file.visits]
        self._keep_off_graded_runs()
        here = [attempt for attempt in attempts_in_all_courses(database, learner) if not attempt.imported]
        self.runs_worked_here = {attempt.run for attempt in here}
        self.lessons_worked_here = {(attempt.course, attempt.lesson) for attempt in here if attempt.mode != RESET}
        self.reset_here = {(a.course, a.lesson): a.at for a in here if a.mode == RESET and a.at <= calendar.horizon()}

    def _keep_off_graded_runs(self) -> None:
        """A file has no say in a test, nor in any run that a member of the class made here.

        What they went on to do in such a run elsewhere is kept as a run of its own.
        """
        is_member = member_named(self.database, self.learner) is not None
        ours = stored_runs.runs_in_all_courses(self.database, self.learner)
        graded = {run.id for run in ours if run.kind == TEST or (is_member and not run.imported)}
        logged = {attempt.uid for attempt in attempts_in_all_courses(self.database, self.learner)}
        self.attempts = [a for a in self.attempts if a.mode != TEST and not (a.run in graded and a.uid in logged)]
        continued = graded & {attempt.run for attempt in self.attempts}

        def moved(run: str) -> str:
            return f"{run}-elsewhere" if run in graded else run

        dropped = graded - continued | {run.id for run in self.runs if run.kind == TEST}
        self.attempts = [attempt._replace(run=moved(attempt.run)) for attempt in self.attempts]
        self.runs = [run._replace(id=moved(run.id)) for run in self.runs if run.id not in dropped]
        self.visits = [visit._replace(run=moved(visit.run)) for visit in self.visits if visit.run not in dropped]
        open_here = {
            (course, activity)
            for course, activity, bookmark in bookmarks_in_all_courses(self.database, self.learner)
            if _run_of(bookmark) in graded
        }
        self.bookmarks = [
            (course, activity, bookmark)
            for course, activity, bookmark in self.bookmarks
            if activity.kind != TEST and (course, activity) not in open_here and _run_of(bookmark) not in graded
        ]

    def progress_in(self, course: str) -> Progress:
        return Progress(self.database, self.learner, course, self.calendar)

    def merge(self) -> ImportOutcome:
        added = [attempt for attempt in self.attempts if append_attempt(self.database, self.learner, attempt)]
        known = {run.id: run for run in stored_runs.runs_in_all_courses(self.database, self.learner)}
        for run in self.runs:
            self._merge_run(run, known.get(run.id))
        for draw in self.file.draws:
            stored_runs.keep_draw(self.database, self.learner, draw)
        went_further = {attempt.run for attempt in added}
        for course, activity, bookmark in self.bookmarks:
            if self._merge_bookmark(course, activity, bookmark) and bookmark.state:
                went_further.add(json.loads(bookmark.state)["id"])
        for visit in self.visits:
            stored_runs.keep_visit(self.database, self.learner, visit, replace=visit.run in went_further)
        add_missing_rows(self.database, self.learner, self.file.also_kept.model_dump())
        for course in {attempt.course for attempt in added} | {run.course for run in self.runs}:
            self.progress_in(course).rebuild()
        resets = {(attempt.course, attempt.lesson) for attempt in added if attempt.mode == RESET}
        not_applied = sorted(lesson for _, lesson in resets & self.lessons_worked_here)
        return ImportOutcome(self.learner, sum(attempt.mode != RESET for attempt in added), not_applied)

    def _merge_run(self, theirs: Run, ours: Run | None) -> None:
        records = self.progress_in(theirs.course).runs
        if ours is None:
            predates_reset = theirs.started <= self.reset_here.get((theirs.course, theirs.lesson), -1)
            records.add(theirs._replace(imported=True, reset=theirs.reset or predates_reset))
            return
        if theirs.reset and theirs.id not in self.runs_worked_here:
            records.mark_reset(theirs.id)
        if theirs.ended is not None and not theirs.reset:
            records.end(theirs.id, theirs.ended)

    def _merge_bookmark(self, course: str, activity: Activity, theirs: Bookmark) -> bool:
        """True if the file's is now the one in use."""
        progress = self.progress_in(course)
        if theirs.updated <= self.reset_here.get((course, activity.lesson), -1):
            return False
        ours = progress.bookmarks.latest_first().get(activity)
        open_here = _run_of(ours) if ours else None
        unknown_there = open_here not in {run.id for run in self.runs if not run.reset}
        would_strand_a_run = activity.kind == LESSON and open_here in self.runs_worked_here and unknown_there
        if ours and (would_strand_a_run or theirs.updated <= ours.updated <= self.calendar.horizon()):
            progress.bookmarks.keep(activity, ours._replace(reached_end=theirs.reached_end))
            return False
        progress.bookmarks.keep(activity, theirs)
        return True


def import_progress(
    database: Database, source: Path, learner: str | None = None, calendar: Calendar | None = None
) -> ImportOutcome:
    """Merge a file in, whole or not at all."""
    file = _read(source)
    known = people.one_called(learner, people.everyone(database)) if learner else None
    name = known.name if known else stored_name(database, learner or file.learner)
    with database.transaction(about=name):
        return _Merge(
            database, name or enrol(database, learner or file.learner), file, calendar or Calendar.of(database)
        ).merge()
