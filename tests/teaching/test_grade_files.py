"""The `grades` command, from a class list to the files that Moodle and Canvas import."""

import csv
import io
import json
from datetime import UTC, datetime

import pytest
from kit import Clock, play, run_of, write_lesson
from term_kit import Term

from tui_tutor.store.opening import open_database
from tui_tutor.study.exports.personal_export import export_progress
from tui_tutor.study.exports.transfer import import_progress
from tui_tutor.study.sittings.lesson_run import LessonRun
from tui_tutor.teaching import reports

QUESTIONS = (
    "steps:\n  - {id: a, ask: 'A?', answer: 7, tries: 1}\n  - {id: b, ask: 'B?', answer: 7, tries: 1, points: 3}"
)
CLASS_LIST = """Student,ID,SIS User ID,SIS Login ID,Section,Email
"Król, Ada",51,00412,akrol,Monday,Ada@example.org
"Lind, Per",52,,plind,Friday,per@example.org
"""
COURSE = """format: 1
id: c
timezone: Europe/Warsaw
lessons:
  - {file: one.yaml, points: 10, due: 2021-03-02 12:00}
  - {file: two.yaml, due: 2121-03-02 12:00}
  - three.yaml
"""


def sit(course, name, *answers, lesson="one"):
    run = run_of(course, lesson, name=name, clock=Clock(datetime(2021, 3, 1, 12, tzinfo=UTC)))
    for answer in answers:
        run.submit(str(answer))
        run.forward()
    return run


def table(done):
    return list(csv.reader(io.StringIO(done.stdout.removeprefix("\ufeff"))))


@pytest.fixture
def course(tmp_path, tutor):
    for name in ("one", "two", "three"):
        write_lesson(folder := tmp_path / "course", QUESTIONS, name)
    (folder / "course.yaml").write_text(COURSE)
    (tmp_path / "class.csv").write_text(CLASS_LIST, "utf-8")
    tutor("roster", "import", tmp_path / "class.csv")
    sit(folder, "Król, Ada", 0, 7)
    return folder


def test_json_and_csv_hold_the_class_lists_details_and_the_times(course, tutor):
    ada, per = json.loads(tutor("grades", course, "--json").stdout)["learners"]
    assert [ada[key] for key in ("login", "name", "id", "email")] == ["akrol", "Król, Ada", "00412", "Ada@example.org"]
    scores = {lesson: (score["points"], score["out_of"]) for lesson, score in ada["scores"].items()}
    assert (scores, ada["total"]) == ({"one": (7.5, 10), "two": (0, 4), "three": (0, 4)}, {"points": 7.5, "out_of": 14})
    assert ada["scores"]["one"]["finished"] == "2021-03-01T13:00:00+01:00"
    assert (per["scores"]["one"]["status"], per["scores"]["two"]["status"]) == ("missing", "not started")
    heading, row = table(tutor("grades", course, "--csv", "--group", "monday"))
    sheet = dict(zip(heading, row, strict=True))
    wanted = {
        "id": "00412",
        "groups": "Monday",
        "one points": "7.5",
        "one finished": "2021-03-01 13:00",
        "two points": "",
    }
    assert sheet.items() >= wanted.items()


def test_moodle_gets_no_blank_key_no_stranger_and_no_cell_that_erases_a_grade(course, tutor):
    sit(course, "walk-in", 7, 7)
    tutor("grades", course, "--learner", "akrol", "--lesson", "one", "--note", "-2 for haste; +1 for wit; see me")
    done = tutor("grades", course, "--format", "moodle")
    assert table(done) == [
        ["Full name", "Username", "ID number", "Email address", "Groups", "Lesson one", "Lesson one (Feedback)"],
        ["Król, Ada", "akrol", "00412", "Ada@example.org", "Monday", "7.5", "Note: -2 for haste, +1 for wit; see me"],
    ]
    assert "map from Username to Username" in done.stderr and "one: left out 1 learner with no work" in done.stderr
    assert "Left out 1 learner with no id or email, whom Moodle would refuse: walk-in" in done.stderr
    with_zeros = table(tutor("grades", course, "--format", "moodle", "--zero-missing"))
    assert with_zeros[2] == ["Lind, Per", "plind", "(none)", "per@example.org", "Friday", "0", ""]


@pytest.mark.parametrize("system", ["moodle", "canvas"])
def test_lessons_with_different_learners_get_a_file_each(course, tutor, tmp_path, system):
    sit(course, "Lind, Per", 7, 7, lesson="two")
    refused = tutor("grades", course, "--format", system, ok=False)
    assert "--out DIR" in refused.stderr and not refused.stdout
    tutor("grades", course, "--format", system, "--out", tmp_path / "out")
    last_rows = {file.name: file.read_text("utf-8").splitlines()[-1] for file in (tmp_path / "out").iterdir()}
    assert {name: row.split(",")[-2:] for name, row in last_rows.items()} == {
        f"{system}-one.csv": ["Monday", "7.5"],
        f"{system}-two.csv": ["Friday", "4"],
    }


@pytest.mark.parametrize(
    ("titles", "headings"),
    [(("Sums", "Sums"), ["Sums [one]", "Sums [two]"]), (("Quiz (2)", "Final Score"), ["Quiz [2]", "Final score"])],
)
def test_canvas_gets_its_own_columns_back_and_headings_that_it_will_not_misread(course, tutor, titles, headings):
    for name, title in zip(("one", "two"), titles, strict=True):
        file = course / f"{name}.yaml"
        file.write_text(file.read_text().replace(f"Lesson {name}", title))
    for name in ("Król, Ada", "Lind, Per"):
        sit(course, name, 7, 0, lesson="two")
    assert table(tutor("grades", course, "--format", "canvas", "--zero-missing")) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *headings],
        ["Points Possible", "", "", "", "", "10", "4"],
        ["Król, Ada", "51", "00412", "akrol", "Monday", "7.5", "1"],
        ["Lind, Per", "52", "", "plind", "Friday", "0", "1"],
    ]


def test_a_grade_is_changed_with_a_note_and_given_back(course, tutor):
    change = ("grades", course, "--learner", "00412", "--lesson", "one")
    assert "needs a note" in tutor(*change, "--set", "9", ok=False).stderr
    assert "9*" in tutor(*change, "--set", "90%", "--note", "Appeal").stdout
    [ada] = json.loads(tutor(*change, "--note", "Appeal upheld", "--json").stdout)["learners"]
    score = ada["scores"]["one"]
    assert (score["points"], score["earned"], score["marks"][0]["note"]) == (9, 7.5, "Appeal upheld")
    assert "7.5  7.5" in tutor(*change, "--set", "auto", "--yes").stdout


def test_a_broken_lesson_gives_no_grades_and_a_wrong_course_is_pointed_out(course, tutor):
    assert "Nobody has started" in tutor("grades", "--json").stderr
    (course / "two.yaml").write_text("steps: [")
    assert "could be wrong" in tutor("grades", course, "--csv", ok=False).stderr


def test_progress_from_home_changes_no_grade(course, tutor, tmp_path, monkeypatch, home):
    sit(course, "Król, Ada", 0, lesson="two")
    before = tutor("grades", course, "--json").stdout
    export_progress(open_database(), "Król, Ada", tmp_path / "class.json")
    with monkeypatch.context() as at_home:
        at_home.setenv("TUI_TUTOR_HOME", str(tmp_path / "laptop"))
        import_progress(open_database(), tmp_path / "class.json")
        sit(course, "Król, Ada", 7, lesson="two").learner.progress.reset("one")
        sit(course, "Król, Ada", 7, 7)
        sit(course, "Król, Ada", 7, 7, lesson="three")
        export_progress(open_database(), "Król, Ada", tmp_path / "home.json")
    assert import_progress(open_database(), tmp_path / "home.json").new_attempts == 5
    assert tutor("grades", course, "--json").stdout == before


def test_an_imported_lesson_id_sends_no_escape_bytes(course, tutor, tmp_path):
    export_progress(open_database(), "Król, Ada", file := tmp_path / "ada.json")
    file.write_text(file.read_text().replace('"lesson": "one"', r'"lesson": "\u001b]0;x\u0007\u009b2J"'))
    import_progress(open_database(), file, "eve")
    printed = tutor("report", "--csv").stdout + tutor("report").stdout
    assert "]0;x" in printed
    assert not set(printed) & set("\x1b\x07\x9b")


def test_an_import_finds_a_learner_by_login_and_grades_name_outsiders(tutor, tmp_path):
    path = write_lesson(tmp_path / "c", "steps: [{id: q, ask: Sum, answer: 2}]")
    tutor("roster", "add", "Ada Lovelace")
    tutor("learn", path, "--plain", "--learner", "visitor", typed="2\n")
    tutor("progress", "export", tmp_path / "v.json", "--learner", "visitor")
    assert "for Ada Lovelace." in tutor("progress", "import", tmp_path / "v.json", "--learner", "ada.lovelace").stdout
    assert "Not on the roster: visitor." in tutor("grades", path).stderr


def test_a_report_is_in_the_courses_zone_and_passes_over_a_lesson_that_was_only_opened(tmp_path):
    learner = Term(tmp_path / "c", "01-05 10:00").learner()
    LessonRun(learner, learner.course.lesson("dot-product")).save()
    play(LessonRun(learner, learner.course.lesson("homework")))
    (report,) = reports.learner_reports(learner.database, learner.course)
    assert (report.right, report.asked) == (2, 2)
    assert "2027-01-05 10:0" in reports.gradebook([report], learner.course)
