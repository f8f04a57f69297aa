"""Reading a PostgreSQL URL. It may hold a password, so no error repeats any of it."""

import re

import psycopg
from psycopg.conninfo import conninfo_to_dict

from tui_tutor.errors import TutorError

_FORM = (
    "The database's URL should look like postgresql://USER:PASSWORD@HOST:5432/NAME. "
    "In a user name or a password, write @ as %40, / as %2F, ? as %3F, & as %26, % as %25 and a space as %20."
)
# After a stray @ or /, the rest of a password would be taken for the host or the name, which errors do show.
_WELL_FORMED = re.compile(r"(?P<server>postgres(?:ql)?://(?:[^@/?]*@)?[^@/?]*)(?:/(?P<name>[^@?]*))?(?P<rest>\?.*)?")
# A database that has vanished is noticed within seconds, where the system's own limits are minutes.
_DEFAULTS = {
    "application_name": "tui-tutor",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


def settings_in(url: str) -> dict[str, str]:
    try:
        # With no / before it, an @ among the settings would be taken for the end of a user name.
        parts = _WELL_FORMED.fullmatch(url)
        given = conninfo_to_dict(parts.expand(r"\g<server>/\g<name>\g<rest>")) if parts else None
    except (psycopg.Error, UnicodeError):
        given = None
    if given is None or not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
        raise TutorError(_FORM)
    return _DEFAULTS | {name: str(value) for name, value in given.items()} | {"client_encoding": "UTF8"}


def whereabouts(settings: dict[str, str]) -> str:
    host, port, name = (settings.get(part, "") for part in ("host", "port", "dbname"))
    return f"{host or 'localhost'}{port and ':'}{port}{name and '/'}{name}"
