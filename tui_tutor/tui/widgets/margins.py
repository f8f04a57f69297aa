"""What stands beside a step on a wide screen: the outline, and the formulas learned so far."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import ScrollableContainer, Vertical

from tui_tutor.document.blocks import Block
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import width_of
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.study.sittings.sitting import OutlineItem
from tui_tutor.tui.widgets.menu import Menu
from tui_tutor.tui.widgets.outline import outline_lines
from tui_tutor.tui.widgets.prose import ProseView


def ruled_heading(title: Wording, layout: Layout) -> list[Row]:
    words = layout.spelled([(title, "heading"), (" ", "text")])
    return [[], [*words, ("─" * (layout.width - width_of(words)), "axis")]]


class OutlineMenu(Menu, can_focus=False):
    """For the mouse. The keys have a screen of their own."""

    @property
    def shows_pointer(self) -> bool:
        return True


class FormulaPanel(ScrollableContainer, can_focus=False):
    def __init__(self) -> None:
        self._text = ProseView()
        super().__init__(self._text)

    def show(self, formulas: Sequence[Block], layout: Layout) -> None:
        self._text.show([*ruled_heading(Message("screens.formulas-so-far"), layout), *layout.blocks(formulas)])


class OutlinePanel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._title, self.menu, self.formulas = ProseView(), OutlineMenu(classes="stays-marked"), FormulaPanel()

    def compose(self) -> ComposeResult:
        yield from (self._title, self.menu, self.formulas)

    def show(self, items: Sequence[OutlineItem], current: int | None, layout: Layout) -> None:
        self._title.show(ruled_heading(Message("screens.steps"), layout))
        self.menu.show(outline_lines(items, current, layout, in_words=False))
        self.menu.highlighted = current
