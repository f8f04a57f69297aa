"""Screens that are only read: any list of blocks, a notice, and help."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.document.blocks import Block, Cell, Note, Table
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.text import capitalised
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.screens.base import BACK, SCROLL, TutorScreen
from tui_tutor.tui.widgets.prose import ProseView


class ReadingScreen(TutorScreen):
    BINDINGS: ClassVar[Keys] = [*SCROLL, BACK, key("enter", "close")]

    def __init__(self, heading: Wording, blocks: Sequence[Block]) -> None:
        super().__init__(heading)
        self.blocks, self.text = blocks, ProseView(classes="below-a-gap")

    def compose_body(self) -> Iterable[Widget]:
        yield self.text

    def draw(self, layout: Layout, height: int) -> None:
        self.text.show(layout.blocks(self.blocks))


class CodeScreen(ReadingScreen):
    """Code starts at the terminal's edge and is never wrapped, so that it runs however it is copied."""

    BINDINGS: ClassVar[Keys] = [
        key("c", "copy", "c", Message("keys.copy")),
        key("left", "scroll_across(-8)"),
        key("right", "scroll_across(8)"),
    ]

    def __init__(self, heading: Wording, blocks: Sequence[Block], code: str) -> None:
        super().__init__(heading, blocks)
        self.code, self.listing = code, ProseView(id="listing")

    def compose_around_body(self) -> Iterable[Widget]:
        self.body.compose_add_child(self.listing)
        yield self.body

    def draw(self, layout: Layout, height: int) -> None:
        super().draw(layout, height)
        self.listing.show([layout.spelled([(line, "code")]) for line in self.code.split("\n")])

    def action_copy(self) -> None:
        self.app.copy(f"{self.code}\n")

    def action_scroll_across(self, columns: int) -> None:
        self.body.scroll_relative(x=columns, animate=False, immediate=True)


class NoticeScreen(ReadingScreen):
    def __init__(self, message: Wording) -> None:
        super().__init__(Message("screens.notice"), [Note(message)])


class HelpScreen(ReadingScreen):
    def __init__(self, screen: TutorScreen) -> None:
        listed = {
            binding.key_display: binding.tooltip
            for _, binding, *_ in screen.active_bindings.values()
            if binding.key_display and binding.tooltip and binding.action != "shared('help')"
        }
        rows: list[list[Cell]] = [[(label, "accent"), capitalised(does)] for label, does in listed.items()]
        blocks: list[Block] = [Note(screen.about), Table((), rows), Note(Message("screens.control-key"), "dim")]
        super().__init__(Message("language.path", parts=[Message("screens.help"), screen.heading()]), blocks)
