"""A collection's sentence vectors, kept on disk. The files can be deleted at any time.

Each row is filed under a digest of its passage, so an edited file or a cancelled run costs only what is missing.
"""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from tui_tutor.embeddings.space import Floats
from tui_tutor.paths import CacheFile

VERSION = 1
MAX_CACHE_MEGABYTES = 500
_KEY_BYTES = 16


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:_KEY_BYTES]


class VectorCache:
    def __init__(self, collection: str, model: str, dimensions: int) -> None:
        """`model` must change whenever its weights do."""
        self._file = CacheFile(f"passages-{VERSION}-{_digest(f'{model} {collection}').hex()}.npy")
        self._record = np.dtype([("passage", f"V{_KEY_BYTES}"), ("vector", "<f4", (dimensions,))])

    def fill(self, texts: Sequence[str], rows: Floats) -> list[int]:
        """Puts in the rows that are kept, and returns the places of the others."""
        try:
            stored = np.load(self._file.path, mmap_mode="r")
        except (OSError, ValueError, EOFError):
            return list(range(len(texts)))
        keys = stored["passage"].tolist() if stored.dtype == self._record and stored.ndim == 1 else []
        row_of = {key: row for row, key in enumerate(keys)}
        found = np.array([row_of.get(_digest(text), -1) for text in texts])
        if keys:
            rows[found >= 0] = stored["vector"][found[found >= 0]]
        with suppress(OSError):
            self._file.path.touch()
        return np.flatnonzero((found < 0) | ~np.isfinite(rows).all(axis=1) | ~rows.any(axis=1)).tolist()

    def keep(self, texts: Sequence[str], rows: Floats) -> None:
        """Rows of zeros have not been worked out. Without room to keep the rest, the next search is slower."""
        done = np.flatnonzero(rows.any(axis=1)).tolist()
        records = np.zeros(len(done), self._record)
        records["passage"], records["vector"] = [_digest(texts[place]) for place in done], rows[done]

        def save_to(part: Path) -> None:
            with part.open("wb") as file:  # given a name, NumPy would add .npy to it
                np.save(file, records)

        self._file.write(save_to)
        with suppress(OSError):
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        room = MAX_CACHE_MEGABYTES << 20
        for path in sorted(self._file.path.parent.glob("passages-*.npy"), key=lambda path: -path.stat().st_mtime_ns):
            room -= path.stat().st_size
            if room < 0 and path != self._file.path:
                path.unlink()
