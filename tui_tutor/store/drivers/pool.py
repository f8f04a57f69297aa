"""A few connections to PostgreSQL, lent to many processes for one statement or one transaction at a time."""

import queue
import socket
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NoReturn

from tui_tutor.store.drivers.postgres import PostgresDatabase
from tui_tutor.store.drivers.remote import Turn
from tui_tutor.store.failures import PostgresError

_LONGEST_PAUSE_SECONDS = 10  # in a transaction; a process that hangs there loses its connection and its locks
_READ_WAIT_SECONDS = 5


class ConnectionPool:
    def __init__(self, url: str, size: int) -> None:
        # The one used last is lent first, so the rest are connected only if they come to be needed.
        self._free = queue.LifoQueue[PostgresDatabase]()
        for _ in range(size):
            self._free.put(database := PostgresDatabase(url))
        self._where, self._clock_offset = database.where, 0.0

    def serve(self, listener: socket.socket) -> NoReturn:
        while True:
            client = Connection(listener.accept()[0].detach())
            threading.Thread(target=self._attend, args=(client,), daemon=True).start()

    def _attend(self, client: Connection) -> None:
        with client, suppress(OSError, EOFError):
            while True:
                request = client.recv()
                try:
                    answer = None
                    if request[0] == "begin":
                        self._transact(client, Turn(*request[1:]))
                    else:
                        answer = self._read(request)
                except PostgresError as error:
                    self._answer(client, None, error)
                else:
                    self._answer(client, answer)

    def _answer(self, client: Connection, answer: object, error: PostgresError | None = None) -> None:
        client.send((error and (error.cause, error.where, error.detail), answer, self._clock_offset))

    def _borrow(self, wait_seconds: float) -> PostgresDatabase:
        try:
            return self._free.get(timeout=wait_seconds)
        except queue.Empty:
            raise PostgresError("busy", self._where, "every connection is in use") from None

    def _give_back(self, database: PostgresDatabase) -> None:
        database.roll_back()
        self._clock_offset = database.clock_offset or self._clock_offset
        self._free.put(database)

    def _read(self, request: tuple[Any, ...]) -> object:
        database = self._borrow(_READ_WAIT_SECONDS)
        try:
            return tuple(database.execute(*request[1:]))
        finally:
            self._give_back(database)

    def _transact(self, client: Connection, turn: Turn) -> None:
        """Returns when its last request is all that is left to answer."""
        asked = time.monotonic()
        database = self._borrow(turn.wait_seconds)
        try:
            database.begin(turn._replace(wait_seconds=max(0, turn.wait_seconds - (time.monotonic() - asked))))
            self._answer(client, None)
            while client.poll(_LONGEST_PAUSE_SECONDS):
                verb, *statement = client.recv()
                if verb == "roll_back":
                    return None
                try:
                    if verb == "commit":
                        return database.commit()
                    self._answer(client, tuple(database.execute(*statement)))
                except PostgresError as error:
                    self._answer(client, None, error)
            raise EOFError
        finally:
            self._give_back(database)
