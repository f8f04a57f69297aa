"""Let a seeded monkey loose on the real command, in a terminal here and over ssh on loopback.

    python scripts/monkey.py [--inputs 200000] [--seed 0] [--jobs 4]
    python scripts/monkey.py --replay FILE

Each episode goes to one page, in one language and at one size, and there sends a few hundred careless inputs. It fails
on a trace, on an app that keeps working with nothing to do, and on one that will not quit. The episode is then printed
as a line of JSON, which --replay takes. Its timing is the machine's, so a race may need a few replays to show again.
"""

import argparse
import itertools
import json
import os
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, Self

import pexpect
import psutil
from class_server import ClassServer, new_key, ssh_command
from monkey_inputs import Hands, Input, Size, any_size
from monkey_places import Place, places_in, write_class, write_course
from real_terminal import TUTOR, as_sent
from timing import compile_the_tutor

from tui_tutor.classroom.accounts.keys import read_public_keys
from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.course.opening import open_course
from tui_tutor.store.drivers.sqlite_file import FILE_NAME, open_file

LOCALES = ("en_GB.UTF-8", "pl_PL.UTF-8", "zh_CN.UTF-8", "C")  # the last is drawn in ASCII
INPUTS_IN_AN_EPISODE, _INPUTS_IN_A_ROUND = 300, 50
SPIN_SECONDS = 20  # of processor time, after the last input
_PATIENCE_SECONDS = 60
_LOOK_SECONDS, _IDLE_SHARE = 0.15, 0.1
_IS_RAW = b"\x1b[?2004h"  # the terminal takes keys one by one from here on
_SETTINGS = {"TERM": "xterm-256color", "TUI_TUTOR_STOP_ON_FAULT": "1", "HF_HUB_OFFLINE": "1"}


class Episode(NamedTuple):
    place: str
    over_ssh: bool
    locale: str
    size: Size
    inputs: Sequence[Input]  # after the keys that lead to the place

    @classmethod
    def from_json(cls, text: str) -> Self:
        episode = cls(**json.loads(text))
        return episode._replace(inputs=[Input(*one) for one in episode.inputs])


class Outcome(NamedTuple):
    episode: Episode
    taken: int  # how many of its inputs the app is known to have dealt with
    fault: str = ""


class Fault(Exception):
    pass


def episodes(places: Sequence[Place], seed: int, length: int = INPUTS_IN_AN_EPISODE) -> Iterator[Episode]:
    """Without end. Every place has its turn before any has another."""
    rng = random.Random(seed)
    while True:
        for place in rng.sample(places, len(places)):
            over_ssh, size = place.only_over_ssh or (place.can_be_served and rng.random() < 0.4), any_size(rng)
            hands = Hands(random.Random(rng.random()), size, place.extra_keys)
            yield Episode(place.name, over_ssh, rng.choice(LOCALES), size, [*itertools.islice(hands.inputs(), length)])


class RunningTutor:
    """The far end of a terminal, and the processes that work for it."""

    def __init__(self, child: pexpect.spawn, server: ClassServer | None) -> None:
        self.child, self._server, self.last_output = child, server, b""
        child.delaybeforesend = None

    def drain(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                more = self.child.read_nonblocking(1 << 16, max(0, deadline - time.monotonic()))
                self.last_output = (self.last_output + more)[-4000:]
                if time.monotonic() > deadline:
                    return

    def send(self, inputs: Iterable[Input]) -> None:
        for gap_ms, sent in inputs:
            self.drain(gap_ms / 1000)
            if not self.child.isalive():
                return
            with suppress(OSError):  # it has just ended, which is looked into afterwards
                if isinstance(sent, str):
                    self.child.send(sent.encode())
                else:
                    self.child.setwinsize(*reversed(sent))

    def _load(self) -> tuple[float, bool]:
        """The processor time that has been spent, and whether any process is waiting for more."""
        spent, is_running = 0.0, False
        with suppress(psutil.Error):
            for process in self._server.processes() if self._server else [psutil.Process(self.child.pid)]:
                spent += sum(process.cpu_times()[:2])
                is_running |= process.status() == psutil.STATUS_RUNNING
        return spent, is_running

    def wait_until_idle(self, spin_seconds: float) -> None:
        at_first = before = self._load()[0]
        while self.child.isalive():
            self.drain(_LOOK_SECONDS)
            spent, is_running = self._load()
            if spent - before <= _LOOK_SECONDS * _IDLE_SHARE and not is_running:
                return
            if spent - at_first > spin_seconds:
                raise Fault(f"It spins: it has worked for {spin_seconds} s since the last input.")
            before = spent

    def quit(self, patience_seconds: float) -> None:
        self.send([Input(0, as_sent("^Q"))])
        deadline = time.monotonic() + patience_seconds
        while self.child.isalive():
            if time.monotonic() > deadline:
                raise Fault("It will not quit.")
            self.drain(0.02)
        self.drain(0)
        if self.child.exitstatus != 0 or b"Traceback" in self.last_output:
            last_words = self.last_output.rpartition(b"\x1b[?1049l")[2].decode(errors="replace")
            raise Fault(f"It ended with status {self.child.exitstatus}, saying: {last_words!r}")


class Monkey(ExitStack):
    """It has a folder of its own, with a course, a class, and a server that starts when it is first wanted."""

    spin_seconds, quit_seconds = SPIN_SECONDS, _PATIENCE_SECONDS

    def __init__(self, tutor: Sequence[str] = TUTOR) -> None:
        super().__init__()
        self.folder, self._tutor = Path(self.enter_context(tempfile.TemporaryDirectory())), tutor
        self._course, self._numbers = write_course(self.folder / "course"), itertools.count()
        (self.folder / "broken.yaml").write_text("format: 1\nid: broken\nsteps: [{ask: Why}]")
        write_class(self.folder / "class", course := open_course(self._course))
        self.places = {place.name: place for place in places_in(course)}
        (self.folder / "cwd").mkdir()

    def _environment(self, home: Path) -> dict[str, str]:
        shutil.copytree(self.folder / "class", home)
        return _SETTINGS | {"TUI_TUTOR_HOME": str(home), "TUI_TUTOR_DATABASE": ""}

    @cached_property
    def server(self) -> ClassServer:
        new_key(self.folder / "key")
        environment = self._environment(self.folder / "served")
        server = self.enter_context(ClassServer(self._course, self.folder / "server.log", **environment))
        server.wait_until_idle()
        return server

    def _login(self, place: Place, name: str, locale: str) -> list[str]:
        port, keys = self.server.port, read_public_keys(self.folder / "key.pub")
        with closing(open_file(self.folder / "served" / FILE_NAME)) as database:
            Roster(database).add(name, keys=keys, role="teacher" if place.is_staffs else "learner")
        options = ["-i", str(self.folder / "key"), "-oBatchMode=yes", "-oEscapeChar=none", f"-oSetEnv=LANG={locale}"]
        return [*ssh_command(port, self.folder, *options), f"{name}@127.0.0.1"]

    def start(self, episode: Episode) -> tuple[RunningTutor, Path]:
        """With the file in which any trace will be."""
        place, name = self.places[episode.place], f"monkey{next(self._numbers)}"
        environment = {**os.environ, **_SETTINGS, "LANG": episode.locale, "LC_ALL": "", "LC_CTYPE": ""}
        if episode.over_ssh:
            command, log = self._login(place, name, episode.locale), self.server.log
        else:
            paths = {"COURSE": str(self._course), "BROKEN": str(self.folder / "broken.yaml")}
            command = [*self._tutor, *(paths.get(word, word) for word in place.command.split())]
            environment, log = environment | self._environment(self.folder / name), self.folder / name / "faults.log"
        child = pexpect.spawn(
            command[0], command[1:], env=environment, dimensions=episode.size[::-1], cwd=self.folder / "cwd"
        )
        return RunningTutor(child, self.server if episode.over_ssh else None), log

    def play(self, episode: Episode) -> Outcome:
        tutor, log = self.start(episode)
        logged_before, taken, sent, fault = len(_text_of(log)), 0, 0, ""
        try:
            if tutor.child.expect_exact([_IS_RAW, pexpect.EOF, pexpect.TIMEOUT], _PATIENCE_SECONDS):
                raise Fault(f"It did not start, saying: {tutor.child.before!r}")
            tutor.send(Input(0, as_sent(key)) for key in self.places[episode.place].keys.split())
            while sent < len(episode.inputs) and tutor.child.isalive():
                tutor.send(episode.inputs[taken : (sent := taken + _INPUTS_IN_A_ROUND)])
                tutor.wait_until_idle(self.spin_seconds)
                taken = min(sent, len(episode.inputs)) if tutor.child.isalive() else taken
            tutor.wait_until_idle(self.spin_seconds)
            tutor.quit(self.quit_seconds)
        except Fault as found:
            fault = str(found)
        finally:
            tutor.child.close(force=True)
        if "Traceback" in (logged := _text_of(log)[logged_before:]):
            fault = f"{fault}\n{logged}".strip()
        return Outcome(episode._replace(inputs=episode.inputs[:sent]), taken, fault)


def _text_of(log: Path) -> str:
    return log.read_text(errors="replace") if log.exists() else ""


def report(outcome: Outcome) -> str:
    return f"FAULT at {outcome.episode.place}: {outcome.fault}\nTo replay:\n{json.dumps(outcome.episode._asdict())}"


def _one_job(inputs: int, seed: int) -> Counter[str]:
    tally = Counter[str]()
    with Monkey() as monkey:
        for episode in episodes(list(monkey.places.values()), seed):
            if tally["inputs"] >= inputs:
                break
            outcome = monkey.play(episode)
            tally.update(inputs=outcome.taken, episodes=1, faults=bool(outcome.fault))
            tally.update({"inputs over ssh": outcome.taken * episode.over_ssh})
            if outcome.fault:
                print(report(outcome), flush=True)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--inputs", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first job; each of the others takes the next")
    parser.add_argument("--jobs", type=int, default=4, help="how many monkeys run side by side")
    parser.add_argument("--replay", type=Path, metavar="FILE")
    options = parser.parse_args()
    compile_the_tutor()
    if options.replay:
        with Monkey() as monkey:
            outcome = monkey.play(Episode.from_json(options.replay.read_text()))
        sys.exit(outcome.fault or print("No fault."))
    share, seeds = -(-options.inputs // options.jobs), range(options.seed, options.seed + options.jobs)
    with ProcessPoolExecutor(options.jobs) as pool:
        tally = sum(pool.map(partial(_one_job, share), seeds), Counter[str]())
    print(", ".join(f"{tally[name]:,} {name}" for name in ("inputs", "inputs over ssh", "episodes", "faults")))
    sys.exit(tally["faults"] > 0)


if __name__ == "__main__":
    main()
