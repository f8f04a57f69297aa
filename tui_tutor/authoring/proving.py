"""Proving several lessons at once, a process for each core."""

import gc
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from threadpoolctl import threadpool_limits

from tui_tutor.authoring.kept_proofs import Proof
from tui_tutor.authoring.lesson_proof import prove
from tui_tutor.course.course import Course
from tui_tutor.course.index import LessonEntry

_job: dict[str, Any] = {}  # in a forked process, which inherits the course as it has been read


def _begin(course: Course, seeds: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # the parent alone says that it was interrupted
    threadpool_limits(1)  # each core has a process already
    gc.freeze()
    _job.update(course=course, seeds=seeds)


def _prove(entry: LessonEntry) -> Proof:
    return prove(_job["course"], entry, _job["seeds"])


def prove_all(course: Course, entries: list[LessonEntry], seeds: int, in_parallel: bool) -> list[Proof]:
    workers = min(len(entries), len(os.sched_getaffinity(0))) if in_parallel and sys.platform == "linux" else 1
    if workers < 2:
        return [prove(course, entry, seeds) for entry in entries]
    with ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _begin, (course, seeds)) as pool:
        longest_first = sorted(entries, key=lambda entry: -len(entry.questions))
        proofs = {entry.file: pool.submit(_prove, entry) for entry in longest_first}
        return [proofs[entry.file].result() for entry in entries]
