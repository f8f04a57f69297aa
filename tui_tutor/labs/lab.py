"""What a lab is. It takes a typed line, lists its keys, draws a page, tells itself in words, and may have slow jobs.

A new lab writes `take` and `in_words`, and as much of the rest as it has a use for. The keys and typed commands
that all labs share are here, so that they mean the same in each.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, Self, TypeVar

from tui_tutor.course.steps.presenter import Control, key_group
from tui_tutor.document.blocks import Block, Table
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.embeddings.sentences.models import ModelMissing
from tui_tutor.errors import TutorError
from tui_tutor.labs.jobs import Download, Finish, HasJobs, Report, SlowJob
from tui_tutor.labs.own_text import TakesOwnText, typed_path
from tui_tutor.locale.language import ENGLISH, Language
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.maths.language.expressions import Scope
from tui_tutor.store.database import Database

_T = TypeVar("_T")
_COMMAND = re.compile(r"\s*([A-Za-z-]+)\s*=\s*(.*?)\s*")
FETCHING = Message("search.fetching")


def whole_number(value: str) -> int:
    """Read the value of a typed command. Anything else is -1, which no setting takes."""
    digits = re.sub(r"(?<=[0-9])[ ,._](?=[0-9]{3})", "", value)
    return int(digits) if re.fullmatch("[0-9]{1,9}", digits) else -1


def following(value: _T, values: Sequence[_T]) -> _T:
    """The next of a setting's usual values."""
    return values[(values.index(value) + 1) % len(values) if value in values else 0]


class LabRequest(NamedTuple):
    """What a lab is opened with."""

    text: str = ""  # what followed its command
    language: Language = ENGLISH
    in_class: bool = False
    hides_adult_words: bool = True
    in_lesson: bool = False
    keeper: tuple[Database, str] | None = None  # the store and the learner's name in it, for a lab that saves work


class TypedCommand(NamedTuple):
    """A line of the form `name=value`."""

    name: str
    obey: Callable[[str], object]  # is given the value
    example: str = ""  # of a value
    does: Wording = ""  # empty for one that help does not list now


class LabSetting(NamedTuple):
    """A typed command that keys and the mouse can step through too."""

    name: str
    shown: Wording  # with its present value
    next_value: str


class MouseSpot(NamedTuple):
    """A part of a page that the mouse works on. Its functions are given a column and a row within the spot."""

    columns: range
    rows: range
    press: Callable[[int, int], object]
    drag: Callable[[int, int], object] | None = None  # without one, text in the spot can be selected


class LabPage(NamedTuple):
    rows: Sequence[Row]
    spots: Sequence[MouseSpot] = ()


class Lab(HasJobs):
    about: Wording = ""  # a sentence or two at the top of help
    keys_are_letters = False  # if so, the box for typing waits for the key t
    has_examples = False
    offers_download = False  # if not, it is offered once a line has needed it

    page: str = ""  # the one of `pages` that is open
    refusal: Wording = ""  # why the last line or key could not be taken
    opens: "Lab | None" = None  # another lab, which is to be shown on top of this one
    line_waiting: str = ""  # one that was refused for want of a download
    _setting_name: str = ""

    # What each lab provides.

    def take(self, line: str) -> None:
        """Act on a line that is not one of the `commands`, or raise `TutorError`."""
        raise TutorError(Message("plain.try-help"))

    def in_words(self) -> list[Block]:
        """Tell the open page with no picture, for the plain mode."""
        raise NotImplementedError

    def draw(self, layout: Layout, height: int) -> LabPage:
        rows = layout.blocks(blocks := self.in_words())
        return LabPage(rows if len(rows) <= height else layout.blocks(blocks, spaced=False))

    def prompt(self) -> Wording:
        """What to type, as the empty box says it. A lab with no prompt has no box."""
        return Message("labs.type-here")

    def instructions(self) -> Wording:
        """What to type, as the plain mode says it."""
        return self.about

    def completion(self, typed: str) -> str:
        """The rest of what is being typed, for Tab to accept."""
        return ""

    def heading(self) -> Wording:
        """What stands beside the settings, in a lab that has no pages to name there."""
        return ""

    def status(self) -> Wording:
        """What the lab is working on, for the title bar."""
        return ""

    def pages(self) -> Mapping[str, Wording]:
        """The title of each page by its name, if there are several."""
        return {}

    def settings(self) -> list[LabSetting]:
        return []

    def own_commands(self) -> list[TypedCommand]:
        return []

    def own_controls(self) -> list[Control]:
        return []

    def next_example(self) -> None:
        raise TutorError(Message("labs.no-examples"))

    def download(self) -> Download | None:
        return None

    def own_text(self) -> TakesOwnText | None:
        return None

    def why_no_own_text(self) -> Wording:
        return Message("labs.no-own-text")

    def answer(self) -> str | None:
        """How the lab stands, as the answer to a step that has a goal."""
        return None

    def calculator_scope(self) -> Scope | None:
        """What the calculator knows when it is opened from this lab."""
        return None

    # Acting.

    def attempt(self, act: Callable[[], object]) -> bool:
        """Do it and return True. If it is refused, put the lab back as it was and keep the reason as `refusal`."""
        before, self.refusal = dict(vars(self)), ""
        try:
            act()
        except TutorError as error:
            self.__dict__, self.refusal = before, error.message
            self.line_waiting = error.line if isinstance(error, _NeedsDownload) else ""
            return False
        self.line_waiting = ""
        return True

    def enter(self, line: str) -> bool:
        return self.attempt(partial(self.obey, line))

    def opened_on(self, line: str) -> Self:
        """This lab, once it has taken the line that followed its command, if there was one."""
        if line:
            self.enter(line)
        return self

    def obey(self, line: str) -> None:
        """Act on any line, or raise `TutorError`."""
        named, self.trouble = _COMMAND.fullmatch(line), ""
        try:
            if named and (command := next((one for one in self.commands() if one.name == named[1].lower()), None)):
                command.obey(named[2])
            else:
                self.take(line)
        except ModelMissing:
            if not (download := self.download()) or download.refusal:
                raise
            raise _NeedsDownload(line, download) from None

    # The commands and keys that every lab has.

    @property
    def download_on_offer(self) -> Download | None:
        download = self.download() if (self.offers_download or self.line_waiting) and not self.running else None
        return download if download and not download.refusal else None

    def _fetch(self, value: str) -> None:
        if value.lower() != "fetch":
            raise TutorError(Message("search.model-takes"))
        if not (download := self.download()) or download.refusal:
            raise TutorError(download.refusal if download else Message("labs.nothing-to-fetch"))
        waiting = self.line_waiting

        def fetch(report: Report) -> Finish | None:
            download.fetch(report)
            return partial(self.enter, waiting) if waiting else None

        self.resume()
        self.ask_for(SlowJob(FETCHING, fetch))

    def require_own_text(self) -> TakesOwnText:
        if not (own := self.own_text()):
            raise TutorError(self.why_no_own_text())
        return own

    def _open(self, value: str) -> None:
        own = self.require_own_text()
        if value.lower() in ("", "sample"):
            own.use_sample()
        elif own.in_class:  # before the disk is so much as looked at
            raise TutorError(Message("search.no-files-in-class"))
        else:
            own.open([typed_path(value)])

    def _turn_to(self, name: str) -> None:
        if name.lower() not in (pages := self.pages()):
            raise TutorError(Message("labs.pages-are", names=list(pages)) if pages else Message("labs.one-page"))
        self.page = name.lower()

    def _page_after(self, steps: int) -> str:
        names = list(self.pages())
        return names[(names.index(self.page) + steps) % len(names)] if names else ""

    def commands(self) -> list[TypedCommand]:
        own, download, pages = self.own_text(), self.download_on_offer, list(self.pages())
        turn = Message("labs.pages", names=pages) if pages else ""
        example = Message("labs.example-does") if self.has_examples else ""
        paste = Message("search.try-paste") if own else ""
        open_file = Message("search.try-open") if own and not own.in_class else ""
        fetch = Message("search.try-fetch", megabytes=download.megabytes) if download else ""
        resume = Message("search.try-going-on") if self.stopped else ""
        return [
            *self.own_commands(),
            TypedCommand("page", self._turn_to, self._page_after(1), turn),
            TypedCommand("example", lambda value: self.next_example(), "next", example),
            TypedCommand("paste", lambda text: self.require_own_text().paste(text), "", paste),
            TypedCommand("open", self._open, "notes.txt", open_file),
            TypedCommand("model", self._fetch, "fetch", fetch),
            TypedCommand("resume", lambda value: self.resume(), "", resume),
        ]

    def commands_in_words(self) -> Table:
        listed = (command for command in self.commands() if command.does)
        return Table((), [[(f"{each.name}={each.example}", "code"), (each.does, "dim")] for each in listed])

    def marked_setting(self) -> LabSetting | None:
        """The one that ^E changes."""
        settings = self.settings()
        return next((each for each in settings if each.name == self._setting_name), settings[0] if settings else None)

    def change_setting(self, setting: LabSetting) -> None:
        self._setting_name = setting.name
        self.obey(f"{setting.name}={setting.next_value}")

    def _mark_setting(self, setting: LabSetting) -> None:
        self._setting_name = setting.name

    def controls(self) -> list[Control]:
        """The keys that work now. Where two controls have the same key, the first has it."""
        controls, settings = self.own_controls(), self.settings()

        def offer(lines: dict[str, str], label: str, caption: Wording, does: Wording = "") -> None:
            controls.extend(
                key_group({key: partial(self.obey, line) for key, line in lines.items()}, label, caption, does)
            )

        if self.pages():
            turns = {"tab": f"page={self._page_after(1)}", "shift+tab": f"page={self._page_after(-1)}"}
            offer(turns, "tab", Message("attention.key-page"), Message("attention.key-page-does"))
        if marked := self.marked_setting():
            controls += key_group(
                {"ctrl+e": partial(self.change_setting, marked)}, "^E", "", Message("labs.change-does")
            )
        if marked and len(settings) > 1:
            mark = partial(self._mark_setting, following(marked, settings))
            controls += key_group({"ctrl+f": mark}, "^F", Message("labs.setting"), Message("labs.setting-does"))
        if self.has_examples:
            offer({"ctrl+r": "example=next"}, "^R", Message("search.key-example"), Message("labs.example-does"))
        if self.running:
            controls += key_group({"escape": partial(self.stop, self.running)}, "esc", Message("search.key-stop"))
        elif self.stopped:
            offer({"ctrl+d": "resume="}, "^D", Message("search.key-go-on"))
        elif self.download_on_offer:
            offer({"ctrl+d": "model=fetch"}, "^D", Message("search.key-fetch"), Message("search.key-fetch-does"))
        return controls


class _NeedsDownload(TutorError):
    def __init__(self, line: str, download: Download) -> None:
        super().__init__(Message("labs.needs-model", megabytes=download.megabytes))
        self.line = line
