"""The rules that all marked steps share: tries, hints and outcomes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from tui_tutor.course.findings import KeyedError
from tui_tutor.course.outcomes import Outcome, counts_as_right
from tui_tutor.course.steps.problem import Problem, Setting
from tui_tutor.course.steps.results import Result, Standing
from tui_tutor.course.steps.step import QuestionStep
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths.marking.answer_key import AnswerKey
from tui_tutor.maths.marking.typed_words import without_own_words

Q = TypeVar("Q", bound=QuestionStep)


class HiddenSlip(KeyedError):
    """Numbers on which a known slip happens to give the right answer."""


def slip_flaws(key: str, hidden: set[str]) -> list[KeyedError]:
    return [HiddenSlip((key,), f"The slip {name!r} gives the right answer here.") for name in sorted(hidden) if name]


class Question(Problem[Q]):
    default_tries = 3

    def __init__(self, step: Q, setting: Setting) -> None:
        super().__init__(step, setting)
        self.own_hints = [self.quote(hint, "hints", index) for index, hint in enumerate(step.hints)]

    # What each kind provides.

    def mark(self, standing: Standing, typed: str) -> Result:
        """Right, wrong or unreadable, and why. What follows from that is `conclude`'s to say."""
        raise NotImplementedError

    def answer_text(self, standing: Standing) -> Wording:
        """The answer as a sentence, for when it has to be shown."""
        raise NotImplementedError

    def hints(self, standing: Standing) -> Sequence[Wording]:
        return self.own_hints

    def close(self, standing: Standing, result: Result, how: Outcome) -> Result:
        """End the open part. A kind with several parts says here whether more follow."""
        return replace(result, closes=how, finishes=True)

    # The rules.

    def marked_by(self, key: AnswerKey, standing: Standing, typed: str) -> Result:
        typed = without_own_words(typed, key.value, self.setting.language)
        marking = key.mark_in_secret(typed) if standing.exam else key.mark(typed)
        return Result(marking.verdict, marking.message, given=marking.given, slip=marking.slip)

    def allowed_tries(self, standing: Standing) -> int:
        return 1 if standing.exam or self.step.predict else self.step.tries or self.default_tries

    def judge(self, standing: Standing, typed: str) -> Result | None:
        if standing.done:
            return None
        self.scope.refill()
        return self.conclude(standing, replace(self.mark(standing, typed), typed=typed))

    def conclude(self, standing: Standing, marked: Result) -> Result:
        if marked.verdict == "right":
            return self.settle(standing, marked, "hinted" if standing.helped else "right")
        if marked.verdict != "wrong":
            return marked
        if standing.misses + 1 >= self.allowed_tries(standing):
            return self.settle(standing, replace(marked, follow_up=self.answer_text(standing)), "wrong")
        missed = replace(marked, hints=standing.hints, outcome=None if standing.first else "wrong")
        hints = self.hints(standing)
        if marked.remark and (not standing.misses or standing.hints >= len(hints)):
            return missed
        if standing.hints < len(hints):
            return replace(missed, follow_up=hints[standing.hints], hints=standing.hints + 1)
        return replace(missed, follow_up=hints[-1] if hints else Message("steps.try-again"))

    def settle(self, standing: Standing, result: Result, how: Outcome) -> Result:
        """A miss decides the first try at once; success does only when every part is done."""
        closed = self.close(standing, result, how)
        decides = not standing.first and (closed.finishes or not counts_as_right(how))
        return replace(closed, outcome=how if decides else None)

    def help_on_offer(self, standing: Standing) -> str | None:
        if standing.done or standing.exam:
            return None
        return "hint" if standing.hints < len(self.hints(standing)) else "show"

    def hint(self, standing: Standing) -> Result | None:
        """The next hint or, when there are none left, the answer."""
        offer = self.help_on_offer(standing)
        if offer is None:
            return None
        self.scope.refill()
        if offer == "hint":
            return Result("hint", follow_up=self.hints(standing)[standing.hints], hints=standing.hints + 1)
        return self.settle(standing, Result("shown", follow_up=self.answer_text(standing)), "shown")
