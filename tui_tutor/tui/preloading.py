"""Loading what the next lesson needs while the learner reads the home screen."""

import importlib
import threading
from collections.abc import Callable

from tui_tutor.study.learner import Learner

_MODULES = ("tui_tutor.study.sittings.lesson_run", "tui_tutor.tui.screens.sitting")


def _load(then: Callable[[], object]) -> None:
    for name in _MODULES:
        importlib.import_module(name)
    then()


def preload_next_lesson(learner: Learner) -> None:
    """The store belongs to this thread, so it is asked here."""
    course, entry = learner.course, learner.next_lesson()
    threading.Thread(target=_load, args=[lambda: entry and course.reading(entry.file)]).start()
