"""The teacher's live view of a class."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, TypeVar

from textual.widget import Widget

from tui_tutor.document.blocks import Block, Note, Table
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import shorten
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store.failures import StoreError
from tui_tutor.study import actions
from tui_tutor.teaching.class_view import GRADE_COLUMN, ClassView
from tui_tutor.teaching.staff import Staff
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import SCROLL, ScreenMaker
from tui_tutor.tui.screens.tabbed import TabbedScreen
from tui_tutor.tui.teacher.inbox import InboxView
from tui_tutor.tui.teacher.learner_page import LearnerPageScreen
from tui_tutor.tui.teacher.learner_table import LearnerTable
from tui_tutor.tui.teacher.past_questions import MarkingScreen
from tui_tutor.tui.teacher.question_analysis import AnalysisScreen
from tui_tutor.tui.widgets.line_box import LineBox, PromptLine
from tui_tutor.tui.widgets.menu import Menu, MenuLine
from tui_tutor.tui.widgets.prose import ProseView

_Read = TypeVar("_Read")
_REFRESH_SECONDS = 1.5
_REST_PER_SECOND_OF_READING = 30  # so that a very large class is read less often
_LEARNERS, _STEPS, _SLIPS, _QUESTIONS, _GRADES, _BY_QUESTION = range(6)


class DashboardScreen(TabbedScreen):
    BINDINGS: ClassVar[Keys] = [
        key("enter", "open_learner", "enter", Message("keys.open"), Message("dashboard.open-does")),
        key("w", "mark_written", "w", Message("dashboard.mark-written"), Message("dashboard.mark-written-does")),
        key("/", "find", "/", Message("dashboard.find"), Message("dashboard.find-does")),
        key("enter down", "keep_found"),
        key("escape", "show_all", "esc", Message("dashboard.show-all")),
        key("g", "next_group", "g", Message("dashboard.group"), Message("dashboard.group-does")),
        key("m", "more_lessons", "m", Message("dashboard.more-lessons")),
        key("c", "change_password", "c", does=actions.PASSWORD.description),
        key("pagedown", "turn_page(1)"),
        key("pageup", "turn_page(-1)"),
        *SCROLL,
        key("q", "close", "q", Message("actions.quit")),
    ]
    about = Message("dashboard.about")
    widest = 132
    tab_titles = (
        Message("dashboard.learners-tab"),
        Message("dashboard.steps-tab"),
        Message("dashboard.slips-tab"),
        Message("dashboard.questions-tab"),
        Message("dashboard.grades-tab"),
        Message("dashboard.by-question-tab"),
    )

    def __init__(self, groups: Sequence[str] | None = None) -> None:
        super().__init__()
        self.staff, self.groups = Staff(self.app.learner), groups
        self.table, self.text, self.inbox = LearnerTable(self.action_open_learner), ProseView(), InboxView(self._reply)
        self.lessons, self.finder = Menu(), LineBox()
        self.find_line, self.is_finding = PromptLine(self.finder), False
        self.first_lesson, self.lessons_shown = 0, 9
        self.reload()

    def compose_body(self) -> Iterable[Widget]:
        return self.find_line, self.table, self.lessons, self.text, self.inbox

    def on_mount(self) -> None:
        self.set_interval(_REFRESH_SECONDS, self._keep_up)

    def remade(self) -> ScreenMaker:
        return partial(DashboardScreen, self.groups)

    # Reading the class.

    def reload(self) -> None:
        began = time.monotonic()
        self.app.learner.follow_course()
        self.view, self._sought = ClassView(self.staff, self.groups, self.finder.value), self.finder.value
        self._read: dict[object, Any] = {}
        self._stale_at = began + (time.monotonic() - began) * _REST_PER_SECOND_OF_READING

    def _once(self, name: object, read: Callable[[], _Read]) -> _Read:
        if name not in self._read:
            began = time.monotonic()
            self._read[name] = read()
            self._stale_at = max(self._stale_at, began + (time.monotonic() - began) * _REST_PER_SECOND_OF_READING)
        found: _Read = self._read[name]
        return found

    def _keep_up(self) -> None:
        if self.is_current and time.monotonic() >= self._stale_at:
            with suppress(StoreError):  # the next look will do
                self.reload()
            self.show()

    def come_to_the_top(self) -> None:
        with suppress(StoreError):
            self.reload()
        super().come_to_the_top()

    def _reply(self, thread: int, text: str) -> None:
        self.staff.reply(thread, text)
        self.reload()

    def heading(self) -> Wording:
        return Message("language.path", parts=[self.app.learner.course.title, ", ".join(self.groups or ())])

    def status(self) -> Wording:
        return self.view.status()

    # Keys.

    @property
    def _lists_learners(self) -> bool:
        return self.tabs.at in (_LEARNERS, _GRADES)

    @property
    def _lesson_count(self) -> int:
        return len(self.view.graded if self.tabs.at == _GRADES else self.view.course.entries)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_browsing = self._lists_learners and not self.is_finding
        match action:
            case "keep_found":
                return self.is_finding
            case "show_all":
                return self._lists_learners and (self.is_finding or bool(self.finder.value))
            case "find":
                return is_browsing
            case "open_learner" | "turn_page":
                return is_browsing and self.table.display
            case "mark_written":
                return is_browsing and bool(self._read.get("to mark"))
            case "more_lessons":
                return is_browsing and self._lesson_count > self.lessons_shown
            case "next_group":
                return not self.is_typing and bool(self._read.get("groups"))
            case "change_password":
                return self.app.classroom and not self.is_typing
            case "shared" if parameters == (actions.ASK.command,):
                return False
        return super().check_action(action, parameters)

    def caption_for(self, action: str) -> Wording | None:
        return Message("dashboard.reply") if action == "select" and self.tabs.at == _QUESTIONS else None

    def _open_analysis(self) -> None:
        if self.tabs.at == _BY_QUESTION and self.lessons.highlighted is not None:
            self.app.push_screen(AnalysisScreen(self.staff, self.groups, self.view.graded[self.lessons.highlighted]))

    def on_option_list_option_selected(self) -> None:
        self.app.attempt(self._open_analysis)

    def action_open_learner(self) -> None:
        if self.table.chosen:
            self.app.push_screen(LearnerPageScreen(self.staff, self.table.chosen))

    def action_mark_written(self) -> None:
        self.app.push_screen(MarkingScreen(self.staff, self.view.to_mark))

    def action_find(self) -> None:
        self.is_finding = True

    def action_keep_found(self) -> None:
        self.is_finding = False

    def action_show_all(self) -> None:
        self.is_finding = False
        self.finder.clear()

    def on_input_changed(self) -> None:
        if self.finder.value != self._sought:
            self.app.attempt(self.reload)

    def action_next_group(self) -> None:
        choices: list[Sequence[str] | None] = [None, *([group] for group in self.staff.groups())]
        self.groups = choices[(choices.index(self.groups) + 1) % len(choices)] if self.groups in choices else None
        self.reload()

    def action_more_lessons(self) -> None:
        self.first_lesson += self.lessons_shown

    def action_turn_page(self, pages: int) -> None:
        self.table.action_step(pages * (self.table.page.stop - self.table.page.start))

    def action_change_password(self) -> None:
        actions.PASSWORD.run(self.app.interface)

    # Drawing.

    def _draw_learners(self, layout: Layout, height: int) -> None:
        view, is_grades = self.view, self.tabs.at == _GRADES
        column = GRADE_COLUMN + 2 if is_grades else 4
        self.lessons_shown = max(1, (layout.width - (30 if is_grades else 40)) // column)
        self.first_lesson = self.first_lesson if self.first_lesson < self._lesson_count else 0
        lessons = slice(self.first_lesson, self.first_lesson + self.lessons_shown)
        spare = layout.width - column * min(self.lessons_shown, self._lesson_count)
        room = max(12, spare - 14 if is_grades else (spare - 16) // 2)
        to_mark = len(self._once("to mark", lambda: view.to_mark))
        notes = view.grades_legend(lessons) if is_grades else self._once("legend", view.progress_legend)
        notes = [Note(Message("dashboard.to-mark", count=to_mark), "warn"), *notes] if to_mark else notes
        notes = [*self._once("full class", view.full_class), *notes]
        below = [row for note in notes for row in layout.block(note)]
        rows = max(1, height - len(below) - 2 - self.find_line.display)
        page = self.table.turn_to_chosen([person.name for person in view.listed], rows)
        read: Callable[[slice, slice, int], Table] = view.grades if is_grades else view.progress
        self.table.show(self._once(str((is_grades, page, lessons, room)), lambda: read(page, lessons, room)))
        place = Message(
            "dashboard.rows", first=page.start + 1, last=page.start + self.table.row_count, count=len(view.listed)
        )
        self.text.show([layout.spelled([(place, "dim")]) if len(view.listed) > rows else [], *below])

    def _draw_lessons(self, layout: Layout, height: int) -> None:
        below = [[], *layout.blocks([Note(Message("dashboard.choose-a-lesson"), "dim"), *self.view.notices()])]
        titles = [shorten(f"  {entry.title}", layout.width) for entry in self.view.graded]
        lines = [MenuLine([[(self.app.say(title), "text")]]) for title in titles]
        self.lessons.offer(lines, min(len(lines), max(3, height - len(below))))
        self.text.show(below)

    def _draw_tab(self, layout: Layout, height: int) -> None:
        tab, view = self.tabs.at, self.view
        self._once("groups", self.staff.groups)
        why_empty = self._once("why empty", view.why_empty) if self._lists_learners else None
        self.table.display, self.inbox.display = self._lists_learners and not why_empty, tab == _QUESTIONS
        blocks: list[Block] = [Note(why_empty, "warn")] if why_empty else []
        self.lessons.display = tab == _BY_QUESTION
        if self.table.display or self.lessons.display:
            (self._draw_learners if self.table.display else self._draw_lessons)(layout, height)
            return
        if tab == _QUESTIONS:
            self.inbox.show(self._once("inbox", lambda: view.inbox), layout)
        elif not why_empty:
            blocks = self._once(tab, view.hard_steps if tab == _STEPS else view.slips)
        self.text.show(layout.blocks(blocks))

    def draw(self, layout: Layout, height: int) -> None:
        self.is_finding &= self._lists_learners
        self.find_line.display = self._lists_learners and (self.is_finding or bool(self.finder.value))
        self.finder.placeholder = f" {self.app.say(Message('dashboard.type-a-name'))}"
        self._draw_tab(layout, height)
        focus = (
            self.finder if self.is_finding else next((one for one in (self.table, self.lessons) if one.display), None)
        )
        self.set_focus(self.inbox.wants_focus() if self.inbox.display else focus, scroll_visible=False)
