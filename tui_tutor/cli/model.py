"""Commands for the sentence model."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tui_tutor.cli.output import json_option, progress_bar, say, say_json
from tui_tutor.embeddings.sentences import models
from tui_tutor.turns import CLASS_MODEL_VARIABLE

if TYPE_CHECKING:
    from tui_tutor.embeddings.sentences.encoder import LoadedModel

model_option = click.option(
    "--model", metavar="NAME", help="A BERT-style model on Hugging Face, or its folder. It is fetched if need be."
)
class_model_option = click.option(
    "--model",
    metavar="[NAME]",
    is_flag=False,
    flag_value=models.DEFAULT_MODEL,
    help="Let learners use the sentence model, or the one named, on their own text. It is fetched if need be.",
)


def agrees_to_fetch(why: str) -> bool:
    """A script is never asked."""
    return sys.stdin.isatty() and sys.stderr.isatty() and click.confirm(f"{why} Fetch it?", default=True, err=True)


def fetch_with_progress(name: str | None) -> None:
    if not models.is_present(name):
        say(f"Fetching {models.name_of(name)} from Hugging Face. This is done once.", err=True)
        with progress_bar("Fetching") as progress:
            models.fetch(name, progress)


def fetch_language_model_with_progress(name: str) -> None:
    from tui_tutor.models.llama_files import fetch_language_model

    if not models.folder_of(name):
        say(f"Fetching {name} from Hugging Face. This is done once.", err=True)
        with progress_bar("Fetching") as progress:
            fetch_language_model(name, progress)


def give_class_its_language_model(is_on: bool) -> None:
    """Opening it here converts its weights, which the learners' processes then map."""
    if is_on:
        from tui_tutor.models.predictor import Predictor

        fetch_language_model_with_progress(Predictor.name)
        os.environ[CLASS_MODEL_VARIABLE] = str(Predictor().folder)
        say(f"The language model is on: {Predictor().model().name}.")


def give_class_its_model(course: Path | None, name: str | None) -> tuple[Path | None, str | None]:
    """Returns the course and the model, since in `serve --model my-course` the option has taken the course's name."""
    if name and course is None and (name.endswith((".yaml", ".yml")) or any(Path(name).glob("*.y*ml"))):
        course, name = Path(name), models.DEFAULT_MODEL
    if name:
        fetch_with_progress(name)
    models.restrict_to_class(name)
    if name:
        say(f"The sentence model is on: {models.name_of()}.")
    else:
        say("The sentence model is off. To let learners use it on their own text, add --model")
    return course, name


def _loaded(name: str | None) -> "LoadedModel":
    return models.load_reranker() if name == models.RERANKER else models.load(name)


@click.group(epilog="\b\nExamples:\n  tui-tutor model fetch\n  tui-tutor model show all-MiniLM-L12-v2")
def model() -> None:
    """Fetch a sentence model, or see whether it is here."""


@model.command()
@click.argument("name", required=False)
def fetch(name: str | None) -> None:
    """Download a model, once. With no NAME it is the default, all-MiniLM-L6-v2 (91 MB)."""
    from tui_tutor.models.predictor import Predictor

    if name and name.lower() in (Predictor.name.lower(), Predictor().short_name.lower()):
        fetch_language_model_with_progress(Predictor.name)
        say(f"{Predictor().model().name} is ready.")
        return
    fetch_with_progress(name)
    say(f"{_loaded(name).name} is ready.")


@model.command()
@click.argument("name", required=False)
@json_option
def show(name: str | None, as_json: bool) -> None:
    """Describe a model that is here. This never uses the network."""
    if as_json and not models.is_present(name):
        say_json({"name": models.name_of(name), "present": False})
        return
    encoder = _loaded(name)
    settings = encoder.settings
    facts = {
        "name": encoder.name,
        "folder": str(encoder.folder),
        "layers": settings.layers,
        "heads": settings.heads,
        "dimensions": encoder.dimensions,
        "max_tokens": settings.max_tokens,
        "pooling": settings.pooling,
    }
    if as_json:
        say_json(facts | {"present": True})
        return
    for key, value in facts.items():
        say(f"{key.replace('_', ' '):<12}{value}")
