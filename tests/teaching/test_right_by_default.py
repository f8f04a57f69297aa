"""Ways in which a grade could go wrong with no setting changed."""

import json

import pytest
from kit import Screen, english, owner_of, right_answer, skip_to_the_end, text_of, write_lesson
from term_kit import Term, store_down

from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.classroom.workers.course_review import review_course
from tui_tutor.store import people
from tui_tutor.study import actions
from tui_tutor.study.sittings.opening import open_lesson
from tui_tutor.teaching.staff import Staff
from tui_tutor.teaching.teacher_marks import Marked

pytestmark = pytest.mark.both_databases

SUMS = """
    steps:
      - {id: one, ask: 'What is 20 + 22?', answer: 42}
      - {id: pick, choose: 'Which is a fruit?', options: [plum, leek], answer: plum, shuffle: false}
      - {id: why, explain: 'Say why.', model: Because., points: 3}
"""


def double(a):
    return 2 * a


def treble(a):
    return 3 * a


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path / "c", "01-05 10:00", test=SUMS)


@pytest.fixture
def test_day(term):
    term.at("01-11 10:00")
    return term


def stored_answers(term):
    return [typed for (typed,) in term.learner().database.rows("SELECT typed FROM attempts ORDER BY seq")]


def test_homework_that_was_only_paged_through_stays_open(term):
    skip_to_the_end(run := open_lesson(term.learner(), "homework"))
    assert "2 questions" in text_of(run.ending())
    term.at("01-09 10:00")
    term.sit("ada", double, treble, lesson="homework")
    assert term.points("homework") == 10


def test_homework_is_finished_with_its_last_answer_though_the_recap_is_unread(term):
    run = term.sit("ada", double, lesson="homework")
    run.submit(right_answer(run.step))
    assert "homework" in term.learner().finished() and term.learner().next_lesson().id != "homework"


def test_a_skipped_question_whose_answer_was_since_shown_gets_new_numbers(term):
    shared = "let: {a: 'random_int(100, 999)'}\nsteps:\n"
    steps = "- {id: one, ask: 'Double ${a}.', answer: 2 * a}\n- {id: two, ask: 'Add ${a} to itself.', answer: 2 * a}"
    write_lesson(term.folder, shared + steps, "homework")
    run = term.sit("ada", None, lesson="homework")
    copied = right_answer(run.step)
    while not run.step.done:
        run.hint()
    run.back()
    assert run.submit(copied).verdict == "wrong"


def test_the_calculator_is_off_in_homework_unless_the_teacher_allows_it(term):
    assert "1234" not in term.plain(":lesson homework", ":calc 617 * 2")
    term.edit("course", "points: 10,", "points: 10, calculator: true,")
    assert "1234" in term.plain(":lesson homework", ":calc 617 * 2")


def test_monday_sees_no_key_until_fridays_extra_time_is_over(test_day):
    people.join_groups(test_day.learner("bob").database, "bob", ["Friday"])
    test_day.grant("midterm", groups=["Friday"], opens="2027-01-15 10:00", due="2027-01-15 12:00")
    test_day.grant("midterm", "bob", minutes="+15")
    test_day.sit("ada", "1")
    for moment, is_shown in (("01-11 12:01", False), ("01-15 12:14", False), ("01-15 12:16", True)):
        test_day.at(moment)
        assert bool(open_lesson(test_day.learner(), "midterm").visits) == is_shown


def test_a_test_whose_time_ran_out_with_no_server_is_graded_on_its_answers(test_day):
    test_day.sit("ada", "42", "plum", hand_in=False)
    learner = test_day.learner()
    test_day.at("01-12 09:00")
    grade = Staff(owner_of(learner)).grade_of(Marked("ada", learner.course.entry("midterm")))
    assert (grade.points, grade.status, stored_answers(test_day)) == (2, "finished", [])


@pytest.mark.parametrize("process_lives", [True, False])
def test_an_answer_given_while_the_store_was_down_across_the_deadline_counts(test_day, process_lives, home):
    test = test_day.sit("ada", hand_in=False)
    with store_down(test.learner.database):
        test.submit("42")
        test_day.at("01-11 10:31")
        test.keep_time()
        assert not test.ended and "not handed in yet" in text_of(test.ending())
    if process_lives:
        test.keep_time()
    assert test_day.points("midterm") == 1 and not list((home / "unsaved").iterdir())


def test_in_the_app_the_box_is_the_answer_and_an_option_only_when_it_is_chosen(test_day):
    test = test_day.sit("ada", hand_in=False)
    screen = Screen(test.learner, test)
    screen.press("9", "enter", actions.BACK.keys.split()[0], "4", "2", "ctrl+n", "down", "up", "ctrl+n")
    screen.enter(essay := "word " * 699 + "done.")
    test.finish()
    assert stored_answers(test_day) == ["42", essay]


def test_an_answer_past_the_limit_is_refused_whole(test_day):
    test = test_day.sit("ada", None, None, hand_in=False)
    assert "20,000" in english(test.submit("x" * 20_001).message) and not test.visit.standing.tries


def test_homework_does_not_open_by_itself_after_a_plain_test(test_day):
    test_day.edit("course", "due: 2027-01-10", "due: 2027-01-20")
    skip_to_the_end(open_lesson(test_day.learner(), "dot-product"))
    printed = test_day.plain(":lesson midterm", ":start", "42", "1", "so", ":submit", ":submit", "", "", "5", "5")
    assert "Double" not in printed and stored_answers(test_day) == ["42", "1", "so"]


@pytest.mark.parametrize("granted_afterwards", [False, True])
def test_work_stays_on_time_after_leaving_the_group_that_had_the_extension(term, granted_afterwards):
    people.join_groups(database := term.learner().database, "ada", ["Friday"])
    term.at("01-13 10:00")
    acts = [
        lambda: term.grant("homework", groups=["Friday"], due="2027-01-15"),
        lambda: term.sit("ada", double, treble, lesson="homework"),
    ]
    for act in reversed(acts) if granted_afterwards else acts:
        act()
    people.leave_groups(database, "ada", ["Friday"])
    assert term.points("homework") == 10


def test_withdrawing_an_extension_or_resetting_shows_what_is_lost_and_asks(term, tutor):
    term.at("01-13 10:00")
    term.sit("ada", double, treble, lesson="homework")
    term.grant("homework", "ada", due="2027-01-15")
    for command in (("exception", "remove"), ("progress", "reset")):
        done = term.command(tutor, *command, "homework", "COURSE", "--learner", "ada", typed="n\n", ok=False)
        assert "This lowers 1 grade: Learner Before After Change ada 10 0 -10" in " ".join(done.stdout.split())
        assert term.points("homework") == 10
    term.command(tutor, "exception", "remove", "homework", "COURSE", "--learner", "ada", "--yes")
    assert term.points("homework") == 0


def test_an_earlier_due_date_or_a_harsher_policy_lowers_no_grade(term):
    term.sit("ada", double, treble, lesson="homework")
    term.edit("course", "due: 2027-01-10", "due: 2027-01-04")
    assert term.points("homework") == 10


def test_a_grade_that_was_set_before_its_essay_was_marked_shows_both(test_day, tutor):
    test = test_day.sit("ada", "42", "plum", "Because")
    staff, entry = Staff(owner_of(test.learner)), test.course.entry("midterm")
    staff.mark(Marked("ada", entry), "3", "Appeal")
    assert "3*?" in test_day.command(tutor, "grades", "COURSE").stdout
    told = english(staff.mark(Marked("ada", entry, test.learner.progress.runs.tests()[0], "why"), "3", ""))
    assert "was set to 3, and its answers have since come to earn 5" in told
    assert "come to earn 5" in test_day.command(tutor, "grades", "COURSE", "--csv").stderr
    assert "goes from 3 to 5" in english(staff.mark(Marked("ada", entry), "", ""))


def test_a_roster_login_is_that_learner_and_a_teacher_who_tries_the_course_is_none(term, tutor, monkeypatch):
    Roster(term.learner("Ada One").database).add("Ada One")
    monkeypatch.setenv("LOGNAME", "prof")
    for who in (["--learner", "ada.one"], []):
        term.command(tutor, "learn", "COURSE", "--plain", "--lesson", "homework", *who, typed="\n1\n")
    [ada] = json.loads(term.command(tutor, "grades", "COURSE", "--json").stdout)["learners"]
    assert (ada["name"], ada["scores"]["homework"]["status"]) == ("Ada One", "in progress")


def test_last_years_exceptions_are_noticed_before_serving_and_give_no_zero(test_day, tutor):
    test_day.sit("bob", "42")
    test_day.grant("midterm", "ada", due="2027-01-15 12:00")
    test_day.edit("course", "2027-01", "2028-01")
    test_day.at("12-30 10:00")
    notices = " ".join(review_course(test_day.learner().database, test_day.folder, 1).notices)
    assert "1 exception for midterm dates from an earlier term" in notices and "new DIR --from" in notices
    learner = test_day.learner()
    assert Staff(owner_of(learner)).grade_of(Marked("ada", learner.course.entry("midterm"))).status == "not started"
    assert "passed over" in test_day.command(tutor, "exception", "list", "COURSE").stdout


@pytest.mark.sqlite_only
@pytest.mark.slow
def test_next_years_copy_has_a_new_id_nothing_of_the_class_and_a_list_of_dates(test_day, tutor, tmp_path):
    test_day.sit("ada", "42")
    (test_day.folder / "passwords.csv").write_text("ada,secret")
    (test_day.folder / "words.txt").write_text("cat 1 0\ndog 0 1\n")
    test_day.edit("homework", "steps:", "vectors: words.txt\nsteps:")
    printed = tutor("new", copy := tmp_path / "next", "--from", test_day.folder).stdout
    assert "course.yaml:7: homework, due: 2027-01-10 23:59" in printed and printed.count("2027-") == 4
    names = {file.name for file in copy.iterdir() if "schema" not in file.name}
    assert names == {"course.yaml", "homework.yaml", "midterm.yaml", "words.txt"}
    assert "nlp-2027" not in (copy / "course.yaml").read_text() and "all is well" in tutor("check", copy).stdout
    assert json.loads(tutor("grades", copy, "--json").stdout)["learners"] == []


@pytest.mark.sqlite_only
def test_a_test_is_exported_only_by_name(term, tutor, tmp_path):
    assert "Left out midterm" in tutor("export", term.folder, "--out", tmp_path / "all").stderr
    tutor("export", term.folder, "--out", tmp_path / "named", "--lesson", "midterm")
    sheets = [(tmp_path / folder / "worksheet-1.md").read_text("utf-8") for folder in ("all", "named")]
    assert ["20 + 22" in sheet for sheet in sheets] == [False, True]


@pytest.fixture
def friday_to_come(test_day, tmp_path, tutor):
    """Monday's group has sat the test."""
    (tmp_path / "class.csv").write_text("name,group\nada,Monday\neve,Friday\n")
    tutor("roster", "import", tmp_path / "class.csv")
    test_day.grant("midterm", groups=["Friday"], opens="2027-01-15 10:00", due="2027-01-15 12:00")
    test_day.sit("ada", "42", "plum", None)
    test_day.at("01-12 10:00")
    return test_day


def test_withdrawing_the_last_sitting_asks_before_it_releases_the_key(friday_to_come, tutor):
    term, remove = friday_to_come, ("exception", "remove", "midterm", "COURSE", "--group", "Friday")
    assert "will see its answers at once" in term.command(tutor, *remove, ok=False).stdout
    assert not term.exceptions().has_shown_answers("midterm")
    term.command(tutor, *remove, "--yes")
    assert term.exceptions().has_shown_answers("midterm")


def test_a_class_list_that_renames_a_group_asks_before_it_loses_its_sitting(friday_to_come, tutor, tmp_path):
    (listed := tmp_path / "class.csv").write_text("name,group\nada,Mon\neve,Fri\n")
    refused = friday_to_come.command(tutor, "roster", "import", listed, ok=False).stderr
    assert "lose its exception for midterm: eve" in refused and "ada" not in refused
    assert list(people.person_named(friday_to_come.learner().database, "eve").groups) == ["Friday"]
    friday_to_come.at("01-16 10:00")
    friday_to_come.command(tutor, "roster", "import", listed)


def test_a_script_lowers_a_grade_only_with_yes(term, tutor):
    term.sit("ada", double, treble, lesson="homework")
    change = ("grades", "COURSE", "--learner", "ada", "--lesson", "homework", "--set", "4", "--note", "x", "--json")
    refused = term.command(tutor, *change, ok=False)
    assert "lowers 1 grade" in refused.stderr and "--yes" in refused.stderr
    assert not refused.stdout.strip()  # some versions of click end the prompt with a space there
    assert term.points("homework") == 10
    assert json.loads(term.command(tutor, *change, "--yes").stdout)["learners"] and term.points("homework") == 4


def test_a_grade_set_by_hand_keeps_its_share_when_the_maximum_changes(term, tutor):
    term.sit("ada", double, treble, lesson="homework")
    term.command(
        tutor, "grades", "COURSE", "--learner", "ada", "--lesson", "homework", "--set", "9", "--note", "x", "--yes"
    )
    term.edit("course", "points: 10", "points: 5")
    assert term.points("homework") == 4.5


def test_moving_on_from_an_unreadable_answer_says_so_first(test_day):
    screen = Screen((test := test_day.sit("ada", hand_in=False)).learner, test)
    assert "What is 20 + 22?" in screen.press(*"(42", "ctrl+n")
    assert "Which is a fruit?" in screen.press(")", "ctrl+n")
    assert 1 not in test.blanks
    screen.press("ctrl+p", *"(4", "ctrl+n")
    assert "Which is a fruit?" in screen.press("ctrl+n")
