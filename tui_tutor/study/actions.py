"""The one table of what a learner can do. The app gives each action a key, and the plain mode a command."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tui_tutor.document.blocks import Block, Note
from tui_tutor.errors import TutorError
from tui_tutor.locale.language import first_among
from tui_tutor.locale.messages import Message
from tui_tutor.study.learner import Learner

if TYPE_CHECKING:
    from tui_tutor.course.steps.open_step import OpenStep
    from tui_tutor.study.sitting import Sitting


class Interface(Protocol):
    """What a mode must be able to show. `text` is what followed a command, and is empty in the app."""

    @property
    def learner(self) -> Learner: ...

    @property
    def classroom(self) -> bool: ...

    @property
    def sitting(self) -> "Sitting | None": ...

    def take_up(self, sitting: "Sitting") -> None: ...

    def move(self, move: Callable[[], None]) -> None: ...

    def go_back(self, sitting: "Sitting") -> None: ...

    def give_hint(self, sitting: "Sitting") -> None: ...

    def show_page(self, title: Message, blocks: list[Block]) -> None: ...

    def open_quiz(self, text: str) -> None: ...

    def open_calculator(self, text: str) -> None: ...

    def open_lab(self, text: str) -> None: ...

    def open_explorer(self, text: str) -> None: ...

    def open_search(self, text: str) -> None: ...

    def open_attention(self, text: str) -> None: ...

    def open_progress(self) -> None: ...

    def change_password(self) -> None: ...

    def ask_for_help(self, text: str) -> None: ...

    def show_steps(self, text: str) -> None: ...

    def show_help(self) -> None: ...

    def quit(self) -> None: ...


@dataclass(frozen=True, eq=False)
class Action:
    command: str  # after a colon, in the plain mode
    keys: str  # in the app; the first is the one that is shown
    caption: Message  # a word or two, beside its key
    description: Message
    perform: Callable[[Interface, str], None]
    refusal: Callable[["Sitting | None"], Message | None] = lambda sitting: None  # why it cannot be done now
    takes: Message | None = None  # what may follow the command

    def why_not(self, sitting: "Sitting | None") -> Message | None:
        if self not in _BESIDE_AN_EXAM and sitting and sitting.exam and not sitting.ended:
            return Message("actions.not-in-exam")
        return self.refusal(sitting)

    def run(self, interface: Interface, text: str = "") -> None:
        if reason := self.why_not(interface.sitting):
            raise TutorError(reason)
        is_in_a_test = interface.sitting is not None and interface.sitting.is_open_test
        if self not in _BESIDE_A_TEST and not (is_in_a_test and self in _WITHIN_A_TEST):
            interface.learner.follow_course()
            interface.learner.refuse_beside_a_test()
        if self not in _BESIDE_AN_EXAM and interface.learner.open_exam():
            raise TutorError(Message("actions.exam-is-open"))
        self.perform(interface, text)


def _open_sitting(interface: Interface) -> "Sitting":
    assert interface.sitting is not None
    return interface.sitting


def _needs_a_step(sitting: "Sitting | None") -> Message | None:
    return Message("actions.no-step") if sitting is None or sitting.at_end else None


def _why_no_hint(sitting: "Sitting | None") -> Message | None:
    if sitting is None or sitting.at_end or sitting.step.done:
        return Message("actions.no-question")
    return None if sitting.step.help_on_offer else Message("actions.no-hints-in-exam")


def _why_no_way_back(sitting: "Sitting | None") -> Message | None:
    if sitting is None:
        return Message("actions.no-step")
    return None if sitting.cursor else Message("actions.first-step")


def _why_no_end(sitting: "Sitting | None") -> Message | None:
    return _needs_a_step(sitting) or (None if sitting and sitting.can_end_early else Message("actions.cannot-end"))


def _last_calculation(sitting: "Sitting | None") -> "OpenStep | None":
    seen = reversed(sitting.visits[: sitting.cursor + 1]) if sitting else ()
    return next((visit.opened for visit in seen if visit.opened and visit.opened.has_numpy), None)


def _why_no_numpy(sitting: "Sitting | None") -> Message | None:
    return None if _last_calculation(sitting) else Message("actions.nothing-worked")


def _show_numpy(interface: Interface, text: str) -> None:
    step = _last_calculation(interface.sitting)
    assert step is not None
    blocks: list[Block] = [Note(Message("actions.numpy-intro"), "dim"), Note(step.presenter.as_numpy(), "code")]
    interface.show_page(Message("actions.numpy-title"), blocks)


def start_drill(kind: str, interface: Interface, text: str = "") -> None:
    from tui_tutor.study.drills import DRILLS

    interface.take_up(DRILLS[kind](interface.learner))


def _start_lesson(interface: Interface, text: str) -> None:
    from tui_tutor.study.opening import open_lesson

    name, _, step = text.partition(" ")
    interface.learner.follow_course()
    sitting_of_a_test = not step and interface.learner.course.entry(name).terms.test
    if interface.learner.open_exam() and not sitting_of_a_test:
        raise TutorError(Message("actions.exam-is-open"))
    interface.take_up(open_lesson(interface.learner, name, step.strip()))


def resume_test(interface: Interface) -> None:
    from tui_tutor.study.opening import resumed_test

    if sitting := resumed_test(interface.learner):
        interface.take_up(sitting)


def _why_no_calculator(sitting: "Sitting | None") -> Message | None:
    return None if sitting is None or sitting.allows_calculator else Message("actions.not-in-exam")


def _why_no_start(sitting: "Sitting | None") -> Message | None:
    if sitting and sitting.is_open_test:
        return Message("term.has-begun")
    return None if sitting and sitting.awaits_start else Message("term.no-test-here")


def _why_no_hand_in(sitting: "Sitting | None") -> Message | None:
    return None if sitting and sitting.exam and not sitting.ended else Message("term.nothing-to-hand-in")


def _submit(interface: Interface, text: str) -> None:
    """With blanks left, the first time only shows which they are."""
    sitting = _open_sitting(interface)
    interface.move(sitting.finish if sitting.awaits_hand_in or not sitting.has_blanks else sitting.stop)


def _show_marks(interface: Interface, text: str) -> None:
    from tui_tutor.study.marks import OwnMarks

    interface.show_page(Message("term.marks"), OwnMarks(interface.learner, interface.learner.coursework()).page())


def _change_password(interface: Interface, text: str) -> None:
    from tui_tutor.study.own_password import refuse_without_a_password

    if not interface.classroom:
        raise TutorError(Message("ssh.no-class-no-password"))
    refuse_without_a_password(interface.learner)
    interface.change_password()


def _change_language(interface: Interface, text: str) -> None:
    """To the one named, or else the next."""
    learner, codes = interface.learner, interface.learner.course.languages.codes
    code = first_among(codes, text) if text else codes[(codes.index(learner.language.code) + 1) % len(codes)]
    if code is None:
        raise TutorError(Message("actions.no-such-language", codes=codes))
    learner.choose_language(code)
    if interface.sitting:
        interface.sitting.change_language()


HINT = Action(
    "hint",
    "ctrl+g",
    Message("actions.hint"),
    Message("actions.hint-does"),
    lambda interface, text: interface.give_hint(_open_sitting(interface)),
    _why_no_hint,
)
SKIP = Action(
    "skip",
    "ctrl+n",
    Message("actions.skip"),
    Message("actions.skip-does"),
    lambda interface, text: interface.move(_open_sitting(interface).forward),
    _needs_a_step,
)
BACK = Action(
    "back",
    "ctrl+p",
    Message("actions.back"),
    Message("actions.back-does"),
    lambda interface, text: interface.go_back(_open_sitting(interface)),
    _why_no_way_back,
)
STEPS = Action(
    "steps",
    "ctrl+b",
    Message("actions.steps"),
    Message("actions.steps-does"),
    lambda interface, text: interface.show_steps(text),
    lambda sitting: None if sitting and sitting.visits else Message("actions.no-step"),
    Message("actions.steps-takes"),
)
END = Action(
    "end",
    "ctrl+x",
    Message("actions.end"),
    Message("actions.end-does"),
    lambda interface, text: interface.move(_open_sitting(interface).stop),
    _why_no_end,
)
NUMPY = Action("numpy", "ctrl+y", Message("actions.numpy"), Message("actions.numpy-does"), _show_numpy, _why_no_numpy)
CALCULATOR = Action(
    "calc",
    "ctrl+k",
    Message("actions.calc"),
    Message("actions.calc-does"),
    lambda interface, text: interface.open_calculator(text),
    _why_no_calculator,
    Message("actions.calc-takes"),
)
ASK = Action(
    "ask",
    "ctrl+t",
    Message("actions.ask"),
    Message("actions.ask-does"),
    lambda interface, text: interface.ask_for_help(text),
    takes=Message("actions.ask-takes"),
)
LESSON = Action(
    "lesson",
    "1 2 3 4 5 6 7 8 9",
    Message("actions.lesson"),
    Message("actions.lesson-does"),
    _start_lesson,
    takes=Message("actions.lesson-takes"),
)
REVIEW = Action(
    "review", "r", Message("actions.review"), Message("actions.review-does"), partial(start_drill, "review")
)
QUIZ = Action(
    "quiz",
    "q",
    Message("actions.quiz"),
    Message("actions.quiz-does"),
    lambda interface, text: interface.open_quiz(text),
    takes=Message("actions.quiz-takes"),
)
PRACTISE = Action(
    "practise", "w", Message("actions.practise"), Message("actions.practise-does"), partial(start_drill, "practice")
)
LAB = Action(
    "lab",
    "l",
    Message("actions.lab"),
    Message("actions.lab-does"),
    lambda interface, text: interface.open_lab(text),
    takes=Message("actions.lab-takes"),
)
EXPLORE = Action(
    "explore",
    "e",
    Message("actions.explore"),
    Message("actions.explore-does"),
    lambda interface, text: interface.open_explorer(text),
    takes=Message("actions.explore-takes"),
)
SEARCH = Action(
    "search",
    "s",
    Message("search.lab-title"),
    Message("search.lab-does"),
    lambda interface, text: interface.open_search(text),
    takes=Message("search.lab-takes"),
)
ATTENTION = Action(
    "attention",
    "a",
    Message("attention.title"),
    Message("attention.does"),
    lambda interface, text: interface.open_attention(text),
    takes=Message("attention.takes"),
)
PROGRESS = Action(
    "progress",
    "p",
    Message("actions.progress"),
    Message("actions.progress-does"),
    lambda interface, text: interface.open_progress(),
)
MARKS = Action("marks", "m", Message("term.marks"), Message("term.marks-does"), _show_marks)
START = Action(
    "start",
    "s",
    Message("term.start"),
    Message("term.start-does"),
    lambda interface, text: interface.move(_open_sitting(interface).start),
    _why_no_start,
)
SUBMIT = Action("submit", "ctrl+s", Message("term.submit"), Message("term.submit-does"), _submit, _why_no_hand_in)
LANGUAGE = Action(
    "language",
    "g",
    Message("actions.language"),
    Message("actions.language-does"),
    _change_language,
    takes=Message("actions.language-takes"),
)
PASSWORD = Action(
    "password", "c", Message("ssh.change-password"), Message("ssh.change-password-does"), _change_password
)
HELP = Action(
    "help", "? f1", Message("actions.help"), Message("actions.help-does"), lambda interface, text: interface.show_help()
)
QUIT = Action(
    "quit",
    "ctrl+q ctrl+c",
    Message("actions.quit"),
    Message("actions.quit-does"),
    lambda interface, text: interface.quit(),
)

IN_A_SITTING = (START, HINT, NUMPY, CALCULATOR, BACK, SKIP, STEPS, END, SUBMIT)
# Any other action is shut while a test is open. The lesson action opens that test, and nothing else.
_BESIDE_A_TEST = (LESSON, LANGUAGE, ASK, QUIT, HELP)
_WITHIN_A_TEST = (CALCULATOR, BACK, SKIP, STEPS, END, SUBMIT)
# Likewise while an exam that the learner set themselves is open.
_BESIDE_AN_EXAM = (*IN_A_SITTING, *_BESIDE_A_TEST, QUIZ, PASSWORD)
FROM_HOME = (REVIEW, QUIZ, PRACTISE, LAB, EXPLORE, SEARCH, ATTENTION, PROGRESS, MARKS, LANGUAGE, PASSWORD)
ANYWHERE = (ASK, QUIT, HELP)
ACTIONS = (*IN_A_SITTING, LESSON, *FROM_HOME, *ANYWHERE)


def offered(classroom: bool, among: tuple[Action, ...] = ACTIONS) -> list[Action]:
    """Only a class has passwords."""
    return [action for action in among if classroom or action is not PASSWORD]
