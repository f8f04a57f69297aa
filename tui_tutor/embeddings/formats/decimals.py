"""Reading many decimal numbers at once.

Nearly every number in a vector file is one digit, a point and a few more. Laid out in rows of 16 bytes, those are
read three times faster than by NumPy's own parsers, and as exactly. Python reads the few others.
"""

from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

_WIDTH = 16
_PLACES = _WIDTH - 2
_ROW = np.dtype(f"V{_WIDTH}")
_MASKS = (np.tri(_WIDTH + 1, _WIDTH, -1, np.uint8) * 255).view(_ROW).ravel()  # the nth keeps a row's first n bytes
_POINT = (ord(".") - ord("0")) % 256
_MOST_UNUSUAL = 0.2


def _whole_numbers(digits: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Each row of 16 digits as one number, by joining neighbours into pairs, fours and eights. Overwrites them."""
    for size in (1, 2, 4):
        neighbours, bits = digits.view(f"<u{2 * size}"), 8 * size
        neighbours *= (10**size << bits) + 1  # the upper half becomes left × 10ⁿ + right
        neighbours >>= bits
    eights = digits.view("<i8")
    wholes: NDArray[np.int64] = eights[:, 0] * 10**8 + eights[:, 1]
    return wholes


def _short_decimals(text: bytes, line_count: int) -> NDArray[np.float64]:
    """Numbers that each end in one space or line break. Raises ValueError for any form that it does not know."""
    codes = np.frombuffer(text, np.uint8)
    ends = np.flatnonzero(codes <= ord(" "))
    separators = codes.take(ends).reshape(line_count, -1)
    if (separators[:, :-1] != ord(" ")).any() or (separators[:, -1] != ord("\n")).any():
        raise ValueError("not equally long lines")
    starts = np.concatenate([[0], ends[:-1] + 1])
    is_negative = codes.take(starts) == ord("-")
    first_digits = starts + is_negative
    lengths = ends - first_digits

    from_every_byte = np.ndarray(len(text), _ROW, text + bytes(_WIDTH), strides=1)
    digits = from_every_byte[first_digits].view(np.uint8).reshape(-1, _WIDTH)
    digits -= ord("0")
    digits &= _MASKS.take(lengths, mode="clip").view(np.uint8).reshape(digits.shape)
    is_unusual = (digits[:, 1] != _POINT) | (lengths > _WIDTH)
    digits[:, 1] = digits[:, 0]  # the units take the place of the point
    digits[:, 0] = 0
    is_unusual[np.flatnonzero(digits > 9) // _WIDTH] = True
    if len(unusual := np.flatnonzero(is_unusual)) > _MOST_UNUSUAL * len(ends):
        raise ValueError("too many to read one by one")

    numbers = _whole_numbers(digits) / 10.0**_PLACES
    numbers *= 1 - 2 * is_negative.view(np.int8)
    spans = zip(starts[unusual].tolist(), ends[unusual].tolist(), strict=True)
    numbers[unusual] = [float(text[start:end].replace(b"_", b"?")) for start, end in spans]
    return numbers.reshape(separators.shape)


def read_numbers(lines: list[str]) -> NDArray[np.float64] | None:
    """Equally long lines of numbers with single spaces between them; None if they are anything else."""
    with suppress(ValueError):
        return _short_decimals("\n".join([*lines, ""]).encode("ascii"), len(lines))
    with suppress(ValueError):
        return np.loadtxt(lines, comments=None, delimiter=" ", ndmin=2)
    return None
