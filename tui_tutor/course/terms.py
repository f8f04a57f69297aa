"""The terms on which a lesson is set: when, for how many points, and whether as a test.

Times are seconds since 1970.
"""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal, TypeAlias

CountedRun: TypeAlias = Literal["first", "best", "last"]
FeedbackRule: TypeAlias = Literal["immediately", "after-due", "never"] | float

_DAY = 24 * 3600


def end_of_minute(moment: float) -> float:
    """The first moment that is past one written as 23:59."""
    return 60 * (moment // 60 + 1)


@dataclass(frozen=True)
class LatePolicy:
    """By default late work is practice, and earns nothing."""

    penalty: float = 1  # the share of its points that a late answer loses
    every: float | None = None  # seconds: it is lost again for each such span that has begun
    until: float | None = None  # later work earns nothing
    zone: str | None = None  # the course's, in which days are counted

    def spans_begun(self, due: float, moment: float) -> int:
        """How many times the penalty is taken. A day is one of the calendar, which may have 23 hours or 25."""
        if not self.every:
            return 1
        if self.every < _DAY:
            return int((moment - end_of_minute(due)) // self.every) + 1
        from tui_tutor.course.dates import read_zone

        zone = read_zone(self.zone) if self.zone else None
        start, end = (datetime.fromtimestamp(at, zone).replace(tzinfo=None) for at in (end_of_minute(due), moment))
        return max(0, (end - start) // timedelta(seconds=self.every)) + 1


@dataclass(frozen=True)
class TestRules:
    minutes: float | None = None
    attempts: int = 1
    feedback: FeedbackRule = "never"
    calculator: bool = False
    extra_minutes: float = 0  # one learner's, on top of `minutes`, and running on past the due time


@dataclass(frozen=True)
class LessonTerms:
    opens: float | None = None
    due: float | None = None
    points: float | None = None  # None: what its questions add up to
    late: LatePolicy = LatePolicy()
    counts: CountedRun = "first"
    test: TestRules | None = None
    calculator: bool = False  # in homework

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "LessonTerms":
        test = TestRules(**stored["test"]) if stored["test"] else None
        return cls(**{**stored, "late": LatePolicy(**stored["late"]), "test": test})

    @property
    def is_assigned(self) -> bool:
        """Whether it is homework or a test, and not simply there to be studied."""
        return self.due is not None or self.points is not None or self.test is not None

    def has_opened(self, now: float) -> bool:
        return self.opens is None or now >= self.opens

    def is_past_due(self, now: float) -> bool:
        return self.due is not None and now >= end_of_minute(self.due)

    def credit_at(self, moment: float) -> float:
        """The share of its points that an answer given then earns. A test takes no late answers."""
        if self.test or self.due is None or not self.is_past_due(moment):
            return 1
        if self.late.until is not None and moment >= end_of_minute(self.late.until):
            return 0
        return max(0, round(1 - self.late.spans_begun(self.due, moment) * self.late.penalty, 9))

    def is_homework_that_earns(self, now: float) -> bool:
        return self.is_assigned and not self.test and self.credit_at(now) > 0

    @property
    def minutes_allowed(self) -> float | None:
        if self.test is None or self.test.minutes is None:
            return None
        return self.test.minutes + self.test.extra_minutes

    @property
    def closes(self) -> float | None:
        """When a test ends at the latest. One due at 12:00 ends on the stroke, and one due at 11:59 has that minute."""
        if self.due is None or self.test is None:
            return self.due
        is_last_minute = self.due // 60 % 15 == 14
        return (end_of_minute(self.due) - 0.001 if is_last_minute else self.due) + 60 * self.test.extra_minutes

    def has_closed(self, now: float) -> bool:
        if self.test is None or self.closes is None:
            return self.is_past_due(now)
        return now >= self.closes

    def deadline_from(self, started: float) -> float | None:
        """When a test that began then is handed in, if it ever is."""
        by_the_clock = None if self.minutes_allowed is None else started + 60 * self.minutes_allowed
        return min((end for end in (by_the_clock, self.closes) if end is not None), default=None)

    def feedback_from(self, last_sitting_ends: float) -> float:
        """When a test's marks and answers may be seen. A date never comes before the learner's own close."""
        rule = self.test.feedback if self.test else "immediately"
        if rule == "immediately":
            return -math.inf
        if rule == "never":
            return math.inf
        if rule == "after-due":
            return math.inf if self.closes is None else max(self.closes, last_sitting_ends)
        return max(rule, self.closes or rule)
