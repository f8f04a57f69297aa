"""Plain containers that are laid out once."""

from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList

_UNHEEDED = frozenset({events.Resize, events.Show, events.DescendantBlur})  # each would wake every panel of a page
_PASSED_ON = (events.Key, events.DescendantFocus, OptionList.OptionMessage)


def quiet_size() -> Reactive[Size]:
    """For `virtual_size`, each change of which would have Textual lay out and paint the screen a second time."""
    return Reactive(Size(0, 0), repaint=False)


def filtered(strip: Strip, widget: Widget) -> Strip:
    """For a widget that paints its own lines: in ASCII, or without colour, if the app is."""
    for line_filter in widget.get_line_filters():
        strip = strip.apply_filter(line_filter, widget.background_colors[1])
    return strip


class Panel(Widget):
    """It never scrolls, and takes no border."""

    BLANK = True
    virtual_size = quiet_size()

    def check_message_enabled(self, message: Message) -> bool:
        return type(message) not in _UNHEEDED and super().check_message_enabled(message)

    def watch_has_focus(self, has_focus: bool) -> None:
        """It looks the same either way, so all that it holds need not be styled afresh."""


class Holder(Panel):
    """It only holds other widgets, so what bubbles up from them skips its queue."""

    def post_message(self, message: Message) -> bool:
        if isinstance(message, _PASSED_ON) and self.parent is not None:
            return self.parent.post_message(message)
        return super().post_message(message)


class SideBySide(Holder):
    pass
