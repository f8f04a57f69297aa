"""Work that a view does in a thread, with progress and a way to stop it."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from tui_tutor.document.blocks import Table
from tui_tutor.document.figures.meters import Bar
from tui_tutor.embeddings.words.evaluation import Cancelled
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Wording

Progress: TypeAlias = Callable[[float], None]
T = TypeVar("T")

_SMALLEST_ADVANCE = 0.03


class SlowWork:
    def __init__(self, view: Widget, redraw: Callable[[], None]) -> None:
        self._view, self._redraw = view, redraw
        self._worker: Worker[None] | None = None
        self._share = 0.0

    @property
    def is_running(self) -> bool:
        return self._worker is not None

    def start(self, work: Callable[[Progress], T], then: Callable[[T | TutorError], None]) -> None:
        """In place of any that is under way. `then` is called in the app's own thread, unless it was stopped."""
        self.stop()
        self._share = 0.0
        self._worker = self._view.run_worker(partial(self._run, work, then), thread=True)

    def stop(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker = None

    def progress_row(self, title: Wording) -> Table:
        return Table((), [[title, Bar(self._share), f"{self._share:.0%}"]])

    def _run(self, work: Callable[[Progress], T], then: Callable[[T | TutorError], None]) -> None:
        worker = get_current_worker()

        def progress(share: float) -> None:
            if worker.is_cancelled:
                raise Cancelled
            if share >= self._share + _SMALLEST_ADVANCE:
                self._share = share
                self._view.call_later(self._redraw)

        try:
            outcome: T | TutorError = work(progress)
        except TutorError as error:
            outcome = error
        self._view.call_later(self._end, worker, partial(then, outcome))

    def _end(self, worker: Worker[None], ending: Callable[[], None]) -> None:
        if worker is self._worker:
            self._worker = None
            ending()
            self._redraw()
