"""Learners' questions, and the teacher's reply to the one that is shown."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.widget import Widget

from tui_tutor.document.blocks import Lines, Note, Phrase
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import shorten
from tui_tutor.document.stored import blocks_from_text
from tui_tutor.locale.messages import Message
from tui_tutor.store.help_threads import Thread
from tui_tutor.study.asking import words_of
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.widgets.line_box import LineBox, PromptLine
from tui_tutor.tui.widgets.menu import Menu, MenuLine
from tui_tutor.tui.widgets.panel import Panel
from tui_tutor.tui.widgets.prose import ProseView

_THREADS_IN_VIEW = 5


class InboxView(Panel):
    """The thread on show is known by its id, as others arrive and change places around it."""

    BINDINGS: ClassVar[Keys] = [
        key("enter", "begin_reply", "enter", Message("dashboard.reply")),
        key("enter", "send", "enter", Message("keys.send")),
        key("escape", "cancel", "esc", Message("keys.cancel")),
    ]
    app: LearnerApp

    def __init__(self, reply: Callable[[int, str], None]) -> None:
        super().__init__()
        self._reply, self.replying = reply, False
        self.menu, self.box = Menu(classes="stays-marked"), LineBox()
        self.talk, self.context = ProseView(), ProseView()
        self.prompt = PromptLine(self.box)
        self._ids: list[int] = []
        self.shown: int | None = None

    def compose(self) -> ComposeResult:
        yield from (self.menu, self.talk, self.prompt, self.context)

    def wants_focus(self) -> Widget | None:
        return self.box if self.replying else self.menu if self._ids else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self.replying != (action == "begin_reply")

    def action_begin_reply(self) -> None:
        self.replying = True

    def action_cancel(self) -> None:
        self.replying = False

    def action_send(self) -> None:
        if self.shown is not None and self.box.value.strip():
            self._reply(self.shown, self.box.value.strip())
            self.box.take()
            self.replying, self._ids = False, []

    def on_option_list_option_highlighted(self) -> None:
        self.app.show_screen()

    def _follow_choice(self, threads: Sequence[Thread]) -> None:
        at = self.menu.highlighted
        chosen = self._ids[at] if self._ids and at is not None else None
        self._ids = [thread.id for thread in threads]
        chosen = chosen if chosen in self._ids else next(iter(self._ids), None)
        if chosen != self.shown:  # what was typed was meant for someone else
            self.shown, self.replying = chosen, False
            self.box.clear()

    def _line(self, thread: Thread, layout: Layout) -> MenuLine:
        state = layout.say(Message("dashboard.waiting" if thread.waiting else "dashboard.answered"))
        asked = shorten(self.app.say(f"{thread.learner}: {layout.say(words_of(thread.posts[0]))}"), layout.width - 12)
        return MenuLine([[(f"  {state:8} ", "warn" if thread.waiting else "dim"), (asked, "text")]])

    def show(self, threads: Sequence[Thread], layout: Layout) -> None:
        self._follow_choice(threads)
        self.menu.show([self._line(thread, layout) for thread in threads])
        self.menu.styles.height = min(len(threads), _THREADS_IN_VIEW)
        self.prompt.display = self.replying
        self.box.placeholder = f" {self.app.say(Message('dashboard.type-reply'))}"
        if self.shown is None:
            self.talk.show(layout.block(Note(Message("dashboard.no-questions"))))
            self.context.show([])
            return
        self.menu.highlighted = at = self._ids.index(self.shown)
        talk: list[list[Phrase]] = [
            [(Message("study.teacher-said"), "good"), (f" {post.text}", "text")]
            if post.from_teacher
            else [(f"{threads[at].learner}: ", "accent"), (words_of(post), "strong")]
            for post in threads[at].posts
        ]
        self.talk.show([[("─" * layout.width, "axis")], *layout.block(Lines(talk))])
        context = layout.text(blocks_from_text(threads[at].context), spaced=False)
        self.context.show([[], *layout.block(Note(context, "dim"))])
