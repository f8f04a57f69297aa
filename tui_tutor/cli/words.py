"""Commands that search word vectors: similar, analogy and evaluate."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_tutor import operations
from tui_tutor.cli.output import json_option, progress_bar, say, say_blocks, say_json, say_table
from tui_tutor.cli.vectors import opened, vectors_option, warn
from tui_tutor.locale.language import ENGLISH

if TYPE_CHECKING:
    from tui_tutor.embeddings.words.evaluation import Category
    from tui_tutor.embeddings.words.search import Hit, Ranking

_POSITIVE = click.IntRange(min=1)
_METHOD_NAMES = "add, mul, only-c, ignore-a, add-opposite or pair"

_top_option = click.option("--top", type=_POSITIVE, default=10, metavar="N", help="List N words (default 10).")
_vocabulary_option = click.option("--vocabulary", type=_POSITIVE, metavar="N", help="Search the first N words only.")
_all_words_option = click.option("--all-words", is_flag=True, help="List adult words too, as --json always does.")
_keep_option = click.option("--keep-inputs", is_flag=True, help="Turn the filter off: a, b or c may be the answer.")


def _results(hits: "Sequence[Hit]") -> list[dict[str, Any]]:
    return [hit._asdict() for hit in hits]


def _say_hits(ranking: "Ranking", top: int, all_words: bool, score: str, letters: dict[str, str]) -> None:
    from tui_tutor.maths.values import fixed

    hits, first_hidden = (ranking.top(top), None) if all_words else ranking.screened(top, letters)
    rows = [
        (str(n), f"{word} ({letters[word]})" if word in letters else word, fixed(value, 4), fixed(length))
        for n, (word, value, length) in enumerate(hits, 1)
    ]
    if rows:
        say_table(("", "word", score, "length"), rows, words_in=1)
    else:
        say("No word qualifies.")
    if first_hidden is not None:
        say("Some adult words are hidden. To list them, add --all-words.", err=True)


@click.command()
@click.argument("word")
@_top_option
@click.option("--by", type=click.Choice(["cos", "dot"], case_sensitive=False), default="cos", help="Default: cos.")
@_vocabulary_option
@vectors_option
@_all_words_option
@json_option
def similar(
    word: str, top: int, by: str, vocabulary: int | None, vectors: str | None, all_words: bool, as_json: bool
) -> None:
    """List a word's nearest neighbours.

    \b
    Examples:
      tui-tutor similar coffee
      tui-tutor similar coffee --by dot --top 5
    """
    space = opened(vectors)
    word = space.spelling(word)
    ranking = operations.similar(space, word, by=by, vocabulary=vocabulary)
    if as_json:
        say_json({"word": word, "by": by, "results": _results(ranking.top(top))})
    else:
        say(f"Nearest to {word}, by {'cosine' if by == 'cos' else 'dot product'}")
        _say_hits(ranking, top, all_words, by, {})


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
@_all_words_option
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
    all_words: bool,
    as_json: bool,
) -> None:
    """Solve "A is to B as C is to ?", which is B - A + C.

    \b
    Examples:
      tui-tutor analogy man king woman
      tui-tutor analogy man doctor woman --keep-inputs
    """
    from tui_tutor.embeddings.words.methods import METHODS, checked_method

    method, space = checked_method(method), opened(vectors)
    a, b, c = map(space.spelling, (a, b, c))
    ranking = operations.analogy(
        space,
        (a, b, c),
        method=method,
        keep_inputs=keep_inputs,
        raw=raw,
        vocabulary=vocabulary,
        threshold=threshold,
    )
    if as_json:
        say_json({"a": a, "b": b, "c": c, "method": method, "results": _results(ranking.top(top))})
        return
    say(f"{a} : {b} :: {c} : ?   or   {b} - {a} + {c}")
    say(f"{ENGLISH.say(METHODS[method])}; question words {'allowed' if keep_inputs else 'left out'}")
    _say_hits(ranking, top, all_words, "score", {a: "a", b: "b", c: "c"})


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
    from tui_tutor.embeddings.words import evaluation
    from tui_tutor.embeddings.words.evaluation_cache import cached_evaluate
    from tui_tutor.embeddings.words.methods import METHODS, checked_method
    from tui_tutor.embeddings.words.questions import builtin_questions, read_questions

    methods = list(dict.fromkeys(map(checked_method, methods or METHODS)))
    asked, space = read_questions(questions) if questions else builtin_questions(), opened(vectors)
    with progress_bar("Evaluating") as progress:
        run = evaluation.evaluate if no_cache else cached_evaluate
        result = run(space, asked, methods, exact_case, vocabulary, progress)
    if not result.total.covered:
        tip = " Try without --exact-case." if exact_case else ""
        warn([f"No question has all four of its words in the {space.name} vectors.{tip}"])
    if as_json:
        categories = {name: _counts(category, keep_inputs) for name, category in result.categories.items()}
        say_json(_counts(result.total, keep_inputs) | {"categories": categories})
        return
    from tui_tutor.course.word_tables import evaluation_by_category, evaluation_summary

    say_blocks([*evaluation_by_category(result, filtered=not keep_inputs), *evaluation_summary(result)])
