"""Working out, from a table's first rows, which column holds the words and which hold their numbers."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from tui_tutor.embeddings.formats.batches import NO_VECTORS, NoWords, Reading
from tui_tutor.embeddings.formats.cells import Row, has_numbers, number_in, numbers_among, vector_size
from tui_tutor.errors import TutorError, suggestion
from tui_tutor.text import fold

WORD_TITLES = (
    *("word", "words", "token", "tokens", "term", "text", "texts", "sentence", "sentences", "content", "document"),
    *("documents", "passage", "chunk", "phrase", "słowo", "wort", "mot", "palabra", "词"),
)
_WEAK_WORD_TITLES = ("name", "names", "label", "labels", "title", "key")
_COUNTER = r"(.+[ _.-])?(ids?|uuid|idx|index|row|rowid|count|counts|freq|frequency|total|no|nr|#)|unnamed: ?\d+"
_MEASURE = r"(.+[ _.-])?(score|rank|label|class|cluster|target|year|norm|length|weight|rating|prob|tokens|n|df|idf)"
TOTALS = ("total", "totals", "sum")
_DIMENSION = r"(dim|dimension|v|x|feature|component|pc|emb|embedding)?[ _.-]?\d+"
_PLAINLY_MANY = 8  # dimensions; nobody types so many, so they all come from one program
_FAR_LARGER = 20


@dataclass(frozen=True)
class Columns:
    word: int | None  # None if the words come from a list
    unused: frozenset[int]
    vector: int | None  # if one cell holds it all
    heading_line: int

    def is_wordless_total(self, cells: list[str]) -> bool:
        """A totals row with its label in another column, such as that of the ids."""
        has_word = self.word is None or any(cells[self.word : self.word + 1])
        return not has_word and any(cell.lower().rstrip(":") in TOTALS for cell in cells)

    def arrange(self, line: int, cells: list[str]) -> list[str]:
        """The word, then its numbers or its one cell of them."""
        if self.word == 0 and not self.unused and self.vector is None:
            return cells
        word = f"row {line}" if self.word is None else "".join(cells[self.word : self.word + 1])
        if self.vector is not None:
            return [word, *cells[self.vector : self.vector + 1]]
        return [word, *(cell for n, cell in enumerate(cells) if n != self.word and n not in self.unused)]


def is_counting(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))


def are_dimensions(names: Sequence[str]) -> bool:
    """Such as 0, 1, 2 or dim1, dim2."""
    return all(re.fullmatch(_DIMENSION, fold(name)) for name in names) and is_counting(
        [re.sub(r"\D", "", name).lstrip("0") or "0" for name in names]
    )


def _is_a_title(cell: str) -> bool:
    return fold(cell) in ("", *WORD_TITLES, *_WEAK_WORD_TITLES) or bool(re.fullmatch(_COUNTER, fold(cell)))


def _is_numbered_heading(cells: list[str]) -> bool:
    """Such as word,1,2,3, which would otherwise pass for a vector."""
    numbers, titles = ([cell for cell in cells if (number_in(cell) is None) == is_text] for is_text in (False, True))
    return is_counting([cell.strip("()") for cell in numbers]) and (
        len(numbers) > 3 or (any(map(_is_a_title, titles)) if titles else len(numbers) > 1)
    )


def heading_and_body(rows: Sequence[Row]) -> tuple[Row, list[list[str]]]:
    """The heading is empty if there is none."""
    filled = [at for at, (_, cells) in enumerate(rows) if has_numbers(cells)]
    if not filled:
        raise TutorError(NO_VECTORS)
    has_vector_cell = any(map(vector_size, rows[filled[0]][1]))
    if not has_vector_cell and _is_numbered_heading(rows[filled[0]][1]) and len(filled) > 1:
        return rows[filled[0]], [rows[at][1] for at in filled[1:]]
    body = [rows[at][1] for at in filled]
    width = max(map(len, body))
    titled = [
        row for row in rows[: filled[0]] if len(row[1]) >= max(2, width - 1) and any(map(str.isalnum, "".join(row[1])))
    ]
    line, heading = titled[-1] if titled else (0, [])
    # R gives its column of row names no heading.
    is_shifted = len(heading) == min(map(len, body)) - 1 and not _is_a_title(heading[0] if heading else "")
    return (line, [""] * is_shifted + heading), body


class _Table:
    def __init__(self, rows: Sequence[Row], reading: Reading) -> None:
        (self.heading_line, heading), body = heading_and_body(rows)
        self.reading, self.options, self.rows = reading, reading.options, len(body)
        self.columns = [[cell for cell in column if cell] for column in zip_longest(*body, fillvalue="")]
        self.titles = [*heading, *[""] * len(self.columns)][: len(self.columns)]
        self.skipped = set(map(self.named, self.options.skip_columns))
        self.kept = set(map(self.named, self.options.keep_columns))
        filled = [(n, cells) for n, cells in enumerate(self.columns) if cells and n not in self.skipped]
        self.numeric = [n for n, cells in filled if 2 * numbers_among(cells) >= len(cells)]
        self.lists = [n for n, cells in filled if 2 * sum(vector_size(cell) > 0 for cell in cells) > len(cells)]
        others = ((n, cells) for n, cells in filled if n not in {*self.numeric, *self.lists})
        self.textual = [n for n, cells in others if 2 * len(cells) >= self.rows]

    def named(self, typed: str) -> int:
        titles = [fold(title) for title in self.titles]
        if fold(typed) in titles and typed.strip():
            return titles.index(fold(typed))
        if typed in map(str, range(1, len(titles) + 1)):
            return int(typed) - 1
        tip = suggestion(typed, filter(None, self.titles)) or f"Give a heading, or a number from 1 to {len(titles)}."
        raise TutorError(f"It has no column {typed!r}.", tip)

    def name(self, n: int) -> str:
        return repr(self.titles[n][:30]) if self.titles[n] else f"column {n + 1}"

    def _one_of(self, found: list[int], what: str, option: str) -> int:
        if len(found) > 1:
            raise TutorError(f"{' and '.join(map(self.name, found[:4]))} could each be {what}. Choose with {option}.")
        return found[0]

    def _is_titled(self, n: int, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, fold(self.titles[n])))

    def vector_column(self) -> int | None:
        if self.options.vector_column:
            return self.named(self.options.vector_column)
        has_decimal_commas = any("," in cell for n in self.numeric for cell in self.columns[n])
        for cell in (cell for n in self.lists for cell in self.columns[n]):
            if has_decimal_commas and re.fullmatch(r"\(\d+,\d+\)", cell):
                raise TutorError(
                    f"{cell[:40]!r} may be a negative number or a pair. "
                    "Save negative numbers with a minus sign, or give --vector-column."
                )
        return self._one_of(self.lists, "the vectors", "--vector-column") if self.lists else None

    def _refuse_words_across(self, first: int) -> None:
        across = [self.titles[n] for n in self.numeric if n != first]
        has_names = all(across) and len({re.sub(r"\d+", "", title) for title in across}) == len(across) > 1
        names_axes = all(len(title) == 1 and title.isascii() for title in across)
        labels_dimensions = are_dimensions(self.columns[first]) and fold(self.titles[first]) not in WORD_TITLES
        if has_names and not names_axes and not numbers_among(across) and (labels_dimensions or first in self.numeric):
            raise TutorError(
                f"Its words may run across the top ({', '.join(across[:3])[:60]}…). If they do, add --words-across. "
                "If not, give --word-column, or a list of the words with --words."
            )

    def word_column(self, vector: int | None) -> int | None:
        if self.reading.has_no_words:
            return None
        if self.options.word_column and not self.options.words_across:
            return self.named(self.options.word_column)
        for titles in (WORD_TITLES, _WEAK_WORD_TITLES):
            titled = [n for n in self.textual if fold(self.titles[n]).rpartition(".")[2] in titles]
            if titled := titled or [n for n in self.numeric if fold(self.titles[n]) in WORD_TITLES[:3]]:
                return titled[0] if vector is None else self._one_of(titled, "the words", "--word-column")
        textual = [n for n in self.textual if not self._is_titled(n, _COUNTER)] or self.textual
        if vector is not None:
            if not textual:
                raise NoWords("It has no column of words. To call the rows by their ids, give --word-column.")
            return self._one_of(textual, "the words", "--word-column")
        first = [*textual, *self.numeric, 0][0]
        if not self.options.words_across:
            self._refuse_words_across(first)
        cells = self.columns[first]
        is_named = all(re.fullmatch(r"[^.,-]*", cell) for cell in cells) and len(set(cells)) == len(cells)
        if not textual and not (is_named and not self._is_titled(first, _DIMENSION) and len(self.numeric) > 1):
            raise NoWords("It has no column of words. Put each word before its numbers.")
        return first

    def _is_whole(self, n: int) -> bool:
        return all(cell.isdecimal() for cell in self.columns[n])

    def _stands_apart(self, n: int, others: list[int]) -> bool:
        """Whether a column at the edge of the numbers is an id, a count or a score."""
        if self.titles[n]:
            families = Counter(re.sub(r"\d+", "0", self.titles[other]) for other in others)
            [(family, size)] = families.most_common(1)
            if size > 1 and 2 * size >= len(others) and re.sub(r"\d+", "0", self.titles[n]) != family:
                return True
            is_measure = self._is_titled(n, _MEASURE) and not all(map(self._is_whole, others))
            return self._is_titled(n, _COUNTER) or (is_measure and len(others) > 1 and not self._is_titled(n, "."))
        if self.heading_line and all(self.titles[other] for other in others):
            return is_counting(self.columns[n])
        if self.rows < 2 or not self._is_whole(n) or 2 * sum(map(self._is_whole, others)) >= len(others):
            return False
        largest = max(abs(number_in(cell) or 0) for other in others for cell in self.columns[other])
        is_large = statistics.median(map(float, self.columns[n])) > _FAR_LARGER * largest
        if len(others) >= _PLAINLY_MANY:
            return any(map(int, self.columns[n]))
        if is_large:
            raise TutorError(
                f"Column {n + 1} holds whole numbers far larger than the rest, so it may be an id or a count. "
                f"Say which with --skip-column {n + 1} or --keep-column {n + 1}."
            )
        return False

    def number_columns(self, word: int | None) -> list[int]:
        numeric = [n for n in self.numeric if n != word]
        left, right = ([n for n in numeric if (n > (word or 0)) == after] for after in (False, True))
        # With numbers on both sides of the words, the fewer count the rows, as pandas and R do.
        used = numeric if word is None else left if len(left) > max(len(right), 1) else right or left
        for edge in (0, -1):
            while len(used) > 1 and used[edge] not in self.kept:
                if not self._stands_apart(used[edge], [n for n in used if n != used[edge]]):
                    break
                used = [n for n in used if n != used[edge]]
        return sorted(n for n in {*used, *self.kept} if n != word)

    def tell(self, word: int | None, vector: int | None, used: list[int]) -> None:
        numbers = self.name(used[0]) + (f" to {self.name(used[-1])}" if len(used) > 1 else "") if used else ""
        words = "" if word is None else f"words from {self.name(word)}, "
        self.reading.columns = f"{words}{'numbers' if vector is None else 'vectors'} from {numbers}"
        unused = [self.name(n) for n, cells in enumerate(self.columns) if cells and n != word and n not in used]
        self.reading.left_out = [*unused[:12], *([f"{len(unused) - 12} more"] if unused[12:] else [])]


def columns_of(rows: Sequence[Row], reading: Reading) -> Columns:
    table = _Table(rows, reading)
    vector = table.vector_column()
    word = table.word_column(vector)
    used = table.number_columns(word) if vector is None else [vector]
    table.tell(word, vector, used)
    return Columns(word, frozenset(range(len(table.columns))) - {word, *used}, vector, table.heading_line)
