"""The search lab. The box keeps the focus: while it is empty, the arrows move among the results."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from tui_tutor.course.search_lab import listing
from tui_tutor.course.search_lab.columns import RankingColumns, RankingsPage, at_most, picked_passage, reasons_page
from tui_tutor.course.search_lab.reasons import METRIC_NAMES
from tui_tutor.course.search_lab.state import PickedResult, SlowJob
from tui_tutor.course.search_lab.typed_lines import take_line
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.search import SearchPresenter
from tui_tutor.document.blocks import Block, Lines, Note, Phrase, Table
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import fit, width_of
from tui_tutor.embeddings.retrieval.index import SearchMethod
from tui_tutor.embeddings.sentences.models import DEFAULT_MEGABYTES
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, sentences
from tui_tutor.maths.retrieval import METRICS
from tui_tutor.tui.keys import Keys, key
from tui_tutor.tui.steps.slow_work import SlowWork
from tui_tutor.tui.steps.step_view import StepView, Submit
from tui_tutor.tui.widgets.line_box import PromptLine, ToolBox
from tui_tutor.tui.widgets.prose import ProseView

_CUT_OFFS = (1, 3, 5, 10)
_TALLEST = 46


class QueryBox(ToolBox):
    def __init__(self, take_lines: Callable[[str], bool]) -> None:
        """`take_lines` is offered a paste of several lines, and says whether it took it."""
        super().__init__()
        self._take_lines = take_lines

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        return (key != "space" or bool(self.value)) and super().check_consume_key(key, character)

    def replace(self, text: str, start: int, end: int) -> None:
        if len(text.strip().splitlines()) < 2 or not self._take_lines(text):
            super().replace(text if start else text.lstrip(" "), start, end)


class SearchView(StepView[SearchPresenter]):
    BINDINGS: ClassVar[Keys] = [
        key("enter", "search", "enter", Message("search.key-search")),
        key("enter", "why(True)", "enter", Message("search.key-why"), Message("search.key-why-does")),
        key("enter", "why(False)", "enter", Message("search.key-lists")),
        key("down", "move(1)", "↓", Message("search.key-results"), Message("search.key-results-does")),
        key("up", "move(-1)"),
        key("right tab", "move_across(1)", "←→", Message("search.key-method"), Message("search.key-method-does")),
        key("left shift+tab", "move_across(-1)"),
        key("space", "mark", "space", Message("search.key-relevant"), Message("search.key-relevant-does")),
        key("ctrl+r", "example", "^R", Message("search.key-example"), Message("search.key-example-does")),
        key("ctrl+e", "next_metric", "^E", does=Message("search.key-metric-does")),
        key("ctrl+f", "next_k", "^F", does=Message("search.key-k-does")),
        key("ctrl+d", "fetch", "^D", Message("search.key-fetch"), Message("search.key-fetch-does")),
        key("ctrl+d", "go_on", "^D", Message("search.key-go-on")),
        key("escape", "let_go", "esc", Message("search.key-let-go"), Message("search.key-let-go-does")),
        key("escape", "stop", "esc", Message("search.key-stop")),
    ]
    about = Message("search.about")

    def __init__(self, step: OpenStep, submit: Submit, take_lines: Callable[[str], bool] = lambda text: False) -> None:
        super().__init__(step, submit)
        self.lab, self.box = self.presenter.lab, QueryBox(take_lines)
        self.above, self.settings, self.panel, self.below = ProseView(), ProseView(), ProseView(), ProseView()
        self.page = RankingsPage([], {})
        self.job: SlowJob | None = None
        self.work = SlowWork(self, lambda: self.app.show_screen())
        self._opened_on_reasons = self.lab.shows_why

    def compose(self) -> ComposeResult:
        yield from (self.above, PromptLine(self.box), self.settings, self.panel, self.below)

    def wants_focus(self) -> Widget:
        return self.box

    def on_mount(self) -> None:
        self.start_next_job()

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        lab, is_typing = self.lab, bool(self.box.value)
        is_browsing = lab.picked is not None and not is_typing
        match action:
            case "search":
                return is_typing
            case "why":
                return is_browsing and parameters != (lab.shows_why,) and not self._is_on_opening_reasons
            case "move":
                return is_browsing or (parameters == (1,) and not is_typing and self._first_result() is not None)
            case "move_across":
                return is_browsing and len(lab.methods) > 1
            case "mark" | "let_go":
                return is_browsing
            case "example":
                return len(lab.collection.queries) > 1
            case "fetch":
                return self.job is None and lab.may_fetch and not lab.stopped
            case "go_on":
                return self.job is None and lab.stopped
            case "stop":
                return self.job is not None
        return True

    @property
    def _is_on_opening_reasons(self) -> bool:
        """On the page that its lesson opened it at, Enter is left to lead on through the lesson."""
        return self._opened_on_reasons and self.lab.shows_why

    def change(self, change: Callable[[], None]) -> bool:
        """False if it was refused."""
        try:
            change()
        except TutorError as error:
            self.step.refuse(error)
            return False
        self.step.clear_refusal()
        self.start_next_job()
        return True

    def action_search(self) -> None:
        if self.change(partial(take_line, self.lab, self.box.value)):
            self.box.take()

    def action_example(self) -> None:
        self.change(self.lab.next_example)

    def action_next_metric(self) -> None:
        self.lab.metric = METRICS[(METRICS.index(self.lab.metric) + 1) % len(METRICS)]
        if self.lab.picked and self.lab.picked.place not in self.lab.found(self.lab.picked.method):
            self._pick(self.lab.picked if self.lab.shows_why else None)

    def action_next_k(self) -> None:
        self.lab.k = next((k for k in _CUT_OFFS if k > self.lab.k), _CUT_OFFS[0])

    def action_fetch(self) -> None:
        self.change(self.lab.fetch_model)

    def action_go_on(self) -> None:
        self.change(self.lab.go_on)

    def _first_result(self) -> PickedResult | None:
        rankings = ((method, self.lab.ranking(method)) for method in self.lab.methods)
        return next((PickedResult(m, int(r.found[0])) for m, r in rankings if r and len(r.found)), None)

    def _pick(self, result: PickedResult | None) -> None:
        self.lab.picked, self.lab.shows_why = result, self.lab.shows_why and result is not None
        self.change(lambda: None)

    def _at_rank(self, method: SearchMethod, rank: int) -> PickedResult | None:
        found = self.lab.found(method)
        return PickedResult(method, found[max(1, min(rank, len(found))) - 1]) if found else None

    def _rank_of(self, result: PickedResult) -> int:
        ranking = self.lab.ranking(result.method)
        return int(ranking.ranks[result.place]) if ranking else 0

    def action_move(self, steps: int) -> None:
        if (picked := self.lab.picked) is None:
            self._pick(self._first_result())
        elif (rank := self._rank_of(picked) + steps) < 1 and not self.lab.shows_why:
            self._pick(None)
        else:
            self._pick(self._at_rank(picked.method, rank) or picked)

    def action_move_across(self, steps: int) -> None:
        """Among the lists it keeps the rank. Among the reasons it keeps the passage, to compare the methods."""
        lab, picked = self.lab, self.lab.picked
        assert picked is not None
        at = lab.methods.index(picked.method)
        others = [lab.methods[(at + steps * turn) % len(lab.methods)] for turn in range(1, len(lab.methods))]
        if lab.shows_why:
            self._pick(PickedResult(others[0], picked.place))
        else:
            self._pick(next(filter(None, (self._at_rank(m, self._rank_of(picked)) for m in others)), picked))

    def action_why(self, shown: bool) -> None:
        lab, picked = self.lab, self.lab.picked
        lab.shows_why = shown
        self._opened_on_reasons = False
        self._pick(picked if picked and (shown or self._rank_of(picked)) else self._first_result())

    def action_mark(self) -> None:
        assert self.lab.picked is not None
        self.lab.mark(self.lab.picked.place)

    def action_let_go(self) -> None:
        if self.lab.shows_why:
            self.action_why(False)
        else:
            self._pick(None)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.panel and (
            result := self.page.result_at(*(event.screen_offset - self.panel.region.offset))
        ):
            self.app.attempt(
                partial(self.action_why, True) if result == self.lab.picked else partial(self._pick, result)
            )
        elif event.widget is self.settings:
            from_end = self.settings.region.right - event.screen_x
            metric, k = (width_of(self.app.layout_for(0).spelled(setting)) for setting in self._settings())
            if from_end <= metric + k:
                self.app.attempt(self.action_next_k if from_end <= k else self.action_next_metric)

    # Slow work.

    def start_next_job(self) -> None:
        """A job that the learner has just asked for comes before one that is under way."""
        if self.job and not self.lab.supersedes(self.job):
            return
        self.leave()
        if job := self.lab.next_job():
            self.job = job
            self.work.start(job.run, partial(self._end_job, job))

    def _end_job(self, job: SlowJob, outcome: Any) -> None:
        self.job = None
        if isinstance(outcome, TutorError):
            self.lab.stop(job, outcome.message)
        else:
            self.lab.done(job, outcome)
        self.start_next_job()

    def action_stop(self) -> None:
        assert self.job is not None
        self.lab.stop(self.job)
        self.leave()
        self.start_next_job()

    def leave(self) -> None:
        self.work.stop()
        self.job = None

    # Drawing.

    def _settings(self) -> tuple[list[Phrase], list[Phrase]]:
        metric: list[Phrase] = [("  ^E ", "accent"), (METRIC_NAMES[self.lab.metric], "text")]
        return metric, ([("  ^F ", "accent"), (f"k = {self.lab.k}", "text")] if self.lab.relevant else [])

    def _query_row(self, layout: Layout) -> Row:
        settings = layout.spelled([phrase for setting in self._settings() for phrase in setting])
        room = layout.width - width_of(settings)
        query = at_most(1, [("  ", "text"), (self.lab.query, "strong")], layout.narrowed(room))
        return [*fit(query[0], room), *settings]

    def _welcome(self) -> list[Block]:
        """In place of the rankings, until there is a query."""
        lab, collection = self.lab, self.lab.collection
        opening = Message("search.welcome-sample" if collection.is_sample else "search.welcome", count=len(collection))
        keys: list[tuple[bool, str, Message]] = [
            (bool(collection.queries), "^R", Message("search.key-example-does")),
            (lab.own_passages, "^O", Message("search.paste-does" if lab.in_class else "search.key-passages-does")),
            (lab.may_fetch and not self.job, "^D", Message("search.try-fetch", megabytes=DEFAULT_MEGABYTES)),
        ]
        offers = Table((), [[(label, "accent"), does] for suits, label, does in keys if suits])
        return [Note(opening), offers, Lines([[(note, "dim")] for note in collection.notes[:3]])]

    def _first_passages(self, layout: Layout, room: int) -> list[Row]:
        step = max(1, len(self.lab.collection) // max(room, 1))
        passages = self.lab.collection.passages[::step][: max(room, 0)]
        return [at_most(1, [("│ ", "axis"), (passage.text, "dim")], layout)[0] for passage in passages]

    def _job_rows(self, layout: Layout) -> list[Row]:
        if self.job is None:
            return at_most(4, [(self.lab.trouble, "warn")], layout) if self.lab.trouble else []
        return layout.table(self.work.progress_row(self.job.title))

    def _lists(self, layout: Layout, height: int) -> list[Row]:
        lab = self.lab
        waiting = {method for method in lab.methods if self.job and not lab.match(method)}
        if lab.lacks_model and not (self.job and self.job.method == "model"):
            waiting.discard("model")
        foot_height = 2 if height < 14 else 3 if height < 24 else 5
        notes = [*listing.remarks_on(lab), *lab.collection.notes[:3]]
        remarks = [row for note in notes for row in layout.block(Note(note, "dim"))]
        if len(remarks) > foot_height:
            remarks = at_most(foot_height, [(sentences(*notes), "dim")], layout)
        foot, gap = picked_passage(lab, layout, foot_height) or remarks, [Row()] * (height >= 14)
        self.page = RankingColumns(lab, layout, waiting).page(height - foot_height - len(gap))
        return [*self.page.rows, *gap, *foot]

    def draw(self, layout: Layout, height: int) -> None:
        lab, gap = self.lab, [Row()] * (height > 26)
        intro = layout.prose(self.step.problem.text)
        above = [*gap, *intro, []] if intro else [Row()]
        settings = [*gap, self._query_row(layout), *gap] if lab.query else [Row()]
        below = self.feedback(layout) or self._job_rows(layout) or layout.blocks(self.step.closing())
        below = [*gap, *below] if below else []
        room = min(height, _TALLEST) - len(above) - 1 - len(settings) - len(below)
        self.page = RankingsPage([], {})
        if not lab.query:
            rows = [*layout.blocks(self._welcome()), []]
            rows += self._first_passages(layout, min(room - len(rows) - 1, 12))
        elif lab.shows_why and lab.picked:
            rows = [*[Row()] * (not gap and room > 16)]
            rows += reasons_page(
                lab, lab.picked, layout, room - len(rows), Message("search.waiting") if self.job else ""
            )
        else:
            rows = self._lists(layout, room)
        self.above.show(above)
        self.settings.show(settings)
        self.panel.show([*rows, *[Row()] * (min(room - len(rows), 1) if below else 0)])
        self.below.show(below)
        self.box.placeholder = f" {self.app.say(Message('search.type-query'))}"
