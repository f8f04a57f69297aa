"""The attention lab: its keys, its settings and its pages."""

from collections.abc import Mapping
from functools import partial

from tui_tutor.course.steps.presenter import Control, key_group
from tui_tutor.document.blocks import Block
from tui_tutor.document.layout import Layout
from tui_tutor.embeddings.sentences import models
from tui_tutor.errors import TutorError
from tui_tutor.labs.attention import pages
from tui_tutor.labs.attention.drawing import DRAW_PAGE
from tui_tutor.labs.attention.state import EXAMPLES, HEAD_CHOICE, AttentionState, Page
from tui_tutor.labs.jobs import Download, missing_models
from tui_tutor.labs.lab import LabPage, LabRequest, LabSetting, TypedCommand
from tui_tutor.locale.messages import Message, Wording

_ARROW_CAPTIONS: dict[Page, Message] = {
    "tokens": Message("attention.key-token"),
    "map": Message("attention.key-cell"),
    "working": Message("attention.key-stage"),
    "heads": Message("attention.key-head"),
    "follow": Message("attention.key-follow"),
}
_DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_SHORTEST_PAGE = 8


class AttentionLab(AttentionState):
    about = Message("attention.about")
    has_examples = True

    def _set(self, name: str, value: str) -> None:
        if not HEAD_CHOICE.fullmatch(line := f"{name} {value.lower()}"):
            raise TutorError(Message("attention.give-a-number", name=name))
        self.take(line)

    def own_commands(self) -> list[TypedCommand]:
        return [TypedCommand(name, partial(self._set, name)) for name in ("layer", "head")]

    def own_controls(self) -> list[Control]:
        moves = {key: partial(self.move, *way) for key, way in _DIRECTIONS.items()}
        return key_group(moves, "←↓↑→", _ARROW_CAPTIONS[self.page])

    def pages(self) -> Mapping[str, Wording]:
        return pages.PAGE_TITLES

    def settings(self) -> list[LabSetting]:
        layer, head = Message("attention.layer-is", layer=self.layer), Message("attention.head-is", head=self.head)
        settings = [
            LabSetting("layer", layer, str(self.layer % self.trace.layers + 1)),
            LabSetting("head", head, str(self.head % self.trace.heads + 1)),
        ]
        return [] if self.page in ("tokens", "follow") else settings

    def download(self) -> Download | None:
        return missing_models([self.model])

    def prompt(self) -> Wording:
        return Message("attention.type-second" if self.page == "follow" else "attention.type-sentence")

    def instructions(self) -> Wording:
        return Message("attention.type-a-line")

    def status(self) -> Wording:
        return models.name_of(self.model).rpartition("/")[2]

    def in_words(self) -> list[Block]:
        return pages.in_words(self)

    def draw(self, layout: Layout, height: int) -> LabPage:
        notes = layout.blocks(pages.truncation(self), spaced=False)
        rows, spots = DRAW_PAGE[self.page](self, layout, max(_SHORTEST_PAGE, height - len(notes)))
        return LabPage([*rows, *notes], spots)


def example_lab(model: str | None = None) -> AttentionLab:
    """With the default model, it opens on the head in which "it" finds "animal"."""
    if not models.may_fetch() and models.is_present():
        model = models.name_of()
    if models.name_of(model) == models.DEFAULT_MODEL:
        return AttentionLab.opened(EXAMPLES[0], model, 4, 2, "it", "animal")
    return AttentionLab.opened(EXAMPLES[0], model)


def open_lab(request: LabRequest) -> AttentionLab:
    return example_lab().opened_on(request.text)
