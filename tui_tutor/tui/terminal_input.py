"""Mending what a terminal sends, where Textual would take it for keys that nobody pressed."""

import codecs
import re

from textual import events

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_OLD_MOUSE = b"\x1b[M"
_TROUBLE = re.compile(rb"\x1b\[200~|\x1b\[M(...)", re.DOTALL)
_KEYPAD = {"decimal": ".", "divide": "/", "multiply": "*", "subtract": "-", "add": "+", "equal": "=", "separator": ","}


def _as_modern_mouse(report: bytes) -> bytes:
    """The old form gives each number as one byte, which past column 95 is not UTF-8."""
    buttons, column, row = (max(0, byte - 32) for byte in report)
    is_release = buttons & 0b1100011 == 3
    return b"\x1b[<%d;%d;%d%s" % (0 if is_release else buttons, column, row, b"m" if is_release else b"M")


def _begun(data: bytes, marker: bytes, shortest: int) -> int:
    """How many bytes at the end of `data` might be the start of `marker`."""
    return next((size for size in range(len(marker) - 1, shortest - 1, -1) if data.endswith(marker[:size])), 0)


class MendingDecoder:
    """UTF-8, without stray bytes, old-style mouse reports, or an ESC inside a paste."""

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")
        self._held, self._in_paste = b"", False

    def decode(self, data: bytes, final: bool = False) -> str:
        mended, rest, self._held = b"", self._held + data, b""
        while rest:
            part, rest = self._read_paste(rest) if self._in_paste else self._read_keys(rest)
            mended += part
        return self._utf8.decode(mended, final)

    def _hold(self, data: bytes, size: int) -> bytes:
        self._held = data[len(data) - size :]
        return data[: len(data) - size]

    def _read_paste(self, data: bytes) -> tuple[bytes, bytes]:
        pasted, end, rest = data.partition(_PASTE_END)
        self._in_paste = not end
        if not end:
            pasted = self._hold(pasted, _begun(pasted, _PASTE_END, 1))
        return pasted.replace(b"\x1b", b"?") + end, rest

    def _read_keys(self, data: bytes) -> tuple[bytes, bytes]:
        found = _TROUBLE.search(data)
        if found is None:
            # A lone ESC may be the key itself, so it is never held back.
            mouse_at = data.rfind(_OLD_MOUSE)
            return self._hold(data, len(data) - mouse_at if mouse_at >= 0 else _begun(data, _PASTE_START, 2)), b""
        self._in_paste = found[1] is None
        return data[: found.start()] + (found[0] if self._in_paste else _as_modern_mouse(found[1])), data[found.end() :]


def with_keypad_text(key: events.Key) -> events.Key:
    """Some terminals name a keypad key and leave out the character that it types."""
    character = _KEYPAD.get(key.key)
    if character is None:
        return key
    names = {".": "full_stop", "/": "slash", "*": "asterisk", "-": "minus", "+": "plus", "=": "equals_sign"}
    return events.Key(names.get(character, "comma"), key.character or character)
