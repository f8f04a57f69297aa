"""The two steps of a transformer that are tuned for speed. Both work in place."""

import math

import numpy as np

from tui_tutor.embeddings.space import Floats

_GELU_ROWS = 32  # few enough for the passes over them to stay in the processor's cache
_SCORES_AT_ONCE = 80_000  # likewise
_SMALL_PRODUCT = 1_000_000  # up to so many multiplications, OpenBLAS works on the matrices without copying them
_SAFE_TOTAL = 1e26  # a float32 holds 1e38, and nothing below 1e-38


def gelu(rows: Floats, bias: Floats) -> Floats:
    """x·Φ(x) for x = rows + bias. NumPy has no erf, so Φ(x) is the sigmoid of a fitted odd polynomial: within 3e-5."""
    scratch = np.empty((2, _GELU_ROWS, rows.shape[1]), np.float32)
    with np.errstate(over="ignore"):
        for start in range(0, len(rows), _GELU_ROWS):
            x = rows[start : start + _GELU_ROWS]
            squares, below = scratch[:, : len(x)]
            x += bias
            np.square(x, out=squares)
            squares.clip(0, 49, out=squares)  # the polynomial turns back beyond that, where Φ is already 0 or 1
            np.multiply(squares, 7.03033576e-4, out=below)
            below -= 7.40112920e-2
            below *= squares
            below -= 1.595015768
            below *= x
            np.exp(below, out=below)
            below += 1
            x /= below
    return rows


def _mix(queries: Floats, keys: Floats, values: Floats, output: Floats) -> None:
    """The greatest score is taken off only where the powers do not fit without that, which is rare."""
    ones = np.ones((keys.shape[-2], 1), np.float32)
    powers = queries @ keys.swapaxes(-1, -2)
    totals = np.exp(powers, out=powers) @ ones
    if not 1 / _SAFE_TOTAL < totals.min() <= totals.max() < _SAFE_TOTAL:
        scores = queries @ keys.swapaxes(-1, -2)
        totals = np.exp(scores - scores.max(axis=-1, keepdims=True), out=powers) @ ones
    np.divide(powers @ values, totals, out=output)  # last, when there is less to divide


def mix_by_softmax(queries: Floats, keys: Floats, values: Floats, output: Floats) -> None:
    """Write softmax(queries @ keys.T) @ values to `output`. Each is by text, head, token and component."""
    texts, heads, asking, size = queries.shape
    answering = keys.shape[2]
    tokens_at_once = math.ceil(asking / math.ceil(asking * answering * size / _SMALL_PRODUCT))
    heads_at_once = max(1, _SCORES_AT_ONCE // (texts * tokens_at_once * answering))
    with np.errstate(over="ignore", invalid="ignore"):
        for head in range(0, heads, heads_at_once):
            q, k, v, mixed = (matrix[:, head : head + heads_at_once] for matrix in (queries, keys, values, output))
            for token in range(0, asking, tokens_at_once):
                some = slice(token, token + tokens_at_once)
                _mix(q[:, :, some], k, v, mixed[:, :, some])
