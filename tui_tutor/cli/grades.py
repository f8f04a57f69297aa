"""The command for grades."""

from collections.abc import Sequence
from pathlib import Path

import click

from tui_tutor.cli.output import (
    confirm,
    json_option,
    note_if_built_in,
    say,
    say_blocks,
    say_columns,
    say_json,
    say_lowered,
    say_spreadsheet,
    yes_option,
)
from tui_tutor.cli.roster import chosen_groups, group_option, open_roster
from tui_tutor.course.course import Course
from tui_tutor.course.index import LessonEntry
from tui_tutor.course.opening import open_course
from tui_tutor.errors import TutorError
from tui_tutor.locale.language import ENGLISH
from tui_tutor.locale.messages import Message
from tui_tutor.store import people, reports
from tui_tutor.store.database import Database
from tui_tutor.study.coursework.catching_up import catch_up
from tui_tutor.study.coursework.grades import Grade, Gradebook, as_points, graded_lessons, in_brief
from tui_tutor.study.coursework.run_grades import maximum_of
from tui_tutor.study.record.calendar import Calendar
from tui_tutor.study.record.course_keys import bring_scores_up_to_date, course_key
from tui_tutor.teaching import grade_files
from tui_tutor.teaching.grade_changes import lowered_by
from tui_tutor.teaching.grade_files import LearnerGrades
from tui_tutor.teaching.import_files import import_files
from tui_tutor.teaching.notices import contested_notice, course_notices
from tui_tutor.teaching.question_analysis import analyse, analysis_as_blocks
from tui_tutor.teaching.teacher_marks import Marked, change_in_words, change_or_annotate
from tui_tutor.text import count

_EXAMPLES = """\b
Examples:
  tui-tutor grades my-course --csv > grades.csv
  tui-tutor grades my-course --format moodle --out for-moodle
  tui-tutor grades my-course --by-question --lesson midterm
  tui-tutor grades my-course --learner ada --lesson tfidf --set 8 --note "Appeal upheld"
"""


def _say_table(rows: list[LearnerGrades], lessons: list[LessonEntry]) -> None:
    maxima = [*map(maximum_of, lessons)]
    table = [["Out of", *map(as_points, [*maxima, sum(maxima)])]]
    for row in rows:
        grades = (in_brief(row.grades[entry.id]) for entry in lessons)
        table.append([row.person.name, *grades, as_points(row.total(lessons))])
    say_columns(["Learner", *(entry.id for entry in lessons), "Total"], table)
    say(ENGLISH.say(Message("dashboard.grades-legend")))


def _cautions(rows: list[LearnerGrades], lessons: list[LessonEntry], now: float) -> list[str]:
    """What a teacher should know before the grades reach a place where learners see them."""
    cautions = []
    for entry in lessons:
        grades = [row.grades[entry.id] for row in rows]
        if unmarked := sum(len(grade.unmarked) for grade in grades):
            cautions.append(f"{entry.id} has {count(unmarked, 'written answer')} to mark in the dashboard.")
        if any(grade.is_given and now < grade.feedback_from for grade in grades):
            cautions.append(f"{entry.id} is a test whose marks the tutor has not shown to every learner yet.")
    return cautions


def _notices(database: Database, course: Course, rows: list[LearnerGrades], lessons: list[LessonEntry]) -> list[str]:
    contested = (contested_notice(row.person.name, e.id, row.grades[e.id]) for row in rows for e in lessons)
    notices = (*course_notices(database, course, lessons), *filter(None, contested))
    return [ENGLISH.say(notice).replace(" PATH", f" {course.path}") for notice in notices]


def _write(folder: Path, texts: dict[str, str], encoding: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode("utf-8" if text.isascii() else encoding))
        say(f"Wrote {folder / name}")


def _export(system: str, rows: list[LearnerGrades], lessons: list[LessonEntry], out: Path | None, zero: bool) -> None:
    texts, advice = import_files(system, rows, lessons, zero)
    for line in advice:
        say(line, err=True)
    if out:
        _write(out, texts, "utf-8")
        if stale := sorted(file.name for file in out.glob(f"{system}*.csv") if file.name not in texts):
            say(f"These are from an earlier export, and were left as they are: {', '.join(stale)}", err=True)
    elif len(texts) > 1:
        raise TutorError(
            f"These lessons have grades for different learners, and an empty cell would erase one in {system.title()}.",
            "For a file for each lesson, add --out DIR. Or name one with --lesson.",
        )
    else:
        click.echo("".join(texts.values()).encode(), nl=False)


def _change_one(database: Database, course: Course, marked: Marked, points: str | None, note: str, yes: bool) -> None:
    key, now = course_key(database, course), Calendar.of(database).now()

    def change() -> None:
        change_or_annotate(database, key, marked, points, note, "", now)

    def grade() -> Grade:
        return Gradebook(database, course, key, now, marked.learner).grade(marked.learner, marked.entry)

    before, person = grade(), people.person_named(database, marked.learner)
    if lowered := lowered_by(change, database, course, marked.entry, [person], now):
        say_lowered(lowered, err=True)  # the table that follows may be for a program
        confirm(yes, err=True)
    change()
    if told := change_in_words(marked, before, grade()):
        say(ENGLISH.say(told), err=True)


@click.command(epilog=_EXAMPLES)
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--learner", metavar="NAME", help="Only this learner.")
@group_option
@click.option("--lesson", "wanted", metavar="LESSON", multiple=True, help="Only this lesson. Repeatable.")
@click.option("--by-question", is_flag=True, help="How each question did; with --csv, each learner's points for it.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a table for a spreadsheet, with times.")
@click.option(
    "--format", "system", type=click.Choice(["moodle", "canvas"], case_sensitive=False), help="Print a file to import."
)
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), help="Write files there.")
@click.option("--zero-missing", is_flag=True, help="In a file to import, give 0 for work that is due and not begun.")
@json_option
@click.option("--set", "points", metavar="POINTS", help="Change one grade: 7.5, 75%, or auto to undo that.")
@click.option("--note", metavar="TEXT", help="Why; the learner sees it.")
@yes_option
def grades(
    path: Path | None,
    learner: str | None,
    groups: tuple[str, ...],
    wanted: tuple[str, ...],
    by_question: bool,
    as_csv: bool,
    system: str | None,
    out: Path | None,
    zero_missing: bool,
    as_json: bool,
    points: str | None,
    note: str | None,
    yes: bool,
) -> None:
    """Each learner's points in the course at PATH, or else in the built-in course."""
    if as_json and (as_csv or system or out):
        raise click.UsageError("Give only one of --json, --csv and --format. --out goes with the last two.")
    if system and by_question:
        raise click.UsageError("--by-question is not for Moodle or Canvas. Give --csv or --json with it.")
    note_if_built_in(path)
    database, course = open_roster().database, open_course(path)
    lessons = [course.entry(lesson) for lesson in dict.fromkeys(wanted)]
    if broken := next((entry for entry in lessons or course.entries if entry.error), None):
        raise TutorError(broken.error, "No grades are given until that is mended, since they could be wrong.")
    key, name = course_key(database, course), people.known_learner(database, learner) if learner else None
    bring_scores_up_to_date(database, course)
    catch_up(database, course)
    if points is not None or note is not None:
        if name is None or len(lessons) != 1:
            raise click.UsageError("--set and --note need --learner and one --lesson.")
        _change_one(database, course, Marked(name, lessons[0]), points, note or "", yes)
    now = Calendar.of(database).now()
    book, lessons = Gradebook(database, course, key, now, name), lessons or graded_lessons(course)
    scored = course.entries if as_json and not wanted else lessons
    rows = [
        LearnerGrades(person, {entry.id: book.grade(person.name, entry) for entry in scored})
        for person in people.learners_of_course(database, key, chosen_groups(database, groups))
        if name in (None, person.name)
    ]
    if reports.works_only_elsewhere(database, key):
        say(f"Nobody has started {course.title}. For the course that they work in: tui-tutor grades PATH", err=True)
    if (outsiders := [row.person.name for row in rows if not row.person.role]) and len(outsiders) < len(rows):
        say(f"Not on the roster: {', '.join(outsiders[:10])}. To remove one: tui-tutor roster erase NAME", err=True)
    notices = _notices(database, course, rows, lessons)
    if by_question:
        _say_by_question(database, course, rows, lessons, "json" if as_json else "csv" if as_csv else "", out, notices)
    elif as_json:
        say_json(grade_files.as_json(rows, lessons, course.zone) | {"notices": notices})
    elif system:
        _export(system, rows, lessons, out, zero_missing)
        notices += _cautions(rows, lessons, now)
    elif out:
        _write(out, {"grades.csv": grade_files.as_spreadsheet(rows, lessons, course.zone)}, "utf-8-sig")
    elif as_csv:
        say_spreadsheet(grade_files.as_spreadsheet(rows, lessons, course.zone))
    elif rows:
        _say_table(rows, lessons)
    else:
        say("There are no learners to grade yet.")
    for notice in notices:
        say(notice, err=True)


def _say_by_question(
    database: Database,
    course: Course,
    rows: list[LearnerGrades],
    lessons: Sequence[LessonEntry],
    form: str,
    out: Path | None,
    notices: list[str],
) -> None:
    analysed = [(e, analyse(database, course, e, {row.person.name: row.grades[e.id] for row in rows})) for e in lessons]
    questions = [question for _, some in analysed for question in some]
    if form == "json":
        points = zip(rows, grade_files.points_by_question(rows, questions), strict=True)
        learners = [{"login": row.person.login, "name": row.person.listed_name, "points": own} for row, own in points]
        say_json({"questions": [one.as_json() for one in questions], "learners": learners, "notices": notices})
    elif out:
        texts = {
            "questions.csv": grade_files.analysis_as_spreadsheet(questions),
            "points-by-question.csv": grade_files.as_spreadsheet_by_question(rows, questions),
        }
        _write(out, texts, "utf-8-sig")
    elif form == "csv":
        say_spreadsheet(grade_files.as_spreadsheet_by_question(rows, questions))
    else:
        say_blocks(analysis_as_blocks(analysed))
