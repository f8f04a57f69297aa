"""The attention lab."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.widget import Widget

from tui_tutor.course.attention import pages
from tui_tutor.course.attention.lab import PAGES, Page
from tui_tutor.course.attention.working import STAGE_TITLES
from tui_tutor.course.steps.attention import AttentionPresenter
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.document.blocks import Note, Phrase
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.figures.heat_map import HeatMap
from tui_tutor.document.figures.lettering import clipped
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import fit, width_of
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.text import fold
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.steps.slow_work import SlowWork
from tui_tutor.tui.steps.step_view import StepView, Submit
from tui_tutor.tui.widgets.line_box import PromptLine, ToolBox
from tui_tutor.tui.widgets.plot import PlotView, framed
from tui_tutor.tui.widgets.prose import ProseView

_ARROW_CAPTIONS: dict[Page, Message] = {
    "tokens": Message("attention.key-token"),
    "map": Message("attention.key-cell"),
    "working": Message("attention.key-stage"),
    "heads": Message("attention.key-head"),
    "follow": Message("attention.key-follow"),
}
_SIDE_WIDTH = 21
_NARROWEST_WITH_SIDE = 66
_LAYER_TABLE_WIDTH = 48
_SHORTEST_PAGE, _TALLEST = 8, 44


def _beside(left: Sequence[Row], width: int, right: Sequence[Row]) -> list[Row]:
    return [[*fit(first, width), *second] for first, second in zip_longest(left, right, fillvalue=Row())]


class AttentionView(StepView[AttentionPresenter]):
    BINDINGS: ClassVar[Keys] = [
        key("enter", "take_line", "enter", Message("attention.key-show")),
        key("tab", "turn_page(1)", "tab", Message("attention.key-page"), Message("attention.key-page-does")),
        key("shift+tab", "turn_page(-1)"),
        *(key("up", f"move({page!r}, -1, 0)", "←↓↑→", caption) for page, caption in _ARROW_CAPTIONS.items()),
        key("down", "move('', 1, 0)"),
        key("left", "move('', 0, -1)"),
        key("right", "move('', 0, 1)"),
        key("ctrl+e", "turn_head(1, 0)", "^E ^F", Message("attention.key-layer"), Message("attention.key-layer-does")),
        key("ctrl+f", "turn_head(0, 1)"),
        key("ctrl+r", "example", "^R", does=Message("attention.key-example-does")),
        key("ctrl+d", "fetch", "^D", Message("attention.key-fetch")),
        key("escape", "stop_fetching", "esc", Message("keys.cancel")),
    ]
    about = Message("attention.about")

    def __init__(self, step: OpenStep, submit: Submit) -> None:
        super().__init__(step, submit)
        self.lab, self.box = self.presenter.lab, ToolBox()
        self.above, self.tabs, self.page, self.below = (
            ProseView(),
            PlotView(self._pick_tab),
            PlotView(self._pick),
            ProseView(),
        )
        self.fetching = SlowWork(self, lambda: self.app.show_screen())
        self._tab_ends: list[int] = []
        self._pick_at: Callable[[int, int], None] = lambda column, row: None

    def compose(self) -> ComposeResult:
        yield from (self.above, self.tabs, self.page, self.below, PromptLine(self.box))

    def wants_focus(self) -> Widget:
        return self.box

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "take_line":
                return bool(self.box.value)
            case "move":  # left and right belong to the caret while there is text
                return parameters[0] in ("", self.lab.page) and not (parameters[2] and self.box.value)
            case "turn_head":
                return self.lab.page not in ("tokens", "follow")
            case "fetch":
                return bool(self.lab.wanted) and not self.fetching.is_running
            case "stop_fetching":
                return self.fetching.is_running
        return True

    def action_take_line(self) -> None:
        if self.lab.wanted and fold(self.box.value) == "fetch":
            self.box.take()
            self.action_fetch()
        elif self.step.play(self.box.value) or self.lab.wanted:
            self.box.take()

    def _clear_refusal(self) -> None:
        self.step.clear_refusal()
        self.lab.wanted = self.lab.wanted if self.fetching.is_running else ""

    def action_turn_page(self, steps: int) -> None:
        self._clear_refusal()
        self.lab.turn_page(steps)

    def action_move(self, page: str, down: int, right: int) -> None:
        self._clear_refusal()
        self.lab.move(down, right)

    def action_turn_head(self, layers: int, heads: int) -> None:
        self._clear_refusal()
        self.lab.turn_head(layers, heads)

    def action_example(self) -> None:
        self.step.play("example")

    def _pick_tab(self, column: int, row: int, starts: bool) -> None:
        self.lab.page = next(
            (page for page, end in zip(PAGES, self._tab_ends, strict=False) if column < end), self.lab.page
        )

    def _pick(self, column: int, row: int, starts: bool) -> None:
        self._pick_at(column, row)

    # Fetching the model.

    def action_fetch(self) -> None:
        if not self.fetching.is_running:
            self.step.clear_refusal()
            self.fetching.start(self.lab.fetch_model, self._fetched)

    def action_stop_fetching(self) -> None:
        self.leave()
        self.lab.wanted = ""

    def leave(self) -> None:
        self.fetching.stop()

    def _fetched(self, error: TutorError | None) -> None:
        if error:
            self.step.refuse(error)
        elif self.lab.wanted:
            self.step.play(self.lab.wanted)

    # Drawing.

    def _tab_row(self, layout: Layout) -> Row:
        lab, row = self.lab, Row()
        self._tab_ends = []
        for page in PAGES:
            title = layout.spelled([(pages.PAGE_TITLES[page], "")])[0][0]
            row += [(f"[{title}]", "focus") if page == lab.page else (f" {title} ", "dim")]
            self._tab_ends.append(width_of(row))
        where = layout.spelled([(pages.head_title(lab), "strong")] if lab.page not in ("tokens", "follow") else [])
        if width_of(row) + width_of(where) + 1 > layout.width:
            row, self._tab_ends = layout.spelled([(pages.PAGE_TITLES[lab.page], "focus")]), []
        return [*fit(row, layout.width - width_of(where)), *where]

    def _heat(
        self, heat: HeatMap, layout: Layout, room: int, top: int, choose: Callable[[int, int], None]
    ) -> list[Row]:
        def pick_at(column: int, row: int) -> None:
            if cell := heat.cell_at(column, row - top, layout.width, room, layout.ascii_only, layout.language):
                choose(*cell)

        self._pick_at = pick_at
        return heat.draw(layout.width, room, layout.ascii_only, layout.language)

    def _map_page(self, layout: Layout, room: int) -> list[Row]:
        def choose(query: int, key: int) -> None:
            self.lab.query, self.lab.key = query, key

        heat = pages.head_map(self.lab, legend=layout.width < _NARROWEST_WITH_SIDE)
        if heat.legend:
            return self._heat(heat, layout, room, 0, choose)
        rows = self._heat(heat, layout.narrowed(layout.width - _SIDE_WIDTH - 1), room, 0, choose)
        width = min(layout.width - _SIDE_WIDTH, max(map(width_of, rows)) + 2)
        side = layout.narrowed(min(layout.width - width, 2 * _SIDE_WIDTH))
        how = side.block(Note(Message("attention.map-how"), "dim"))
        listed = side.blocks(pages.row_of_weights(self.lab, max(3, min(8, room - len(how) - 3))), spaced=False)
        return _beside(rows, width, [[], *listed, [], *how][:room])

    def _working_page(self, layout: Layout, room: int) -> list[Row]:
        lab, line = self.lab, list[Phrase]()
        for stage, title in enumerate(STAGE_TITLES):
            line += [(" › " if stage else "", "axis"), (title, "accent" if stage == lab.stage else "axis")]
        cell: list[Phrase] = [(pages.cell_title(lab), "strong"), ("   ", "text")]
        if width_of(layout.spelled([*cell, *line])) > layout.width:
            line = [(STAGE_TITLES[lab.stage], "accent")]
        heading, working, spaced = layout.wrapped([*cell, *line]), pages.working_of(lab), room > 15
        told, *_, result = working.stage(lab.stage, layout.width, 3)
        rest = room - len(heading) - len(layout.blocks([told, result], False)) - 2 * spaced
        return [*heading, *layout.blocks(working.stage(lab.stage, layout.width, max(4, rest)), spaced)]

    def _favourite_rows(self, layout: Layout) -> list[Row]:
        lab, rows = self.lab, list[Row]()
        labels = len(str(lab.trace.layers)) + 1
        pitch = min(10, (layout.width - labels - 1) // lab.trace.heads)
        for layer, places in enumerate(pages.favourites(lab), 1):
            rows.append([(str(layer).ljust(labels + 1), "accent" if layer == lab.layer else "heading")])
            for head, place in enumerate(places, 1):
                role = "good" if place == lab.key else "axis" if place in (0, len(lab.tokens) - 1) else "text"
                role = "focus" if (layer, head) == (lab.layer, lab.head) else role
                name = clipped(layout.spelled([(lab.tokens[place], role)])[0][0], pitch - 1, layout.ascii_only)
                rows[-1] += fit([(name, role)], pitch)
        return rows if pitch > 3 else []

    def _heads_page(self, layout: Layout, room: int) -> list[Row]:
        lab = self.lab
        title, summary = (layout.block(Note(text)) for text in (pages.all_heads_title(lab), pages.heads_summary(lab)))
        space = room - len(title) - len(summary)

        def choose(layer: int, head: int) -> None:
            lab.choose_head(layer + 1, head + 1)

        parts = [[*title, *self._heat(pages.all_heads(lab), layout, max(5, space), len(title), choose)], summary]
        favourites = self._favourite_rows(layout)
        if favourites and sum(map(len, parts)) + len(favourites) + 1 <= room:
            parts.insert(1, [*layout.block(Note(pages.favourites_title(lab))), *favourites])
        gap = [Row()] * (sum(map(len, parts)) + len(parts) - 1 <= room)
        return [row for part in parts for row in [*gap, *part]][len(gap) :]

    def _follow_page(self, layout: Layout, room: int) -> list[Row]:
        sentences, arrows = layout.block(pages.pair_of_sentences(self.lab)), pages.two_vectors(self.lab)
        width = min(layout.width - _LAYER_TABLE_WIDTH - 4, 50)
        has_figure = arrows is not None and width >= 18
        column = layout.narrowed(_LAYER_TABLE_WIDTH) if has_figure else layout
        rows = column.blocks(pages.layer_table(self.lab))
        if len(sentences) + len(rows) + 1 > room:
            rows = column.blocks(pages.layer_table(self.lab), spaced=False)
        if arrows and has_figure:
            height = max(6, min(room - len(sentences) - 3, width // 2 + 2))
            figure = framed(arrows.draw(width, height, layout.ascii_only, layout.language), width, layout.ascii_only)
            rows = _beside(rows, _LAYER_TABLE_WIDTH + 2, figure)
        return [*sentences, *[Row()] * (len(sentences) + len(rows) < room), *rows]

    def _tokens_page(self, layout: Layout, room: int) -> list[Row]:
        blocks = pages.token_list(self.lab)
        rows = [[], *layout.blocks(blocks)]
        return rows if len(rows) <= room else layout.blocks(blocks, spaced=False)

    def _below(self, layout: Layout) -> list[Row]:
        if self.fetching.is_running:
            return layout.block(self.fetching.progress_row(Message("attention.fetching")))
        return self.feedback(layout) or layout.blocks([*pages.truncation(self.lab), *self.step.closing()], False)

    def draw(self, layout: Layout, height: int) -> None:
        tall = height > 30
        intro, below = layout.prose(self.step.problem.text), self._below(layout)
        above = [*[Row()] * tall, *intro, *[Row()] * (tall and bool(intro))]
        tabs = [self._tab_row(layout), *[Row()] * tall]
        room = max(_SHORTEST_PAGE, min(height, _TALLEST) - len(above) - len(tabs) - len(below) - 1)
        draw_page = {
            "tokens": self._tokens_page,
            "map": self._map_page,
            "working": self._working_page,
            "heads": self._heads_page,
            "follow": self._follow_page,
        }[self.lab.page]
        self._pick_at = lambda column, row: None
        rows = draw_page(layout, room)
        self.above.show(above)
        self.tabs.show(tabs)
        self.page.show([*rows, *[Row()] * (room - len(rows))])
        self.below.show(below)
        wanted: Wording = Message("attention.type-second" if self.lab.page == "follow" else "attention.type-sentence")
        self.box.placeholder = f" {self.app.say(wanted)}"
