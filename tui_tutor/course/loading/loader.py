"""From a YAML file to a lesson, and to its entry in the index. Nothing else reads a lesson."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from tui_tutor.course.fields import normal_key
from tui_tutor.course.files import inside, newer_format
from tui_tutor.course.findings import BrokenFile, Finding, KeyPath
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.lesson import Lesson, LessonFile
from tui_tutor.course.loading.links import link_findings
from tui_tutor.course.loading.validation import validate
from tui_tutor.course.scoring import scored_groups
from tui_tutor.course.yaml_tree import Tree, leading_values, parse_tree, read_source
from tui_tutor.embeddings.library import builtin_space, read_file
from tui_tutor.embeddings.space import Space
from tui_tutor.errors import TutorError
from tui_tutor.maths.language.expressions import Budget, Scope

MAX_VECTOR_BYTES = 50_000_000


def _patched(data: Any, paths: list[KeyPath]) -> Any:
    """The lesson with stand-ins for its faulty parts, so that the rest can still be checked."""
    data = copy.deepcopy(data)
    for path in paths:
        section = normal_key(str(path[0])) if path else ""
        depth = {"steps": 2, "bank": 2, "detours": 3}.get(section, 0)
        if depth and len(path) >= depth:
            steps = data[path[0]] if depth == 2 else data[path[0]][path[1]]
            step = steps[path[depth - 1]]
            steps[path[depth - 1]] = {"say": "…"} | (
                {"id": step["id"]} if isinstance(step, dict) and "id" in step else {}
            )
        elif path and section not in ("let", "vectors"):
            data.pop(path[0], None)
    present = set(map(normal_key, data))
    return {key: value for key, value in (("format", "1"), ("id", "x"), ("title", "x")) if key not in present} | data


@lru_cache(maxsize=8)
def _vector_file(path: Path, changed_at: int) -> Space:
    from tui_tutor.embeddings.formats.importing import Importer

    return read_file(path, Importer(most_bytes=MAX_VECTOR_BYTES))


def _space_opener(tree: Tree | None, folder: Path) -> Callable[[], Space] | None:
    given = next((value for key, value in tree.data.items() if normal_key(key) == "vectors"), None) if tree else None
    if tree is None or not given:
        return None

    @cache
    def open_space() -> Space:
        try:
            if not isinstance(given, dict):
                path = inside(folder, str(given))
                return _vector_file(path, path.stat().st_mtime_ns)
            scope = Scope(budget=Budget(200_000))
            return Space.of("lesson's", {w: scope.vector(f"[{', '.join(map(str, v))}]") for w, v in given.items()})
        except TutorError as error:
            raise BrokenFile([tree.finding(("vectors",), error.message)]) from None

    return open_space


@dataclass
class LessonReading:
    """As much of a lesson as can be read, and all that is wrong with its form."""

    file: Path
    source: str
    lesson: Lesson | None
    findings: list[Finding]

    @cached_property
    def errors(self) -> list[Finding]:
        return sorted({finding for finding in self.findings if finding.severity == "error"})

    @cached_property
    def entry(self) -> LessonEntry:
        lesson = self.lesson
        requires = tuple(lesson.file.requires) if lesson else ()
        if lesson and not self.errors:
            questions, scored, about = frozenset(lesson.questions), scored_groups(lesson), lesson.file.about or ""
            entry = LessonEntry(self.file, lesson.id, lesson.title, requires, questions, scored, about, lesson.minutes)
            entry.written, entry.language = scored_groups(lesson, written=True), lesson.file.language
            return entry
        head = leading_values(self.source)
        name, title = head.get("id") or self.file.stem, head.get("title") or self.file.name
        return LessonEntry(self.file, name, title, requires, error=str(BrokenFile(self.errors)))


def read_lesson(file: Path, folder: Path, course_tree: Tree | None, source: str = "") -> LessonReading:
    """With no `source`, it is read from the file."""
    try:
        tree = parse_tree(file, source := source or read_source(file))
    except BrokenFile as error:
        return LessonReading(file, source, None, list(error.findings))
    if newer := newer_format(tree):
        return LessonReading(file, source, None, newer)
    model, faults = validate(LessonFile, tree, tree.data)
    findings = [*tree.findings, *(finding for _, finding in faults)]
    if model is None:
        model, _ = validate(LessonFile, tree, _patched(tree.data, [path for path, _ in faults]))
    if model is None:
        return LessonReading(file, source, None, findings)
    space = _space_opener(tree, folder) or _space_opener(course_tree, folder) or builtin_space
    lesson = Lesson(model, tree, space, folder, source)
    stand_ins = {path[:2] for path, _ in faults}
    findings += [tree.finding(path, text) for path, text in link_findings(lesson) if path[:2] not in stand_ins]
    return LessonReading(file, source, lesson, findings)
