"""Printing for commands."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from tui_tutor.errors import TutorError
from tui_tutor.terminal import needs_ascii
from tui_tutor.text import count, safe, to_ascii

if TYPE_CHECKING:
    from tui_tutor.document.blocks import Block
    from tui_tutor.teaching.grade_changes import GradeChange

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON only.")
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")

LANGUAGE_OF_ERRORS = "tui_tutor.language"  # in a command's context, once it is known whose it is


def say(text: str = "", err: bool = False) -> None:
    click.echo(safe(to_ascii(text) if needs_ascii() else text), err=err)


def say_json(content: object) -> None:
    click.echo(json.dumps(content, allow_nan=False))


def say_spreadsheet(text: str) -> None:
    # Without the mark, Excel takes names such as Król for another encoding.
    click.echo(text.encode("utf-8" if text.isascii() else "utf-8-sig"), nl=False)


def say_blocks(blocks: "Iterable[Block]", err: bool = False) -> None:
    from tui_tutor.document.layout import as_text

    say(as_text(blocks, 79, needs_ascii()), err)


def say_table(heading: Sequence[str], rows: Sequence[Sequence[str]], words_in: int) -> None:
    """Whole words in aligned columns, however long or wide their letters are."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(heading, *rows, strict=True)]
    for row in (heading, *rows):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        say("  ".join(c + gaps[n] if n == words_in else gaps[n] + c for n, c in enumerate(row)).rstrip())


def say_columns(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Text in columns, leaving out any that is empty in every row."""
    from rich.cells import cell_len, set_cell_size

    columns = [column for column in zip(heading, *rows, strict=True) if any(column[1:])]
    widths = [max(map(cell_len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        say("  ".join(map(set_cell_size, row, widths)).rstrip())


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A bar on a terminal's stderr, which appears only once there is progress to report."""
    with ExitStack() as stack:
        bar, is_watched = None, sys.stderr.isatty()

        def report(share: float) -> None:
            nonlocal bar
            if is_watched:
                bar = bar or stack.enter_context(click.progressbar(length=100, label=label, file=sys.stderr))
                bar.update(round(100 * share) - bar.pos)

        yield report
        if bar:
            report(1)


def note_if_built_in(path: object) -> None:
    if path is None:
        say("Note: this is the built-in course. For your own, give its folder as PATH.", err=True)


def confirm(yes: bool, err: bool = False) -> None:
    """Stop, unless the user agrees. A script has nobody to ask, and is told of --yes."""
    try:
        if not yes:
            click.confirm("Go ahead?", abort=True, err=err)
    except click.Abort:
        raise TutorError("Nothing was changed." + ("" if sys.stdin.isatty() else " To go ahead, add --yes.")) from None


def say_lowered(changes: "Sequence[GradeChange]", err: bool = False) -> None:
    from tui_tutor.teaching.grade_changes import changes_as_table

    if changes:
        say(f"This lowers {count(len(changes), 'grade')}:", err)
        say_blocks([changes_as_table(changes)], err)
