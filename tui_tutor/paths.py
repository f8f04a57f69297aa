"""Where the tutor keeps its files, and how it writes them."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).resolve().parent


def data_folder() -> Path:
    if chosen := os.environ.get("TUI_TUTOR_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tui-tutor", appauthor=False)


def private_folder(name: str = "") -> Path:
    """A folder in the data folder, made on first use for its owner alone."""
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = data_folder() / name
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def builtin_course() -> Path:
    """A wheel holds the lessons inside the package; a checkout holds them beside it."""
    packaged = PACKAGE / "lessons"
    return packaged if packaged.is_dir() else PACKAGE.parent / "lessons"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A private scratch file that becomes `path` only if the block completes."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    os.close(handle)
    scratch = Path(name)
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


class CacheFile:
    """A result that took long to work out. If the file cannot be read or written, it is only worked out again."""

    def __init__(self, name: str) -> None:
        self.path = data_folder() / "cache" / name

    def write(self, save_to: Callable[[Path], object]) -> None:
        with suppress(OSError):
            private_folder("cache")
            with replacing(self.path) as part:
                save_to(part)

    def write_json(self, content: object) -> None:
        self.write(lambda part: part.write_text(json.dumps(content)))

    def read_json(self) -> Any:
        """None if it is missing or damaged."""
        with suppress(OSError, ValueError):
            return json.loads(self.path.read_bytes())
        return None


@cache
def tutor_fingerprint() -> str:
    """It changes with any of the tutor's code, catalogues or data, for keeping what took long to work out."""
    import hashlib

    digest = hashlib.sha256()
    for folder, subfolders, names in os.walk(PACKAGE):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        for path in (Path(folder, name) for name in sorted(names)):
            is_text = path.suffix in (".py", ".toml")
            digest.update(path.read_bytes() if is_text else f"{path.name} {path.stat().st_size}".encode())
    return digest.hexdigest()[:32]
