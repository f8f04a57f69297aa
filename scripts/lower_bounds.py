"""Print constraints for pip that hold each of the tutor's own dependencies to the oldest release that it claims."""

import sys
import tomllib
from pathlib import Path

USERS_EXTRAS = ("models", "postgres")


def lower_bounds() -> list[str]:
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))["project"]
    extras = (line for extra in USERS_EXTRAS for line in project["optional-dependencies"][extra])
    pins = []
    for requirement in (*project["dependencies"], *extras):
        name, _, versions = requirement.partition(";")[0].partition(">=")
        if not versions:
            sys.exit(f"{requirement} has no lower bound.")
        pins.append(f"{name.partition('[')[0]}=={versions.partition(',')[0]}")
    return pins


if __name__ == "__main__":
    print(*lower_bounds(), sep="\n")
