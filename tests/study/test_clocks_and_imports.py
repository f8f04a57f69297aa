"""Calendar days, clocks that are wrong, and what an imported file may change."""

import json
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from fsrs import Card, Rating, Scheduler
from kit import Clock, Screen, learner_of, play, run_of, score_of, write_lesson

from tui_tutor.errors import TutorError
from tui_tutor.retrieval.judging.judgments import Judgment
from tui_tutor.store.judgments import StoredJudgments
from tui_tutor.store.learners import choose_goals, goals_of
from tui_tutor.store.opening import open_database
from tui_tutor.study.exports.personal_export import export_progress
from tui_tutor.study.exports.transfer import import_progress
from tui_tutor.study.sittings.drills import Quiz, Review
from tui_tutor.teaching.reports import gradebook, learner_reports

pytestmark = pytest.mark.both_databases

SUMS = "steps:\n  - {id: q, ask: Say 7, answer: 7, tries: 1}\n  - {id: r, ask: Say 8, answer: 8, quiz: false}"


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "c").mkdir()
    (tmp_path / "c" / "course.yaml").write_text("format: 1\nid: sums\n")
    return write_lesson(tmp_path / "c", SUMS).parent


def intervals_by_fsrs_alone(count):
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, days = Card(due=datetime(2027, 1, 1, tzinfo=UTC)), []
    for rating in [Rating.Again] + [Rating.Good] * (count - 1):
        card, _ = scheduler.review_card(card, rating, reviewed := card.due)
        days.append((card.due - reviewed).days)
    return days


@pytest.mark.parametrize(("zone", "hour"), [("UTC", 12), ("Europe/Warsaw", 23), ("Pacific/Auckland", 1)])
def test_reviewing_a_little_earlier_each_time_still_counts_whole_days(lesson, zone, hour):
    moment = datetime(2027, 3, 1, hour, 45, tzinfo=ZoneInfo(zone))
    run = run_of(lesson, clock=(clock := Clock(moment)))
    learner, days = run.learner, [moment.date()]
    learner.calendar.zone = ZoneInfo(zone)
    run.submit("0")
    while len(days) < 7:
        clock.skip(days=1)
        if learner.due():
            clock.skip(minutes=-5)
            days.append(clock.now.date())
            play(Review(learner))
    assert [(later - earlier).days for earlier, later in pairwise(days)] == intervals_by_fsrs_alone(6)


def answer_under_a_wrong_clock(lesson, clock, moment):
    true_time, clock.now = clock.now, moment
    play(Quiz(learner_of(lesson, clock=clock), length=1))
    clock.now = true_time


@pytest.mark.parametrize("year", [1971, 2037, 9999])
def test_a_wrong_clock_leaves_later_reviews_as_they_would_have_been(lesson, year):
    clocks = {"ada": Clock(), "bob": Clock()}
    for name, clock in clocks.items():
        play(run_of(lesson, name=name, clock=clock))
    answer_under_a_wrong_clock(lesson, clocks["ada"], datetime(year, 12, 31, 12, tzinfo=UTC))
    waits = []
    for name, clock in clocks.items():
        clock.skip(days=3)
        play(Review(learner := learner_of(lesson, name=name, clock=clock)))
        waits.append(learner.days_until_due(learner.scheduled()[0]))
    assert waits[0] == waits[1] < 30
    assert "ada" in gradebook(learner_reports(learner.database, None), None)


def test_an_answer_from_the_future_does_not_outlast_a_reset(lesson):
    clock = Clock()
    answer_under_a_wrong_clock(lesson, clock, clock.now + timedelta(days=3650))
    learner = learner_of(lesson, clock=clock)
    assert len(learner.due()) == 1
    learner.progress.reset("one")
    assert (learner.scheduled(), learner_reports(learner.database, None)[0].attempts) == ([], 0)


def test_a_reset_from_the_future_does_not_swallow_later_work(lesson):
    learner_of(lesson, clock=Clock(datetime(2037, 1, 1, tzinfo=UTC))).progress.reset("one")
    play(run := run_of(lesson, clock=Clock()))
    run.learner.progress.rebuild()
    assert (score_of(run), len(run.learner.scheduled())) == ((2, 2), 1)


def test_a_place_from_the_future_does_not_stay_the_latest(lesson):
    Quiz(learner_of(lesson, clock=Clock(datetime(2037, 1, 1, tzinfo=UTC))))
    assert "Continue: Lesson one" in Screen(run_of(lesson, clock=Clock()).learner).text


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    """Do something in another data folder, and bring back its export."""

    def do(work):
        with monkeypatch.context() as patch:
            patch.setenv("TUI_TUTOR_HOME", str(tmp_path / "at-home"))
            patch.delenv("TUI_TUTOR_DATABASE", raising=False)
            work()
            export_progress(open_database(), "ada", tmp_path / "home.json")
        return tmp_path / "home.json"

    return do


def lesson_report(tutor, lesson):
    return json.loads(tutor("report", lesson, "--json").stdout)["learners"][0]["lessons"].get("one")


@pytest.mark.parametrize("took_the_class_record_home", [False, True])
@pytest.mark.parametrize("steps_done", [1, 2])
def test_an_imported_reset_leaves_the_class_record(
    lesson, tutor, tmp_path, at_home, steps_done, took_the_class_record_home
):
    play(run_of(lesson), ["q"], most=steps_done)
    export_progress(open_database(), "ada", tmp_path / "class.json")
    before = lesson_report(tutor, lesson)

    def reset_and_do_better():
        if took_the_class_record_home:
            import_progress(open_database(), tmp_path / "class.json")
        learner_of(lesson).progress.reset("one")
        play(run_of(lesson))

    told = tutor("progress", "import", at_home(reset_and_do_better)).stdout
    assert "2 new attempts" in told
    assert "still counts" in told
    after = lesson_report(tutor, lesson)
    assert (after["right"], after["answered"]) == (before["right"], before["answered"])
    assert (after["retakes"], after["position"]) == ([{"right": 2, "asked": 2}], before["position"])


def test_a_reset_travels_with_the_work_that_it_set_aside(lesson, tutor, at_home):
    import_progress(open_database(), at_home(lambda: play(run_of(lesson))))
    assert lesson_report(tutor, lesson)["finished"]
    import_progress(open_database(), at_home(lambda: learner_of(lesson).progress.reset("one")))
    learner = learner_of(lesson)
    assert (learner.finished(), learner.gone_through(), learner.scheduled()) == (set(), set(), [])


def test_a_run_begun_here_can_be_finished_elsewhere(lesson, tutor, tmp_path, at_home):
    run_of(lesson).submit("7")
    export_progress(open_database(), "ada", tmp_path / "here.json")

    def go_on():
        import_progress(open_database(), tmp_path / "here.json")
        play(run_of(lesson))

    import_progress(open_database(), at_home(go_on))
    report = lesson_report(tutor, lesson)
    assert (report["finished"], report["right"], report["retakes"]) == (True, 2, [])


def test_an_import_brings_judgments_and_the_chosen_path_but_replaces_neither(tmp_path):
    database, file = learner_of().database, tmp_path / "ada.json"
    tap, tyre = (Judgment(query, "1", "notes.md", "Mend it.", "d1") for query in ("tap", "tyre"))
    StoredJudgments(database, "ada").change("notes", [tap, tyre])
    for course in ("one", "two"):
        choose_goals(database, "ada", course, ("cosine",))
    export_progress(database, "ada", file)
    learner_of(name="bob")
    StoredJudgments(database, "bob").change("notes", [tyre._replace(verdict="0")])
    choose_goals(database, "bob", "two", ())
    for _ in range(2):
        import_progress(database, file, "bob")
        assert set(StoredJudgments(database, "bob").by_collection()["notes"]) == {tap, tyre._replace(verdict="0")}
        assert [goals_of(database, "bob", course) for course in ("one", "two")] == [("cosine",), ()]
    file.write_text(file.read_text().replace('"verdict": "1"', '"verdict": "perhaps"'))
    with pytest.raises(TutorError, match=r"damaged at also_kept\.judgments"):
        import_progress(database, file, "bob")
