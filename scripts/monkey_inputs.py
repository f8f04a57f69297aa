"""What the monkey does at a terminal: seeded keys, pastes, pointer moves, the wheel, clicks, drags and resizes."""

import random
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from real_terminal import as_sent

Size: TypeAlias = tuple[int, int]  # columns and rows

LONGEST_GAP_MS = 100
_COMMON_SIZES = [(80, 24)] * 5 + [(160, 50), (120, 36), (100, 30), (40, 12), (39, 11), (1, 1), (300, 100), (400, 120)]
_FUNCTION_KEYS = ["\x1bOP", "\x1bOQ", "\x1bOR", "\x1bOS"]
_OTHER_KEYS = ["\x1b[Z", "\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F", "\x1b[3~", "\x1b[1;2C", "\x1b[1;5D", "\x7f", "\x1b"]
_FOCUS_REPORTS = ["\x1b[I", "\x1b[O"]
# Every key but the two that quit, with the common ones several times over.
_KEYS = [
    *map(as_sent, ["enter"] * 12 + ["up", "down", "left", "right", "tab", " ", "^N"] * 4 + ["^P", "^G", "^B"] * 2),
    *(as_sent(f"^{letter}") for letter in "ABDEFGJKLNOPRSTUVWXYZ"),
    *"abcdeghjklmnopqrstuvw0123456789?[]{}+-,ż猫д",
    *["\x1b[27u"] * 3,
    *_FUNCTION_KEYS,
    *_OTHER_KEYS,
    *_FOCUS_REPORTS,
]
_LINES = ["3", "0.5", "[0,0]", "[3, 4]", "1e999", "1 2; 3 4", "king", "cat, dog", "map cat dog", "man:king::woman:?"]
_PASTES = [*_LINES, "two\nlines\r\n", "猫[/x]\x1b[A", "word " * 150, "", "\t\x00", "e\u0301👩‍👩‍👧"]
_MOVE, _DRAG, _WHEEL = 35, 32, (64, 65, 65, 66, 67)  # as a terminal numbers them


class Input(NamedTuple):
    gap_ms: int  # before it
    sent: str | Size  # a size is a resize


def any_size(rng: random.Random) -> Size:
    return rng.choice(_COMMON_SIZES) if rng.random() < 0.7 else (rng.randint(1, 200), rng.randint(1, 60))


def _mouse(button: int, place: Size, is_release: bool = False) -> str:
    return f"\x1b[<{button};{place[0]};{place[1]}{'m' if is_release else 'M'}"


class Hands:
    """Each gesture is a few inputs. They never look at the screen, so that a seed always gives the same ones."""

    def __init__(self, rng: random.Random, size: Size, extra_keys: str = "") -> None:
        self._rng, self._size, self._keys = rng, size, [*_KEYS, *extra_keys * 3]

    def _place(self) -> Size:
        columns, rows = self._size
        if self._rng.random() < 0.05:  # as when the window has just shrunk, or a drag has left it
            return self._rng.randint(1, columns + 20), self._rng.randint(1, rows + 5)
        return self._rng.randint(1, columns), self._rng.randint(1, rows)

    def _key(self) -> Iterator[str]:
        yield from [self._rng.choice(self._keys)] * self._rng.choice([1, 1, 1, 1, 1, 2, 4])

    def _line(self) -> Iterator[str]:
        yield from (self._rng.choice(_LINES), "\r")

    def _paste(self) -> Iterator[str]:
        yield f"\x1b[200~{self._rng.choice(_PASTES)}\x1b[201~"

    def _point(self) -> Iterator[str]:
        for _ in range(self._rng.randint(1, 4)):
            yield _mouse(_MOVE, self._place())

    def _wheel(self) -> Iterator[str]:
        yield from [_mouse(self._rng.choice(_WHEEL), self._place())] * self._rng.randint(1, 4)

    def _click(self) -> Iterator[str]:
        place, button = self._place(), self._rng.choice([0, 0, 0, 0, 1, 2])
        yield from [_mouse(button, place), _mouse(button, place, True)] * self._rng.choice([1, 1, 1, 2, 3])

    def _drag(self) -> Iterator[str | Size]:
        """The other hand may press a key meanwhile, and the release may be lost outside the window."""
        yield _mouse(0, self._place())
        for _ in range(self._rng.randint(1, 4)):
            yield _mouse(_DRAG, self._place())
            if self._rng.random() < 0.25:
                yield from self._rng.choice([self._key, self._key, self._resize])()
        if self._rng.random() < 0.9:
            yield _mouse(0, self._place(), True)

    def _resize(self) -> Iterator[Size]:
        """To a new size, and then as when the window's edge is dragged."""
        self._size = any_size(self._rng)
        yield self._size
        for _ in range(self._rng.choice([0, 1, 2, 4])):
            columns, rows = (max(1, side + self._rng.randint(-3, 3)) for side in self._size)
            self._size = columns, rows
            yield self._size

    def inputs(self) -> Iterator[Input]:
        """Without end. The pace changes now and then, from all at once to the longest gap."""
        gestures = {
            self._key: 46,
            self._line: 6,
            self._paste: 4,
            self._point: 16,
            self._wheel: 5,
            self._click: 11,
            self._drag: 6,
            self._resize: 6,
        }
        while True:
            pace = self._rng.choice([0, 0, 2, 10, 10, 30, 30, LONGEST_GAP_MS])
            for gesture in self._rng.choices(list(gestures), list(gestures.values()), k=6):
                yield from (Input(self._rng.randint(0, pace), sent) for sent in gesture())
