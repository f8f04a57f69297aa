"""Counts the letters of a word, slowly."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tui_tutor.document.blocks import Block, Note
from tui_tutor.errors import TutorError
from tui_tutor.labs.jobs import SlowJob
from tui_tutor.labs.lab import Lab, LabRequest, LabSetting, TypedCommand, whole_number
from tui_tutor.locale.messages import Message


class TallyLab(Lab):
    about = Message("tally.about")
    word, most = "", 1
    counts: Counter[str] | None = None

    def take(self, line: str) -> None:
        self.word, self.counts = line, None
        if not line.isalpha():
            raise TutorError(Message("tally.letters-only"))

    def _count(self, word: str, report: Callable[[float], None]) -> Callable[[], None]:
        """It runs in another thread, so it changes nothing, and returns what will."""
        report(0.5)
        return partial(setattr, self, "counts", Counter(word))

    def needed_job(self) -> SlowJob | None:
        is_needed = self.word and self.counts is None
        return SlowJob(Message("tally.counting"), partial(self._count, self.word), self.word) if is_needed else None

    def _set_most(self, value: str) -> None:
        self.most = whole_number(value)
        if self.most < 1:
            raise TutorError(Message("tally.most-wanted"))

    def own_commands(self) -> list[TypedCommand]:
        return [TypedCommand("most", self._set_most, "2", Message("tally.most-does"))]

    def settings(self) -> list[LabSetting]:
        """Each is changed through the command of its name, with the next value that is given here."""
        return [LabSetting("most", Message("tally.most", most=self.most), str(self.most % 3 + 1))]

    def in_words(self) -> list[Block]:
        commonest = [f"{letter}×{count}" for letter, count in (self.counts or Counter()).most_common(self.most)]
        return [Note(Message("tally.found", word=self.word, counts=commonest) if commonest else self.about)]


def open_lab(request: LabRequest) -> Lab:
    return TallyLab().opened_on(request.text)
