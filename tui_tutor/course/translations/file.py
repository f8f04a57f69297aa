"""A translation file: for each text, what it was translated from and what it says. Light enough for the home screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from tui_tutor.course.files import newer_format
from tui_tutor.course.findings import Finding, KeyPath
from tui_tutor.course.yaml_tree import Tree, parse_tree
from tui_tutor.errors import suggestion
from tui_tutor.locale.messages import sentences

_KEYS = ("source", "text", "was")


class Entry(NamedTuple):
    key: str
    source: str
    text: str
    was: str = ""  # the source that `text` was written for, if that has changed since
    path: KeyPath = ()


def likeness(text: str) -> str:
    """An editor may wrap a text anew without changing it."""
    return " ".join(text.split())


@dataclass
class Translation:
    tree: Tree
    entries: dict[str, Entry] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def _by_source(self) -> dict[str, Entry]:
        return {likeness(e.source): e for e in reversed(self.entries.values()) if e.text and not is_glossary(e.key)}

    def entry_for(self, key: str, source: str, *, shared: bool = True) -> Entry | None:
        """The one under this key if it is for this source; or else any that is, as when an option has moved."""
        own = self.entries.get(key)
        if (own and own.text and likeness(own.source) == likeness(source)) or not shared:
            return own
        return self._by_source.get(likeness(source), own)

    def text_for(self, key: str, source: str, *, shared: bool = True) -> str | None:
        """None if it is missing or stale."""
        entry = self.entry_for(key, source, shared=shared)
        return entry.text if entry and entry.text and not is_stale(entry, source) else None


def is_glossary(key: str) -> bool:
    """A name or a quoted word, as in `name cat` and `STEP word cat`. No other key has a space, since no id has."""
    return " " in key


def is_stale(entry: Entry, source: str) -> bool:
    return bool(entry.text) and (bool(entry.was) or likeness(entry.source) != likeness(source))


def _lowered(data: Any) -> dict[str, tuple[str, Any]]:
    return {key.strip().lower(): (key, value) for key, value in data.items()} if isinstance(data, dict) else {}


def _faults_of(tree: Tree, path: KeyPath, written: Any) -> Iterator[Finding]:
    parts = _lowered(written)
    if "source" not in parts:
        yield tree.finding(path, "This needs source and text, indented below it.", key=True)
    for name, (key, value) in parts.items():
        if name not in _KEYS:
            yield tree.finding((*path, key), sentences(f"Unknown key {key!r}.", suggestion(key, _KEYS)), key=True)
        elif not isinstance(value, str):
            yield tree.finding((*path, key), "This should be text. Put it in quotes, or use |.")


def read_translation(file: Path, source: str) -> Translation:
    """As much of it as can be read. Raises `BrokenFile` if it is not YAML."""
    tree = parse_tree(file, source)
    head = _lowered(tree.data)
    translation = Translation(tree, findings=[*tree.findings, *(newer := newer_format(tree))])
    texts_key, texts = head.get("texts", ("texts", None))
    if not newer and (head.keys() != {"format", "texts"} or not (isinstance(texts, dict) or texts == "")):
        translation.findings.append(tree.finding((), "A translation has two keys: format: 1, and texts."))
    for key, written in texts.items() if isinstance(texts, dict) and not newer else ():
        translation.findings += (faults := list(_faults_of(tree, (texts_key, key), written)))
        if not faults:
            parts = _lowered(written)
            source, text, was = (parts.get(name, ("", ""))[1].strip() for name in _KEYS)
            translation.entries[key] = Entry(key, source, text, was, (texts_key, key, parts.get("text", ("text",))[0]))
    return translation
