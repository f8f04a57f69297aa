"""The progress screen."""

from collections.abc import Callable

from tui_tutor.course.blocks import Block
from tui_tutor.plot.canvas import Row
from tui_tutor.study import overview
from tui_tutor.study.student import Student
from tui_tutor.ui.layout import Layout
from tui_tutor.ui.page import Key
from tui_tutor.ui.shell import Shell
from tui_tutor.ui.tabbed_page import TabbedPage


class ProgressPage(TabbedPage):
    title = "Progress"
    about = "To move, back up or reset your progress, quit and run: tui-tutor progress --help"
    tabs = ("Recall", "Reviews and slips", "Formula sheet")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.show_tab(0)

    def show_tab(self, tab: int) -> None:
        super().show_tab(tab)
        views: tuple[list[Callable[[Student], list[Block]]], ...]
        views = ([overview.recall_by_topic], [overview.fortnight, overview.commonest_slips], [overview.formula_sheet])
        self.blocks = [block for view in views[self.tab] for block in view(self.shell.student)]

    def bindings(self) -> list[Key]:
        return [*self.tab_keys(), *self.arrow_scroll_keys(), self.back_key()]

    def draw(self, layout: Layout, height: int) -> list[Row]:
        tabs = self.tab_rows(layout)
        return [*tabs, *self.window(layout.blocks(self.blocks), height - len(tabs))]
