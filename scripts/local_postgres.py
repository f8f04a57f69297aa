"""Run a command beside a throwaway PostgreSQL on loopback.

    python scripts/local_postgres.py pytest

The command finds its URL in $TUI_TUTOR_TEST_POSTGRES. PostgreSQL's own programs must be installed. Its settings are the
defaults: a limit of 100 connections, and commits that wait for the disk.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psutil
import psycopg
from psycopg.conninfo import conninfo_to_dict

TEST_VARIABLE = "TUI_TUTOR_TEST_POSTGRES"
_PATIENCE_SECONDS = 60
# PostgreSQL and PgBouncer refuse to run as root.
_UNPRIVILEGED = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def programs() -> Path | None:
    """Debian keeps them off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class LocalPostgres:
    def __init__(self) -> None:
        self._programs = programs() or sys.exit("PostgreSQL is not installed: initdb was not found.")
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.url = f"postgresql://tutor:{self.password}@127.0.0.1:{self.port}/postgres"

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="tutor-postgres-"))
        (self.folder / "password").write_text(self.password)
        for path in (self.folder, self.folder / "password") if _UNPRIVILEGED else ():
            shutil.chown(path, "postgres")
        options = ["-U", "tutor", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync"]
        command = [self._programs / "initdb", "-D", "data", *options]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **_UNPRIVILEGED)
        self.start()
        return self

    def start(self) -> None:
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.folder / "log").open("a") as log:
            self.process = psutil.Popen(command, cwd=self.folder, stdout=log, stderr=log, **_UNPRIVILEGED)
        _wait_for(self.url, self.process, self.folder / "log")

    def freeze(self) -> list[psutil.Process]:
        """Stops every process of it, with its connections left open, and returns them."""
        self.process.suspend()
        children = self.process.children()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        return [*children, self.process]

    def kill(self) -> None:
        """With no chance to write anything more."""
        if self.process.poll() is None:
            processes = self.freeze()
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            while not all(map(has_ended, processes)):
                time.sleep(0.005)

    def __exit__(self, *_: object) -> None:
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGQUIT)  # at once, but it gives back its shared memory
            with suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
                self.process.wait(10)
        self.kill()
        shutil.rmtree(self.folder)


@contextmanager
def pgbouncer(url: str) -> Iterator[str]:
    """Yields the URL of the same database through a PgBouncer that wipes a connection after each transaction."""
    server, port = conninfo_to_dict(url), free_port()
    settings = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "scram-sha-256",
        "auth_file": "users",
        "pool_mode": "transaction",
        "default_pool_size": 3,
        "server_round_robin": 1,
        "server_reset_query_always": 1,
    }
    lines = ["[databases]", f"* = host=127.0.0.1 port={server['port']}", "[pgbouncer]"]
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        Path(folder, "settings").write_text("\n".join([*lines, *(f"{k} = {v}" for k, v in settings.items()), ""]))
        Path(folder, "users").write_text(f'"{server["user"]}" "{server["password"]}"\n')
        if _UNPRIVILEGED:
            shutil.chown(folder, "postgres")
        with psutil.Popen([pgbouncer_program(), "settings"], cwd=folder, stderr=log, **_UNPRIVILEGED) as process:
            try:
                _wait_for(through := url.replace(f":{server['port']}/", f":{port}/"), process, Path(log.name))
                yield through
            finally:
                process.kill()


def pgbouncer_program() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def _wait_for(url: str, process: psutil.Popen, log: Path) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(psycopg.OperationalError), psycopg.connect(url):
            return
        time.sleep(0.03)
    raise RuntimeError(f"It did not start:\n{log.read_text()[-2000:]}")


def has_ended(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] in ("-h", "--help"):
        sys.exit(__doc__)
    with LocalPostgres() as postgres:
        status = subprocess.call(sys.argv[1:], env=os.environ | {TEST_VARIABLE: postgres.url})
    sys.exit(status)
