"""Asking for help: what goes with a question, and the teacher's replies."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tui_tutor.document.blocks import Block, Lines, Note, Phrase
from tui_tutor.document.stored import blocks_from_text, blocks_to_text
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.store import help_threads
from tui_tutor.study.learner import Learner

if TYPE_CHECKING:
    from tui_tutor.study.sittings.sitting import Sitting

MAX_WAITING = 5
MAX_POSTS = 20  # in one thread


def context_of(sitting: "Sitting | None") -> list[Block]:
    """Where the learner is, what they see and what they tried; nothing that is still hidden from them."""
    if sitting is None or sitting.at_end:
        return []
    step, visit = sitting.step, sitting.visit
    where = Message(
        "study.where", heading=sitting.heading(), status=sitting.status(), lesson=visit.lesson, step=visit.key
    )
    tries = [result.typed or Message("study.a-hint") for result in step.standing.tries]
    tried = Message("study.tries", tries=tries) if tries else Message("study.no-tries")
    return [Note(where), *step.presenter.for_teacher(step.standing), Note(tried)]


def _step_in(context: Sequence[Block]) -> tuple[object, object] | None:
    where = context[0].text if context and isinstance(context[0], Note) else None
    return (where.values.get("lesson"), where.values.get("step")) if isinstance(where, Message) else None


def _goes_on_with(thread: help_threads.Thread, context: list[Block]) -> bool:
    """More about the same step does, and so does an answer to a reply that is sent from no step at all."""
    if len(thread.posts) >= MAX_POSTS:
        return False
    return _step_in(context) == _step_in(blocks_from_text(thread.context)) if context else not thread.waiting


def send(learner: Learner, question: str, context: list[Block]) -> None:
    database, now = learner.database, learner.calendar.now()
    with database.transaction():
        latest = next(iter(help_threads.latest_threads(database, learner.name)), None)
        if latest and _goes_on_with(latest, context):
            help_threads.follow_up(database, latest.id, question, blocks_to_text(context) if context else None, now)
        elif help_threads.waiting_count(database, learner.name) >= MAX_WAITING:
            raise TutorError(Message("study.too-many-questions", count=MAX_WAITING))
        else:
            help_threads.start_thread(database, learner.name, question, blocks_to_text(context), now)


def words_of(post: help_threads.Post) -> Wording:
    return post.text or Message("study.stuck")


def read_conversation(learner: Learner) -> list[Block]:
    """The learner's latest questions, newest first. Their replies now count as seen."""
    threads = help_threads.latest_threads(learner.database, learner.name)
    if any(post.from_teacher and not post.seen for thread in threads for post in thread.posts):
        help_threads.mark_seen(learner.database, learner.name, threads[0])
    blocks: list[Block] = []
    for thread in threads:
        lines: list[list[Phrase]] = [
            [(Message("study.teacher-said"), "good"), (" ", "text"), (post.text, "strong")]
            if post.from_teacher
            else [(Message("study.you-said"), "heading"), (" ", "text"), (words_of(post), "text")]
            for post in thread.posts
        ]
        if thread.waiting:
            lines.append([(Message("study.no-reply-yet"), "dim")])
        blocks.append(Lines(lines))
    return blocks
