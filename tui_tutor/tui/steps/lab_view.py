"""The vector lab."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.widget import Widget

from tui_tutor.course.lab.moves import STRETCH, Move
from tui_tutor.course.steps.lab import LabPresenter
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message
from tui_tutor.maths.values import MathsError
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.steps.step_view import StepView, Submit
from tui_tutor.tui.widgets.line_box import LineBox, PromptLine
from tui_tutor.tui.widgets.panel import SideBySide
from tui_tutor.tui.widgets.plot import PlotView
from tui_tutor.tui.widgets.prose import ProseView

_READOUT_WIDTH, _WIDE_READOUT_WIDTH = 39, 48
_SMALLEST_PLOT_ROWS = 7
_SMALLEST_CHART_ROWS = 5
_DIRECTIONS = {"left h": "-1, 0", "down j": "0, -1", "up k": "0, 1", "right l": "1, 0"}
_MOVES: dict[str, Move] = {
    "nudge": "move",
    "turn": "turn",
    "stretch": "stretch",
    "normalise": "unit",
    "type": "type",
    "jump": "landmarks",
}


class LabView(StepView[LabPresenter]):
    BINDINGS: ClassVar[Keys] = [
        key("left", "nudge(-1, 0)", "←↓↑→", Message("keys.move"), Message("keys.move-does")),
        *(key(keys.removeprefix("left "), f"nudge({way})") for keys, way in _DIRECTIONS.items()),
        *(key(f"shift+{keys[:-1]}{keys[-1].upper()}", f"nudge({way}, True)") for keys, way in _DIRECTIONS.items()),
        key("tab", "switch(1)", "tab", Message("keys.switch"), Message("keys.switch-does")),
        key("shift+tab", "switch(-1)"),
        key("[", "turn(15)", "[ ] { }", Message("keys.turn"), Message("keys.turn-does")),
        *(key(name, f"turn({degrees})") for name, degrees in (("]", -15), ("{", 1), ("}", -1))),
        key("+ =", f"stretch({STRETCH})", "+ -", Message("keys.stretch"), Message("keys.stretch-does")),
        key("- _", f"stretch({1 / STRETCH})"),
        key("n", "normalise", "n", Message("keys.unit"), Message("keys.unit-does")),
        key("t", "type", "t", Message("keys.type"), Message("keys.type-does")),
        key("u ctrl+z", "undo", "u", Message("keys.undo")),
        key("v", "project", "v", does=Message("keys.projection-does")),
        key("s", "jump(0)", "s p o", Message("keys.landmarks"), Message("keys.landmarks-does")),
        key("p", "jump(90)"),
        key("o", "jump(180)"),
        key("enter", "set", "enter", Message("keys.set")),
        key("escape", "cancel", "esc", Message("keys.cancel")),
    ]
    about = Message("screens.lab-about")

    def __init__(self, step: OpenStep, submit: Submit) -> None:
        super().__init__(step, submit)
        self.lab, self._wants_to_type = self.presenter.lab, False
        self.above, self.goal, self.below, self.readout = ProseView(), ProseView(), ProseView(), ProseView("readout")
        self.plot = PlotView(self._drag)
        self.box = LineBox()
        self._prompt = PromptLine(self.box)

    def compose(self) -> ComposeResult:
        yield from (self.above, SideBySide(self.plot, self.readout), self.goal, self._prompt, self.below)

    @property
    def typing(self) -> bool:
        return self._wants_to_type or bool(self.box.value)

    def wants_focus(self) -> Widget:
        return self.box if self.typing else self

    def draft(self) -> object:
        return self.presenter.position()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self.typing or action in ("set", "cancel"):
            return self.typing and action in ("set", "cancel")
        if action in _MOVES and not self.presenter.allows(_MOVES[action]):
            return False
        if action == "switch":
            return len(self.lab.movable) > 1
        if action in ("project", "jump"):
            return bool(self.lab.pair) and (action == "project" or self.step.done)
        return True

    def _do(self, move: Callable[[], None]) -> None:
        try:
            move()
        except MathsError as error:
            self.step.refuse(error)
        else:
            self.submit(self.presenter.position())

    def _drag(self, column: int, row: int, starts: bool) -> None:
        if self.presenter.allows("move"):
            self._do(partial(self.presenter.drag, column, row, starts))

    def action_nudge(self, across: int, up: int, fine: bool = False) -> None:
        self._do(partial(self.lab.nudge, across, up, fine))

    def action_turn(self, degrees: int) -> None:
        self._do(partial(self.lab.turn, degrees))

    def action_stretch(self, factor: float) -> None:
        self._do(partial(self.lab.stretch, factor))

    def action_jump(self, degrees: int) -> None:
        self._do(partial(self.lab.jump, degrees))

    def action_normalise(self) -> None:
        self._do(self.lab.normalise)

    def action_undo(self) -> None:
        self._do(self.lab.undo)

    def action_switch(self, steps: int) -> None:
        self.lab.switch(steps)

    def action_project(self) -> None:
        self.lab.projection = not self.lab.projection

    def action_type(self) -> None:
        self._wants_to_type = True

    def action_cancel(self) -> None:
        self._wants_to_type = False
        self.box.take()

    def action_set(self) -> None:
        if self.step.play(self.box.value):
            self.action_cancel()
            self.submit(self.presenter.position())

    def _readings(self, layout: Layout) -> list[Row]:
        rows = [row for line in self.presenter.readings() for row in layout.wrapped(line)]
        gauge = [layout.spelled(row) for row in self.presenter.gauge(layout.width - 2, layout.language)]
        return [*rows, [], *gauge] if gauge else rows

    def draw(self, layout: Layout, height: int) -> None:
        step, gap = self.step, [Row()] * (height > 30)
        above, goal = [*gap, *layout.prose(step.problem.text), *gap], layout.blocks(self.presenter.body(step.standing))
        above = above or [Row()]
        # Room for one line of feedback is kept, so that the plot does not jump when it comes.
        kept = len(goal) + 1
        goal = [] if step.done and step.latest and step.problem.after else goal
        below = [*self.feedback(layout), *layout.blocks(step.closing())]
        below += [[]] * (kept - len(goal) - self.typing - len(below))
        readout_width = _WIDE_READOUT_WIDTH if layout.width > 110 else min(_READOUT_WIDTH, layout.width * 3 // 5)
        readings = self._readings(layout.narrowed(readout_width))
        rows = max(_SMALLEST_PLOT_ROWS, height - len(above) - len(goal) - self.typing - len(below) - 2 * len(gap))
        width = min(layout.width - readout_width - 2, 2 * rows + 12)
        rows = min(rows, width // 2 + 4)
        if chart := self.presenter.chart():
            room = max(_SMALLEST_CHART_ROWS, rows - len(readings) - 1)
            readings += [[], *chart.draw(readout_width - 2, room, layout.ascii_only, layout.language)]
        self.above.show(above)
        self.plot.styles.width, self.readout.styles.width = width, readout_width
        self.plot.show(self.presenter.draw(width, rows, layout.ascii_only, layout.language))
        self.readout.show([*[Row()] * max(0, min((rows - 10) // 2, rows - len(readings))), *readings])
        self.goal.show([*gap, *goal])
        self._prompt.display = self.typing
        if self.typing:
            self.box.placeholder = f" {self.app.say(Message('screens.type-vector', name=self.lab.selected))}"
        self.below.show(below)
