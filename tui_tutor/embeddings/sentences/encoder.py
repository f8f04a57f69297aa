"""Models, ready to run: a sentence encoder, which gives a text a vector, and a reranker, which scores a pair."""

import hashlib
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from tui_tutor.embeddings.sentences.model_settings import TOKENIZER, WEIGHTS, ModelError, lacks_file, read_settings
from tui_tutor.embeddings.sentences.tokenizer import open_tokenizer
from tui_tutor.embeddings.sentences.trace import SentenceTrace
from tui_tutor.embeddings.sentences.transformer import TokenIds, Transformer, equal_runs
from tui_tutor.embeddings.sentences.weights import map_weights
from tui_tutor.embeddings.space import Floats
from tui_tutor.locale.messages import Message
from tui_tutor.maths.values import Words
from tui_tutor.turns import cores, long_work

_BATCH_TOKENS = 1024
_QUERY_TOKENS = 64  # so little does not wait behind others' passages
_MOST_THREADS = 8
_Read = TypeVar("_Read")


class Tokenized(NamedTuple):
    ids: list[int]
    dropped: int  # how many tokens came after the model's limit


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Places in `lengths`, with equal lengths together so that their attention is one product."""
    batches: list[list[int]] = []
    room = 0
    for place in sorted(range(len(lengths)), key=lengths.__getitem__):
        if lengths[place] > room:
            batches.append([])
            room = _BATCH_TOKENS
        batches[-1].append(place)
        room -= lengths[place]
    return batches


class LoadedModel:
    """It keeps no thread between calls, so it survives a fork."""

    def __init__(self, folder: Path, name: str, threads: int | None = None) -> None:
        self.folder, self.name, self._threads = folder, name, threads or min(cores(), _MOST_THREADS)
        self.settings = settings = read_settings(folder, name)
        self._transformer = self._read(folder / WEIGHTS, lambda path: Transformer(settings, map_weights(path)))
        self._tokenizer = self._read(folder / TOKENIZER, open_tokenizer)
        if self._tokenizer.get_vocab_size() > self._transformer.vocabulary_size or not self.tokenize("").ids:
            raise ModelError(Message("model.damaged", name=name, file=TOKENIZER))
        self.dimensions: int = min(
            self._transformer.dimensions, settings.kept_dimensions or self._transformer.dimensions
        )
        self.prompts: Mapping[str, str] = dict(settings.prompts)
        self.max_tokens = settings.max_tokens
        stamps = [(path.resolve(), path.stat().st_mtime_ns) for path in (folder / WEIGHTS, folder / TOKENIZER)]
        self.fingerprint = hashlib.sha256(repr((stamps, settings)).encode()).hexdigest()[:32]

    def _read(self, path: Path, read: Callable[[Path], _Read]) -> _Read:
        if not path.is_file():
            raise lacks_file(self.name, path.name)
        try:
            return read(path)
        except Exception:  # the tokenizer's library raises bare Exceptions
            raise ModelError(Message("model.damaged", name=self.name, file=path.name)) from None

    def tokenize(self, text: str) -> Tokenized:
        text = text.encode(errors="replace").decode()
        ids: list[int] = self._tokenizer.encode(text.lower() if self.settings.lower_case else text).ids
        if (dropped := len(ids) - self.settings.max_tokens) > 0:
            return Tokenized([*ids[: self.settings.max_tokens - 1], ids[-1]], dropped)  # the end marker stays
        return Tokenized(ids, 0)

    def tokens(self, text: str) -> Words:
        return tuple(map(self._tokenizer.id_to_token, self.tokenize(text).ids))

    def truncated(self, texts: Sequence[str]) -> list[int]:
        """The places of the texts whose ends the model does not read."""
        return [place for place, text in enumerate(texts) if self.tokenize(text).dropped]

    def _side_by_side(
        self, work: Callable[[list[int]], Floats], batches: list[list[int]]
    ) -> Generator[Floats, None, None]:
        """A batch on each core beats all cores on one batch, where only the matrix products would be shared."""
        if self._threads == 1 or len(batches) < 2:
            yield from map(work, batches)
            return
        from threadpoolctl import threadpool_limits

        with threadpool_limits(1, "blas"):
            pool = ThreadPoolExecutor(self._threads)
            try:
                yield from pool.map(work, batches)
            finally:
                pool.shutdown(cancel_futures=True)

    def _in_batches(
        self, work: Callable[[list[int]], Floats], lengths: list[int], width: int, progress: Callable[[float], None]
    ) -> Floats:
        """A row for each text, where `work` gives those of the texts at some places."""
        batches, total, done = _batches(lengths), sum(lengths), 0
        results = np.empty((len(lengths), width), np.float32)

        def in_turn(batch: list[int]) -> Floats:
            with long_work(lambda: progress(done / total)) if total > _QUERY_TOKENS else nullcontext():
                return work(batch)

        with closing(self._side_by_side(in_turn, batches)) as finished:
            for batch, rows in zip(batches, finished, strict=True):
                results[batch] = rows
                done += sum(lengths[place] for place in batch)
                progress(done / total)
        return results


class Reranker(LoadedModel):
    """A cross-encoder: it reads a query and a passage as one text, with a marker between them."""

    def __init__(self, folder: Path, name: str, threads: int | None = None) -> None:
        super().__init__(folder, name, threads)
        if not self._transformer.scores_pairs:
            raise ModelError(Message("model.damaged", name=name, file=WEIGHTS))

    def _joined(self, query: str, passage: str) -> tuple[TokenIds, int]:
        """With where the passage starts. If the two are too long, the longer is cut first."""
        (start, *asked, end), (_, *read, _) = self.tokenize(query).ids, self.tokenize(passage).ids
        room = self.max_tokens - 3
        asked = asked[: max(room - len(read), (room + (len(asked) > len(read))) // 2)]
        return np.array([start, *asked, end, *read[: room - len(asked)], end], np.int32), len(asked) + 2

    def score(self, pairs: Sequence[tuple[str, str]], progress: Callable[[float], None] = lambda share: None) -> Floats:
        """The higher, the better the passage answers the query. Above 0, the model thinks it likelier than not."""
        joined = [self._joined(*pair) for pair in pairs]

        def work(batch: list[int]) -> Floats:
            return self._transformer.score([joined[at][0] for at in batch], [joined[at][1] for at in batch])[:, None]

        return self._in_batches(work, [len(ids) for ids, _ in joined], 1, progress)[:, 0]


class SentenceEncoder(LoadedModel):
    def _pooled(self, texts: Sequence[TokenIds], positions: bool) -> Floats:
        rows = self._transformer.run(texts, positions=positions)
        pooled = []
        for run, length in equal_runs([len(text) for text in texts]):
            by_text = rows[run].reshape(-1, length, rows.shape[1])
            if self.settings.pooling == "cls":
                pooled.append(by_text[:, 0])
            else:
                pooled.append(by_text.max(axis=1) if self.settings.pooling == "max" else by_text.mean(axis=1))
        vectors: Floats = np.concatenate(pooled)
        if self.settings.unit_length:
            vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
        return vectors[:, : self.dimensions]

    def encode(
        self, texts: Sequence[str], progress: Callable[[float], None] = lambda share: None, *, positions: bool = True
    ) -> Floats:
        """A row for each text. `progress` hears the share done after each batch, and cancels by raising."""
        ids = [np.array(self.tokenize(text).ids, np.int32) for text in texts]

        def work(batch: list[int]) -> Floats:
            return self._pooled([ids[place] for place in batch], positions)

        return self._in_batches(work, [len(text) for text in ids], self.dimensions, progress)

    def trace(self, text: str) -> SentenceTrace:
        states: list[Floats] = []
        projections: list[Floats] = []

        def watch(rows: Floats, queries: Floats, keys: Floats, values: Floats) -> None:
            states.append(rows)
            by_head = np.stack([queries, keys, values]).reshape(3, len(rows), self.settings.heads, -1)
            projections.append(by_head.swapaxes(1, 2))

        ids, dropped = self.tokenize(text)
        last = self._transformer.run([ids], watch)
        return SentenceTrace(text, self.tokens(text), np.stack([*states, last]), np.stack(projections), dropped)
