"""One SSH connection, from its login to its single session."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import asyncssh

from tui_tutor import passwords
from tui_tutor.classroom.accounts.keys import key_line
from tui_tutor.classroom.limits import MAX_KEY_TRIES, MAX_PASSWORD_TRIES, SEATLESS_SECONDS
from tui_tutor.classroom.ssh.connected_learners import ConnectedLearners
from tui_tutor.classroom.ssh.login import Authenticator, Challenge, Grant, LoginDialogue
from tui_tutor.classroom.ssh.session import LanguageFor, LearnerSession
from tui_tutor.classroom.workers.forker import Forker
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message, Wording, sentences
from tui_tutor.store.failures import StoreError, as_told
from tui_tutor.study.own_password import RULE, why_unfit
from tui_tutor.text import safe

log = logging.getLogger(__name__)


class ClientConnection(asyncssh.SSHServer):
    """Forwarding of ports, sockets and tunnels is refused, as it is by the base class."""

    def __init__(
        self, authenticator: Authenticator, connected: ConnectedLearners, forker: Forker, language_for: LanguageFor
    ) -> None:
        self._language_for = language_for
        # The course's: a client sends its locale only after login, and a saved choice would show that a name exists.
        self._language = language_for(None, None)
        self._authenticator, self._connected, self._forker = authenticator, connected, forker
        # By the name typed, since a client may change names in the middle of logging in.
        self._grants: dict[str, Grant] = {}
        self._dialogue: LoginDialogue | None = None
        self._tries = self._keys_offered = 0
        self._had_session = False
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._connected.wait_in(conn)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connected.connections.discard(self._connection)
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._connected.stop_waiting(self._connection)
        if self._deadline:
            self._deadline.cancel()

    def _hang_up_soon(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(SEATLESS_SECONDS, self._connection.abort)

    def _granted(self, username: str, grant: Grant | None) -> bool:
        if grant:
            self._grants[username] = grant
        return grant is not None

    def _count_try(self) -> None:
        self._tries += 1
        if self._tries > MAX_PASSWORD_TRIES:
            raise asyncssh.PermissionDenied(self._language.say(Message("ssh.too-many-passwords")))

    def _tell(self, wording: Wording) -> None:
        self._connection.send_auth_banner(safe(f"{self._language.say(wording)}\n"))

    @contextmanager
    def _hanging_up_if_the_store_fails(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            log.warning("A login could not be checked: %s", error)
            self._tell(error.for_guest)
            raise asyncssh.PermissionDenied(self._language.say(Message("ssh.try-later"))) from None

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        self._keys_offered += 1
        if self._keys_offered > MAX_KEY_TRIES:
            raise asyncssh.PermissionDenied(self._language.say(Message("ssh.too-many-keys")))
        with self._hanging_up_if_the_store_fails():
            return self._granted(username, await self._authenticator.by_key(username, key_line(key)))

    def password_auth_supported(self) -> bool:
        return True

    async def _is_a_claim(self, username: str, password: str) -> bool:
        is_code = passwords.is_code(password, await self._authenticator.class_code())
        return is_code and await self._authenticator.may_claim(username)

    async def validate_password(self, username: str, password: str) -> bool:
        """This method has no dialogue, so the class code is taken as a password that must be changed."""
        self._count_try()
        with self._hanging_up_if_the_store_fails():
            if await self._is_a_claim(username, password):
                self._tell(Message("ssh.code-as-old-password"))
                raise asyncssh.PasswordChangeRequired(self._language.say(RULE))
            return self._granted(username, await self._authenticator.by_password(username, password))

    async def change_password(self, username: str, old_password: str, new_password: str) -> bool:
        self._count_try()
        with self._hanging_up_if_the_store_fails():
            if not await self._is_a_claim(username, old_password):
                await self._authenticator.by_password(username, old_password)  # a guess goes the slow way
                return False
        if reason := why_unfit(new_password, new_password, old_password):
            raise asyncssh.PasswordChangeRequired(self._language.say(sentences(reason, RULE)))
        try:
            return self._granted(username, await self._authenticator.by_claim(username, old_password, new_password))
        except TutorError as error:
            self._tell(as_told(error, guest=True))
            return False

    def kbdint_auth_supported(self) -> bool:
        return True

    async def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> Challenge:
        self._count_try()
        self._dialogue = LoginDialogue(self._authenticator, username, self._language)
        with self._hanging_up_if_the_store_fails():
            return await self._dialogue.opening()

    async def validate_kbdint_response(self, username: str, responses: Sequence[str]) -> Challenge | bool:
        with self._hanging_up_if_the_store_fails():
            outcome = await self._dialogue.reply(responses) if self._dialogue else None
        return outcome if isinstance(outcome, tuple) else self._granted(username, outcome)

    def auth_completed(self) -> None:
        self._hang_up_soon()

    def session_requested(self) -> LearnerSession | bool:
        grant = self._grants.get(self._connection.get_extra_info("username"))
        if self._had_session or grant is None:
            return False
        self._had_session = True
        return LearnerSession(grant, self._forker, self._admit, self._leave, self._language_for)

    def _admit(self, session: LearnerSession) -> bool:
        if admitted := self._connected.admit(session):
            self._stop_waiting()
        return admitted

    def _leave(self, session: LearnerSession) -> None:
        self._connected.leave(session)
        self._hang_up_soon()
