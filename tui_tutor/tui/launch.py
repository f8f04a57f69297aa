"""Starting the app."""

import gc
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tui_tutor.course.course import Course
from tui_tutor.study.learner import Learner
from tui_tutor.terminal import needs_ascii
from tui_tutor.tui.app import ScreenMaker, TutorApp
from tui_tutor.tui.screens.home import HomeScreen

if TYPE_CHECKING:
    from tui_tutor.course.lesson import Lesson
    from tui_tutor.study.sitting import Sitting

_LONGEST_STALL_SECONDS = 1.0
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at the usual 700, a page is swept over and over while it is built
_TOUR = ("enter enter 1 enter ctrl+k", "l up", "e k i n g enter", "q enter 1 enter ctrl+b", "p", "f1", "ctrl+t")


def run_screens(learner: Learner, *screens: ScreenMaker, ascii_only: bool = False, classroom: bool = False) -> None:
    """The last is shown, with the others behind it."""
    learner.database.wait_seconds = _LONGEST_STALL_SECONDS
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    app = TutorApp(learner, screens, ascii_only or needs_ascii(), classroom)
    app.run()
    if classroom and app.fault:
        raise app.fault  # for the server's log; the learner never sees it
    if app.return_code:
        sys.exit(app.return_code)


def run_from_home(learner: Learner, sitting: "Sitting | None", ascii_only: bool, classroom: bool) -> None:
    screens: list[ScreenMaker] = [HomeScreen]
    if sitting:
        from tui_tutor.tui.screens.sitting import SittingScreen

        screens.append(lambda: SittingScreen(sitting))
    run_screens(learner, *screens, ascii_only=ascii_only, classroom=classroom)


def _run_unseen(app: TutorApp, keys: str = "") -> None:
    import asyncio

    async def press_the_keys() -> None:
        async with app.run_test(tooltips=True, notifications=True):
            for key in keys.split():
                app.simulate_key(key)
                await app.settle()
            while app.has_input_waiting or app.is_building:
                await asyncio.sleep(0.005)
            await app.workers.wait_for_complete()
            while len(app.screen_stack) > 1:
                await app.pop_screen()

    asyncio.run(press_the_keys())
    app.hand_on_stylesheet()
    app.learner.database.close()


def touring(course: Course) -> Iterator[bool]:
    """Open the commonest screens once, unseen, so that forked learners share all that they load. It stops at each."""
    for keys in _TOUR:
        yield True
        _run_unseen(TutorApp(Learner.unrecorded(course, "0"), [HomeScreen]), keys)


def show_unseen(learner: Learner, lesson: "Lesson", key: str) -> None:
    """Likewise for one step."""
    from tui_tutor.study.lesson_run import LessonRun
    from tui_tutor.tui.screens.sitting import SittingScreen

    run = LessonRun(learner, lesson, key, as_checked=True)
    _run_unseen(TutorApp(learner, [lambda: SittingScreen(run)]))
