"""Reading a saved sitting of version 1, which kept what was typed and not how it was marked.

The inputs are played once more to recover their feedback, but where that disagrees with the log, the log stands.
"""

from dataclasses import replace
from typing import Any, cast

from tui_tutor.course.outcomes import Outcome
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.results import Result, Standing, Verdict
from tui_tutor.store.attempts import Attempt
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.posing import reopened
from tui_tutor.study.sittings.visit import Draw, Visit, values_from_json


def _as_logged(attempt: Attempt) -> Result:
    return Result(cast(Verdict, attempt.verdict), typed=attempt.typed, slip=attempt.slip)


def _replay(step: OpenStep, events: list[str | None], logged: list[Attempt]) -> None:
    """None stands for a hint. `logged` loses each attempt that is used."""
    for event in events:
        result = step.judge_hint() if event is None else step.judge(event)
        if event is not None and (result is None or result.verdict != "moved") and logged:
            attempt = logged.pop(0)
            if result is None or result.verdict != attempt.verdict:
                result = None if step.done else step.problem.conclude(step.standing, _as_logged(attempt))
        if result and result.verdict != "unreadable":
            step.apply(result)


def _from_log_alone(events: list[str | None], logged: list[Attempt]) -> tuple[Result, ...]:
    """For a step that can no longer be posed as it was."""
    attempts = [logged.pop(0) for event in events if event is not None and logged]
    results = [replace(_as_logged(attempt), outcome=cast(Outcome | None, attempt.outcome)) for attempt in attempts]
    if results and results[-1].verdict == "right":
        results[-1] = replace(results[-1], closes="right", finishes=True)
    return tuple(results)


def old_visits(learner: Learner, state: dict[str, Any], exam: bool) -> list[Visit]:
    log = [attempt for attempt in learner.progress.log.of_run(state["id"]) if attempt.verdict != "shown"]
    forgotten = max(0, state["opened"] - len(state["visits"]))  # it kept only the latest
    logged: dict[tuple[str, str], list[Attempt]] = {}
    visits = []
    for number, (lesson_id, key, seed, lesson_values, values, events) in enumerate(state["visits"], forgotten + 1):
        lesson = learner.course.sound_lesson(lesson_id)
        if not lesson or key not in lesson.by_key or lesson.by_key[key].step.members:
            continue
        if (lesson_id, key) not in logged:
            own = [attempt for attempt in log if (attempt.lesson, attempt.step) == (lesson_id, key)]
            typed = sum(e is not None for kept in state["visits"] if kept[:2] == [lesson_id, key] for e in kept[5])
            logged[lesson_id, key] = own[max(0, len(own) - typed) :] if forgotten else own
        step = lesson.by_key[key].step
        draw, standing = Draw(values_from_json(lesson_values)), Standing(step.marked, exam)
        visit = Visit(number, lesson_id, key, step.kind, seed, draw, values_from_json(values), standing)
        if events:
            visit.opened = reopened(lesson, visit, learner.language)
        if visit.opened:
            _replay(visit.opened, events, logged[lesson_id, key])
        else:
            visit.standing_when_saved = replace(standing, results=_from_log_alone(events, logged[lesson_id, key]))
        visit.skipped = step.scored and not visit.standing.done and number < state["opened"]
        visits.append(visit)
    return visits
