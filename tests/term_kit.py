"""A short term: a built-in lesson, a piece of homework and a test."""

import io
import sys
from contextlib import redirect_stdout
from datetime import datetime
from textwrap import dedent
from unittest.mock import patch
from zoneinfo import ZoneInfo

from kit import Clock, learner_of, write_lesson

from tui_tutor.plain.tutor import PlainTutor
from tui_tutor.study.coursework.grades import Gradebook

HOMEWORK = """
    steps:
      - say: Two sums to do at home.
      - {id: first, let: {a: 'random_int(100, 999)'}, ask: 'Double ${a}.', answer: 2 * a}
      - {id: second, let: {a: 'random_int(100, 999)'}, ask: 'Treble ${a}.', answer: 3 * a}
"""
# Each question holds SECRET, which nothing else in the tutor does.
TEST = """
    formulas: [SECRET formula]
    steps:
      - id: add
        let: {a: 'random_int(1000, 9000)'}
        ask: 'SECRET: add 17 to ${a}.'
        answer: a + 17
        hints: SECRET hint
        after: SECRET afterword
      - id: length
        let: {V: nice_vector(2)}
        ask: 'SECRET: how long is ${V}?'
        answer: norm(V)
      - id: pick
        choose: 'SECRET: which is a vector?'
        options:
          - {text: '[1, 2]', right: true}
          - {text: '7', why: SECRET reason}
"""
RULES = "minutes: 30, attempts: 1, feedback: after-due"


def warsaw(written):
    return datetime.fromisoformat(f"2027-{written}").replace(tzinfo=ZoneInfo("Europe/Warsaw"))


def write_term(folder, rules=RULES, homework="", test=TEST):
    write_lesson(folder, HOMEWORK, "homework")
    write_lesson(folder, test, "midterm")
    course = f"""
        format: 1
        id: nlp-2027
        title: Language processing
        timezone: Europe/Warsaw
        lessons:
          - builtin: dot-product
          - {{file: homework.yaml, opens: 2027-01-04 10:00, due: 2027-01-10 23:59, points: 10, {homework}}}
          - file: midterm.yaml
            test: {{{rules}}}
            opens: 2027-01-11 10:00
            due: 2027-01-11 12:00
    """
    (folder / "course.yaml").write_text(dedent(course).lstrip(), "utf-8")
    return folder


class Term:
    """Each learner that it makes is a fresh process's view of one store and one clock."""

    def __init__(self, folder, now, **options):
        self.folder, self.clock = write_term(folder, **options), Clock(warsaw(now))

    def at(self, written):
        self.clock.now = warsaw(written)

    def learner(self, name="ada"):
        return learner_of(self.folder, name, None, self.clock)

    def points(self, lesson, name="ada"):
        """As the teacher sees them."""
        learner = self.learner(name)
        book = Gradebook(learner.database, learner.course, learner.progress.course, learner.calendar.now())
        return book.grade(name, learner.course.entry(lesson)).points

    def plain(self, *lines, name="ada", sitting=None):
        """All that is printed. A line may be a function of the tutor, called when the line is wanted."""
        tutor = PlainTutor(sitting.learner if sitting else self.learner(name), ascii_only=False)
        waiting, printed = list(lines), io.StringIO()

        class Typist(io.TextIOBase):
            def readline(self, most):
                if not waiting:
                    return ""
                line = waiting.pop(0)
                return f"{line(tutor) if callable(line) else line}\n"

        with patch.object(sys, "stdin", Typist()), redirect_stdout(printed):
            tutor.run(sitting)
        return " ".join(printed.getvalue().split())
