"""Hashing passwords in processes of their own, below every learner.

Threads would not do. Linux shares the processor between sessions first, so they would spend the server's share, however
low their priority, and hold up everyone's keys.
"""

import json
import os
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from tui_tutor import passwords
from tui_tutor.classroom.workers.priority import step_back
from tui_tutor.turns import cores

_NICENESS = 15
_JOBS: dict[str, Any] = {"hashed": passwords.hashed, "matches": passwords.matches}


class Hashers:
    """A process for each core, started when it is first needed. Each ends when its input closes."""

    def __init__(self, environment: dict[str, str]) -> None:
        self._environment, self._threads = environment, ThreadPoolExecutor(cores())
        self._processes: dict[int, subprocess.Popen[bytes]] = {}  # by the thread that talks to each

    def hashed(self, password: str) -> Future[str]:
        return self._threads.submit(self._ask, "hashed", password)

    def matches(self, password: str, stored: str | None) -> Future[bool]:
        return self._threads.submit(self._ask, "matches", password, stored)

    def _own_process(self) -> subprocess.Popen[bytes]:
        process = self._processes.get(threading.get_ident())
        if process is None or process.poll() is not None:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=self._environment,
                start_new_session=True,
            )
            self._processes[threading.get_ident()] = process
        return process

    def _ask(self, job: str, *arguments: str | None) -> Any:
        process = self._own_process()
        assert process.stdin and process.stdout
        with suppress(OSError, ValueError):
            process.stdin.write(json.dumps([job, arguments]).encode() + b"\n")
            return json.loads(process.stdout.readline())
        return _JOBS[job](*arguments)  # it was killed meanwhile

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            process.communicate()


def main() -> None:
    step_back(_NICENESS)
    with suppress(BrokenPipeError):
        for line in sys.stdin.buffer:
            job, arguments = json.loads(line)
            os.write(1, json.dumps(_JOBS[job](*arguments)).encode() + b"\n")


if __name__ == "__main__":
    main()
