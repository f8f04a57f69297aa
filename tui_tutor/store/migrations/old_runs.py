"""The runs that lie behind a log of version 1, which recorded none. Databases and exports of it both need this."""

import json
from collections import defaultdict
from collections.abc import Sequence

from tui_tutor.store.attempts import RESET, Attempt
from tui_tutor.store.bookmarks import Activity, Bookmark
from tui_tutor.store.runs import LESSON, STEP, UNSCORED, Run, digest_of


def in_true_order(attempts: list[Attempt], now: float) -> list[Attempt]:
    """Given as they were added. One that is dated in the future was made no later than the next one added."""
    moments, following = [], now
    for attempt in reversed(attempts):
        following = attempt.at if attempt.at <= now else following
        moments.append(following)
    return [attempt for _, attempt in sorted(zip(reversed(moments), attempts, strict=True), key=lambda pair: pair[0])]


def _run_of(attempts: list[Attempt], reset: bool) -> Run:
    first = attempts[0]
    kind = next((attempt.mode for attempt in attempts if attempt.mode != "prediction"), LESSON)
    lesson = first.lesson if kind == LESSON else ""
    reset = reset and kind == LESSON
    return Run(first.run, first.course, kind, lesson, None, first.at, attempts[-1].at, False, reset, 1, UNSCORED)


def runs_behind(attempts: Sequence[Attempt], bookmarks: Sequence[tuple[str, Activity, Bookmark]]) -> list[Run]:
    """`attempts` are one learner's, in order."""
    by_run: dict[str, list[Attempt]] = defaultdict(list)
    last_row: dict[str, int] = {}
    last_reset: dict[tuple[str, str], int] = {}
    for row, attempt in enumerate(attempts):
        if attempt.mode == RESET:
            last_reset[attempt.course, attempt.lesson] = row
        else:
            by_run[attempt.run].append(attempt)
            last_row[attempt.run] = row
    runs = {
        run: _run_of(own, last_row[run] < last_reset.get((own[0].course, own[0].lesson), -1))
        for run, own in by_run.items()
    }
    answered = {run: len({attempt.step for attempt in own if attempt.outcome}) for run, own in by_run.items()}
    under_way = set()
    for course, activity, bookmark in bookmarks:
        unlogged = Run("", course, *activity, None, bookmark.updated, version=1, scoring=UNSCORED)
        open_run = json.loads(bookmark.state)["id"] if bookmark.state else None
        earlier = (r for r in runs.values() if (r.course, r.kind, r.lesson) == (course, *activity) and not r.reset)
        if activity.kind == LESSON and bookmark.reached_end and all(run.id == open_run for run in earlier):
            skipped = digest_of(json.dumps([course, activity.lesson, len(last_reset)]))
            runs = {skipped: unlogged._replace(id=skipped, ended=bookmark.updated)} | runs
        if open_run:
            runs[open_run] = runs.get(open_run, unlogged)._replace(id=open_run, ended=None)
            under_way.add(open_run)
    return _with_side_trips_told_apart(list(runs.values()), answered, under_way, bookmarks)


def _with_side_trips_told_apart(
    runs: list[Run], answered: dict[str, int], under_way: set[str], bookmarks: Sequence[tuple[str, Activity, Bookmark]]
) -> list[Run]:
    """A visit to one step was logged just as a run was. One that answered much less than another is taken for a visit,
    as are all that are closed if the lesson has never been finished."""
    finished = {(course, activity.lesson) for course, activity, bookmark in bookmarks if bookmark.reached_end}
    most: dict[tuple[str, str], int] = defaultdict(int)
    for run in runs:
        if run.kind == LESSON and not run.reset and run.id not in under_way:
            most[run.course, run.lesson] = max(most[run.course, run.lesson], answered.get(run.id, 0))

    def is_side_trip(run: Run) -> bool:
        if run.kind != LESSON or run.reset or run.id in under_way:
            return False
        lesson = (run.course, run.lesson)
        return lesson not in finished or 2 * answered.get(run.id, 0) < most[lesson]

    return [run._replace(kind=STEP) if is_side_trip(run) else run for run in runs]
