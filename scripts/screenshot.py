"""Make the README's picture from the real app. Needs the DejaVu Sans Mono font.

python scripts/screenshot.py
"""

import tempfile
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont
from real_terminal import TUTOR, Terminal

CELL = (10, 20)
_GAP = 8
# The arguments, a text to wait for, and the keys to press.
_SCREENS = (
    ("--lesson 2 --step finish", "help", "1 6 9 enter 1 6 9 enter"),
    ("--lesson 3 --step lab-shadow", "help", "[ [ ["),
    ("--lesson 7 --step picture", "help", ""),
    ("--lesson 12 --step real-head", "help", ""),
)
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_NAMED = {"black": "#666", "red": "#f66", "green": "#6d6", "brown": "#dd5", "blue": "#68f", "magenta": "#d6d"}


def _colour(name: str, default: str) -> str:
    """pyte gives one of the 16 colours by name, and any other in hex."""
    name = name.removeprefix("bright")
    return {**_NAMED, "cyan": "#5dd", "white": "#eee", "default": default}.get(name, f"#{name}")


def picture(screen: pyte.Screen) -> Image.Image:
    width, height = CELL
    fonts = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16) for bold in (False, True)}
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    pen = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * width, row * height
            ink, paper = (
                _colour(cell.fg, "#ccc"),
                _colour(cell.bg, "#000"),
            )
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            pen.rectangle((x, y, x + width, y + height), paper)
            if cell.underscore:
                pen.line((x, y + height - 1, x + width, y + height - 1), ink)
            if "\u2800" <= cell.data <= "\u28ff":
                for bit, (across, down) in enumerate(_BRAILLE_DOTS):
                    if (ord(cell.data) - 0x2800) >> bit & 1:
                        pen.circle((x + 2 + across * 5, y + 2 + down * 5), 1.4, ink)
            else:
                pen.text((x, y), cell.data, ink, fonts[cell.bold])
    return image


def shot(arguments: str, ready: str, keys: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as home:
        env = {"TUI_TUTOR_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        with Terminal([*TUTOR, "learn", "--learner", "you", "--seed", "1", *arguments.split()], **env) as terminal:
            terminal.wait_for(ready)
            terminal.send(*keys.split())
            terminal.settle(1)
            return picture(terminal.screen)


def main() -> None:
    shots = [shot(*screen) for screen in _SCREENS]
    width, height = (side + _GAP for side in shots[0].size)
    sheet = Image.new("RGB", (2 * width - _GAP, 2 * height - _GAP), "#888")
    for place, image in enumerate(shots):
        sheet.paste(image, (place % 2 * width, place // 2 * height))
    sheet.quantize(128).save(Path(__file__).parent.parent / "docs" / "screens.png", optimize=True)


if __name__ == "__main__":
    main()
