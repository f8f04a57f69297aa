"""The form in which a teacher gives a mark of their own."""

from collections.abc import Callable, Sequence

from tui_tutor.document.blocks import Block
from tui_tutor.locale.messages import Message, Wording
from tui_tutor.study.coursework.grades import as_points
from tui_tutor.teaching.staff import Staff
from tui_tutor.teaching.teacher_marks import Marked, standing_mark, what_is_marked
from tui_tutor.tui.screens.form import FormScreen


def marking_form(staff: Staff, marked: Marked, then: Callable[[], None], below: Sequence[Block] = ()) -> FormScreen:
    def save(points: str, note: str) -> Wording:
        staff.mark(marked, points, note)
        then()
        return Message("dashboard.mark-saved")

    before = standing_mark(staff.database, staff.key, marked)
    fields = {
        Message("dashboard.points"): as_points(before.points) if before and before.points is not None else "",
        Message("dashboard.note"): before.note if before else "",
    }
    return FormScreen(Message("dashboard.mark-title"), what_is_marked(staff.database, marked), fields, save, below)
