"""How a first try at a question can go, and which of those count as right. Scores, grades and reviews all ask here."""

from typing import Literal, TypeAlias

Outcome: TypeAlias = Literal["right", "hinted", "wrong", "shown"]


def counts_as_right(outcome: str | None) -> bool:
    """A hint is allowed, and being shown the answer is not."""
    return outcome in ("right", "hinted")
