"""What one run of a lesson or a test has earned, question by question."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tui_tutor.course.index import LessonEntry
from tui_tutor.course.scored_questions import ScoredGroup, groups_from_json, groups_from_text
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.grades import TeacherMark
from tui_tutor.store.regrades import Regrade, RegradedAnswer
from tui_tutor.store.runs import TEST, Run
from tui_tutor.study.record.credit import as_regraded, counted_tries, earned_by, share_earned


def maximum_of(entry: LessonEntry) -> float:
    """The same for every learner and every run."""
    if entry.terms.points is not None:
        return entry.terms.points
    return sum(group.counted * group.points for group in (*entry.scored, *entry.written))


class Timing(NamedTuple):
    """How an answer stands to the due time."""

    credit: float  # the share of its points that it keeps
    late: bool


class QuestionGrade(NamedTuple):
    step: str  # empty for a question of a pool that was never drawn
    worth: float  # in the lesson's own points
    share: float  # of that, as it was marked, whenever it came
    met: bool
    answer: Attempt | None
    written: bool = False
    by_hand: bool = False
    dropped: bool = False


@dataclass(frozen=True)
class RunGrade:
    run: Run
    points: float  # out of the lesson's maximum, after any penalty
    ended: bool
    last_answer: float | None
    late: bool  # some answer came after the due time
    is_practice: bool  # every answer came too late to earn anything
    unmarked: tuple[str, ...]  # written answers that wait for a teacher
    marks: tuple[TeacherMark, ...]  # those that stand on its answers
    questions: tuple[QuestionGrade, ...]
    points_by_step: Mapping[str, float]  # which add up to `points`

    @property
    def finished_at(self) -> float | None:
        return (self.run.ended or self.last_answer) if self.ended else None

    @property
    def has_blanks(self) -> bool:
        """Whether a question was passed by whose first try is still to come."""
        return any(one.met and one.worth and not (one.answer or one.by_hand or one.dropped) for one in self.questions)

    @property
    def taken(self) -> bool:
        """A lesson that was only opened is no run, but a test that was opened is an attempt."""
        return self.ended or self.last_answer is not None or self.run.kind == TEST


class RunWork(NamedTuple):
    """All that is stored of a run and bears on its grade."""

    run: Run
    attempts: Sequence[Attempt]  # first tries and written answers, in the log's order
    skipped: Sequence[str]
    marks: Sequence[TeacherMark]
    regraded: Mapping[str, RegradedAnswer]

    def answers(self) -> dict[str, Sequence[Attempt]]:
        """By step, the tries that count, as any regrade leaves them."""
        counted = counted_tries((attempt for attempt in self.attempts if not attempt.imported), self.run.kind == TEST)
        return {step: as_regraded(tries, self.regraded.get(step)) for step, tries in counted.items()}


_groups_in = lru_cache(maxsize=256)(groups_from_text)


@lru_cache(maxsize=256)
def _groups_at(regrade: Regrade) -> list[tuple[ScoredGroup, ...]]:
    return [groups_from_json(groups) for groups in json.loads(regrade.questions)]


def at_regraded_points(scored: Sequence[ScoredGroup], regrades: Sequence[Regrade]) -> list[ScoredGroup]:
    """Each at the points that its question had at the latest regrade of it, if there was one."""
    worth = {
        step: group.points
        for regrade in regrades
        for group in (_groups_at(regrade)[0] if regrade.rule == "key" else ())
        for step in filter(regrade.covers, group.steps)
    }
    return [
        group._replace(points=next((worth[s] for s in group.steps if s in worth), group.points)) for group in scored
    ]


def questions_in(
    work: RunWork, entry: LessonEntry, regrades: Sequence[Regrade]
) -> tuple[list[ScoredGroup], list[ScoredGroup]]:
    """Its scored and its written questions, at the points that they had when it began or was last regraded."""
    run, met = work.run, {*work.skipped, *(attempt.step for attempt in work.attempts)}
    scored = at_regraded_points(entry.scored if run.questions is None else _groups_in(run.questions), regrades)
    written = list(entry.written if run.written is None else _groups_in(run.written))
    for regrade in (regrade for regrade in regrades if regrade.rule == "key"):
        written_now = _groups_at(regrade)[1]
        known = met | {group.steps[0] for group in written}
        written = [group for group in written if not regrade.covers(group.steps[0])]
        written += [group for group in written_now if regrade.covers(group.steps[0]) and group.steps[0] in known]
    return scored, written


def _steps_counted(group: ScoredGroup, answers: Collection[str], skipped: Sequence[str]) -> list[str]:
    if len(group.steps) == 1:
        return list(group.steps)
    met = [step for step in dict.fromkeys((*answers, *skipped)) if step in group.steps]
    return [*met, *[""] * group.counted][: group.counted]


def _question_grades(work: RunWork, entry: LessonEntry, regrades: Sequence[Regrade]) -> Iterator[QuestionGrade]:
    answers, (scored, written) = work.answers(), questions_in(work, entry, regrades)
    by_hand = {mark.step: mark.points for mark in work.marks if mark.points is not None}
    ruled = {step: one.rule for one in regrades if one.rule != "key" for step in (one.step or "").split()}
    for group in (*scored, *written):
        is_written, rules = group in written, {ruled.get(step) for step in group.steps}
        for step in _steps_counted(group, answers, work.skipped):
            tries, rule = answers.get(step, ()), ruled.get(step) if step or len(rules) > 1 else next(iter(rules))
            answer = tries[-1] if tries else None
            share = 1.0 if rule == "full-marks" else 0.0 if is_written else share_earned(tries)
            if step in by_hand and group.points:
                share = min(1, by_hand[step] / group.points)
            is_met = bool(step) and (
                answer is not None or step in work.skipped or (is_written and bool(work.run.ended))
            )
            is_settled = step in by_hand or rule == "full-marks"
            yield QuestionGrade(step, group.points, share, is_met, answer, is_written, is_settled, rule == "drop")


def _timing_in_all(tries: Sequence[Attempt], timing_of: Callable[[Attempt | None], Timing]) -> Timing:
    """Each part of a question is on time or late by itself."""
    timings, earned = list(map(timing_of, tries)), list(map(earned_by, tries))
    if len(tries) == 1 or not any(earned):
        return timings[0]
    kept = sum(timing.credit * share for timing, share in zip(timings, earned, strict=True)) / sum(earned)
    return Timing(kept, any(timing.late for timing in timings))


def grade_run(
    work: RunWork, entry: LessonEntry, regrades: Sequence[Regrade], timing_of: Callable[[Attempt | None], Timing]
) -> RunGrade:
    """`timing_of` is asked of each answer, and with None of the run's start."""
    run, answers = work.run, work.answers()
    timings = {step: _timing_in_all(tries, timing_of) for step, tries in answers.items()}
    best_credit = max((timing.credit for timing in timings.values()), default=timing_of(None).credit)
    questions = tuple(_question_grades(work, entry, regrades))
    counted = [question for question in questions if not question.dropped]
    out_of = sum(question.worth for question in counted)
    scale, points_by_step = maximum_of(entry) / out_of if out_of else 0, dict[str, float]()
    for step, worth, share, *_ in counted:
        is_by_hand = any(mark.step == step and mark.points is not None for mark in work.marks)
        credit = timings[step].credit if step in timings else 1 if is_by_hand else best_credit
        points_by_step[step] = points_by_step.get(step, 0) + scale * worth * share * credit
    # Homework is done with its last answer, whether or not the learner reads on to the recap.
    is_answered = bool(answers) and all(one.answer and (one.written or one.answer.outcome) for one in counted)
    is_done = run.ended is not None or (is_answered and entry.terms.is_assigned and run.kind != TEST)
    waiting = (one.step for one in counted if one.written and one.answer and not one.by_hand)
    return RunGrade(
        run,
        round(sum(points_by_step.values()), 2),
        is_done and not any(attempt.imported for attempt in work.attempts),
        max((tries[-1].at for tries in answers.values()), default=None),
        any(timing.late for timing in timings.values()),
        not best_credit,
        tuple(step for step in waiting if timings[step].credit),
        tuple(work.marks),
        questions,
        points_by_step,
    )


def with_blanks_filled(first: RunWork, later: Sequence[RunWork], entry: LessonEntry) -> RunWork:
    """A question that was skipped in a first run has its first try in whichever run next asks it."""
    scored, written = questions_in(first, entry, ())
    groups = [*(group for group in scored if not set(group.steps).isdisjoint(first.skipped)), *written]
    blank = {step for group in groups for step in group.steps} - set(first.answers())
    attempts, marks, regraded = list(first.attempts), list(first.marks), dict(first.regraded)
    for work in later:
        filled = blank.intersection(work.answers())
        attempts += [attempt for attempt in work.attempts if attempt.step in filled]
        regraded |= {step: answer for step, answer in work.regraded.items() if step in filled}
        marks += [mark for mark in work.marks if mark.step in filled]
        blank -= filled
    return first._replace(attempts=attempts, marks=marks, regraded=regraded)
