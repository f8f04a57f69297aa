"""One visit to a step, and its stored form."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.results import Result, Standing
from tui_tutor.locale.messages import message_from_json, message_to_json
from tui_tutor.maths.values import Value, from_json, to_json
from tui_tutor.store.runs import StoredVisit, digest_of

STATE_VERSION = 2
_NOTHING = Result("noted")


def values_to_json(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: to_json(value) for name, value in values.items()}


def values_from_json(stored: Mapping[str, Any]) -> dict[str, Value]:
    return {name: from_json(value) for name, value in stored.items()}


def result_to_json(result: Result) -> dict[str, Any]:
    stored = {
        **{field.name: getattr(result, field.name) for field in fields(Result)},
        "remark": message_to_json(result.remark),
        "follow_up": message_to_json(result.follow_up),
        "given": None if result.given is None else to_json(result.given),
        "values": values_to_json(result.values),
        "parts": tuple(map(result_to_json, result.parts)),
    }
    return {name: value for name, value in stored.items() if name == "verdict" or value != getattr(_NOTHING, name)}


def result_from_json(stored: Mapping[str, Any]) -> Result:
    read = {
        "remark": message_from_json(stored.get("remark", "")),
        "follow_up": message_from_json(stored.get("follow_up", "")),
        "given": None if stored.get("given") is None else from_json(stored["given"]),
        "picks": tuple(stored.get("picks", ())),
        "ruled_out": tuple(stored.get("ruled_out", ())),
        "values": values_from_json(stored.get("values", {})),
        "parts": tuple(map(result_from_json, stored.get("parts", ()))),
    }
    return Result(**{**stored, **read})


@dataclass(frozen=True, eq=False)
class Draw:
    """A lesson's random values. Visits refer to them by digest, so they are stored once."""

    values: Mapping[str, Value]

    @classmethod
    def from_text(cls, text: str | None) -> "Draw":
        return cls(values_from_json(json.loads(text or "{}")))

    @cached_property
    def text(self) -> str:
        return json.dumps(values_to_json(self.values))

    @cached_property
    def digest(self) -> str:
        return digest_of(self.text)


@dataclass(eq=False)
class Visit:
    """Enough to pose the same problem again, and the results as they were given."""

    number: int
    lesson: str
    key: str
    kind: str
    seed: str
    draw: Draw
    values: Mapping[str, Value]  # only what was random: the rest is worked out again
    standing_when_saved: Standing
    skipped: bool = False
    answered: float | None = None  # in a test, when its draft was given
    wording: str | None = None  # the digest of its lesson's file when it was last put
    opened: OpenStep | None = None  # posed only when it is looked at
    unread: bool = False  # it asks for nothing that is marked, and has yet to be shown

    @classmethod
    def restored(cls, stored: StoredVisit, draw_named: Callable[[str], Draw], exam: bool) -> "Visit":
        state: dict[str, Any] = json.loads(stored.state)
        standing = Standing(state["asks"], exam, tuple(map(result_from_json, state["results"])), state["changeable"])
        where = (stored.number, stored.lesson, stored.step, state["kind"], state["seed"])
        draw, values = draw_named(state["draw"]), values_from_json(state["values"])
        marks = (bool(stored.skipped), state.get("answered"), state.get("wording"))
        return cls(*where, draw, values, standing, *marks, unread=state.get("unread", False))

    @property
    def standing(self) -> Standing:
        return self.opened.standing if self.opened else self.standing_when_saved

    def stored(self, run: str, standing: Standing) -> StoredVisit:
        state = {
            "version": STATE_VERSION,
            "kind": self.kind,
            "seed": self.seed,
            "draw": self.draw.digest,
            "values": values_to_json(self.values),
            "wording": self.wording,
            "asks": standing.asks,
            "changeable": standing.changeable,
            "results": [result_to_json(result) for result in standing.results],
        }
        state |= {"answered": self.answered} if self.answered is not None else {}
        state |= {"unread": True} if self.unread else {}
        skipped = self.skipped and standing.first is None
        return StoredVisit(run, self.number, self.lesson, self.key, skipped, json.dumps(state))
