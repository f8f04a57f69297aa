"""Checking a file's keys against their model, with every mistake put in a teacher's terms."""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tui_tutor.course.fields import Model, normal_key
from tui_tutor.course.figures.keys import OTHER_SPELLINGS
from tui_tutor.course.findings import Finding, KeyPath
from tui_tutor.course.steps.kinds import KINDS, kinds_in
from tui_tutor.course.yaml_tree import Tree
from tui_tutor.errors import TutorError, closest, suggestion
from tui_tutor.locale.messages import Wording, sentences

M = TypeVar("M", bound=Model)

_MOST_FINDINGS = 200
_OTHER_NAMES = {"question": "ask", "prompt": "ask", "quiz": "ask", "text": "say", "calculate": "work"}
_PLAIN_WORDS = {
    "list_type": "This should be a list: one item a line, each after a dash.",
    "dict_type": "This should be keys with values, indented below it, as in:  A: [3, 4]",
    "model_type": "This should be keys with values, indented below it.",
    "int_parsing": "This should be a whole number.",
    "float_parsing": "This should be a number.",
    "bool_parsing": "This should be true or false.",
    "string_type": "This should be text. If it holds a colon or starts with {, put the text in quotes or use |.",
    "int_type": "This should be a whole number.",
    "float_type": "This should be a number.",
    "finite_number": "This should be a finite number.",
    "bool_type": "This should be true or false.",
}
_LIMITS = {
    "greater_than": "This should be greater than {gt:g}.",
    "greater_than_equal": "This should be greater than or equal to {ge:g}.",
    "less_than_equal": "This should be less than or equal to {le:g}.",
    "too_short": "This should have at least {min_length}, not {actual_length}.",
    "too_long": "This should have at most {max_length}.",
    "literal_error": "This should be {expected}.",
}


def _keys_of(model: type[Model]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items()]


def _all_models(model: type[Model] = Model) -> Iterator[type[Model]]:
    for child in model.__subclasses__():
        yield child
        yield from _all_models(child)


def _as_known(key: Any) -> Any:
    return OTHER_SPELLINGS.get(normal_key(key), normal_key(key))


def path_as_written(tree: Tree, location: tuple[str | int, ...]) -> KeyPath:
    """pydantic's location as a path in the file, whose keys may be in another case."""
    path: list[str | int] = []
    data = tree.data
    for part in location:
        if isinstance(data, dict):
            found = part if part in data else next((key for key in data if _as_known(key) == part), None)
        else:
            found = part if isinstance(data, list) and isinstance(part, int) and part < len(data) else None
        if found is not None:
            path.append(found)
            data = data[found]
    return tuple(path)


def _step_kind_advice(step: Any) -> Wording:
    kinds = kinds_in(step)
    if kinds:
        fix = "Start each step with its own dash; for prose above a step, use text."
        return f"A step has one kind, but this has {' and '.join(kinds)}. {fix}"
    guesses = [suggestion(_OTHER_NAMES.get(key) or key, KINDS) for key in step] if isinstance(step, dict) else []
    return sentences(f"A step needs one of these keys: {', '.join(KINDS)}.", next(filter(None, guesses), None))


def _is_text_with_a_colon(location: tuple[str | int, ...]) -> bool:
    key = str(location[-1])
    in_option = len(location) > 2 and location[-3] in ("options", "items")
    return " " in key or (in_option and not closest(key, ("text", "right", "why", "slip", "value")))


def _owner_of(location: tuple[str | int, ...], root: type[Model]) -> type[Model] | None:
    if len(location) == 1:
        return root
    kind = KINDS.get(str(location[-2]).strip("<>"))
    return kind.step if kind else None


def _keys_known_at(location: tuple[str | int, ...], root: type[Model]) -> list[str]:
    if owner := _owner_of(location, root):
        return _keys_of(owner)
    steps = [kind.step for kind in KINDS.values()]
    parts = [model for model in _all_models() if model not in steps]
    if "steps" not in root.model_fields:  # a course file holds none of a lesson's parts
        parts = [model for model in parts if model.__module__ == root.__module__]
    return [key for model in parts for key in _keys_of(model)]


def _unknown_key_advice(location: tuple[str | int, ...], root: type[Model]) -> Wording:
    key, known = str(location[-1]), _keys_known_at(location, root)
    if _is_text_with_a_colon(location):
        return f"YAML reads {key[:40]!r} as a key because of its colon. Put the text in quotes or use |."
    listed = f"Keys here: {', '.join(known)}." if _owner_of(location, root) else None
    return sentences(f"Unknown key {key!r}.", suggestion(key, known) or listed)


def _explains_missing(unknown: tuple[str | int, ...], missing: tuple[str | int, ...], root: type[Model]) -> bool:
    """A misspelt key is one mistake, not an unknown key and a missing one."""
    if unknown[:-1] != missing[:-1]:
        return False
    return _is_text_with_a_colon(unknown) or missing[-1] in closest(str(unknown[-1]), _keys_known_at(unknown, root))


def _advice(error: ErrorDetails, root: type[Model]) -> Wording:
    kind, location = error["type"], error["loc"]
    if kind == "extra_forbidden":
        return _unknown_key_advice(location, root)
    if kind == "missing":
        if location[-1] == "format":
            return "Add the missing key 'format', as in: format: 1"
        return f"Add the missing key {location[-1]!r}."
    if kind.startswith("union_tag"):
        return _step_kind_advice(error["input"])
    if location[:1] == ("vectors",):
        return "vectors takes a file name, or words with a vector each, as in:  cat: [1, 0]"
    if kind in _PLAIN_WORDS:
        return _PLAIN_WORDS[kind]
    context = error.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    return _LIMITS[kind].format(**context) if kind in _LIMITS else f"{error['msg']}."


def _names_defined(data: Any) -> set[str]:
    if isinstance(data, list):
        return set().union(*map(_names_defined, data))
    names: set[str] = set()
    for key, value in data.items() if isinstance(data, dict) else ():
        if normal_key(key) in ("let", "compute") and isinstance(value, dict):
            names |= set(value)
        elif normal_key(key) in ("vary", "name") and isinstance(value, str):
            names.add(value)
        else:
            names |= _names_defined(value)
    return names


def _fragment_of(error: ErrorDetails) -> tuple[str, ...]:
    causes = error.get("ctx", {}).get("error", ValueError()).args
    return tuple(cause.fragment for cause in causes if isinstance(cause, TutorError) and cause.fragment)


def validate(model: type[M], tree: Tree, data: Any) -> tuple[M | None, list[tuple[KeyPath, Finding]]]:
    try:
        return model.model_validate(data, context=_names_defined(data)), []
    except ValidationError as failure:
        errors = failure.errors()[:_MOST_FINDINGS]
    unknown = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
    found = []
    for error in errors:
        if error["type"] != "missing" or not any(_explains_missing(at, error["loc"], model) for at in unknown):
            path = path_as_written(tree, error["loc"])
            at_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
            found.append((path, tree.finding((*path, *_fragment_of(error)), _advice(error, model), key=at_key)))
    return None, found
