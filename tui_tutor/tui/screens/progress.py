"""The progress screen."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from textual.widget import Widget

from tui_tutor.document.blocks import Block
from tui_tutor.document.layout import Layout
from tui_tutor.locale.messages import Message
from tui_tutor.study import progress_pages
from tui_tutor.study.learner import Learner
from tui_tutor.tui.keys import Keys
from tui_tutor.tui.screens.base import BACK, SCROLL
from tui_tutor.tui.screens.tabbed import TabbedScreen
from tui_tutor.tui.widgets.prose import ProseView

_VIEWS: tuple[list[Callable[[Learner], list[Block]]], ...] = (
    [progress_pages.scores_by_topic],
    [progress_pages.fortnight, progress_pages.commonest_slips],
    [progress_pages.formula_sheet],
)


class ProgressScreen(TabbedScreen):
    BINDINGS: ClassVar[Keys] = [*SCROLL, BACK]
    about = Message("screens.progress-about")
    tab_titles = (Message("screens.scores-tab"), Message("screens.reviews-tab"), Message("screens.formulas-tab"))

    def __init__(self) -> None:
        super().__init__(Message("actions.progress"))
        self.text = ProseView()
        self._blocks: dict[int, list[Block]] = {}

    def compose_body(self) -> Iterable[Widget]:
        yield self.text

    def draw(self, layout: Layout, height: int) -> None:
        at = self.tabs.at
        if at not in self._blocks:
            self._blocks[at] = [block for view in _VIEWS[at] for block in view(self.app.learner)]
        self.text.show(layout.blocks(self._blocks[at]))
