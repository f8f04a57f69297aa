"""The vectors that a user can name: the built-in ones, imported ones, or a file."""

import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tui_tutor.errors import TutorError, did_you_mean
from tui_tutor.paths import PACKAGE, data_folder, private_folder, replacing
from tui_tutor.words.packed import SUFFIX, unpack
from tui_tutor.words.space import Space

if TYPE_CHECKING:
    from tui_tutor.words.importing import Importer

BUILT_IN = "built-in"
DATA = PACKAGE / "words" / "data"


def _open(path: Path, name: str) -> Space:
    with path.open("rb") as file:
        return unpack(file, name)


@cache
def builtin_space() -> Space:
    return _open(DATA / f"english{SUFFIX}", BUILT_IN)


def imported() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_folder() / "vectors").glob(f"*{SUFFIX}"))}


def _unknown(name: str) -> TutorError:
    tip = did_you_mean(name, [BUILT_IN, *imported()]) or " See: tui-tutor vectors list"
    return TutorError(f"No vectors are called {name!r}, and there is no such file.{tip}")


def read_file(path: Path, importer: "Importer") -> Space:
    if path.suffix == SUFFIX:
        return _open(path, path.stem)
    with tempfile.TemporaryFile() as scratch:
        importer.convert(path, scratch)
        space = unpack(scratch, path.name)
    space.fingerprint = ""
    return space


def open_space(name: str | None = None, importer: "Importer | None" = None) -> Space:
    """An imported name comes before a file of the same name."""
    if name is None or name.lower() == BUILT_IN:
        return builtin_space()
    if stored := imported().get(name.lower()):
        return _open(stored, stored.stem)
    if not Path(name).exists():
        raise _unknown(name)
    from tui_tutor.words.importing import Importer

    return read_file(Path(name), importer or Importer())


def add(source: Path, name: str, importer: "Importer", replace: bool = False) -> Space:
    name = name.lower()
    if not re.fullmatch(r"\w[\w.-]{0,59}", name) or name == BUILT_IN:
        raise TutorError(f"{name!r} cannot be a name. Use up to 60 letters, digits, dots or hyphens.")
    if name in imported() and not replace:
        raise TutorError(f"There are vectors called {name!r} already. Choose another name, or add --replace.")
    target = private_folder("vectors") / f"{name}{SUFFIX}"
    # The slow part goes to a file with no name, which even kill -9 cannot leave behind.
    with tempfile.TemporaryFile(dir=target.parent) as scratch:
        importer.convert(source, scratch)
        scratch.seek(0)
        with replacing(target) as part, part.open("wb") as copy:
            shutil.copyfileobj(scratch, copy, 1 << 22)
    return _open(target, name)


def remove(name: str) -> None:
    if name.lower() == BUILT_IN:
        raise TutorError("The built-in vectors cannot be removed.")
    if name.lower() not in imported():
        raise _unknown(name)
    imported()[name.lower()].unlink()
