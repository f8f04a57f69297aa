"""Measuring text."""

from rich import cells

from tui_tutor.document.rows import cell_len


def test_every_character_is_as_wide_as_rich_says():
    texts = [f"a{chr(code)}b" for code in range(0x3100)]
    assert [text for text in texts if cell_len(text) != cells.cell_len(text)] == []
