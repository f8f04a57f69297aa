"""`lab`: vectors to move about, with or without a goal."""

import re
from contextlib import suppress
from dataclasses import replace

import numpy as np

from tui_tutor.course.findings import KeyedError
from tui_tutor.course.lab.moves import Move, examples, read_orders
from tui_tutor.course.lab.readouts import pair_rows, vector_rows
from tui_tutor.course.steps.kind import StepKind
from tui_tutor.course.steps.lab_problem import Lab, LabProblem, as_typed
from tui_tutor.course.steps.oracle import Oracle
from tui_tutor.course.steps.presenter import Presenter
from tui_tutor.course.steps.results import Result, Standing
from tui_tutor.document.blocks import Block, Lines, Note, Phrase, Prose
from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.figures.figure import Figure
from tui_tutor.document.figures.meters import dial, gauge
from tui_tutor.document.figures.scene import Scene, arrows_from_origin
from tui_tutor.document.figures.shapes import AngleMark, Arrow, Dot, Shadow, Shape
from tui_tutor.document.figures.view import View, reach_for
from tui_tutor.locale.language import Language
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.maths.values import MathsError, Value, fixed, show


class LabPresenter(Presenter[LabProblem]):
    def __init__(self, problem: LabProblem) -> None:
        super().__init__(problem)
        self.lab = problem.lab_at(problem.start)
        self._reach, self._view = 0.0, View((0, 0), 1)  # kept from one drawing to the next, so that the axes stay still

    @property
    def open_ended(self) -> bool:
        return not self.problem.step.goal

    def play(self, typed: str) -> None:
        if refusal := self.refusal(typed):
            raise MathsError(refusal)
        self.problem.move(self.lab, typed)

    def refusal(self, typed: str) -> Wording:
        if self.allows("type") or read_orders(self.problem.setting.language.with_own_names(typed)):
            return ""
        return Message("lab.no-typing", examples=examples(self.problem.step.keys))

    def follow(self, standing: Standing) -> None:
        self.lab.put(self.problem.positions(standing))

    def position(self) -> str:
        """The vectors on screen, as an answer."""
        return as_typed({name: self.lab.vectors[name] for name in self.problem.movable}, places=None)

    def allows(self, move: Move) -> bool:
        return move in self.problem.step.keys

    def _teachers_figure(self) -> Figure | None:
        drawing = self.problem.drawing_at(self.lab.vectors)
        return drawing.at(done=self.settled) if drawing else None

    def chart(self) -> Figure | None:
        """A histogram or a heat map, which stands below the readouts."""
        keys = self.problem.step.figure
        return self._teachers_figure() if keys and keys.shapes is None else None

    def scene(self) -> Scene:
        lab, keys = self.lab, self.problem.step.figure
        tips = {name: tuple(vector.tolist()) for name, vector in lab.vectors.items()}
        scene = self._teachers_figure() if keys and keys.shapes is not None else None
        if not isinstance(scene, Scene):
            angle = [AngleMark((0.0, 0.0), *(tips[name] for name in lab.pair))] if lab.pair else []
            scene = Scene([*arrows_from_origin(tips, with_angle=False), *angle])
        if lab.pair and lab.projection:
            return replace(scene, shapes=[*scene.shapes, Shadow(tips[lab.pair[1]], tips[lab.pair[0]], role="good")])
        return scene

    def _view_of(self, scene: Scene, width: int, height: int) -> View:
        points, keys = [(x, y) for x, y in scene.extent], self.problem.step.figure
        self._reach = reach_for(points, self._reach)
        if keys and keys.include:
            return View.fitted(points, width, height, margin=2)
        if self.lab.grid.low >= 0 and min(map(min, points)) >= 0:
            return View.fitted([(0.0, 0.0), (self._reach, self._reach)], width, height)
        return View.centred(self._reach, width, height)

    def _flagged(self, shape: Shape) -> Shape:
        """A vector's label says if it is the one that moves, and if it is zero."""
        if not isinstance(shape, Arrow | Dot) or (name := shape.label) not in self.lab.vectors:
            return shape
        label = f"[{name}]" if name == self.lab.selected else name
        return replace(shape, label=label if self.lab.vectors[name].any() else f"{label}=0")

    def draw(self, width: int, height: int, ascii_only: bool, language: Language) -> list[Row]:
        scene = self.scene()
        shapes = list(map(self._flagged, scene.shapes))
        self._view = self._view_of(scene, width, height - bool(scene.caption))
        return replace(scene, shapes=shapes).draw(width, height, ascii_only, language, self._view)

    def drag(self, column: int, row: int, starts: bool) -> None:
        """Move a tip to this cell of the last drawing. A drag that `starts` takes hold of the nearest."""
        lab, pointer = self.lab, np.array(self._view.at_cell(column, row))
        tails = {shape.label: shape.start for shape in self.scene().shapes if isinstance(shape, Arrow)}
        reaching = {name: pointer - tails.get(name, (0, 0)) for name in lab.movable}
        if starts:
            lab.selected = min(lab.movable, key=lambda name: float(np.hypot(*(lab.vectors[name] - reaching[name]))))
        x, y = reaching[lab.selected].tolist()
        lab.drag(x, y, self._reach < 3 * lab.grid.step, undoable=starts)

    def readings(self) -> list[list[Phrase]]:
        watched: list[list[Phrase]] = [[(f"{name} = ", "text"), (v, "strong")] for name, v in self.watched().items()]
        shown = self.problem.step.shown_readouts
        vectors, measures = vector_rows(self.lab, shown), [*pair_rows(self.lab, shown), *watched]
        return [*vectors, [], *measures] if vectors and measures else [*vectors, *measures]

    def _gauged(self) -> float | None:
        self.problem.scope.refill()
        with suppress(MathsError):
            if keys := self.problem.step.gauge:
                return self.problem.scope.knowing(self.lab.vectors).number(keys.value)
        return None

    def _gauge_reading(self) -> list[Phrase]:
        keys, value = self.problem.step.gauge, self._gauged()
        reading = Message("lab.no-reading") if value is None else fixed(value)
        return [(f"{keys.label or keys.value} = ", "text"), (reading, "strong")] if keys else []

    def gauge(self, width: int, language: Language) -> list[Row]:
        """Empty if this lab has none."""
        step = self.problem.step
        if keys := step.gauge:
            heading, value = [(language.say(text), role) for text, role in self._gauge_reading()], self._gauged()
            scale = (
                gauge(value, width, language)
                if keys.is_of_a_cosine
                else [dial(value, keys.min, keys.max, width, language)]
            )
            return [heading, *scale]
        follows_pair = self.lab.pair and "gauge" not in step.model_fields_set and "cosine" in step.shown_readouts
        return gauge(self.lab.cosine(), width, language) if follows_pair else []

    def watched(self) -> dict[str, Wording]:
        self.problem.scope.refill()
        scope, readings = self.problem.scope.knowing(self.lab.vectors), dict[str, Wording]()
        for label, expression in self.problem.step.watch.items():
            try:
                readings[label] = show(scope.value(expression))
            except MathsError:
                readings[label] = Message("lab.no-reading")
        return readings

    def body(self, standing: Standing) -> list[Block]:
        task, goal = self.problem.task, self.problem.step.goal
        if not task:
            return [Prose(Message("steps.goal-from-condition", condition=goal))] if goal else []
        heading = re.escape(self.problem.setting.language.say(Message("steps.goal-word")))
        says_so_itself = re.match(rf"\W*{heading}\b", task, re.IGNORECASE)
        return [Prose(task if says_so_itself else Message("steps.goal", task=task))]

    def prompt(self, standing: Standing) -> Wording:
        if self.allows("type"):
            return Message("steps.wants-position", name=self.lab.selected)
        return Message("lab.wants-move", name=self.lab.selected, examples=examples(self.problem.step.keys))

    def values_on_show(self, standing: Standing) -> dict[str, Value]:
        return {**self.problem.scope.names, **self.lab.vectors}

    def read_as(self, result: Result) -> Wording:
        return ""

    def solution(self) -> list[Block]:
        return [Note(self.problem.answer_text(Standing(asks=True)))] if self.problem.step.goal else []

    def _readout(self) -> Lines:
        return Lines([line for line in (*self.readings(), self._gauge_reading()) if line])

    def picture_told(self) -> Wording:
        """The readouts tell all of a plot that has only the vectors in it."""
        return (self.chart() or self.scene()).describe() if self.problem.step.figure else ""

    def transcript(self, standing: Standing) -> list[Block]:
        tip = Message("steps.try-a-move", name=self.lab.selected)
        if not self.allows("type"):
            tip = Message("lab.try-a-move", name=self.lab.selected, examples=examples(self.problem.step.keys))
        return [*self.blocks(standing), self._readout(), *self.picture_in_words(), Note(tip if self.open_ended else "")]

    def changes(self, standing: Standing) -> list[Block]:
        if standing.done:
            return [self._readout(), *self.picture_in_words()]
        shortfall = self.problem.shortfall(self.lab.vectors)
        missed = sentences(Message("steps.goal-not-met"), shortfall)
        return [self._readout(), *self.picture_in_words(), Prose(missed)]

    def for_teacher(self, standing: Standing) -> list[Block]:
        return [*self.blocks(standing), Note("; ".join(f"{n} = {show(v)}" for n, v in self.lab.vectors.items()))]


class LabOracle(Oracle[LabProblem]):
    def right_answer(self, standing: Standing) -> str:
        return self.problem.way.typed if self.problem.way else ""

    def why_unsolvable(self) -> KeyedError | None:
        step = self.problem.step
        if step.goal and not self.problem.way and "keys" in step.model_fields_set:
            advice = "Loosen the goal, allow more keys, or change grid or lock."
            return KeyedError(("goal",), f"Found no way to meet the goal with {', '.join(step.keys)}. {advice}")
        if step.goal and not self.problem.way:
            advice = "Found no position on the grid that meets the goal. Loosen it, or change grid or lock."
            return KeyedError(("goal",), advice)
        return None


LAB = StepKind(Lab, LabProblem, LabPresenter, LabOracle)
