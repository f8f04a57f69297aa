"""Every limit that the server puts on a client. docs/classroom.md lists the same figures."""

SEATS_PER_CORE = 40
SEAT_BYTES = 45_000_000
RESERVED_BYTES = 500_000_000  # for the server itself, and the system
DEFAULT_IDLE_MINUTES = 60.0
DEFAULT_CONNECTIONS = 8  # from one server to PostgreSQL

MAX_NAMES = 20_000  # on the roster
MAX_DETAIL_LENGTH = 254  # of an id, an email or a group
MAX_LOGGING_IN = 200  # connections that have no seat
LOGIN_SECONDS = 120
MAX_PASSWORD_TRIES = 6  # on one connection
MAX_KEY_TRIES = 40  # a full agent offers many
SEATLESS_SECONDS = 20  # logged in, but not running the tutor
KEEPALIVE_SECONDS = 15
KEEPALIVES_MISSED = 4

MAX_COLUMNS, MAX_ROWS = 300, 100
RESIZES_PER_SECOND = 10
INPUT_BYTES_PER_SECOND = 4096
INPUT_BURST_BYTES = 16_384
BUFFER_BYTES = 65_536  # held for a client in each direction
