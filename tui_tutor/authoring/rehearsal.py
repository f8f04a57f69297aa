"""Playing a lesson through the real engine, as a learner who is right and as one who is wrong."""

from dataclasses import replace
from typing import Any
from weakref import WeakSet

from tui_tutor.authoring.doubtful_expressions import cellwise_doubts, misreading_doubts, unknown_words
from tui_tutor.authoring.doubtful_keys import KeyDoubts
from tui_tutor.authoring.guessing import Guesser
from tui_tutor.course.course import Course
from tui_tutor.course.findings import Finding, KeyedError, KeyPath, Severity
from tui_tutor.course.lesson import Lesson, LessonFile
from tui_tutor.course.random_draws import Values, draw_lesson, pose, reusing_problems
from tui_tutor.course.steps.open_step import OpenStep, oracle_for
from tui_tutor.course.steps.problem import Problem
from tui_tutor.course.steps.question import HiddenSlip
from tui_tutor.course.steps.results import Result
from tui_tutor.course.steps.step import Step
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Wording, sentences
from tui_tutor.maths.language.chance import draws_numbers
from tui_tutor.maths.language.expressions import TooCostly, UnknownName
from tui_tutor.maths.language.syntax import called_name, calls_in, names_in
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.lesson_run import LessonRun
from tui_tutor.study.sittings.sitting import Sitting

_OUT_OF_REACH = "A name is known only below its let, and a step's let only in that step. Move it to the lesson's let."
_MOST_TRIES = 400
_PLAY_THROUGHS = 3
_MOST_FAILED_LETS = 10


def _take(step: OpenStep, typed: str | None, through: Sitting | None) -> Result | None:
    """None asks for a hint."""
    if through:
        return through.hint() if typed is None else through.submit(typed)
    result = step.judge_hint() if typed is None else step.judge(typed)
    if result:
        step.apply(result)
    return result


def answer(step: OpenStep, rightly: bool, through: Sitting | None = None) -> str | None:
    """Answer until the step is done. Returns a right answer that was turned down, if any."""
    for _ in range(_MOST_TRIES):
        if step.done:
            break
        oracle = oracle_for(step.problem)
        typed = oracle.right_answer(step.standing) if rightly else oracle.wrong_answer(step.standing)
        result = _take(step, typed, through)
        if result and result.verdict == "drafted":
            result = step.standing.tries[-1]
        if rightly and (result is None or result.verdict not in ("right", "noted")):
            return typed
        if result is None or result.verdict == "unreadable":
            _take(step, None, through)
    return None


def _runs_differ(lesson: Lesson) -> bool:
    """Whether a run can meet anything, with another seed, that trying each step by itself does not."""
    conditions = [way.condition for placed in lesson.every_step for way in placed.step.branch]
    reads_a_value = any(
        names_in(condition) or any(called_name(call) in ("answer", "position") for call in calls_in(condition))
        for condition in conditions
    )
    carries_values = any(placed.step.hands_on_values for placed in lesson.every_step)
    return reads_a_value or carries_values or draws_numbers(*lesson.file.let.values())


class _Rehearsal:
    def __init__(self, lesson: Lesson, guesser: Guesser | None) -> None:
        self.lesson, self.key_doubts, self.guesser = lesson, KeyDoubts(), guesser
        self.failed_lets: list[KeyPath] = []
        self.set_aside: set[str] = set()  # names whose let has failed, and been reported
        self.found: dict[KeyPath, Finding] = {}
        self.lesson_values: dict[tuple[str, str], Values] = {}
        self.exposed: dict[str, set[str]] = {}
        self.judged: WeakSet[Problem[Any]] = WeakSet()
        self.never_missed: dict[str, tuple[Problem[Any], str | None]] = {}  # by key, each with the seed to name
        self.too_costly = False

    def report(self, path: KeyPath, message: Wording, seed: str | None, severity: Severity = "error") -> None:
        told = sentences(message, f"(With seed {seed}.)" if seed else None)
        if path not in self.found or (severity == "error" and self.found[path].severity != "error"):
            self.found[path] = self.lesson.tree.finding(path, told, severity)

    def has_error(self, under: KeyPath = ()) -> bool:
        return any(at[: len(under)] == under and found.severity == "error" for at, found in self.found.items())

    def fail(self, error: KeyedError, seed: str | None) -> None:
        self.too_costly |= isinstance(error.__cause__, TooCostly)
        if "let" in error.path[:-1] and not self.too_costly:
            self.failed_lets.append(error.path[: error.path.index("let") + 2])
        if isinstance(error.__cause__, UnknownName) and error.__cause__.name in self.set_aside:
            return
        elsewhere = {name for placed in self.lesson.every_step for name in placed.step.let}
        if isinstance(cause := error.__cause__, UnknownName) and cause.name in elsewhere:
            self.report(error.path, sentences(f"Unknown name {cause.name!r}.", _OUT_OF_REACH), None)
        self.report(error.path, error.message, seed)

    def try_step(self, key: str, seed: str) -> bool:
        """Pose one step as `preview --step` would, and answer it rightly. True if its numbers are random."""
        _, step, path, _ = self.lesson.by_key[key]
        varies = draws_numbers(*self.lesson.file.let.values(), *step.let.values())
        named_seed = seed if varies else None
        try:
            company = self.lesson.company_of(key)
            if (seed, company[0]) not in self.lesson_values:
                self.lesson_values[seed, company[0]] = draw_lesson(self.lesson, seed, company, strict=True)
            values = self.lesson_values[seed, company[0]]
            posed = pose(self.lesson, key, f"{seed} 1 {key}", values, strict=True)
            jumped_on = {way.detail for way in step.exits if way.when == "slip"} - self.exposed.setdefault(key, set())
            self.exposed[key].update(filter(posed.problem.can_show, jumped_on))
            self.key_doubts.note(posed.problem, path, varies)
            if self.guesser:
                self.guesser.note(posed.problem, path)
            if posed.problem not in self.judged:
                self.judged.add(posed.problem)
                self._judge(posed.problem, path, named_seed)
            if step.streak_wanted > 1 and not posed.drawn:
                message = "This asks the very same question each time. Draw its numbers in the step's own let."
                self.report((*path, "in_a_row"), message, None, "warning")
            if step.marked and seed == "1":
                self.never_missed[key] = posed.problem, named_seed
        except KeyedError as error:
            self.fail(error, named_seed)
            return False
        except TutorError as error:
            self.report(path, error.message, named_seed)
            return False
        return varies

    def miss(self, key: str) -> None:
        problem, seed = self.never_missed.pop(key)
        try:
            answer(OpenStep(problem), rightly=False)
        except KeyedError as error:
            self.fail(error, seed)
        except TutorError as error:
            self.report(self.lesson.by_key[key].path, error.message, seed)

    def _look_over(self, problem: Problem[Any], path: KeyPath, seed: str | None) -> bool:
        """False if it cannot be answered."""
        oracle = oracle_for(problem)
        for fault in (*oracle.unfairness(), *(() if oracle.parts() else cellwise_doubts(problem))):
            self.report((*path, *fault.path), fault.message, seed, "warning")
        for at, doubt in misreading_doubts(problem, self.lesson, path) if seed in (None, "1") else ():
            self.report(at, doubt, None, "warning")
        if obstacle := oracle.why_unsolvable():
            self.report((*path, *obstacle.path), obstacle.message, seed)
        return obstacle is None

    def _judge(self, problem: Problem[Any], path: KeyPath, seed: str | None) -> None:
        for flaw in problem.flaws():
            if not isinstance(flaw, HiddenSlip):
                self.report((*path, *flaw.path), flaw.message, seed)
            elif seed and problem.step.let:
                self.report(
                    (*path, *flaw.path), sentences(flaw.message, "Widen the range of the numbers."), seed, "warning"
                )
        step = OpenStep(problem)
        parts = [((*path, *at), part) for at, part in oracle_for(problem).parts()]
        is_solvable = [self._look_over(one, at, seed) for at, one in [(path, problem), *parts]]
        if all(is_solvable) and (typed := answer(step, rightly=True)) is not None:
            reason = problem.unquoted(step.latest.message) if step.latest else None
            self.report(
                (*path, "answer"), sentences(f"The right answer, {typed[:60]}, would be rejected.", reason), seed
            )

    def play_through(self, course: Course, seed: str, rightly: bool) -> TutorError | None:
        """Returns what stopped it."""
        learner = Learner.unrecorded(course, seed)
        try:
            run = LessonRun(learner, self.lesson, strict=True)
            # A wrong learner may rightly be kept in a loop, so they start to get things right halfway.
            turning_point = 2 * len(self.lesson.played) + 10
            for number in range(turning_point + 25 * len(self.lesson.played)):
                if run.at_end:
                    run.ending()
                    return None
                for index in range(len(run.step.step.branch)):
                    run.holds(run.visit.key, index)
                answer(run.step, is_right := rightly or number > turning_point, run)
                if not is_right:
                    self.never_missed.pop(run.visit.key, None)
                run.forward()
            if rightly:
                message = "A learner who gets everything right is stuck in a loop here. Give it a way out."
                self.report(self.lesson.by_key[run.visit.key].path, message, None)
        except TutorError as error:
            return error
        finally:
            learner.progress.database.close()
        return None

    def try_every_step(self, seeds: int, with_jumps: bool) -> None:
        for key, step, path, _ in self.lesson.every_step:
            for seed in map(str, range(1, seeds + 1)) if not step.members and not self.too_costly else ():
                if not self.try_step(key, seed) or self.has_error(path):
                    break
            jumped_on = {way.detail for way in step.exits if way.when == "slip"}
            for slip in jumped_on - self.exposed.get(key, set()) if with_jumps else ():
                advice = "Give answer as a calculation, or add it under wrong."
                self.report(
                    (*path, "on_slip", slip), f"No answer here can show the slip {slip!r}. {advice}", None, "warning"
                )

    def look_behind_failed_lets(self) -> None:
        """A let that fails stops all that comes after it. So each is taken out in turn, and the rest is tried again."""
        for at, message in unknown_words(self.lesson) if self.failed_lets else ():
            self.report(at, message, None)
        for _ in range(_MOST_FAILED_LETS):
            failed, self.failed_lets = set(self.failed_lets), []
            if not failed:
                break
            self.set_aside |= {str(path[-1]) for path in failed}
            self.lesson, self.lesson_values = _without(self.lesson, failed), {}
            self.try_every_step(1, with_jumps=False)


def _without(lesson: Lesson, lets: set[KeyPath]) -> Lesson:
    """A copy that lacks these values, and the conditions on those beside them."""
    copy = replace(lesson, file=lesson.file.model_copy(deep=True))
    owners: dict[KeyPath, LessonFile | Step] = {
        (): copy.file,
        **{placed.path: placed.step for placed in copy.every_step},
    }
    for *path, _, name in lets:
        if owner := owners.get(tuple(path)):
            owner.let.pop(str(name), None)
            owner.where.clear()
    return copy


def rehearse(
    course: Course, lesson: Lesson, seeds: int, play_through: bool, guesser: Guesser | None = None
) -> list[Finding]:
    rehearsal, stopped = _Rehearsal(lesson, guesser), []
    with reusing_problems():
        rehearsal.try_every_step(seeds, play_through)
        for path, doubt in rehearsal.key_doubts:
            rehearsal.report(path, doubt, None, "warning")
        if play_through and not rehearsal.has_error():
            for seed in map(str, range(1, min(seeds, _PLAY_THROUGHS if _runs_differ(lesson) else 1) + 1)):
                stopped += [(rehearsal.play_through(course, seed, rightly), seed) for rightly in (True, False)]
        known = len(rehearsal.found)
        for key in list(rehearsal.never_missed):
            rehearsal.miss(key)
    rehearsal.look_behind_failed_lets()
    # A fault that one step shows by itself is told there, and not again for the run that it stopped.
    for error, seed in stopped if len(rehearsal.found) == known else ():
        if isinstance(error, KeyedError):
            rehearsal.fail(error, seed)
        elif error:
            rehearsal.report(("steps",), error.message, seed)
    return list(rehearsal.found.values())
