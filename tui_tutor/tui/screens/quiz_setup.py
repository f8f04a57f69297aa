"""Choosing a quiz's topics, length and kind of feedback."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from rich.segment import Segment
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import SelectionList

from tui_tutor.document.blocks import Phrase
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.drills import Quiz
from tui_tutor.study.sittings.exam import open_quiz
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.palette import style_of
from tui_tutor.tui.screens.base import BACK, ScreenMaker, TutorScreen
from tui_tutor.tui.widgets.panel import SideBySide
from tui_tutor.tui.widgets.prose import ProseView
from tui_tutor.tui.widgets.tab_row import TabRow

_LENGTHS = (5, 10, 20, 40, 0)
_DIALS = (Message("screens.questions"), Message("screens.feedback"))
_ROWS_ABOVE_TOPICS = 6


class TopicList(SelectionList[int], can_focus=False):
    app: LearnerApp

    def render_line(self, y: int) -> Strip:
        """Textual tells a ticked box from an empty one by colour alone."""
        strip, index = super().render_line(y), y + self.scroll_offset.y
        if index >= self.option_count:
            return strip
        paper, theme = next(iter(strip.crop(4))).style or self.rich_style, self.app.theme
        pointer = Segment(self.app.say("▸ " if index == self.highlighted else "  "), paper + style_of("accent", theme))
        box, role = ("[x] ", "good") if index in self.selected else ("[ ] ", "dim")
        return Strip([pointer, Segment(box, paper + style_of(role, theme)), *strip.crop(4)]).crop(0, self.size.width)


class QuizSetupScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [
        key("up", "move(-1)", "↑↓", Message("keys.choose")),
        key("k shift+tab", "move(-1)"),
        key("down j tab", "move(1)"),
        key("space", "change(1)", "space", Message("keys.change"), Message("keys.change-does")),
        key("right l", "change(1)"),
        key("left h", "change(-1)"),
        *(key(str(number + 1), f"tick({number})") for number in range(9)),
        key("a", "all_or_none", "a", Message("keys.all-or-none")),
        key("enter", "start", "enter", Message("keys.start")),
        key("r", "resume", "r", Message("keys.resume")),
        BACK,
    ]
    about = Message("screens.quiz-about")
    widest = 76

    def __init__(self, learner: Learner) -> None:
        super().__init__(Message("actions.quiz"))
        practised = learner.coursework().open_to_practice()
        self.entries = [entry for entry in learner.course.entries if entry.id in practised]
        everything = {entry.id for entry in self.entries}
        self._ticked_at_first = (learner.finished() & everything) or everything
        self.unfinished = learner.unfinished_drill(Quiz.kind) is not None
        self.labels = [ProseView(classes="label") for _ in _DIALS]
        self.topics_heading, self.warning, self.dial_at = ProseView(), ProseView(), 0

    def remade(self) -> ScreenMaker:
        return partial(QuizSetupScreen, self.app.learner)

    def compose_body(self) -> Iterable[Widget]:
        say = self.app.say
        self.dials = [
            TabRow([str(length) if length else say(Message("screens.endless")) for length in _LENGTHS], at=1),
            TabRow([say(Message("screens.at-once")), say(Message("screens.as-an-exam"))]),
        ]
        self.topics = TopicList(
            *(
                (Content(f"{index + 1} {say(entry.title)}"), index, entry.id in self._ticked_at_first)
                for index, entry in enumerate(self.entries)
            ),
            classes="stays-marked",
            compact=True,
        )
        for label, dial in zip(self.labels, self.dials, strict=True):
            yield SideBySide(label, dial, classes="below-a-gap")
        yield from (self.topics_heading, self.topics, self.warning)

    def on_mount(self) -> None:
        self.topics.highlighted = None

    @property
    def at(self) -> int:
        """The line that is pointed at: the dials, and then the topics."""
        return self.dial_at if self.topics.highlighted is None else len(_DIALS) + self.topics.highlighted

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "start":
            return bool(self.topics.selected)
        if action == "tick":
            return parameters[0] in range(len(self.entries))
        return self.unfinished if action == "resume" else super().check_action(action, parameters)

    def action_move(self, steps: int) -> None:
        self.dial_at = at = (self.at + steps) % (len(_DIALS) + len(self.entries))
        self.topics.highlighted = at - len(_DIALS) if at >= len(_DIALS) else None

    def action_change(self, steps: int) -> None:
        if self.at < len(_DIALS):
            self.dials[self.at].turn(steps)
        else:
            self.action_tick(self.at - len(_DIALS))

    def action_tick(self, index: int) -> None:
        self.topics.highlighted = index
        self.topics.toggle(index)

    def action_all_or_none(self) -> None:
        if len(self.topics.selected) == len(self.entries):
            self.topics.deselect_all()
        else:
            self.topics.select_all()

    def on_selection_list_selected_changed(self) -> None:
        self.show()

    def _take_up(self, quiz: Quiz) -> None:
        self.action_close()
        self.app.interface.take_up(quiz)

    def action_start(self) -> None:
        topics = sorted(self.entries[index].id for index in self.topics.selected)
        self._take_up(
            open_quiz(self.app.learner, topics, _LENGTHS[self.dials[0].at], bool(self.dials[1].at), resume=False)
        )

    def action_resume(self) -> None:
        self._take_up(open_quiz(self.app.learner))

    def draw(self, layout: Layout, height: int) -> None:
        for index, (label, title) in enumerate(zip(self.labels, _DIALS, strict=True)):
            label.show([layout.spelled([("▸ " if index == self.at else "  ", "accent"), (title, "heading")])])
        reminder: Wording = "" if self.topics.selected else Message("screens.tick-one")
        heading: list[Phrase] = [
            ("  ", "text"),
            (Message("screens.topics"), "heading"),
            ("  ", "text"),
            (reminder, "warn"),
        ]
        self.topics_heading.show([[], layout.spelled(heading)])
        warning = [[], *layout.wrapped([(Message("screens.quiz-unfinished"), "warn")])] if self.unfinished else []
        self.warning.show(warning)
        self.topics.styles.height = max(2, min(len(self.entries), height - _ROWS_ABOVE_TOPICS - len(warning)))
