"""Going through questions that learners have answered: those of one run, or the written answers that wait."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.document.blocks import Block, Note
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import fit, shorten
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store.failures import as_told
from tui_tutor.store.grades import WrittenAnswer
from tui_tutor.teaching.past_questions import PastQuestion, written_question
from tui_tutor.teaching.staff import Staff
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, TutorScreen
from tui_tutor.tui.teacher.marking_form import marking_form
from tui_tutor.tui.widgets.menu import Menu, MenuLine
from tui_tutor.tui.widgets.prose import ProseView

_NAME_WIDTH = 26


class QuestionListScreen(TutorScreen):
    """A short list, with the chosen question in full below it."""

    BINDINGS: ClassVar[Keys] = [key("m", "mark", "m", Message("dashboard.mark"), Message("dashboard.mark-does")), BACK]
    about = Message("dashboard.questions-about")

    def __init__(self, heading: Wording) -> None:
        super().__init__(heading)
        self.menu, self.detail = Menu().add_class("below-a-gap"), ProseView()
        self._shown: tuple[int, PastQuestion | None, list[Block]] | None = None

    def lines(self, layout: Layout) -> list[MenuLine]:
        raise NotImplementedError

    def question_at(self, place: int) -> PastQuestion | None:
        raise NotImplementedError

    def was_marked(self, place: int) -> None:
        raise NotImplementedError

    def compose_body(self) -> Iterable[Widget]:
        return self.menu, self.detail

    def _chosen(self) -> tuple[int, PastQuestion | None, list[Block]]:
        place = self.menu.highlighted or 0
        if self._shown is None or self._shown[0] != place:
            try:
                question = self.question_at(place)
                self._shown = place, question, question.blocks() if question else [Note(Message("dashboard.no-work"))]
            except TutorError as error:
                self._shown = place, None, [Note(as_told(error, self.app.classroom), "warn")]
        return self._shown

    def action_mark(self) -> None:
        place, question, blocks = self._chosen()

        def then() -> None:
            self._shown = None
            self.was_marked(place)

        if question and question.marked:
            self.app.push_screen(marking_form(question.staff, question.marked, then, blocks))

    def caption_for(self, action: str) -> Wording | None:
        return Message("dashboard.mark") if action == "select" else None

    def on_option_list_option_selected(self) -> None:
        self.app.attempt(self.action_mark)

    def on_option_list_option_highlighted(self) -> None:
        self.body.scroll_home(animate=False, immediate=True)
        self.show()

    def draw(self, layout: Layout, height: int) -> None:
        lines = self.lines(layout)
        self.menu.offer(lines, min(len(lines), max(3, height // 4)))
        self.detail.show([[("─" * layout.width, "axis")], *layout.blocks(self._chosen()[2])])
        self.set_focus(self.menu, scroll_visible=False)

    def status(self) -> Wording:
        count = self.menu.option_count
        return Message("dashboard.of", number=(self.menu.highlighted or 0) + 1, count=count) if count else ""


class RunScreen(QuestionListScreen):
    def __init__(self, heading: Wording, questions: Sequence[PastQuestion], on_mark: Callable[[], None]) -> None:
        super().__init__(heading)
        self._questions, self._on_mark = questions, on_mark

    def _line(self, question: PastQuestion, layout: Layout) -> MenuLine:
        name = question.step if question.run.lesson else f"{question.lesson}/{question.step}"
        typed = shorten(self.app.say(question.first_typed), max(4, layout.width - _NAME_WIDTH - 6))
        named = fit([(f" {shorten(name, _NAME_WIDTH - 2)}", "text")], _NAME_WIDTH)
        return MenuLine([[("  ", "text"), *layout.spelled([question.sign]), *named, (typed, "dim")]])

    def lines(self, layout: Layout) -> list[MenuLine]:
        return [self._line(question, layout) for question in self._questions]

    def question_at(self, place: int) -> PastQuestion | None:
        return self._questions[place] if self._questions else None

    def was_marked(self, place: int) -> None:
        self._on_mark()


class MarkingScreen(QuestionListScreen):
    def __init__(self, staff: Staff, answers: Sequence[WrittenAnswer]) -> None:
        super().__init__(Message("dashboard.written-answers"))
        self._staff, self._answers = staff, answers
        self._marked: set[int] = set()

    def lines(self, layout: Layout) -> list[MenuLine]:
        lines = []
        for place, answer in enumerate(self._answers):
            name = fit([(shorten(answer.learner, _NAME_WIDTH - 2), "text")], _NAME_WIDTH)
            sign = ("  ✓ ", "good") if place in self._marked else ("  ? ", "warn")
            lines.append(MenuLine([[sign, *name, (f"{answer.lesson}/{answer.step}", "dim")]]))
        return lines

    def question_at(self, place: int) -> PastQuestion | None:
        return written_question(self._staff, self._answers[place])

    def was_marked(self, place: int) -> None:
        self._marked.add(place)
        self.menu.highlighted = min(place + 1, len(self._answers) - 1)
