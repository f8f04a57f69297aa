"""A learner's judgments on one collection. Each is saved before it is shown."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.retrieval.documents.passages import Collection
from tui_tutor.retrieval.judging.judgment_files import MAX_QUERIES, UNJUDGED
from tui_tutor.retrieval.judging.judgments import ASKED, RELEVANT, JudgedQuery, Judgment, PassageFinder, digest_of
from tui_tutor.store.judgments import StoredJudgments

MAX_JUDGMENTS_IN_CLASS = 2000  # for one learner in all
_SAMPLE, _PASTED = "sample", "pasted "
_QUOTATIONS_TRIED = 20


def _files_at(paths: Iterable[str]) -> set[object]:
    """What each path that exists leads to, through any link or mount. Some file systems do not number their files."""
    found: set[object] = set()
    for path in paths:
        with suppress(OSError):
            about = os.stat(path)
            found.add((about.st_dev, about.st_ino or os.path.realpath(path)))
    return found


class JudgmentBook:
    def __init__(self, collection: Collection, store: StoredJudgments | None = None, in_class: bool = False) -> None:
        """With no store, as in a lesson, they last as long as the book. In a class, no passage's words are stored."""
        self.collection, self._store, self._in_class = collection, store, in_class
        self.finder, self.edition = PassageFinder(collection), 0  # which counts the changes
        self._by_query: dict[str, dict[tuple[str, str, str], Judgment]] = {}
        self._judged: dict[str, JudgedQuery] = {}
        pasted = _PASTED + collection.pasted_digest
        self._name = _SAMPLE if collection.is_sample else "\n".join(sorted(collection.paths)) or pasted
        stored = store.by_collection() if store else {}
        if store and self._name != _SAMPLE and (former := self._former_names(stored)):
            for name in former:
                store.merge(name, self._name)
            stored = store.by_collection()
        self._elsewhere = sum(len(each) for name, each in stored.items() if name != self._name)
        self._note([self._on(label.text, at, RELEVANT) for label in collection.queries for at in label.relevant])
        self._note(stored.get(self._name, ()))

    def _former_names(self, stored: dict[str, list[Judgment]]) -> list[str]:
        """Those of the same files by other paths. Or else that of documents which were moved, or pasted again."""
        here, same, moved = _files_at(self.collection.paths), [], []
        for name in (name for name in stored if name not in (_SAMPLE, self._name)):
            paths = [] if name.startswith(_PASTED) else name.split("\n")
            there = _files_at(paths)
            if there and there == here and len(there) == len(paths):
                same.append(name)
            elif not there or (there < here and len(here) == len(paths)):
                moved.append(name)
        if same or self._name in stored:
            return same
        return next(([name] for name in moved if self._has_most_of(stored[name])), [])

    def _has_most_of(self, judgments: Sequence[Judgment]) -> bool:
        """Of the passages that were judged, which may have been cut to another size."""
        quoted = {one.digest: one.passage for one in judgments if one.digest}
        if 2 * len(quoted.keys() & self.finder.by_digest.keys()) > len(quoted):
            return True
        some = list(filter(None, quoted.values()))[:_QUOTATIONS_TRIED]
        whole = " ".join(passage.text for passage in self.collection.passages) if some else ""
        return 2 * sum(quotation in whole for quotation in some) > len(some)

    def _on(self, query: str, place: int, verdict: str) -> Judgment:
        passage = self.collection.passages[place]
        return Judgment(query, verdict, passage.file, "" if self._in_class else passage.text, digest_of(passage.text))

    def _note(self, made: Iterable[Judgment], withdrawn: Iterable[Judgment] = ()) -> None:
        for judgment in withdrawn:
            del self._by_query[judgment.query][judgment.key]
            self._judged.pop(judgment.query, None)
        for judgment in made:
            self._by_query.setdefault(judgment.query, {})[judgment.key] = judgment
            self._judged.pop(judgment.query, None)
        self.edition += 1

    def _change(self, made: Sequence[Judgment], withdrawn: Sequence[Judgment] = ()) -> None:
        if len({*self.queries, *(one.query for one in made)}) > MAX_QUERIES:
            raise TutorError(Message("measure.too-many-queries", most=MAX_QUERIES))
        if (
            self._in_class
            and made
            and self._elsewhere + sum(map(len, self._by_query.values())) >= MAX_JUDGMENTS_IN_CLASS
        ):
            raise TutorError(Message("measure.too-many-judgments", most=MAX_JUDGMENTS_IN_CLASS))
        if self._store:
            self._store.change(self._name, made, withdrawn)
        self._note(made, withdrawn)

    @property
    def queries(self) -> list[str]:
        return [query for query, judgments in self._by_query.items() if judgments]

    def judged(self, query: str) -> JudgedQuery:
        if query not in self._judged:
            self._judged[query] = self.finder.judged(query, self._by_query.get(query, {}).values())
        return self._judged[query]

    def every_query(self, ids: dict[str, str] | None = None) -> list[JudgedQuery]:
        """Each has its id from `ids`, or else its number."""
        queries = [self.judged(query) for query in self.queries]
        for number, query in enumerate(queries, 1):
            query.id = (ids or {}).get(query.text) or str(number)
        return queries

    def add_query(self, query: str) -> None:
        if not self._by_query.get(query):
            self._change([Judgment(query, ASKED)])

    def judge_query(self, query: str, verdict: str) -> None:
        self._change([Judgment(query, verdict)])

    def judge(self, query: str, place: int, verdict: str) -> None:
        """It takes the place of any earlier verdict that reaches only this passage."""
        new, old = self._on(query, place, verdict), self._by_query.get(query, {}).values()
        replaced = [one for one in old if one.key != new.key and self.finder.places_of(one) == {place}]
        self._change([new], replaced)

    def take(self, judgments: Iterable[Judgment]) -> None:
        """They are added to those that are here, and replace any on the same query and passage."""
        self._change([one for one in judgments if one.verdict != ASKED or not self._by_query.get(one.query)])

    def forget(self, query: str) -> None:
        self._change([], list(self._by_query.get(query, {}).values()))

    def rows(self, to_judge: Mapping[str, Sequence[int]] | None = None) -> Iterator[Judgment]:
        """For a file: each judgment with its passage's words, and after each query's, the places in `to_judge`."""
        passages = self.collection.passages
        for query in self.queries:
            for judgment in self._by_query[query].values():
                if judgment.passage or not judgment.digest:
                    yield judgment
                else:
                    yield from (
                        judgment._replace(passage=passages[at].text) for at in self.finder.exactly(judgment)[:1]
                    )
            waiting = (at for at in (to_judge or {}).get(query, ()) if not self.judged(query).has_verdict_on(at))
            yield from (Judgment(query, UNJUDGED, passages[at].file, passages[at].text) for at in waiting)
