"""Questions in Moodle's GIFT format."""

import re
from html import escape as escape_html
from typing import NamedTuple

import numpy as np

from tui_tutor.authoring.paper.html_blocks import HtmlWriter
from tui_tutor.authoring.paper.questions import Export, PrintedQuestion, text_picture
from tui_tutor.course.steps.paper import OrderedAnswer, PickedAnswer, TypedAnswer
from tui_tutor.document.blocks import Choices, Note, Prose
from tui_tutor.document.formulas.delimiters import FoundFormula, for_other_readers
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.language.arithmetic import quantity
from tui_tutor.maths.marking.answer_key import AnswerKey
from tui_tutor.maths.values import is_quantity, shape_of, show
from tui_tutor.text import safe

_MOST_PLACES = 36


class MoodleQuestion(NamedTuple):
    """With no answers it is an essay, for the teacher to mark."""

    answers: str = ""
    added: Wording = ""  # to the statement
    part: str = ""  # the place in a vector or matrix that it asks for
    lists_options: bool = False


def escape(text: str) -> str:
    """GIFT gives ~ = # { } : and the backslash a meaning, and ends a question at a blank line."""
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", safe(text).strip()).replace("\n", "\\n")


def _in_answer(text: str, form: str) -> str:
    """A leading % would be read as a weight, and a leading [ as a text format, unless a real format comes first."""
    return f"[{form}]{escape(text)}" if text.strip().startswith(("%", "[")) else escape(text)


def _short_answer(word: str) -> str:
    """A star is a wildcard. An arrow would make this a matching question, so a wildcard parts it."""
    return _in_answer(word.replace("*", "\\*").replace("->", "-*>"), "plain")


def _for_mathjax(formula: FoundFormula) -> str:
    """Moodle's filter does not read single dollars."""
    latex = escape_html(for_other_readers(formula.latex), quote=False)
    return rf"\[{latex}\]" if formula.display else rf"\({latex}\)"


def _percent(share: float) -> str:
    return f"%{100 * share:.5f}".rstrip("0").rstrip(".") + "%"


def _digits(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


class GiftWriter:
    def __init__(self, question: PrintedQuestion) -> None:
        self._question, self._html = question, HtmlWriter(question.language, _for_mathjax)

    def _inline(self, wording: Wording) -> str:
        return _in_answer(self._html.markdown(self._question.step.problem.unquoted(wording), inline=True), "html")

    def _numeric(self, key: AnswerKey, place: tuple[int, ...] = ()) -> str:
        value = float(np.asarray(key.value)[place])
        own_margin = float(key.margins_around(value))
        margin = own_margin + float(np.abs(np.subtract(quantity(key.accepted[-1]), quantity(key.value))).max())
        answers, taken = [f"={_digits(value)}:{margin:.4g}"], [value]
        for slip in key.slips:
            is_of_use = slip.credit if place else isinstance(slip.value, float)
            if not is_of_use or shape_of(slip.value) != shape_of(key.value):
                continue
            wrong = float(np.asarray(slip.value)[place])
            if all(abs(wrong - other) > 2 * margin for other in taken):
                taken.append(wrong)
                why, near = self._inline(slip.explain(slip.value)), float(key.margins_around(wrong))
                answers.append(f"={_percent(slip.credit)}{_digits(wrong)}:{near:g}#{why}")
        return "#" + "\n".join(answers)

    def _typed(self, key: AnswerKey) -> list[MoodleQuestion]:
        if isinstance(key.value, bool):
            return [MoodleQuestion("TRUE" if key.value else "FALSE")]
        if isinstance(key.value, str):
            words = dict.fromkeys(
                each for word in map(show, key.accepted) for each in (self._html.language.say(word), word)
            )
            partly = [f"={_percent(s.credit)}{_short_answer(show(s.value))}" for s in key.slips if s.credit]
            return [MoodleQuestion(" ".join([*(f"={_short_answer(word)}" for word in words), *partly]))]
        if isinstance(key.value, float):
            return [MoodleQuestion(self._numeric(key), sentences(key.precision))]
        if not is_quantity(key.value) or np.size(key.value) > _MOST_PLACES:
            return [MoodleQuestion()]
        # Moodle has no vector or matrix answer, so each place in one is a question.
        return [
            MoodleQuestion(
                self._numeric(key, place),
                sentences(_place_wanted(place), key.precision),
                "-".join(str(index + 1) for index in place),
            )
            for place in np.ndindex(shape_of(key.value))
        ]

    def _picked(self, answer: PickedAnswer) -> MoodleQuestion:
        """GIFT cannot stop Moodle's shuffle, so options whose order matters stay in the statement."""
        right = sum(option.right for option in answer.options)
        lines = []
        for option in answer.options:
            share = 1 / right if option.right else -1 / (len(answer.options) - right)
            weight = _percent(share) if answer.several else ""
            text = escape(f"({option.label})") if answer.order_matters else self._inline(option.text)
            why = f"#{self._inline(option.why)}" if option.why else ""
            lines.append(f"{'=' if option.right and not weight else '~'}{weight}{text}{why}")
        return MoodleQuestion("\n".join(lines), lists_options=answer.order_matters)

    def parts(self) -> list[MoodleQuestion]:
        match answer := self._question.answer:
            case TypedAnswer(key):
                return self._typed(key)
            case PickedAnswer():
                return [self._picked(answer)]
            case OrderedAnswer(items):
                pairs = [f"={self._inline(item)} -> {place}" for place, item in enumerate(items, 1)]
                return [MoodleQuestion("\n".join(pairs), Message("paper.match"))]
        return [MoodleQuestion()]

    def text(self, part: MoodleQuestion) -> str:
        question, html = self._question, self._html
        blocks = [block for block in question.statement if part.lists_options or not isinstance(block, Choices)]
        picture = [Note(text_picture(question.figure, html.language))] if question.figure else []
        return escape(
            f"{html.blocks([*question.rests_on, *blocks, *question.done, *picture])}\n{html.markdown(part.added)}"
        )

    def feedback(self) -> str:
        """Moodle shuffles options, so a label would point at another."""
        question, answer = self._question, self._question.answer
        if not isinstance(answer, PickedAnswer) or answer.order_matters:
            return escape(self._html.blocks(question.solution))
        right = (Message("paper.right-option", text=o.text, why=o.why) for o in answer.options if o.right)
        return escape(self._html.blocks(list(map(Prose, right))))


def _place_wanted(place: tuple[int, ...]) -> Message:
    if len(place) == 1:
        return Message("paper.component", number=place[0] + 1)
    return Message("paper.cell", row=place[0] + 1, column=place[1] + 1)


def gift(export: Export, variants: int) -> str:
    """Variants of one question share a category, so that a Moodle quiz can draw one at random."""
    by_category: dict[str, dict[str, str]] = {}
    for variant in range(1, variants + 1):
        for question in export.questions(variant):
            writer = GiftWriter(question)
            for part in (parts := writer.parts()):
                names = [question.lesson.id, f"{question.key} {part.part}".strip()]
                category = by_category.setdefault("/".join([export.course.id or "tui-tutor", *names]), {})
                text = writer.text(part)
                identity = text + "".join(sorted(part.answers.split("\n")))
                if identity not in category:
                    points = round(question.points / len(parts), 2)
                    worth = [f"({points:g} points)"] if points != 1 else []  # GIFT has no field for them
                    title = escape(" ".join([*names, str(len(category) + 1), *worth]))
                    category[identity] = f"::{title}::[html]{text}{{{part.answers}\n####{writer.feedback()}}}"
    blocks = [part for name, found in by_category.items() for part in (f"$CATEGORY: {safe(name)}", *found.values())]
    return "\n\n".join(blocks) + "\n"
