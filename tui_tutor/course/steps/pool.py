"""`pool`: a few questions drawn from many. The flow puts them in its place, so it is never posed itself."""

from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from tui_tutor.course.steps.base import Step

if TYPE_CHECKING:
    from tui_tutor.course.steps import AnyStep


class Pool(Step):
    kind: ClassVar[str] = "pool"

    pool: "list[AnyStep]" = Field(min_length=1, max_length=200)
    """The questions."""
    draw: int = Field(default=1, ge=1)
    """How many to ask."""
    in_a_row: int | None = Field(default=None, ge=1, le=20)
    """In place of `draw`: go on until this many in a row are right first time."""
