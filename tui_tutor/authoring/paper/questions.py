"""Seeded variants of a course's questions, as every export takes them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tui_tutor.course.course import Course
from tui_tutor.course.findings import BrokenFile, KeyedError
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.random_draws import draw_lesson, pose
from tui_tutor.course.steps.open_step import OpenStep, on_paper
from tui_tutor.course.steps.paper import AnswerForm
from tui_tutor.document.blocks import Block
from tui_tutor.document.figures.figure import Figure
from tui_tutor.locale.language import ENGLISH, Language
from tui_tutor.locale.messages import Message, Wording


@dataclass(frozen=True)
class PrintedQuestion:
    lesson: Lesson
    key: str
    number: int
    step: OpenStep
    statement: Sequence[Block]
    done: Sequence[Block]
    figure: Figure | None
    blanks: Sequence[Wording]  # labelled lines to fill in, if the answer has more than one
    answer: AnswerForm

    @property
    def heading(self) -> Message:
        points = self.step.step.points
        if points == 1:
            return Message("paper.question", number=self.number)
        return Message("paper.question-with-points", number=self.number, points=f"{points:g}", count=points)

    @property
    def language(self) -> Language:
        """With what its vectors are called."""
        return self.step.problem.setting.language

    @property
    def solution(self) -> list[Block]:
        return self.step.presenter.solution()


@dataclass(frozen=True)
class Export:
    """What is exported, and how it is drawn and worded."""

    course: Course
    seed: str = "1"
    language: Language = ENGLISH
    lesson_ids: Sequence[str] = ()  # none for the whole course

    def questions(self, variant: int) -> Iterator[PrintedQuestion]:
        """Every question that can stand alone and does not need the lab."""
        for number, (lesson, key, step) in enumerate(self._steps(f"{self.seed} {variant}"), 1):
            paper = on_paper(step.problem)
            statement, figure = paper.statement or step.blocks(), step.presenter.figure_on_paper()
            yield PrintedQuestion(lesson, key, number, step, statement, paper.done, figure, paper.blanks, paper.answer)

    def _steps(self, seed: str) -> Iterator[tuple[Lesson, str, OpenStep]]:
        for lesson in map(self.course.lesson, self.lesson_ids or [entry.id for entry in self.course.entries]):
            keys = [key for key in lesson.questions if not lesson.by_key[key].step.needs_the_lab]
            try:
                values = draw_lesson(lesson, seed, keys)
                for key in keys:
                    yield (
                        lesson,
                        key,
                        OpenStep(pose(lesson, key, f"{seed} {key}", values, language=self.language).problem),
                    )
            except KeyedError as error:
                raise BrokenFile([lesson.tree.finding(error.path, error.message)]) from None


def text_picture(figure: Figure, language: Language) -> str:
    """For a format that cannot hold a drawing."""
    rows = figure.draw(max(44, figure.width_wanted()), 15, True, language)
    return "\n".join("".join(part for part, _ in row).rstrip() for row in rows).strip("\n")
