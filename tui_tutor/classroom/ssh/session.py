"""One learner's SSH session: it carries bytes to and from their own process, and does nothing else."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeAlias

import asyncssh

from tui_tutor.classroom.limits import BUFFER_BYTES, INPUT_BURST_BYTES, INPUT_BYTES_PER_SECOND, RESIZES_PER_SECOND
from tui_tutor.classroom.ssh import client_terminal
from tui_tutor.classroom.ssh.login import Grant
from tui_tutor.classroom.ssh.pacing import KeyPacer
from tui_tutor.classroom.ssh.terminal_link import TerminalLink
from tui_tutor.classroom.workers.forker import Forker
from tui_tutor.locale.language import Language, locale_in
from tui_tutor.locale.messages import Message
from tui_tutor.store.presence import LiveLogin
from tui_tutor.text import safe

_PIECE_BYTES = 1024
_PACER = KeyPacer()  # one for all the sessions of this server

log = logging.getLogger(__name__)

LanguageFor: TypeAlias = Callable[[str | None, str | None], Language]  # from a saved choice and a locale


class LearnerSession(asyncssh.SSHServerSession[bytes]):
    """Commands and subsystems such as sftp are refused, as they are by the base class."""

    def __init__(
        self,
        grant: Grant,
        forker: Forker,
        admit: Callable[["LearnerSession"], bool],
        leave: Callable[["LearnerSession"], None],
        language_for: LanguageFor,
    ) -> None:
        self._language_for = language_for
        self.name, self.credential, self._language = grant.name, grant.credential, grant.language
        self.role, self.is_in_a_test = grant.role, grant.is_in_a_test
        self.login = LiveLogin(grant.name, "", os.urandom(8).hex(), [grant.earlier_session or ""])
        self.last_input = time.monotonic()
        self._forker, self._admit, self._leave = forker, admit, leave
        self._environment: dict[str, str] = {}
        self._typed = asyncio.Queue[bytes]()  # an empty piece is the end of input
        self._resized, self._client_ready = asyncio.Event(), asyncio.Event()
        self._client_ready.set()
        self._running: asyncio.Task[None] | None = None
        self._lifeline: socket.socket | None = None
        self._drawn = self._is_draining = False

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(BUFFER_BYTES)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        channel = self._channel
        self._environment = client_terminal.environment(channel.get_terminal_type(), channel.get_environment_bytes())
        if self._admit(self):
            self._running = asyncio.create_task(self._run())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._typed.put_nowait(data)
        if not self._is_draining:
            self._channel.pause_reading()

    def _take_more_input(self) -> None:
        """The library refills the client's window as soon as it hands on a packet, however many it still holds.

        So it is resumed only once all before has been passed on, and then emptied. At most two windows are ever held.
        """
        self._is_draining = True
        self._channel.resume_reading()
        self._is_draining = False
        if not self._typed.empty():
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._typed.put_nowait(b"")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._resized.set()

    def pause_writing(self) -> None:
        self._client_ready.clear()

    def resume_writing(self) -> None:
        self._client_ready.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()

    def dismiss(self, reason: Message, status: int = 1) -> None:
        """End the tutor at once, put the learner's terminal right, and say why."""
        self._let_go()
        newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        restore = client_terminal.RESTORE if self._drawn else b""
        told = safe(self._language_for(self._language, locale_in(self._environment)).say(reason))
        with suppress(BrokenPipeError):
            self._channel.write(restore + f"{newline}{told}{newline}".encode())
        self._channel.exit(status)

    def _let_go(self) -> None:
        if self._lifeline:
            with suppress(OSError):
                self._lifeline.shutdown(socket.SHUT_WR)
        if self._running:
            self._running.cancel()
        self._leave(self)

    async def _run(self) -> None:
        try:
            status = await self._tutor()
        except OSError as error:
            log.warning("The tutor could not be started for %s: %s", self.name, str(error) or "no answer")
            self.dismiss(Message("ssh.could-not-start"))
            return
        if status == b"0" or not status:  # no status: the warm parent has been replaced meanwhile
            self._channel.exit(0)
        else:
            log.warning("The tutor of %s ended with status %s.", self.name, status.decode())
            self.dismiss(Message("ssh.stopped"))

    async def _tutor(self) -> bytes:
        with closing(TerminalLink(pty=self._channel.get_terminal_type() is not None)) as line:
            try:
                line.resize(*self._channel.get_terminal_size()[:2])
                self._lifeline = await self._forker.fork(self.login, self._environment, line.far)
            finally:
                os.close(line.far)
            with self._lifeline:
                async with asyncio.TaskGroup() as group:
                    helpers = [group.create_task(self._carry_input(line)), group.create_task(self._follow_size(line))]
                    await self._carry_output(line)
                    for helper in helpers:
                        helper.cancel()
                return await asyncio.get_running_loop().sock_recv(self._lifeline, 16)

    async def _carry_output(self, line: TerminalLink) -> None:
        """A client that does not read holds up its own tutor, and fills no memory."""
        with suppress(BrokenPipeError):
            while await self._client_ready.wait() and (output := await line.read()):
                self._drawn = self._environment["TERM"] != "dumb"
                self._channel.write(output)

    async def _carry_input(self, line: TerminalLink) -> None:
        """Input beyond the rate waits at the client; none is dropped."""
        allowance = float(INPUT_BURST_BYTES)
        while typed := await self._typed.get():
            await _PACER.wait_for_turn(self.last_input)
            for start in range(0, len(typed), _PIECE_BYTES):
                piece, now = typed[start : start + _PIECE_BYTES], time.monotonic()
                earned = (now - self.last_input) * INPUT_BYTES_PER_SECOND
                allowance, self.last_input = min(allowance + earned, INPUT_BURST_BYTES) - len(piece), now
                if allowance < 0:
                    await asyncio.sleep(-allowance / INPUT_BYTES_PER_SECOND)
                await line.write(piece)
            if self._typed.empty():
                self._take_more_input()
        line.end_input()

    async def _follow_size(self, line: TerminalLink) -> None:
        while await self._resized.wait():
            self._resized.clear()
            line.resize(*self._channel.get_terminal_size()[:2])
            await asyncio.sleep(1 / RESIZES_PER_SECOND)
