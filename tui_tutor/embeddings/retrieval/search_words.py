"""Cutting text into words, and counting them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, pairwise

import numpy as np

from tui_tutor.embeddings.library import builtin_space_for

_HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff"
_MARKS = "\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"  # vowel signs, which \w leaves out
_SPACED_WORD = rf"[^\W_{_HAN_AND_KANA}]+(?:[{_MARKS}]+[^\W_{_HAN_AND_KANA}]*)*"
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_CLITIC = re.compile(r"\b(can't|won't)|(?<=\w)(n't|'(?:s|re|ve|ll|d|m))\b")
_SPELLED_OUT = {"can't": "can not", "won't": "will not", "n't": " not"}
_LONGEST_UNSPACED_WORD = 6
_PASSAGES_BETWEEN_REPORTS = 1000


@cache
def word_pattern() -> re.Pattern[str]:
    """A word as it is written, or one character of a script without spaces. It is slow to compile."""
    return re.compile(rf"[{_HAN_AND_KANA}]|{_SPACED_WORD}(?:['’]{_SPACED_WORD})?")


def is_unspaced(word: str) -> bool:
    return not word.isascii() and re.match(f"[{_HAN_AND_KANA}]", word) is not None


def _runs(text: str) -> list[str]:
    text = text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    if "'" in text:
        text = _CLITIC.sub(lambda found: _SPELLED_OUT.get(found[0], ""), text)
    return _ASCII_WORD.findall(text) if text.isascii() else re.findall(f"[{_HAN_AND_KANA}]+|{_SPACED_WORD}", text)


def _cut(text: str, cut_run: Callable[[str], Iterable[str]]) -> list[str]:
    if text.isascii():
        return _runs(text)
    return [word for run in _runs(text) for word in (cut_run(run) if is_unspaced(run) else [run])]


def likeliest_words(run: str, ranks: Mapping[str, int]) -> list[str]:
    """The cut of text without spaces whose words are commonest. A word's chance goes as 1 over its rank."""
    unknown, each_word = math.log(10 * len(ranks) + 10), math.log(math.log(len(ranks) + 2) + 1)
    best = [(0.0, 0)]  # for each length: the cost, and where its last word starts
    for end in range(1, len(run) + 1):
        ways = [(best[end - 1][0] + each_word + unknown, end - 1)]
        for start in range(max(0, end - _LONGEST_UNSPACED_WORD), end):
            if (rank := ranks.get(run[start:end])) is not None:
                ways.append((best[start][0] + each_word + math.log(rank + 1), start))
        best.append(min(ways))
    words, end = [], len(run)
    while end:
        words.append(run[best[end][1] : end])
        end = best[end][1]
    return words[::-1]


def _chinese_keywords(run: str) -> Iterator[str]:
    """Words, and the words within them. Characters left over may be a word that is not listed, so pairs count too."""
    ranks = builtin_space_for("zh").exact
    for is_single, group in groupby(likeliest_words(run, ranks), lambda word: len(word) == 1):
        yield from (words := list(group))
        if is_single:
            yield from map("".join, pairwise(words))
        else:
            yield from (
                pair for word in words if len(word) > 2 for pair in map("".join, pairwise(word)) if pair in ranks
            )


def keywords_of(text: str) -> list[str]:
    """In lower case."""
    return _cut(text, _chinese_keywords)


def words_of(text: str, ranks: Mapping[str, int]) -> list[str]:
    """In lower case. Chinese and Japanese are cut into the words that have a rank."""
    return _cut(text, lambda run: likeliest_words(run, ranks))


class TermCounts:
    """A sparse table of passages by terms. Entry i says that passage `rows[i]` has term `columns[i]`, in row order."""

    def __init__(
        self, texts: Sequence[str], cut: Callable[[str], list[str]], progress: Callable[[float], None]
    ) -> None:
        self.column_of: dict[str, int] = {}
        columns: list[int] = []
        sizes = np.zeros(len(texts), np.int64)
        for row, text in enumerate(texts):
            if row and not row % _PASSAGES_BETWEEN_REPORTS:
                progress(row / len(texts))
            terms = cut(text)
            sizes[row] = len(terms)
            columns += [self.column_of.setdefault(term, len(self.column_of)) for term in terms]
        width = max(1, len(self.column_of))
        cells = np.repeat(np.arange(len(texts)), sizes) * width + np.array(columns, np.int64)
        cells, self.counts = np.unique(cells, return_counts=True)
        self.rows, self.columns = np.divmod(cells, width)
        self.starts = np.searchsorted(self.rows, np.arange(len(texts) + 1))

    def entries_of(self, first: int, beyond: int) -> slice:
        return slice(self.starts[first], self.starts[beyond])
