"""What keeps the code easy to extend. `lint-imports` holds the layers and forbids import circles."""

import ast
import re
from collections import Counter
from pathlib import Path

import tui_tutor
from tui_tutor.course.steps.kinds import KINDS

PACKAGE = Path(tui_tutor.__file__).parent
SOURCES = {path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}


def test_no_class_name_means_two_things():
    names = Counter(
        node.name for text in SOURCES.values() for node in ast.parse(text).body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_nothing_asks_what_kind_a_step_is():
    parts = [part for kind in KINDS.values() for part in (kind.step, kind.problem, kind.presenter, kind.oracle)]
    classes = "|".join({base.__name__ for part in parts for base in part.__mro__[:-1]} - {"Generic", "Model"})
    asking = re.compile(
        rf"isinstance\([^()]*[ |]({classes})\b|(get|has)attr\(\S*(step|problem|presenter)\b|step\.kind (==|!=|in) [\"(]"
    )
    assert [name for name, text in SOURCES.items() if asking.search(text)] == []
