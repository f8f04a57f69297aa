"""The dashboard line by line, for screen readers. Each list is numbered, and :open and :mark take those numbers."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tui_tutor.document.blocks import Cell, Note, Table
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.locale.messages import Message, sentences
from tui_tutor.plain.console import Console
from tui_tutor.plain.password import ask_for_new_password
from tui_tutor.store.failures import as_told
from tui_tutor.store.regrades import RegradeRule
from tui_tutor.study.learner import Learner
from tui_tutor.study.own_password import refuse_without_a_password
from tui_tutor.teaching.class_view import ClassView
from tui_tutor.teaching.learner_page import LearnerPage, PageLine
from tui_tutor.teaching.past_questions import PastQuestion, questions_of, written_question
from tui_tutor.teaching.question_analysis import analysis_as_blocks
from tui_tutor.teaching.staff import Staff
from tui_tutor.teaching.teacher_marks import what_is_marked

_MOST_WRITTEN = 50
_RULES: dict[str, RegradeRule] = {"drop": "drop", "full-marks": "full-marks"}


class PlainDashboard(Console):
    def __init__(self, user: Learner, groups: Sequence[str] | None, ascii_only: bool, classroom: bool) -> None:
        super().__init__(ascii_only, user.language)
        self.staff, self.groups, self.classroom = Staff(user), groups, classroom
        self._listed: Sequence[PageLine | PastQuestion] = ()
        self._learner = ""
        self._commands: dict[str, tuple[Callable[[str], None], Message]] = {
            "learners": (self._learners, Message("dashboard.learners-command")),
            "grades": (self._grades, Message("dashboard.grades-command")),
            "steps": (lambda text: self.show(self._view().hard_steps()), Message("dashboard.steps-command")),
            "slips": (lambda text: self.show(self._view().slips()), Message("dashboard.slips-command")),
            "questions": (self._questions, Message("dashboard.questions-command")),
            "reply": (self._reply, Message("dashboard.reply-command")),
            "group": (self._group, Message("dashboard.group-command")),
            "learner": (self._page, Message("dashboard.learner-command")),
            "written": (self._written, Message("dashboard.written-command")),
            "open": (self._open, Message("dashboard.open-command")),
            "mark": (self._mark, Message("dashboard.mark-command")),
            "analysis": (self._analysis, Message("dashboard.analysis-command")),
            "regrade": (self._regrade, Message("dashboard.regrade-command")),
            "password": (self._password, Message("dashboard.password-command")),
            "help": (self._help, Message("dashboard.help-command")),
        }

    def run(self) -> None:
        self._say_status()
        with suppress(KeyboardInterrupt):
            while (line := self.read(Message("dashboard.prompt"))) is not None:
                if line.lstrip(":") in ("q", "quit"):
                    return
                self._take(line)

    def _take(self, line: str) -> None:
        name, _, rest = (line.lstrip(":?").strip() or "help").partition(" ")
        try:
            if name.lower() not in self._commands:
                tip = suggestion(name, self._commands) or Message("plain.try-help")
                raise TutorError(sentences(Message("plain.no-such-command", name=name[:30]), tip))
            self._commands[name.lower()][0](rest.strip())
        except TutorError as error:
            self.tell(as_told(error, self.classroom))

    def _view(self, sought: str = "") -> ClassView:
        self.staff.user.follow_course()
        return ClassView(self.staff, self.groups, sought)

    def _help(self, text: str) -> None:
        self.show([Note(does) for _, does in self._commands.values()])

    def _say_status(self) -> None:
        view = self._view()
        heading = Message("language.path", parts=[view.course.title, ", ".join(self.groups or ())])
        self.show([Note(heading), Note(view.status()), *view.full_class(), *view.notices()])

    def _group(self, text: str) -> None:
        self.groups = [self.staff.group_named(text)] if text else None
        self._say_status()

    def _learners(self, text: str) -> None:
        view = self._view(text)
        self.show([*view.learners(), *view.full_class()])

    def _grades(self, text: str) -> None:
        view = self._view(text)
        self.show([Note(why)] if (why := view.why_empty()) else [view.grades(), *view.grades_legend()])

    def _questions(self, text: str) -> None:
        self.show(self._view().open_questions() or [Note(Message("dashboard.no-questions"))])

    def _reply(self, text: str) -> None:
        number, _, reply = text.partition(" ")
        if not (number.isdecimal() and len(number) < 16 and reply.strip()):
            raise TutorError(Message("dashboard.reply-command"))
        self.staff.reply(int(number), reply.strip())
        self.tell(Message("dashboard.reply-sent"))

    def _list(self, items: Sequence[PageLine | PastQuestion], rows: Sequence[Sequence[Cell]]) -> None:
        self._listed = items
        numbered = Table((), [[str(number), *row] for number, row in enumerate(rows, 1)])
        self.show([numbered if rows else Note(Message("dashboard.no-work"))])

    def _page(self, text: str) -> None:
        page = LearnerPage(self.staff, self.staff.learner_called(text).name)
        self._learner = page.person.name
        self.show([Note(page.person.name), Note(page.details()), *page.slips()])
        self._list(page.lines, [[line.title, line.state] for line in page.lines])

    def _written(self, text: str) -> None:
        found = [written_question(self.staff, answer) for answer in self._view().to_mark[:_MOST_WRITTEN]]
        written = [question for question in found if question]
        self._list(written, [[one.learner, f"{one.lesson}/{one.step}", one.first_typed] for one in written])

    def _numbered(self, number: str) -> PageLine | PastQuestion:
        if number not in map(str, range(1, len(self._listed) + 1)):
            raise TutorError(Message("dashboard.no-such-line"))
        return self._listed[int(number) - 1]

    def _open(self, text: str) -> None:
        item = self._numbered(text)
        if isinstance(item, PastQuestion):
            self.show(item.blocks())
        else:
            asked = questions_of(self.staff, self._learner, item.run) if item.run else []
            self._list(asked, [[question.sign, question.step, question.first_typed] for question in asked])

    def _mark(self, text: str) -> None:
        number, points, note = (*text.split(maxsplit=2), "", "", "")[:3]
        if (marked := self._numbered(number).marked) is None or not points:
            raise TutorError(Message("dashboard.mark-command"))
        told = self.staff.mark(marked, "" if points.lower() == "auto" else points, note)
        self.tell(sentences(what_is_marked(self.staff.database, marked), told))

    def _analysis(self, text: str) -> None:
        view = self._view()
        entries = [view.course.entry(text)] if text else view.graded
        self.show([*analysis_as_blocks([(entry, view.analysis(entry)) for entry in entries]), *view.notices()])

    def _regrade(self, text: str) -> None:
        lesson, *rest = text.split() or [""]
        word = rest.pop().lower() if rest and rest[-1].lower() in (*_RULES, "undo") else ""
        if not lesson or (word in _RULES and not rest):
            raise TutorError(Message("dashboard.regrade-command"))
        self.staff.user.follow_course()
        regrader = self.staff.regrader(lesson)
        plan = regrader.plan_to_undo() if word == "undo" else regrader.plan(_RULES.get(word, "key"), rest)
        self.show(plan.blocks())
        if plan.has_effect:
            is_agreed = (self.read(Message("dashboard.go-ahead-prompt")) or "").strip().lower() in ("y", "yes")
            self.tell(regrader.carry_out(plan) if is_agreed else Message("dashboard.left-alone"))

    def _password(self, text: str) -> None:
        refuse_without_a_password(self.staff.user)
        ask_for_new_password(self, self.staff.user)
