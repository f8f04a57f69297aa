"""A table of word vectors, and looking words up in it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui_tutor.embeddings.adult_terms import is_adult
from tui_tutor.errors import suggestion
from tui_tutor.locale.messages import Message
from tui_tutor.maths import core
from tui_tutor.maths.values import MathsError, Vector
from tui_tutor.text import fold, visible

Floats: TypeAlias = NDArray[np.float32]

LARGEST = 1e30  # of any component, so that lengths fit in float32
_BLOCK_NUMBERS = 5_000_000
_SUGGEST_FROM = 50_000
_TAG_MARKS = re.compile(r"[_|/#:▁]|</w>")
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")


class UnknownWord(MathsError):
    pass


@dataclass(eq=False)
class Space:
    """Stored rows give directions; `lengths` gives true lengths, which quantised rows have lost."""

    name: str
    words: list[str]
    rows: NDArray[Any]
    row_norms: NDArray[np.floating]
    lengths: NDArray[np.floating]
    fingerprint: str = ""  # identifies the content for caches; empty means do not cache

    @classmethod
    def of(cls, name: str, vectors: Mapping[str, Vector]) -> "Space":
        sizes = {len(vector) for vector in vectors.values()}
        if len(sizes) != 1:
            raise MathsError(Message("words.mixed-sizes", sizes=[str(size) for size in sorted(sizes)]))
        lengths = np.array([core.norm(vector) for vector in vectors.values()])
        if lengths.max() > LARGEST:
            raise MathsError(Message("words.too-long"))
        words = [unicodedata.normalize("NFC", word) for word in vectors]
        # Searches run in float32. Powers of two bring the rows into its range, and lose nothing.
        norms, exponents = np.frexp(lengths)
        return cls(name, words, np.ldexp(list(vectors.values()), -exponents[:, None]), norms, lengths)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def dimensions(self) -> int:
        return int(self.rows.shape[1])

    @cached_property
    def exact(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}

    @cached_property
    def folded(self) -> list[str]:
        """Each word in a form that is the same in any case."""
        return [word.lower() if word.isascii() else fold(word) for word in self.words]

    @cached_property
    def _first_in_any_case(self) -> dict[str, int]:
        return dict(zip(reversed(self.folded), reversed(range(len(self))), strict=True))

    def find(self, word: str) -> int | None:
        """The row of `word` as typed, or else in another case."""
        word = unicodedata.normalize("NFC", word)
        for spelling in (word, visible(word).strip().replace(" ", "_"), word.lower()):
            if spelling in self.exact:
                return self.exact[spelling]
        if _UNSPACED_SCRIPT.match(word) and f"##{word}" in self.exact:  # a tokenizer sees no start to such a word
            return self.exact[f"##{word}"]
        first = self._first_in_any_case
        return first.get(fold(word), first.get(fold(word).replace(" ", "_")))

    def spellings(self, rows: Iterable[int]) -> dict[int, list[int]]:
        """For each row, every row whose word differs at most in case, commonest first."""
        keys = {row: self.folded[row] for row in rows}
        alike: dict[str, list[int]] = {key: [] for key in keys.values()}
        for row, key in enumerate(self.folded):
            if key in alike:
                alike[key].append(row)
        return {row: alike[key] for row, key in keys.items()}

    def index(self, word: str) -> int:
        found = self.find(word)
        if found is None:
            raise UnknownWord(Message("words.unknown-word", word=word[:60], vectors=self.name), self._tip_for(word))
        return found

    def _tip_for(self, word: str) -> Message | None:
        """The word with a tag, as in queen_NOUN or /c/en/queen; or else words that are spelled like it."""
        folded = fold(word)
        holding = (row for row, key in enumerate(self.folded) if folded and folded in key)
        tagged = list(islice((self.words[row] for row in holding if folded in _TAG_MARKS.split(self.folded[row])), 50))
        if names := [Message("language.quoted", text=name) for name in sorted(tagged, key=len)[:3]]:
            return Message("language.did-you-mean", names=names)
        alike = [w for w in self.words[:_SUGGEST_FROM] if abs(len(w) - len(word)) <= 2 and not is_adult(w)]
        return suggestion(word, alike, 3)

    def spelling(self, word: str) -> str:
        """The word as these vectors spell it."""
        return self.words[self.index(word)]

    def vector(self, word: str) -> Vector:
        """The word's vector at its true length."""
        index = self.index(word)
        stretch = float(self.lengths[index]) / float(self.row_norms[index] or 1)
        if not np.isfinite(row := self.rows[index]).all():
            raise MathsError(Message("words.damaged-word", vectors=self.name, word=word))
        return np.asarray(row, dtype=np.float64) * stretch

    def direction(self, word: str) -> Vector:
        if not (vector := self.vector(word)).any():
            raise MathsError(Message("words.zero-word", word=word))
        return core.unit(vector)

    def unit_rows(self, chosen: slice | NDArray[np.intp]) -> Floats:
        norms = self.row_norms[chosen]
        # Picking rows by index has copied them already.
        scaled: Floats = self.rows[chosen].astype(np.float32, copy=isinstance(chosen, slice))
        scaled /= np.where(norms > 0, norms, 1)[:, None]
        return scaled

    def blocks(self, limit: int, most: int = 4096) -> Iterator[slice]:
        """Slices that cover the first `limit` words, small enough to keep working memory flat."""
        step = max(1, min(most, _BLOCK_NUMBERS // self.dimensions))
        return (slice(start, min(start + step, limit)) for start in range(0, limit, step))

    def limit(self, vocabulary: int | None) -> int:
        if vocabulary is not None and vocabulary < 1:
            raise MathsError(Message("words.cut-off"))
        return min(vocabulary or len(self), len(self))

    def cosines(self, directions: NDArray[np.floating], limit: int) -> Floats:
        """One row per unit direction: its cosine with each of the first `limit` words."""
        return _cosines(self, directions.astype(np.float32).tobytes(), limit)

    def complete(self, prefix: str) -> str | None:
        """The commonest longer word that starts with `prefix`, unless that is a word already."""
        if not prefix or prefix in self.exact:
            return None
        at = 0
        while at := self._commonest.find(f"\n{prefix}", at) + 1:
            if not is_adult(word := self._commonest[at : self._commonest.index("\n", at)]):
                return word
        return None

    @cached_property
    def _commonest(self) -> str:
        """A word on each line. One text is quicker to search than a list, and stays shared after a fork."""
        return "\n".join(["", *self.words[:_SUGGEST_FROM], ""])


@lru_cache(maxsize=48)  # the searches of a whole course, which its class then shares
def _cosines(space: Space, directions: bytes, limit: int) -> Floats:
    columns = np.ascontiguousarray(np.frombuffer(directions, np.float32).reshape(-1, space.dimensions).T)
    dots = np.concatenate([space.rows[block] @ columns for block in space.blocks(limit, 128)]).T
    norms = space.row_norms[:limit]
    cosines: Floats = np.clip(np.divide(dots, np.where(norms > 0, norms, 1), order="C"), -1, 1)
    cosines.flags.writeable = False
    return cosines
