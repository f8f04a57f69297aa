"""The word explorer: its typed lines, its settings and its page."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from tui_tutor.course.steps.presenter import Control
from tui_tutor.document.blocks import Block, Note, Table
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import beside
from tui_tutor.embeddings.library import BUILT_IN_FILES, BUILT_IN_FOR, builtin_space, builtin_space_for
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.methods import DEFAULT_THRESHOLD, METHODS, checked_method
from tui_tutor.embeddings.words.queries import read_query
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.full_scope import full_scope
from tui_tutor.labs.lab import LabPage, LabRequest, LabSetting, TypedCommand, following
from tui_tutor.labs.words.evaluation import EvaluationLab
from tui_tutor.labs.words.examples import examples_for
from tui_tutor.labs.words.panels import WordPanels
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths.language.arithmetic import quantity
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.maths.marking.reading import read_quantity
from tui_tutor.text import safe

_SETTINGS = ("method", "inputs", "cutoff", "threshold", "rank")
_CUTOFFS = (1000, 3000, 10_000, 30_000, 100_000)
_THRESHOLDS = (0.7, 0.8, 0.9, 1.0, 1.2, 1.5)
_LISTS_WIDTH = 76
_TALLEST = 33


@dataclass(eq=False)
class Explorer(WordPanels):
    about = Message("screens.explorer-about")

    taught: Collection[str] | None = None  # in a lesson, the settings to show even at their usual values
    _examples_shown: int = 0

    # Typing.

    def take(self, line: str) -> None:
        if setting := re.fullmatch(r"\s*([a-zA-Z-]+)\s*=\s*[^\s?].*", line):
            raise TutorError(
                Message("explorer.bad-setting", names=_SETTINGS), suggestion(setting[1].lower(), _SETTINGS)
            )
        self.query = read_query(line, self.space)

    def obey(self, line: str) -> None:
        super().obey(line)
        self.compute()

    def _set_method(self, value: str) -> None:
        self.method = checked_method(value)

    def _set_inputs(self, value: str) -> None:
        if value.lower() not in ("raw", "unit"):
            raise TutorError(Message("explorer.bad-inputs"))
        self.raw = value.lower() == "raw"

    def _set_cutoff(self, value: str) -> None:
        if not re.fullmatch(r"all|0*[1-9][0-9]{0,9}", digits := re.sub(r"[\s,.]", "", value.lower())):
            raise TutorError(Message("explorer.bad-cutoff"))
        self.vocabulary = None if digits == "all" else int(digits)

    def _set_threshold(self, value: str) -> None:
        self.threshold = float(np.ravel(quantity(read_quantity(value)))[0])

    def _set_rank(self, word: str) -> None:
        if self.query is None:
            raise TutorError(Message("search.empty-query"))
        self.query = replace(self.query, named=self.space.spelling(word))

    def _score(self, value: str = "") -> None:
        self.opens = EvaluationLab(self.space, list(METHODS), self.vocabulary)

    def own_commands(self) -> list[TypedCommand]:
        return [
            TypedCommand("method", self._set_method, "mul", Message("explorer.try-method")),
            TypedCommand("inputs", self._set_inputs, "raw", Message("keys.inputs-does")),
            TypedCommand("cutoff", self._set_cutoff, "3000", Message("keys.cutoff-does")),
            TypedCommand("cut-off", self._set_cutoff),
            TypedCommand("vocabulary", self._set_cutoff),
            TypedCommand("threshold", self._set_threshold, "0.9", Message("keys.threshold-does")),
            TypedCommand("rank", self._set_rank),
            *([TypedCommand("score", self._score, "all", Message("keys.score-all-does"))] * (self.taught is None)),
        ]

    def completion(self, typed: str) -> str:
        prefix = re.split(r"[\s+:,=-]", typed)[-1]
        if len(prefix) < 2 and prefix.isascii():
            return ""
        return safe((self.space.complete(prefix) or "")[len(prefix) :])

    def prompt(self) -> Wording:
        """A lesson's own text says what to try."""
        if self.taught is not None:
            return Message("search.type-query")
        return Message("screens.type-query", example=examples_for(self.space).sum)

    def instructions(self) -> Wording:
        return Message("explorer.type-a-query", example=examples_for(self.space).sum)

    # Keys.

    def own_controls(self) -> list[Control]:
        caption, does = Message("keys.score-all"), Message("keys.score-all-does")
        return [Control("score", "ctrl+s", "^S", caption, self._score, does)] * (self.taught is None)

    def next_example(self) -> None:
        *queries, _setting = examples_for(self.space)
        self._examples_shown += 1
        self.take(queries[(self._examples_shown - 1) % len(queries)])

    def pages(self) -> Mapping[str, Wording]:
        is_analogy = self.query and self.query.kind == "analogy"
        return (
            {"lists": Message("explorer.page-lists"), "picture": Message("explorer.page-picture")} if is_analogy else {}
        )

    def settings(self) -> list[LabSetting]:
        """A lesson shows none before it has taught it, unless it has been changed."""
        cutoff: Wording = Message("language.count", count=self.vocabulary) if self.vocabulary else "all"
        next_cutoff = next((n for n in _CUTOFFS if (self.vocabulary or 0) < n < 0.9 * len(self.space)), "all")
        next_threshold = next((t for t in _THRESHOLDS if t > self.threshold), _THRESHOLDS[0])
        threshold_matters = self.method == "pair" or self.threshold != DEFAULT_THRESHOLD
        each: list[tuple[str, Wording, object, bool]] = [
            ("method", self.method, following(self.method, list(METHODS)), self.method != "add"),
            ("inputs", "raw" if self.raw else "unit", "unit" if self.raw else "raw", self.raw),
            ("cutoff", cutoff, next_cutoff, bool(self.vocabulary)),
            ("threshold", f"{self.threshold:g}", next_threshold, threshold_matters),
        ]
        return [
            LabSetting(name, Message("labs.setting-is", name=name, value=value), str(then))
            for name, value, then, matters in each
            if matters
            or name in (self.taught if self.taught is not None else _SETTINGS[:3])
            or name == self._setting_name
        ]

    # What is shown.

    def status(self) -> Wording:
        return self.space.name

    def calculator_scope(self) -> Scope:
        return full_scope(lambda: self.space)

    def in_words(self) -> list[Block]:
        figure = self.figure()
        return [*self.blocks(), *([Note(Message("steps.picture", described=figure.describe()))] if figure else [])]

    def draw(self, layout: Layout, height: int) -> LabPage:
        if self.refusal:  # the last result would seem to be the answer to the query that has failed
            return LabPage([])
        room = min(height, _TALLEST) - 1
        figure = self.figure(room_for_both=layout.width >= _LISTS_WIDTH + 38)
        has_table = any(isinstance(block, Table) for block in self.blocks())
        column = layout.narrowed(min(layout.width, _LISTS_WIDTH)) if figure and has_table else layout
        spaced = room > 14
        fixed = len(column.blocks(self.blocks(0), spaced))
        lists = column.blocks(self.blocks(max(3, min(room - fixed, 10 if room < 24 else 20))), spaced)
        if figure and has_table:
            drawn = figure.draw(layout.width - column.width - 2, min(room, 22), layout.ascii_only, layout.language)
            return LabPage(beside(lists, column.width + 2, drawn))
        if figure:
            lists += figure.draw(layout.width, max(8, room - len(lists)), layout.ascii_only, layout.language)
        return LabPage(lists)


def _vectors_for(language: Language, query: str) -> Space:
    """Those of the learner's own language, unless what they asked can be answered only in another."""
    own = builtin_space_for(language.code)
    for space in dict.fromkeys((own, *map(builtin_space, BUILT_IN_FILES))) if query.strip() else ():
        with suppress(TutorError):
            read_query(query, space)
            return space
    return own


def open_lab(request: LabRequest, space: Space | None = None) -> Explorer:
    lab = Explorer(space or _vectors_for(request.language, request.text), hides_adult_words=request.hides_adult_words)
    lab.has_examples = lab.space.name in BUILT_IN_FOR.values()
    return lab.opened_on(request.text)
