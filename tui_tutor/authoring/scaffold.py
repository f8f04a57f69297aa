"""The JSON Schemas that editors read, and a starter course that is wired to them."""

import json
import re
import secrets
from pathlib import Path
from string import Template
from typing import Any

from tui_tutor.course.course_file import CourseFile
from tui_tutor.course.files import CourseFolder
from tui_tutor.course.lesson import LessonFile
from tui_tutor.errors import TutorError
from tui_tutor.paths import builtin_course

_STARTER = Path(__file__).parent / "starter"
_KEEP_THE_ID = "# Learners' progress is kept under this id, so leave it as it is."


def schema(for_course_file: bool = False) -> dict[str, Any]:
    model = CourseFile if for_course_file else LessonFile
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}


def _starter_files(course_id: str, name: str) -> dict[str, str]:
    values = {"course_id": course_id, "title": json.dumps(name.replace("-", " ").capitalize(), ensure_ascii=False)}
    return {path.name: Template(path.read_text("utf-8")).safe_substitute(values) for path in sorted(_STARTER.iterdir())}


def _copy_of_builtin(course_id: str) -> dict[str, str]:
    files = {}
    for path in sorted(builtin_course().glob("*.yaml")):
        source, kind = path.read_text("utf-8"), "course" if path.stem == "course" else "lesson"
        if kind == "course":
            source = re.sub(r"(?m)^id: .*", f"{_KEEP_THE_ID}\nid: {course_id}", source, count=1)
        files[path.name] = f"# yaml-language-server: $schema={kind}.schema.json\n{source}"
    for path in CourseFolder(builtin_course()).translation_files():
        files[path.relative_to(builtin_course()).as_posix()] = path.read_text("utf-8")
    return files


def new_course(folder: Path, from_builtin: bool = False) -> list[Path]:
    if folder.exists() and (not folder.is_dir() or any(not p.name.startswith(".") for p in folder.iterdir())):
        raise TutorError(f"{folder} already has something in it. Name a new or empty folder.")
    name = folder.resolve().name
    # The random part keeps two courses apart even if their folders share a name.
    course_id = "-".join([*re.findall(r"\w+", name.lower()[:40]), secrets.token_hex(3)])
    files = _copy_of_builtin(course_id) if from_builtin else _starter_files(course_id, name)
    files |= {f"{kind}.schema.json": json.dumps(schema(kind == "course"), indent=1) for kind in ("course", "lesson")}
    for file, content in files.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(content, "utf-8")
    return [folder / file for file in files]
