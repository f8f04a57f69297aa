"""What happens when a screen raises: its trace goes to a log, and the app starts again where the user was."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from tui_tutor.paths import data_folder, private_folder
from tui_tutor.text import safe
from tui_tutor.tui.screens.base import ScreenMaker, TutorScreen

STOP_VARIABLE = "TUI_TUTOR_STOP_ON_FAULT"
_LOG_BYTES = 1_000_000

Route: TypeAlias = Sequence[ScreenMaker]  # the screens to open, with the one to show last

log = logging.getLogger(__name__)


def stops_on_fault() -> bool:
    return bool(os.environ.get(STOP_VARIABLE))


def log_path() -> Path:
    return data_folder() / "faults.log"


class _SafeFormatter(logging.Formatter):
    """A trace may quote what a learner typed, and a log is read in a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        return safe(super().format(record))


def _log_to(handler: logging.Handler) -> None:
    handler.setFormatter(_SafeFormatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)


def log_to_standard_error() -> None:
    """For a class server. The log stays where it is when a fork's standard error becomes a learner's terminal."""
    _log_to(logging.StreamHandler(os.fdopen(os.dup(2), "w", encoding="utf-8")))


def log_fault(fault: BaseException, learner: str) -> None:
    """To a file in the data folder, unless this is a class server."""
    if not log.handlers:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            private_folder()
            _log_to(RotatingFileHandler(log_path(), "a", _LOG_BYTES, 1, "utf-8"))
    log.error("The tutor failed for %s:", learner, exc_info=fault)


def routes_back(screens: Sequence[TutorScreen]) -> Iterator[Route]:
    """The best first. Each of the others leaves out more of what may be at fault."""
    remade = [(screen, maker) for screen in screens if (maker := screen.remade_with_drafts())]
    while remade:
        yield (route := [maker for _, maker in remade])
        top, _ = remade.pop()
        if stand_in := top.stand_in():
            yield [*route[:-1], stand_in]
