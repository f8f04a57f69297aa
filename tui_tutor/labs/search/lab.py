"""The search lab: its typed lines, its keys and its page. While nothing is typed, the arrows move among the results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from tui_tutor.course.steps.presenter import Control, key_group
from tui_tutor.document.blocks import Block, Lines, Note, Table
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.errors import TutorError
from tui_tutor.labs.lab import (
    FETCHING,
    LabPage,
    LabRequest,
    LabSetting,
    MouseSpot,
    TypedCommand,
    following,
    whole_number,
)
from tui_tutor.labs.own_text import TakesOwnText
from tui_tutor.labs.search import listing
from tui_tutor.labs.search.columns import RankingColumns, at_most, picked_passage, reasons_page
from tui_tutor.labs.search.judge_page import judging_in_words, judging_page
from tui_tutor.labs.search.judging import JudgingState
from tui_tutor.labs.search.measure_page import measurement_blocks
from tui_tutor.labs.search.reasons import METRIC_NAMES
from tui_tutor.labs.search.state import PickedResult
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.retrieval import METRICS
from tui_tutor.retrieval.documents.cutting import PassageSize
from tui_tutor.retrieval.judging.judgment_files import verdict_in
from tui_tutor.retrieval.judging.judgments import ASKED, NO_ANSWER, NOT_FOUND, RELEVANT
from tui_tutor.retrieval.methods.bm25 import checked_stems
from tui_tutor.retrieval.methods.index import (
    BY_VECTORS,
    FOR_OWN_DOCUMENTS,
    METHOD_TITLES,
    SEARCH_METHODS,
    SearchMethod,
    checked_search_method,
)
from tui_tutor.retrieval.sample import sample_collection
from tui_tutor.retrieval.searcher import Searcher
from tui_tutor.store.judgments import StoredJudgments

MAX_K = 100
_CUT_OFFS = (1, 3, 5, 10)
_SIZES = (50, 100, 200, 400)
_METHOD_SETS = (BY_VECTORS, FOR_OWN_DOCUMENTS, ("bm25", "hybrid", "rerank"))
_PAGES = {
    "results": Message("search.page-results"),
    "judge": Message("search.page-judge"),
    "measure": Message("search.page-measure"),
    "files": Message("search.page-files"),
}
# What a query with no relevant passage is said to be, and what it becomes next.
_QUERY_VERDICTS = {
    ASKED: (Message("measure.is-open"), "not-found"),
    NOT_FOUND: (Message("measure.is-not-found"), "none"),
    NO_ANSWER: (Message("measure.has-no-answer"), "open"),
}


@dataclass(eq=False)
class SearchLab(JudgingState):
    about = Message("search.about")
    offers_download = True

    opened_on_reasons: bool = False  # by a lesson, where Enter is then left to lead on to the next step

    has_pages: bool = False  # in a lesson. The free lab always has

    def pages(self) -> Mapping[str, Wording]:
        shown = {name: title for name, title in _PAGES.items() if name != "files" or self.own_passages}
        return shown if self.own_passages or self.has_pages else {}

    # Typing.

    def take(self, line: str) -> None:
        """While results are being judged, yes or no is a verdict and not a query."""
        if self.page == "judge" and line.strip().isalpha() and (verdict := verdict_in(line) or "").isdigit():
            self.judge_at_hand(verdict == RELEVANT)
        else:
            self.ask(line)

    def _set_methods(self, value: str) -> None:
        named = [checked_search_method(name) for name in re.findall(r"\w+", value) or [""]]
        self.show_methods(list(dict.fromkeys(named)))

    def _set_size(self, value: str) -> None:
        words = None if value.lower().startswith("paragraph") else whole_number(value)
        self.cut_to(PassageSize(words, min(self.size.overlap, max(0, words or 0) // 2)))

    def _set_stems(self, value: str) -> None:
        self.search_with(replace(self.searcher, stems=checked_stems(value)))

    def _set_metric(self, value: str) -> None:
        named = [metric for metric in METRICS if len(value) > 2 and metric.startswith(value.lower()[:3])]
        if not named:
            raise TutorError(Message("search.unknown-metric", names=METRICS))
        self.metric = named[0]
        if self.picked and not self.shows_why and self.picked.place not in self.found(self.picked.method):
            self.picked = None

    def _set_k(self, value: str) -> None:
        if not 1 <= (k := whole_number(value)) <= MAX_K:
            raise TutorError(Message("search.k-range", most=MAX_K))
        if self.page == "results":
            self.k, self.shows_why = k, False
        else:
            self.depth = k

    def _result_named(self, value: str) -> PickedResult:
        """Read a method and a rank, in either order. With one method on show, the rank will do."""
        names, ranks = re.findall("(?i)bm25|[a-z]+", value), re.findall("[0-9]{1,9}", re.sub("(?i)bm25", "", value))
        if len(ranks) > 1 or len(names) > 1 or not (names or (ranks and len(self.methods) == 1)):
            raise TutorError(Message("search.name-a-result", names=SEARCH_METHODS))
        method, rank = checked_search_method(names[0]) if names else self.methods[0], int(ranks[0]) if ranks else 1
        if not 1 <= rank <= len(found := self.found(method) if method in self.methods else ()):
            raise TutorError(Message("search.no-such-result", rank=rank))
        return PickedResult(method, found[rank - 1])

    def _explain_named(self, value: str) -> None:
        self.picked, self.shows_why = self._result_named(value), True
        self.page = "results"

    def _mark_named(self, value: str) -> None:
        self.mark(self._result_named(value).place)
        self.shows_why = False

    def _choose_columns(self, value: str) -> None:
        if not self.paths:
            raise TutorError(Message("search.no-table"))
        self.open(self.paths, [name.strip() for name in value.split("+")], self.size)

    def own_commands(self) -> list[TypedCommand]:
        method = self.methods[-1]

        def where(is_listed: object, id: str) -> Wording:
            return Message(id) if is_listed else ""

        is_judging, has_files = self.page == "judge", self.own_passages and not self.in_class
        is_cut = self.own_passages and not self.collection.is_sample
        return [
            TypedCommand("metric", self._set_metric, "dot", Message("search.try-metric")),
            TypedCommand("why", self._explain_named, f"{method} 1", Message("search.try-why")),
            TypedCommand("relevant", self._mark_named, f"{method} 2", Message("search.try-relevant")),
            TypedCommand("k", self._set_k, "10", Message("search.try-k")),
            TypedCommand("column", self._choose_columns),
            TypedCommand("methods", self._set_methods, "bm25 hybrid rerank", Message("search.try-methods")),
            TypedCommand("size", self._set_size, "100", where(is_cut, "search.try-size")),
            TypedCommand("overlap", lambda value: self.cut_to(PassageSize(self.size.words, whole_number(value)))),
            TypedCommand("stems", self._set_stems, "polish", where(is_cut, "search.try-stems")),
            *(
                [
                    TypedCommand("find", self.look_up, "…", where(is_judging, "measure.try-find")),
                    TypedCommand("passage", self.go_to_passage, "2", where(is_judging, "measure.try-passage")),
                    TypedCommand("answer", self.judge_query, "not-found", where(is_judging, "measure.try-answer")),
                    TypedCommand("query", self.next_query, "next", where(is_cut or is_judging, "measure.try-query")),
                    TypedCommand("forget", self.forget_query, "query", where(is_cut, "measure.try-forget")),
                    TypedCommand(
                        "export", self.export_judgments, "marks.csv", where(self.own_passages, "measure.try-export")
                    ),
                    TypedCommand("import", self.import_judgments, "marks.csv", where(has_files, "measure.try-import")),
                ]
                if self.pages()
                else []
            ),
        ]

    def _size_settings(self) -> list[LabSetting]:
        words, overlap = self.size.words, self.size.overlap
        shown = Message("search.size-words", count=words) if words else Message("search.size-paragraph")
        size = LabSetting("size", shown, str(next((size for size in _SIZES if size > (words or 0)), "paragraph")))
        more = LabSetting("overlap", Message("search.overlap", count=overlap), str(0 if overlap else (words or 0) // 5))
        return [] if self.collection.is_sample else [size, more] if words else [size]

    def settings(self) -> list[LabSetting]:
        metric = LabSetting("metric", METRIC_NAMES[self.metric], following(self.metric, METRICS))
        now = self.k if self.page == "results" else self.depth
        k = LabSetting("k", f"k = {now}", str(next((k for k in _CUT_OFFS if k > now), _CUT_OFFS[0])))
        others = " ".join(following(shown := tuple(self.methods), _METHOD_SETS))
        number = str(_METHOD_SETS.index(shown) + 1) if shown in _METHOD_SETS else "-"
        methods = [
            LabSetting("methods", Message("search.set-of-methods", number=number, count=len(_METHOD_SETS)), others)
        ] * self.own_passages
        if self.page == "files":
            return self._size_settings()
        if self.page == "measure":
            return [k, *methods]
        if self.page == "judge":
            verdict = _QUERY_VERDICTS[self.book.judged(self.query).verdict]
            return [LabSetting("answer", *verdict)] if self.query and not self.relevant else []
        has_vectors = any(method in BY_VECTORS for method in self.methods)
        return [*[metric] * has_vectors, *[k] * bool(self.relevant), *methods] if self.query else []

    def own_text(self) -> TakesOwnText | None:
        return self if self.own_passages else None

    def why_no_own_text(self) -> Wording:
        return Message("search.passages-fixed")

    def prompt(self) -> Wording:
        return Message("measure.type-here" if self.page == "judge" and self.query else "search.type-query")

    def instructions(self) -> Wording:
        return Message("search.empty-query")

    # Keys.

    def _first_result(self) -> PickedResult | None:
        rankings = ((method, self.ranking(method)) for method in self.methods)
        return next((PickedResult(m, int(r.found[0])) for m, r in rankings if r and len(r.found)), None)

    def _pick(self, result: PickedResult | None) -> None:
        self.picked, self.shows_why = result, self.shows_why and result is not None

    def _at_rank(self, method: SearchMethod, rank: int) -> PickedResult | None:
        found = self.found(method)
        return PickedResult(method, found[max(1, min(rank, len(found))) - 1]) if found else None

    def _rank_of(self, result: PickedResult) -> int:
        ranking = self.ranking(result.method)
        return int(ranking.ranks[result.place]) if ranking else 0

    def _move(self, picked: PickedResult, steps: int) -> None:
        rank = self._rank_of(picked) + steps
        self._pick(None if rank < 1 and not self.shows_why else self._at_rank(picked.method, rank) or picked)

    def _move_across(self, picked: PickedResult, steps: int) -> None:
        """Among the lists it keeps the rank. Among the reasons it keeps the passage, to compare the methods."""
        at = self.methods.index(picked.method)
        others = [self.methods[(at + steps * turn) % len(self.methods)] for turn in range(1, len(self.methods))]
        if self.shows_why:
            self._pick(PickedResult(others[0], picked.place))
        else:
            self._pick(next(filter(None, (self._at_rank(m, self._rank_of(picked)) for m in others)), picked))

    def _show_why(self, picked: PickedResult, shown: bool) -> None:
        self.shows_why, self.opened_on_reasons = shown, False
        self._pick(picked if shown or self._rank_of(picked) else self._first_result())

    def _click(self, result: PickedResult, column: int, row: int) -> None:
        if result == self.picked:
            self._show_why(result, True)
        else:
            self._pick(result)

    def _judging_controls(self) -> list[Control]:
        moves = {"down": partial(self.move_in_pool, 1), "up": partial(self.move_in_pool, -1)}
        controls = key_group(moves, "", "") if self.query else []
        if self.query and self.at_hand is not None:
            controls += key_group({"right": partial(self.judge_at_hand, True)}, "→", Message("search.key-relevant"))
            controls += key_group({"left": partial(self.judge_at_hand, False)}, "←", Message("measure.key-not"))
        if self.looked_up:
            controls += key_group({"escape": partial(self.look_up, "")}, "esc", Message("search.key-let-go"))
        return controls

    def own_controls(self) -> list[Control]:
        controls = self._judging_controls() if self.page == "judge" else []
        controls += self._result_controls() if self.page == "results" else []
        if self.own_passages and not self.has_examples and self.book.queries:
            controls += key_group(
                {"ctrl+r": self.next_query}, "^R", Message("measure.key-query"), Message("measure.try-query")
            )
        return controls

    def _result_controls(self) -> list[Control]:
        results = ("↓", Message("search.key-results"), Message("search.key-results-does"))
        if (picked := self.picked) is None:
            return key_group({"down": partial(self._pick, first)}, *results) if (first := self._first_result()) else []
        switch = partial(self._show_why, picked, not self.shows_why)
        controls = key_group({"down": partial(self._move, picked, 1), "up": partial(self._move, picked, -1)}, *results)
        if not self.shows_why:
            controls += key_group({"enter": switch}, "enter", Message("search.key-why"), Message("search.key-why-does"))
        elif not self.opened_on_reasons:
            controls += key_group({"enter": switch}, "enter", Message("search.key-lists"))
        if len(self.methods) > 1:
            across = {"right": partial(self._move_across, picked, 1), "left": partial(self._move_across, picked, -1)}
            controls += key_group(across, "←→", Message("search.key-method"), Message("search.key-method-does"))
        mark = {"space": partial(self.mark, picked.place)}
        controls += key_group(mark, "space", Message("search.key-relevant"), Message("search.key-relevant-does"))
        let_go = {"escape": switch if self.shows_why else partial(self._pick, None)}
        return controls + key_group(let_go, "esc", Message("search.key-let-go"), Message("search.key-let-go-does"))

    # What is shown.

    def heading(self) -> Wording:
        return self.query

    def status(self) -> Wording:
        return listing.collection_title(self)

    def in_words(self) -> list[Block]:
        if self.page == "judge":
            return judging_in_words(self)
        if self.page == "files":
            return (
                listing.file_blocks(self)
                if not self.exported
                else [Lines([[(line, "text")] for line in self.exported.splitlines()])]
            )
        return self._measure_blocks(5) if self.page == "measure" else listing.lab_blocks(self)

    def _measure_blocks(self, queries_shown: int) -> list[Block]:
        news: list[Block] = [Note(self.news, "good")] if self.news else []
        if left_out := [METHOD_TITLES[method] for method in self.methods if method not in self.usable_methods]:
            news.append(Note(sentences(Message("measure.without", names=left_out), listing.why_no_model(self)), "dim"))
        if measurement := self.measurement():
            return [*news, *measurement_blocks(measurement, queries_shown)]
        waiting = Message("search.stopped" if self.stopped else "search.waiting") if self.usable_methods else ""
        return [*news, Note(waiting if self.book.queries else Message("measure.welcome"))]

    def _welcome(self, layout: Layout, height: int) -> list[Row]:
        """What stands in place of the rankings until there is a query: the keys to start with, and some passages."""
        collection, download = self.collection, self.download_on_offer
        opening = Message("search.welcome-sample" if collection.is_sample else "search.welcome", count=len(collection))
        keys: list[tuple[object, str, Message]] = [
            (self.has_examples, "^R", Message("search.key-example-does")),
            (self.own_passages, "^O", Message("search.paste-does" if self.in_class else "search.key-passages-does")),
            (download, "^D", Message("search.try-fetch", megabytes=download.megabytes if download else 0)),
        ]
        offers = Table((), [[(label, "accent"), does] for suits, label, does in keys if suits])
        rows = [*layout.blocks([Note(opening), offers, Lines([[(note, "dim")] for note in collection.notes[:3]])]), []]
        room = max(0, min(height - len(rows) - 1, 12))
        passages = collection.passages[:: max(1, len(collection) // max(room, 1))][:room]
        return [*rows, *(at_most(1, [("│ ", "axis"), (passage.text, "dim")], layout)[0] for passage in passages)]

    def _lists(self, layout: Layout, height: int) -> LabPage:
        waiting = {method for method in self.methods if self.running and not self.match(method)}
        if self.running and self.running.title != FETCHING:
            waiting.intersection_update(self.usable_methods)
        foot_height = 2 if height < 14 else 3 if height < 24 else 5
        notes = [*listing.remarks_on(self), *self.collection.notes[:3]]
        remarks = [row for note in notes for row in layout.block(Note(note, "dim"))]
        if len(remarks) > foot_height:
            remarks = at_most(foot_height, [(sentences(*notes), "dim")], layout)
        foot, gap = picked_passage(self, layout, foot_height) or remarks, [Row()] * (height >= 14)
        asked = at_most(1, [(self.query, "strong")], layout) if self.pages() else []
        rows, results = RankingColumns(self, layout, waiting).page(height - foot_height - len(gap), asked)
        spots = [MouseSpot(*place, partial(self._click, result)) for place, result in results.items()]
        return LabPage([*rows, *gap, *foot], spots)

    def draw(self, layout: Layout, height: int) -> LabPage:
        if self.page == "judge":
            return judging_page(self, layout, height)
        if self.page == "measure":
            rows = layout.blocks(self._measure_blocks(8 if height > 30 else 3))
            return LabPage(rows if len(rows) <= height else layout.blocks(self._measure_blocks(3), spaced=False))
        if self.page == "files":
            return super().draw(layout, height)
        if not self.query:
            return LabPage(self._welcome(layout, height))
        if self.shows_why and self.picked:
            waiting = Message("search.waiting") if self.running else ""
            return LabPage(reasons_page(self, self.picked, layout, height, waiting))
        return self._lists(layout, height)


def open_lab(request: LabRequest) -> SearchLab:
    searcher, store = Searcher(sample_collection(), builtin_space), request.keeper and StoredJudgments(*request.keeper)
    return SearchLab(searcher, own_passages=True, in_class=request.in_class, store=store).opened_on(request.text)
