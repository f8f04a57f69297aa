"""The search lab, line by line."""

from collections.abc import Iterable

from tui_tutor.course.search_lab.listing import lab_blocks, settings_table
from tui_tutor.course.search_lab.state import SearchLab, SlowJob
from tui_tutor.course.search_lab.typed_lines import take_line
from tui_tutor.document.blocks import Note
from tui_tutor.embeddings.retrieval.index import Report
from tui_tutor.errors import TutorError
from tui_tutor.locale.messages import Message
from tui_tutor.plain.console import Console

_REPORTS = 4  # for one job


def _told_by(console: Console, job: SlowJob) -> Report:
    told = 0

    def report(share: float) -> None:
        nonlocal told
        if told < int(share * _REPORTS) < _REPORTS:
            told = int(share * _REPORTS)
            console.tell(Message("search.job-so-far", job=job.title, share=share))

    return report


def _pasted(console: Console, lab: SearchLab) -> str:
    """What comes after the limit is read and dropped, or it would be taken for queries."""
    console.tell(Message("search.paste-lines"))
    text = ""
    while (line := console.next_line(lab.most_pasted + 1)) not in (None, "."):
        text = f"{text}{line}\n"[: lab.most_pasted + 1]
    return text


def _take(console: Console, lab: SearchLab, line: str) -> None:
    try:
        if line.replace(" ", "").lower() == "paste=":
            lab.paste(_pasted(console, lab))
        else:
            take_line(lab, line)
    except TutorError as error:
        console.tell(error.message)
        return
    passages = lab.collection
    lab.finish_jobs(lambda job: _told_by(console, job))
    notes = lab.collection.notes if lab.query and lab.collection is not passages else ()
    console.show([*map(Note, notes), *lab_blocks(lab)])


def search_line_by_line(console: Console, lab: SearchLab, lines: Iterable[str], first_line: str = "") -> None:
    if first_line:
        take_line(lab, first_line)
    lab.finish_jobs(lambda job: _told_by(console, job))
    console.show([Note(Message("search.lab-title"), "strong"), *lab_blocks(lab), settings_table(lab)])
    for line in lines:
        if line in ("", "?"):
            console.show([settings_table(lab)])
        else:
            _take(console, lab, line)
