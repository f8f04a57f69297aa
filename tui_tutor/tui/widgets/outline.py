"""Where a learner is in a sitting: as dots for the title bar, and as lines for a list of steps."""

from collections.abc import Sequence

from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.layout import Layout
from tui_tutor.document.rows import fit, shorten
from tui_tutor.locale.messages import Message
from tui_tutor.study.sittings.sitting import OutlineItem
from tui_tutor.tui.widgets.menu import MenuLine

# state: (its mark in a list, its role, its name)
_STATES = {
    "read": ("•", "dim", Message("screens.step-read")),
    "right": ("✓", "good", Message("screens.step-right")),
    "missed": ("✗", "bad", Message("screens.step-missed")),
    "skipped": ("-", "warn", Message("screens.step-skipped")),
    "answered": ("●", "accent", Message("screens.step-answered")),
    "ahead": (" ", "axis", None),
}
_STATE_WIDTH = 18


def progress_dots(items: Sequence[OutlineItem], current: int | None, ascii_only: bool) -> Row:
    passed, here, open_ = "#@." if ascii_only else "●◉○"
    return [
        (here, "accent")
        if index == current
        else (open_ if state in ("ahead", "skipped") else passed, _STATES[state][1])
        for index, (_, state) in enumerate(items)
    ]


def outline_lines(items: Sequence[OutlineItem], current: int | None, layout: Layout, in_words: bool) -> list[MenuLine]:
    lines, room = [], layout.width - 7 - (_STATE_WIDTH if in_words else 0)
    for index, (title, state) in enumerate(items):
        mark, role, name = _STATES[state]
        ink = "strong" if index == current else "dim" if state == "ahead" else "text"
        [(text, _)] = layout.spelled([(title, ink)])
        row = [(f" {index + 1:>3} ", "dim"), (f"{mark} ", role), *fit([(shorten(text, room), ink)], room)]
        lines.append(MenuLine([[*row, *layout.spelled([("  ", "text"), (name, role)] if in_words and name else [])]]))
    return lines
