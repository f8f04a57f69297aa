"""The app's speed, each figure as a ratio to a baseline from the same run.

python scripts/bench_app.py [start] [languages] [lab] [history] [courses]
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from real_terminal import TUTOR, Terminal
from timing import compile_the_tutor

from tui_tutor.course.opening import open_course
from tui_tutor.paths import builtin_course
from tui_tutor.store.attempts import Attempt
from tui_tutor.store.drivers.sqlite_file import FILE_NAME, open_file
from tui_tutor.store.runs import Run
from tui_tutor.study.learner import Learner

ROUNDS = 9
ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static

class One(App):
    presses = 0
    def compose(self):
        yield Static("ready")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"pressed {self.presses}")

One().run()
"""
BASELINE = (sys.executable, "-c", ONE_WIDGET)


def terminal(command: Sequence[object], home: Path) -> Terminal:
    return Terminal(command, TUI_TUTOR_HOME=str(home), TERM="xterm-256color", COLORTERM="truecolor", LANG="C.UTF-8")


def time_to(text: str, command: Sequence[object], home: Path) -> float:
    start = time.perf_counter()
    with terminal(command, home) as program:
        program.child.expect_exact(text.encode(), timeout=60)
        return time.perf_counter() - start


def compare(
    title: str,
    target: float,
    ours: Callable[[], float],
    baseline: Callable[[], float],
    rounds: int = ROUNDS,
    summary: Callable[[Sequence[float]], float] = statistics.median,
) -> None:
    """Medians of alternating runs, so that a busy moment touches both sides."""
    mine, theirs = map(summary, zip(*((ours(), baseline()) for _ in range(rounds)), strict=True))
    print(f"{title}: {mine * 1000:,.1f} ms against {theirs * 1000:,.1f} ms = {mine / theirs:.2f}x (target {target}x)")


def bench_start(scratch: Path) -> None:
    compare("home screen", 1.7, lambda: time_to("help", TUTOR, scratch), lambda: time_to("ready", BASELINE, scratch))


def bench_languages(scratch: Path) -> None:
    """The best of each, since the difference is smaller than the noise."""
    for page, command in {"home screen": TUTOR, "first lesson": [*TUTOR, "--lesson", "1"]}.items():
        for code, last_word in {"pl": "pomoc", "zh": "帮助"}.items():
            spoken = partial(time_to, last_word, [*command, "--language", code], scratch)
            compare(
                f"{page} in {code}", 1.1, spoken, partial(time_to, "help", command, scratch), rounds=15, summary=min
            )


def repaint(program: Terminal, key: str) -> tuple[float, int]:
    start = time.perf_counter()
    program.send(key)
    first = program.child.read_nonblocking(1 << 16, 10)
    took = time.perf_counter() - start
    program.stream.feed(first)
    return took, len(first) + program.settle(0.06)


def bench_lab(scratch: Path) -> None:
    walk = iter(["right"] * 14 + ["down"] * 12 + ["left"] * 20 + ["up"] * 20 + ["right"] * 6 + ["down"] * 8)
    written: list[int] = []
    with terminal([*TUTOR, "lab"], scratch) as lab, terminal(BASELINE, scratch) as baseline:
        lab.wait_for("angle")
        baseline.wait_for("ready")
        lab.settle(1)
        baseline.settle(1)

        def move() -> float:
            took, size = repaint(lab, next(walk))
            written.append(size)
            return took

        compare("lab key to repaint", 2.2, move, lambda: repaint(baseline, "up")[0], rounds=80)
        print(f"lab bytes per arrow key: median {statistics.median(written):.0f} (target 1,024), most {max(written)}")
        print(f"lab bytes in 3 idle seconds: {lab.settle(3)} (target 0)")


def fill_log(home: Path, attempts: int) -> None:
    home.mkdir()
    learner, rng = Learner.enrolled(open_course(), open_file(home / FILE_NAME), "ada"), random.Random(0)
    questions = [
        (entry.id, key) for entry in learner.course.entries for key in learner.course.lesson(entry.id).questions
    ]
    progress = learner.progress
    with learner.database.transaction():
        for first in range(0, attempts, 10):
            started = time.time() - 300 * (attempts - first)
            progress.runs.add(run := Run(f"quiz {first}", progress.course, "quiz", "", None, started, started + 3000))
            for visit in range(1, 11):
                outcome, at = rng.choice(["right", "right", "wrong"]), started + 300 * (visit - 1)
                slip = "no-square-root" if outcome == "wrong" else None
                where = (f"{first} {visit}", progress.course, *rng.choice(questions), run.id, "quiz", at)
                progress.record(Attempt(*where, "1", outcome, slip, outcome, scheduled=True, visit=visit))
            progress.rescore(run)
    learner.database.close()


def bench_history(scratch: Path) -> None:
    fill_log(full := scratch / "full", 100_000)
    fill_log(empty := scratch / "empty", 0)
    home = [*TUTOR, "--learner", "ada"]
    compare("home, 100,000 attempts", 1.2, lambda: time_to("help", home, full), lambda: time_to("help", home, empty))
    quiz = [*TUTOR, "quiz", "--learner", "ada", "--seed", "1", "--length", "0", "--new"]
    compare("first question, likewise", 1.2, lambda: time_to("help", quiz, full), lambda: time_to("help", quiz, empty))
    with terminal(quiz, full) as ours, terminal(quiz, empty) as baseline:

        def next_question(program: Terminal) -> float:
            program.wait_for("help")
            program.send(*["^G"] * 4)
            program.settle(0.1)
            return repaint(program, "^N")[0]

        compare("next question, likewise", 1.2, lambda: next_question(ours), lambda: next_question(baseline), 40)


def copies(folder: Path, sources: Sequence[Path], lessons: int) -> Path:
    folder.mkdir()
    (folder / "course.yaml").write_text("format: 1\nid: bench\n")
    for number in range(lessons):
        lines = sources[number % len(sources)].read_text("utf-8").split("\n")
        kept = [line for line in lines if not line.startswith(("id:", "requires:"))]
        (folder / f"{number}.yaml").write_text("\n".join([f"id: lesson-{number}", *kept]), "utf-8")
    return folder


def bench_courses(scratch: Path) -> None:
    sources = sorted(builtin_course().glob("0*.yaml"))
    large = [*TUTOR, "learn", copies(scratch / "large", sources, 100)]
    compare(
        "opening 100 lessons", 1.3, lambda: time_to("help", large, scratch), lambda: time_to("help", TUTOR, scratch)
    )

    def check(lessons: int) -> float:
        folder = copies(scratch / f"check-{lessons}", sources[:2], lessons)
        start = time.perf_counter()
        subprocess.run([*TUTOR, "check", folder, "--seeds", "5"], check=True, capture_output=True)
        shutil.rmtree(folder)
        return time.perf_counter() - start

    compare("checking 100 lessons against 10", 10, lambda: check(100), lambda: check(10), rounds=1)


BENCHMARKS = {
    "start": bench_start,
    "languages": bench_languages,
    "lab": bench_lab,
    "history": bench_history,
    "courses": bench_courses,
}

if __name__ == "__main__":
    compile_the_tutor()
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            BENCHMARKS[name](Path(folder))
