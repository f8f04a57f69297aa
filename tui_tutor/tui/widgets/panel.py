"""Plain containers."""

from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


def quiet_size() -> Reactive[Size]:
    """For the `virtual_size` of a widget whose layout does not depend on it. Each change would cost another layout."""
    return Reactive(Size(0, 0), repaint=False)


class Panel(Widget):
    """It only holds other widgets: it never scrolls, and takes no border."""

    BLANK = True
    virtual_size = quiet_size()


class SideBySide(Panel):
    pass
