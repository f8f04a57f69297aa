"""A real server on loopback, and real OpenSSH clients for it."""

import os
import re
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import pexpect
import psutil
import pyte
import pytest

from tui_tutor import passwords
from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.store.drivers.sqlite_file import open_file
from tui_tutor.store.opening import open_postgres

PATIENCE = 90
QUESTIONS = 60
CTRL_Q, CTRL_T = "\x11", "\x14"

needs_ssh = pytest.mark.skipif(not (shutil.which("ssh") and hasattr(os, "fork")), reason="needs OpenSSH and fork")


def until(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting\n{describe()}"
        time.sleep(0.02)
    return result


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def until_gone(*processes):
    until(lambda: not any(map(is_running, processes)), lambda: [p for p in processes if is_running(p)])


def write_course(folder):
    """Question N has the answer 7000 + N, which is printed nowhere in the question."""
    folder.mkdir()
    (folder / "course.yaml").write_text("format: 1\nid: sums\ntitle: Sums\n")
    steps = "".join(
        f"  - id: q{n}\n    ask: Sum {n}, see [this](notes.html).\n    answer: 7000 + {n}\n    tries: 9\n"
        for n in range(1, QUESTIONS + 1)
    )
    (folder / "sums.yaml").write_text(f"format: 1\nid: adding\ntitle: Adding up\nsteps:\n{steps}")
    return folder


def new_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


class Classroom:
    def __init__(self, folder, *options, under=(), **environment):
        self.folder, self.options, self.under = folder, options, under
        self.home, self.course, self.key = folder / "class", write_course(folder / "course"), new_key(folder / "key")
        self.workplace = folder / "cwd"
        for empty in (self.home, self.workplace):
            empty.mkdir(mode=0o700)
        self.environment = os.environ | {"TUI_TUTOR_HOME": str(self.home), "HOME": str(self.workplace)} | environment
        self.port, self.clients, self.started = 0, [], []

    def start(self):
        self.log_file = self.folder / f"log{len(self.started)}"
        command = [sys.executable, "-m", "tui_tutor", "serve", self.course, "--port", self.port, *self.options]
        with self.log_file.open("w") as log:
            self.server = psutil.Popen(
                [*self.under, *map(str, command)],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self.environment,
                cwd=self.workplace,
            )
        self.started.append(self.server)
        until(lambda: "Learners type" in self.log or self.server.poll() is not None, lambda: self.log)
        assert self.server.poll() is None, self.log
        self.port = int(re.search(r"ssh -p (\d+)", self.log)[1])
        return self

    @property
    def log(self):
        return self.log_file.read_text()

    def hang_up_all(self):
        while self.clients:
            self.clients.pop().close()

    def for_one_test(self):
        """Lends a shared server. No test may leave a process behind."""
        yield self
        self.hang_up_all()
        until(lambda: not self.parent.children())

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.hang_up_all()
        for server in self.started:
            if server.poll() is None:
                server.terminate()
                server.wait(PATIENCE)
        # One test crashes a learner of this name on purpose.
        assert "Traceback" not in self.log.replace("failed for crashing:\nTraceback", ""), self.log

    def database(self):
        url = self.environment.get("TUI_TUTOR_DATABASE")
        return closing(open_postgres(url) if url else open_file(self.home / "progress.db"))

    def ask(self, function, *args):
        with self.database() as database:
            return function(database, *args)

    def roster(self, method, *args):
        with self.database() as database:
            return method(Roster(database), *args)

    def command(self, *arguments, ok=True):
        """One of the teacher's."""
        line = [sys.executable, "-m", "tui_tutor", *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, text=True, env=self.environment, timeout=PATIENCE)
        assert (done.returncode == 0) == ok, done.stderr
        return done.stdout if ok else done.stderr

    def add(self, name, password=None):
        if password:
            return self.roster(Roster.add, name, passwords.hashed(password))
        return self.roster(Roster.add, name, None, [" ".join(self.key.with_suffix(".pub").read_text().split()[:2])])

    def answers(self, name):
        sql = "SELECT typed FROM attempts WHERE learner = ? ORDER BY seq"
        return [row[0] for row in self.ask(lambda database: database.rows(sql, name))]

    def helpers(self, module):
        with suppress(psutil.Error):
            return [child for child in self.server.children() if any(part.endswith(module) for part in child.cmdline())]

    @property
    def parent(self):
        [parent] = until(lambda: self.helpers("warm_parent"))
        return parent

    def ssh(self, name, *options, key=True, program="ssh"):
        settings = {
            "Port": self.port,
            "User": f'"{name}"',
            "UserKnownHostsFile": self.folder / "known_hosts",
            "StrictHostKeyChecking": "accept-new",
            "IdentityAgent": "none",
            "EscapeChar": "none",
            "KexAlgorithms": "curve25519-sha256",
        }
        if key:
            settings |= {"IdentityFile": self.key, "IdentitiesOnly": "yes", "BatchMode": "yes"}
        else:
            settings["PubkeyAuthentication"] = "no"
        flags = [f"-o{setting}={value}" for setting, value in settings.items()]
        return [program, "-F", os.devnull, *map(str, options), *flags, "127.0.0.1"]

    def run(self, name, *options, command=(), typed="", **how):
        line = [*self.ssh(name, *options, **how), *command]
        return subprocess.run(line, input=typed, capture_output=True, text=True, timeout=PATIENCE)

    def connect(self, name, *options, key=True, size=(24, 80), **environment):
        self.clients.append(Terminal(self.ssh(name, *options, key=key), size, environment))
        return self.clients[-1]

    def piped(self, name, *options):
        self.clients.append(Piped(self.ssh(name, *options)))
        return self.clients[-1]

    def seat(self, name, *options, **how):
        """A new learner at the home screen, with the process that serves them."""
        self.add(name)
        before = set(self.parent.children())
        terminal = self.connect(name, *options, **how).see("Adding up")
        [terminal.process] = set(self.parent.children()) - before
        return terminal


class Terminal:
    def __init__(self, command, size, environment):
        environment = os.environ | {"SSH_ASKPASS_REQUIRE": "never"} | environment
        self.ssh = pexpect.spawn(command[0], command[1:], dimensions=size, env=environment)
        self.ssh.delaybeforesend = None
        self.ssh.ptyproc.delayafterclose = 0
        self.screen = pyte.Screen(*reversed(size))
        self._stream, self.raw, self.ended = pyte.ByteStream(self.screen), b"", False

    def read(self):
        try:
            while True:
                self.raw += (more := self.ssh.read_nonblocking(65536, 0))
                self._stream.feed(re.sub(rb"\x1b\[[<>]\d*u", b"", more))  # pyte misreads the keyboard protocol
        except pexpect.EOF:
            self.ended = True
        except pexpect.TIMEOUT:
            pass
        return self.text

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def see(self, text):
        until(lambda: text in self.read() or self.ended, lambda: f"for {text!r}\n{self.text}")
        assert text in self.text, self.text
        for _ in range(5):  # a new screen comes in two frames, and the text may have been in the first
            if not self.ended and select.select([self.ssh], [], [], 0.08)[0]:
                self.read()
            else:
                break
        return self

    def type(self, keys):
        self.ssh.send(keys)
        return self

    def reply(self, prompt, line):
        """Answer a login prompt, and forget it so that the next can be awaited."""
        self.see(prompt)
        self.screen.reset()
        return self.type(line + "\r")

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.ssh.setwinsize(rows, columns)

    def status(self):
        until(lambda: self.read() and self.ended, lambda: self.text)
        return self.ssh.wait()

    def close(self):
        if self.ssh.isalive():
            self.ssh.kill(signal.SIGKILL)
            self.ssh.wait()
        self.ssh.close()


class Piped:
    """A client whose input and output are pipes."""

    def __init__(self, command):
        pipe = subprocess.PIPE
        self.ssh = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0)
        os.set_blocking(self.ssh.stdout.fileno(), False)
        self.raw, self.ended = b"", False

    def read(self):
        while not self.ended and select.select([self.ssh.stdout], [], [], 0)[0]:
            self.raw += (more := self.ssh.stdout.read(65536))
            self.ended = not more
        return self.raw.decode(errors="replace")

    def see(self, text):
        until(lambda: text in self.read() or self.ended, lambda: f"for {text!r}\n{self.read()[-2000:]}")
        assert text in self.read(), self.read()[-2000:]
        return self

    def say(self, line):
        """All that the plain mode prints in reply, up to its next prompt."""
        until(lambda: self.read().endswith("\n> ") or self.ended, self.read)
        before = len(self.read())
        self.type(f"{line}\n")
        until(lambda: self.read()[before:].endswith("\n> ") or self.ended, self.read)
        return " ".join(self.read()[before:].split())

    def type(self, keys):
        with suppress(BrokenPipeError):
            self.ssh.stdin.write(keys.encode())
        return self

    def close(self):
        self.ssh.kill()
        self.ssh.communicate()
