"""The calculator: the lessons' own expression language, with working."""

from dataclasses import replace
from typing import Any

from tui_tutor.course.blocks import Block, Lines, note
from tui_tutor.course.steps.base import Problem
from tui_tutor.course.steps.work import working_table
from tui_tutor.errors import TutorError
from tui_tutor.maths.expressions import Scope
from tui_tutor.maths.values import show
from tui_tutor.maths.worked import Worked
from tui_tutor.plot.canvas import Row
from tui_tutor.ui.entry import Entry
from tui_tutor.ui.layout import Layout
from tui_tutor.ui.page import Key, Page
from tui_tutor.ui.shell import Shell

_EXAMPLES = "Try dot(A, B), norm(A), unit(A), cos(A, B), angle(A, B), 2*A - [1, 0] or sqrt(5)."


def calculate(typed: str, scope: Scope) -> list[Block]:
    try:
        worked = Worked(typed, scope)
        steps = [working_table(worked.lines)] if 1 < len(worked.lines) <= 10 else []
    except TutorError as error:
        return [note(typed, "strong"), note(str(error), "warn")]
    return [Lines([[(typed, "strong"), (" = ", "text"), (show(worked.value, 4), "good")]]), *steps]


class CalculatorPage(Page):
    title = "Calculator"
    about = _EXAMPLES + ' Also distance, project, scaled_dot, softmax and word("king").'

    def __init__(self, shell: Shell, problem: Problem[Any]) -> None:
        super().__init__(shell)
        self.scope, self.box = replace(problem.scope.knowing(problem.known_values()), budget=None), Entry()
        self.results: list[list[Block]] = []

    def entry(self) -> Entry:
        return self.box

    def _calculate(self) -> None:
        if typed := self.box.take().strip():
            self.results = [calculate(typed, self.scope), *self.results[:9]]

    def bindings(self) -> list[Key]:
        return [
            Key("enter", self._calculate, "enter", "calculate"),
            Key("up", lambda: self.box.set(self.box.previous), "↑", "last entry"),
            Key("escape ctrl+k", self.shell.close, "esc", "back"),
        ]

    def draw(self, layout: Layout, height: int) -> list[Row]:
        known = [
            span
            for name, value in self.scope.names.items()
            for span in ((name, "accent"), (f" = {show(value)}   ", "text"))
        ]
        rows = [*layout.wrapped(known), *layout.wrapped([(_EXAMPLES, "dim")]), [], self.box.row(layout.width)]
        for result in self.results:
            rows += [[], *layout.blocks(result, spaced=False)]
        return self.window(rows, height)
