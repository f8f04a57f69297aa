"""What the word explorer shows for a query and its settings."""

from dataclasses import dataclass, field, replace
from itertools import combinations, zip_longest

import numpy as np

from tui_tutor.course.word_tables import analogy_lists, two_rankings
from tui_tutor.document.blocks import Block, Cell, Lines, Note, Phrase, Table
from tui_tutor.document.figures.meters import Bar
from tui_tutor.document.figures.scatter import LabelledPoint, Scatter
from tui_tutor.document.figures.shapes import Segment
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words import search
from tui_tutor.embeddings.words.association import MOST_SPLITS, Association
from tui_tutor.embeddings.words.geometry import Debiaser, flatten, in_plane
from tui_tutor.embeddings.words.methods import DEFAULT_THRESHOLD, METHODS
from tui_tutor.embeddings.words.queries import Query
from tui_tutor.labs.lab import Lab
from tui_tutor.labs.words.examples import examples_for
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths import core
from tui_tutor.maths.values import Vector, fixed

_MOST_ROWS = 20
_MOST_PAIRED = 4


@dataclass(eq=False)
class WordPanels(Lab):
    space: Space
    method: str = "add"
    raw: bool = False
    vocabulary: int | None = None
    threshold: float = DEFAULT_THRESHOLD
    page: str = "lists"
    hides_adult_words: bool = True
    query: Query | None = None
    _panel: list[Block] = field(default_factory=list)
    _figure: Scatter | None = None
    _first_hidden: int | None = None  # the highest place in any list from which a word was left out

    def blocks(self, rows: int = 8) -> list[Block]:
        """The panel, with its ranked lists cut to `rows`."""
        if self.query is None:
            intro = Message("explorer.intro", count=len(self.space), dimensions=self.space.dimensions)
            return [
                Note(intro),
                Table((), [[(typed, "code"), (does, "dim")] for typed, does in examples_for(self.space).explained()]),
            ]
        if self.query.kind == "analogy" and self.page == "picture":
            return [
                self._panel[0],
                Note(Message("explorer.parallelogram"), "dim"),
            ]
        ranked = self.query.kind in ("word", "sum", "analogy")
        blocks = [replace(b, rows=b.rows[:rows]) if ranked and isinstance(b, Table) else b for b in self._panel]
        # With no rows it is being measured, and must leave room for the note.
        if self._first_hidden is not None and (self._first_hidden < rows or not rows):
            blocks.append(Note(Message("explorer.some-hidden"), "dim"))
        return blocks

    def figure(self, room_for_both: bool = False) -> Scatter | None:
        beside_lists = self.query and self.query.kind == "analogy" and self.page == "lists"
        return None if beside_lists and not room_for_both else self._figure

    def _input(self, word: str) -> Vector:
        direction = self.space.direction(word)
        return self.space.vector(word) if self.raw else direction

    def compute(self) -> None:
        self._figure = self._first_hidden = None
        if query := self.query:
            panels = {"word": self._neighbours, "sum": self._neighbours, "pairs": self._pairs}
            panels |= {"analogy": self._analogy, "map": self._map, "axis": self._axis, "weat": self._weat}
            self._panel = panels[query.kind](query)

    def _listed(self, ranking: search.Ranking, query: Query) -> list[search.Hit]:
        """The best words, without adult ones that the learner did not type."""
        if not self.hides_adult_words:
            return ranking.top(_MOST_ROWS)
        listed, hidden = ranking.screened(_MOST_ROWS, (*query.words, query.named))
        self._first_hidden = min((at for at in (hidden, self._first_hidden) if at is not None), default=None)
        return listed

    def _ranks(self, word: str | None, rankings: dict[Message, search.Ranking]) -> list[Block]:
        if word is None:
            return []
        line: list[Phrase] = [(Message("explorer.rank-of", word=word), "strong")]
        for title, ranking in rankings.items():
            rank = Message("explorer.rank", list=title, place=ranking.place(word) or Message("explorer.ruled-out"))
            line += [("   ", "text"), (rank, "text")]
        return [Lines([line])]

    def _neighbours(self, query: Query) -> list[Block]:
        if query.kind == "word":
            title, target = query.words[0], self.space.vector(query.words[0])
        else:
            terms = list(zip(query.signs, query.words, strict=True))
            title = " ".join(f"{'+' if sign > 0 else '-'} {word}" for sign, word in terms).removeprefix("+ ")
            target = np.sum([sign * self._input(word) for sign, word in terms], axis=0)
        rankings = {
            name: search.neighbours(self.space, target, by, self.vocabulary).without(*query.words)
            for by, name in (("dot", Message("explorer.by-dot")), ("cos", Message("explorer.by-cos")))
        }
        length = Message("explorer.length", length=fixed(core.norm(target)))
        heading = Lines([[(Message("explorer.nearest-to", query=title), "strong"), (" ", "text"), (length, "dim")]])
        table = two_rankings(*(self._listed(ranking, query) for ranking in rankings.values()))
        return [heading, table, *self._ranks(query.named, rankings)]

    def _pairs(self, query: Query) -> list[Block]:
        if len(query.words) > _MOST_PAIRED:
            words = tuple(dict.fromkeys(query.words))
            return [Note(Message("explorer.too-many-to-pair")), *self._map(replace(query, words=words))]
        rows: list[list[Cell]] = []
        for pair in combinations(query.words, 2):
            a, b = map(self.space.vector, pair)
            cosine = core.cos(a, b)
            measures = [fixed(cosine), f"{core.angle(a, b):.0f}°", fixed(core.dot(a, b))]
            rows.append([(", ".join(pair), "strong"), Bar(cosine, "first", signed=True), *measures])
        heading: list[Wording] = [
            Message("explorer.words"),
            Message("explorer.scale"),
            "cos",
            Message("explorer.angle"),
            Message("explorer.dot"),
        ]
        return [Table(heading, rows, (2, 3, 4))]

    def _analogy(self, query: Query) -> list[Block]:
        a, b, c = query.words
        everything = search.analogy(self.space, (a, b, c), self.method, self.raw, self.vocabulary, self.threshold)
        baseline = search.analogy(self.space, (a, b, c), "only-c", self.raw, self.vocabulary)
        filtered, only_c = everything.without(a, b, c), baseline.without(a, b, c)
        answers = self._listed(filtered, query)
        self._figure = self._parallelogram(a, b, c, [hit.word for hit in answers[:1]])
        heading: list[list[Phrase]] = [[(Message("explorer.analogy", a=a, b=b, c=c), "strong")]]
        if self.method != "add":
            heading.append([(METHODS[self.method], "dim")])
        lists = {
            Message("explorer.filter-on"): answers,
            Message("explorer.filter-off"): self._listed(everything, query),
            Message("explorer.only-c"): self._listed(only_c, query),
        }
        legend = Note(Message("explorer.legend"), "dim") if answers else Note(Message("explorer.no-word"), "warn")
        rankings = {
            Message("explorer.with-filter"): filtered,
            Message("explorer.without-filter"): everything,
            Message("explorer.by-only-c"): only_c,
        }
        table = analogy_lists(lists, {a: "a", b: "b", c: "c"})
        return [Lines(heading), table, legend, *self._ranks(query.named, rankings)]

    def _parallelogram(self, a: str, b: str, c: str, answers: list[str]) -> Scatter:
        va, vb, vc = map(self._input, (a, b, c))
        flat = in_plane([va, vb, vc, vb - va + vc, *map(self._input, answers)], va, vb - va, vc - va)
        pa, pb, pc, landing, *found = [(float(x), float(y)) for x, y in flat]
        places = [
            LabelledPoint(a, pa),
            LabelledPoint(b, pb),
            LabelledPoint(c, pc, "second"),
            LabelledPoint("b - a + c", landing, "second"),
        ]
        places += [LabelledPoint(word, point, "good") for word, point in zip(answers, found, strict=True)]
        links = [
            Segment(pa, pc, role="axis", dashed=True),
            Segment(pb, landing, role="axis", dashed=True),
            Segment(pa, pb, role="first"),
            Segment(pc, landing, role="second"),
        ]
        return Scatter(places, links)

    def _map(self, query: Query) -> list[Block]:
        points, kept = flatten([self._input(word) for word in query.words])
        self._figure = Scatter(
            [LabelledPoint(word, (float(x), float(y))) for word, (x, y) in zip(query.words, points, strict=True)]
        )
        lost = None if kept > 0.995 else Message("explorer.map-loses")
        return [Note(sentences(Message("explorer.map-keeps", share=kept), lost), "dim")]

    def _axis(self, query: Query) -> list[Block]:
        high, low, *words = query.words
        axis = core.unit(self.space.direction(high) - self.space.direction(low))
        debias = Debiaser.for_axis(self.space, high, low)
        leans = sorted(
            ((core.dot(self.space.direction(w), axis), core.dot(debias(w), axis), w) for w in words),
            reverse=True,
        )
        widest = max(abs(lean) for before, after, _ in leans for lean in (before, after)) or 1
        rows: list[list[Cell]] = [
            [
                word,
                Bar(before / widest, "second", True),
                fixed(before),
                Bar(after / widest, "first", True),
                fixed(after),
            ]
            for before, after, word in leans
        ]
        heading: list[Wording] = [
            f"{low} ← → {high}",
            Message("explorer.as-trained"),
            "cos",
            Message("explorer.debiased"),
            "cos",
        ]
        return [Table(heading, rows, (2, 4))]

    def _weat(self, query: Query) -> list[Block]:
        found, (x, y, a, b) = Association.of(self.space, *query.lists), query.lists
        widest, columns = max(np.abs([*found.x, *found.y])) or 1, list[list[list[Cell]]]()
        for words, leans, role in (x, found.x, "first"), (y, found.y, "second"):
            each = zip(dict.fromkeys(words), leans.tolist(), strict=True)
            columns.append([[word, Bar(lean / widest, role, True), fixed(lean, 3)] for word, lean in each])
        blank: list[Cell] = ["", "", ""]
        rows = [[*left, *right] for left, right in zip_longest(*columns, fillvalue=blank)]
        scale = f"{b[0]} ← → {a[0]}"
        share = Message(
            "explorer.weat-result",
            effect=fixed(found.effect_size),
            p=f"{found.p:.2g}",
            count=min(found.splits, MOST_SPLITS),
        )
        verdict = Message("explorer.weat-clear" if found.p < 0.05 else "explorer.weat-unclear")
        return [Table(["X", scale, "", "Y", scale, ""], rows, (2, 5)), Note(sentences(share, verdict))]
