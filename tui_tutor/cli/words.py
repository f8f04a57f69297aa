"""Commands on word vectors: similar, analogy, evaluate and vectors."""

import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_tutor.cli.output import json_option, say, say_blocks, say_json
from tui_tutor.errors import TutorError
from tui_tutor.text import count

if TYPE_CHECKING:
    from tui_tutor.words.evaluation import Category
    from tui_tutor.words.search import Hit
    from tui_tutor.words.space import Space

_POSITIVE = click.IntRange(min=1)
_METHOD_NAMES = "add, mul, only-c, ignore-a, add-opposite or pair"

vectors_option = click.option("--vectors", metavar="NAME|FILE", help="Use these word vectors, not the built-in ones.")
_top_option = click.option("--top", type=_POSITIVE, default=10, metavar="N", help="List N words (default 10).")
_vocabulary_option = click.option("--vocabulary", type=_POSITIVE, metavar="N", help="Search the first N words only.")
_keep_option = click.option("--keep-inputs", is_flag=True, help="Turn the filter off: a, b or c may be the answer.")


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal's stderr, which appears only once there is progress to report."""
    with ExitStack() as stack:
        bar = None

        def report(share: float) -> None:
            nonlocal bar
            if sys.stderr.isatty():
                bar = bar or stack.enter_context(click.progressbar(length=100, label=label, file=sys.stderr))
                bar.update(round(100 * share) - bar.pos)

        yield report
        if bar:
            report(1)


def _warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        say(f"Warning: {warning}", err=True)


def opened(name: str | None) -> "Space":
    """The vectors that --vectors names."""
    from tui_tutor.words import library

    if stored := library.named_space(name):
        return stored
    from tui_tutor.words.importing import Importer

    with _progress("Reading") as progress:
        space = library.open_space(name, importer := Importer(progress=progress))
    _warn(importer.warnings)
    return space


def _results(hits: "Sequence[Hit]") -> list[dict[str, Any]]:
    return [hit._asdict() for hit in hits]


def _say_table(heading: Sequence[str], rows: Sequence[Sequence[str]], words_in: int) -> None:
    """Whole words in aligned columns, however long or wide their letters are."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(heading, *rows, strict=True)]
    for row in (heading, *rows):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        say("  ".join(c + gaps[n] if n == words_in else gaps[n] + c for n, c in enumerate(row)).rstrip())


def _say_hits(hits: "Sequence[Hit]", score: str, letters: dict[str, str]) -> None:
    from tui_tutor.maths.values import fixed

    rows = [
        (str(n), f"{word} ({letters[word]})" if word in letters else word, fixed(value, 4), fixed(length))
        for n, (word, value, length) in enumerate(hits, 1)
    ]
    if rows:
        _say_table(("", "word", score, "length"), rows, words_in=1)
    else:
        say("No word qualifies.")


@click.command()
@click.argument("word")
@_top_option
@click.option("--by", type=click.Choice(["cos", "dot"], case_sensitive=False), default="cos", help="Default: cos.")
@_vocabulary_option
@vectors_option
@json_option
def similar(word: str, top: int, by: str, vocabulary: int | None, vectors: str | None, as_json: bool) -> None:
    """List a word's nearest neighbours.

    \b
    Examples:
      tui-tutor similar coffee
      tui-tutor similar coffee --by dot --top 5
    """
    from tui_tutor.words import search

    space = opened(vectors)
    word, hits = space.spelling(word), search.similar(space, word, by, vocabulary).top(top)
    if as_json:
        say_json({"word": word, "by": by, "results": _results(hits)})
    else:
        say(f"Nearest to {word}, by {'cosine' if by == 'cos' else 'dot product'}")
        _say_hits(hits, by, {})


@click.command()
@click.argument("a")
@click.argument("b")
@click.argument("c")
@_top_option
@click.option("--method", default="add", metavar="NAME", help=f"{_METHOD_NAMES} (default add).")
@_keep_option
@click.option("--raw", is_flag=True, help="Keep the words' true lengths instead of scaling them to 1.")
@click.option("--threshold", type=float, default=1.0, help="For pair: how far d may lie from b (default 1).")
@_vocabulary_option
@vectors_option
@json_option
def analogy(
    a: str,
    b: str,
    c: str,
    top: int,
    method: str,
    keep_inputs: bool,
    raw: bool,
    threshold: float,
    vocabulary: int | None,
    vectors: str | None,
    as_json: bool,
) -> None:
    """Solve "A is to B as C is to ?", which is B - A + C.

    \b
    Examples:
      tui-tutor analogy man king woman
      tui-tutor analogy man doctor woman --keep-inputs
    """
    from tui_tutor.words import search
    from tui_tutor.words.methods import METHODS, checked_method

    method, space = checked_method(method), opened(vectors)
    a, b, c = map(space.spelling, (a, b, c))
    ranking = search.analogy(space, (a, b, c), method, raw, vocabulary, threshold)
    hits = (ranking if keep_inputs else ranking.without(a, b, c)).top(top)
    if as_json:
        say_json({"a": a, "b": b, "c": c, "method": method, "results": _results(hits)})
        return
    say(f"{a} : {b} :: {c} : ?   or   {b} - {a} + {c}")
    say(f"{METHODS[method]}; question words {'allowed' if keep_inputs else 'left out'}")
    _say_hits(hits, "score", {a: "a", b: "b", c: "c"})


def _counts(category: "Category", keep_inputs: bool) -> dict[str, Any]:
    methods = {
        method: {
            "correct": tally.unfiltered if keep_inputs else tally.filtered,
            "filtered": tally.filtered,
            "unfiltered": tally.unfiltered,
            "came_back": {"a": tally.a, "b": tally.b, "c": tally.c},
        }
        for method, tally in category.methods.items()
    }
    return {"asked": category.asked, "covered": category.covered, "methods": methods}


@click.command()
@click.argument("questions", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--method", "methods", multiple=True, metavar="NAME", help=f"{_METHOD_NAMES}. Repeatable; default all.")
@_keep_option
@click.option("--exact-case", is_flag=True, help="Treat words that differ in case as different words.")
@_vocabulary_option
@click.option("--no-cache", is_flag=True, help="Compute afresh, and keep nothing.")
@vectors_option
@json_option
def evaluate(
    questions: Path | None,
    methods: Sequence[str],
    keep_inputs: bool,
    exact_case: bool,
    vocabulary: int | None,
    no_cache: bool,
    vectors: str | None,
    as_json: bool,
) -> None:
    """Score the analogy methods on Mikolov's questions, or on your own.

    \b
    Examples:
      tui-tutor evaluate
      tui-tutor evaluate my-questions.txt --method add --method only-c
    """
    from tui_tutor.words import evaluation
    from tui_tutor.words.evaluation_cache import cached_evaluate
    from tui_tutor.words.methods import METHODS, checked_method
    from tui_tutor.words.questions import builtin_questions, read_questions

    methods = list(dict.fromkeys(map(checked_method, methods or METHODS)))
    asked, space = read_questions(questions) if questions else builtin_questions(), opened(vectors)
    with _progress("Evaluating") as progress:
        run = evaluation.evaluate if no_cache else cached_evaluate
        result = run(space, asked, methods, exact_case, vocabulary, progress)
    if not result.total.covered:
        tip = " Try without --exact-case." if exact_case else ""
        _warn([f"No question has all four of its words in the {space.name} vectors.{tip}"])
    if as_json:
        categories = {name: _counts(category, keep_inputs) for name, category in result.categories.items()}
        say_json(_counts(result.total, keep_inputs) | {"categories": categories})
        return
    from tui_tutor.course.panels import evaluation_by_category, evaluation_summary

    say_blocks([*evaluation_by_category(result, filtered=not keep_inputs), *evaluation_summary(result)])


@click.group()
def vectors() -> None:
    """Import, list and remove word vectors of your own.

    \b
    Examples:
      tui-tutor vectors add glove.6B.100d.txt --name glove
      tui-tutor similar coffee --vectors glove
    """


def _is_model_name(source: str) -> bool:
    """owner/model, unless it looks more like a mistyped path."""
    is_file_name = re.search(r"\.(txt|vec|bin|[ct]sv|gz|safetensors|vectors)$", source.lower())
    return bool(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source)) and not is_file_name and not Path(source).parent.exists()


@vectors.command("add")
@click.argument("source", metavar="FILE")
@click.option("--name", help="What --vectors will call them (default: from the file's name).")
@click.option("--limit", type=_POSITIVE, metavar="N", help="Keep the first N words only.")
@click.option("--replace", is_flag=True, help="Replace vectors that have this name already.")
def add(source: str, name: str | None, limit: int | None, replace: bool) -> None:
    """Import vectors once, so that they open at once from then on.

    FILE is word2vec (text or binary), GloVe, fastText .vec, CSV or TSV, plain or gzipped; or a model's folder;
    or a model's owner/name on Hugging Face.

    \b
    Examples:
      tui-tutor vectors add cc.pl.300.vec.gz --name polish --limit 50000
      tui-tutor vectors add distilbert/distilbert-base-uncased --name bert
    """
    from tui_tutor.words import library
    from tui_tutor.words.importing import Importer

    # Exiting, unlike dying, runs the clean-up.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    path = Path(source).expanduser()
    if not path.exists() and not _is_model_name(source):
        raise TutorError(f"There is no file or folder {source}. For a model on Hugging Face, give owner/name.")
    name = library.free_name(library.name_from(path) if name is None else name, replace)
    if not path.exists():
        from tui_tutor.words.model_tables import fetch_model

        say(f"There is no such file, so fetching {source} from Hugging Face.", err=True)
        path = fetch_model(source)
    with _progress("Importing") as progress:
        space = library.add(path, name, importer := Importer(limit, progress), replace)
    _warn(importer.warnings)
    say(f"Imported {count(len(space), 'word')} of {count(space.dimensions, 'number')}. Use them with: --vectors {name}")


@vectors.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List the vectors that --vectors can name.

    \b
    Example:
      tui-tutor vectors list --json
    """
    from tui_tutor.words import library

    listed: list[dict[str, Any]] = []
    for name in (library.BUILT_IN, *library.imported()):
        try:
            space = library.open_space(name)
            listed.append({"name": name, "words": len(space), "dimensions": space.dimensions})
        except TutorError as error:
            _warn([str(error)])
    if as_json:
        say_json({"vectors": listed})
    else:
        rows = [(each["name"], f"{each['words']:,}", str(each["dimensions"])) for each in listed]
        _say_table(("name", "words", "dimensions"), rows, words_in=0)


@vectors.command("remove")
@click.argument("name")
def remove(name: str) -> None:
    """Remove imported vectors. The file that they came from is left alone.

    \b
    Example:
      tui-tutor vectors remove glove
    """
    from tui_tutor.words import library

    library.remove(name)
    say(f"Removed {name}.")
