"""Search by a sentence model's vectors."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np

from tui_tutor.embeddings.retrieval.index import DenseIndex, QueryMatch, Report, WordShare, largest_first, no_report
from tui_tutor.embeddings.retrieval.search_words import word_pattern
from tui_tutor.embeddings.retrieval.vector_cache import VectorCache
from tui_tutor.embeddings.sentences.lesson_model import DIMENSIONS, LESSON_MODEL
from tui_tutor.embeddings.sentences.models import DEFAULT_MODEL
from tui_tutor.embeddings.space import Floats
from tui_tutor.maths import core
from tui_tutor.turns import is_in_a_class, long_work

MOST_WORDS_LEFT_OUT = 40
_WORTH_KEEPING = 50  # passages; fewer are encoded again in a moment
_PASSAGES_AT_ONCE = 1024  # a cancelled run keeps whole lots


class EncodesSentences(Protocol):
    name: str
    fingerprint: str
    dimensions: int
    max_tokens: int

    def encode(self, texts: Sequence[str], progress: Report = no_report) -> Floats: ...

    def truncated(self, texts: Sequence[str]) -> list[int]: ...


class ShippedEncoder:
    """The default model's vectors for the sample, which come with the tutor. Any other text needs the model."""

    name, fingerprint, dimensions, max_tokens = DEFAULT_MODEL, "", DIMENSIONS, 256

    def encode(self, texts: Sequence[str], progress: Report = no_report) -> Floats:
        return LESSON_MODEL.encode(texts, progress).astype(np.float32)

    def truncated(self, texts: Sequence[str]) -> list[int]:
        could_be = [place for place, text in enumerate(texts) if _could_be_cut(text, self.max_tokens)]
        return [place for place in could_be if len(LESSON_MODEL.tokens(texts[place])) == self.max_tokens]


def _could_be_cut(text: str, max_tokens: int) -> bool:
    """A token takes at least a byte."""
    return len(text.encode()) + 2 > max_tokens


def _encoded(texts: Sequence[str], encoder: EncodesSentences, cache_name: str, progress: Report) -> Floats:
    if not cache_name or (len(texts) < _WORTH_KEEPING and not is_in_a_class()):
        return encoder.encode(texts, progress)
    cache = VectorCache(cache_name, encoder.fingerprint, encoder.dimensions)
    rows = np.zeros((len(texts), encoder.dimensions), np.float32)
    if cache.fill(texts, rows):
        with long_work(lambda: progress(0)):
            _fill_in(rows, texts, encoder, cache, progress)
    return rows


def _fill_in(
    rows: Floats, texts: Sequence[str], encoder: EncodesSentences, cache: VectorCache, progress: Report
) -> None:
    missing, done = cache.fill(texts, rows), 0

    def report(share: float) -> None:
        progress((done + share * len(lot)) / len(missing))

    try:
        while lot := missing[done : done + _PASSAGES_AT_ONCE]:
            rows[lot] = encoder.encode([texts[place] for place in lot], report)
            done += len(lot)
    finally:
        if done:
            cache.keep(texts, rows)


def with_each_word_left_out(text: str) -> dict[str, str]:
    """For each of its first words, the text without that word."""
    words = list(dict.fromkeys(word.lower() for word in word_pattern().findall(text)))[:MOST_WORDS_LEFT_OUT]

    def without(word: str) -> str:
        return re.sub(" +", " ", word_pattern().sub(lambda found: "" if found[0].lower() == word else found[0], text))

    return {word: without(word).strip() for word in words}


class SentenceIndex(DenseIndex):
    def __init__(
        self, texts: Sequence[str], encoder: EncodesSentences, cache_name: str = "", progress: Report = no_report
    ) -> None:
        super().__init__(texts, _encoded(texts, encoder, cache_name, progress))
        self.encoder = encoder

    @cached_property
    def truncated(self) -> frozenset[int]:
        """The places of the passages whose ends the model did not read."""
        long = [place for place, text in enumerate(self.texts) if _could_be_cut(text, self.encoder.max_tokens)]
        return frozenset(long[at] for at in self.encoder.truncated([self.texts[place] for place in long]))

    def match(self, query: str) -> QueryMatch:
        vector = self.encoder.encode([query])[0].astype(np.float64)
        cut_at = self.encoder.max_tokens if self.encoder.truncated([query]) else 0
        return QueryMatch(self.dots_with(vector), core.norm(vector), self.lengths, cut_at=cut_at)

    def word_shares(self, query: str, place: int, progress: Report = no_report) -> list[WordShare]:
        """A model mixes its words, so a word's share is how far the cosine falls without it. These do not add up."""
        shortened = with_each_word_left_out(self.texts[place])
        asked, *others = self.encoder.encode([query, *shortened.values()], progress).astype(np.float64)
        whole = core.cos(asked, self.rows[place].astype(np.float64))
        falls = (whole - core.cos(asked, other) for other in others)
        return largest_first(map(WordShare, shortened, falls))
