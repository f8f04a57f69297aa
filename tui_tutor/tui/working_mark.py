"""A mark at the foot of the screen while a key takes long. A thread shows it, since the event loop is then busy."""

import threading
import time
from collections.abc import Callable

PATIENCE_SECONDS = 0.08


class WorkingMark:
    def __init__(self, write: Callable[[str], None], ascii_only: bool) -> None:
        self._write, self._mark = write, "* " if ascii_only else "… "
        self._changed = threading.Condition()
        self._due: float | None = None
        self._row, self._is_shown, self._is_closed = 0, False, False
        threading.Thread(target=self._watch, daemon=True).start()

    def begin(self, row: int) -> None:
        with self._changed:
            if self._due is None and not self._is_shown:
                self._due, self._row = time.monotonic() + PATIENCE_SECONDS, row
                self._changed.notify()

    def end(self) -> bool:
        """Whether it was shown, and so has to be painted over."""
        with self._changed:
            was_shown, self._is_shown, self._due = self._is_shown, False, None
        return was_shown

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _watch(self) -> None:
        with self._changed:
            while not self._is_closed:
                if self._due is None or self._due > time.monotonic():
                    self._changed.wait(None if self._due is None else self._due - time.monotonic())
                else:
                    # In reverse video, with the cursor put back where it was.
                    self._write(f"\x1b7\x1b[{self._row + 1};1H\x1b[0;7m{self._mark}\x1b[0m\x1b8")
                    self._due, self._is_shown = None, True
