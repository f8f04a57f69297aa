"""The process that holds a server's connections to PostgreSQL. It alone of them is given the database's password."""

import os
import socket
import sys
import threading
from contextlib import suppress

from tui_tutor.store.drivers.pool import ConnectionPool
from tui_tutor.store.opening import postgres_url


def main(control: str, listener: str, connections: str) -> None:
    pool = ConnectionPool(postgres_url(), int(connections))
    threading.Thread(target=pool.serve, args=(socket.socket(fileno=int(listener)),), daemon=True).start()
    with suppress(OSError), socket.socket(fileno=int(control)) as server:
        server.sendall(b"!")
        server.recv(1)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
