"""Load a classroom on loopback with OpenSSH clients, each pressing a key a second.

    python scripts/bench_classroom.py [--learners 75] [--most 400]

Learners take turns at answering questions, the lab and the explorer. The baselines are a lone learner on the same
server and a local cold start. The class then grows until p95 passes 300 ms. The clients share the server's cores.
The exit status is 1 if a target is missed. Needs Linux, for PSS.
"""

import argparse
import asyncio
import itertools
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pexpect
import psutil
import yaml
from class_server import TUTOR, ClassServer, new_key, ssh_command
from timing import compile_the_tutor, without_working_mark

from tui_tutor.classroom.accounts.keys import read_public_keys
from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.paths import builtin_course
from tui_tutor.store.opening import open_database

FIRST_SCREEN = b"Word explorer"
ENTER, ESCAPE = "\r", "\x1b[27u"  # a bare escape byte would be held back in case more followed
ARROWS = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"]
QUESTIONS = 100
KEYS_IN_A_ROUND = 45
PATIENCE_SECONDS = 30
SLOW_MS, GROWTH, STEP_SECONDS = 300, 25, 15


def write_course(folder: Path) -> Path:
    """The built-in course, after a lesson whose answers the learners here know."""
    shutil.copytree(builtin_course(), folder)
    steps = [
        {"id": f"q{n}", "ask": f"What is [{n + 5}, 1] · [1, 5]?", "answer": f"dot([{n + 5}, 1], [1, 5])"}
        for n in range(QUESTIONS)
    ]
    (folder / "00.yaml").write_text(yaml.safe_dump({"format": 1, "id": "known", "title": "Drill", "steps": steps}))
    course = yaml.safe_load((folder / "course.yaml").read_bytes())
    if "lessons" in course:
        course["lessons"].insert(0, "00.yaml")
    (folder / "course.yaml").write_text(yaml.safe_dump(course, sort_keys=False))
    return folder


class Learner:
    def __init__(self, number: int) -> None:
        self.name = f"learner{number}"
        self.answered: list[str] = []
        self.unpainted = 0
        self._random, self._painted = random.Random(number), asyncio.Event()
        activities = itertools.cycle([self._answer, self._lab, self._explore])
        self._keys = (key for activity in itertools.islice(activities, number % 3, None) for key in activity())

    def _answer(self) -> Iterator[str]:
        yield ENTER
        for _ in range(3):
            answer = str(len(self.answered) + 10)
            yield from answer
            self.answered.append(answer)
            yield from (ENTER, ENTER)
        yield ESCAPE

    def _lab(self) -> Iterator[str]:
        yield from ("l", *ARROWS * 3, ESCAPE)

    def _explore(self) -> Iterator[str]:
        yield from ("e", *self._random.choice(["cat", "sea", "red"]), ENTER, *"son-boy+girl", ENTER, ESCAPE)

    async def connect(self, ssh: list[str]) -> float:
        """Milliseconds to the first screen."""
        began, pipe = time.perf_counter(), subprocess.PIPE
        self.ssh = await asyncio.create_subprocess_exec(*ssh, f"{self.name}@127.0.0.1", stdin=pipe, stdout=pipe)
        await asyncio.wait_for(self.ssh.stdout.readuntil(FIRST_SCREEN), PATIENCE_SECONDS)
        self._watching = asyncio.create_task(self._watch())
        return 1000 * (time.perf_counter() - began)

    async def _watch(self) -> None:
        while received := await self.ssh.stdout.read(65536):
            if b"\x1b[0m" in without_working_mark(received):  # and not just a change of mouse pointer
                self._painted.set()

    async def work(self, keys: int, pace: float = 1) -> list[float]:
        """Milliseconds from each key to its repaint."""
        delays, due = [], time.perf_counter() + pace * self._random.random()
        for _ in range(keys):
            await asyncio.sleep(due - time.perf_counter())
            self._painted.clear()
            began = time.perf_counter()
            self.ssh.stdin.write(next(self._keys).encode())
            try:
                await asyncio.wait_for(self._painted.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                self.unpainted += 1
                break
            delays.append(1000 * (time.perf_counter() - began))
            due = began + pace * self._random.uniform(0.7, 1.3)
        return delays

    async def leave(self) -> None:
        if self.ssh.returncode is None:
            self.ssh.terminate()
        await self._watching
        await self.ssh.wait()


def p95(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=20)[-1]


def cold_start(course: Path) -> float:
    began = time.perf_counter()
    with pexpect.spawn(TUTOR[0], [*TUTOR[1:], "learn", str(course)]) as local:
        local.expect_exact(FIRST_SCREEN)
        return 1000 * (time.perf_counter() - began)


class Class:
    def __init__(self, ssh: list[str]) -> None:
        self._ssh = ssh
        self.everyone: list[Learner] = []
        self.on: list[Learner] = []

    async def join(self) -> float:
        self.everyone.append(learner := Learner(len(self.everyone)))
        delay = await learner.connect(self._ssh)
        self.on.append(learner)
        return delay

    async def grow_to(self, size: int) -> None:
        """Newcomers each get a different way into their round, or all would turn their pages in the same second."""
        while more := min(10, size - len(self.on)):
            await asyncio.gather(*(self.join() for _ in range(more)))
            await asyncio.gather(*(learner.work(2 * n + 1, pace=0.05) for n, learner in enumerate(self.on[-more:])))
        await asyncio.sleep(1)

    async def work(self, keys: int, pace: float = 1) -> list[float]:
        return list(itertools.chain(*await asyncio.gather(*(learner.work(keys, pace) for learner in self.on))))

    async def leave(self) -> None:
        while self.on:
            await self.on.pop().leave()

    def answers_stored(self) -> int:
        with closing(open_database()) as database:
            return database.rows("SELECT count(*) FROM attempts")[0][0]

    def lost_writes(self) -> int:
        sql = "SELECT typed FROM attempts WHERE learner = ? AND verdict = 'right'"
        with closing(open_database()) as database:
            kept = [{row[0] for row in database.rows(sql, learner.name)} for learner in self.everyone]
        return sum(len(set(learner.answered) ^ typed) for learner, typed in zip(self.everyone, kept, strict=True))


def judge(met: bool, finding: str) -> bool:
    print(f"{'ok    ' if met else 'MISSED'} {finding}", flush=True)
    return met


async def find_the_ceiling(room: Class, latest: float, most: int, megabytes_each: float) -> None:
    while latest <= SLOW_MS and len(room.on) + GROWTH <= most:
        if psutil.virtual_memory().available < 3 * GROWTH * megabytes_each * 1e6:
            break
        await room.grow_to(len(room.on) + GROWTH)
        latest = p95(await room.work(STEP_SECONDS))
        print(f"       {len(room.on)} learners: p95 {latest:.0f} ms", flush=True)
    print(f"       p95 {'passes' if latest > SLOW_MS else 'is still under'} {SLOW_MS} ms at {len(room.on)} learners")


async def measure(room: Class, server: psutil.Process, course: Path, options: argparse.Namespace) -> bool:
    cold = statistics.median(cold_start(course) for _ in range(5))
    joins, alone = [], []
    for _ in range(3):
        joins.append(await room.join())
        await asyncio.sleep(0.5)
        alone += await room.work(KEYS_IN_A_ROUND, pace=0.2)
        await room.leave()
    join = statistics.median(joins)
    met = [judge(join < cold, f"first screen in {join:.0f} ms, {join / cold:.2f}x a local cold start of {cold:.0f} ms")]

    await room.grow_to(options.learners)
    stored_before = room.answers_stored()
    together = await room.work(options.seconds)
    rate = 60 * (room.answers_stored() - stored_before) / options.learners / options.seconds
    print(f"       {rate:.1f} answers stored a minute for each learner", flush=True)
    ratio = p95(together) / p95(alone)
    told = (
        f"key to repaint with {options.learners} learners: p95 {p95(together):.1f} ms, {ratio:.2f}x a lone learner's "
        f"{p95(alone):.1f} ms (medians {statistics.median(together):.1f} and {statistics.median(alone):.1f} ms)"
    )
    met.append(judge(ratio <= 3, told))
    processes = [server, *server.children(recursive=True)]
    each = sum(process.memory_full_info().pss for process in processes) / 1e6 / options.learners
    met.append(judge(each <= 36, f"{each:.1f} MB PSS a learner, counting the server and the warm parent"))
    vectors = [area for process in processes[1:] for area in process.memory_maps() if area.path.endswith(".vectors")]
    shared, resident = sum(area.pss for area in vectors) / 1e6, sum(area.rss for area in vectors) / 1e6
    met.append(judge(shared < resident / 2, f"word vectors: {resident:.0f} MB mapped in all, held in {shared:.1f} MB"))

    await find_the_ceiling(room, p95(together), options.most, each)
    answers, lost = sum(len(learner.answered) for learner in room.everyone), room.lost_writes()
    unpainted = sum(learner.unpainted for learner in room.everyone)
    met.append(
        judge(lost == unpainted == 0 < answers, f"{lost} of {answers} answers lost; {unpainted} keys unanswered")
    )
    return all(met)


async def run(folder: Path, options: argparse.Namespace) -> bool:
    os.environ |= {"TUI_TUTOR_HOME": str(folder / "home"), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    course, key = write_course(folder / "course"), new_key(folder / "key")
    seats = max(options.most, options.learners) + 3
    with closing(open_database()) as database, database.transaction():
        for number in range(seats):
            Roster(database).add(f"learner{number}", keys=read_public_keys(folder / "key.pub"))
    compile_the_tutor()
    with ClassServer(course, folder / "log", "--seats", str(seats)) as server:
        server.wait_until_idle()
        room = Class(ssh_command(server.port, folder, "-tt", "-i", str(key), "-oBatchMode=yes"))
        try:
            return await measure(room, server.process, course, options)
        finally:
            await room.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--learners", type=int, default=75)
    parser.add_argument("--seconds", type=int, default=KEYS_IN_A_ROUND, help="how long that class works")
    parser.add_argument("--most", type=int, default=400, help="the largest class to try after it")
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(not asyncio.run(run(Path(folder), parser.parse_args())))


if __name__ == "__main__":
    main()
