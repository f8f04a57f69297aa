"""`explore`: the word explorer, opened on a query."""

from dataclasses import replace
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from tui_tutor.course.explorer import Explorer
from tui_tutor.course.fields import Number, Query, one_or_more
from tui_tutor.course.findings import KeyedError, blame
from tui_tutor.course.lesson_text import fill
from tui_tutor.course.steps.kind import StepKind
from tui_tutor.course.steps.presenter import Figure, Presenter
from tui_tutor.course.steps.problem import Problem
from tui_tutor.course.steps.results import Standing
from tui_tutor.course.steps.step import Step
from tui_tutor.document.blocks import Block, Note
from tui_tutor.embeddings.library import BUILT_IN_FILES, builtin_space
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.methods import DEFAULT_THRESHOLD, checked_method
from tui_tutor.locale.messages import Message

ExplorerSetting: TypeAlias = Literal["method", "inputs", "cutoff", "threshold"]


class Explore(Step):
    kind: ClassVar[str] = "explore"
    takes_a_figure: ClassVar[bool] = False

    explore: Query
    """A word, `good, bad`, `king - man + woman`, `map cat dog car` or `axis she - he nurse engineer`."""
    vectors: Query | None = None
    """Built-in vectors to open in place of the lesson's: built-in, built-in-pl or built-in-zh."""
    method: str = "add"
    """add, mul, only-c, ignore-a, add-opposite or pair."""
    raw: bool = False
    """Use vectors at their true lengths, not scaled to 1."""
    vocabulary: int | None = Field(default=None, ge=1)
    """Search only this many of the commonest words."""
    threshold: Number = Field(default=DEFAULT_THRESHOLD, gt=0)
    """How near b an answer must be, for the pair method."""
    settings: Annotated[list[ExplorerSetting], one_or_more(ExplorerSetting)] = []
    """Settings to show beside their keys. Any that is not at its usual value is shown anyway."""
    picture: bool = False
    """Open on an analogy's parallelogram, not its lists."""

    @property
    def gist(self) -> str:
        return self.explore


class ExploreProblem(Problem[Explore]):
    def _own_vectors(self) -> Space | None:
        name = (self.step.vectors or "").lower()
        if name and name not in BUILT_IN_FILES:
            raise KeyedError(("vectors",), f"This should be one of: {', '.join(BUILT_IN_FILES)}.")
        return builtin_space(name) if name else None

    def set_up(self) -> None:
        step = self.step
        with blame("method"):
            method = checked_method(step.method)
        own = self._own_vectors()
        with blame("explore"):
            self.opening = Explorer(own or self.setting.space(), method, step.raw, step.vocabulary, step.threshold)
            self.opening.picture, self.opening.hides_adult_words = step.picture, self.setting.hides_adult_words
            if step.explore:
                self.opening.enter(fill(step.explore, self.scope))


class ExplorePresenter(Presenter[ExploreProblem]):
    def __init__(self, problem: ExploreProblem) -> None:
        super().__init__(problem)
        self.explorer = replace(problem.opening)

    @property
    def open_ended(self) -> bool:
        return True

    @property
    def settings_on_show(self) -> list[str]:
        """A lesson shows none before it has taught it."""
        usual, now = Explorer(self.explorer.space).settings(), self.explorer.settings()
        named = {*self.problem.step.settings, *(["threshold"] if self.explorer.method == "pair" else [])}
        return [name for name, value in now.items() if name in named or value != usual[name]]

    def play(self, typed: str) -> None:
        self.explorer.enter(typed)

    def body(self, standing: Standing) -> list[Block]:
        return self.explorer.blocks()

    def figure(self) -> Figure | None:
        return self.explorer.figure()

    def transcript(self, standing: Standing) -> list[Block]:
        return [*super().transcript(standing), Note(Message("steps.try-a-query"))]

    def changes(self, standing: Standing) -> list[Block]:
        return [*self.body(standing), *self.picture_in_words()]


EXPLORE = StepKind(Explore, ExploreProblem, ExplorePresenter)
