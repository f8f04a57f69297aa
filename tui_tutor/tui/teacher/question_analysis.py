"""How each question of one lesson did, and the keys that regrade it."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.course.index import LessonEntry
from tui_tutor.document.blocks import Note, Table
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store.regrades import RegradeRule, regrades_in_force
from tui_tutor.teaching.class_view import ClassView
from tui_tutor.teaching.question_analysis import HEADING, QuestionAnalysis, legend
from tui_tutor.teaching.regrading import RegradePlan, Regrader
from tui_tutor.teaching.staff import Staff
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, TutorScreen
from tui_tutor.tui.screens.reading import ReadingScreen
from tui_tutor.tui.widgets.menu import Menu, MenuLine
from tui_tutor.tui.widgets.prose import ProseView


class RegradeScreen(ReadingScreen):
    """It shows who would change. Only a key of its own goes ahead, and never one Enter too many."""

    BINDINGS: ClassVar[Keys] = [key("y", "go_ahead", "y", Message("dashboard.go-ahead"))]

    def __init__(self, regrader: Regrader, plan: RegradePlan, then: Callable[[], None]) -> None:
        heading = Message("language.path", parts=[plan.entry.title, Message("dashboard.regrade-title")])
        super().__init__(heading, plan.blocks())
        self._regrader, self._plan, self._then = regrader, plan, then

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._plan.has_effect if action == "go_ahead" else super().check_action(action, parameters)

    def action_go_ahead(self) -> None:
        told = self._regrader.carry_out(self._plan)
        self._then()
        self.action_close()
        self.app.remark(told)


class AnalysisScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [
        key("r", "regrade('key')", "r", Message("dashboard.regrade"), Message("dashboard.regrade-does")),
        key("d", "regrade('drop')", "d", Message("dashboard.drop"), Message("dashboard.drop-does")),
        key("f", "regrade('full-marks')", "f", Message("dashboard.full-marks"), Message("dashboard.full-marks-does")),
        key("u", "undo", "u", Message("dashboard.undo"), Message("dashboard.undo-does")),
        BACK,
    ]
    about = Message("dashboard.analysis-about")

    def __init__(self, staff: Staff, groups: Sequence[str] | None, entry: LessonEntry) -> None:
        super().__init__(Message("language.path", parts=[entry.title, Message("dashboard.by-question-tab")]))
        self._staff, self._groups, self._lesson = staff, groups, entry.id
        self.top, self.menu, self.detail = ProseView(classes="below-a-gap"), Menu(), ProseView()
        self._reread()

    def _reread(self) -> None:
        staff, view = self._staff, ClassView(self._staff, self._groups)
        self._questions = view.analysis(view.course.entry(self._lesson))
        self._notices, self._is_teacher = view.notices(self._lesson), staff.reach() is None
        self._is_regraded = any(one.lesson == self._lesson for one in regrades_in_force(staff.database, staff.key))

    def compose_body(self) -> Iterable[Widget]:
        return self.top, self.menu, self.detail

    @property
    def _chosen(self) -> QuestionAnalysis | None:
        return next(iter(self._questions[self.menu.highlighted or 0 :]), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("regrade", "undo"):
            return self._is_teacher and (self._is_regraded if action == "undo" else self._chosen is not None)
        return super().check_action(action, parameters)

    def action_regrade(self, rule: RegradeRule) -> None:
        regrader = self._staff.regrader(self._lesson)
        questions = [self._chosen.id] if self._chosen and rule != "key" else []
        self.app.push_screen(RegradeScreen(regrader, regrader.plan(rule, questions), self._reread))

    def action_undo(self) -> None:
        regrader = self._staff.regrader(self._lesson)
        self.app.push_screen(RegradeScreen(regrader, regrader.plan_to_undo(), self._reread))

    def caption_for(self, action: str) -> Wording | None:
        return "" if action == "select" else None

    def on_option_list_option_highlighted(self) -> None:
        self.show()

    def draw(self, layout: Layout, height: int) -> None:
        table = Table(["", *HEADING], [[" ", *one.cells] for one in self._questions], range(2, 7))
        rows = layout.block(table) if self._questions else layout.block(Note(Message("grades.no-answers-yet")))
        lines = rows[len(rows) - len(self._questions) :]
        self.top.show(rows[: len(rows) - len(lines)])
        self.menu.offer([MenuLine([line]) for line in lines], min(len(lines), max(3, height // 2 - 2)))
        chosen, about = self._chosen, self._notices
        if chosen:
            about = [Note(chosen.remarks, "warn" if chosen.flags else "text"), *about, *legend([chosen])]
        self.detail.show([[("─" * layout.width, "axis")], *(row for block in about for row in layout.block(block))])
        self.set_focus(self.menu, scroll_visible=False)
