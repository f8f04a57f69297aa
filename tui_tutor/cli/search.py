"""The search command."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_tutor.cli.documents import METHOD, DocumentOptions, document_options
from tui_tutor.cli.labs import run_lab
from tui_tutor.cli.output import json_option, progress_bar, say, say_json
from tui_tutor.cli.study import display_options, language_option, open_learner
from tui_tutor.embeddings.sentences import models
from tui_tutor.locale.language import ENGLISH
from tui_tutor.locale.messages import Message

if TYPE_CHECKING:
    from tui_tutor.maths.retrieval import Metric
    from tui_tutor.retrieval.documents.passages import Collection, Passage
    from tui_tutor.retrieval.methods.index import QueryMatch, SearchMethod
    from tui_tutor.retrieval.searcher import Searcher

_WORDS_IN_A_REASON = 5
_LONGEST_SHOWN = 300  # characters of a passage, except in JSON


def _collection(files: Sequence[Path], options: DocumentOptions, may_read_stdin: bool) -> "Collection":
    from tui_tutor.retrieval.documents.reading import MAX_MEGABYTES, pasted_collection

    is_named = list(files) == [Path("-")]
    if is_named or (not files and may_read_stdin and not sys.stdin.isatty()):
        piped = sys.stdin.buffer.read((MAX_MEGABYTES << 20) + 1)
        if piped or is_named:
            return pasted_collection(piped, cache_name="-", size=options.passage_size)
    return options.read(files)


def _place_of(passage: "Passage") -> dict[str, Any]:
    place = {"file": passage.file or None, "line": None, passage.unit: passage.number or None, "id": passage.id or None}
    return place | {"section": passage.headings[-1] if passage.headings else None, "headings": passage.headings}


def _reasons(searcher: "Searcher", by: "SearchMethod", match: "QueryMatch", query: str, place: int) -> list[Any]:
    """The words that gave a result its score or, for hybrid, the methods."""
    from tui_tutor.maths.retrieval import fused_score
    from tui_tutor.retrieval.methods.fusion import FusedMatch

    if not isinstance(match, FusedMatch):
        return [{"word": one.word, "share": one.share} for one in searcher.index(by).word_shares(query, place)]
    ranks = zip(("bm25", "model"), (ranking.ranks[place] for ranking in match.parts), strict=True)
    return [{"by": name, "rank": int(rank) or None, "share": float(fused_score(rank))} for name, rank in ranks]


def _report(searcher: "Searcher", query: str, by: "SearchMethod", metric: "Metric", top: int, why: bool) -> Any:
    """What --json prints. By tf-idf, passages that share no keyword come last, with no rank."""
    from tui_tutor.maths.retrieval import best_first
    from tui_tutor.retrieval.documents.passages import place_in_words
    from tui_tutor.retrieval.methods.index import NEED_THE_MODEL, VectorMatch

    with progress_bar(f"Indexing by {by}") as progress:
        match = searcher.index(by, progress).match(query)
    ranking, results = match.ranked(metric), []
    scores, listed = {"score": ranking.scores}, ranking.found
    if isinstance(match, VectorMatch):
        scores = {"score": match.scores("cosine"), "dot": match.scores("dot"), "distance": match.scores("distance")}
        listed = best_first(metric, ranking.scores)
    cut = searcher.sentence_index.truncated if by in ("model", "hybrid") and searcher.sentence_index else ()
    for place in listed[:top].tolist():
        passage = searcher.collection.passages[place]
        result = {"text": passage.text, "score": scores["score"][place], "rank": int(ranking.ranks[place]) or None}
        result |= {name: scores[name][place] if name in scores else None for name in ("dot", "distance")}
        result |= {"truncated": place in cut, **_place_of(passage), "place": ENGLISH.say(place_in_words(passage))}
        if why and searcher.can_explain(by, place):
            result["why"] = _reasons(searcher, by, match, query, place)
        results.append(result)
    notes = searcher.remarks(by, match)
    if why and not all("why" in result for result in results):
        notes.append(Message("search.model-needed-for-why"))
    return {
        "query": query,
        "by": by,
        "metric": metric if isinstance(match, VectorMatch) else None,
        "model": models.name_of(searcher.model) if by in NEED_THE_MODEL else None,
        "passages": len(searcher.collection),
        "unknown_words": match.unknown,
        "notes": [ENGLISH.say(remark) for remark in notes],
        "left_out": [{"file": file, "reason": ENGLISH.say(reason)} for file, reason in searcher.collection.left_out],
        "results": results,
    }


def _in_a_reason(share: dict[str, Any]) -> str:
    if "word" in share:
        return f"{share['word']} {share['share']:+.2f}"
    return f"{share['by']} rank {share['rank']} {share['share']:+.4f}" if share["rank"] else f"{share['by']} not found"


def _say_report(report: Any, title: str) -> None:
    from tui_tutor.maths.values import fixed

    metric, found = report["metric"], [result for result in report["results"] if result["rank"]]
    say(f"\n{title}, by {'dot product' if metric == 'dot' else metric}" if metric else f"\n{title}")
    for result in found:
        text, score = result["text"], fixed(result[metric if metric in ("dot", "distance") else "score"], 4)
        source = f"  ({result['place']})" if result["place"] else ""
        say(f"{result['rank']:>3}  {score:>7}  {text[:_LONGEST_SHOWN]}{'…' * (len(text) > _LONGEST_SHOWN)}{source}")
        if shares := result.get("why", ())[:_WORDS_IN_A_REASON]:
            say(" " * 14 + ", ".join(map(_in_a_reason, shares)))
    if report["by"] in ("model", "rerank") and any("why" in result for result in found):
        say("     Each figure is how far the score falls without that word, so they do not add up.")
    for note in [*([] if found else [ENGLISH.say(Message("search.nothing-found"))]), *report["notes"]]:
        say(f"     {note}")


def _usual_methods(collection: "Collection") -> "Sequence[SearchMethod]":
    from tui_tutor.retrieval.methods.index import BY_VECTORS, FOR_OWN_DOCUMENTS

    return BY_VECTORS if collection.is_sample else FOR_OWN_DOCUMENTS


def _search(searcher: "Searcher", query: str, by: "SearchMethod | None", as_json: bool, **listing: Any) -> None:
    from tui_tutor.retrieval.methods.index import METHOD_TITLES

    collection, has_model = searcher.collection, searcher.can_encode(query)
    for note in collection.notes:
        advice = " Choose others with --column." if note.id == "search.column-chosen" else ""
        say(f"Note: {ENGLISH.say(note)}{advice}", err=True)
    if not by and not has_model:
        say(f"Note: {ENGLISH.say(Message('model.missing', name=models.name_of()))}", err=True)
    if as_json:
        report = _report(searcher, query, by or ("model" if has_model else "keywords"), **listing)
        say_json(report | {"notes": [*map(ENGLISH.say, collection.notes), *report["notes"]]})
        return
    methods = [by] if by else [method for method in _usual_methods(collection) if searcher.can_rank(method, query)]
    methods += ["words"] * (not by and len(methods) == 1)  # so that something can match by meaning
    for method in methods:
        report = _report(searcher, query, method, **listing)
        if method == methods[0]:
            say(ENGLISH.say(Message("search.collection", name=collection.name, count=len(collection))))
        _say_report(report, ENGLISH.say(METHOD_TITLES[method]))


@click.command()
@click.argument("query", required=False)
@click.argument("files", nargs=-1, metavar="[FILE]...", type=click.Path(path_type=Path, readable=False))
@click.option("--by", type=METHOD, help="One method.  [default: three; with --json, the model if it is here]")
@click.option("--top", type=click.IntRange(min=1), default=5, metavar="N", help="List N passages (default 5).")
@click.option(
    "--metric",
    type=click.Choice(["cosine", "dot", "distance"], case_sensitive=False),
    default="cosine",
    help="What to rank vectors by (default cosine).",
)
@click.option("--why", is_flag=True, help="Show which words gave each result its score.")
@click.option("--lab", is_flag=True, help="Open the search lab on these, as with no arguments at all.")
@document_options
@json_option
@language_option
@display_options
def search(
    query: str | None,
    files: Sequence[Path],
    by: "SearchMethod | None",
    top: int,
    metric: "Metric",
    why: bool,
    as_json: bool,
    lab: bool,
    language: str | None,
    plain: bool,
    ascii_only: bool,
    **reading: Any,
) -> None:
    """Search documents by keywords, by a sentence model, or by both.

    A FILE is text, Markdown, reStructuredText, HTML, PDF, docx, a notebook, CSV or JSON Lines; a folder of those; or
    - for standard input. With none, a built-in sample is searched.

    \b
    Examples:
      tui-tutor search                       the search lab
      tui-tutor search --lab notes/          the lab, on your own files
      tui-tutor search "my bike screeches when I slow down"
      tui-tutor search "reset my password" notes/ faq.csv --by model --json
    """
    lab = lab or (query is None and not as_json)
    if not lab and by not in ("bm25", "keywords", "words"):
        models.start_loading(reading["model"])
    from tui_tutor.retrieval.searcher import checked_query

    if query and lab and (os.path.isfile(query) or (os.path.isdir(query) and not files)):
        files, query = [Path(query), *files], None
    elif query and not files and os.path.exists(query) and (os.sep in query or Path(query).suffix):
        raise click.UsageError(f'The query comes first: tui-tutor search "QUERY" {query}. Or add --lab.')
    query = checked_query(query or "") if query or not lab else ""
    options = DocumentOptions(**reading)
    searcher = options.searcher(_collection(files, options, may_read_stdin=not lab), top)
    options.fetch_for(searcher, [by] if by else [], query)
    if not lab:
        if language not in (None, "en"):
            say("Note: --language is for the lab, which --lab opens. This listing is in English.", err=True)
        _search(searcher, query, by, as_json, metric=metric, top=top, why=why)
        return
    from tui_tutor.labs.search.lab import SearchLab
    from tui_tutor.store.judgments import StoredJudgments

    searcher.space()  # before the screen is taken over, in case they must be read or cannot be
    learner, methods = open_learner(None, None, language=language), [by] if by else _usual_methods(searcher.collection)
    store = StoredJudgments(learner.database, learner.name)
    state = SearchLab(searcher, methods, metric, top, own_passages=True, store=store, query=query, paths=files)
    state.columns, state.size = options.columns, options.passage_size
    run_lab("search", state, learner, ascii_only, plain)
