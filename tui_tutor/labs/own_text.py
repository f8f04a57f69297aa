"""Text that a learner brings to a lab, by pasting it or by naming a file."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message

MAX_PASTED, MAX_PASTED_IN_CLASS = 200_000, 30_000  # characters


class TakesOwnText(Protocol):
    """Each method raises `TutorError` for text that it cannot take."""

    pasted: str  # what was last in the box for it
    in_class: bool  # where no file may be opened

    @property
    def most_pasted(self) -> int:
        return MAX_PASTED_IN_CLASS if self.in_class else MAX_PASTED

    def check_length(self, pasted: str) -> None:
        if len(pasted) > self.most_pasted:
            raise TutorError(Message("search.paste-too-long", most=self.most_pasted))

    def paste(self, text: str) -> None: ...

    def open(self, paths: Sequence[Path]) -> None: ...

    def use_sample(self) -> None: ...


def typed_path(typed: str) -> Path:
    """Read a path as it is typed, or as a terminal writes a file dropped on it: in quotes, or with escaped spaces."""
    spellings = [typed := typed.strip(), typed.strip("'\""), re.sub(r"\\(.)", r"\1", typed)]
    paths = [os.path.expanduser(spelling) for spelling in spellings]
    return Path(next(filter(os.path.exists, paths), paths[1]))
