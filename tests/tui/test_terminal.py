"""The installed command in a real terminal."""

import random
import re
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pyte
import pytest
from kit import write_lesson
from real_terminal import TUTOR, Terminal
from rich.color import ColorSystem
from rich.style import Style

from tui_tutor.cli import commands
from tui_tutor.tui.terminal_driver import shortened

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("colours", list(ColorSystem))
def test_a_shortened_frame_paints_the_same_screen(colours):
    def painted(frame):
        pyte.Stream(screen := pyte.Screen(80, 24)).feed(frame)
        return screen.buffer

    rng = random.Random(0)
    usual = {"color": "#ff8000", "bgcolor": "#102030"}
    styles = [usual, usual | {"color": "#2080c0"}, usual | {"bgcolor": "#f0f0f0"}, usual | {"bold": True}, {}]
    spans = [(rng.choice(styles), rng.choice(["a", "b;48;5;16m", "向", "\x1b[2C"])) for _ in range(300)]
    frame = "".join(Style(**style).render(text, color_system=colours) for style, text in spans)
    assert painted(shortened(frame)) == painted(frame)
    assert len(shortened(frame)) < len(frame) or colours not in (ColorSystem.EIGHT_BIT, ColorSystem.TRUECOLOR)


@pytest.mark.slow
def test_the_lab_writes_little_per_key_and_nothing_while_idle():
    with Terminal([*TUTOR, "lab", "[3,", "4]", "[-4,2]"]) as terminal:
        terminal.wait_for("angle")
        terminal.settle(1)
        for x in range(-3, 4):
            before = len(terminal.received)
            terminal.send("right")
            terminal.wait_for(f"B = [{x}, 2]")
            terminal.settle()
            assert len(terminal.received) - before <= 2048
        assert terminal.settle(1.5) == 0


@pytest.mark.parametrize("env", [{"TERM": "linux"}, {"LANG": "C"}, {"LC_ALL": "POSIX"}])
@pytest.mark.slow
def test_ascii_is_chosen_where_it_is_needed(env):
    with Terminal(TUTOR, **env) as terminal:
        terminal.wait_for("Start:")
        terminal.send("l")
        terminal.wait_for("A.B = ")
        assert terminal.received.isascii()


@pytest.mark.slow
def test_no_color_sends_none():
    with Terminal(TUTOR, NO_COLOR="1") as terminal:
        terminal.wait_for("▸ Start")
        terminal.send("l")
        terminal.wait_for("[B]")
        assert not re.search(rb"\x1b\[([\d;]*;)?([34][0-8]|9[0-7]|10[0-7])[;m]", terminal.received)


@pytest.mark.slow
def test_sixteen_colours_keep_the_terminals_own_paper():
    with Terminal(TUTOR, TERM="xterm", COLORTERM="") as terminal:
        terminal.wait_for("▸ Start")
        terminal.send("l")
        terminal.wait_for("[B]")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
    assert {cell.bg for cell in cells} == {"default"}
    assert len({cell.fg for cell in cells}) > 2
    assert b"8;5;" not in terminal.received


@pytest.mark.slow
def test_light_theme_is_remembered():
    for keys in (["^L"], []):
        with Terminal(TUTOR) as terminal:
            terminal.wait_for("Start:")
            terminal.send(*keys, "l")
            terminal.wait_for("[B]")
            assert terminal.screen.buffer[10][1].bg == "ffffff"


@pytest.mark.slow
def test_resizes_stray_bytes_and_the_mouse():
    with Terminal([*TUTOR, "lab"]) as terminal:
        terminal.wait_for("angle")
        terminal.resize(20, 5)
        terminal.wait_for("enlarge")
        terminal.resize(160, 50)
        terminal.child.send(b"\xff\xfe")
        terminal.send("up")
        terminal.wait_for("B = [-4, 3]")
        terminal.settle()
        assert "help" in terminal.text.split("\n")[49]
        row, line = next((y, line) for y, line in enumerate(terminal.text.split("\n")) if "◥ A" in line)
        terminal.send(f"\x1b[<0;{line.index('◥') + 1};{row + 1}M")
        terminal.wait_for("▸ A = [3, 4]")
        terminal.send("^Q")
        terminal.settle(1)
        assert terminal.child.wait() == 0


def test_a_hang_up_ends_the_app_even_under_nohup():
    with Terminal(["sh", "-c", "trap '' HUP; exec \"$@\"", "sh", *TUTOR]) as terminal:
        terminal.wait_for("Start:")
        terminal.child.kill(signal.SIGHUP)
        terminal.child.wait()
        assert terminal.child.signalstatus == signal.SIGHUP


@pytest.mark.parametrize(
    ("args", "unwanted"), [("calc 1+1", "textual"), ("learn --plain", "textual"), ("check --help", "numpy")]
)
def test_light_commands_stay_light(tutor, args, unwanted):
    assert f" {unwanted}" not in tutor(*args.split(), PYTHONPROFILEIMPORTTIME="1").stderr


def test_help_has_examples_and_completion_works(tutor):
    described = [commands.get_command(None, name) for name in commands.list_commands(None)]
    assert all("tui-tutor" in f"{command.help} {command.epilog}" for command in described)
    assert (
        tutor(_TUI_TUTOR_COMPLETE="bash_complete", COMP_WORDS="tui-tutor qu", COMP_CWORD="1").stdout == "plain,quiz\n"
    )
    assert "Did you mean 'learn'" in tutor("lern", ok=False).stderr


@pytest.mark.slow
def test_a_wheel_finds_its_lessons_and_vectors(tmp_path):
    source = shutil.copytree(
        ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "__pycache__", "venv", "dist")
    )
    subprocess.run([sys.executable, "-m", "build", "-wn", "-o", tmp_path, source], check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")

    def run(*args):
        return subprocess.run([sys.executable, *args], cwd=site, input="", capture_output=True, text=True).stdout

    assert run("-c", "from tui_tutor.paths import *; print(builtin_course())").strip() == str(
        site / "tui_tutor" / "lessons"
    )
    assert "The dot product" in run("-m", "tui_tutor", "--plain")
    assert "queen" in run("-m", "tui_tutor", "analogy", "man", "king", "woman")
    assert "Wrote a course" in run("-m", "tui_tutor", "new", "mine")


@pytest.mark.slow
def test_a_new_page_is_not_sent_at_each_stage_of_its_building():
    with Terminal([*TUTOR, "learn"]) as terminal:
        terminal.wait_for("Start:")
        for key, shown in (("l", "[B]"), ("esc", "Word explorer"), ("enter", "The dot product ›")):
            terminal.settle(0.5)
            before = len(terminal.received)
            terminal.send(key)
            terminal.wait_for(shown)
            terminal.settle(0.5)
            title = terminal.text.split()[0]
            # Textual sends a new screen once when it has been laid out, and once more.
            assert terminal.received[before:].count(title.encode()) <= 2 * terminal.text.count(title), key


@pytest.mark.slow
def test_the_plain_mode_waits_between_lessons_only_for_a_person(tmp_path, tutor):
    for name in ("one", "two"):
        write_lesson(tmp_path / "c", f"steps:\n  - {{say: Prose of {name}.}}\n  - {{id: q, ask: Sum, answer: 2}}", name)
    assert "Prose of two" in tutor("learn", tmp_path / "c", "--plain", "--learner", "piped", typed="2\n").stdout
    with Terminal([*TUTOR, "learn", tmp_path / "c", "--plain"]) as terminal:
        terminal.wait_for("Sum")
        terminal.send("2", "enter")
        terminal.wait_for("Press Enter for “Lesson two”")
        terminal.send(":help", "enter")
        terminal.wait_for(":lessons")
        assert b"Prose of two" not in terminal.received
        assert b":hint" not in terminal.received  # there is no question to give one for
        terminal.send("enter")
        terminal.wait_for("Prose of two")


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.slow
def test_an_idle_app_sleeps_and_still_hears_a_lone_escape():
    def wake_ups():
        statuses = "".join(path.read_text() for path in Path(f"/proc/{terminal.child.pid}/task").glob("*/status"))
        return sum(map(int, re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", statuses, re.MULTILINE)))

    with Terminal([*TUTOR, "lab"]) as terminal:
        terminal.wait_for("angle")
        terminal.send("?")
        terminal.wait_for("Help")
        counts = []
        while len(counts) < 10 and min(counts, default=99) >= 5:
            before = wake_ups()
            terminal.settle(1)
            counts.append(abs(wake_ups() - before))
        assert min(counts) < 5
        terminal.child.send(b"\x1b")
        terminal.wait_for("[B]")
