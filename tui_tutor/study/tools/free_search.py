"""The search lab apart from any lesson, where the passages can be the learner's own."""

import random

from tui_tutor.course.search_lab.state import SearchLab
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.problem import Setting
from tui_tutor.course.steps.search import Search, SearchPresenter, SearchProblem
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.embeddings.retrieval.sample import sample_collection
from tui_tutor.embeddings.retrieval.searcher import Searcher
from tui_tutor.maths.language.expressions import Scope


def free_search_lab(in_class: bool, searcher: Searcher | None = None) -> SearchLab:
    return SearchLab(searcher or Searcher(sample_collection(), builtin_space), own_passages=True, in_class=in_class)


def as_open_step(lab: SearchLab) -> OpenStep:
    step = Search.model_construct(search="", by=[])
    problem = SearchProblem(step, Setting(Scope(), random.Random(), builtin_space))
    return OpenStep(problem, presenter=SearchPresenter(problem, lab))
