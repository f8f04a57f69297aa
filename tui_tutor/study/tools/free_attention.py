"""The attention lab apart from any lesson."""

import random

from tui_tutor.course.attention.lab import EXAMPLES, AttentionLab
from tui_tutor.course.steps.attention import Attention, AttentionPresenter, AttentionProblem
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.problem import Setting
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.embeddings.sentences import models
from tui_tutor.maths.language.expressions import Scope


def example_lab(model: str | None = None) -> AttentionLab:
    """With the default model, it opens on the head in which "it" finds "animal"."""
    if not models.may_fetch() and models.is_present():
        model = models.name_of()
    if models.name_of(model) == models.DEFAULT_MODEL:
        return AttentionLab.opened(EXAMPLES[0], model, 4, 2, "it", "animal")
    return AttentionLab.opened(EXAMPLES[0], model)


def free_attention(lab: AttentionLab | None = None) -> OpenStep:
    step = Attention.model_construct(attention=EXAMPLES[0])
    problem = AttentionProblem(step, Setting(Scope(), random.Random(), builtin_space))
    problem.opening = lab or example_lab()
    return OpenStep(problem, presenter=AttentionPresenter(problem))
