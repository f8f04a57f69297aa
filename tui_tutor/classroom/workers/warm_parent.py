"""The process that loads the tutor once and forks it for each learner.

It is a program of its own, so no learner's process ever holds the host key or another's connection. The server sends
it two descriptors for each learner: their terminal, and a lifeline that carries the request one way and the exit
status the other. When the server's end of a lifeline closes, for whatever reason, that learner's process is killed.
"""

import gc
import json
import os
import select
import signal
import socket
import sys
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from tui_tutor import turns
from tui_tutor.classroom.workers.learner_process import become_learner
from tui_tutor.classroom.workers.warming import warming
from tui_tutor.course.course import Course
from tui_tutor.embeddings.sentences.models import restrict_to_class
from tui_tutor.errors import TutorError
from tui_tutor.store.opening import open_database
from tui_tutor.store.presence import LiveLogin
from tui_tutor.study import editions
from tui_tutor.text import safe
from tui_tutor.tui import faults
from tui_tutor.tui.unseen import touring


def _served(folder: Path, name: str) -> Course:
    with closing(open_database()) as database:  # a connection must not cross a fork
        return editions.served_course(database, folder, name)


class WarmParent:
    def __init__(self, control: socket.socket, course: Course, turns_folder: Path) -> None:
        self._control, self._course, self._turns_folder = control, course, turns_folder
        self._tour = touring(course)
        self._to_warm = chain(self._tour, warming(course))
        self._lifelines: dict[int, socket.socket] = {}  # by process id
        self._woken, self._waker = socket.socketpair()
        self._watched = select.poll()

    def run(self) -> None:
        self._waker.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        self._watched.register(self._control, select.POLLIN)
        self._watched.register(self._woken, select.POLLIN)
        try:
            self._control.sendall(b"!")
            while self._attend(self._next_ready()):
                pass
        finally:
            for pid in self._lifelines:
                os.kill(pid, signal.SIGKILL)
            for pid in self._lifelines:
                os.waitpid(pid, 0)

    def _next_ready(self) -> set[int]:
        """While nobody is waiting to join, it gets on with what all will need later."""
        while not (ready := self._watched.poll(0)):
            if next(self._to_warm, None) is None:
                ready = self._watched.poll()
                break
        return {descriptor for descriptor, _ in ready}

    def _attend(self, ready: set[int]) -> bool:
        """False once the server has gone."""
        for pid, lifeline in self._lifelines.items():
            if lifeline.fileno() in ready:
                os.kill(pid, signal.SIGKILL)
                self._watched.unregister(lifeline)
        if self._woken.fileno() in ready:
            self._woken.recv(4096)
            self._reap()
        if self._control.fileno() not in ready:
            return True
        message, descriptors, *_ = socket.recv_fds(self._control, 1, 2)
        if descriptors:
            self._fork(descriptors[0], socket.socket(fileno=descriptors[1]))
        elif message:
            self._take_up_edition()
        return bool(message)

    def _take_up_edition(self) -> None:
        try:
            with closing(open_database()) as database:
                self._course = editions.latest(database, self._course)
            self._to_warm = chain(self._tour, warming(self._course))
        except TutorError as error:
            print(safe(f"The edited course could not be loaded ahead of the learners: {error}"), file=sys.stderr)

    def _fork(self, terminal: int, lifeline: socket.socket) -> None:
        try:
            with lifeline.makefile("rb") as lines:
                request = json.loads(lines.readline())
            gc.freeze()  # or each child's collector would touch, and so copy, every page
            pid = os.fork()
        except OSError as error:
            print(f"A learner's process could not be started: {error.strerror}.", file=sys.stderr)
            lifeline.close()
        else:
            if pid == 0:
                signal.set_wakeup_fd(-1)
                for not_ours in (self._control, self._woken, self._waker, *self._lifelines.values()):
                    not_ours.close()
                turns.share_with_class(self._turns_folder)
                become_learner(self._course, LiveLogin(*request["login"]), request["environment"], terminal, lifeline)
            self._lifelines[pid] = lifeline
            self._watched.register(lifeline, select.POLLIN)
        os.close(terminal)

    def _reap(self) -> None:
        while self._lifelines and (ended := os.waitpid(-1, os.WNOHANG))[0]:
            with self._lifelines.pop(ended[0]) as lifeline:
                with suppress(KeyError):
                    self._watched.unregister(lifeline)
                with suppress(OSError):
                    lifeline.sendall(b"%d" % os.waitstatus_to_exitcode(ended[1]))


def main(control: str, folder: str, name: str, model: str, turns_folder: str) -> None:
    faults.log_to_standard_error()
    try:
        restrict_to_class(model or None)
        with suppress(ConnectionError):
            WarmParent(socket.socket(fileno=int(control)), _served(Path(folder), name), Path(turns_folder)).run()
    except TutorError as error:
        sys.exit(safe(f"Error: {error}"))


if __name__ == "__main__":
    main(*sys.argv[1:])
