"""How many learners this machine can serve at once."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tui_tutor.classroom.limits import MAX_NAMES, RESERVED_BYTES, SEAT_BYTES, SEATS_PER_CORE
from tui_tutor.text import count
from tui_tutor.turns import cores


class Machine(NamedTuple):
    cores: float
    memory_bytes: float

    @property
    def seats(self) -> int:
        by_memory = (self.memory_bytes - RESERVED_BYTES) / SEAT_BYTES
        return max(1, math.floor(min(self.cores * SEATS_PER_CORE, by_memory, MAX_NAMES)))

    def __str__(self) -> str:
        return f"{self.cores:g} core{'' if self.cores == 1 else 's'} and {self.memory_bytes / 1e9:.1f} GB"

    def advice(self, seats: int) -> str:
        """What a teacher can change, so that more than `seats` learners get in."""
        if seats < self.seats:
            return f"Restart serve without --seats, which gives {count(self.seats, 'seat')} here."
        return (
            f"Restart serve with --seats {math.ceil(seats * 1.25)}, which may be slow on {self}, "
            "or use a larger machine."
        )


def _group_limits(root: Path, name: str) -> Iterator[list[float]]:
    """Those that Linux sets on this process's control group and on each above it, as for a container or a service."""
    with suppress(OSError):
        own = (root / "proc/self/cgroup").read_text().rpartition("0::/")[2].strip()
        for group in (Path(own), *Path(own).parents):
            with suppress(OSError, ValueError):  # "max" is no limit
                yield [float(word) for word in (root / "sys/fs/cgroup" / group / name).read_text().split()]


def this_machine(root: Path = Path("/")) -> Machine:
    shares = (quota / period for quota, period in _group_limits(root, "cpu.max"))
    allowed = (most for (most,) in _group_limits(root, "memory.max"))
    return Machine(min([cores(), *shares]), min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *allowed]))
