"""Search by BM25, with stems and a stop list."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import snowballstemmer

from tui_tutor.errors import TutorError, suggestion
from tui_tutor.locale.messages import Message
from tui_tutor.maths.retrieval import bm25_rarity, bm25_saturation
from tui_tutor.retrieval.methods.index import PassageIndex, Report, ScoredMatch, WordShare, largest_first, no_report
from tui_tutor.retrieval.methods.search_words import TermCounts, lower_case_words, without_accents

# English words that say little about a text's subject.
STOP_WORDS = frozenset(
    """a about all also am an and any are as at be been being but by can could did do does each for from had has have
    he her him his how i if in into is it its may me might must my no nor not of on or our shall she should so some such
    than that the their them then there these they this those to was we were what when where which who whom whose why
    will with would you your""".split()  # noqa: SIM905
)
# In capitals, a short one may be a name: WHO, IT, CAN. These few are far more often stressed, or meant as operators.
_ACRONYMS = frozenset(word.upper() for word in STOP_WORDS - {"and", "not", "or", "the"} if 2 <= len(word) <= 3)
_IN_CAPITALS = re.compile(r"[A-Z](?<!\w.)[A-Z'’]*(?: +[A-Z][A-Z'’]*)*\b")
_ONLY_CAPITALS = bytes(code if 65 <= code <= 90 else 32 for code in range(256))
_SHOUTED_FROM = 3  # words in a row


def _acronyms_in(text: str) -> list[str]:
    """Those that are spelled like stop words. Where whole phrases are in capitals, case tells nothing."""
    capitals = text.encode(errors="ignore").translate(_ONLY_CAPITALS).decode().split()  # far quicker than the pattern
    if _ACRONYMS.isdisjoint(capitals) or (text.isupper() and len(text.split()) >= _SHOUTED_FROM):
        return []
    runs = ([word.strip("'’") for word in run.split()] for run in _IN_CAPITALS.findall(text))
    return [word for run in runs if len(run) < _SHOUTED_FROM for word in run if word in _ACRONYMS]


def checked_stems(name: str) -> str:
    """A language that Snowball has a stemmer for, or none."""
    if (name := name.strip().lower()) in (languages := ["none", *snowballstemmer.algorithms()]):
        return name
    raise TutorError(Message("search.stems-are", names=languages), suggestion(name, languages))


class Bm25Index(PassageIndex):
    def __init__(self, texts: Sequence[str], progress: Report = no_report, stems: str = "english") -> None:
        self.texts, self._stems = texts, stems
        self._table = table = TermCounts(texts, self._words_of, progress, self._terms_of)
        sizes = np.bincount(table.rows, table.counts, len(texts))
        self.relative_lengths = sizes / (sizes.mean() or 1)
        self._rarity = bm25_rarity(np.bincount(table.columns, minlength=len(table.column_of)), len(texts))

    def _words_of(self, text: str) -> list[str]:
        """In lower case, and then each acronym again in capitals, which the stop list lets through."""
        words = lower_case_words(text)
        words += _acronyms_in(text) if self._stems == "english" else ()
        return words

    def _terms_of(self, words: list[str]) -> list[str]:
        """The stem of each, or nothing for one on the stop list. Other languages' stemmers need their accents."""
        if self._stems == "english":
            words = ["" if word in STOP_WORDS else without_accents(word) for word in words]
        stems = words if self._stems == "none" else snowballstemmer.stemmer(self._stems).stemWords(words)
        return list(map(without_accents, stems))

    def match(self, query: str) -> ScoredMatch:
        table, words = self._table, self._words_of(query)
        terms, asked = self._terms_of(words), np.zeros(len(self._rarity))
        np.add.at(asked, [table.column_of[term] for term in terms if term in table.column_of], 1)
        entries = np.flatnonzero((asked > 0)[table.columns])
        rows, columns = table.rows[entries], table.columns[entries]
        shares = (asked * self._rarity)[columns] * bm25_saturation(table.counts[entries], self.relative_lengths[rows])
        scores, term_of = np.bincount(rows, shares, len(self.texts)), dict(zip(words, terms, strict=True))
        return ScoredMatch(
            np.where(scores > 0, scores, np.nan),
            unknown=[word for word, term in term_of.items() if term and term not in table.column_of],
            weightless=[word for word, term in term_of.items() if not term and word.upper() not in term_of],
        )

    def word_shares(self, query: str, place: int, progress: Report = no_report) -> list[WordShare]:
        """They add up to the score. Each is named as the passage first writes it."""
        words = self._words_of(self.texts[place])
        terms, asked, shares = self._terms_of(words), Counter(self._terms_of(self._words_of(query))), []
        for term in (term for term in asked if term and term in terms):
            rarity, count = float(self._rarity[self._table.column_of[term]]), terms.count(term)
            share = asked[term] * rarity * float(bm25_saturation(np.array(count), self.relative_lengths[place]))
            shares.append(WordShare(words[terms.index(term)], share, rarity, count))
        return largest_first(shares)
