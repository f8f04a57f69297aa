"""Starting and stopping the classroom."""

import asyncio
import errno
import ipaddress
import os
import resource
import signal
import socket
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

import asyncssh

from tui_tutor.classroom import limits
from tui_tutor.classroom.accounts.keys import host_key, shared_host_key
from tui_tutor.classroom.ssh.connected_learners import ConnectedLearners
from tui_tutor.classroom.ssh.connection import ClientConnection
from tui_tutor.classroom.ssh.login import Authenticator
from tui_tutor.classroom.store_threads import StoreThreads
from tui_tutor.classroom.workers.course_keeper import CourseKeeper
from tui_tutor.classroom.workers.forker import Forker
from tui_tutor.classroom.workers.helper_process import HelperProcess
from tui_tutor.errors import TutorError
from tui_tutor.store.opening import POOL_VARIABLE, URL_VARIABLE, postgres_url

_FAREWELL_SECONDS = 3
_FILES_PER_SEAT = 8


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    fingerprint: str

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.host).is_loopback

    @property
    def command(self) -> str:
        host = socket.gethostname() if ipaddress.ip_address(self.host).is_unspecified else self.host
        return f"ssh {'' if self.port == 22 else f'-p {self.port} '}NAME@{host}"


def _bound(host: str, port: int) -> socket.socket:
    """Bound before the course loads, so that a port in use is reported at once."""
    try:
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda choice: choice[0] != socket.AF_INET)
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=limits.MAX_LOGGING_IN, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        advice = {
            errno.EADDRINUSE: "The port is in use. Choose another with --port.",
            errno.EACCES: "Ports below 1024 need privileges. Choose another with --port.",
        }.get(getattr(error, "errno", 0), "Give --host an address of this machine.")
        raise TutorError(f"Cannot listen on {host} port {port}. {advice}") from None


def _allow_open_files(seats: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = seats * _FILES_PER_SEAT + 2 * limits.MAX_LOGGING_IN
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))


def _stop_requested() -> asyncio.Event:
    asked = asyncio.Event()
    under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    for number in (signal.SIGTERM, signal.SIGINT, *(() if under_nohup else (signal.SIGHUP,))):
        asyncio.get_running_loop().add_signal_handler(number, asked.set)
    return asked


async def _see_out(connected: ConnectedLearners) -> None:
    connected.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(_FAREWELL_SECONDS):
            await asyncio.gather(*(connection.wait_closed() for connection in connected.connections))
    for connection in list(connected.connections):
        connection.abort()


@dataclass(frozen=True)
class ServerOptions:
    host: str
    port: int
    seats: int
    idle_minutes: float
    connections: int  # to PostgreSQL
    model: str | None


async def _start(helper: HelperProcess, stack: AsyncExitStack) -> None:
    await helper.start()
    stack.push_async_callback(helper.stop)
    stack.callback(asyncio.create_task(helper.keep_running()).cancel)


async def _pool_connections(url: str, connections: int, folder: Path, stack: AsyncExitStack) -> None:
    """From here on, this process and all that it starts reach PostgreSQL through the pool."""
    listener = stack.enter_context(socket.socket(socket.AF_UNIX))
    listener.bind(address := str(folder / "pool"))
    listener.listen(socket.SOMAXCONN)
    arguments, job = (str(listener.fileno()), str(connections)), "holds the database's connections"
    del os.environ[URL_VARIABLE]
    await _start(HelperProcess("pool_process", job, arguments, [listener.fileno()], **{URL_VARIABLE: url}), stack)
    os.environ[POOL_VARIABLE] = address


async def serve(keeper: CourseKeeper, options: ServerOptions, announce: Callable[[Address], None]) -> None:
    _allow_open_files(options.seats)
    key, stop = host_key(), _stop_requested()
    async with AsyncExitStack() as stack:
        listening = stack.enter_context(_bound(options.host, options.port))
        private = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tui-tutor-")))
        if url := postgres_url():
            key = shared_host_key(url, key)
            await _pool_connections(url, options.connections, private, stack)
        store = stack.enter_context(closing(StoreThreads()))
        authenticator = stack.enter_context(closing(Authenticator(store)))
        connected = ConnectedLearners(store, options.seats, options.idle_minutes)
        await _start(forker := Forker(keeper.folder, keeper.name, options.model, private), stack)
        for duty in (connected.keep_watch(), keeper.follow_edits(forker.take_up_edition), keeper.watch_the_clock()):
            stack.callback(asyncio.create_task(duty).cancel)
        acceptor = await asyncssh.listen(
            sock=listening,
            backlog=limits.MAX_LOGGING_IN,
            server_factory=lambda: ClientConnection(authenticator, connected, forker, keeper.language_for),
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=["none"],
            # The library's own limits would turn away a class that joins at once, and an agent with many keys.
            max_startups=None,
            max_auth_tries=None,
            window=limits.BUFFER_BYTES // 2,
            kex_algs="^curve25519-sha256",  # Dropbear sends its first packet on that guess
            login_timeout=limits.LOGIN_SECONDS,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.KEEPALIVES_MISSED,
        )
        register = asyncio.create_task(connected.keep_register())
        host, port, *_ = listening.getsockname()
        announce(Address(host, port, key.get_fingerprint()))
        await stop.wait()
        acceptor.close()
        await _see_out(connected)
        await register
