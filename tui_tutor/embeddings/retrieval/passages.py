"""Passages from files, folders and pasted text."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tui_tutor.embeddings.retrieval.csv_passages import table_passages
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.locale.messages import Message, Wording

MAX_PASSAGES = 50_000
MAX_PASSAGE_LENGTH = 20_000
MAX_MEGABYTES = 20
MAX_FILES = 5000

_MARKDOWN, _TABLES = (".md", ".markdown"), (".csv", ".tsv")
_IN_FOLDERS = (".txt", ".text", ".rst", ".org", ".adoc", *_MARKDOWN, *_TABLES)
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_OTHER_FORMATS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub", ".html", ".htm", ".xml", ".json", ".jsonl", ".zip")
_MOST_ENTRIES = 100_000  # looked at in a folder
_MOST_NAMED = 5
_WRAPPED_FROM = 50  # characters
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")


class Passage(NamedTuple):
    text: str
    file: str = ""
    line: int = 0
    section: str = ""  # the Markdown heading above it

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}" if self.file else ""


class LabelledQuery(NamedTuple):
    text: str
    relevant: frozenset[int]  # places in the collection
    kind: str = ""


@dataclass(frozen=True, eq=False)
class Collection:
    name: Wording
    passages: Sequence[Passage]
    notes: Sequence[Message] = ()  # what the reader chose, or left out
    queries: Sequence[LabelledQuery] = ()
    cache_name: str = ""  # its vectors are kept on disk under this; empty keeps nothing
    is_sample: bool = False

    def __len__(self) -> int:
        return len(self.passages)

    @property
    def texts(self) -> list[str]:
        return [passage.text for passage in self.passages]


def tidied(text: str) -> str:
    """On one line. Joiners stay, since emoji and Persian words need them."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def _lines(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def _is_wrapped(lines: list[str]) -> bool:
    """Whether sentences run on from one line to the next."""
    run_on = sum(len(line) >= _WRAPPED_FROM and after[:1].islower() for line, after in pairwise(lines))
    is_prose = any(line[:1].isupper() for line in lines) and any(line.endswith(".") for line in lines)
    return is_prose and run_on >= max(2, sum(map(bool, lines)) / 4)


class _NotText(TutorError):
    """In a folder, such a file is passed over."""


@dataclass
class _PassageReader:
    columns: Sequence[str] = ()
    most: int = MAX_PASSAGES
    passages: dict[str, Passage] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    repeats: int = 0
    bytes_left: int = MAX_MEGABYTES << 20
    has_table: bool = False
    wrapped_file: str = ""  # the first

    def add(self, text: str, file: str, line: int, section: str = "") -> None:
        if not re.search(r"\w", text := tidied(text)):
            return
        if len(text) > MAX_PASSAGE_LENGTH:
            raise TutorError(Message("search.passage-too-long", line=line, file=file or "-", most=MAX_PASSAGE_LENGTH))
        self.repeats += text in self.passages
        self.passages.setdefault(text, Passage(text, file, line, tidied(section)))
        if len(self.passages) > self.most:
            raise TutorError(Message("search.too-many-passages", most=self.most))

    def add_text(self, text: str, file: str = "") -> None:
        suffix = Path(file).suffix.lower()
        if suffix in _MARKDOWN:
            from tui_tutor.embeddings.retrieval.markdown_passages import markdown_passages

            markdown = "\n".join(_lines(text)).replace("\u00a0", " ")
            for line, passage, section in markdown_passages(markdown, MAX_PASSAGE_LENGTH):
                self.add(passage, file, line, section)
        elif suffix in _TABLES:
            rows, note = table_passages(_lines(text), file, self.columns)
            self.notes += [note] if note else []
            self.has_table = True
            for line, passage in rows:
                self.add(passage, file, line)
        else:
            lines = _lines(text)
            for line, passage in enumerate(lines, 1):
                self.add(passage, file, line)
            if file and not self.wrapped_file and _is_wrapped(lines):
                self.wrapped_file = file

    def decoded(self, raw: bytes, file: str) -> str:
        if len(raw) > self.bytes_left:
            raise TutorError(Message("search.too-much-text", megabytes=MAX_MEGABYTES))
        self.bytes_left -= len(raw)
        try:
            if b"\0" not in raw:
                return raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            pass
        raise _NotText(Message("search.not-utf-8", file=file))

    def add_file(self, path: Path, file: str) -> None:
        if path.suffix.lower() in _SPREADSHEETS:
            raise _NotText(Message("search.spreadsheet", file=file))
        if path.suffix.lower() in _OTHER_FORMATS:
            raise _NotText(Message("search.other-format", file=file))
        try:
            with path.open("rb") as opened:
                raw = opened.read(self.bytes_left + 1)
        except OSError as error:
            raise _NotText(Message("search.cannot-read", file=file, reason=error.strerror or "")) from None
        self.add_text(self.decoded(raw, file), file)

    def add_folder(self, folder: Path, progress: Callable[[float], None]) -> None:
        paths, skipped = list(_files_under(folder)), []
        for done, path in enumerate(paths):
            progress(done / len(paths))
            try:
                self.add_file(path, file := path.relative_to(folder).as_posix())
            except _NotText:
                skipped.append(file)
        if skipped:
            self.notes.append(Message("search.files-skipped", count=len(skipped), files=skipped[:_MOST_NAMED]))

    def collection(self, name: Wording, cache_name: str) -> Collection:
        if not self.passages:
            raise TutorError(Message("search.no-passages"), *self.notes)
        if self.columns and not self.has_table:
            raise TutorError(Message("search.no-table"))
        notes = [*self.notes, *([Message("search.repeats", count=self.repeats)] if self.repeats else [])]
        notes += [Message("search.wrapped", file=self.wrapped_file)] if self.wrapped_file else []
        return Collection(name, list(self.passages.values()), notes, (), cache_name)


def _files_under(folder: Path) -> Iterator[Path]:
    """In name order, without hidden files, editors' lock files or linked folders."""
    entries = found = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")) and name != "node_modules")
        entries += len(folders) + len(names)
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "~"))):
            if path.suffix.lower() in (*_IN_FOLDERS, *_SPREADSHEETS, *_OTHER_FORMATS) and path.is_file():
                found += 1
                yield path
        if found > MAX_FILES or entries > _MOST_ENTRIES:
            raise TutorError(Message("search.too-many-files", most=MAX_FILES))


def _missing(path: Path) -> TutorError:
    beside = os.listdir(path.parent) if os.access(path.parent, os.R_OK) and os.path.isdir(path.parent) else []
    return TutorError(Message("search.no-such-file", file=str(path)[:200]), suggestion(path.name, beside))


def read_collection(
    paths: Sequence[Path], columns: Sequence[str] = (), progress: Callable[[float], None] = lambda share: None
) -> Collection:
    """`columns` picks those of a table that hold the text, by name or number."""
    reader = _PassageReader(columns)
    for path in paths:
        if not os.path.exists(path):
            raise _missing(path)
        if path.is_dir():
            reader.add_folder(path, progress)
        else:
            reader.add_file(path, path.name)
    names = [os.path.basename(os.path.abspath(path)) for path in paths]
    name = names[0] if len(names) == 1 else Message("search.several-files", first=names[0], count=len(names) - 1)
    return reader.collection(name, "\n".join(os.path.abspath(path) for path in paths))


def pasted_collection(text: str | bytes, most: int = MAX_PASSAGES, cache_name: str = "") -> Collection:
    """A passage a line."""
    reader = _PassageReader(most=most)
    reader.add_text(reader.decoded(text, "-") if isinstance(text, bytes) else text)
    return reader.collection(Message("search.pasted"), cache_name)
