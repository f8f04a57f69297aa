"""Which database the tutor uses: an SQLite file, unless the environment names a PostgreSQL."""

import os
from typing import TYPE_CHECKING

from tui_tutor.errors import TutorError
from tui_tutor.store.database import Database
from tui_tutor.store.drivers import sqlite_file

if TYPE_CHECKING:
    from tui_tutor.store.drivers.postgres import PostgresDatabase

URL_VARIABLE = "TUI_TUTOR_DATABASE"
POOL_VARIABLE = "TUI_TUTOR_POOL"  # a class server sets this for its own processes, in place of the URL


def postgres_url() -> str:
    return os.environ.get(URL_VARIABLE, "").strip()


def open_postgres(url: str) -> "PostgresDatabase":
    try:
        from tui_tutor.store.drivers import postgres
    except ImportError as error:
        raise TutorError('PostgreSQL needs the postgres extra. In the project: pip install ".[postgres]"') from error
    return postgres.open_url(url)


def open_database() -> Database:
    if pool := os.environ.get(POOL_VARIABLE):
        from tui_tutor.store.drivers.pooled import PooledDatabase

        return PooledDatabase(pool)
    return open_postgres(url) if (url := postgres_url()) else sqlite_file.open_file()
