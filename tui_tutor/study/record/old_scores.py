"""Scoring the runs of version 1. It kept no list of a run's questions, so a run takes its lesson's when they meet."""

from collections import defaultdict
from collections.abc import Callable

from tui_tutor.course.course import Course
from tui_tutor.course.scored_questions import groups_to_text
from tui_tutor.store.database import Database
from tui_tutor.store.runs import LESSON, PROVISIONAL, Run, runs_to_score
from tui_tutor.study.record.progress import Progress


def _settled(run: Run, course: Course | None) -> Run:
    if run.kind != LESSON:
        return run._replace(scoring=None)
    for entry in course.entries if course else ():
        if entry.id == run.lesson and not entry.error:
            return run._replace(questions=groups_to_text(entry.scored), scoring=None)
    return run._replace(scoring=PROVISIONAL)


def score_old_runs(database: Database, course_for: Callable[[str], Course | None], learner: str | None = None) -> None:
    """`course_for` finds a course by its key, if it can. One learner at a time, so that nobody else waits long."""
    waiting: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for owner, run in runs_to_score(database, learner):
        settled = _settled(run, course_for(run.course) if run.kind == LESSON else None)
        if settled != run:
            waiting[owner, run.course].append(settled)
    for (owner, course), runs in waiting.items():
        progress = Progress(database, owner, course)
        with database.transaction():
            for run in runs:
                progress.runs.settle_questions(run)
                progress.rescore(run)
