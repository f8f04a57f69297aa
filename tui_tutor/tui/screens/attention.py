"""The attention lab, apart from any lesson."""

from functools import partial
from typing import ClassVar

from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.embeddings.sentences import models
from tui_tutor.locale.messages import Wording
from tui_tutor.study import actions
from tui_tutor.tui.keys import Keys, shared_key
from tui_tutor.tui.screens.base import BACK, ScreenMaker
from tui_tutor.tui.screens.step_screen import StepScreen
from tui_tutor.tui.steps.attention_view import AttentionView


class AttentionScreen(StepScreen):
    BINDINGS: ClassVar[Keys] = [shared_key(actions.CALCULATOR, in_footer=False), BACK]

    def __init__(self, step: OpenStep) -> None:
        view = AttentionView(step, submit=lambda typed: None)
        super().__init__(view, actions.ATTENTION.caption)
        self._model_name = models.name_of(view.lab.model).rpartition("/")[2]

    def remade(self) -> ScreenMaker:
        return partial(AttentionScreen, self.step)

    def status(self) -> Wording:
        return self._model_name
