"""An evaluation that runs in a worker, with progress and a way to stop it."""

import threading
from typing import ClassVar

from textual.app import ComposeResult

from tui_tutor.course.steps.evaluate import EvaluatePresenter
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.document.blocks import Block, Note
from tui_tutor.document.layout import Layout
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.steps.slow_work import Progress, SlowWork
from tui_tutor.tui.steps.step_view import StepView, Submit
from tui_tutor.tui.widgets.prose import ProseView

# A cancelled run holds its memory until it next reports progress, so the next one waits for that.
_ONE_AT_A_TIME = threading.Lock()


class EvaluationView(StepView[EvaluatePresenter]):
    BINDINGS: ClassVar[Keys] = [
        key("tab", "next_table", "tab", Message("keys.next-table"), Message("keys.next-table-does")),
        key("c", "cancel", "c", Message("keys.cancel")),
        key("r", "run", "r", Message("keys.run")),
    ]
    about = Message("screens.evaluation-about")

    def __init__(self, step: OpenStep, submit: Submit) -> None:
        super().__init__(step, submit)
        self.text, self.work = ProseView(), SlowWork(self, lambda: self.app.show_screen())

    def compose(self) -> ComposeResult:
        yield self.text

    def on_mount(self) -> None:
        if self.presenter.evaluation is None:
            self.action_run()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action == ("next_table" if self.presenter.evaluation else "cancel" if self.work.is_running else "run")

    def action_run(self) -> None:
        self.work.start(self._evaluate, self._evaluated)

    def action_cancel(self) -> None:
        self.leave()

    def action_next_table(self) -> None:
        self.presenter.next_table()

    def leave(self) -> None:
        self.work.stop()

    def _evaluate(self, progress: Progress) -> None:
        with _ONE_AT_A_TIME:
            progress(0)
            self.presenter.run(progress)

    def _evaluated(self, error: TutorError | None) -> None:
        if error:
            self.app.remark(error.message)

    def _state(self) -> list[Block]:
        if self.presenter.evaluation:
            return self.step.closing()
        if self.work.is_running:
            return [self.work.progress_row(Message("screens.evaluating"))]
        return [Note(Message("screens.stopped"), "dim")]

    def draw(self, layout: Layout, height: int) -> None:
        blocks = [*self.step.blocks(), *self._state()]
        rows = layout.blocks(blocks)
        rows = rows if len(rows) <= height else layout.blocks(blocks, spaced=False)
        self.text.show([[], *rows] if len(rows) < height else rows)
