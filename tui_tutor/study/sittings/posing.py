"""Posing a visit's step: for the first time, or again in a lesson that may have been edited since."""

import random

from tui_tutor.course.findings import KeyedError
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.random_draws import draw_lesson, lesson_values_suit, pose_again
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.presenter import Presenter
from tui_tutor.course.steps.problem import Problem, Setting
from tui_tutor.course.steps.results import Standing
from tui_tutor.course.steps.step import Step
from tui_tutor.document.blocks import Block, Note
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.study.sittings.visit import Draw, Visit


class _StandInPresenter(Presenter[Problem[Step]]):
    def __init__(self, problem: Problem[Step], notice: list[Block]) -> None:
        super().__init__(problem)
        self._notice = notice

    def body(self, standing: Standing) -> list[Block]:
        return self._notice


def _stand_in(lesson: Lesson, standing: Standing, *notice: Block) -> OpenStep:
    problem = Problem(Step(), Setting(lesson.scope, random.Random(), lesson.space))
    return OpenStep(problem, standing, _StandInPresenter(problem, list(notice)))


def blank_step() -> OpenStep:
    """For a page that has no step behind it."""
    problem = Problem(Step(), Setting(Scope(), random.Random(), builtin_space))
    return OpenStep(problem, Standing(asks=False), _StandInPresenter(problem, []))


def in_place_of_mistake(lesson: Lesson, error: KeyedError) -> OpenStep:
    """Stands in for a step that fails, so that the learner can go on."""
    finding = lesson.tree.finding(error.path, error.message)
    where = f"{finding.file.name}:{finding.line}:{finding.column}: {finding.message}"
    return _stand_in(lesson, Standing(asks=False), Note(Message("steps.has-a-mistake")), Note(where, "warn"))


def suitable_draw(lesson: Lesson, draw: Draw, seed: str, key: str | None) -> Draw:
    """The stored one, unless the lesson's `let` has been changed so that it no longer suits."""
    if not draw.values or lesson_values_suit(lesson, seed, draw.values):
        return draw
    try:
        return Draw(draw_lesson(lesson, seed, lesson.company_of(key)))
    except KeyedError:
        return Draw({})


def reopened(lesson: Lesson, visit: Visit, language: Language) -> OpenStep | None:
    """With its numbers and results as they were. None if it is unfinished and too much changed, and must start anew."""
    step, standing = lesson.by_key[visit.key].step, visit.standing
    if step.kind == visit.kind and step.marked == standing.asks:
        posed = pose_again(lesson, visit.key, visit.seed, visit.draw.values, visit.values, language)
        if posed and posed.problem.fits(standing):
            visit.values = posed.drawn
            return OpenStep(posed.problem, standing)
    if standing.asks and standing.done:
        return _stand_in(lesson, standing, Note(Message("steps.has-changed")))
    return None
