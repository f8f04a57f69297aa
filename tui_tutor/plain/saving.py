"""Waiting for the store. A line that has not been read yet stays in the terminal, so nothing typed ahead is lost."""

import time

from tui_tutor.course.steps.results import Result
from tui_tutor.plain.console import Console
from tui_tutor.study.sittings.sitting import Sitting
from tui_tutor.study.sittings.unsaved import unsaved_notice

# A lock or a restart passes by itself. A full disk needs someone to act, and they may want the terminal for it.
PATIENCE_SECONDS = {"passing": 45.0, "other": 2.0}
_PAUSE_SECONDS = 0.25


def wait_until_saved(console: Console, sitting: Sitting, guest: bool) -> Result | None:
    """Say why the save failed, and try again for a while. Returns the result of an answer that this stored."""
    if sitting.trouble is None:
        return None
    console.tell(unsaved_notice(sitting, guest))
    deadline = time.monotonic() + PATIENCE_SECONDS["passing" if sitting.trouble.may_pass else "other"]
    result = None
    while sitting.trouble and time.monotonic() < deadline:
        time.sleep(_PAUSE_SECONDS)
        result = sitting.save()
    return result
