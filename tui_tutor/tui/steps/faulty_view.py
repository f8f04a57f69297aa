"""What stands in for a step that fails whenever it is drawn, so that the rest of its lesson or test can be taken."""

from typing import Any

from textual.app import ComposeResult

from tui_tutor.course.steps.presenter import Control
from tui_tutor.document.blocks import Note
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message
from tui_tutor.tui.steps.step_view import StepView
from tui_tutor.tui.widgets.prose import ProseView


class FaultyStepView(StepView[Any]):
    def compose(self) -> ComposeResult:
        self.text = ProseView(classes="below-a-gap")
        yield self.text

    def controls(self) -> list[Control]:
        return []

    def draw(self, layout: Layout, height: int) -> None:
        self.text.show(layout.block(Note(Message("screens.faulty-step"), "warn")))
