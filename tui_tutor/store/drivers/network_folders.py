"""Whether a folder is on another machine."""

import re
import sys
from pathlib import Path

_NETWORK_TYPES = re.compile(
    r"nfs\d?|cifs|smb\w*|afp\w*|afs|9p|ceph|lustre|gpfs|beegfs|webdav|(fuse\.)?(sshfs|glusterfs)"
)


def _mounts() -> list[tuple[str, str, str]]:
    """The folder, type and options of each."""
    if sys.platform == "linux":
        # psutil would take longer to import than the rest of the store does to open.
        fields = [line.split(" ") for line in Path("/proc/self/mounts").read_text(errors="replace").splitlines()]
        return [(folder.replace("\\040", " "), kind, options) for _, folder, kind, options, *_ in fields]
    import psutil

    return [(mount.mountpoint, mount.fstype, mount.opts) for mount in psutil.disk_partitions(all=True)]


def is_on_network(folder: Path) -> bool:
    folder = folder.resolve()
    if folder.drive.startswith("\\\\"):
        return True
    try:
        mounts = _mounts()
    except OSError:
        return False
    above = [mount for mount in mounts if str(folder).startswith(mount[0]) and folder.is_relative_to(mount[0])]
    # Of two mounts on one folder, the later is the one in use.
    _, kind, options = max(reversed(above), key=lambda mount: len(mount[0]), default=("", "", ""))
    return bool(_NETWORK_TYPES.fullmatch(kind)) or "remote" in options.split(",")
