"""BERT's forward pass in NumPy.

The tokens of a batch are the rows of one matrix, text after text, so nothing is spent on padding or masks.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_tutor.embeddings.sentences.kernels import gelu, mix_by_softmax
from tui_tutor.embeddings.sentences.model_settings import ModelSettings
from tui_tutor.embeddings.space import Floats

_LAYER_PARTS = {
    "query": ("attention.self.query", "attention.q_lin"),  # as BERT and as DistilBERT name it
    "key": ("attention.self.key", "attention.k_lin"),
    "value": ("attention.self.value", "attention.v_lin"),
    "merge": ("attention.output.dense", "attention.out_lin"),
    "after_attention": ("attention.output.LayerNorm", "sa_layer_norm"),
    "widen": ("intermediate.dense", "ffn.lin1"),
    "narrow": ("output.dense", "ffn.lin2"),
    "after_network": ("output.LayerNorm", "output_layer_norm"),
}


class Affine(NamedTuple):
    weight: Floats
    bias: Floats


class TransformerLayer(NamedTuple):
    query: Affine
    key: Affine
    value: Affine
    merge: Affine
    after_attention: Affine
    widen: Affine
    narrow: Affine
    after_network: Affine


TokenIds = Sequence[int] | NDArray[np.int32]
# Told each layer's input, queries, keys and values, with a row for each token and the heads side by side.
Watcher = Callable[[Floats, Floats, Floats, Floats], None]


def _linear(rows: Floats, by: Affine, order: Literal["C", "F"] = "C") -> Floats:
    """With the order F, the result lies in memory column by column, ready to be used transposed."""
    mapped = rows @ by.weight.T if order == "C" else (by.weight @ rows.T).T
    mapped += by.bias
    return mapped


def _normalised(rows: Floats, by: Affine, epsilon: float) -> Floats:
    """Layer normalisation, in place: each row gets mean 0 and variance 1, then a learned scale and shift."""
    rows -= rows @ np.full((rows.shape[1], 1), 1 / rows.shape[1], np.float32)
    rows /= np.sqrt(np.vecdot(rows, rows) / rows.shape[1] + epsilon)[:, None]
    rows *= by.weight
    rows += by.bias
    return rows


def equal_runs(lengths: Sequence[int]) -> Iterator[tuple[slice, int]]:
    """The rows of each run of texts that have the same number of tokens, and that number."""
    start = 0
    for length, run in groupby(lengths):
        end = start + length * len(list(run))
        yield slice(start, end), length
        start = end


def _plain_name(name: str) -> str:
    """Checkpoints differ in a prefix, and old ones in what they call a normalisation's two parts."""
    name = re.sub(r"^(bert|roberta|distilbert)\.", "", name)
    return name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")


class Transformer:
    def __init__(self, settings: ModelSettings, stored: Mapping[str, Floats]) -> None:
        weights = {_plain_name(name): array for name, array in stored.items()}
        distilled = settings.family == "distilbert"

        def affine(name: str) -> Affine:
            return Affine(weights[f"{name}.weight"], weights[f"{name}.bias"])

        def layer(number: int) -> TransformerLayer:
            prefix = f"{'transformer' if distilled else 'encoder'}.layer.{number}"
            return TransformerLayer(
                **{part: affine(f"{prefix}.{names[distilled]}") for part, names in _LAYER_PARTS.items()}
            )

        self._settings = settings
        self._words = weights["embeddings.word_embeddings.weight"]
        self._positions = weights["embeddings.position_embeddings.weight"]
        self._segments = None if distilled else weights["embeddings.token_type_embeddings.weight"]
        self._scoring = (
            (affine("pooler.dense"), affine("classifier"))
            if "classifier.weight" in weights and "pooler.dense.weight" in weights
            else None
        )
        self._first_normalisation = affine("embeddings.LayerNorm")
        self._layers = [layer(number) for number in range(settings.layers)]
        self.vocabulary_size, self.dimensions = self._words.shape
        if self.dimensions % settings.heads or len(self._positions) < settings.first_position + settings.max_tokens:
            raise ValueError("the weights do not fit the settings")

    @property
    def scores_pairs(self) -> bool:
        return self._scoring is not None and len(self._scoring[1].bias) == 1

    def _attention(self, queries: Floats, keys: Floats, values: Floats, lengths: Sequence[int]) -> Floats:
        """`core.attention` for every head of every text at once. There is a query for each token, or for each text."""
        heads, size = self._settings.heads, self.dimensions // self._settings.heads
        mixed, first = np.empty_like(queries), 0
        for rows, length in equal_runs(lengths):
            count = (rows.stop - rows.start) // length
            asking = rows if len(queries) == len(keys) else slice(first, first := first + count)
            q, k, v, output = (
                matrix.reshape(count, -1, heads, size).swapaxes(1, 2)  # text, head, token, component
                for matrix in (queries[asking], keys[rows], values[rows], mixed[asking])
            )
            mix_by_softmax(q / math.sqrt(size), k, v, output)
        return mixed

    def _position_numbers(self, text: TokenIds) -> NDArray[np.intp]:
        """RoBERTa counts from after its padding token's number, and does not count a padding token in the text."""
        if not (first := self._settings.first_position):
            return np.arange(len(text))
        counted = np.asarray(text) != first - 1
        return np.where(counted, np.cumsum(counted) + first - 1, first - 1)

    def _embedded(self, texts: Sequence[TokenIds], positions: bool, second_from: Sequence[int] | None) -> Floats:
        rows = self._words[np.concatenate(texts)]
        if self._segments is not None and second_from is not None:
            is_second = [np.arange(len(text)) >= start for text, start in zip(texts, second_from, strict=True)]
            rows += self._segments[np.concatenate(is_second).astype(np.intp)]
        elif self._segments is not None:
            rows += self._segments[0]
        if positions:
            rows += self._positions[np.concatenate([self._position_numbers(text) for text in texts])]
        return _normalised(rows, self._first_normalisation, self._settings.epsilon)

    def _through(
        self,
        layer: TransformerLayer,
        rows: Floats,
        wanted: Floats,
        lengths: Sequence[int],
        watch: Watcher | None = None,
    ) -> Floats:
        """What one layer makes of the `wanted` rows, which attend to all of `rows`."""
        queries, keys, values = _linear(wanted, layer.query), _linear(rows, layer.key, "F"), _linear(rows, layer.value)
        if watch:
            watch(rows, queries, keys, values)
        attended = _linear(self._attention(queries, keys, values, lengths), layer.merge)
        attended += wanted
        attended = _normalised(attended, layer.after_attention, self._settings.epsilon)
        rows = _linear(gelu(attended @ layer.widen.weight.T, layer.widen.bias), layer.narrow)
        rows += attended
        return _normalised(rows, layer.after_network, self._settings.epsilon)

    def run(self, texts: Sequence[TokenIds], watch: Watcher | None = None, positions: bool = True) -> Floats:
        """The last layer's vector for every token of `texts`."""
        rows, lengths = self._embedded(texts, positions, None), [len(text) for text in texts]
        for layer in self._layers:
            rows = self._through(layer, rows, rows, lengths, watch)
        return rows

    def score(self, pairs: Sequence[TokenIds], second_from: Sequence[int]) -> Floats:
        """A number for each pair of texts. It is read from the first token, so the last layer works out no other."""
        assert self._scoring is not None
        rows, lengths = self._embedded(pairs, True, second_from), [len(pair) for pair in pairs]
        for layer in self._layers[:-1]:
            rows = self._through(layer, rows, rows, lengths)
        firsts = self._through(self._layers[-1], rows, rows[np.cumsum([0, *lengths[:-1]])], lengths)
        pooler, classifier = self._scoring
        return _linear(np.tanh(_linear(firsts, pooler)), classifier)[:, 0]
