"""The files that hold the tutor's words.

English is the source, with a file in `en/` for each area, read when the area is first needed. The id `marking.close`
is the key `close` in `en/marking.toml`. A translation is one file, such as `pl.toml`, with a table for each area.
"""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

CATALOGUES = Path(__file__).parent
SOURCE = "en"
TEACHERS_AREAS = ("dashboard", "grades")  # these stay English

NOT_A_CODE = "{!r} is not a language's code. Use one such as pl, de or pt-br."
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]+))?\}")

Catalogue: TypeAlias = dict[str, dict[str, Any]]


@cache
def _read(path: Path) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(path.read_text("utf-8"))


@cache
def source_entries(area: str) -> dict[str, Any]:
    return _read(CATALOGUES / SOURCE / f"{area}.toml") if area in _source_areas() else {}


@cache
def _source_areas() -> frozenset[str]:
    return frozenset(path.stem for path in (CATALOGUES / SOURCE).glob("*.toml"))


def read_all_source() -> Catalogue:
    return {area: source_entries(area) for area in sorted(_source_areas())}


def language_code(written: str) -> str | None:
    """PL as pl, and pt_BR as pt-br."""
    code = written.strip().lower().replace("_", "-")
    return code if re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", code) else None


def installed_languages() -> list[str]:
    return [SOURCE, *sorted(path.stem for path in CATALOGUES.glob("*.toml"))]


def installed_catalogue(code: str) -> Catalogue:
    """Empty for English, and for a language that does not come with the tutor."""
    return _read(CATALOGUES / f"{code}.toml") if code != SOURCE and code in installed_languages() else {}
