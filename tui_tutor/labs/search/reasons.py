"""Why a result scored as it did: its words' shares, and its place among unrelated pairs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tui_tutor.document.blocks import Block, Cell, Lines, Note, Phrase, Table
from tui_tutor.document.figures.histogram import Histogram, Landmark
from tui_tutor.document.figures.meters import Bar
from tui_tutor.labs.search.state import PickedResult, SearchState
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.retrieval import FUSION_CONSTANT, METRICS, fused_score
from tui_tutor.maths.values import fixed
from tui_tutor.retrieval.methods.bm25 import Bm25Index
from tui_tutor.retrieval.methods.fusion import FusedMatch
from tui_tutor.retrieval.methods.index import (
    METHOD_TITLES,
    QueryMatch,
    SearchMethod,
    VectorIndex,
    VectorMatch,
    WordShare,
)
from tui_tutor.retrieval.methods.reranking import RerankedMatch
from tui_tutor.retrieval.methods.search_words import is_unspaced, keywords_of, word_pattern
from tui_tutor.retrieval.methods.sentence_index import MOST_WORDS_LEFT_OUT

METHOD_ROLES = {
    "keywords": "second",
    "words": "third",
    "model": "first",
    "bm25": "second",
    "hybrid": "third",
    "rerank": "fourth",
}
METRIC_NAMES = {
    "cosine": Message("search.cosine"),
    "dot": Message("search.dot"),
    "distance": Message("search.distance"),
}
FEWEST_PAIRS = 10
_WORDS_LIT = 3
_LONGEST_WORD = 16
_BINS = 30


class ChanceComparison(NamedTuple):
    figure: Histogram | None
    verdict: Wording


def score_in_figures(method: SearchMethod, score: float) -> str:
    return fixed(score, 4 if method == "hybrid" else 2)


def reason_heading(lab: SearchState, result: PickedResult) -> list[Phrase]:
    ranking = lab.ranking(result.method)
    rank = int(ranking.ranks[result.place]) if ranking else 0
    standing = Message("search.rank-of", rank=rank, count=len(lab.collection)) if rank else Message("search.not-found")
    heading: list[Phrase] = [(METHOD_TITLES[result.method], METHOD_ROLES[result.method]), ("   ", "text")]
    relevant: list[Phrase] = [("   ", "text"), (Message("search.is-relevant"), "good")]
    source = lab.collection.passages[result.place].source
    return [
        *heading,
        (standing, "strong"),
        *(relevant if result.place in lab.relevant else []),
        (f"   {source}", "dim"),
    ]


def with_words_lit(text: str, shares: Sequence[WordShare], role: str) -> list[Phrase]:
    lit = {share.word for share in shares[:_WORDS_LIT] if share.share > 0}
    unspaced = (re.finditer(re.escape(word), text) for word in lit if is_unspaced(word))
    within_lit = {at for places in unspaced for found in places for at in range(*found.span())}
    phrases: list[Phrase] = []
    end = 0
    for found in word_pattern().finditer(text):
        as_written = re.split("['’]", found[0])[0]  # an acronym keeps its capitals
        if found.start() in within_lit or lit.intersection((as_written, found[0].lower(), *keywords_of(found[0]))):
            phrases += [(text[end : found.start()], "text"), (found[0], role)]
            end = found.end()
    return [*phrases, (text[end:], "text")]


def fusion_blocks(match: FusedMatch, place: int) -> list[Block]:
    rows: list[list[Cell]] = []
    for method, ranking in zip(("bm25", "model"), match.parts, strict=True):
        rank, title = int(ranking.ranks[place]), (METHOD_TITLES[method], METHOD_ROLES[method])
        told = Message("search.ranked", rank=rank) if rank else Message("search.unranked")
        added = fixed(float(fused_score(ranking.ranks[place])), 4)
        rows.append([title, told, f"1 / ({FUSION_CONSTANT} + {rank})" if rank else "", added])
    return [Table((), rows, (3,)), Note(Message("search.why-hybrid"), "dim")]


def _own_score(lab: SearchState, match: QueryMatch, place: int) -> Wording:
    score = float(match.ranked().scores[place])
    if isinstance(match, RerankedMatch):
        if np.isnan(score):
            return Message("search.not-shortlisted", count=len(match.shortlist))
        return Message("search.sums-rerank", score=fixed(score), rank=match.shortlist.tolist().index(place) + 1)
    if isinstance(match, FusedMatch):
        return Message("search.sums-hybrid", score=fixed(score, 4))
    index = lab.searcher.index("bm25")
    assert isinstance(index, Bm25Index)
    return Message("search.sums-bm25", score=fixed(np.nan_to_num(score)), length=fixed(index.relative_lengths[place]))


def sums_behind(lab: SearchState, match: QueryMatch, place: int) -> Wording:
    if not isinstance(match, VectorMatch):
        return _own_score(lab, match, place)
    cosine, dot, distance = (match.scores(metric)[place] for metric in METRICS)
    if np.isnan(cosine):
        return Message("search.no-score")
    lengths = {"query": fixed(match.query_length), "passage": fixed(match.lengths[place])}
    return Message("search.sums", cosine=fixed(cosine), dot=fixed(dot), distance=fixed(distance), **lengths)


def shares_table(method: SearchMethod, shares: Sequence[WordShare], most: int) -> Table:
    """Words beyond `most` rows are summed in one, where their shares add up."""
    adds_up = method not in ("model", "rerank")
    shown = list(shares[: most - (len(shares) > most and adds_up)])
    rest = shares[len(shown) :] if adds_up else ()
    widest = max((abs(share.share) for share in shown), default=0) or 1
    headings: dict[str, list[Wording]] = {
        "keywords": [Message("search.in-query"), Message("search.in-passage"), Message("search.adds")],
        "words": [Message("search.most-like"), Message("search.adds")],
        "model": [Message("search.falls-by")],
        "rerank": [Message("search.falls-by")],
        "bm25": [Message("search.rarity"), Message("search.uses"), Message("search.adds")],
    }
    rows: list[list[Cell]] = []
    for word, share, asked, held, likest in shown:
        details = {"keywords": [fixed(asked), fixed(held)], "bm25": [fixed(asked), f"{held:.0f}"]}
        detail = [likest[:_LONGEST_WORD]] if method == "words" else details.get(method, [])
        bar = Bar(max(share, 0) / widest, METHOD_ROLES[method])
        rows.append([word[:_LONGEST_WORD], *((cell, "dim") for cell in detail), fixed(share), bar])
    if rest:
        blanks = [""] * (len(headings[method]) - 1)
        rows.append(
            [(Message("search.more-words", count=len(rest)), "dim"), *blanks, fixed(sum(s.share for s in rest))]
        )
    numbers = range(1 + (method == "words"), len(headings[method]) + 1)
    return Table([Message("search.word"), *headings[method], ""], rows, tuple(numbers))


def shares_note(lab: SearchState, result: PickedResult, shares: Sequence[WordShare]) -> Wording:
    if result.method == "keywords":
        return Message("search.why-keywords" if shares else "search.why-no-keyword")
    if result.method == "bm25":
        return Message("search.why-bm25" if shares else "search.why-no-keyword")
    if result.method == "rerank":
        return Message("search.why-rerank")
    if result.method == "words":
        return Message("search.why-words")
    index = lab.searcher.sentence_index
    return sentences(
        Message("search.why-model"),
        Message("search.why-first-words", count=len(shares)) if len(shares) == MOST_WORDS_LEFT_OUT else None,
        Message("search.passage-cut", tokens=index.encoder.max_tokens)
        if index and result.place in index.truncated
        else None,
    )


def against_chance(lab: SearchState, result: PickedResult, match: VectorMatch) -> ChanceComparison:
    index = lab.searcher.index(result.method)
    assert isinstance(index, VectorIndex)
    score, pairs = match.scores(lab.metric)[result.place], index.random_pair_scores(lab.metric)
    if np.isnan(score) or len(pairs) < FEWEST_PAIRS:
        return ChanceComparison(None, "" if np.isnan(score) else Message("search.too-few-pairs"))
    beaten = int(np.sum(pairs > score if lab.metric == "distance" else pairs < score))
    mark = Landmark(float(score), Message("search.this-result", score=fixed(score)))
    span = (min(0.0, np.floor(10 * min(score, pairs.min())) / 10), 1.0) if lab.metric == "cosine" else None
    figure = Histogram.of({Message("search.random-pairs", metric=METRIC_NAMES[lab.metric]): pairs}, _BINS, span, [mark])
    share = np.floor(100 * beaten / len(pairs)) / 100  # 100% only if it beats them all
    return ChanceComparison(figure, Message("search.beats-pairs", share=float(share), count=len(pairs)))


def reasons_in_words(lab: SearchState, result: PickedResult, match: QueryMatch, without_shares: Wording) -> list[Block]:
    text, shares = lab.collection.texts[result.place], lab.shares(result)
    blocks: list[Block] = [
        Lines([reason_heading(lab, result), [(text, "text")]]),
        Note(sums_behind(lab, match, result.place)),
    ]
    if isinstance(match, FusedMatch):
        return [*blocks, *fusion_blocks(match, result.place)]
    if shares:
        blocks.append(shares_table(result.method, shares, 10))
    blocks.append(Note(without_shares if shares is None else shares_note(lab, result, shares)))
    if not isinstance(match, VectorMatch):
        return blocks
    figure, verdict = against_chance(lab, result, match)
    return [*blocks, Note(sentences(verdict, figure.describe() if figure else None))]
