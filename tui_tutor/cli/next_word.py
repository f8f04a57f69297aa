"""The next-word command."""

from typing import TYPE_CHECKING, Any

import click

from tui_tutor.cli.model import agrees_to_fetch, fetch_language_model_with_progress
from tui_tutor.cli.output import json_option, say_json
from tui_tutor.cli.study import display_options, language_option, open_learner

if TYPE_CHECKING:
    from tui_tutor.models.predictor import Predictor
    from tui_tutor.models.sampling import Sampling


def _offer_model(predictor: "Predictor") -> None:
    from tui_tutor.models.llama_files import LANGUAGE_MODEL_MEGABYTES

    if agrees_to_fetch(f"Your own text needs {predictor.name} ({LANGUAGE_MODEL_MEGABYTES} MB)."):
        fetch_language_model_with_progress(predictor.name)


def _report(predictor: "Predictor", text: str, how: "Sampling", top: int, by: str, off: str) -> dict[str, Any]:
    from tui_tutor.models.predictor import LISTED, heads_in

    heads = predictor.checked_heads(heads_in(off))
    prediction = predictor.predict(predictor.tokens_of(text), heads, max(top, LISTED))
    listed = (prediction.by_dot if by == "dot" else prediction.by_cosine)[:top]
    candidates = [
        {"token": one.token, "logit": one.logit, "probability": prediction.chance_of(one, how), "cosine": one.cosine}
        for one in listed
    ]
    return {
        "model": predictor.name,
        "tokens": prediction.tokens,
        "temperature": how.temperature,
        "candidates": candidates,
    }


@click.command("next-word")
@click.argument("words", nargs=-1, metavar="[TEXT]")
@click.option("--top", type=click.IntRange(1, 1000), default=10, metavar="N", help="List N candidates.  [default: 10]")
@click.option("--temperature", type=float, default=1.0, show_default=True, help="0 always takes the likeliest.")
@click.option("--top-k", type=int, metavar="K", help="Keep only the K likeliest.")
@click.option("--top-p", type=float, metavar="P", help="Keep only the fewest whose chances add up to P.")
@click.option("--by", type=click.Choice(["dot", "cosine"], case_sensitive=False), default="dot", show_default=True)
@click.option("--off", default="", metavar="HEADS", help='Switch heads off, each as layer.head: "19.3 24.2".')
@click.option(
    "--model", metavar="NAME", help="A Llama-style model on Hugging Face, or its folder. It is fetched if need be."
)
@click.option("--all-words", is_flag=True, help="List adult words too.")
@json_option
@language_option
@display_options
def next_word(
    words: tuple[str, ...],
    top: int,
    by: str,
    off: str,
    model: str | None,
    all_words: bool,
    as_json: bool,
    language: str | None,
    ascii_only: bool,
    plain: bool,
    **sampling: Any,
) -> None:
    """See how a language model picks the next token: by a dot product.

    In a terminal this opens the lab. Into a pipe it prints one page of it.

    \b
    Examples:
      tui-tutor next-word
      tui-tutor next-word "Once upon a" --temperature 2 --json
    """
    from tui_tutor.models.predictor import Predictor, heads_in
    from tui_tutor.models.sampling import Sampling

    how, text = Sampling(**sampling), " ".join(words)
    predictor = Predictor(model or Predictor.name, prefers_shipped=not as_json)
    if model is not None:
        fetch_language_model_with_progress(model)
    elif text and not as_json and not predictor.folder and predictor.at_once("encode", text) is None:
        _offer_model(predictor)
    if as_json:
        say_json(_report(predictor, text, how, top, by, off))
        return
    from tui_tutor.cli.labs import run_lab
    from tui_tutor.labs.next_word.lab import NextWordLab
    from tui_tutor.labs.next_word.state import EXAMPLES

    lab = NextWordLab(predictor, not all_words, sampling=how, by_cosine=by == "cosine", listed_in_words=top)
    lab.go_to(predictor.tokens_of(text if words else EXAMPLES[0]), predictor.checked_heads(heads_in(off)))
    run_lab("next-word", lab, open_learner(None, None, language=language), ascii_only, plain, asks=plain or not words)
