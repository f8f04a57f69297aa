"""The shape of a progress file, so that a damaged one is refused on import and not met on a resume."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, Json

from tui_tutor.course.outcomes import Outcome
from tui_tutor.course.steps.results import Verdict
from tui_tutor.retrieval.judging.judgments import ASKED, NO_ANSWER, NOT_FOUND
from tui_tutor.store.bookmarks import Activity
from tui_tutor.store.runs import LESSON
from tui_tutor.study.sittings.flow import Flow

FORMAT = 3
KIND = "tui-tutor progress"

Moment: TypeAlias = Annotated[float, Field(ge=0, le=1e12)]
Count: TypeAlias = Annotated[int, Field(ge=0, le=10**9)]
Share: TypeAlias = Annotated[float, Field(ge=0, le=1)]
Queued: TypeAlias = tuple[str, str, str | None, Count]


class _Exact(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


def _rectangular(rows: list[list[Any]]) -> list[list[Any]]:
    if len({len(row) for row in rows}) != 1 or not rows[0]:
        raise ValueError("not a matrix")
    return rows


_Matrix: TypeAlias = Annotated[list[list[float]] | list[list[bool]], AfterValidator(_rectangular)]


class _StoredTable(_Exact):
    cells: _Matrix
    rows: list[str]
    columns: list[str]


_List: TypeAlias = Annotated[list[float] | list[bool] | list[str], Field(min_length=1)]
StoredValue: TypeAlias = bool | float | str | _List | _Matrix | _StoredTable
StoredValues: TypeAlias = dict[str, StoredValue]


class _StoredMessage(_Exact):
    id: str
    values: "dict[str, str | float | _StoredMessage | list[str | _StoredMessage]]"


class _StoredResult(_Exact):
    verdict: Verdict
    remark: str | _StoredMessage = ""
    follow_up: str | _StoredMessage = ""
    typed: str = ""
    given: StoredValue | None = None
    picks: list[str] = Field(default=[])
    ruled_out: list[str] = Field(default=[])
    slip: str | None = None
    values: StoredValues = Field(default={})
    hints: Count = 0
    closes: Outcome | None = None
    finishes: bool = False
    outcome: Outcome | None = None
    unentered: bool = False
    credit: Share | None = None
    weight: Share = 1
    parts: "list[_StoredResult]" = Field(default=[])


class _VisitState(_Exact):
    version: Literal[2]
    kind: str
    seed: str
    draw: str
    values: StoredValues
    asks: bool
    changeable: bool
    wording: str | None = None
    answered: float | None = None
    unread: bool = False
    results: list[_StoredResult]


class _SittingState(_Exact):
    version: Literal[1, 2]
    id: str
    seed: str
    opened: Count
    at: Count | None = None
    cursor: Count | None = None
    visits: list[tuple[str, str, str, StoredValues, StoredValues, list[str | None]]] | None = None

    def model_post_init(self, context: Any) -> None:
        if None in ((self.cursor, self.visits) if self.version == 1 else (self.at,)):
            raise ValueError("a part of the state is missing")


class _LessonState(_SittingState):
    flow: Flow
    draw: str | None = None
    values: StoredValues | None = None

    def model_post_init(self, context: Any) -> None:
        super().model_post_init(context)
        if (self.values if self.version == 1 else self.draw) is None:
            raise ValueError("the lesson's values are missing")


class _DrillState(_SittingState):
    queue: list[Queued]
    current: Queued


class _QuizState(_DrillState):
    topics: list[str]
    length: Count
    exam: bool
    tests_out: bool = False


class ExportedAttempt(BaseModel):
    uid: str
    course: str
    lesson: str
    step: str
    sitting: str
    mode: str
    at: Moment
    typed: str
    verdict: str
    slip: str | None = None
    outcome: Outcome | None = None
    scheduled: bool = False
    self_rated: bool = False
    avoided: Annotated[str, Field(max_length=10_000)] = ""
    numbers: str = "{}"
    visit: Count | None = None
    credit: Share | None = None


class ExportedPlace(BaseModel):
    course: str
    activity: str
    state: str | None
    position: Count
    total: Count
    finished: bool
    updated: Moment

    def model_post_init(self, context: Any) -> None:
        shapes: dict[str, type[_SittingState]] = {LESSON: _LessonState, "quiz": _QuizState}
        if self.state is not None:
            shapes.get(Activity.from_text(self.activity).kind, _DrillState).model_validate_json(self.state)


class _RunQuestions(_Exact):
    groups: Json[list[tuple[list[str], Annotated[int, Field(ge=1, le=200)], Annotated[float, Field(ge=0, le=1000)]]]]


class ExportedRun(BaseModel):
    id: str
    course: str
    kind: Literal["lesson", "step", "quiz", "review", "practice", "test-out"]
    lesson: str
    questions: str | None
    started: Moment
    ended: Moment | None
    reset: bool
    version: Literal[1, 2]

    def model_post_init(self, context: Any) -> None:
        if self.questions is not None:
            _RunQuestions.model_validate({"groups": self.questions})


class ExportedVisit(BaseModel):
    run: str
    number: Count
    lesson: str
    step: str
    skipped: bool
    state: str

    def model_post_init(self, context: Any) -> None:
        _VisitState.model_validate_json(self.state)


class _DrawnValues(_Exact):
    values: Json[StoredValues]


class _ExportedJudgment(BaseModel):
    collection: str
    query: str
    file: str
    digest: str
    passage: str
    verdict: Annotated[str, Field(pattern=rf"^({ASKED}|{NOT_FOUND}|{NO_ANSWER}|[0-9]{{1,20}})$")]
    at: Moment


class _ExportedPath(BaseModel):
    course: str
    goals: str


class _AlsoKept(BaseModel):
    """The tables that are the learner's own to fill. The others are worked out again, or are a teacher's."""

    judgments: list[_ExportedJudgment] = Field(default=[])
    paths: list[_ExportedPath] = Field(default=[])


class ProgressFile(BaseModel):
    """Format 1 has only attempts and places, and format 2 no partial credit."""

    kind: Literal["tui-tutor progress"]
    format: int
    learner: str
    attempts: list[ExportedAttempt]
    places: list[ExportedPlace]
    runs: list[ExportedRun] = Field(default=[])
    visits: list[ExportedVisit] = Field(default=[])
    draws: list[str] = Field(default=[])
    also_kept: _AlsoKept = Field(default_factory=_AlsoKept)

    def model_post_init(self, context: Any) -> None:
        for draw in self.draws:
            _DrawnValues.model_validate({"values": draw})
        if not {visit.run for visit in self.visits} <= {run.id for run in self.runs}:
            raise ValueError("a visit belongs to no run")
