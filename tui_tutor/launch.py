"""Starting the app, or the plain mode in its place. Each is imported only if it is the one wanted."""

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tui_tutor.locale.language import ENGLISH
from tui_tutor.study.learner import Learner
from tui_tutor.terminal import needs_ascii, needs_plain

if TYPE_CHECKING:
    from tui_tutor.study.sittings.sitting import Sitting


def run_tutor(
    learner: Learner,
    sitting: "Sitting | None" = None,
    *,
    plain: bool = False,
    ascii_only: bool = False,
    classroom: bool = False,
) -> None:
    """From the home screen, or from `sitting` with the home screen behind it."""
    if plain or needs_plain():
        from tui_tutor.plain.tutor import PlainTutor

        PlainTutor(learner, ascii_only or needs_ascii(), classroom).run(sitting)
    else:
        gc.disable()  # until the app starts: all that is loaded meanwhile will last
        from tui_tutor.tui.launch import run_from_home

        run_from_home(learner, sitting, ascii_only, classroom)


def run_dashboard(
    user: Learner,
    groups: Sequence[str] | None = None,
    *,
    plain: bool = False,
    ascii_only: bool = False,
    classroom: bool = False,
) -> None:
    """In English, with the course as it was written."""
    user.language, user.course = ENGLISH, user.course.untranslated
    if plain or needs_plain():
        from tui_tutor.plain.dashboard import PlainDashboard

        PlainDashboard(user, groups, ascii_only or needs_ascii(), classroom).run()
    else:
        from tui_tutor.tui.launch import run_screens
        from tui_tutor.tui.teacher.dashboard import DashboardScreen

        run_screens(user, lambda: DashboardScreen(groups), ascii_only=ascii_only, classroom=classroom)
