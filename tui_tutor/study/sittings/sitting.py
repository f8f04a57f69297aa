"""A sitting: a trail of visits to steps. An answer is judged, then committed, and only then applied and shown."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from tui_tutor.course.findings import KeyedError
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.outcomes import counts_as_right
from tui_tutor.course.random_draws import pose
from tui_tutor.course.scored_questions import groups_to_text
from tui_tutor.course.scoring import scored_groups
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.results import NO_HINT_LEFT, Result, Standing
from tui_tutor.document.blocks import Block
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths.values import Value
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.bookmarks import Activity, Bookmark
from tui_tutor.store.failures import StoreError
from tui_tutor.store.runs import TEST, Run, digest_of
from tui_tutor.study.access import Wish, require
from tui_tutor.study.learner import Learner
from tui_tutor.study.record.progress import new_id
from tui_tutor.study.sittings.old_sittings import old_visits
from tui_tutor.study.sittings.pleas import Plea, plea_in
from tui_tutor.study.sittings.posing import in_place_of_mistake, reopened, suitable_draw
from tui_tutor.study.sittings.run_record import JudgedAnswer, RunRecord, attempt_of
from tui_tutor.study.sittings.stuck import WayOut
from tui_tutor.study.sittings.visit import STATE_VERSION, Draw, Visit
from tui_tutor.text import safe

MAX_TYPED = 20_000
_LONGEST_JUMP = 1000
# A class's writes take turns well within the first wait. Once that has failed, the screen must not stand still.
_FIRST_WAIT_SECONDS, _LATER_WAIT_SECONDS = 1.0, 0.02


class OutlineItem(NamedTuple):
    title: Wording
    state: Literal["read", "right", "missed", "skipped", "answered", "ahead"]


def outline_item(title: Wording, standings: Sequence[Standing], is_behind: bool) -> OutlineItem:
    """For one place in a sitting, which may have been visited several times or not at all."""
    asked = [standing for standing in standings if standing.asks]
    tried = next((standing for standing in asked if standing.first), None)
    if tried and tried.exam:
        return OutlineItem(title, "answered")
    if tried:
        return OutlineItem(title, "right" if counts_as_right(tried.first) else "missed")
    if not is_behind:
        return OutlineItem(title, "ahead")
    return OutlineItem(title, "skipped" if asked else "read")


class Sitting:
    holds_feedback = False  # until it is handed in, as a paper does
    strict = False  # a failing step raises, for `check`
    redraws = True  # a draw that fails is drawn again, where an author would want to see it
    keeps_place = True
    can_end_early = False
    resumed = False

    def __init__(self, learner: Learner, activity: Activity) -> None:
        self.learner, self.activity, self.seed = learner, activity, learner.next_seed()
        self.course = learner.course  # a newer edition waits for the next sitting
        self.visits: list[Visit] = []
        self.cursor = self.opened = 0
        self.ended = False
        self.trouble: StoreError | None = None  # why the last save failed, until one succeeds
        self.unsaved: JudgedAnswer | None = None
        self.record: RunRecord

    # What a kind of sitting provides.

    def advance(self) -> bool:
        """Open the next visit; False if there is none."""
        raise NotImplementedError

    def own_state(self) -> dict[str, Any]:
        raise NotImplementedError

    def own_draws(self) -> list[Draw]:
        return []

    def position(self) -> tuple[int, int]:
        raise NotImplementedError

    def heading(self) -> Wording:
        raise NotImplementedError

    def status(self) -> Wording:
        raise NotImplementedError

    def ending(self) -> list[Block]:
        raise NotImplementedError

    def outline(self) -> list[OutlineItem]:
        """An item for each position."""
        raise NotImplementedError

    def position_of(self, index: int) -> int:
        """The position, from 1, of the visit at this index."""
        raise NotImplementedError

    def misses(self) -> list[Visit]:
        """The questions to go over at the end."""
        return []

    @property
    def allows_calculator(self) -> bool:
        return True

    def topic_of(self, miss: Visit) -> Wording:
        return self.lesson_of(miss).title

    def notice(self) -> Wording:
        """What to say as it opens."""
        return ""

    def way_out(self) -> WayOut | None:
        """What to offer a learner who is stuck on the question that is open."""
        return None

    def advice(self) -> Wording:
        """What to say about how they came to this step."""
        return ""

    def teaching_of(self, miss: Visit) -> str | None:
        """The step that teaches what was missed, if it can be visited."""
        return self.lesson_of(miss).teacher_of(miss.key)

    # The current step.

    @property
    def run(self) -> Run | None:
        """What the store keeps it as. The cover of a test that has not been sat has none."""
        return self.record.run if self.visits else None

    @property
    def at_end(self) -> bool:
        return self.cursor >= len(self.visits)

    @property
    def visit(self) -> Visit:
        return self.visits[min(self.cursor, len(self.visits) - 1)]

    @property
    def step(self) -> OpenStep:
        return self.step_of(self.visit)

    def lesson_of(self, visit: Visit) -> Lesson:
        return self.course.lesson(visit.lesson)

    def step_of(self, visit: Visit) -> OpenStep:
        if visit.opened is None:
            lesson = self.lesson_of(visit)
            visit.draw = self.draw_that_suits(visit)
            visit.opened = reopened(lesson, visit, self.learner.language) or self._posed(lesson, visit)
            if not visit.standing.done:
                visit.wording = digest_of(lesson.source)
        return visit.opened

    def change_language(self) -> None:
        """Each step is put again when it is next looked at, with its numbers and answers as they were."""
        self.course = self.course.in_language(self.learner.language.code)
        for visit in self.visits:
            visit.standing_when_saved, visit.opened = visit.standing, None

    def draw_that_suits(self, visit: Visit) -> Draw:
        return suitable_draw(self.lesson_of(visit), visit.draw, visit.seed, visit.key)

    def _posed(
        self, lesson: Lesson, visit: Visit, exposing: str | None = None, unlike: Mapping[str, Value] | None = None
    ) -> OpenStep:
        self.record.note_change(visit)
        try:
            posed = pose(
                *(lesson, visit.key, visit.seed, visit.draw.values),
                exposing=exposing,
                unlike=unlike,
                strict=not self.redraws,
                language=self.learner.language,
            )
        except KeyedError as error:
            if self.strict:
                raise
            return in_place_of_mistake(lesson, error)
        visit.kind, visit.values, visit.wording = posed.problem.step.kind, posed.drawn, digest_of(lesson.source)
        return OpenStep(
            posed.problem, Standing(posed.problem.step.marked, self.holds_feedback, changeable=self.holds_feedback)
        )

    def open(self, lesson: Lesson, key: str, draw: Draw, exposing: str | None = None) -> None:
        last = next((v.values for v in reversed(self.visits) if (v.lesson, v.key) == (lesson.id, key)), None)
        self.opened += 1
        visit = Visit(self.opened, lesson.id, key, "", f"{self.seed} {self.opened} {key}", draw, {}, Standing(False))
        self.visits.append(visit)
        visit.opened = self._posed(lesson, visit, exposing, last)
        visit.unread = not visit.standing.asks or (visit.opened.step.is_prediction and not self.holds_feedback)

    # What a learner can do.

    def submit(self, typed: str) -> Result | None:
        """The result, once it may be shown. None if nothing was asked, or if it is `unsaved`."""
        if len(typed) > MAX_TYPED:
            return self._take(Result("unreadable", Message("steps.too-long", most=MAX_TYPED)))
        typed = safe(typed)
        if self.unsaved and typed and typed == self.unsaved.result.typed:
            return self.save()
        result = self.step.judge(typed)
        if plea := plea_in(typed, result, self.learner.language):
            return self.answer_plea(plea)
        return self._take(result)

    def answer_plea(self, plea: Plea) -> Result | None:
        """With a hint. Being shown the answer earns nothing, so that has to be asked for twice."""
        warning = Result("unreadable", NO_HINT_LEFT)
        return self.hint() if self.step.help_on_offer == "hint" or self.step.latest == warning else self._take(warning)

    def hint(self) -> Result | None:
        return self._take(self.step.judge_hint())

    def _take(self, result: Result | None) -> Result | None:
        self.withdraw_answer()
        if result is None:
            return None
        if self.activity.kind != TEST:  # a test hears of other connections through its clock
            with suppress(StoreError):  # the save that follows will say so
                require(self.learner, Wish.CARRY_ON, run=self.run)
        if result.verdict in ("unreadable", "moved"):  # these claim nothing, so they need not wait for the store
            self.step.apply(result)
            if result.verdict == "moved":
                self.record.note_change(self.visit)
                self.save()
            return result
        is_attempt = result.verdict != "hint" and not self.visit.standing.changeable
        self.unsaved = JudgedAnswer(self.visit, result, self.attempt_for(result) if is_attempt else None)
        return self.save()

    def attempt_for(self, result: Result) -> Attempt:
        return attempt_of(self.record.run, self.visit, result, self.learner.progress)

    def withdraw_answer(self) -> None:
        """The learner is changing an answer that could not be saved, and whose result they have not seen."""
        self.unsaved = None

    def forward(self) -> None:
        """On to the next step, leaving this one unanswered if it is not done."""
        self.withdraw_answer()
        if self.cursor >= len(self.visits) - 1 and not self.ended:
            self._open_next()
        else:
            self.cursor = min(self.cursor + 1, len(self.visits))
        self.save()

    def _open_next(self) -> None:
        self.note_if_skipped(self.visits[-1])
        if self.advance():
            self.cursor = len(self.visits) - 1
        else:
            self.cursor, self.ended = len(self.visits), not self.holds_feedback

    def jump_to(self, index: int) -> None:
        """To that item of the outline. Steps on the way to one that lies ahead are skipped, and can be come back to."""
        self.withdraw_answer()
        for _ in range(_LONGEST_JUMP):
            if self.ended or self.position_of(len(self.visits) - 1) > index:
                break
            opened = self.opened
            self._open_next()
            if self.opened == opened:
                break
        reached = [at for at in range(len(self.visits)) if self.position_of(at) > index]
        self.cursor = min(reached, key=self.position_of, default=len(self.visits))
        self.save()

    def note_if_skipped(self, visit: Visit) -> None:
        if self.step_of(visit).step.scored and not visit.standing.done and not visit.standing.changeable:
            visit.skipped = True
            self.record.note_change(visit)

    def note_as_read(self) -> None:
        if not self.at_end and self.visit.unread:
            self.visit.unread = False
            self.record.note_change(self.visit)

    def back(self) -> None:
        self.withdraw_answer()
        self.cursor = max(0, self.cursor - 1)
        self.save()

    def stop(self) -> None:
        """Go to the end from here, if this kind `can_end_early`."""
        raise NotImplementedError

    def finish(self) -> None:
        """End it for good, and so show the results."""
        raise NotImplementedError

    # The store.

    def begin_run(self, kind: str, lesson: str = "") -> None:
        progress = self.learner.progress
        run = Run(new_id(), progress.course, kind, lesson, None, progress.calendar.now())
        self.record, self.opened = RunRecord(progress, run), 0

    def begin_scored_run(self, kind: str, lesson: Lesson, terms: int | None) -> None:
        """It keeps the questions that it is out of, however the lesson is edited later."""
        self.begin_run(kind, lesson.id)
        questions, written = (groups_to_text(scored_groups(lesson, written)) for written in (False, True))
        self.record.run = self.record.run._replace(questions=questions, written=written, terms=terms)
        self.record.source_to_keep = lesson.source

    def run_is_over(self) -> bool:
        """Whether the store is to count the run as ended, once all that is outstanding has been saved."""
        return self.ended

    @property
    def has_unsaved_answers(self) -> bool:
        return self.unsaved is not None

    @property
    def wait_seconds(self) -> float:
        return _LATER_WAIT_SECONDS if self.trouble else _FIRST_WAIT_SECONDS

    def save(self) -> Result | None:
        """Commit all that is outstanding, or else set `trouble`. Returns the result of an answer that this stored."""
        answer = self.unsaved
        self.note_as_read()
        try:
            self.record.write(answer, self._bookmark(), self.own_draws(), self.run_is_over(), self.wait_seconds)
        except StoreError as error:
            self.trouble = error
            return None
        self.trouble = self.unsaved = None
        if answer is None:
            return None
        self.step_of(answer.visit).apply(answer.result)
        return Result("drafted", typed=answer.result.typed) if answer.visit.standing.changeable else answer.result

    def _bookmark(self) -> tuple[Activity, Bookmark] | None:
        if not self.keeps_place:
            return None
        state = {
            "version": STATE_VERSION,
            "id": self.record.run.id,
            "seed": self.seed,
            "opened": self.opened,
            "at": self.visit.number if self.visits else 0,
        }
        is_over = self.run_is_over()
        stored = None if self.ended and is_over else json.dumps(state | self.own_state())
        return self.activity, Bookmark(stored, *self.position(), self.ended or is_over, self.learner.calendar.now())

    def saved_state(self) -> dict[str, Any] | None:
        stored = self.learner.progress.bookmarks.state_of(self.activity)
        state: dict[str, Any] | None = json.loads(stored) if stored else None
        if state and state["version"] > STATE_VERSION:
            raise TutorError(Message("study.saved-by-newer"))
        return state

    def restore(self, state: dict[str, Any]) -> bool:
        """Take up a saved trail, without any steps that the course has since lost. False if none is left."""
        run = self.learner.progress.runs.find(state["id"])
        if run is None or run.reset:
            return False
        self.record = RunRecord(self.learner.progress, run, is_stored=True)
        if state["version"] == 1:
            visits = old_visits(self.learner, state, self.holds_feedback)
            at = state["opened"] - len(state["visits"]) + state["cursor"] + 1
            for visit in visits:
                self.record.note_change(visit)
        else:
            visits, at = self.record.visits(self.holds_feedback), state["at"]
        self.visits = [visit for visit in visits if visit.number <= state["opened"] and self._still_there(visit)]
        if self.visits:
            self.seed, self.opened, self.resumed = state["seed"], state["opened"], True
            self.cursor = max(0, sum(visit.number <= at for visit in self.visits) - 1)
        return self.resumed

    def _still_there(self, visit: Visit) -> bool:
        lesson = self.course.sound_lesson(visit.lesson)
        return lesson is not None and visit.key in lesson.by_key and not lesson.by_key[visit.key].step.members
