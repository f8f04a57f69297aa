"""The one kind of error that is shown to users as a sentence, with no traceback."""

from collections.abc import Iterable

from tui_tutor.locale.language import ENGLISH
from tui_tutor.locale.messages import Message, Wording, sentences


class TutorError(Exception):
    """Something that the user can put right; the message says how.

    What a learner can meet is a `Message`. What only a teacher's command prints may be plain English.
    """

    fragment = ""  # the piece of a longer text that is at fault, if that is known

    def __init__(self, *parts: Wording | None) -> None:
        super().__init__(*parts)
        self.message = sentences(*parts)

    def __str__(self) -> str:
        return ENGLISH.say(self.message)


def closest(typed: str, known: Iterable[str], most: int = 1) -> list[str]:
    """The known names that `typed` may be a misspelling of."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    if len(by_folded) > 1000:
        # difflib is slow on a whole vocabulary, and a typo changes few letters.
        letters = set(typed.casefold())
        by_folded = {folded: name for folded, name in by_folded.items() if len(letters ^ set(folded)) <= 2}
    return [by_folded[name] for name in get_close_matches(typed.casefold()[:80], by_folded, n=most)]


def suggestion(typed: str, known: Iterable[str], most: int = 1) -> Message | None:
    """A sentence to follow an error, or None when no known name is close."""
    names = [Message("language.quoted", text=name) for name in closest(typed, known, most)]
    return Message("language.did-you-mean", names=names) if names else None
