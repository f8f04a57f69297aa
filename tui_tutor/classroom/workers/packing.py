"""Filling the small gaps in the warm parent's heap, so that its forks go on sharing the pages around them.

A fork would put its own allocations there, such as SQLite's, and so copy a whole page for a few bytes.
"""

import ctypes

_FILLER_BYTES = 24
_CHUNK_BYTES = 32  # what the smallest allocation takes
_LONG_RUN = 1024  # of neighbouring chunks
_MOST_FILLERS = 200_000


def fill_small_gaps() -> None:
    """The smallest gap is used first, so none is left once allocations lie side by side."""
    malloc = ctypes.CDLL(None).malloc
    malloc.argtypes, malloc.restype = [ctypes.c_size_t], ctypes.c_size_t
    last = run = 0
    for _ in range(_MOST_FILLERS):
        address = malloc(_FILLER_BYTES)
        last, run = address, run + 1 if abs(address - last) <= _CHUNK_BYTES else 0
        if run == _LONG_RUN:
            return
