"""One cell of a head's map, worked from the model's own queries, keys and values in four stages."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from tui_tutor.document.blocks import Block, Cell, Lines, Note, Phrase, Table
from tui_tutor.document.figures.meters import Bar
from tui_tutor.document.rows import cell_len
from tui_tutor.embeddings.sentences.trace import Head
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths import core
from tui_tutor.maths.values import fixed

STAGE_TITLES = (
    Message("attention.stage-product"),
    Message("attention.stage-scale"),
    Message("attention.stage-softmax"),
    Message("attention.stage-values"),
)
_NUMBER_WIDTH = 7  # with its gap
_LARGEST_POWER = 600  # e to more than about 709 is no float


def _power(number: float) -> str:
    return fixed(number, 3) if 0.01 <= number < 1e5 else f"{number:.3e}"


class CellWorking:
    def __init__(self, head: Head, tokens: Sequence[str], query: int, key: int) -> None:
        self.head, self.tokens, self.key = head, tokens, key
        self.q, self.k = head.queries[query], head.keys[key]
        self.dots = np.array([core.dot(self.q, other) for other in head.keys])
        self.scores = np.array([core.scaled_dot(self.q, other) for other in head.keys])
        self.weights = core.softmax(self.scores)
        self.output = head.output(query)
        self._names = {"query": tokens[query], "key": tokens[key]}

    def stage(self, number: int, width: int, rows: int | None = None) -> list[Block]:
        """`rows` is the room for its table; with None, nothing is left out."""
        return (self._product, self._scale, self._softmax, self._values)[number](width, rows or 10_000)

    def _result(self, label: Wording, working: str, value: str) -> Lines:
        line: list[Phrase] = [(label, "strong"), (f" = {working} ≈ ", "text"), (value, "good")]
        return Lines([line])

    def _product(self, width: int, rows: int) -> list[Block]:
        size, labels = self.head.size, ("q", "k", "q×k")
        across = max(2, (width - 4) // _NUMBER_WIDTH)
        across = math.ceil(size / math.ceil(size / across))
        starts = range(0, size, across)
        gaps = len(starts) * 4 - 1 <= rows
        shown = starts if len(starts) * 3 <= rows else starts[: max(1, (rows - 1) // 3)]
        table: list[list[Cell]] = []
        for start in shown:
            table += [[" "]] if gaps and start else []
            parts = (self.q, self.k, self.q * self.k)
            for label, numbers, role in zip(labels, parts, ("first", "second", "strong"), strict=True):
                table.append([(label, role), *((f"{fixed(n):>5}", role) for n in numbers[start : start + across])])
        unseen = size - len(shown) * across
        ends = [fixed(product) for product in (self.q * self.k)[[0, 1, -1]]] if size > 2 else []
        working = "{} + {} + … + {}".format(*ends).replace("+ -", "− ") if ends else "…"
        return [
            Note(Message("attention.product-told", size=size, **self._names)),
            Table((), table, range(1, across + 1)),
            *([Note(Message("attention.more-products", count=unseen), "dim")] if unseen > 0 else []),
            self._result("q·k", working, fixed(self.dots[self.key], 3)),
        ]

    def _by_key(self, rows: int, cells_of: Callable[[list[int]], list[Cell]]) -> list[list[Cell]]:
        """A row for each key. Where they do not fit, the lightest share one row, so that columns still add up."""
        kept = list(range(len(self.tokens)))
        if len(kept) > rows:
            heaviest = sorted(kept, key=lambda place: (place != self.key, -self.weights[place]))
            kept = sorted(heaviest[: max(1, rows - 1)])
        table: list[list[Cell]] = []
        for place in kept:
            mark, role = ("▸", "accent") if place == self.key else (" ", "text")
            cells = (cell if isinstance(cell, Bar | tuple) else (cell, role) for cell in cells_of([place]))
            table.append([(f"{mark} {self.tokens[place]}", role), *cells])
        if others := [place for place in range(len(self.tokens)) if place not in kept]:
            cells = (cell if isinstance(cell, Bar | tuple) else (cell, "dim") for cell in cells_of(others))
            table.append([(Message("attention.other-tokens", count=len(others)), "dim"), *cells])
        return table

    def _scale(self, width: int, rows: int) -> list[Block]:
        def cells(places: list[int]) -> list[Cell]:
            if len(places) > 1:
                return []
            score = self.scores[places[0]]
            return [fixed(self.dots[places[0]], 3), fixed(score, 3), Bar(score / largest, "first", signed=True)]

        size, largest = self.head.size, float(np.abs(self.scores).max()) or 1
        heading: list[Wording] = [Message("attention.key-heading"), "q·k", Message("attention.score")]
        working = f"{fixed(self.dots[self.key], 3)} / √{size}"
        return [
            Note(Message("attention.scale-told", size=size, root=fixed(math.sqrt(size), 3))),
            Table(heading, self._by_key(rows - 1, cells), (1, 2)),
            self._result(Message("attention.score"), working, fixed(self.scores[self.key], 3)),
        ]

    def _softmax(self, width: int, rows: int) -> list[Block]:
        def cells(places: list[int]) -> list[Cell]:
            score, weight = fixed(self.scores[places[0]], 3) * (len(places) == 1), self.weights[places].sum()
            return [score, _power(powers[places].sum()), fixed(weight, 3), Bar(weight, "first")]

        # Taking one number from every score leaves the weights as they are.
        shift = round(top) if abs(top := float(self.scores.max())) > _LARGEST_POWER else 0
        powers = np.exp(self.scores - shift)
        power = Message("attention.shifted-power", shift=shift) if shift else Message("attention.power")
        heading = [Message("attention.key-heading"), Message("attention.score"), power, Message("attention.weight")]
        total: list[Cell] = [(Message("attention.sum"), "strong"), "", (_power(powers.sum()), "strong")]
        total.append((fixed(self.weights.sum(), 3), "strong"))
        working = f"{_power(powers[self.key])} / {_power(powers.sum())}"
        return [
            Note(Message("attention.softmax-told")),
            Table(heading, [*self._by_key(rows - 2, cells), total], (1, 2, 3)),
            self._result(Message("attention.weight"), working, fixed(self.weights[self.key], 3)),
        ]

    def _values(self, width: int, rows: int) -> list[Block]:
        def cells(places: list[int]) -> list[Cell]:
            value = [fixed(n) * (len(places) == 1) for n in self.head.values[places[0], :shown]]
            share = self.weights[places] @ self.head.values[places, :shown]
            weight = fixed(self.weights[places].sum(), 3)
            return [weight, *value, ("│", "axis"), *(fixed(n, 3) for n in share)]

        labels = max(14, 2 + max(map(cell_len, self.tokens)))
        shown = min(self.head.size, max(1, (width - labels - 11) // (2 * _NUMBER_WIDTH + 1)))
        numbers = range(1, shown + 1)
        heading: list[Wording] = [Message("attention.key-heading"), Message("attention.weight")]
        heading += [*(f"v{n}" for n in numbers), "", *(f"w×v{n}" for n in numbers)]
        total: list[Cell] = [(Message("attention.sum"), "strong"), *[""] * (shown + 1), ("│", "axis")]
        total += [(fixed(n, 3), "strong") for n in self.output[:shown]]
        output = ", ".join([*(fixed(n, 3) for n in self.output[:shown]), *"…" * (shown < self.head.size)])
        return [
            Note(Message("attention.values-told", size=self.head.size)),
            Table(heading, [*self._by_key(rows - 2, cells), total], range(1, len(heading))),
            Lines(
                [[(Message("attention.output-of", **self._names), "strong"), (" ≈ ", "text"), (f"[{output}]", "good")]]
            ),
        ]
