"""A language model that is open, and the questions that it can be asked. Each answer is plain data."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from tui_tutor.embeddings.adult_terms import is_adult
from tui_tutor.embeddings.sentences.model_settings import TOKENIZER, ModelError, lacks_file
from tui_tutor.embeddings.sentences.tokenizer import open_tokenizer
from tui_tutor.embeddings.space import Floats
from tui_tutor.locale.messages import Message
from tui_tutor.maths import core
from tui_tutor.models import llama
from tui_tutor.models.llama_files import open_llama
from tui_tutor.models.sampling import Sampling

Tokens: TypeAlias = tuple[int, ...]
HeadsOff: TypeAlias = tuple[tuple[int, int], ...]  # each a layer and a head, counted from 1

_BAND = 0.05  # the unlisted logits are told as bands of this width
_PRODUCTS_LISTED = 6


def makes_adult_word(before: str, token: str) -> bool:
    """Alone, or as the end of the word that the text ends with."""
    begun = before[len(before.rstrip("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")) :]
    return is_adult(token.strip()) or is_adult(begun + token)


def _copies(tokens: Tokens) -> list[tuple[int, int]]:
    """The place of each token that has been seen before, and that of the token which followed it last time."""
    last_seen, pairs = dict[int, int](), []
    for place, token in enumerate(tokens):
        if last_seen.get(token, place) < place - 1:
            pairs.append((place, last_seen[token] + 1))
        last_seen[token] = place
    return pairs


class _Pass(NamedTuple):
    tokens: Tokens = ()
    off: HeadsOff = ()
    past: Sequence[llama.Past] = ()
    states: Sequence[Floats] = ()  # the last token's vector as it leaves each layer


class LanguageModel:
    def __init__(self, folder: Path, name: str) -> None:
        self.name, self.weights, self._last = name, open_llama(folder, name), _Pass()
        if not (folder / TOKENIZER).is_file():
            raise lacks_file(name, TOKENIZER)
        try:
            self._tokenizer = open_tokenizer(folder / TOKENIZER)
        except Exception:  # the tokenizer's library raises bare Exceptions
            raise ModelError(Message("model.damaged", name=name, file=TOKENIZER)) from None
        if self._tokenizer.get_vocab_size() > len(self.weights.embeddings):
            raise ModelError(Message("model.damaged", name=name, file=TOKENIZER))
        self._letter = self._tokenizer.encode("a").ids[-1]
        self.spelling = lru_cache(maxsize=2000)(self._spelling)

    def _spelling(self, token: int) -> str:
        """It is decoded after another token, since some tokenizers drop the space at the start of a text."""
        return self.text((self._letter, token))[len(self.text((self._letter,))) :]

    @cached_property
    def _lengths(self) -> Floats:
        lengths: Floats = np.sqrt(np.vecdot(self.weights.output, self.weights.output)).clip(1e-30)
        return lengths

    def _states(self, tokens: Tokens, off: HeadsOff) -> Sequence[Floats]:
        """What the last text had in common with this one is not worked out again."""
        last, states = self._last, list[Floats]()
        if (last.tokens, last.off) == (tokens, off):
            return last.states
        pairs = zip(last.tokens if last.off == off else (), tokens[:-1], strict=False)
        shared = int(np.cumprod([old == new for old, new in pairs]).sum())
        past = [(keys[:, :shared], values[:, :shared]) for keys, values in last.past] if shared else []
        _, past = llama.run(self.weights, tokens[shared:], past, off, lambda weights, x: states.append(x[-1]))
        self._last = _Pass(tokens, off, past, states)
        return states

    def logits(self, tokens: Tokens, off: HeadsOff = ()) -> Floats:
        return llama.logits(self.weights, self._states(tokens, off)[-1])

    def _attention(self, tokens: Tokens, off: HeadsOff) -> list[Floats]:
        weights: list[Floats] = []
        llama.run(self.weights, tokens, (), off, lambda of_layer, x: weights.append(of_layer))
        return weights

    # The questions.

    def size(self) -> dict[str, int]:
        vocabulary, dimensions = self.weights.output.shape
        heads = len(self.weights.layers[0].query) // self.weights.head_size
        return {"layers": len(self.weights.layers), "heads": heads, "vocabulary": vocabulary, "dimensions": dimensions}

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.encode(errors="replace").decode()).ids)

    def text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens), skip_special_tokens=False))

    def predict(self, tokens: Tokens, off: HeadsOff, count: int) -> dict[str, Any]:
        """The first `count` candidates by each measure, and the other logits in bands."""
        logits = self.logits(tokens, off)
        length = float(np.linalg.norm(llama.final_state(self.weights, self._states(tokens, off)[-1])))
        order, cosines = np.argsort(-logits), logits / self._lengths / length
        rest = logits[order[count:]].astype(np.float64)
        starts = np.unique(np.floor(-rest / _BAND), return_index=True)[1]
        counts = np.diff([*starts, len(rest)])
        bands = np.logaddexp.reduceat(rest, starts) - np.log(counts) if len(rest) else rest

        def listed(places: Any) -> list[list[Any]]:
            each = ([self.spelling(at), logits[at], self._lengths[at], cosines[at]] for at in places.tolist())
            return [[at, name, *map(float, rest)] for at, (name, *rest) in zip(places.tolist(), each, strict=True)]

        return {
            "text": self.text(tokens),
            "tokens": list(map(self.spelling, tokens)),
            "length": length,
            "by_dot": listed(order[:count]),
            "by_cosine": listed(np.argsort(-cosines)[:count]),
            "rest": [bands.tolist(), counts.tolist()],
        }

    def working(self, tokens: Tokens, off: HeadsOff, token: int) -> list[list[float]]:
        """The largest products in a token's logit: each one's place, from 1, and its two factors."""
        state, vector = llama.final_state(self.weights, self._states(tokens, off)[-1]), self.weights.output[token]
        largest = np.argsort(-np.abs(state * vector))[:_PRODUCTS_LISTED].tolist()
        return [[at + 1, float(state[at]), float(vector[at])] for at in largest]

    def by_layer(self, tokens: Tokens, off: HeadsOff, token: int) -> list[list[Any]]:
        """As if each layer were the last: its best guess and the chance of that, and the rank and chance of `token`."""
        logits = llama.logits(self.weights, np.array(self._states(tokens, off)))
        return [
            [self.spelling(int(row.argmax())), float(row.max()), int((row > row[token]).sum()) + 1, float(row[token])]
            for row in core.softmax(logits.astype(np.float64))
        ]

    def head(self, tokens: Tokens, off: HeadsOff, layer: int, head: int) -> list[list[float]]:
        weights: list[list[float]] = self._attention(tokens, off)[layer - 1][head - 1].tolist()
        return weights

    def copying_scores(self, tokens: Tokens) -> list[list[float]]:
        """By layer and head, the mean weight from a repeated token to the one that followed it last time."""
        if not (pairs := _copies(tokens)):
            return []
        queries, keys = zip(*pairs, strict=True)
        return [weights[:, queries, keys].mean(axis=1).tolist() for weights in self._attention(tokens, ())]

    def copy_chance(self, tokens: Tokens, off: HeadsOff) -> float:
        """After a repeated token, the mean chance that is given to the one that followed it last time."""
        if not (pairs := _copies(tokens)):
            return 0
        queries, keys = map(list, zip(*pairs, strict=True))
        logits = llama.logits(self.weights, llama.run(self.weights, tokens, (), off)[0][queries])
        return float(core.softmax(logits.astype(np.float64))[range(len(keys)), np.take(tokens, keys)].mean())

    def sample(self, tokens: Tokens, off: HeadsOff, how: Sampling, rng: np.random.Generator, hides: bool) -> int:
        """With `hides`, a token that would make an adult word is drawn again."""
        logits, before = self.logits(tokens, off).astype(np.float64), self.text(tokens[-8:])
        while True:
            order = np.argsort(-logits)
            token = int(rng.choice(order, p=how.chances(logits[order])))
            if not hides or not makes_adult_word(before, self.spelling(token)):
                return token
            logits[token] = -1e9
