"""Running the real command in a process of its own."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PATIENCE_SECONDS = 300
_FORKS = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
_FORKS.set_forkserver_preload(["command_kit", "tui_tutor.cli", "tui_tutor.plain.tutor", "tui_tutor.authoring.proving"])


def run_afresh(args, typed, env):
    command = [sys.executable, "-m", "tui_tutor", *args]
    return subprocess.run(command, input=typed, capture_output=True, text=True, env=env, timeout=_PATIENCE_SECONDS)


def _become_the_command(args, env, streams):
    os.environ.clear()
    os.environ.update(env)
    time.tzset()
    for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(os.open(streams / name, os.O_RDWR), descriptor)
        setattr(sys, name, os.fdopen(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False))
    sys.argv = ["tui-tutor", *args]
    from tui_tutor.cli import main

    main()


def run_in_a_fork(args, typed, env):
    """Of a process that has imported the tutor already, which is most of what a short command costs."""
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder)
        for name, text in (("stdin", typed), ("stdout", ""), ("stderr", "")):
            (streams / name).write_text(text, "utf-8")
        process = _FORKS.Process(target=_become_the_command, args=(args, env, streams))
        process.start()
        process.join(_PATIENCE_SECONDS)
        process.kill()
        printed = ((streams / name).read_text("utf-8") for name in ("stdout", "stderr"))
        return subprocess.CompletedProcess(args, process.exitcode, *printed)
