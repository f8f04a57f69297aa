"""One learner's page: their grades and their runs."""

from collections.abc import Iterable
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.document.blocks import Note
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import fit, shorten, width_of
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.teaching.learner_page import LearnerPage, PageLine
from tui_tutor.teaching.past_questions import questions_of
from tui_tutor.teaching.staff import Staff
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, TutorScreen
from tui_tutor.tui.teacher.marking_form import marking_form
from tui_tutor.tui.teacher.past_questions import RunScreen
from tui_tutor.tui.widgets.menu import Menu, MenuLine
from tui_tutor.tui.widgets.prose import ProseView


class LearnerPageScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [key("m", "mark", "m", Message("dashboard.change-grade")), BACK]
    about = Message("dashboard.page-about")

    def __init__(self, staff: Staff, name: str) -> None:
        super().__init__(name)
        self.page, self.top, self.menu = LearnerPage(staff, name), ProseView(), Menu()
        self._slips = self.page.slips()

    def compose_body(self) -> Iterable[Widget]:
        return self.top, self.menu

    def _reread(self) -> None:
        self.page = LearnerPage(self.page.staff, self.page.person.name)

    @property
    def _chosen(self) -> PageLine | None:
        return next(iter(self.page.lines[self.menu.highlighted or 0 :]), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "mark":
            return self._chosen is not None and self._chosen.marked is not None
        return super().check_action(action, parameters)

    def caption_for(self, action: str) -> Wording | None:
        return Message("dashboard.see-questions") if action == "select" else None

    def action_mark(self) -> None:
        if self._chosen and self._chosen.marked:
            self.app.push_screen(marking_form(self.page.staff, self._chosen.marked, self._reread))

    def _open_chosen(self) -> None:
        if self._chosen and (run := self._chosen.run):
            name = self.page.person.name
            heading = Message("language.path", parts=[name, run.lesson, self.page.title_of(run)])
            self.app.push_screen(RunScreen(heading, questions_of(self.page.staff, name, run), self._reread))

    def on_option_list_option_selected(self) -> None:
        self.app.attempt(self._open_chosen)

    def on_option_list_option_highlighted(self) -> None:
        self.show()

    def _line(self, line: PageLine, layout: Layout) -> MenuLine:
        state, is_run = layout.spelled([line.state]), line.run is not None and line.marked is None
        room = max(8, layout.width - width_of(state) - 2)
        title = shorten(f"{'    ' if is_run else '  '}{self.app.say(line.title)}", room - 1)
        row = [*fit([(title, "text" if is_run else "strong")], room), *state]
        return MenuLine([row], is_heading=not (line.run or line.marked))

    def draw(self, layout: Layout, height: int) -> None:
        nothing = [] if self.page.lines else [Note(Message("dashboard.no-work"))]
        notes = (Note(self.page.details(), "dim"), *self._slips, *nothing)
        self.top.show(top := [[], *(row for note in notes for row in layout.block(note)), []])
        self.menu.offer([self._line(line, layout) for line in self.page.lines], max(1, height - len(top)))
        self.set_focus(self.menu, scroll_visible=False)
