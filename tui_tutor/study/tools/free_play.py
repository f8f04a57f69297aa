"""The tools that stand apart from any lesson: the lab, the explorer and the calculator."""

import random
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from tui_tutor.course.lab.vectors import LARGEST
from tui_tutor.course.steps.evaluate import Evaluate
from tui_tutor.course.steps.explore import Explore
from tui_tutor.course.steps.lab_problem import GridKeys, Lab
from tui_tutor.course.steps.open_step import OpenStep, problem_for
from tui_tutor.course.steps.problem import Setting
from tui_tutor.course.steps.step import Step
from tui_tutor.course.working_tables import working_table
from tui_tutor.document.blocks import Block, Lines, Note
from tui_tutor.embeddings.library import BUILT_IN_FILES, builtin_space, builtin_space_for
from tui_tutor.embeddings.scope import full_scope
from tui_tutor.embeddings.space import Space
from tui_tutor.embeddings.words.methods import METHODS
from tui_tutor.embeddings.words.queries import read_query
from tui_tutor.errors import TutorError
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.maths.language.syntax import called_name, calls_in
from tui_tutor.maths.marking.reading import read_quantity
from tui_tutor.maths.values import Vector, show
from tui_tutor.maths.working.solution import WorkedSolution

_POCKET_FUNCTIONS = ("sqrt", "exp", "abs", "round", "ln", "log10", "log2", "log", "acos")


def lab_vectors(typed: Sequence[str]) -> dict[str, Vector]:
    """From pieces of a command line, where an unquoted [3, 4] has been split at its space."""
    is_split = any(piece.count("[") != piece.count("]") for piece in typed)
    vectors = re.findall(r"\[[^\]]*\]", " ".join(typed)) if is_split else typed
    if typed and not 2 <= len(vectors) <= 6:
        raise TutorError(Message("lab.two-to-six"))
    return {name: np.atleast_1d(read_quantity(text, True)) for name, text in zip("ABCDEF", vectors, strict=False)}


def free_lab(vectors: Mapping[str, Vector] | None = None) -> OpenStep:
    vectors = vectors or {"A": np.array([3.0, 4.0]), "B": np.array([-4.0, 2.0])}
    step = Lab.model_construct(lab=list(vectors), grid=GridKeys.model_construct(min=-LARGEST, max=LARGEST))
    return OpenStep(problem_for(step, Setting(Scope(vectors), random.Random(), builtin_space)))


def _on_words(step: Step, space: Space, hides_adult_words: bool = True) -> OpenStep:
    setting = Setting(full_scope(lambda: space), random.Random(), lambda: space, hides_adult_words=hides_adult_words)
    return OpenStep(problem_for(step, setting))


def free_explorer(space: Space, query: str, hides_adult_words: bool) -> OpenStep:
    settings = ["method", "inputs", "cutoff", "threshold"]
    step = Explore.model_construct(explore=query.replace("${", "$${"), settings=settings)
    return _on_words(step, space, hides_adult_words)


def vectors_to_explore(language: Language, query: str = "") -> Space:
    """The learner's own language, unless what they asked can be answered only in another."""
    own = builtin_space_for(language.code)
    for space in dict.fromkeys((own, *map(builtin_space, BUILT_IN_FILES))) if query.strip() else ():
        with suppress(TutorError):
            read_query(query, space)
            return space
    return own


def free_evaluation(space: Space, vocabulary: int | None) -> OpenStep:
    return _on_words(Evaluate(evaluate=list(METHODS), vocabulary=vocabulary), space)


class Calculator:
    """It knows a step's values and the whole language. During a question it does plain arithmetic only."""

    def __init__(self, step: OpenStep | None, language: Language, examples_in_view: bool = False) -> None:
        self.examples_in_view = examples_in_view
        self.language = language.naming(step.glossary) if step else language
        self.arithmetic_only = step is not None and (not step.done or step.standing.exam)
        if step is None:
            self.scope = full_scope()
        elif self.arithmetic_only:
            self.scope = Scope(functions={name: Scope().functions[name] for name in _POCKET_FUNCTIONS})
        else:
            self.scope = replace(step.problem.scope.knowing(step.presenter.values_on_show(step.standing)), budget=None)

    @property
    def examples(self) -> Message:
        return Message("study.arithmetic-examples" if self.arithmetic_only else "study.calculator-examples")

    def calculate(self, typed: str) -> list[Block]:
        try:
            expression = self.language.marks.with_points(self.language.with_own_names(typed))
            if self.arithmetic_only and not re.search(r"\[|round|log\b", expression):  # so no comma separates
                expression = re.sub(r"(?<=\d),(?=\d{1,2}\b)|(?<=\b0),(?=\d)", ".", expression)
            for name in map(called_name, calls_in(expression)) if self.arithmetic_only else ():
                if name not in self.scope.functions and name in Scope().functions:
                    raise TutorError(Message("study.function-is-off", name=name))
            worked = WorkedSolution(expression, self.scope)
            steps = [working_table(worked.lines)] if 1 < len(worked.lines) <= 10 and not self.arithmetic_only else []
        except TutorError as error:
            limit = [Note(self.examples, "dim")] if self.arithmetic_only and not self.examples_in_view else []
            return [Note(typed, "strong"), Note(error.message, "warn"), *limit]
        return [Lines([[(typed, "strong"), (" = ", "text"), (show(worked.value, 4), "good")]]), *steps]
