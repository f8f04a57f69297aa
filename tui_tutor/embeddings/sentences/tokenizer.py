"""Opening a model's tokenizer, which is a quarter of a short search but needs neither NumPy nor the interpreter."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

_opening: dict[Path, Future[Any]] = {}


def _compiled(path: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer: Any = Tokenizer.from_file(str(path))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()


def open_ahead(path: Path) -> None:
    """Start on another thread. `open_tokenizer` then gives the result, or raises its error."""
    pool = ThreadPoolExecutor(1)
    _opening[path] = pool.submit(_compiled, path)
    pool.shutdown(wait=False)


def open_tokenizer(path: Path) -> Any:
    return ahead.result() if (ahead := _opening.pop(path, None)) else _compiled(path)
