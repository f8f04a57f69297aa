"""A test: its cover, an attempt at it, and its feedback.

Its clock, questions and drafts are all in the store, so any process can take it up. Questions are held here only
while the learner may see them.
"""

import random
from contextlib import suppress
from functools import cached_property

from tui_tutor.course.findings import BrokenFile, KeyedError
from tui_tutor.course.lesson import Lesson
from tui_tutor.course.outcomes import counts_as_right
from tui_tutor.course.papers import paper_faults, paper_of
from tui_tutor.course.random_draws import draw_lesson
from tui_tutor.course.steps.open_step import OpenStep
from tui_tutor.course.steps.results import Result, Standing
from tui_tutor.course.terms import LessonTerms
from tui_tutor.document.blocks import Block, Note
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store.bookmarks import Activity, Bookmark
from tui_tutor.store.failures import StoreError
from tui_tutor.store.runs import TEST, Run, StoredVisit, digest_of
from tui_tutor.study.access import Wish, require
from tui_tutor.study.coursework.assignments import note_terms
from tui_tutor.study.coursework.handing_in import hand_in, is_overdue
from tui_tutor.study.coursework.held_drafts import forget_draft, hold_draft, store_draft
from tui_tutor.study.coursework.terms_in_words import time_left
from tui_tutor.study.coursework.timetable import Coursework
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.lesson_versions import lesson_as_worded
from tui_tutor.study.sittings.paper import Paper, Phase
from tui_tutor.study.sittings.paper_pages import before_handing_in_test, cover_of
from tui_tutor.study.sittings.posing import blank_step
from tui_tutor.study.sittings.regraded import as_regraded
from tui_tutor.study.sittings.run_record import AlreadyHandedIn, JudgedAnswer, RunRecord
from tui_tutor.study.sittings.sitting import OutlineItem, outline_item
from tui_tutor.study.sittings.visit import Draw, Visit


class TimedTest(Paper):
    is_graded = True
    waits_for_submit = True

    def __init__(self, learner: Learner, lesson: str) -> None:
        super().__init__(learner, Activity(TEST, lesson))
        self._lesson: Lesson | None = None
        self._is_handing_in = False
        self._held: dict[int, JudgedAnswer] = {}  # answers that the store could not take, by the number of their visit
        self._regraded_by: dict[int, Lesson] = {}  # likewise, the wording that an answer was marked again by
        require(learner, Wish.SEE_TEST, lesson)
        if (run := learner.open_test()) and run.lesson == lesson:
            self._load(run)
            self.cursor = min(learner.progress.bookmarks.latest_first()[self.activity].position, len(self.visits)) - 1
            self.resumed = self.can_end_early = True
        else:
            self._close()

    # Its phases.

    def _wording_of(self, run: Run) -> Lesson:
        """As it was when the attempt began, however it has been edited since."""
        return lesson_as_worded(self.learner.database, self.course, run.lesson, run.source)

    def _load(self, run: Run) -> None:
        self._lesson, self.record = self._wording_of(run), RunRecord(self.learner.progress, run, is_stored=True)
        self.visits = self.record.visits(exam=True)
        self.opened = len(self.visits)

    def change_language(self) -> None:
        super().change_language()
        if self.visits:
            self._lesson = self._wording_of(self.record.run)
            self._show_regrades()

    def _show_regrades(self) -> None:
        for at, visit in enumerate(as_regraded(self.learner.progress, self.record.run.id, self.visits)):
            if visit is not self.visits[at]:
                wording = lesson_as_worded(self.learner.database, self.course, visit.lesson, visit.wording)
                self.visits[at], self._regraded_by[visit.number] = visit, wording

    def _close(self) -> None:
        """Back to the cover, with the latest attempt behind it if its feedback is due."""
        work = self.learner.coursework()
        self.visits, self.ended, self.can_end_early, self.resumed = [], True, False, False
        self.unsaved = self.trouble = None
        self._is_handing_in, self.course, self._work, self._regraded_by = False, self.learner.course, work, {}
        attempts = self._work.attempts_at(self.activity.lesson)
        if attempts and self._work.may_see(attempts[-1]):
            self._load(attempts[-1])
            self._show_regrades()
            self.release_feedback()
        self.cursor = len(self.visits)

    @property
    def may_start(self) -> bool:
        return self.ended and self.at_end and not self._work.why_no_attempt(self.activity.lesson)

    def start(self) -> None:
        learner, name = self.learner, self.activity.lesson
        learner.follow_course()
        require(learner, Wish.START_TEST, name)
        self.course = learner.course
        lesson = self.course.lesson(name)
        if faults := list(paper_faults(lesson)):
            raise BrokenFile(faults)
        try:
            self._draw_paper(lesson)
            with learner.database.transaction(about=learner.name):
                require(learner, Wish.START_TEST, name)  # another connection may have been quicker
                now = learner.calendar.now()
                deadline = learner.coursework().terms(name).deadline_from(now)
                self.record.run = self.record.run._replace(
                    started=now, deadline=deadline, source=digest_of(lesson.source)
                )
                self.note_as_read()
                self.record.write(None, self._bookmark(), [], False, learner.database.wait_seconds)
        except TutorError:
            self._close()
            raise

    def _draw_paper(self, lesson: Lesson) -> None:
        """A fixed seed still gives each learner, and each attempt, numbers of their own."""
        attempt = len(self.learner.coursework().attempts_at(lesson.id)) + 1
        self.seed = f"{self.learner.next_seed()} {self.learner.name} {attempt}"
        self._lesson, self.visits, self.cursor, self.ended, self.can_end_early = lesson, [], 0, False, True
        self._regraded_by = {}
        self.begin_scored_run(
            TEST, lesson, note_terms(self.learner.database, self.course, self.learner.progress.course).get(lesson.id)
        )
        keys = paper_of(lesson, random.Random(f"{self.seed} pool"))
        try:
            draw = Draw(draw_lesson(lesson, self.seed, keys))
        except KeyedError as error:
            raise BrokenFile([lesson.tree.finding(error.path, error.message)]) from None
        for key in keys:
            self.open(lesson, key, draw)

    def keep_time(self) -> bool:
        if self.ended:
            return self.at_end and self._renew_cover()
        if self._held:
            self.save()
        with suppress(StoreError):  # the deadline that is known still holds
            self.learner.follow_course()
            run = self.learner.open_test()
            if run and run.id == self.record.run.id:
                self.record.run = run
            elif not self.ended and not self._held:
                self._close()
        if not self.at_end and self._is_out_of_time:  # and not yet handed in, as the store is down
            self.stop()
            return True
        return self.ended

    @property
    def _is_out_of_time(self) -> bool:
        return not self.ended and is_overdue(self.record.run, self.learner.calendar.now())

    def _cover_facts(self, work: Coursework) -> object:
        name = self.activity.lesson
        return work.terms(name), work.why_no_attempt(name), [work.may_see(run) for run in work.attempts_at(name)]

    def _renew_cover(self) -> bool:
        """For someone who waits there for the test to open, or for its feedback."""
        with suppress(StoreError):  # the next look will do
            self.learner.follow_course()
            if self._cover_facts(self.learner.coursework()) != self._cover_facts(self._work):
                self._close()
                return True
        return False

    @property
    def seconds_left(self) -> float | None:
        if self.ended or self.record.run.deadline is None:
            return None
        return self.record.run.deadline - self.learner.calendar.now()

    def submit(self, typed: str) -> Result | None:
        now = self.learner.calendar.now()
        if self.ended or (not self.unsaved and self.keep_time()):
            return None
        if is_overdue(self.record.run, now):
            self.keep_time()
            return None
        return super().submit(typed)

    def advance(self) -> bool:
        return False

    def finish(self) -> None:
        self.keep_time()
        if not self.ended:
            self.stop()
            self._is_handing_in = True
            self.save()

    def hold(self, answer: JudgedAnswer, error: StoreError) -> None:
        self.trouble = error
        if self._held.get(answer.visit.number) is not answer:
            self._held[answer.visit.number] = answer
            hold_draft(self.learner.progress, self._as_stored(answer))

    def _as_stored(self, answer: JudgedAnswer) -> StoredVisit:
        return answer.visit.stored(self.record.run.id, answer.visit.standing.after(answer.result))

    @property
    def has_unsaved_answers(self) -> bool:
        return bool(self._held)

    def _store_what_is_held(self) -> None:
        for number, answer in list(self._held.items()):
            store_draft(self.learner.progress, stored := self._as_stored(answer), self.wait_seconds)
            self.step_of(answer.visit).apply(answer.result)
            forget_draft(stored)
            del self._held[number]

    def save(self) -> Result | None:
        if self.ended:
            return None
        self._is_handing_in &= self.at_end
        if self.unsaved and self.trouble:
            self.hold(self.unsaved, self.trouble)
        try:
            self._store_what_is_held()
            result = super().save()
            if self.unsaved and self.trouble:
                self.hold(self.unsaved, self.trouble)
            if self._is_handing_in and not self.trouble:
                run, now = self.record.run, self.learner.calendar.now()
                hand_in(self.learner.progress, run, min(now, run.deadline or now))
                self._close()
        except AlreadyHandedIn:
            self._close_after_hand_in()
            return None
        except StoreError as error:
            self.trouble = error
            return None
        return result

    def _close_after_hand_in(self) -> None:
        """The clock may have been quicker than an answer that was given in time."""
        try:
            if self.unsaved:
                store_draft(self.learner.progress, self._as_stored(self.unsaved), self.wait_seconds)
            self._close()
        except StoreError as error:
            self.trouble = error
            if self.unsaved:
                self.hold(self.unsaved, error)

    def _bookmark(self) -> tuple[Activity, Bookmark]:
        """It holds no state: the run and its visits are all there is to resume."""
        return self.activity, Bookmark(None, *self.position(), False, self.learner.calendar.now())

    # What is on the screen.

    @cached_property
    def _no_step(self) -> OpenStep:
        return blank_step()

    @property
    def step(self) -> OpenStep:
        return self.step_of(self.visit) if self.visits else self._no_step

    def lesson_of(self, visit: Visit) -> Lesson:
        assert self._lesson is not None
        return self._regraded_by.get(visit.number, self._lesson)

    def draw_that_suits(self, visit: Visit) -> Draw:
        return visit.draw

    @property
    def allows_calculator(self) -> bool:
        rules = self._entry_terms.test
        return self.ended or bool(rules and rules.calculator)

    @property
    def _entry_terms(self) -> LessonTerms:
        return next((e.terms for e in self.course.entries if e.id == self.activity.lesson), LessonTerms())

    def position_of(self, index: int) -> int:
        return index + 1

    def position(self) -> tuple[int, int]:
        return min(self.cursor + 1, len(self.visits)), len(self.visits)

    def _title_of(self, visit: Visit) -> Wording:
        return self.lesson_of(visit).by_key[visit.key].step.title or Message("study.untitled-step", number=visit.number)

    def _outline_item(self, visit: Visit) -> OutlineItem:
        standing, title = visit.standing, self._title_of(visit)
        if self.ended and visit.skipped:
            return OutlineItem(title, "skipped")
        if standing.tries and not (self.ended and standing.first):
            return OutlineItem(title, "answered")
        is_read = not (standing.asks or visit.unread)
        return outline_item(title, [standing if self.ended else Standing(standing.asks)], is_read)

    def outline(self) -> list[OutlineItem]:
        return [self._outline_item(visit) for visit in self.visits]

    def heading(self) -> Wording:
        titles = (entry.title for entry in self.course.entries if entry.id == self.activity.lesson)
        title = next(titles, self._lesson.title if self._lesson else self.activity.lesson)
        place: Wording = Message("study.hand-in" if self.phase is Phase.HANDING_IN else "term.test")
        if not self.at_end:
            place = self.lesson_of(self.visit).by_key[self.visit.key].step.title or ""
        return Message("language.path", parts=[title, place])

    def status(self) -> Wording:
        position, total = self.position()
        step: Wording = "" if self.at_end else Message("study.step", position=position, total=total)
        left = self.seconds_left
        return step if left is None else Message("language.list", parts=[step, time_left(left)])

    def misses(self) -> list[Visit]:
        if not self.ended:
            return []
        scored = [visit for visit in self.visits if self.lesson_of(visit).by_key[visit.key].step.scored]
        return [visit for visit in scored if not counts_as_right(visit.standing.first)]

    def teaching_of(self, miss: Visit) -> None:
        return None

    def topic_of(self, miss: Visit) -> Wording:
        return self._title_of(miss)

    def before_handing_in(self) -> list[Block]:
        return (
            [Note(Message("term.time-is-up"), "strong")]
            if self._is_out_of_time
            else before_handing_in_test(self.blanks)
        )

    def after_handing_in(self) -> list[Block]:
        return cover_of(self.learner, self._work, self.activity.lesson)
