"""Moving a learner's progress between machines as one JSON file."""

import json
from dataclasses import fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tui_tutor.errors import TutorError
from tui_tutor.paths import replacing
from tui_tutor.study.database import Database
from tui_tutor.study.flow import Flow
from tui_tutor.study.learners import enrol
from tui_tutor.study.progress import ATTEMPT_COLUMNS, Attempt, Place, Progress

FORMAT = 1
KIND = "tui-tutor progress"
MAX_BYTES = 200_000_000

Moment = Annotated[float, Field(ge=0, le=32_503_680_000)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Stored = dict[str, bool | float | str | Annotated[list[float], Field(min_length=1)]]


class _State(BaseModel):
    """What a sitting reads back, so that a damaged file is refused here and not met on a resume."""

    model_config = ConfigDict(strict=True, extra="forbid")

    version: int
    id: str
    seed: str
    opened: Count
    cursor: Count
    visits: list[tuple[str, str, str, Stored, Stored, list[str | None]]]


class _LessonState(_State):
    flow: Flow
    values: Stored


class _DrillState(_State):
    queue: list[tuple[str, str, str | None, Count]]
    current: tuple[str, str, str | None, Count]


class _QuizState(_DrillState):
    topics: list[str]
    length: Count
    exam: bool


class _Place(BaseModel):
    course: str
    activity: str
    state: str | None
    position: Count
    total: Count
    finished: bool
    updated: Moment

    def model_post_init(self, context: Any) -> None:
        shape = (
            _LessonState
            if self.activity.startswith("lesson:")
            else _QuizState
            if self.activity == "quiz"
            else _DrillState
        )
        if self.state is not None:
            shape.model_validate_json(self.state)


def _plausible(attempt: Attempt) -> Attempt:
    if attempt.outcome not in (None, "right", "hinted", "wrong", "shown") or not 0 <= attempt.at <= 32_503_680_000:
        raise ValueError("unknown outcome or impossible time")
    return attempt


class _Export(BaseModel):
    kind: Literal["tui-tutor progress"]
    format: int
    learner: str
    attempts: list[Annotated[Attempt, AfterValidator(_plausible)]]
    places: list[_Place]


def export_progress(database: Database, learner: str, target: Path) -> int:
    with database.transaction(durable=False):
        attempts = database.rows(f"SELECT {ATTEMPT_COLUMNS} FROM attempts WHERE learner = ? ORDER BY rowid", learner)
        places = database.rows(f"SELECT {', '.join(_Place.model_fields)} FROM places WHERE learner = ?", learner)
    content = {"kind": KIND, "format": FORMAT, "learner": learner}
    with replacing(target) as part:
        part.write_text(
            json.dumps(content | {"attempts": list(map(dict, attempts)), "places": list(map(dict, places))})
        )
    return len(attempts)


def _read(source: Path) -> _Export:
    if source.stat().st_size > MAX_BYTES:
        raise TutorError(f"{source} is larger than {MAX_BYTES // 10**6} MB, the limit for a progress file.")
    not_ours = TutorError(f"{source} is not a whole progress file. Make one with: tui-tutor progress export")
    try:
        content = json.loads(source.read_bytes())
    except (ValueError, RecursionError):
        raise not_ours from None
    if not isinstance(content, dict) or content.get("kind") != KIND:
        raise not_ours
    if isinstance(content.get("format"), int) and content["format"] > FORMAT:
        raise TutorError(f"{source} was written by a newer tui-tutor. Upgrade to import it.")
    try:
        export = _Export.model_validate_json(json.dumps(content))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise TutorError(f"{source} is damaged at {where}, so nothing was imported. Export it again.") from None
    if any("uid" not in attempt for attempt in content["attempts"]):
        raise TutorError(f"{source} is damaged: an attempt has no uid.")
    return export


def import_progress(database: Database, source: Path, learner: str | None = None) -> tuple[str, int]:
    """Merge a file in, whole or not at all. Returns whose it became, and how many attempts were new."""
    export = _read(source)
    with database.transaction():
        learner = enrol(database, learner or export.learner)
        added = sum(Progress(database, learner, attempt.course).append(attempt) for attempt in export.attempts)
        for stored in export.places:
            progress = Progress(database, learner, stored.course)
            theirs = Place(**{column.name: getattr(stored, column.name) for column in fields(Place)})
            ours = progress.places().get(stored.activity)
            if theirs.updated > progress.resets().get(stored.activity.removeprefix("lesson:"), -1):
                newer = ours if ours and ours.updated >= theirs.updated else theirs
                progress.save_place(stored.activity, replace(newer, finished=theirs.finished))
        for course in {attempt.course for attempt in export.attempts} if added else ():
            Progress(database, learner, course).rebuild()
    return learner, added
