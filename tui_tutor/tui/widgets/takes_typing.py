"""What the boxes that take an answer have in common."""

from typing import Any, Protocol

from textual.geometry import Offset


class HoldsDraft(Protocol):
    """Its `draft` is what has been typed or picked in it, and can be given to another of its kind."""

    @property
    def draft(self) -> Any: ...

    def take_draft(self, draft: Any) -> None: ...


class TakesTyping:
    @property
    def typed(self) -> str:
        raise NotImplementedError

    @property
    def draft(self) -> str:
        return self.typed

    @property
    def caret(self) -> Offset:
        """Where on the screen the next character will go."""
        raise NotImplementedError

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        """In an empty box, a question mark asks for help."""
        return character is not None and character.isprintable() and (character != "?" or bool(self.typed))
