"""Textual's driver for a Unix terminal, made to survive stray bytes, sleep between keys and send a frame at once."""

import asyncio
import os
import re
import select
import shutil
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui_tutor.tui.learner_app import LearnerApp
from tui_tutor.tui.terminal_input import MendingDecoder
from tui_tutor.tui.working_mark import WorkingMark

_FRAME_START, _FRAME_END = "\x1b[?2026h", "\x1b[?2026l"
_LAST_REPORT_SECONDS = 0.1  # for those of the mouse that are still on their way, and would land in the shell
_RESET, _COLOUR = "\x1b[0m", r"8;(?:5;\d+|2;\d+;\d+;\d+)"
_SPANS_ON_ONE_BACKGROUND = re.compile(rf"\x1b\[3{_COLOUR}(;4{_COLOUR}m)[^\x1b]*(?:\x1b\[0m\x1b\[3{_COLOUR}\1[^\x1b]*)+")


def shortened(frame: str) -> str:
    """Rich resets and names both colours for every span. Where only the foreground changes, only that need be sent."""

    def joined(spans: re.Match[str]) -> str:
        first, *later = spans[0].split(_RESET)
        return first + "".join(span.replace(spans[1], "m", 1) for span in later)

    return _SPANS_ON_ONE_BACKGROUND.sub(joined, frame)


class TerminalDriver(LinuxDriver):
    def __init__(self, app: LearnerApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._tutor = app
        app.working_mark = self._working_mark = WorkingMark(self.write, app.ascii_only)
        self._unsent, self._writing = "", threading.RLock()
        self._stop_reading = threading.Event()
        self._woken, self._waker = os.pipe()
        # With hang-up ignored, as under nohup, the app would outlive its terminal.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    def write(self, data: str) -> None:
        """Textual's own thread for this would have to wait until the event loop lets go of the interpreter."""
        terminal = sys.__stderr__
        assert terminal is not None
        with self._writing, suppress(OSError):
            self._unsent += shortened(data)
            if data == _FRAME_END or not self._unsent.startswith(_FRAME_START):
                encoded, self._unsent = self._unsent.encode(terminal.encoding, "replace"), ""
                while encoded:
                    encoded = encoded[os.write(terminal.fileno(), encoded) :]

    def start_application_mode(self) -> None:
        self._stop_reading.clear()
        super().start_application_mode()  # type: ignore[no-untyped-call]
        # Textual's own handler can be interrupted by the next signal, and then report the older size last.
        asyncio.get_running_loop().add_signal_handler(signal.SIGWINCH, self._report_size)
        self._report_size()

    def _report_size(self) -> None:
        self.send_message(events.Resize.from_dimensions(shutil.get_terminal_size(), None))

    def stop_application_mode(self) -> None:
        self._working_mark.end()
        if self._tutor.fault:
            self.attrs_before = None  # until the next app starts, keys must not be echoed or taken for signals
        super().stop_application_mode()

    def close(self) -> None:
        super().close()
        self._working_mark.close()
        os.close(self._woken)
        os.close(self._waker)

    def disable_input(self) -> None:
        self._stop_reading.set()
        os.write(self._waker, b"!")
        super().disable_input()

    def run_input_thread(self) -> None:
        """Textual's looks for input ten times a second, which is a tenth of all that a busy class costs."""
        parser, decoder = XTermParser(), MendingDecoder()
        may_be_unfinished = False  # as an ESC is, until nothing has followed it
        while not self._stop_reading.is_set():
            ready, _, _ = select.select([self.fileno, self._woken], [], [], ESCAPE_DELAY if may_be_unfinished else None)
            if self._woken in ready:
                os.read(self._woken, 64)
            messages: list[Message] = []
            if self.fileno in ready:
                if not (received := os.read(self.fileno, 4096)):
                    return
                for character in decoder.decode(received):
                    try:
                        messages += parser.feed(character)
                    except (ValueError, ArithmeticError):  # a report with impossible numbers ends that parser
                        parser = XTermParser()
            messages += parser.tick()
            for message in messages:
                self.process_message(message)
            may_be_unfinished = bool(ready or messages)
        time.sleep(_LAST_REPORT_SECONDS)
