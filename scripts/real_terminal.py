"""A program in a real pseudo-terminal, with an emulated screen to read. Tests and scripts share it."""

import os
import sys
import time
from collections.abc import Sequence

import pexpect
import pyte

TUTOR = (sys.executable, "-m", "tui_tutor")
KEYS = {
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
}


def as_sent(key: str) -> str:
    """What a terminal sends for a key's name, for ^X with any letter, or for text."""
    return chr(ord(key[1]) & 31) if len(key) == 2 and key[0] == "^" else KEYS.get(key, key)


class Terminal:
    def __init__(self, command: Sequence[object], size: tuple[int, int] = (80, 24), **env: str) -> None:
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        program, *args = map(str, command)
        self.child = pexpect.spawn(program, args, env=os.environ | env, dimensions=size[::-1])
        self.child.delaybeforesend = None

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *exception: object) -> None:
        self.child.close(force=True)

    @property
    def text(self) -> str:
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows)

    def read(self, timeout: float) -> int:
        try:
            data = self.child.read_nonblocking(1 << 16, timeout)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return 0
        self.received += data
        # pyte would print the tail of the keyboard-protocol request.
        self.stream.feed(data.replace(b"\x1b[>25u", b"").replace(b"\x1b[<u", b""))
        return len(data)

    def settle(self, quiet: float = 0.15) -> int:
        """Read until the program falls silent; returns how many bytes it wrote."""
        return sum(iter(lambda: self.read(quiet), 0))

    def wait_for(self, wanted: str, timeout: float = 60) -> None:
        deadline = time.monotonic() + timeout
        while wanted not in self.text:
            if not self.read(0.05) and (time.monotonic() > deadline or not self.child.isalive()):
                raise AssertionError(f"{wanted!r} never appeared on:\n{self.text}")

    def send(self, *keys: str) -> None:
        for key in keys:
            self.child.send(as_sent(key))

    def resize(self, columns: int, rows: int) -> None:
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)
