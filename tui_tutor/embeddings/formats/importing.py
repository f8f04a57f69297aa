"""Turning any supported vector file into the packed form."""

import io
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from tui_tutor import workbooks
from tui_tutor.embeddings.formats import containers
from tui_tutor.embeddings.formats.batches import BATCH_NUMBERS, NO_VECTORS, Batch, NoWords, Reading, checked_dimensions
from tui_tutor.embeddings.formats.cells import has_numbers
from tui_tutor.embeddings.formats.containers import HeldFile
from tui_tutor.embeddings.formats.json_tables import json_rows
from tui_tutor.embeddings.formats.model_tables import is_model_folder, read_model
from tui_tutor.embeddings.formats.packed import MAGIC, pack, unpack
from tui_tutor.embeddings.formats.rows import read_table
from tui_tutor.embeddings.formats.text_formats import checked_lines, declared_size, read_text
from tui_tutor.embeddings.formats.word2vec_binary import read_word2vec
from tui_tutor.embeddings.formats.word_lists import named_by, words_in
from tui_tutor.embeddings.space import LARGEST
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.text import fold, safe

MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS = 150_000_000, 3_000_000
MAX_WORD_LIST_BYTES = 200_000_000
_NUMPY = b"\x93NUMPY"
_JSON = re.compile(
    rb'(\xef\xbb\xbf)?([^\n{\[]*\n){1,5}?\[?\s*\{\s*"[^"\n]*"\s*:|(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*(\{\s*"|"|\[\s*["\d-]))'
)
_GIVE_WORDS = "Give a list of the words, one a line, with --words FILE."


def _is_binary(start: bytes, dimensions: int) -> bool:
    """Float32 bytes soon include a control code. In text only a word can, and figures follow it."""
    figures = re.match(rb"[^ \n]+( [-+.\de]+){%d}" % min(dimensions, 8), start)
    return not figures and bool(re.search(rb"[\x00-\x08\x0e-\x1f]", start))


def _as_text(file: IO[bytes]) -> IO[str]:
    return io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")


def _array_in(file: IO[bytes], path: Path | None) -> NDArray[Any]:
    try:
        is_plain_file = path is not None and path.suffix == ".npy"
        array: NDArray[Any] = np.load(path, "r") if path and is_plain_file else np.lib.format.read_array(file)
    except (ValueError, MemoryError, SyntaxError, TokenError) as error:
        if "bject" in str(error):
            raise TutorError("It is an array of Python objects, which is a pickle and is never opened.") from None
        raise TutorError("The NumPy array is cut off or damaged.") from None
    return array


def _array_batches(array: NDArray[Any]) -> Iterator[Batch]:
    if array.ndim != 2 or array.dtype.kind not in "fiu":
        raise TutorError(f"It is an array of {array.dtype} with the shape {array.shape}, and not a row for each word.")
    step = BATCH_NUMBERS // checked_dimensions(array.shape[1])
    with np.errstate(over="ignore"):
        for start in range(0, len(array), step):
            yield [], np.ascontiguousarray(array[start : start + step], np.float32)


@dataclass
class Importer:
    limit: int | None = None
    progress: Callable[[float], None] = lambda share: None
    most_bytes: int | None = None  # of unpacked input, for files that come with a stranger's lesson
    reading: Reading = field(default_factory=Reading)
    warnings: list[str] = field(default_factory=list)

    def convert(self, source: Path, target: IO[bytes]) -> None:
        # Once it has freed a block this large, glibc stops handing each batch's memory back to the system, which took
        # two fifths of the time. See M_MMAP_THRESHOLD in mallopt(3).
        np.empty(8_000_000, np.uint8)
        try:
            pack(self._vetted(self._batches(source)), target)
        except (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, NotImplementedError, OSError) as error:
            if isinstance(error, OSError) and error.errno:
                raise
            raise TutorError(
                f"{source}: The gzip, bz2, xz or zip file is cut off or damaged. Fetch it again."
            ) from None
        except TutorError as error:
            raise TutorError(str(error) if str(error).startswith(str(source)) else f"{source}: {error}") from None

    def _batches(self, source: Path) -> Iterator[Batch]:
        if source.suffix == ".safetensors" or is_model_folder(source):
            self.reading.form = "a model's table of token embeddings"
            yield from read_model(source if source.is_dir() else source.parent, self.progress)
        elif source.is_dir():
            yield from self._one_of(containers.members_of_folder(source))
        elif not source.is_file():
            raise TutorError("It is not an ordinary file. Save it as one first.")
        elif zipfile.is_zipfile(source) and not workbooks.is_workbook(source):
            with zipfile.ZipFile(source) as archive:
                yield from self._one_of(containers.members_of_archive(archive))
        else:
            yield from self._named(HeldFile.at(source), lambda: containers.members_of_folder(source.parent))

    def _one_of(self, members: Sequence[HeldFile]) -> Iterator[Batch]:
        chosen = containers.file_of_vectors(members, self.reading.options.member)
        yield from self._named(chosen, lambda: members, f" ({chosen.name})")

    def _named(self, member: HeldFile, beside: Callable[[], Sequence[HeldFile]], where: str = "") -> Iterator[Batch]:
        """A table with no words of its own takes them from a list."""
        given = self.reading.options.words
        try:
            if given:
                raise NoWords("")
            batches = self._read(member)
            first = list(islice(batches, 1))
        except NoWords as error:
            lists = [HeldFile.at(given)] if given else containers.word_list_beside(member, beside())
            if len(lists) != 1:
                raise TutorError(error.message, _GIVE_WORDS) from None
            self.reading.has_no_words = True
            count = sum(len(rows) for _, rows in self._read(member))
            form = f"{self.reading.form}{where}, with the words of {lists[0].name}"
            for batch in named_by(self._words_of(lists[0], count), count, self._read(member), lists[0].name):
                self.reading.form = form
                yield batch
        else:
            self.reading.form += where
            yield from chain(first, batches)

    def _words_of(self, member: HeldFile, count: int) -> list[str]:
        with containers.unpacked(member, self.most_bytes or MAX_WORD_LIST_BYTES, lambda share: None) as file:
            if file.peek().startswith(_NUMPY):
                words = _array_in(file, None).ravel().tolist()
                return [word.decode(errors="replace") if isinstance(word, bytes) else str(word) for word in words]
            try:
                return words_in("".join(checked_lines(_as_text(file), MAX_WORD_LIST_BYTES)), member.name, count)
            except TutorError as error:
                raise TutorError(f"{member.name}:", error.message) from None

    def _sheet_of(self, path: Path) -> Iterator[Batch]:
        sheets = workbooks.read_sheets(path, self.most_bytes or MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS)
        if wanted := self.reading.options.sheet:
            if not (names := [name for name in sheets if fold(name) == fold(wanted)]):
                raise TutorError(f"It has no sheet {wanted!r}.", suggestion(wanted, sheets))
        else:
            names = [name for name, rows in sheets.items() if any(map(has_numbers, (cells for _, cells in rows[:40])))]
        if len(names) != 1:
            raise TutorError(f"It has the sheets {', '.join(names)}. Choose one with --sheet." if names else NO_VECTORS)
        self.reading.form = f"a workbook's sheet {names[0]!r}"
        return read_table(iter(sheets[names[0]]), self.reading)

    def _read(self, member: HeldFile) -> Iterator[Batch]:
        if workbooks.is_workbook(Path(member.name)):
            if member.path is None:
                raise TutorError("It holds a workbook. Unpack that first.")
            yield from self._sheet_of(member.path)
            return
        with containers.unpacked(member, self.most_bytes, self.progress) as file:
            yield from self._read_bytes(file, member.path)

    def _read_bytes(self, file: io.BufferedReader, path: Path | None) -> Iterator[Batch]:
        start, reading = file.peek(), self.reading
        first_line, _, rest = start[:4096].partition(b"\n")
        declared = declared_size(first_line[:200].decode("latin-1"))
        if start.startswith(MAGIC) and path:
            reading.form = "the tutor's own stored vectors"
            with path.open("rb") as packed:
                stored = unpack(packed, path.stem)
            for block in stored.blocks(len(stored)):
                yield stored.words[block], stored.unit_rows(block) * stored.lengths[block, None].astype(np.float32)
        elif start.startswith(_NUMPY):
            reading.form, batches = "a NumPy array", _array_batches(_array_in(file, path))
            first = list(islice(batches, 1))
            if not reading.has_no_words:
                raise NoWords("It is a NumPy array, which has no words.")
            yield from chain(first, batches)
        elif declared and _is_binary(rest, declared[1]):
            reading.form, reading.promised = "word2vec binary", declared[0]
            file.readline()
            yield from read_word2vec(file, *declared)
        elif _JSON.match(start):
            yield from read_table(json_rows(_as_text(file), reading), reading)
        else:
            yield from read_text(_as_text(file), reading)

    def _vetted(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        seen: set[str] = set()
        repeated: list[str] = []
        for words, rows in batches:
            if len(unusable := np.flatnonzero(~(np.abs(rows) < LARGEST).all(axis=1))):
                raise TutorError(f"The vector of {words[unusable[0]]!r} holds something that is not a usable number.")
            kept = {}
            for row, word in enumerate(words):
                word = unicodedata.normalize("NFC", safe(word.replace("\n", " ")))
                if word in seen:
                    repeated.append(word)
                elif len(seen) != self.limit:
                    seen.add(word)
                    kept[word] = row
            yield list(kept), rows if len(kept) == len(words) else rows[list(kept.values())]
            if len(seen) == self.limit:
                break
        else:
            if self.reading.promised not in (None, found := len(seen) + len(repeated)):
                self.warnings.append(
                    f"The header promises {self.reading.promised:,} words, but the file holds {found:,}."
                )
        if repeated:
            rows_skipped = "1 duplicate row" if len(repeated) == 1 else f"{len(repeated):,} duplicate rows"
            self.warnings.append(f"Skipped {rows_skipped}, such as {repeated[0]!r}; the first of each is kept.")
