"""Opening screens with no terminal, so that the processes forked for a class share all that they load."""

from collections.abc import Iterator
from contextlib import closing

from textual.pilot import Pilot

from tui_tutor.course.course import Course
from tui_tutor.course.lesson import Lesson
from tui_tutor.study.learner import Learner
from tui_tutor.study.sittings.lesson_run import LessonRun
from tui_tutor.tui.app import TutorApp
from tui_tutor.tui.event_loop import run_in_new_loop
from tui_tutor.tui.screens.base import ScreenMaker
from tui_tutor.tui.screens.home import HomeScreen
from tui_tutor.tui.screens.sitting import SittingScreen

_TOUR = ("enter enter 1 enter ctrl+k", "l up", "e k i n g enter", "q enter 1 enter ctrl+b", "p", "f1", "ctrl+t")


def _run_unseen(learner: Learner, screen: ScreenMaker, keys: str = "") -> None:
    app = TutorApp(learner, [screen])

    async def press_the_keys(pilot: Pilot[object]) -> None:
        for key in keys.split():
            app.simulate_key(key)
        await app.until_still()
        await app.workers.wait_for_complete()
        app.exit()

    with closing(learner.database):
        run_in_new_loop(app.run_async(headless=True, size=(80, 24), auto_pilot=press_the_keys))


def touring(course: Course) -> Iterator[bool]:
    """Open each of the commonest screens once, and stop before each so that the caller can do something else."""
    for keys in _TOUR:
        yield True
        _run_unseen(Learner.unrecorded(course, "0"), HomeScreen, keys)


def show_unseen(learner: Learner, lesson: Lesson, key: str) -> None:
    """Open one step of a lesson."""
    run = LessonRun(learner, lesson, key, as_checked=True)
    _run_unseen(learner, lambda: SittingScreen(run))
