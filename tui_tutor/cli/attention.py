"""The attention command."""

from typing import TYPE_CHECKING, Any

import click

from tui_tutor.cli.labs import run_lab
from tui_tutor.cli.model import agrees_to_fetch, fetch_with_progress, model_option
from tui_tutor.cli.output import json_option, say, say_json
from tui_tutor.cli.study import display_options, language_option, open_learner
from tui_tutor.embeddings.sentences import models
from tui_tutor.locale.messages import Message
from tui_tutor.terminal import needs_plain

if TYPE_CHECKING:
    from tui_tutor.labs.attention.lab import AttentionLab


def _report(lab: "AttentionLab", with_cell: bool, with_heads: bool, with_pair: bool) -> dict[str, Any]:
    from tui_tutor.labs.attention.pages import working_of

    trace = lab.trace
    report: dict[str, Any] = {"model": models.name_of(lab.model), "layer": lab.layer, "head": lab.head}
    report |= {"layers": trace.layers, "heads": trace.heads, "truncated": trace.tokens_dropped > 0}
    report |= {"tokens": trace.tokens, "weights": lab.chosen_head.weights().tolist()}
    if with_cell:
        working = working_of(lab)
        report["cell"] = {
            "token": lab.query + 1,
            "to": lab.key + 1,
            "query": working.q.tolist(),
            "key": working.k.tolist(),
            "dot": working.dots[lab.key],
            "score": working.scores[lab.key],
            "weight": working.weights[lab.key],
            "output": working.output.tolist(),
        }
    if with_heads:
        layers, heads = range(1, trace.layers + 1), range(1, trace.heads + 1)
        report["all_weights"] = [[trace.head(layer, head).weights().tolist() for head in heads] for layer in layers]
    if with_pair and (followed := lab.followed()):
        report["follow"] = {"word": followed.word, "cosines": followed.cosines()}
    return report


def _opened(sentence: str, model: str | None, layer: int | None, head: int | None) -> "AttentionLab":
    from tui_tutor.labs.attention.lab import AttentionLab, example_lab

    if sentence:
        return AttentionLab.opened(sentence, model, 1 if layer is None else layer, 1 if head is None else head)
    lab = example_lab(model)
    lab.choose_head(lab.layer if layer is None else layer, lab.head if head is None else head)
    return lab


@click.command()
@click.argument("words", nargs=-1, metavar="[SENTENCE]")
@click.option("--layer", type=int, metavar="L", help="Counted from 1.  [default: 1]")
@click.option("--head", type=int, metavar="H", help="Counted from 1.  [default: 1]")
@click.option("--token", metavar="TOKEN", help="Work one cell: the token whose query it is. the#2 is the second the.")
@click.option("--to", metavar="TOKEN", help="The token whose key it is.  [default: the one with most weight]")
@click.option("--all-heads", is_flag=True, help="An overview of every head.")
@click.option("--beside", metavar="SENTENCE", help="A second sentence, to follow a word through both.")
@click.option("--follow", metavar="WORD", help="The word to follow.  [default: the longest in both]")
@model_option
@json_option
@language_option
@display_options
def attention(
    words: tuple[str, ...],
    layer: int | None,
    head: int | None,
    token: str | None,
    to: str | None,
    all_heads: bool,
    beside: str | None,
    follow: str | None,
    model: str | None,
    as_json: bool,
    language: str | None,
    ascii_only: bool,
    plain: bool,
) -> None:
    """Open up a real attention head: its tokens, its weights, and the working of any cell.

    In a terminal this opens the lab. Into a pipe it prints one page of it.

    \b
    Examples:
      tui-tutor attention
      tui-tutor attention "The cat sat because it was tired." --layer 4 --head 2 --token it
      tui-tutor attention "I sat on the river bank." --beside "The bank lent me money." --json
    """
    from tui_tutor.errors import TutorError
    from tui_tutor.labs.attention.state import EXAMPLES, checked_sentence

    if follow and not beside and words:
        raise click.UsageError("--follow needs a second sentence. Give it as --beside.")
    sentence = checked_sentence(" ".join(words)) if words else ""
    if model is not None:
        fetch_with_progress(model)
    elif {sentence, beside or ""} - {"", *EXAMPLES} and not (as_json or needs_plain() or models.is_present()):
        why = f"Your own sentences need {models.DEFAULT_MODEL} ({models.DEFAULT_MEGABYTES} MB)."
        if agrees_to_fetch(why):
            fetch_with_progress(None)
    # The model itself is preferred to the shipped results, which are rounded.
    lab = _opened(sentence, model or (models.DEFAULT_MODEL if models.is_present() else None), layer, head)
    if token or to:
        lab.choose_cell(token, to)
        lab.page = "working"
    if beside:
        lab.compare(lab.trace.text, beside)
    if follow:
        lab.follow(follow)
    elif beside and not lab.followed():
        raise TutorError(Message("attention.nothing-shared"))
    lab.page = "follow" if beside or follow else "heads" if all_heads else lab.page
    if as_json:
        if lab.trace.tokens_dropped:
            say(f"Note: only the first {len(lab.tokens)} tokens were read.", err=True)
        say_json(_report(lab, bool(token or to), all_heads, bool(beside or follow)))
    else:
        learner = open_learner(None, None, language=language)
        run_lab("attention", lab, learner, ascii_only, plain, asks=plain or not words)
