"""Evaluations kept on disk, one small file per method. They can be deleted at any time."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import cache

from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.evaluation import Category, Evaluation, Tally, evaluate
from tui_tutor.embeddings.words.questions import AnalogyQuestion, builtin_questions
from tui_tutor.paths import CacheFile
from tui_tutor.turns import long_work

_VERSION = 1


def _merge(into: Evaluation, method: str, file: CacheFile) -> bool:
    try:
        stored = [(name, asked, covered, Tally(*tally)) for name, asked, covered, tally in file.read_json()]
    except (ValueError, TypeError):
        return False
    for name, asked, covered, tally in stored:
        into.categories.setdefault(name, Category(asked, covered)).methods[method] = tally
    return bool(stored)


def _keep(evaluation: Evaluation, method: str, file: CacheFile) -> None:
    rows = [(name, c.asked, c.covered, astuple(c.methods[method])) for name, c in evaluation.categories.items()]
    file.write_json(rows)


def _digest_of(questions: Sequence[AnalogyQuestion]) -> str:
    return hashlib.sha256("\n".join(map("\t".join, questions)).encode()).hexdigest()


@cache
def _digest_of_builtin() -> str:
    """Reading them again in a learner's process would copy every page that they are on."""
    return _digest_of(builtin_questions())


def cached_evaluate(
    space: Space,
    questions: Sequence[AnalogyQuestion],
    methods: Sequence[str],
    exact_case: bool = False,
    vocabulary: int | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Evaluation:
    methods = list(dict.fromkeys(methods))
    if not space.fingerprint:
        with long_work(lambda: progress(0)):
            return evaluate(space, questions, methods, exact_case, vocabulary, progress)
    settings = f"{_VERSION} {space.fingerprint} {exact_case} {space.limit(vocabulary)}"
    asked = _digest_of_builtin() if questions is builtin_questions() else _digest_of(questions)
    digest = hashlib.sha256(f"{settings} {asked}".encode()).hexdigest()[:32]
    files = {method: CacheFile(f"{digest}-{method}.json") for method in methods}
    result = Evaluation({})

    def not_kept(wanted: Sequence[str]) -> list[str]:
        return [method for method in wanted if not _merge(result, method, files[method])]

    if missing := not_kept(methods):
        with long_work(lambda: progress(0)):
            if missing := not_kept(missing):
                fresh = evaluate(space, questions, missing, exact_case, vocabulary, progress)
                for name, category in fresh.categories.items():
                    result.categories.setdefault(name, category).methods.update(category.methods)
                for method in missing:
                    _keep(fresh, method, files[method])
    for category in result.categories.values():
        category.methods = {method: category.methods[method] for method in methods}
    return result
