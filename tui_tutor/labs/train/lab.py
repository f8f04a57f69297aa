"""The training lab: its typed lines, its keys and its pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tui_tutor.course.steps.presenter import Control, key_group
from tui_tutor.document.blocks import Block, Note
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import beside
from tui_tutor.embeddings import library
from tui_tutor.embeddings.space import Space
from tui_tutor.errors import TutorError
from tui_tutor.labs.jobs import Finish, Report, SlowJob
from tui_tutor.labs.lab import Lab, LabPage, LabRequest, LabSetting, TypedCommand, following, whole_number
from tui_tutor.labs.own_text import TakesOwnText
from tui_tutor.labs.train import one_step, pages
from tui_tutor.labs.words.lab import Explorer
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.models.corpus import FEWEST_WORDS, Corpus, corpus_of, read_corpus, shipped_corpus
from tui_tutor.models.training import RANGES, Training, TrainingSettings
from tui_tutor.turns import is_in_a_class

_PAGES = {
    "step": Message("train.page-step"),
    "train": Message("train.page-train"),
    "compare": Message("train.page-compare"),
}
_USUAL = {"dimensions": (50, 100, 2, 10), "window": (5, 10, 1, 2), "seed": (1, 2, 3)}
_AMOUNTS = (None, 100_000, 500_000)
_EXAMPLES = ("piano", "river", "doctor", "king", "cold")
_MOST_IN_CLASS = {"dimensions": 100, "epochs": 10}
_MOST_KEPT = 4
_PICTURE_FROM = 70  # columns


@dataclass(eq=False)
class TrainingLab(Lab, TakesOwnText):
    about = Message("train.about")
    has_examples = True

    takes_own_text: bool = True
    in_class: bool = False
    hides_adult_words: bool = True
    page: str = "step"
    half_steps: int = 0  # each update is first shown, and then made
    own_corpus: Corpus | None = None
    pasted: str = ""
    amount: int | None = None
    how: TrainingSettings = field(default_factory=TrainingSettings)
    word: str = _EXAMPLES[0]
    started: list[Training] = field(default_factory=list)  # the one that is shown, once its job has begun
    finished: tuple[Training, ...] = ()
    news: Wording = ""

    @property
    def training(self) -> Training | None:
        return self.started[0] if self.started else None

    # The text.

    def use(self, corpus: Corpus | None) -> None:
        self.own_corpus, self.amount, self.started, self.finished, self.page = corpus, None, [], (), "train"
        if not corpus or self.word not in corpus.words:
            self.word = pages.telling_word(corpus) if corpus else _EXAMPLES[0]

    def use_sample(self) -> None:
        self.use(None)

    def paste(self, text: str) -> None:
        self.check_length(text)
        self.use(corpus_of(Message("search.pasted"), [text]))
        self.pasted = text

    def open(self, paths: Sequence[Path]) -> None:
        self.ask_for(
            SlowJob(Message("search.reading"), lambda progress: partial(self.use, read_corpus(paths, progress)[0]))
        )

    def own_text(self) -> TakesOwnText | None:
        return self if self.takes_own_text else None

    # Training.

    def train(self, methods: Sequence[TrainingSettings]) -> None:
        own, amount, self.started = self.own_corpus, self.amount, []
        started = self.started

        def run(progress: Report) -> Finish:
            corpus = (own or shipped_corpus()).part(amount)
            trainings = [Training(corpus, how) for how in methods]
            started.append(trainings[0])
            for training in trainings:
                training.run(progress)
            return partial(self._keep, trainings)

        self.ask_for(SlowJob(Message("train.training"), run))

    def _keep(self, trainings: list[Training]) -> None:
        kept = {(len(one.corpus), one.settings): one for one in (*self.finished, *trainings)}
        self.finished = tuple(Training(one.corpus, one.settings, one.stages[-1:]) for one in kept.values())[
            -_MOST_KEPT:
        ]

    def _train_now(self, value: str = "") -> None:
        both = [replace(self.how, method="skipgram"), replace(self.how, method="counts")]
        self.page = "compare" if self.page == "compare" or value.lower() == "both" else "train"
        self.train(both if self.page == "compare" else [self.how])

    def _result(self) -> Space:
        if not self.training or not (space := self.training.result):
            raise TutorError(Message("train.not-yet"))
        return space

    def _save(self, name: str) -> None:
        if self.in_class or not self.takes_own_text:
            raise TutorError(Message("train.not-saved-here"))
        if name.lower() in library.imported():
            raise TutorError(Message("train.name-taken", name=name))
        self.news = Message("train.saved", name=library.save(self._result(), name))

    def _explore(self, value: str = "") -> None:
        self.opens = explorer = Explorer(self._result(), hides_adult_words=self.hides_adult_words)
        explorer.enter(value or self.word)

    # Typing.

    def obey(self, line: str) -> None:
        self.news = ""
        super().obey(line)

    def take(self, line: str) -> None:
        if len(words := line.lower().split()) != 1 or len(words[0]) > 40:
            raise TutorError(Message("train.one-word"))
        self.word, self.page = words[0], "train" if self.page == "step" else self.page

    def next_example(self) -> None:
        self.take(following(self.word, _EXAMPLES))

    def _set(self, name: str, value: str) -> None:
        if is_in_a_class() and whole_number(value) > (most := _MOST_IN_CLASS.get(name, RANGES[name][1])):
            raise TutorError(Message("train.out-of-range", name=name, least=RANGES[name][0], most=most))
        self.how = replace(self.how, **{name: whole_number(value)})  # type: ignore[arg-type]

    def _set_method(self, value: str) -> None:
        if (name := value.lower().replace("-", "")) not in ("skipgram", "counts"):
            raise TutorError(Message("search.unknown-method", names=["skipgram", "counts"]))
        self.how = replace(self.how, method="counts" if name == "counts" else "skipgram")

    def _set_amount(self, value: str) -> None:
        self.amount = None if value.lower() == "all" else whole_number(value)
        if self.amount is not None and self.amount < FEWEST_WORDS:
            raise TutorError(Message("train.words-takes", least=FEWEST_WORDS))

    def _step(self, half_steps: int) -> None:
        self.page, self.half_steps = "step", max(0, min(self.half_steps + half_steps, 2 * one_step.MOST_UPDATES - 1))

    def own_commands(self) -> list[TypedCommand]:
        def step(value: str) -> None:
            self._step(2 * max(1, whole_number(value)) - 1 + self.half_steps % 2)

        is_trained = bool(self.training and self.training.result)
        may_save = is_trained and self.takes_own_text and not self.in_class
        return [
            TypedCommand("step", step, "1", Message("train.try-step")),
            TypedCommand("train", self._train_now, "now", Message("train.try-train")),
            TypedCommand("method", self._set_method, "counts", Message("train.try-method")),
            TypedCommand("words", self._set_amount, "100000", Message("train.try-words")),
            TypedCommand("window", partial(self._set, "window"), "2", Message("train.try-window")),
            *(TypedCommand(name, partial(self._set, name)) for name in ("dimensions", "epochs", "seed")),
            TypedCommand("explore", self._explore, "", Message("train.try-explore") if is_trained else ""),
            TypedCommand("save", self._save, "mine", Message("train.try-save") if may_save else ""),
        ]

    def pages(self) -> Mapping[str, Wording]:
        return _PAGES

    def settings(self) -> list[LabSetting]:
        each: list[tuple[str, object, object]] = [
            ("words", self.amount or "all", following(self.amount, _AMOUNTS) or "all")
        ]
        each += [(name, now := getattr(self.how, name), following(now, usual)) for name, usual in _USUAL.items()]
        each += [("method", self.how.method, following(self.how.method, ("skipgram", "counts")))] * (
            self.page == "train"
        )
        shown = [] if self.page == "step" else each
        return [
            LabSetting(name, Message("labs.setting-is", name=name, value=str(now)), str(then))
            for name, now, then in shown
        ]

    def prompt(self) -> Wording:
        return Message("train.type-here")

    def status(self) -> Wording:
        return self.own_corpus.name if self.own_corpus else Message("train.wordnet")

    def own_controls(self) -> list[Control]:
        if self.page == "step":
            steps = {"space": partial(self._step, 1), "right": partial(self._step, 1), "left": partial(self._step, -1)}
            return key_group(steps, "space", Message("train.key-step"))
        controls = key_group({"space": self._train_now}, "space", Message("train.key-train"))
        if self.takes_own_text and self.training and self.training.result:
            controls += key_group(
                {"ctrl+s": self._explore}, "^S", Message("train.key-explore"), Message("train.try-explore")
            )
        return controls

    # What is shown.

    def _blocks(self, width: int, room: int) -> list[Block]:
        if self.page == "compare":
            blocks = pages.comparison(self.finished, self.word, room, self.hides_adult_words)
        else:
            blocks = pages.progress(self.training, self.word, width, self.hides_adult_words)
        return [*blocks, Note(self.news, "good")]

    def in_words(self) -> list[Block]:
        if self.page != "step":
            return self._blocks(79, 6)
        number, is_made = divmod(self.half_steps, 2)
        update = one_step.update_number(number)
        return [
            *one_step.update_in_words(number, update, bool(is_made)),
            Note(one_step.picture(update, bool(is_made)).describe()),
        ]

    def draw(self, layout: Layout, height: int) -> LabPage:
        if self.page != "step":
            rows = layout.blocks(blocks := self._blocks(layout.width, max(3, min(10, height - 7))))
            return LabPage(rows if len(rows) <= height else layout.blocks(blocks, spaced=False))
        number, is_made = divmod(self.half_steps, 2)
        update, left = one_step.update_number(number), min(layout.width, 42 if layout.width < 100 else 60)
        rows = layout.narrowed(left).blocks(one_step.update_in_words(number, update, bool(is_made)), spaced=height > 13)
        if layout.width < _PICTURE_FROM:
            return LabPage(rows)
        scene = one_step.picture(update, bool(is_made))
        return LabPage(
            beside(
                rows,
                left + 2,
                scene.draw(
                    min(70, layout.width - left - 2), max(8, min(height, 26)), layout.ascii_only, layout.language
                ),
            )
        )


def open_lab(request: LabRequest) -> TrainingLab:
    return TrainingLab(not request.in_lesson, request.in_class, request.hides_adult_words).opened_on(request.text)
