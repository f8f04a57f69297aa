"""One training of word vectors, with what they were like along the way."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias
from zipfile import BadZipFile

import numpy as np

from tui_tutor.embeddings.space import Floats, Space
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.models import counts, skipgram
from tui_tutor.models.corpus import Corpus
from tui_tutor.paths import CacheFile, tutor_fingerprint
from tui_tutor.turns import is_in_a_class, long_work

TrainingMethod: TypeAlias = Literal["skipgram", "counts"]

RANGES = {"dimensions": (2, 300), "window": (1, 15), "epochs": (1, 100), "seed": (0, 999_999)}
_STAGES = (0, 0.02, 0.05, 0.1, 0.2, 0.5, 1)  # shares of the training at which the vectors are kept


@dataclass(frozen=True)
class TrainingSettings:
    method: TrainingMethod = "skipgram"
    dimensions: int = 50
    window: int = 5
    epochs: int = 5
    seed: int = 1

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            if not least <= getattr(self, name) <= most:
                raise TutorError(Message("train.out-of-range", name=name, least=least, most=most))


class TrainingStage(NamedTuple):
    done: float
    loss: float | None
    space: Space


def space_of(words: list[str], vectors: Floats) -> Space:
    lengths = np.linalg.norm(vectors, axis=1)
    return Space("trained", words, vectors.copy(), lengths, lengths)


@dataclass(eq=False)
class Training:
    """`stages` grows as it runs, so that another thread can show how it is going."""

    corpus: Corpus
    settings: TrainingSettings
    stages: list[TrainingStage] = field(default_factory=list)

    @property
    def result(self) -> Space | None:
        return self.stages[-1].space if self.stages and self.stages[-1].done == 1 else None

    def _train(self, progress: Callable[[float], None]) -> None:
        from threadpoolctl import threadpool_limits

        how, words, text, losses = self.settings, self.corpus.words, self.corpus.text, list[float]()
        if how.method == "counts":
            vectors = counts.train(text, len(words), how.dimensions, how.window, how.seed)
            self.stages.append(TrainingStage(1, None, space_of(words, vectors)))
            return
        with threadpool_limits(1, "blas"):  # the products are too small to share between cores
            for done, loss, vectors in skipgram.train(
                text, len(words), how.dimensions, how.window, how.epochs, how.seed
            ):
                losses.append(loss)
                if not self.stages or any(self.stages[-1].done < stage <= done for stage in _STAGES):
                    recent, losses = float(np.mean(losses[len(losses) // 2 :])), []
                    self.stages.append(TrainingStage(done, recent, space_of(words, vectors)))
                progress(done)

    def _share_with_class(self, progress: Callable[[float], None]) -> None:
        """A class that all trains alike waits for only one training."""
        file = CacheFile(f"training-{tutor_fingerprint()}-{self.settings.method}-{len(self.corpus)}.npz")
        with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file.path) as kept:
            each = zip(kept["done"].tolist(), kept["losses"].tolist(), kept["vectors"], strict=True)
            self.stages += [
                TrainingStage(done, loss or None, space_of(self.corpus.words, rows)) for done, loss, rows in each
            ]
            return
        self._train(progress)
        done, losses, spaces = zip(*self.stages, strict=True)

        def save_to(part: Path) -> None:
            with part.open("wb") as opened:
                np.savez(opened, done=done, losses=[loss or 0 for loss in losses], vectors=[one.rows for one in spaces])

        file.write(save_to)

    def run(self, progress: Callable[[float], None] = lambda share: None) -> Space:
        is_usual = self.corpus.is_shipped and self.settings == TrainingSettings(self.settings.method)
        with long_work(lambda: progress(0)):
            (self._share_with_class if is_usual and is_in_a_class() else self._train)(progress)
        return self.stages[-1].space


def nearest_words(space: Space, word: str, count: int) -> list[tuple[str, float]]:
    """With their cosines. There are none for a word that was not learned."""
    if (row := space.find(word)) is None:
        return []
    cosines = space.rows @ space.rows[row] / (space.lengths * space.lengths[row]).clip(1e-30)
    return [(space.words[at], float(cosines[at])) for at in np.argsort(-cosines)[: count + 1] if at != row][:count]
