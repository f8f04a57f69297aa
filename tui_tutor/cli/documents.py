"""The options that say how documents are read and searched, which `search` and `measure` share."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from tui_tutor.cli.model import agrees_to_fetch, fetch_with_progress, model_option
from tui_tutor.cli.output import progress_bar
from tui_tutor.cli.vectors import opened, vectors_option
from tui_tutor.embeddings.sentences import models

if TYPE_CHECKING:
    from tui_tutor.retrieval.documents.cutting import PassageSize
    from tui_tutor.retrieval.documents.passages import Collection
    from tui_tutor.retrieval.methods.index import SearchMethod
    from tui_tutor.retrieval.searcher import Searcher

F = TypeVar("F", bound=Callable[..., Any])

METHOD = click.Choice(["bm25", "model", "hybrid", "rerank", "keywords", "words"], case_sensitive=False)
_OPTIONS = (
    click.option(
        "--size", type=int, metavar="WORDS", help="Cut or join passages to this size.  [default: a paragraph]"
    ),
    click.option("--overlap", type=int, default=0, metavar="WORDS", help="Start each so far back in the last."),
    click.option("--column", "columns", multiple=True, metavar="NAME", help="A table's text column; repeatable."),
    click.option("--stems", default="english", metavar="LANGUAGE", help="BM25's stems, or none.  [default: english]"),
    click.option("--shortlist", type=click.IntRange(1, 200), metavar="N", help="How many to rerank.  [default: 20]"),
    model_option,
    vectors_option,
)


def document_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def _offer_model(name: str) -> None:
    if agrees_to_fetch(f"The model {name} ({models.DEFAULT_MEGABYTES} MB) is not here."):
        fetch_with_progress(name)


class DocumentOptions(NamedTuple):
    size: int | None
    overlap: int
    columns: Sequence[str]
    stems: str
    shortlist: int | None
    model: str | None
    vectors: str | None

    @property
    def passage_size(self) -> "PassageSize":
        from tui_tutor.retrieval.documents.cutting import PassageSize

        return PassageSize(self.size, self.overlap)

    def read(self, paths: Sequence[Path]) -> "Collection":
        """Of a BEIR folder, only its corpus. With no paths, the sample."""
        from tui_tutor.retrieval.documents.reading import CORPUS, is_beir_folder, read_collection
        from tui_tutor.retrieval.sample import sample_collection

        if not paths:
            if self.size or self.overlap:
                raise click.UsageError("--size and --overlap are for your own files.")
            return sample_collection()
        with progress_bar("Reading") as progress:
            files = [path / CORPUS if is_beir_folder(path) else path for path in paths]
            return read_collection(files, self.columns, progress, self.passage_size)

    def searcher(self, collection: "Collection", results_wanted: int) -> "Searcher":
        """Unless it is given, the shortlist is as long as the results that are wanted, if that is longer than usual."""
        from tui_tutor.retrieval.methods.bm25 import checked_stems
        from tui_tutor.retrieval.methods.index import LONGEST_SHORTLIST, SHORTLIST
        from tui_tutor.retrieval.searcher import Searcher

        shortlist = self.shortlist or (min(results_wanted, LONGEST_SHORTLIST) if results_wanted > SHORTLIST else None)
        stems = self.stems if self.stems == "english" else checked_stems(self.stems)
        return Searcher(collection, cache(lambda: opened(self.vectors)), self.model, stems=stems, shortlist=shortlist)

    def fetch_for(self, searcher: "Searcher", named: "Iterable[SearchMethod]", *queries: str) -> None:
        """A model that the user names is fetched. One that a named method needs is fetched if they agree."""
        from tui_tutor.retrieval.methods.index import NEED_THE_MODEL

        needing = [method for method in named if method in NEED_THE_MODEL]
        if self.model and (needing or not named):
            fetch_with_progress(self.model)
        if needing and not searcher.can_encode(*queries):
            _offer_model(models.DEFAULT_MODEL)
        if "rerank" in needing and not searcher.can_rank("rerank", *queries):
            _offer_model(models.RERANKER)
