"""Ask the teacher; or, for someone studying alone, the same context as text to paste."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.widget import Widget

from tui_tutor.document.blocks import Block, Note
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message
from tui_tutor.study import asking
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, SCROLL, ScreenMaker, TutorScreen
from tui_tutor.tui.widgets.line_box import LineBox, PromptLine
from tui_tutor.tui.widgets.prose import ProseView

if TYPE_CHECKING:
    from tui_tutor.study.sittings.sitting import Sitting

_PASTED_WIDTH = 72


def _as_text(context: list[Block], layout: Layout) -> str:
    return replace(layout, width=_PASTED_WIDTH, bars=False).text(context, spaced=False).replace("\n\n", "\n")


class StepAsTextScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [key("c", "copy", "c", Message("keys.copy")), *SCROLL, BACK]

    def __init__(self, sitting: "Sitting | None") -> None:
        super().__init__(Message("screens.ask-someone"))
        self.context, self.text = asking.context_of(sitting), ProseView(classes="below-a-gap")

    def compose_body(self) -> Iterable[Widget]:
        yield self.text

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.context) if action == "copy" else super().check_action(action, parameters)

    def action_copy(self) -> None:
        self.app.copy(_as_text(self.context, self.app.layout_for(_PASTED_WIDTH)))

    def draw(self, layout: Layout, height: int) -> None:
        pasted = [Note(Message("screens.paste-this"), "dim"), Note(_as_text(self.context, layout))]
        self.text.show(layout.blocks(pasted if self.context else [Note(Message("screens.nothing-to-paste"))]))


class AskTeacherScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [key("enter", "send", "enter", Message("keys.send")), BACK]

    def __init__(self, sitting: "Sitting | None") -> None:
        super().__init__(Message("screens.ask-teacher"))
        self.context, self.box, self.text = asking.context_of(sitting), LineBox(), ProseView()
        self.talk: list[Block] = []
        self._asked_in, self.has_talked = sitting, False

    def compose_body(self) -> Iterable[Widget]:
        return PromptLine(self.box).add_class("below-a-gap"), self.text

    def remade(self) -> ScreenMaker:
        return partial(AskTeacherScreen, self._asked_in)

    def draft_boxes(self) -> list[LineBox]:
        return [self.box]

    def on_mount(self) -> None:
        self.app.attempt(self._read_replies)

    def _read_replies(self) -> None:
        self.has_talked, self.app.has_reply = self.has_talked or self.app.has_reply, False
        self.talk = asking.read_conversation(self.app.learner)
        self.app.check_for_replies()

    def action_send(self) -> None:
        """With nothing typed, the step goes alone; but only once."""
        if self.has_talked and not self.box.value:
            self.action_close()
            return
        asking.send(self.app.learner, self.box.value.strip(), self.context)
        self.box.take()
        self.has_talked = True
        self._read_replies()

    def draw(self, layout: Layout, height: int) -> None:
        if self.app.has_reply:
            self.call_later(self.app.attempt, self._read_replies)
        attached = [Note(Message("screens.attached"), "heading"), Note(_as_text(self.context, layout), "dim")]
        self.text.show([Row(), *layout.blocks([*self.talk, *(attached if self.context else [])])])
        self.box.placeholder = f" {self.app.say(Message('screens.type-question'))}"
        self.set_focus(self.box, scroll_visible=False)
