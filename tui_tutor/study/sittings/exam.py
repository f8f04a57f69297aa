"""An exam: a quiz that is sat as a paper. Until it is handed in, no answer is in the log, so no score or slip shows."""

from collections.abc import Sequence
from dataclasses import replace

from tui_tutor.course.steps.results import Result
from tui_tutor.document.blocks import Block, Note
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.drills import Quiz, quiz_asked_for
from tui_tutor.study.sittings.paper import Paper, Phase
from tui_tutor.study.sittings.run_record import attempt_of
from tui_tutor.study.sittings.visit import Visit


class Exam(Paper, Quiz):
    is_graded = False

    def title(self) -> Message:
        return Message("study.exam")

    def why_empty(self) -> Message:
        return Message("study.nothing-for-exam")

    def heading(self) -> Wording:
        if self.phase is Phase.HANDING_IN:
            return Message("language.path", parts=[self.title(), Message("study.hand-in")])
        return super().heading()

    def _last_is_only_opened(self) -> bool:
        return bool(self.queue) and super()._last_is_only_opened()

    def counted_visits(self) -> list[Visit]:
        return self.visits[:-1] if self._last_is_only_opened() else self.visits

    def before_handing_in(self) -> list[Block]:
        blanks, unreached = [str(number) for number in self.blanks], self.position()[1] - len(self.counted_visits())
        blocks: list[Block] = [Note(Message("study.ready-to-hand-in"), "strong")]
        if blanks:
            blocks.append(Note(Message("study.blanks", count=len(blanks), numbers=blanks), "warn"))
        if unreached:
            blocks.append(Note(Message("study.unreached", count=unreached), "warn"))
        return [*blocks, Note(Message("study.can-still-change"))]

    def after_handing_in(self) -> list[Block]:
        return Quiz.ending(self)

    def _close_visits(self) -> None:
        for visit in self.visits:
            step = self.step_of(visit)
            step.standing = replace(step.standing, changeable=False)
            self.record.note_change(visit)
            for result in step.standing.results:
                self.record.note_attempt(attempt_of(self.record.run, visit, result, self.learner.progress))
            self.note_if_skipped(visit)

    def save(self) -> Result | None:
        result = super().save()
        if self.ended and not self.trouble:
            self.release_feedback()
        return result


def open_quiz(
    learner: Learner,
    topics: Sequence[str] = (),
    length: int | None = None,
    exam: bool | None = None,
    resume: bool = True,
) -> Quiz:
    """With `exam` left as None, an unfinished exam resumes if it is otherwise what is asked for."""
    if exam is None and resume and (saved := learner.unfinished_drill(Quiz.kind)):
        exam = saved["exam"] and quiz_asked_for(learner, topics, length).items() <= saved.items()
    return (Exam if exam else Quiz)(learner, topics, length, resume)
