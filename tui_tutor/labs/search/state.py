"""The search lab's state: passages, a query, what is marked relevant, and the slow work that is still to do."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tui_tutor.embeddings.sentences import models
from tui_tutor.errors import TutorError
from tui_tutor.labs.jobs import Download, Finish, Report, SlowJob, missing_models
from tui_tutor.labs.lab import Lab, following
from tui_tutor.labs.own_text import TakesOwnText
from tui_tutor.labs.search.judgment_book import JudgmentBook
from tui_tutor.locale.messages import Message
from tui_tutor.maths.retrieval import Metric
from tui_tutor.retrieval.documents.cutting import PARAGRAPHS, PassageSize
from tui_tutor.retrieval.documents.passages import Collection
from tui_tutor.retrieval.documents.reading import MAX_PASSAGES, pasted_collection, read_collection
from tui_tutor.retrieval.judging.judgments import NOT_RELEVANT, RELEVANT
from tui_tutor.retrieval.judging.measures import QueryScore, score_places
from tui_tutor.retrieval.methods.index import (
    BY_VECTORS,
    FOR_OWN_DOCUMENTS,
    NEED_THE_MODEL,
    PassageRanking,
    QueryMatch,
    SearchMethod,
    WordShare,
)
from tui_tutor.retrieval.sample import sample_collection
from tui_tutor.retrieval.searcher import DEPTH, Searcher, checked_query
from tui_tutor.store.judgments import StoredJudgments

MAX_PASSAGES_IN_CLASS = 300
_READ_BY_A_MODEL = ("model", "rerank")  # whose reasons take a while
_INDEXED_AT_ONCE = 500  # passages; up to here, keywords and averages take no time worth showing


class PickedResult(NamedTuple):
    method: SearchMethod
    place: int  # in the collection


@dataclass(eq=False)
class SearchState(Lab, TakesOwnText):
    searcher: Searcher
    methods: Sequence[SearchMethod] = BY_VECTORS
    metric: Metric = "cosine"
    k: int = 5
    own_passages: bool = False  # whether the passages can be changed, which in a lesson they cannot
    in_class: bool = False
    store: StoredJudgments | None = None
    query: str = ""
    page: str = "results"
    picked: PickedResult | None = None
    shows_why: bool = False
    pasted: str = ""
    paths: Sequence[Path] = ()
    columns: Sequence[str] = ()
    size: PassageSize = PARAGRAPHS
    results: dict[tuple[SearchMethod, Metric, str], list[int]] = field(default_factory=dict)  # of the saved queries
    _in_use: str = ""  # the pasted text that the passages are from
    _matches: dict[SearchMethod, QueryMatch] = field(default_factory=dict)
    _rankings: dict[tuple[SearchMethod, Metric], PassageRanking] = field(default_factory=dict)
    _shares: dict[PickedResult, list[WordShare]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.has_examples = len(self.collection.queries) > 1
        self.book = JudgmentBook(self.collection, self.store, self.in_class)
        self.show_methods(self.methods)
        self._keep_query()

    @property
    def collection(self) -> Collection:
        return self.searcher.collection

    def start_afresh(self) -> None:
        """Drop what was picked and worked out for the last query."""
        self.picked, self.shows_why, self.trouble = None, False, ""
        self._matches, self._rankings, self._shares = {}, {}, {}

    # The passages.

    def show_methods(self, methods: Sequence[SearchMethod]) -> None:
        self.methods, self.picked, self.shows_why = methods, None, False
        for method in methods if len(self.collection) <= _INDEXED_AT_ONCE else ():
            if method not in NEED_THE_MODEL or (self.searcher.is_shipped and self.searcher.can_encode()):
                self.searcher.index(method)

    def search_with(self, searcher: Searcher) -> None:
        self.searcher, self.results, self.stopped, self.asked_for = searcher, {}, False, None
        self.start_afresh()
        self.__post_init__()

    def use(self, collection: Collection, **source: Any) -> None:
        """`source` is where they came from. The query stays only if the documents are the same."""
        is_same = source.get("paths") == self.paths and source.get("_in_use") == self._in_use
        if collection.is_sample != self.collection.is_sample:
            is_model_off = self.in_class and not models.is_present()
            self.methods = (
                BY_VECTORS if collection.is_sample else ("bm25", "words") if is_model_off else FOR_OWN_DOCUMENTS
            )
        vars(self).update(source)
        self.query, self.page = (self.query, self.page) if is_same else ("", "results")
        self.search_with(replace(self.searcher, collection=collection))

    def use_sample(self) -> None:
        self.use(sample_collection(), paths=(), _in_use="")

    def paste(self, text: str, size: PassageSize = PARAGRAPHS) -> None:
        """Nothing that is pasted in a class is cached."""
        self.check_length(text)
        most, cache_name = (MAX_PASSAGES_IN_CLASS, "") if self.in_class else (MAX_PASSAGES, "pasted")
        self.use(pasted_collection(text, most, cache_name, size), paths=(), _in_use=text, pasted=text, size=size)

    def open(self, paths: Sequence[Path], columns: Sequence[str] = (), size: PassageSize = PARAGRAPHS) -> None:
        def read(progress: Report) -> Finish:
            collection = read_collection(paths, columns, progress, size)
            use = partial(self.use, collection, paths=paths, _in_use="", columns=columns, size=size)
            return partial(self.attempt, use)

        self.ask_for(SlowJob(Message("search.reading"), read))

    def cut_to(self, size: PassageSize) -> None:
        if self.paths:
            self.open(self.paths, self.columns, size)
        elif self._in_use:
            self.paste(self._in_use, size)
        else:
            raise TutorError(Message("search.size-fixed"))

    # The query and its results.

    def _keep_query(self) -> None:
        """A query that fails must count too, so each is saved as it is asked. On the sample, only a marked one is."""
        if self.query and self.own_passages and not self.collection.is_sample:
            try:
                self.book.add_query(self.query)
            except TutorError as error:  # the search goes on
                self.trouble = error.message

    def ask(self, typed: str) -> None:
        self.query, self.page = checked_query(typed), "judge" if self.page == "judge" else "results"
        self.start_afresh()
        self._keep_query()

    def next_example(self) -> None:
        """The kinds of query take turns."""
        queries = self.collection.queries
        if not queries:
            raise TutorError(Message("search.no-examples"))
        turns = [sum(other.kind == query.kind for other in queries[:at]) for at, query in enumerate(queries)]
        texts = [queries[at].text for at in sorted(range(len(queries)), key=turns.__getitem__)]
        self.ask(following(self.query, texts))

    def _can_rank(self, method: SearchMethod) -> bool:
        return bool(self.query) and method in self.searcher.indexes and self.searcher.can_rank(method, self.query)

    def match(self, method: SearchMethod) -> QueryMatch | None:
        """None until the method can answer. The reranker takes a job, unless its scores came with the tutor."""
        if method not in self._matches and self._can_rank(method):
            is_labelled = any(self.query == labelled.text for labelled in self.collection.queries)
            if method != "rerank" or (self.searcher.is_shipped and is_labelled):
                self._matches[method] = self.searcher.index(method).match(self.query)
        return self._matches.get(method)

    def ranking(self, method: SearchMethod) -> PassageRanking | None:
        if (key := (method, self.metric)) not in self._rankings and (match := self.match(method)):
            self._rankings[key] = match.ranked(self.metric)
        return self._rankings.get(key)

    def found(self, method: SearchMethod) -> Sequence[int]:
        ranking = self.ranking(method)
        return ranking.found.tolist() if ranking else []

    # Relevance.

    @property
    def relevant(self) -> frozenset[int]:
        return self.book.judged(self.query).relevant

    def mark(self, place: int) -> None:
        """Mark a passage as an answer to the query or, if it is marked so, as not one."""
        self.book.judge(self.query, place, NOT_RELEVANT if place in self.relevant else RELEVANT)

    def score(self, method: SearchMethod) -> QueryScore | None:
        if not self.relevant or not (ranking := self.ranking(method)):
            return None
        return score_places(ranking.found[:DEPTH].tolist(), self.book.judged(self.query), self.k)

    # Why a result scored as it did.

    def shares(self, result: PickedResult) -> list[WordShare] | None:
        """What each word gave to a result's score. For a model, it is None until a job has worked that out."""
        if result.method in _READ_BY_A_MODEL:
            return self._shares.get(result)
        return self.searcher.index(result.method).word_shares(self.query, result.place)

    # Slow work.

    def download(self) -> Download | None:
        wanted = [self.searcher.model] * any(method in NEED_THE_MODEL for method in self.methods)
        return missing_models([*wanted, *[models.RERANKER] * ("rerank" in self.methods)], self.in_class)

    @property
    def may_fetch(self) -> bool:
        return (download := self.download()) is not None and not download.refusal

    def needed_job(self) -> SlowJob | None:
        searcher, query = self.searcher, self.query
        for method in self.methods:
            if method not in searcher.indexes and searcher.can_rank(method):
                title = Message("search.encoding" if method in NEED_THE_MODEL else "search.indexing")
                return SlowJob(title, partial(_index, searcher, method), (searcher, method))
        if "rerank" in self.methods and self._can_rank("rerank") and not self.match("rerank"):
            return SlowJob(
                Message("search.reranking"), partial(_rerank, searcher, query, self._matches), (searcher, query)
            )
        result = self.picked if self.shows_why else None
        if result and self.match(result.method) and self.shares(result) is None and searcher.can_explain(*result):
            explain = partial(_explain, searcher, result, query, self._shares)
            return SlowJob(Message("search.explaining"), explain, (searcher, result, query))
        return None


def _index(searcher: Searcher, method: SearchMethod, progress: Report) -> None:
    searcher.index(method, progress)


def _rerank(searcher: Searcher, query: str, matches: dict[SearchMethod, QueryMatch], progress: Report) -> Finish:
    return partial(matches.__setitem__, "rerank", next(searcher.index("rerank").match_each([query], progress)))


def _explain(
    searcher: Searcher, result: PickedResult, query: str, shares: dict[PickedResult, list[WordShare]], progress: Report
) -> Finish:
    found = searcher.index(result.method).word_shares(query, result.place, progress)
    return partial(shares.update, {result: found})
