"""Whoever is at the dashboard, and which learners they may see and mark."""

from collections.abc import Sequence

from tui_tutor.errors import TutorError, suggestion
from tui_tutor.locale.messages import Message
from tui_tutor.store import help_threads, people
from tui_tutor.store.people import Person
from tui_tutor.study.learner import Learner
from tui_tutor.study.record.course_keys import course_key
from tui_tutor.teaching.teacher_marks import Marked, give_mark
from tui_tutor.text import fold


class Staff:
    """Their reach is read afresh each time, so a change to the roster holds at once."""

    def __init__(self, user: Learner) -> None:
        """A `user` with no name is whoever owns the data folder."""
        self.user, self.database, self.key = user, user.database, course_key(user.database, user.course)

    def reach(self) -> Sequence[str] | None:
        """Their groups, or None for the whole class."""
        if not self.user.name:
            return None
        person = people.person_named(self.database, self.user.name)
        return None if person.role == people.TEACHER else person.groups if person.role == people.ASSISTANT else ()

    def groups(self) -> Sequence[str]:
        reach = self.reach()
        return people.all_groups(self.database) if reach is None else reach

    def group_named(self, typed: str) -> str:
        groups = self.groups()
        if found := next((group for group in groups if fold(group) == fold(typed)), None):
            return found
        raise TutorError(Message("dashboard.no-such-group", name=typed[:40]), suggestion(typed, groups))

    def narrowed_to(self, wanted: Sequence[str] | None) -> Sequence[str] | None:
        reach = self.reach()
        return reach if wanted is None else [group for group in wanted if reach is None or group in reach]

    def learner_called(self, typed: str) -> Person:
        among = people.learners_of_course(self.database, self.key, self.reach())
        if person := people.one_called(typed, among):
            return person
        tip = suggestion(typed, [person.name for person in among])
        raise TutorError(Message("dashboard.no-such-learner", name=typed[:60]), tip)

    def learner(self, name: str) -> Person:
        """Refuses anyone who is out of their reach."""
        if found := people.learners_in([people.person_named(self.database, name)], self.reach()):
            return found[0]
        raise TutorError(Message("dashboard.not-yours"))

    def reply(self, thread: int, text: str) -> None:
        with self.database.transaction():
            if (asker := help_threads.asker_of(self.database, thread)) is None:
                raise TutorError(Message("dashboard.not-yours"))
            self.learner(asker)
            help_threads.reply(self.database, thread, text, self.user.calendar.now(), self.user.name)

    def mark(self, marked: Marked, points: str, note: str) -> None:
        with self.database.transaction():
            self.learner(marked.learner)
            give_mark(self.database, self.key, marked, points, note, self.user.name, self.user.calendar.now())
