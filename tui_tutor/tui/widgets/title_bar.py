"""The bar above every screen."""

from tui_tutor.document.figures.canvas import Row
from tui_tutor.document.rows import cell_len, fit, shorten, width_of
from tui_tutor.locale.messages import Message, Wording, parts_of_path
from tui_tutor.tui.widgets.prose import ProseView

_LEAST_TITLE = 10  # columns


class TitleBar(ProseView):
    ALLOW_SELECT = False
    _place: object = None

    def show_place(self, heading: Wording, progress: Row, status: Wording, width: int) -> None:
        layout = self.app.layout_for(width - 4)
        if (place := (heading, progress, status, layout, self.app.has_reply)) == self._place:
            return
        self._place = place
        right = layout.spelled([(status, "text")])
        if self.app.has_reply:  # a test's clock must stay in view
            news = layout.spelled([(Message("screens.reply-waiting"), "news")])
            both = [*news, (" ", "text"), *right]
            right, progress = both if width_of(both) + _LEAST_TITLE <= layout.width else news, []
        parts, separator = [self.app.say(part) for part in parts_of_path(heading)], self.app.say(" › ")
        if progress and cell_len(parts[-1]) + width_of(progress) + width_of(right) + 4 <= layout.width:
            right = [*progress, ("  ", "text"), *right]
        room = layout.width - width_of(right) - 2
        while cell_len(separator.join(parts)) > room and len(parts) > 1:
            del parts[-2]  # the step's own title matters most
        title = [*((part + separator, "dim") for part in parts[:-1]), (shorten(parts[-1], room), "strong")]
        self.show([[("  ", "text"), *fit(title, room + 2), *right]])

    async def on_click(self) -> None:
        await self.run_action("screen.follow_title")
