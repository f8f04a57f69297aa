"""The word explorer."""

import re
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from tui_tutor.course.explorer_examples import examples_for
from tui_tutor.course.steps.explore import ExplorePresenter
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.document.blocks import Table
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import width_of
from tui_tutor.embeddings.space import Space
from tui_tutor.locale.messages import Message
from tui_tutor.text import safe
from tui_tutor.tui.keys import Keys, key, label_of
from tui_tutor.tui.steps.step_view import StepView, Submit
from tui_tutor.tui.widgets.line_box import PromptLine, ToolBox
from tui_tutor.tui.widgets.panel import SideBySide
from tui_tutor.tui.widgets.plot import PlotView
from tui_tutor.tui.widgets.prose import ProseView

_SETTING_KEYS = {
    "method": ("ctrl+e", Message("keys.method-does")),
    "inputs": ("ctrl+r", Message("keys.inputs-does")),
    "cutoff": ("ctrl+o", Message("keys.cutoff-does")),
    "threshold": ("ctrl+d", Message("keys.threshold-does")),
}
_LISTS_WIDTH = 76
_TALLEST = 36


def _rest_of_last_word(space: Space, text: str) -> str:
    prefix = re.split(r"[\s+:,=-]", text)[-1]
    if len(prefix) < 2 and prefix.isascii():
        return ""
    return safe((space.complete(prefix) or "")[len(prefix) :])


class ExplorerView(StepView[ExplorePresenter]):
    BINDINGS: ClassVar[Keys] = [
        key("enter", "look_up", "enter", Message("keys.look-up")),
        key("tab", "complete", "tab", Message("keys.complete"), Message("keys.complete-does")),
        *(
            key(keys, f"next_setting({name!r})", label_of(keys), does=does)
            for name, (keys, does) in _SETTING_KEYS.items()
        ),
        key("ctrl+f", "picture(True)", "^F", Message("keys.picture")),
        key("ctrl+f", "picture(False)", "^F", Message("keys.lists")),
    ]
    about = Message("screens.explorer-about")

    def __init__(self, step: OpenStep, submit: Submit, every_setting: bool = False) -> None:
        super().__init__(step, submit)
        self.explorer, self.every_setting = self.presenter.explorer, every_setting
        self.above, self.lists, self.below, self.settings = ProseView(), ProseView(), ProseView(), ProseView()
        self.plot, self.box = PlotView(), ToolBox(partial(_rest_of_last_word, self.explorer.space))
        self.panel = SideBySide(self.lists, self.plot)

    def compose(self) -> ComposeResult:
        yield from (self.above, self.panel, self.below, self.settings, PromptLine(self.box))

    def wants_focus(self) -> Widget:
        return self.box

    def _settings_on_show(self) -> list[str]:
        return list(_SETTING_KEYS) if self.every_setting else self.presenter.settings_on_show

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "picture":
            query = self.explorer.query
            return bool(query and query.kind == "analogy") and parameters != (self.explorer.picture,)
        return bool(self.box.value) if action in ("look_up", "complete") else True

    def action_look_up(self) -> None:
        if self.step.play(self.box.value):
            self.box.take()

    def action_complete(self) -> None:
        self.box.complete()

    def action_next_setting(self, name: str) -> None:
        self.step.play(self.explorer.next_setting(name))

    def action_picture(self, shown: bool) -> None:
        self.explorer.picture = shown

    def _setting(self, name: str) -> Row:
        label, value = label_of(_SETTING_KEYS[name][0]), self.explorer.settings()[name]
        return [(f"{label} ", "accent"), (f"{name} ", "dim"), (f"{self.app.say(value)}  ", "text")]

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.settings:
            column = event.screen_x - self.settings.region.x
            for name in self._settings_on_show():
                column -= width_of(self._setting(name))
                if column < 0:
                    self.app.attempt(lambda: self.action_next_setting(name))  # noqa: B023
                    return

    def _draw_panel(self, layout: Layout, room: int) -> tuple[list[Row], list[Row]]:
        """The lists, and a figure to stand beside them."""
        explorer = self.explorer
        figure = explorer.figure(room_for_both=layout.width >= _LISTS_WIDTH + 38)
        has_table = any(isinstance(block, Table) for block in explorer.blocks())
        column = layout.narrowed(min(layout.width, _LISTS_WIDTH)) if figure and has_table else layout
        spaced = room > 14
        fixed = len(column.blocks(explorer.blocks(0), spaced))
        lists = column.blocks(explorer.blocks(max(3, min(room - fixed, 10 if room < 24 else 20))), spaced)
        self.lists.styles.width = column.width
        if figure and has_table:
            width = layout.width - column.width - 2
            return lists, figure.draw(width, min(room, 22), layout.ascii_only, layout.language)
        if figure:
            lists += figure.draw(layout.width, max(8, room - len(lists)), layout.ascii_only, layout.language)
        return lists, []

    def draw(self, layout: Layout, height: int) -> None:
        intro = layout.prose(self.step.problem.text)
        above = [*[Row()] * (height > 30), *intro, []] if intro else [Row()]
        settings = [span for name in self._settings_on_show() for span in self._setting(name)]
        setting_rows = layout.wrapped(settings) if settings else []
        refusal = self.feedback(layout)
        below = refusal or layout.blocks(self.step.closing())
        room = min(height, _TALLEST) - len(above) - len(below) - len(setting_rows) - 1
        # The last result would seem to be the answer to a query that has failed.
        lists, figure = ([], []) if refusal else self._draw_panel(layout, room - 1)
        self.above.show(above)
        self.lists.show(lists)
        self.plot.show(figure)
        self.plot.display = bool(figure)
        self.panel.styles.height = max(room, len(lists), 1)
        self.below.show(below)
        self.settings.show(setting_rows)
        wanted = Message("screens.type-query", example=examples_for(self.presenter.explorer.space).sum)
        # A lesson's own text says what to try.
        self.box.placeholder = f" {self.app.say(Message('search.type-query') if intro else wanted)}"
