"""One run through a lesson."""

import random
from contextlib import suppress
from dataclasses import asdict
from functools import cached_property
from typing import Any

from tui_tutor.course.findings import BrokenFile, KeyedError, blame
from tui_tutor.course.lesson import END, Lesson
from tui_tutor.course.lesson_text import fill
from tui_tutor.course.printed_names import names_printed_before, names_used_by
from tui_tutor.course.random_draws import draw_lesson, lesson_scope
from tui_tutor.course.scored_questions import ScoredGroup, groups_from_text
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.results import Result, Standing
from tui_tutor.course.terms import LessonTerms
from tui_tutor.document.blocks import Block, Note, Prose
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.functions import functions_of
from tui_tutor.maths.values import show, within
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.bookmarks import Activity
from tui_tutor.store.failures import StoreError
from tui_tutor.store.runs import LESSON, STEP
from tui_tutor.study.access import Wish, require
from tui_tutor.study.coursework.assignments import note_terms
from tui_tutor.study.coursework.terms_in_words import homework_rules
from tui_tutor.study.learner import Learner
from tui_tutor.study.own_marks import OwnMarks
from tui_tutor.study.record.scores import is_skipped_through
from tui_tutor.study.sittings.facts import Facts, NotYet
from tui_tutor.study.sittings.flow import Flow
from tui_tutor.study.sittings.posing import suitable_draw
from tui_tutor.study.sittings.sitting import OutlineItem, Sitting, outline_item
from tui_tutor.study.sittings.stuck import (
    MISSES_BEFORE_OFFER,
    MISSES_BEFORE_RELEASE,
    TeachingStep,
    WayOut,
    commonest_slip,
    first_taught,
    misses_in_streak,
)
from tui_tutor.study.sittings.visit import Draw, Visit, values_from_json

_TRIES_FOR_OTHER_NUMBERS = 8


class LessonRun(Sitting):
    def __init__(
        self,
        learner: Learner,
        lesson: Lesson,
        start_at: str | None = None,
        *,
        strict: bool = False,
        as_checked: bool = False,
    ) -> None:
        """Resumes where the learner left off. `start_at` is a side trip, which leaves their place and score alone."""
        super().__init__(learner, Activity(LESSON, lesson.id))
        self.lesson, self.strict, self.keeps_place = lesson, strict, start_at is None and not strict
        self.redraws = not (strict or as_checked)
        self.flow, self.draw = Flow(), Draw({})
        self._terms = LessonTerms()  # as the learner is told them when it opens
        self._terms_id: int | None = None
        self._first_taught: dict[str, TeachingStep | None] = {}  # by slip
        if not (strict or as_checked):
            self._admit(start_at)
        state = self.saved_state() if self.keeps_place else None
        if state and self._is_homework and (begun := learner.progress.runs.find(state["id"])) and begun.imported:
            state = None  # what is done in a run from elsewhere would earn nothing
        if state and self.restore(state):
            self._resume(state)
        else:
            self._begin(start_at, is_side_trip=start_at is not None and not as_checked)
        self.save()

    def _admit(self, start_at: str | None) -> None:
        learner = self.learner
        require(learner, Wish.TAKE_LESSON if start_at is None else Wish.PRACTISE, self.lesson.id)
        if start_at is None:
            self._terms = learner.coursework().terms(self.lesson.id)
        if self._is_homework:
            with suppress(StoreError):  # its answers are then judged by the kindest terms that it has had
                self._terms_id = note_terms(learner.database, self.course, learner.progress.course).get(self.lesson.id)

    @property
    def _is_homework(self) -> bool:
        return self._terms.is_assigned

    def notice(self) -> Wording:
        return homework_rules(self.learner.coursework(), self.lesson.id) if self._is_homework else ""

    def _resume(self, state: dict[str, Any]) -> None:
        stored = Draw(values_from_json(state["values"])) if state["version"] == 1 else self.record.draw(state["draw"])
        self.flow, self.draw = Flow(**state["flow"]), suitable_draw(self.lesson, stored, self.seed, None)
        if self.flow.anchor not in self.lesson.main:
            self.flow = Flow(next((v.key for v in reversed(self.visits) if v.key in self.lesson.main), None))
        self.record.source_to_keep = self.lesson.source
        if self.flow.pending == [END]:  # it was paged through, and kept open for what was skipped
            self.ended = True
            self.cursor = self.visits.index(blanks[0]) if (blanks := self._unanswered()) else self.cursor

    def _begin(self, start_at: str | None, is_side_trip: bool) -> None:
        lesson = self.lesson
        if is_side_trip:
            self.begin_run(STEP, lesson.id)
        else:
            self.begin_scored_run(LESSON, lesson, self._terms_id)
        if start_at:
            path = lesson.by_key[start_at].path
            self.flow = Flow(lesson.main[int(path[1]) if path[0] == "steps" else -1], [start_at])
        try:
            self.draw = Draw(draw_lesson(lesson, self.seed, lesson.company_of(start_at), not self.redraws))
        except KeyedError as error:
            if self.strict:
                raise
            raise BrokenFile([lesson.tree.finding(error.path, error.message)]) from None
        self.ended = not self.advance()

    def lesson_of(self, visit: Visit) -> Lesson:
        return self.lesson

    def change_language(self) -> None:
        super().change_language()
        self.lesson, self._first_taught = self.course.lesson(self.lesson.id), {}

    def draw_that_suits(self, visit: Visit) -> Draw:
        return visit.draw if super().draw_that_suits(visit) is visit.draw else self.draw

    def holds(self, key: str, index: int) -> bool:
        _, step, path, _ = self.lesson.by_key[key]
        latest = self.step_of(self.visits[-1])
        names = latest.problem.known_values(latest.standing) if self.visits[-1].key == key else {}
        try:
            with blame(*path, "branch", index, "if"):
                scope = lesson_scope(self.lesson, self.draw.values).knowing(names)
                return scope.offering(functions_of(Facts(self))).holds(step.branch[index].condition)
        except KeyedError as error:
            if self.strict and not isinstance(error.__cause__, NotYet):
                raise
            return False

    def advance(self) -> bool:
        if self.visits:
            left = self.step_of(self.visits[-1])
            if kept := left.problem.kept(left.standing):
                self.draw = Draw({**self.draw.values, **kept})
            is_released = self._is_released_after(len(self.visits))
            self.flow.leave(self.lesson, self.visits[-1].key, left.standing, self.holds, is_released)
        key = self.flow.next_key(self.lesson, random.Random(f"{self.seed} {self.opened} pool"), self.holds)
        if key:
            self.open(self.lesson, key, self.draw)
        else:
            self.flow.pending = [END]
        return key is not None

    # Being stuck in a streak.

    def _is_released_after(self, visits: int) -> bool:
        """Whether the last of so many visits was the miss at which a streak lets the learner go."""
        misses = misses_in_streak(self.lesson, self.visits[:visits]) if visits else []
        return len(misses) >= MISSES_BEFORE_RELEASE and misses[-1] is self.visits[visits - 1]

    def advice(self) -> Wording:
        is_untouched = self.at_end or not self.visit.standing.tries
        return Message("study.released") if is_untouched and self._is_released_after(self.cursor) else ""

    def way_out(self) -> WayOut | None:
        if self.cursor != len(self.visits) - 1 or self.visit.standing.done:
            return None
        misses = [visit for visit in misses_in_streak(self.lesson, self.visits) if visit is not self.visit]
        if len(misses) < MISSES_BEFORE_OFFER:
            return None
        if (slip := commonest_slip(misses)) and slip not in self._first_taught:
            self._first_taught[slip] = first_taught(self.course, self.lesson, slip, self._practised)
        teacher = self.lesson.teacher_of(misses[-1].key)
        teaching = next((visit for visit in reversed(self.visits) if visit.key == teacher), None)
        return WayOut(misses[-1], teaching, self._first_taught.get(slip or ""))

    @cached_property
    def _practised(self) -> set[str]:
        with suppress(StoreError):
            return self.learner.coursework().open_to_practice()
        return set()

    # Homework.

    def _is_answered(self, visit: Visit) -> bool:
        standing = (
            visit.standing.after(self.unsaved.result)
            if self.unsaved and self.unsaved.visit is visit
            else visit.standing
        )
        return standing.first is not None or (self.lesson.by_key[visit.key].step.self_rated and bool(standing.closings))

    def _groups_unanswered(self) -> list[ScoredGroup]:
        run, answered = self.record.run, {visit.key for visit in self.visits if self._is_answered(visit)}
        groups = [group for stored in (run.questions, run.written) for group in groups_from_text(stored or "[]")]
        return [group for group in groups if len(answered.intersection(group.steps)) < group.counted]

    def _unanswered(self) -> list[Visit]:
        """The questions that have been put, and could still earn their points."""
        wanted = {step for group in self._groups_unanswered() for step in group.steps}
        answered = {visit.key for visit in self.visits if self._is_answered(visit)}
        return [visit for visit in self.visits if visit.key in wanted - answered and visit.standing.asks]

    @property
    def _still_earns(self) -> bool:
        return self._is_homework and self._terms.credit_at(self.learner.calendar.now()) > 0

    def run_is_over(self) -> bool:
        """Homework is over with its last answer, and not before, however far the learner has paged on."""
        if not self._is_homework or self.record.run.ended:
            return self.ended or self.record.run.ended is not None
        if self.ended:
            return not (self._still_earns and self._unanswered())
        return any(map(self._is_answered, self.visits)) and not self._groups_unanswered()

    @property
    def allows_calculator(self) -> bool:
        return self._terms.calculator or not self._still_earns or self.record.run.ended is not None

    def attempt_for(self, result: Result) -> Attempt:
        attempt = super().attempt_for(result)
        credit = self._terms.credit_at(attempt.at)
        if credit < 1:
            with suppress(StoreError):  # an extension may have been granted since it opened
                credit = max(credit, self.learner.coursework().terms(self.lesson.id).credit_at(attempt.at))
        return attempt._replace(terms=self._terms_id, timeliness=credit)

    # Coming back to a question that was skipped.

    def _may_be_given_away(self, visit: Visit) -> bool:
        """Whether what has been shown since it was skipped could hold its answer."""
        if not visit.skipped or visit.standing.first or visit.standing.credits or not visit.draw.values:
            return False
        if not (names_used_by(self.lesson, self.lesson.by_key[visit.key].step) or self.lesson.file.context):
            return False
        later = [one for one in self.visits[self.cursor + 1 :] if one.draw.digest == visit.draw.digest]
        shown = (one for one in later if one.standing.tries or not one.standing.asks)
        has_recap = self.ended and visit.draw.digest == self.draw.digest and "${" in (self.lesson.file.recap or "")
        return has_recap or any(
            one.standing.asks or names_used_by(self.lesson, self.lesson.by_key[one.key].step) for one in shown
        )

    def save(self) -> Result | None:
        if not self.at_end and not self.unsaved and self._may_be_given_away(visit := self.visit):
            with suppress(KeyedError):
                visit.draw = self._other_draw(visit)
                visit.opened = self._posed(self.lesson, visit)
        return super().save()

    def _other_draw(self, visit: Visit) -> Draw:
        """With values that all differ from those that it had, if a few tries can find some."""
        old = visit.draw.values
        seeds = (f"{visit.seed} again {tries}" for tries in range(_TRIES_FOR_OTHER_NUMBERS))
        draws = (draw_lesson(self.lesson, seed, [visit.key]) for seed in seeds)
        fresh = min(draws, key=lambda drawn: sum(within(value, old.get(name, ""), 0) for name, value in drawn.items()))
        return Draw({**old, **fresh})

    def step_of(self, visit: Visit) -> OpenStep:
        """A question with numbers of its own says what they are, since the steps before it showed others."""
        step = super().step_of(visit)
        if visit.skipped and visit.draw.digest != self.draw.digest and not step.step.stands_alone and not step.preface:
            names = step.problem.scope.names
            told = [
                f"{name} = {show(names[name], 4)}"
                for name in names_printed_before(self.lesson, visit.key)
                if name in names
            ]
            step.preface = [Note(Message("study.new-numbers", values=told), "warn")] if told else []
        return step

    def own_state(self) -> dict[str, Any]:
        return {"flow": asdict(self.flow), "draw": self.draw.digest}

    def own_draws(self) -> list[Draw]:
        return [self.draw]

    def position_of(self, index: int) -> int:
        """A detour stands at the step that sent for it."""
        for at in range(index, -1, -1):
            if (path := self.lesson.by_key[self.visits[at].key].path)[0] == "steps":
                return int(path[1]) + 1
        return len(self.lesson.main)

    def position(self) -> tuple[int, int]:
        total = len(self.lesson.main)
        return total if self.at_end else self.position_of(self.cursor), total

    def outline(self) -> list[OutlineItem]:
        standings: dict[str, list[Standing]] = {}
        for visit in self.visits:
            placed = self.lesson.by_key[visit.key]
            # A prediction is never held against anyone, so it counts as read. What was jumped over counts as skipped.
            standing = Standing(asks=visit.unread) if placed.step.is_prediction or visit.unread else visit.standing
            standings.setdefault(placed.pool or placed.key, []).append(standing)
        furthest = len(self.lesson.main) + 1 if self.ended else self.position_of(len(self.visits) - 1)
        items = []
        for number, key in enumerate(self.lesson.main, 1):
            step = self.lesson.by_key[key].step
            untitled = Message("study.some-questions" if step.members else "study.untitled-step", number=number)
            shared = {member.title for member in step.members}
            title = step.title or (shared.pop() if len(shared) == 1 else "") or untitled
            items.append(outline_item(title, standings.get(key, []), is_behind=number < furthest and key in standings))
        return items

    def heading(self) -> Wording:
        if self.at_end:
            return Message("language.path", parts=[self.lesson.title, Message("study.recap")])
        _, step, path, _ = self.lesson.by_key[self.visit.key]
        title = step.title or (Message("study.detour") if path[0] == "detours" else "")
        return Message("language.path", parts=[self.lesson.title, title])

    def status(self) -> Wording:
        if self.at_end:
            return Message("study.at-the-end")
        position, total = self.position()
        placed = self.lesson.by_key[self.visit.key]
        owner = placed.pool or placed.key
        wanted = self.lesson.by_key[owner].step.streak_wanted
        if not wanted or self.ended or self.cursor < len(self.visits) - 1:
            return Message("study.step", position=position, total=total)
        streak, first = max(0, self.flow.streaks.get(owner, 0)), self.visit.standing.first
        if first:
            streak = streak + 1 if first == "right" else 0
        return Message("study.streak-and-step", streak=streak, wanted=wanted, position=position, total=total)

    def _score_note(self) -> list[Block]:
        run, progress = self.record.run, self.learner.progress
        score = progress.score_of(run.id)
        if not score.asked:
            return []
        tally = {"right": score.right_first, "count": score.asked}
        if run.kind == STEP:
            return [Note(Message("study.side-trip-score", **tally))]
        if not self.run_is_over():
            return [Note(sentences(Message("term.left-open", count=len(self._unanswered())), self.notice()), "warn")]
        skipped_through = is_skipped_through(score)
        told = [Message("study.skipped-through" if skipped_through else "study.lesson-complete", **tally)]
        if (score.points, score.out_of) != (score.right_first, score.asked):
            told.append(Message("study.points", points=f"{round(score.points, 2):g}", out_of=f"{score.out_of:g}"))
        if score.skipped:
            told.append(Message("study.skipped", count=score.skipped))
        record = progress.lesson_records().get(self.lesson.id)
        if record and record.taken[0].run != run.id:
            told.append(Message("study.retake", right=record.score.right_first, count=record.score.asked))
        blocks: list[Block] = [Note(sentences(*told), "warn" if skipped_through else "good")]
        if self._is_homework:
            work = self.learner.coursework()
            late = self.notice() if work.terms(self.lesson.id).is_past_due(work.now) else None
            blocks.append(Note(sentences(OwnMarks(self.learner, work).sentence(self.lesson.id), late), "strong"))
        return blocks

    def ending(self) -> list[Block]:
        file = self.lesson.file
        blocks = [] if self.trouble else self._score_note()
        try:
            scope = lesson_scope(self.lesson, self.draw.values)
            with blame("recap"):
                blocks.append(Prose(fill(file.recap, scope) if file.recap else Message("study.lesson-end")))
            with blame("reading"):
                reading = "\n".join(f"- {fill(line, scope)}" for line in file.reading)
            if reading:
                blocks.append(Prose(Message("study.further-reading", items=reading)))
        except KeyedError as error:
            if self.strict:
                raise
            blocks.append(Note(error.message, "warn"))
        return blocks
