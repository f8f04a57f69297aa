"""A message is an id and its values. It has no words until a language gives it some."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias


class Message:
    """Values are text, numbers, other messages, or lists of those."""

    __slots__ = ("id", "values")

    def __init__(self, id: str, /, **values: "MessageValue") -> None:
        for name, value in values.items():
            if isinstance(value, list):
                values[name] = tuple(value)
        self.id, self.values = id, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.values.items())))

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.values!r})"


# A plain string is shown as it stands: a teacher's or a learner's own words, or notation.
Wording: TypeAlias = str | Message
MessageValue: TypeAlias = Wording | float | Sequence[Wording]


def sentences(*parts: Wording | None) -> Wording:
    """Whole sentences, one after another. Empty ones are left out."""
    present = [part for part in parts if part]
    if len(present) > 1:
        return Message("language.sentences", parts=present)
    return present[0] if present else ""


def parts_of_path(heading: Wording) -> list[Wording]:
    """From the widest to the narrowest, such as a lesson and then its step. Any other heading is its only part."""
    if isinstance(heading, Message) and heading.id == "language.path":
        parts = heading.values["parts"]
        assert isinstance(parts, tuple)
        return [inner for part in parts if part for inner in parts_of_path(part)] or [""]
    return [heading]


def substituted(value: Any, substitute: Callable[[Message], Wording]) -> Any:
    """`value` with every message in it, innermost first, passed through `substitute`."""
    if isinstance(value, Message):
        values = {name: substituted(inner, substitute) for name, inner in value.values.items()}
        return substitute(Message(value.id, **values))
    if isinstance(value, tuple):
        return tuple(substituted(item, substitute) for item in value)
    return value


def message_to_json(value: MessageValue) -> Any:
    if isinstance(value, Message):
        return {"id": value.id, "values": {name: message_to_json(inner) for name, inner in value.values.items()}}
    return [message_to_json(item) for item in value] if isinstance(value, tuple | list) else value


def message_from_json(stored: Any) -> Any:
    if isinstance(stored, dict):
        return Message(stored["id"], **{name: message_from_json(inner) for name, inner in stored["values"].items()})
    return tuple(map(message_from_json, stored)) if isinstance(stored, list) else stored
