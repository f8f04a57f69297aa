"""What the terminal can show, judged from the environment, and leaving it as it was found."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# The Linux console and real serial terminals have no braille, whatever the locale says.
_NARROW_TERMINALS = ("linux", "vt", "dumb", "ansi", "cons25")


def needs_ascii() -> bool:
    env = os.environ
    # Python rewrites a plain C locale as LC_CTYPE=C.UTF-8, so look past that value to LANG.
    character_type = env.get("LC_CTYPE") if env.get("LC_CTYPE") != "C.UTF-8" else None
    locale = env.get("LC_ALL") or character_type or env.get("LANG") or "UTF-8"
    encodings = (locale, getattr(sys.stdout, "encoding", None) or "UTF-8")
    narrow = env.get("TERM", "").startswith(_NARROW_TERMINALS) and not env.get("TERM", "").startswith("vte")
    return narrow or not all("utf" in name.lower() for name in encodings)


def needs_plain() -> bool:
    return os.environ.get("TERM") == "dumb" or not (sys.stdin.isatty() and sys.stdout.isatty())


@contextmanager
def terminal_settings_kept() -> Iterator[None]:
    """Put back the terminal's echo and line editing, however the block leaves them."""
    if sys.platform == "win32":
        yield
        return
    import termios

    settings = termios.tcgetattr(sys.stdin)
    try:
        yield
    finally:
        with suppress(termios.error):  # it has been closed
            termios.tcsetattr(sys.stdin, termios.TCSANOW, settings)
