"""A class's grades as JSON, as a spreadsheet, and as the files that Moodle and Canvas import."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import tzinfo
from typing import Any, NamedTuple

from tui_tutor.course.index import LessonEntry
from tui_tutor.store.grades import TeacherMark
from tui_tutor.store.people import Person
from tui_tutor.study.coursework.grades import Grade, RunGrade, as_points, maximum_of
from tui_tutor.study.record.calendar import as_datetime, local_time
from tui_tutor.tables import as_csv
from tui_tutor.text import count

_MOODLE_MAXIMUM = 100
# Moodle gives a row whose key is blank to the learner of the row before. An unknown key stops the import instead.
_NO_KEY = "(none)"
_CANVAS_PERSON = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_CANVAS_RESERVED = (*_CANVAS_PERSON, "LastName", "FirstName", "Integration ID", "Root Account")
_CANVAS_TOTAL = re.compile("(?:Current|Final|Override) (?:Score|Points|Grade)")


class LearnerGrades(NamedTuple):
    person: Person
    grades: dict[str, Grade]  # by lesson

    def total(self, lessons: Sequence[LessonEntry]) -> float:
        return round(sum(self.grades[entry.id].points for entry in lessons), 2)


class GradeFile(NamedTuple):
    text: str
    advice: list[str]


def _iso(moment: float | None, zone: tzinfo | None) -> str | None:
    return None if moment is None else as_datetime(moment).astimezone(zone).isoformat(timespec="seconds")


def _run_as_json(run: RunGrade | None, zone: tzinfo | None) -> dict[str, Any]:
    return {
        "started": _iso(run.run.started if run else None, zone),
        "last_answer": _iso(run.last_answer if run else None, zone),
        "finished": _iso(run.finished_at if run else None, zone),
        "late": run is not None and run.late,
    }


def _mark_as_json(mark: TeacherMark, zone: tzinfo | None) -> dict[str, Any]:
    return {"step": mark.step, "points": mark.points, "note": mark.note, "by": mark.teacher, "at": _iso(mark.at, zone)}


def _grade_as_json(grade: Grade, zone: tzinfo | None) -> dict[str, Any]:
    return {
        "points": grade.points,
        "out_of": grade.out_of,
        "status": grade.status,
        "due": _iso(grade.terms.due, zone),
        **_run_as_json(grade.counted, zone),
        "earned": grade.earned,
        "unmarked": len(grade.unmarked),
        "marks": [_mark_as_json(mark, zone) for mark in grade.marks],
        "counts": grade.terms.counts,
        "runs": [
            {"points": run.points, "counted": run is grade.counted, **_run_as_json(run, zone)} for run in grade.runs
        ],
    }


def as_json(rows: Sequence[LearnerGrades], lessons: Sequence[LessonEntry], zone: tzinfo | None) -> dict[str, Any]:
    """Every lesson has a score, but only `lessons` go into the total."""
    return {
        "graded": [{"id": entry.id, "title": entry.title, "out_of": maximum_of(entry)} for entry in lessons],
        "learners": [
            {
                "login": row.person.login,
                "name": row.person.listed_name,
                "id": row.person.student_id,
                "email": row.person.email,
                "groups": row.person.groups,
                "scores": {lesson: _grade_as_json(grade, zone) for lesson, grade in row.grades.items()},
                "total": {"points": row.total(lessons), "out_of": sum(map(maximum_of, lessons))},
            }
            for row in rows
        ],
    }


def _points(grade: Grade, blank: str) -> str:
    return as_points(grade.points) if grade.is_given else blank


def _notes(grade: Grade) -> str:
    return "; ".join(" ".join(mark.note.split()) for mark in grade.notes)


def as_spreadsheet(rows: Sequence[LearnerGrades], lessons: Sequence[LessonEntry], zone: tzinfo | None) -> str:
    parts = ("points", "out_of", "status", "started", "finished", "late", "note")
    heading = ["login", "name", "id", "email", "groups", "total", "out_of"]
    table: list[list[object]] = [[*heading, *(f"{entry.id} {part}" for entry in lessons for part in parts)]]
    for row in rows:
        person = row.person
        details = [person.login, person.listed_name, person.student_id, person.email, ", ".join(person.groups)]
        table.append([*details, as_points(row.total(lessons)), as_points(sum(map(maximum_of, lessons)))])
        for grade in (row.grades[entry.id] for entry in lessons):
            run = grade.counted
            times = [run.run.started, run.finished_at] if run else [None, None]
            table[-1] += [_points(grade, ""), as_points(grade.out_of), grade.status]
            table[-1] += [*(local_time(time, zone) for time in times), "late" if grade.late else "", _notes(grade)]
    return as_csv(table)


def _titles(lessons: Sequence[LessonEntry], reserved: Sequence[str]) -> list[str]:
    """Both systems find a column by its heading, so no two may be alike."""
    titles = [" ".join(entry.title.split()) for entry in lessons]
    uses = Counter([*titles, *reserved])
    return [f"{title} [{entry.id}]" if uses[title] > 1 else title for title, entry in zip(titles, lessons, strict=True)]


def _named(persons: Sequence[Person]) -> str:
    return ", ".join(person.login for person in persons[:10]) + (" and others" if len(persons) > 10 else "")


def _is_from_a_list(person: Person) -> bool:
    return bool(person.email or person.student_id or person.username)


def _moodle_advice(persons: Sequence[Person], lessons: Sequence[LessonEntry]) -> list[str]:
    lacking = {
        "Username to username": [person for person in persons if not person.username],
        "Email address to useremail": [person for person in persons if not person.email],
        "ID number to useridnumber": [person for person in persons if not person.student_id],
    }
    mapping = min(lacking, key=lambda key: len(lacking[key]))
    advice = [f"In Moodle's grade import, map {mapping}, and each lesson to a grade item with the same maximum."]
    if lacking[mapping]:
        advice.append(f"No class list gave that for {_named(lacking[mapping])}. Moodle stops at anyone it cannot find.")
    if large := [entry.id for entry in lessons if maximum_of(entry) > _MOODLE_MAXIMUM]:
        advice.append(f"By default Moodle refuses grades above {_MOODLE_MAXIMUM}, which {', '.join(large)} can earn.")
    return advice


def for_moodle(rows: Sequence[LearnerGrades], lessons: Sequence[LessonEntry]) -> GradeFile:
    listed = [row for row in rows if _is_from_a_list(row.person)] or rows
    heading = ["Full name", "Username", "ID number", "Email address", "Groups"]
    noted = {entry.id for entry in lessons if any(row.grades[entry.id].notes for row in listed)}
    for entry, title in zip(lessons, _titles(lessons, heading), strict=True):
        heading += [title, f"{title} (Feedback)"] if entry.id in noted else [title]
    table = [heading]
    for person, grades in listed:
        keys = [person.username or person.login, person.student_id or _NO_KEY, person.email or _NO_KEY]
        table.append([person.listed_name, *keys, ", ".join(person.groups)])
        for entry in lessons:
            points = _points(grades[entry.id], "-")
            table[-1] += [points, _notes(grades[entry.id])] if entry.id in noted else [points]
    advice = _moodle_advice([row.person for row in listed], lessons)
    if len(listed) < len(rows):
        strangers = [row.person for row in rows if not _is_from_a_list(row.person)]
        advice.append(
            f"Left out {count(len(strangers), 'learner')} with no id or email, whom Moodle would refuse: "
            f"{_named(strangers)}. To give one: tui-tutor roster set NAME --email ADDRESS"
        )
    return GradeFile(as_csv(table), advice)


def _canvas_title(title: str) -> str:
    """Canvas takes a closing "(2)" for an assignment's id, and passes over a heading that looks like a total."""
    return _CANVAS_TOTAL.sub(lambda total: total[0].capitalize(), re.sub(r"\((\d+)\)$", r"[\1]", title))


def for_canvas(rows: Sequence[LearnerGrades], lessons: Sequence[LessonEntry]) -> GradeFile:
    table: list[list[object]] = [
        [*_CANVAS_PERSON, *map(_canvas_title, _titles(lessons, _CANVAS_RESERVED))],
        ["Points Possible", "", "", "", "", *(as_points(maximum_of(entry)) for entry in lessons)],
    ]
    for person, grades in rows:
        keys = [person.canvas_id, person.student_id, person.username or person.email or person.login]
        points = (_points(grades[entry.id], "") for entry in lessons)
        table.append([person.listed_name, *keys, ", ".join(person.groups), *points])
    advice = ["In Canvas's Gradebook, choose Import. It asks about any lesson that is not an assignment's title."]
    if strangers := [row.person for row in rows if not row.person.canvas_id and not _is_from_a_list(row.person)]:
        advice.append(f"No class list gave an id for {_named(strangers)}, so check whom Canvas takes them for.")
    return GradeFile(as_csv(table), advice)
