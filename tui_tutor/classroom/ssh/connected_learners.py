"""Who is connected: their sessions, the limits on them, and the list that the dashboard reads."""

import asyncio
import logging
import os
import time
from collections import Counter
from contextlib import suppress

import asyncssh

from tui_tutor.classroom.capacity import this_machine
from tui_tutor.classroom.limits import MAX_LOGGING_IN
from tui_tutor.classroom.ssh.session import LearnerSession
from tui_tutor.classroom.store_threads import StoreThreads
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.store import presence
from tui_tutor.store.database import Database
from tui_tutor.store.failures import StoreError
from tui_tutor.store.learners import stored_name
from tui_tutor.store.people import LEARNER
from tui_tutor.store.presence import HEARTBEAT_SECONDS, FullClass, LiveLogin
from tui_tutor.store.roster import Member, members_named

log = logging.getLogger(__name__)


_LOOK_SECONDS = 1
_SESSIONS_REMEMBERED = 5


def _standing_of(database: Database, names: list[str]) -> tuple[dict[str, Member], dict[str, str], set[str]]:
    """Their places on the roster, their latest sessions, and which of them have been erased."""
    members = members_named(database, names)
    erased = {name for name in names if name not in members and stored_name(database, name) is None}
    return members, presence.sessions_of(database, names), erased


def _record(database: Database, server: str, new: list[LiveLogin], sessions: list[str], full: FullClass | None) -> None:
    for login in new:
        try:
            presence.take_over(database, login)
        except StoreError as error:
            if error.cause != "superseded":  # the next sweep sees to that
                raise
    presence.renew(database, server, sessions)
    if full:
        presence.note_full_class(database, full)


class ConnectedLearners:
    def __init__(self, store: StoreThreads, seats: int, idle_minutes: float) -> None:
        self._store, self._most_seats, self._idle_seconds = store, seats, idle_minutes * 60
        self._server = os.urandom(8).hex()
        self.connections: set[asyncssh.SSHServerConnection] = set()
        self._waiting: dict[asyncssh.SSHServerConnection, str] = {}  # seatless, oldest first, with their addresses
        self._sessions: dict[str, LearnerSession] = {}
        self._unrecorded: dict[str, LiveLogin] = {}  # the latest of each learner, until the store has it
        self._earlier: dict[str, list[str]] = {}  # each learner's last few sessions on this server
        self._turned_away: set[str] = set()  # and not yet let in
        self._unreported: FullClass | None = None
        self._changed = asyncio.Event()
        self._closed = False

    def wait_in(self, connection: asyncssh.SSHServerConnection) -> None:
        """When too many wait, the busiest address loses its oldest, so stalled logins cannot shut the door."""
        self.connections.add(connection)
        self._waiting[connection] = (connection.get_extra_info("peername") or ("",))[0]
        if len(self._waiting) > MAX_LOGGING_IN:
            [(busiest, _)] = Counter(self._waiting.values()).most_common(1)
            oldest = next(waiter for waiter, address in self._waiting.items() if address == busiest)
            self.stop_waiting(oldest)
            oldest.abort()

    def stop_waiting(self, connection: asyncssh.SSHServerConnection) -> None:
        self._waiting.pop(connection, None)

    def admit(self, session: LearnerSession) -> bool:
        """A newer session replaces an older, which is most often one whose network has gone."""
        if earlier := self._sessions.get(session.name):
            earlier.dismiss(Message("ssh.connected-elsewhere"))
        seated = sum(other.role == LEARNER for other in self._sessions.values())
        if self._closed:
            session.dismiss(Message("ssh.class-closing"))
            return False
        # A test's clock does not stop, so whoever has lost their connection in one always gets back in.
        if session.role == LEARNER and seated >= self._most_seats and not (session.is_in_a_test or earlier):
            self._turn_away(session)
            return False
        self._turned_away.discard(session.name)
        own = self._earlier.get(session.name, [])
        session.login = session.login._replace(server=self._server, displaces=[*session.login.displaces, *own])
        self._earlier[session.name] = [*own[-_SESSIONS_REMEMBERED:], session.login.session]
        self._sessions[session.name], self._unrecorded[session.name] = session, session.login
        self._changed.set()
        log.info("%s is on (%d in all).", session.name, len(self._sessions))
        return True

    def _turn_away(self, session: LearnerSession) -> None:
        session.dismiss(Message("ssh.class-full"))
        self._turned_away.add(session.name)
        advice = this_machine().advice(self._most_seats)
        log.warning("%s was turned away: all %d seats are taken. %s", session.name, self._most_seats, advice)
        self._unreported = FullClass(len(self._turned_away), self._most_seats, advice)
        self._changed.set()

    def leave(self, session: LearnerSession) -> None:
        if self._sessions.get(session.name) is session:
            del self._sessions[session.name]
            self._changed.set()
            log.info("%s has left.", session.name)

    async def _sweep(self) -> None:
        sessions = dict(self._sessions)
        members, latest, erased = await self._store.read(_standing_of, list(sessions))
        for name, session in sessions.items():
            member = members.get(name)
            if self._sessions.get(name) is not session:
                continue
            if name in erased:
                del self._sessions[name]  # first, so that the log does not name them again
                self._earlier.pop(name, None)
                session.dismiss(Message("ssh.erased"))
            elif member is None or not member.holds(session.credential) or member.role != session.role:
                session.dismiss(Message("ssh.login-changed"))
            elif session.login.is_superseded_by(latest.get(name)):
                session.dismiss(Message("ssh.connected-elsewhere"))

    async def keep_watch(self) -> None:
        """For changes to the roster, logins on other servers, and idleness."""
        while True:
            await asyncio.sleep(min(_LOOK_SECONDS, self._idle_seconds))
            with suppress(StoreError):  # the register reports it
                await self._sweep()
            for session in list(self._sessions.values()):
                if time.monotonic() - session.last_input > self._idle_seconds:
                    session.dismiss(Message("ssh.idle"), 0)

    async def keep_register(self) -> None:
        """Runs until the class is closed."""
        was_failing = False
        while self._changed.is_set() or not self._closed:
            self._changed.clear()
            new, live = list(self._unrecorded.values()), [one.login.session for one in self._sessions.values()]
            full = self._unreported
            try:
                await self._store.write(_record, self._server, new, live, full)
            except TutorError as error:
                if not was_failing:
                    log.warning("Who is on could not be recorded: %s", error)
                was_failing = True
            else:
                if was_failing:
                    log.info("The database answers again.")
                was_failing = False
                self._unreported = None if self._unreported is full else self._unreported
                self._unrecorded = {name: login for name, login in self._unrecorded.items() if login not in new}
            if not self._closed:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), _LOOK_SECONDS if was_failing else HEARTBEAT_SECONDS)

    def close(self) -> None:
        self._closed = True
        self._changed.set()
        for connection in list(self._waiting):
            connection.close()
        for session in list(self._sessions.values()):
            session.dismiss(Message("ssh.server-stopping"), 0)
