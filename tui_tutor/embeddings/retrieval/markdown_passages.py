"""Markdown as passages: each paragraph, list item, table row and block of code, without its markup."""

import html
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\A---[ \t]*\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<[^<>]*>", re.DOTALL)
_NOT_WORDS = re.compile(r"\]\([^\s()]*\)|<[^<>]*>|\s+")  # addresses, tags and space
_MARKS_TO_A_LETTER = 2


def _words_of(inline: Token) -> str:
    parts = (part for part in inline.children or () if part.type != "html_inline" or part.content.startswith("<br"))
    return "".join(" " if part.type.endswith(("break", "html_inline")) else part.content for part in parts)


def markdown_passages(text: str, longest: int) -> Iterator[tuple[int, str, str]]:
    """The line, text and heading of each. A heading is a passage itself if it asks a question or has no text below.

    A paragraph that must be longer than `longest` is given with its markup, which can be very slow to read.
    """
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    links: dict[str, object] = {}
    tokens = MarkdownIt("commonmark").enable("table").disable("inline").parse(text, links)
    inline_parser = MarkdownIt("commonmark").enable("strikethrough")
    section, line, cells = "", 0, list[str]()
    for at, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        opened = tokens[at - 1]
        if token.type == "inline":
            if len(token.content) > longest and len(_NOT_WORDS.sub(" ", token.content)) > _MARKS_TO_A_LETTER * longest:
                yield line, token.content, section
                continue
            [token] = inline_parser.parseInline(token.content, links)
        if token.type == "inline" and opened.type == "heading_open":
            section, following = _words_of(token), tokens[at + 2 : at + 3]
            is_bare = not following or (following[0].type == "heading_open" and following[0].tag <= opened.tag)
            if is_bare or section.endswith(("?", "？")):
                yield line, section, ""
        elif token.type == "inline" and opened.type == "td_open":
            cells.append(_words_of(token))
        elif token.type == "inline" and opened.type != "th_open":
            yield line, re.sub(r"^\[[ xX]\] ", "", _words_of(token)), section
        elif token.type == "tr_close":
            yield line, "; ".join(filter(None, cells)), section
            cells = []
        elif token.type in ("fence", "code_block"):
            yield line, token.content, section
        elif token.type == "html_block":
            yield line, html.unescape(_TAG.sub(" ", token.content)), section
