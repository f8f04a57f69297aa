"""The sentence models that a user can name: the default, one on Hugging Face, or a folder.

Nothing is downloaded but by `fetch`. Importing this module loads neither NumPy nor a model's libraries.
"""

import os
import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tui_tutor.embeddings.sentences import model_hub, tokenizer
from tui_tutor.embeddings.sentences.model_settings import TOKENIZER, ModelError, ModelSettings, read_settings
from tui_tutor.locale.messages import Message

if TYPE_CHECKING:
    from tui_tutor.embeddings.sentences.encoder import Reranker, SentenceEncoder

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
DEFAULT_MEGABYTES = 91  # of each
_HUB_NAME = re.compile(r"\w[\w.-]{0,95}(/\w[\w.-]{0,95})?", re.ASCII)


class ModelMissing(ModelError):
    """The model is not on this machine, or the class has not been given it."""


class _ClassModel(NamedTuple):
    encoder: "SentenceEncoder | None"
    reranker: "Reranker | None"


_class_model: _ClassModel | None = None


def _own_folder(model: str | None) -> Path | None:
    folder = os.path.expanduser(model or "")
    return Path(folder).resolve() if os.path.isdir(folder) else None


def hub_name(model: str | None) -> str:
    if model is None:
        return DEFAULT_MODEL
    if not _HUB_NAME.fullmatch(model) or os.path.isfile(model):
        raise ModelError(Message("model.not-a-name", name=model))
    return model if "/" in model else f"sentence-transformers/{model}"


def name_of(model: str | None = None) -> str:
    """What to call a model on screen. Of a folder, that is its last part."""
    if _class_model:
        return model or (_class_model.encoder.name if _class_model.encoder else DEFAULT_MODEL)
    return folder.name if (folder := _own_folder(model)) else hub_name(model)


def folder_of(model: str | None) -> Path | None:
    return _own_folder(model) or model_hub.cached_folder(hub_name(model))


def is_present(model: str | None = None) -> bool:
    """Whether `load` needs no download. This never uses the network."""
    if _class_model and model == RERANKER:
        return _class_model.reranker is not None
    if _class_model:
        return _class_model.encoder is not None and model in (None, _class_model.encoder.name)
    return folder_of(model) is not None


def may_fetch() -> bool:
    return _class_model is None


def _missing(model: str | None) -> ModelMissing:
    return ModelMissing(Message("model.missing" if may_fetch() else "model.off-in-class", name=name_of(model)))


def _sentence_settings(folder: Path, name: str) -> ModelSettings:
    if (settings := read_settings(folder, name)).is_reranker:
        raise ModelError(Message("model.is-reranker", name=name))
    return settings


def fetch(model: str | None = None, progress: Callable[[float], None] = lambda share: None) -> None:
    """Download a model unless it is here. `progress` hears the share done, and cancels by raising."""
    if is_present(model):
        return
    if not may_fetch():
        raise _missing(model)
    name = hub_name(model)
    model_hub.download(name, progress, partial(read_settings if name == RERANKER else _sentence_settings, name=name))


@lru_cache(maxsize=2)
def _opened(folder: Path, name: str, changed: int, threads: int | None) -> "SentenceEncoder":
    from tui_tutor.embeddings.sentences.encoder import SentenceEncoder

    _sentence_settings(folder, name)
    return SentenceEncoder(folder, name, threads)


@lru_cache(maxsize=1)
def _opened_reranker(folder: Path, threads: int | None) -> "Reranker":
    from tui_tutor.embeddings.sentences.encoder import Reranker

    return Reranker(folder, RERANKER, threads)


def load_reranker(threads: int | None = None) -> "Reranker":
    if _class_model and _class_model.reranker:
        return _class_model.reranker
    if _class_model or not (folder := folder_of(RERANKER)):
        raise _missing(RERANKER)
    return _opened_reranker(folder, threads)


def start_loading(model: str | None) -> None:
    """For a command that is about to `load` it, and has NumPy to import and documents to read first."""
    if folder := folder_of(model):
        tokenizer.open_ahead(folder / TOKENIZER)


def load(model: str | None = None, threads: int | None = None) -> "SentenceEncoder":
    """A model that is on this machine. In a class, None means the one that the teacher chose."""
    if _class_model and _class_model.encoder and is_present(model):
        return _class_model.encoder
    if _class_model or not (folder := folder_of(model)):
        raise _missing(model)
    changed = max((path.stat().st_mtime_ns for path in folder.iterdir() if path.is_file()), default=0)
    return _opened(folder, name_of(model), changed, threads)


def restrict_to_class(model: str | None) -> None:
    """From here on this process and its forks have that one model, or none, and can open and fetch no other.

    With a model, they have the reranker too, if the teacher has fetched it.
    """
    global _class_model
    reranker = load_reranker(threads=1) if model and is_present(RERANKER) else None
    _class_model = _ClassModel(load(model, threads=1) if model else None, reranker)
