"""The one kind of error that is shown to users as a sentence, with no traceback."""

from collections.abc import Iterable


class TutorError(Exception):
    """Something that the user can put right; the message says how."""


def did_you_mean(typed: str, known: Iterable[str], most: int = 1) -> str:
    """A sentence to append to an error, or nothing when no known name is close."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    if len(by_folded) > 1000:
        # difflib is slow on a whole vocabulary, and a typo changes few letters.
        letters = set(typed.casefold())
        by_folded = {folded: name for folded, name in by_folded.items() if len(letters ^ set(folded)) <= 2}
    close = get_close_matches(typed.casefold()[:80], by_folded, n=most)
    return f" Did you mean {' or '.join(repr(by_folded[name]) for name in close)}?" if close else ""
