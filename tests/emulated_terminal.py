"""A driver for the app under test, which sends its frames to an emulated terminal."""

import re

import pyte
from textual.driver import Driver

_COLOUR = re.compile(r"\x1b\[[\d;]*m|\x1b\].*?(?:\x07|\x1b\\)")  # only the text is read, and the rest is slow to parse


class EmulatedTerminal:
    def __init__(self, size):
        self._screen, self._unread, self.frames = pyte.Screen(*size), [], 0
        self._stream = pyte.Stream(self._screen)
        self._stream.feed("\x1b[?7l\x1b[20h")  # lines do not wrap, and a line feed returns the carriage

    def write(self, data):
        self._unread.append(data)
        self.frames += 1

    def _read(self):
        self._stream.feed(_COLOUR.sub("", "".join(self._unread)))
        self._unread.clear()

    def resize(self, size):
        self._read()
        self._screen.resize(*reversed(size))

    @property
    def text(self):
        self._read()
        rows, columns = (self._screen.buffer[y] for y in range(self._screen.lines)), range(self._screen.columns)
        return "\n".join("".join([row[x].data for x in columns]).rstrip() for row in rows)

    def driver_class(self):
        class EmulatedDriver(Driver):
            write = staticmethod(self.write)

            def start_application_mode(self):
                pass

            disable_input = stop_application_mode = start_application_mode

        return EmulatedDriver
