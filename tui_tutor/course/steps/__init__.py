"""The kinds of step. A new kind is one module here, listed in `KINDS`."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, Union

from pydantic import Discriminator, Tag

from tui_tutor.course.fields import normal_key
from tui_tutor.course.steps import pool
from tui_tutor.course.steps.ask import Ask
from tui_tutor.course.steps.base import Step
from tui_tutor.course.steps.choose import Choose
from tui_tutor.course.steps.compare import Compare
from tui_tutor.course.steps.estimate import Estimate
from tui_tutor.course.steps.evaluate import Evaluate
from tui_tutor.course.steps.explain import Explain
from tui_tutor.course.steps.explore import Explore
from tui_tutor.course.steps.lab import Lab
from tui_tutor.course.steps.rank import Rank
from tui_tutor.course.steps.say import Say
from tui_tutor.course.steps.spot import Spot
from tui_tutor.course.steps.vary import Vary
from tui_tutor.course.steps.work import Work

KINDS: dict[str, type[Step]] = {
    step.kind: step
    for step in (
        Say,
        Work,
        Lab,
        Ask,
        Choose,
        Rank,
        Estimate,
        Spot,
        Explain,
        Compare,
        Vary,
        Explore,
        Evaluate,
        pool.Pool,
    )
}


def kinds_in(data: Any) -> list[str]:
    return [kind for kind in map(normal_key, data) if kind in KINDS] if isinstance(data, dict) else []


def _tag(data: Any) -> str | None:
    return f"<{kinds[0]}>" if len(kinds := kinds_in(data)) == 1 else None


if TYPE_CHECKING:
    AnyStep: TypeAlias = Step
else:
    _TAGGED = tuple(Annotated[step, Tag(f"<{kind}>")] for kind, step in KINDS.items())
    AnyStep = pool.AnyStep = Annotated[Union[_TAGGED], Discriminator(_tag)]  # noqa: UP007
