"""Time a command as a whole process, for the benchmarks."""

import compileall
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# Runs a command from a small parent, since a child's peak memory starts from its parent's.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def best_of(times: int, *command: object) -> Run:
    runs = []
    for _ in range(times):
        printed = subprocess.check_output([sys.executable, "-c", MEASURE, *map(str, command)], text=True)
        output, _, figures = printed.rstrip().rpartition("\n")
        seconds, peak = map(float, figures.split())
        runs.append(Run(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6, output))
    return min(runs)


def compile_the_tutor() -> None:
    """An installed package has its bytecode, so let a checkout have it too."""
    compileall.compile_dir(Path(__file__).parent.parent / "tui_tutor", quiet=1)


def without_working_mark(received: bytes) -> bytes:
    """It shows that a key is taking long, and must not pass for the repaint."""
    return re.sub(rb"\x1b7.*?\x1b8", b"", received)
