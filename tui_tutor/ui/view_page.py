"""A page that shows one step view."""

from typing import Any

from tui_tutor.plot.canvas import Row
from tui_tutor.ui.calculator import CalculatorPage
from tui_tutor.ui.entry import Entry
from tui_tutor.ui.layout import Layout
from tui_tutor.ui.page import Key, Page
from tui_tutor.ui.step_view import StepView


class ViewPage(Page):
    _view: StepView[Any]

    @property
    def view(self) -> StepView[Any]:
        return self._view

    @view.setter
    def view(self, view: StepView[Any]) -> None:
        self._view, self.about, self.roomy = view, view.about, view.roomy
        self.scroll, self.pane = 0, None

    @property
    def ticks(self) -> bool:
        return self.view.ticks

    def tick(self) -> None:
        self.view.tick()

    def leave(self) -> None:
        self.view.leave()

    def entry(self) -> Entry | None:
        return self.view.entry()

    def mouse(self, action: str, column: int, row: int) -> None:
        self.view.mouse(action, column, row)

    def draw(self, layout: Layout, height: int) -> list[Row]:
        return self.view.draw(layout, height)

    def calculator_key(self) -> Key:
        def open_calculator() -> None:
            self.shell.open(CalculatorPage(self.shell, self.view.problem))

        return Key("ctrl+k", open_calculator, "^K", "calc", "A calculator that knows this step's vectors")
