"""What a branch condition can ask about the run so far."""

from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.maths.values import MathsError, Value, Vector
from tui_tutor.study.record.scores import score_of_outcomes
from tui_tutor.study.sittings.sitting import Sitting


class NotYet(MathsError):
    """A condition asks about something that the learner has not done, so it does not hold."""


class Facts:
    """Each public method is a function in a condition."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    def _latest(self, step: str) -> OpenStep:
        for visit in reversed(self._sitting.visits):
            if visit.key == step:
                return self._sitting.step_of(visit)
        raise NotYet(step)

    def score(self) -> float:
        """Every question put so far counts, repeats too, so that a loop can go on until this is high enough."""
        sitting = self._sitting
        put = [visit for visit in sitting.visits if sitting.lesson_of(visit).by_key[visit.key].step.scored]
        outcomes = [visit.standing.first for visit in put if visit.standing.first]
        if not outcomes:
            raise NotYet("score")
        score = score_of_outcomes(outcomes, sum(visit.skipped and not visit.standing.first for visit in put))
        return score.right_first / score.asked

    def right(self, step: str) -> bool:
        return self._latest(step).standing.solved

    def answer(self, step: str) -> Value:
        latest = self._latest(step)
        result = latest.standing.last_answer
        given = latest.problem.given(result) if result else None
        if given is None:
            raise NotYet(step)
        return given

    def position(self, step: str, name: str) -> Vector:
        latest = self._latest(step)
        positions = latest.problem.positions(latest.standing)
        if name not in positions:
            raise MathsError(f"{step!r} is not a lab with a vector called {name}.")
        return positions[name]

    def slipped(self, slip: str) -> bool:
        return any(slip in visit.standing.slips for visit in self._sitting.visits)
