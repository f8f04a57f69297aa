"""Plain containers that are laid out once."""

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.widget import Widget

_UNHEEDED = frozenset({events.Resize, events.Show, events.DescendantBlur})  # each would wake every panel of a page


def quiet_size() -> Reactive[Size]:
    """For `virtual_size`, each change of which would have Textual lay out and paint the screen a second time."""
    return Reactive(Size(0, 0), repaint=False)


class Panel(Widget):
    """It never scrolls, and takes no border."""

    BLANK = True
    virtual_size = quiet_size()

    def check_message_enabled(self, message: Message) -> bool:
        return type(message) not in _UNHEEDED and super().check_message_enabled(message)

    def watch_has_focus(self, has_focus: bool) -> None:
        """It looks the same either way, so all that it holds need not be styled afresh."""


class SideBySide(Panel):
    pass
