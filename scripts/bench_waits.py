"""The waits that people meet, beside an earlier release and on that release's own lessons.

git worktree add RELEASE 4d4a940
python scripts/bench_waits.py RELEASE [check] [serve] [lesson]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from real_terminal import TUTOR, Terminal
from timing import compile_the_tutor

OURS = Path(__file__).resolve().parent.parent
SECONDS_AT_HOME = 1.0


@contextmanager
def fresh_home(checkout: Path) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "PYTHONSAFEPATH": "1"}
        yield settings | {"TUI_TUTOR_HOME": home, "PYTHONPATH": str(checkout)}


def check(checkout: Path, lessons: Path) -> list[float]:
    """From cold, and again with nothing changed."""
    times = []
    with fresh_home(checkout) as env:
        for _ in range(2):
            start = time.perf_counter()
            printed = subprocess.check_output([*TUTOR, "check", lessons], env=os.environ | env, text=True)
            times.append(time.perf_counter() - start)
            assert printed.endswith("all is well.\n"), printed
    return times


def serve(checkout: Path, lessons: Path) -> list[float]:
    """Until it prints the line that learners type, when nothing has changed since it last ran."""
    with fresh_home(checkout) as env:
        for _ in range(2):
            start = time.perf_counter()
            with Terminal([*TUTOR, "serve", lessons, "--port", "0"], **env) as server:
                server.child.expect_exact(b"ssh -p", timeout=300)
                took = time.perf_counter() - start
    return [took]


def lesson(checkout: Path, lessons: Path) -> list[float]:
    with fresh_home(checkout) as env, Terminal([*TUTOR, "learn", lessons], **env) as tutor:
        tutor.wait_for("The dot product")
        tutor.settle(SECONDS_AT_HOME)
        start = time.perf_counter()
        tutor.send("enter")
        tutor.child.expect_exact(b"1 of", timeout=60)
        return [time.perf_counter() - start]


BENCHMARKS: dict[str, tuple[Callable[[Path, Path], list[float]], int, list[str]]] = {
    "check": (check, 3, ["check from cold", "check with nothing changed"]),
    "serve": (serve, 3, ["serve, ready"]),
    "lesson": (lesson, 7, ["the first lesson opens"]),
}


def main(release: Path, names: list[str]) -> None:
    compile_the_tutor()
    subprocess.run([sys.executable, "-m", "compileall", "-q", release / "tui_tutor"], check=True)
    for measure, rounds, titles in map(BENCHMARKS.__getitem__, names or BENCHMARKS):
        runs = [[measure(checkout, release / "lessons") for checkout in (OURS, release)] for _ in range(rounds)]
        for at, title in enumerate(titles):
            ours, theirs = (statistics.median(run[side][at] for run in runs) for side in (0, 1))
            print(f"{title}: {ours:.2f} s against {theirs:.2f} s = {theirs / ours:.1f}x faster")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
