"""A screen that shows one step."""

from collections.abc import Iterable, Sequence
from typing import Any

from textual.binding import ActiveBinding, Binding
from textual.widget import Widget

from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Wording
from tui_tutor.tui.keys import worded_label
from tui_tutor.tui.screens.base import TutorScreen
from tui_tutor.tui.steps.step_view import StepView
from tui_tutor.tui.widgets.takes_typing import HoldsDraft


class StepScreen(TutorScreen):
    widest = 132

    def __init__(self, view: StepView[Any], heading: Wording = "") -> None:
        super().__init__(heading)
        self.view, self.about = view, view.about

    def compose_body(self) -> Iterable[Widget]:
        yield self.view

    @property
    def step(self) -> OpenStep:
        return self.view.step

    def leave(self) -> None:
        self.view.leave()

    def draft_boxes(self) -> Sequence[HoldsDraft]:
        return self.view.draft_boxes()

    def draw(self, layout: Layout, height: int) -> None:
        if self.view.is_mounted:
            self.view.draw(layout, height)

    def place_focus(self) -> None:
        if self.view.is_mounted:
            self.set_focus(self.view.wants_focus(), scroll_visible=False)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The step's own controls come first, so that the footer and help list them."""
        bindings, listed = super().active_bindings, {}
        for control in self.view.controls() if self.view.is_mounted and self.view.display else ():
            names, caption = control.keys.split(), self.app.say(control.caption)
            if control.label:
                label = worded_label(control.label, self.app.layout_for(0))
                binding = Binding(names[0], control.name, caption, bool(caption), label, tooltip=caption)
                listed[names[0]] = ActiveBinding(self.view, binding, True)
        return listed | {name: active for name, active in bindings.items() if name not in listed}
