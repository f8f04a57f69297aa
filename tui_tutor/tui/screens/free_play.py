"""The lab, the explorer and the evaluation, apart from any lesson."""

from functools import partial
from typing import ClassVar

from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.locale.messages import Message
from tui_tutor.study import actions
from tui_tutor.study.tools.free_play import free_evaluation
from tui_tutor.tui.keys import Keys, key, shared_key
from tui_tutor.tui.screens.base import BACK, SCROLL, ScreenMaker
from tui_tutor.tui.screens.step_screen import StepScreen
from tui_tutor.tui.steps.evaluation_view import EvaluationView
from tui_tutor.tui.steps.explorer_view import ExplorerView
from tui_tutor.tui.steps.lab_view import LabView


class LabScreen(StepScreen):
    BINDINGS: ClassVar[Keys] = [
        key("a", "add", "a", Message("keys.add"), Message("keys.add-does")),
        shared_key(actions.CALCULATOR),
        BACK,
    ]

    def __init__(self, step: OpenStep) -> None:
        view = LabView(step, submit=lambda position: step.clear_refusal())
        super().__init__(view, actions.LAB.caption)
        self.lab = view.lab

    def remade(self) -> ScreenMaker:
        return partial(LabScreen, self.step)

    def action_add(self) -> None:
        self.lab.add()


class EvaluationScreen(StepScreen):
    BINDINGS: ClassVar[Keys] = [*SCROLL, BACK]


class ExplorerScreen(StepScreen):
    BINDINGS: ClassVar[Keys] = [
        key("ctrl+s", "evaluate", "^S", Message("keys.score-all"), Message("keys.score-all-does")),
        shared_key(actions.CALCULATOR),
        BACK,
    ]

    def __init__(self, step: OpenStep) -> None:
        view = ExplorerView(step, submit=lambda typed: None, every_setting=True)
        super().__init__(view, Message("language.path", parts=[actions.EXPLORE.caption, view.explorer.space.name]))
        self.explorer = view.explorer

    def remade(self) -> ScreenMaker:
        return partial(ExplorerScreen, self.step)

    def action_evaluate(self) -> None:
        space = self.explorer.space
        view = EvaluationView(free_evaluation(space, self.explorer.vocabulary), submit=lambda typed: None)
        heading = Message("language.path", parts=[Message("screens.evaluation"), space.name])
        self.app.push_screen(EvaluationScreen(view, heading))
