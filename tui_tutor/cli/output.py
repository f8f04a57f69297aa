"""Printing for commands."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from tui_tutor.terminal import needs_ascii
from tui_tutor.text import safe, to_ascii

if TYPE_CHECKING:
    from tui_tutor.course.blocks import Block

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON only.")


def say(text: str = "", err: bool = False) -> None:
    click.echo(safe(to_ascii(text) if needs_ascii() else text), err=err)


def say_json(content: object) -> None:
    click.echo(json.dumps(content, allow_nan=False))


def say_blocks(blocks: "Iterable[Block]") -> None:
    from tui_tutor.ui.layout import as_text

    say(as_text(blocks, 79, needs_ascii()))
