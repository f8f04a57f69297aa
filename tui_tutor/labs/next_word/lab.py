"""The next-word lab: its typed lines, its keys and its page."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from tui_tutor.course.steps.presenter import Control, key_group
from tui_tutor.document.blocks import Block, Lines, Note, Phrase
from tui_tutor.document.figures.heat_map import HeatMap
from tui_tutor.document.layout import Layout
from tui_tutor.errors import TutorError
from tui_tutor.labs.lab import LabPage, LabRequest, LabSetting, TypedCommand, following, whole_number
from tui_tutor.labs.next_word import pages
from tui_tutor.labs.next_word.state import EXAMPLES, NextWordState
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.models.predictor import Prediction, Predictor, heads_in

_PAGES = {
    "next": Message("next-word.page-next"),
    "working": Message("next-word.page-working"),
    "layers": Message("next-word.page-layers"),
    "heads": Message("next-word.page-heads"),
    "head": Message("next-word.page-head"),
}
_ALL = ("all", "none", "off", "")


def _decimal(value: str) -> float:
    """-1 for anything else, which no setting takes."""
    found = re.fullmatch(r"([0-9]{0,9}[.,]?[0-9]{1,9})\s*(%?)", value)
    return float(found[1].replace(",", ".")) / (100 if found[2] else 1) if found else -1


@dataclass(eq=False)
class NextWordLab(NextWordState):
    about = Message("next-word.about")
    has_examples = True
    offers_download = True

    listed_in_words: int = 10
    _examples_shown: int = 0

    # Typing.

    def take(self, line: str) -> None:
        self.read(line.strip())

    def next_example(self) -> None:
        self._examples_shown += 1
        self.go_to(self.predictor.tokens_of(EXAMPLES[self._examples_shown % len(EXAMPLES)]), ())

    def _set_sampling(self, name: str, value: str) -> None:
        if name == "temperature":
            self.sampling = replace(self.sampling, temperature=_decimal(value))
        elif name == "top-k":
            self.sampling = replace(self.sampling, top_k=None if value.lower() in _ALL else whole_number(value))
        else:
            self.sampling = replace(self.sampling, top_p=None if value.lower() in _ALL else _decimal(value))

    def _set_order(self, value: str) -> None:
        if value.lower()[:3] not in ("dot", "cos"):
            raise TutorError(Message("search.unknown-metric", names=["dot", "cosine"]))
        self.by_cosine, self.chosen = value.lower().startswith("cos"), 0

    def choose_head(self, layer: int, head: int) -> None:
        [(self.layer, self.head)] = self.predictor.checked_heads(((layer, head),))
        self.page = self.page if self.page == "heads" else "head"

    def _set_head(self, value: str) -> None:
        self.choose_head(*(heads_in(value)[0] if re.search("[.:]", value) else (self.layer, whole_number(value))))

    def _choose(self, value: str) -> None:
        ranks = [rank for rank, _ in self.candidates()]
        if (rank := whole_number(value or "1")) not in ranks:
            raise TutorError(Message("search.number-range", least=1, most=max(ranks, default=1)))
        self.chosen = ranks.index(rank)

    def _explain(self, value: str) -> None:
        self._choose(value)
        self.page = "working"

    def _take(self, value: str) -> None:
        self._choose(value)
        self.take_candidate()

    def own_commands(self) -> list[TypedCommand]:
        def with_model(id: str) -> Wording:
            return Message(id) if self.predictor.folder else ""

        def switch_off(value: str) -> None:
            self.go_to(self.tokens, self.predictor.checked_heads(heads_in(value)))

        return [
            TypedCommand("take", self._take, "2", with_model("next-word.try-take")),
            TypedCommand("back", lambda value: self.take_back(), "", with_model("next-word.try-back")),
            TypedCommand(
                "sample",
                lambda value: self.sample(whole_number(value or "1")),
                "10",
                with_model("next-word.try-sample"),
            ),
            TypedCommand("why", self._explain, "2", Message("next-word.try-why")),
            TypedCommand(
                "temperature", partial(self._set_sampling, "temperature"), "0.5", Message("next-word.try-temperature")
            ),
            TypedCommand("top-k", partial(self._set_sampling, "top-k")),
            TypedCommand("top-p", partial(self._set_sampling, "top-p")),
            TypedCommand("metric", self._set_order, "cosine", Message("next-word.try-metric")),
            TypedCommand("layer", lambda value: self.choose_head(whole_number(value), self.head)),
            TypedCommand("head", self._set_head, "18.6", Message("next-word.try-head")),
            TypedCommand("off", switch_off, "18.6 19.7", with_model("next-word.try-off")),
        ]

    def pages(self) -> Mapping[str, Wording]:
        return _PAGES

    def settings(self) -> list[LabSetting]:
        if self.page not in ("next", "working"):
            return []
        how = self.sampling
        each = [
            ("temperature", f"{how.temperature:g}", following(how.temperature, (1, 2, 0, 0.5))),
            ("top-k", how.top_k or "all", following(how.top_k, (None, 1, 5, 40)) or "all"),
            ("top-p", how.top_p or "all", following(how.top_p, (None, 0.5, 0.9)) or "all"),
            ("metric", *(("cosine", "dot") if self.by_cosine else ("dot", "cosine"))),
        ]
        shown = each if self.page == "next" else each[:1]
        return [
            LabSetting(name, Message("labs.setting-is", name=name, value=now), str(then)) for name, now, then in shown
        ]

    def prompt(self) -> Wording:
        return Message("next-word.type-here")

    def status(self) -> Wording:
        return self.predictor.short_name

    # Keys.

    def _move(self, steps: int) -> None:
        self.chosen = max(0, min(self.chosen + steps, len(self.candidates()) - 1))

    def _move_head(self, layers: int, heads: int) -> None:
        size = self.predictor.ask("size")
        self.choose_head((self.layer + layers - 1) % size["layers"] + 1, (self.head + heads - 1) % size["heads"] + 1)

    def own_controls(self) -> list[Control]:
        if self.page in ("head", "heads"):
            ways = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
            moves = {key: partial(self._move_head, *way) for key, way in ways.items()}
            switch = {"space": partial(self.switch, (self.layer, self.head))}
            return [
                *key_group(moves, "←↓↑→", Message("attention.key-head")),
                *key_group(switch, "space", Message("next-word.key-switch")),
            ]
        controls = key_group(
            {"down": partial(self._move, 1), "up": partial(self._move, -1)}, "↓", Message("attention.key-token")
        )
        if self.page == "next":
            controls += key_group({"right": self.take_candidate}, "→", Message("next-word.key-take"))
            controls += key_group(
                {"left": self.take_back}, "←", Message("next-word.key-back"), Message("next-word.try-back")
            )
            controls += key_group({"space": partial(self.sample, 1)}, "space", Message("next-word.key-sample"))
        return controls

    # What is shown.

    def _why_no_answer(self) -> Note:
        if download := self.download():
            return Note(download.refusal or Message("next-word.needs-model", megabytes=download.megabytes), "dim")
        return Note(Message("search.stopped" if self.stopped else "search.waiting"), "dim")

    def _text(self, prediction: Prediction, longest: int) -> Lines:
        text = prediction.text.replace("\n", "\\n")
        lines: list[list[Phrase]] = [[("…" * (len(text) > longest) + text[-longest:], "strong"), (" _", "accent")]]
        if self.off:
            lines.append([(Message("next-word.switched-off", heads=pages.heads_named(self.off[:12])), "warn")])
        return Lines(lines)

    def _page(self, prediction: Prediction, room: int) -> tuple[list[Block], HeatMap | None]:
        """`room` is for the rows of its table."""
        if self.page == "next":
            note = pages.candidates_note(self, prediction)
            return [pages.candidates_table(self, prediction, max(1, room)), Note(note, "dim")], None
        if not (question := self.page_question()) or (answer := self.answer_to(question)) is None:
            return [self._why_no_answer()], None
        if self.page == "working":
            return pages.working(self, prediction, answer, room - 6), None
        if self.page == "layers":
            return pages.layers(self, answer, max(4, room - 2)), None
        if self.page == "head":
            note = Message("next-word.head-note", layer=self.layer, head=self.head)
            return [Note(note, "dim")], pages.head_map(prediction, answer)
        if not answer:
            return [Note(Message("next-word.no-repeats"))], None
        return [Note(pages.heads_note(self, answer), "dim")], pages.heads_map(self, answer)

    def in_words(self) -> list[Block]:
        if not (prediction := self.prediction()):
            return [self._why_no_answer()]
        blocks, figure = self._page(
            prediction, 32 if self.page == "layers" else 12 if self.page == "working" else self.listed_in_words
        )
        return [
            self._text(prediction, 2000),
            *blocks,
            *([Note(figure.describe())] if figure and self.page == "head" else []),
        ]

    def draw(self, layout: Layout, height: int) -> LabPage:
        if not (prediction := self.prediction()):
            return LabPage(layout.blocks([self._why_no_answer()]))
        rows = layout.block(self._text(prediction, 2 * layout.width - 12))
        rows += [[]] * (height > 14)
        blocks, figure = self._page(
            prediction,
            max(
                4, height - len(rows) - 1 - 2 * (self.page == "next" and bool(pages.candidates_note(self, prediction)))
            ),
        )
        below = layout.narrowed(min(layout.width, 100)).blocks(blocks, spaced=False)
        if figure:
            rows += figure.draw(
                layout.width, max(6, height - len(rows) - len(below)), layout.ascii_only, layout.language
            )
        return LabPage([*rows, *below])


def open_lab(request: LabRequest) -> NextWordLab:
    lab = NextWordLab(Predictor(), request.hides_adult_words)
    lab.read(EXAMPLES[0])
    return lab.opened_on(request.text)
