"""Tests: their clock, their attempts and their secrets, in the engine and the plain mode."""

import pytest
from kit import Screen, right_answer, text_of, wrong_answer
from term_kit import TEST, Term, write_term

from tui_tutor.authoring.checker import check_course
from tui_tutor.errors import TutorError
from tui_tutor.store import people
from tui_tutor.study import actions, progress_pages
from tui_tutor.study.coursework.handing_in import hand_in_overdue
from tui_tutor.study.exports.personal_export import export_progress
from tui_tutor.study.exports.transfer import import_progress
from tui_tutor.study.sittings.drills import NothingToAsk, Practice, Quiz, Review
from tui_tutor.study.sittings.opening import open_lesson, resumed_paper
from tui_tutor.teaching.extensions import ExceptionBook

OPEN = "01-11 10:00"


@pytest.fixture
def term(tmp_path):
    return Term(tmp_path / "c", OPEN)


def started(term, name="ada"):
    test = open_lesson(term.learner(name), "midterm")
    test.start()
    return test


def sit(test, *ways):
    for way in ways:
        assert test.submit(way(test.step)).verdict == "drafted"
        test.forward()
    return test


def right(tutor):
    return right_answer(tutor.sitting.step)


def wrong(tutor):
    return wrong_answer(tutor.sitting.step)


def paper(test):
    return [text_of(test.step_of(visit).blocks()) for visit in test.visits]


def grant(term, name="ada", **asked):
    learner = term.learner(name)
    book = ExceptionBook(learner.database, learner.course)
    book.grant(book.addressed("midterm", [name], []), **asked)


def test_nothing_is_asked_or_spent_until_it_is_started(term):
    printed = term.plain(":lesson midterm", "", "42", ":submit", ":steps", ":skip")
    assert "You have 30 minutes" in printed and "It closes Mon 11 Jan 12:00." in printed
    assert "SECRET" not in printed
    assert not term.learner().coursework().attempts_at("midterm")


@pytest.mark.parametrize(("now", "told"), [("01-11 09:59", "opens Mon 11 Jan 10:00"), ("01-11 12:00", "closed Mon")])
def test_it_cannot_be_started_outside_its_hours(term, now, told):
    term.at(now)
    with pytest.raises(TutorError, match=told):
        started(term)


def test_answers_can_be_changed_and_nothing_is_said_of_them(term):
    printed = term.plain(":lesson midterm", ":start", wrong, right, wrong, ":steps 1", right, "", "", ":submit")
    during = printed[printed.index("The test has begun") :]
    assert "Every question has an answer" in during and "was handed in Mon 11 Jan 10:00" in during
    assert not any(word in during for word in ("Right", "Not yet", "SECRET reason", "afterword", "Your mark is"))
    assert term.points("midterm") == 2


def test_submit_warns_of_blanks_once_and_a_line_too_many_hands_in_nothing(term):
    printed = term.plain(":lesson midterm", ":start", right, ":submit", "", "yes")
    assert "2 questions have no answer: steps 2 and 3." in printed
    assert term.learner().open_test()
    term.plain(":submit", ":submit")
    assert not term.learner().open_test()
    assert term.points("midterm") == 1


def test_submit_asks_nothing_once_all_is_answered(term):
    term.plain(":lesson midterm", ":start", right, right, right, ":back", ":submit")
    assert term.points("midterm") == 3


def test_each_learner_has_numbers_of_their_own_even_under_one_seed(term):
    papers = set()
    for name in ("ada", "bob", "cy"):
        learner = term.learner(name)
        learner.seed = "1"
        test = open_lesson(learner, "midterm")
        test.start()
        papers.add(paper(test)[0])
    assert len(papers) == 3


def test_it_resumes_with_its_numbers_answers_and_clock_however_the_file_is_edited(term):
    first = sit(started(term), right_answer)
    file = term.folder / "midterm.yaml"
    file.write_text(file.read_text().replace("17", "99"))
    term.at("01-11 10:20")
    again = resumed_paper(term.learner())
    assert (paper(again), again.cursor, round(again.seconds_left)) == (paper(first), 1, 600)
    again.finish()
    assert term.points("midterm") == 1


def test_an_answer_after_the_time_does_not_count_and_the_rest_is_handed_in(term):
    def slowly(tutor):
        term.at("01-11 10:31")
        return right(tutor)

    printed = term.plain(":lesson midterm", ":start", right, slowly)
    assert "does not count" in printed and "Time ran out Mon 11 Jan 10:30" in printed
    assert term.points("midterm") == 1


def test_the_clock_hands_in_for_a_learner_who_has_gone(term):
    learner = sit(started(term), right_answer, right_answer).learner
    assert not hand_in_overdue(learner.database, learner.course, learner.calendar)
    term.at("01-11 10:31")
    assert hand_in_overdue(learner.database, learner.course, learner.calendar) == [("ada", "midterm")]
    assert term.points("midterm") == 2


def test_a_late_start_ends_at_the_due_time_and_extra_time_runs_past_it(term):
    term.at("01-11 11:50")
    assert "less time now: 10 minutes left" in text_of(open_lesson(term.learner(), "midterm").ending())
    test = started(term)
    assert round(test.seconds_left) == 600
    grant(term, minutes="+50%")
    test.keep_time()
    assert round(test.seconds_left) == 1500


def test_attempts_run_out_and_the_best_counts(tmp_path):
    term = Term(tmp_path / "c", OPEN, rules="attempts: 2, feedback: immediately")
    first = sit(started(term), right_answer, right_answer)
    questions = paper(first)
    first.finish()
    second = sit(started(term), right_answer)
    assert paper(second) != questions
    second.finish()
    with pytest.raises(TutorError, match="no attempts left"):
        started(term)
    assert term.points("midterm") == 2
    grant(term, attempts="+1")
    sit(started(term), right_answer, right_answer, right_answer).finish()
    assert term.points("midterm") == 3


def test_two_connections_share_one_attempt(term):
    covers = [open_lesson(term.learner(), "midterm") for _ in range(2)]
    covers[0].start()
    with pytest.raises(TutorError):
        covers[1].start()
    other = resumed_paper(term.learner())
    covers[0].finish()
    assert other.submit(right_answer(other.step)) is None
    assert other.ended and term.points("midterm") == 0


SHUT = [":quiz", ":review", ":practise", ":lab", ":explore king", ":progress", ":marks", ":lessons", ":numpy", ":hint"]


@pytest.mark.parametrize("command", [*SHUT, ":lesson 1", ":lesson homework first", ":calc 6 * 7", ":try king"])
def test_nothing_else_is_open_meanwhile(term, command):
    before = term.plain(":explore cat", ":lesson midterm", ":start", name="bob")
    printed = term.plain(":explore cat", ":lesson midterm", ":start", command)
    told = printed.split(">")[before.count(">")]
    assert "SECRET" not in told and "42" not in told and "queen" not in told
    assert any(why in told for why in ("test is open", "during an exam", "in an exam", "No lab", "No calculation"))


def test_a_lesson_left_open_elsewhere_takes_no_answer_during_a_test(term):
    lesson = open_lesson(term.learner(), "homework")
    lesson.forward()
    started(term)
    with pytest.raises(TutorError, match="A test is open"):
        lesson.submit("1")


def test_a_teacher_may_allow_arithmetic(tmp_path):
    term = Term(tmp_path / "c", OPEN, rules="calculator: yes")
    printed = term.plain(":lesson midterm", ":start", ":calc 1234 * 1000", ":calc norm([3000, 4000])", ":calc a + 17")
    assert "1234000" in printed and printed.count("plain arithmetic") >= 2


def test_its_questions_are_met_nowhere_else_and_feedback_waits(term):
    sit(started(term), wrong_answer, lambda step: str(step.problem.key.value**2), wrong_answer).finish()
    term.at("01-11 11:59")
    learner = term.learner()
    assert "SECRET" not in text_of(progress_pages.everything(learner))
    for drill in (Review, Practice, lambda learner: Quiz(learner, ["midterm"])):
        with pytest.raises(NothingToAsk):
            drill(learner)
    assert "midterm" not in {question.lesson for question in Quiz(learner, length=40).queue}
    printed = term.plain(":lesson midterm add", ":lesson midterm ad", ":marks", ":lesson midterm", ":back", ":help")
    assert "SECRET" not in printed and "0 of 3" not in printed
    assert "answers from Mon 11 Jan 12:00" in printed
    term.at("01-11 12:00")
    printed = term.plain(":lesson midterm")
    assert "Your mark is 0 of 3 points" in printed and "SECRET reason" in printed and "SECRET afterword" in printed


def test_feedback_never_comes_until_the_teacher_changes_that(tmp_path):
    term = Term(tmp_path / "c", OPEN, rules="feedback: never")
    started(term).finish()
    term.at("06-01 12:00")
    assert "SECRET" not in term.plain(":lesson midterm")
    write_term(term.folder, rules="feedback: immediately")
    assert "SECRET" in term.plain(":lesson midterm")


def test_a_reset_gives_no_attempt_back(term):
    sit(started(term), right_answer).finish()
    term.learner().progress.reset("midterm")
    assert term.points("midterm") == 1
    with pytest.raises(TutorError, match="no attempts left"):
        started(term)


def test_a_test_sat_at_home_is_no_attempt_and_earns_nothing(term, tmp_path, monkeypatch, home):
    write_term(term.folder, rules="attempts: 2, feedback: immediately")
    monkeypatch.setenv("TUI_TUTOR_HOME", str(tmp_path / "own machine"))
    sit(started(term), right_answer, right_answer, right_answer).finish()
    export_progress(started(term).learner.database, "ada", tmp_path / "mine.json")
    monkeypatch.setenv("TUI_TUTOR_HOME", str(home))
    learner = term.learner()
    import_progress(learner.database, tmp_path / "mine.json", calendar=learner.calendar)
    assert not learner.open_test() and not learner.coursework().attempts_at("midterm")
    assert term.points("midterm") == 0


EVERY_KIND = """
    steps:
      - say: Read this first.
      - {id: worked, work: 'dot([1, 2], [3, 4])', fill: none}
      - {id: work, work: 'cos([3, 4], [12, 5])'}
      - {id: matrix, ask: Multiply., answer: '[[1, 2], [3, 4]] @ [[0, 1], [1, 0]]'}
      - {id: estimate, let: {A: [3, 4], B: [4, 3]}, estimate: [A, B]}
      - {id: spot, spot: 'cos([3, 4], [12, 5])'}
      - pool:
          - {id: one, ask: Say 1., answer: 1}
          - {id: two, ask: Say 2., answer: 2}
      - {id: essay, points: 1, explain: Why?, model: Because of MODEL.}
"""


def test_every_kind_of_question_can_be_sat_and_gone_over(tmp_path):
    term = Term(tmp_path / "c", OPEN, test=EVERY_KIND)
    assert not check_course(term.folder / "midterm.yaml", 1)[1]
    printed = term.plain(":lesson midterm", ":start", *[right] * 5, "It just is.", ":submit")
    assert "was handed in" in printed and "MODEL" not in printed
    assert term.points("midterm") == 5
    term.at("01-11 12:00")
    test = open_lesson(term.learner(), "midterm")
    assert not test.misses() and "still to be marked" in text_of(test.ending())
    assert len(paper(test)) == 8


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("{id: a, ask: Say 1., answer: 1, on_wrong: last}", "no jumps"),
        ("{id: a, let: {a: 'random_int(1, 9)'}, ask: 'Say ${a}.', answer: a, in_a_row: 2}", "Remove in_a_row"),
        ("{id: a, let: {A: [1, 0], B: [1, 1]}, lab: [A, B], task: turn., goal: 'dot(A, B) == 0'}", "cannot hold one"),
        ("{say: Hello}", "asks nothing"),
    ],
)
def test_check_refuses_what_a_test_cannot_hold(tmp_path, step, told):
    folder = write_term(tmp_path / "c", test=f"steps:\n  - {step}\n  - {{id: last, say: Bye}}")
    findings = check_course(folder / "midterm.yaml", 1)[1]
    assert any(told in finding.message and finding.severity == "error" for finding in findings), findings


def test_an_answer_that_is_typed_but_not_entered_is_kept_on_moving_on(tmp_path):
    learner = Term(tmp_path / "c", "01-11 10:05").learner()
    screen = Screen(learner)
    assert "Start: Lesson midterm" in screen.text
    screen.press("enter", actions.START.keys)
    first = screen.sitting.step
    screen.press(*right_answer(first), "ctrl+n")
    assert first.standing.tries


def on_first_question(term):
    screen = Screen(term.learner())
    screen.press("enter", actions.START.keys)
    return screen


def ticks(screen, count):
    for _ in range(count):
        screen.do(screen.top.keep_time)


def stored_answers(term):
    return [result.typed for result in resumed_paper(term.learner()).visits[0].standing.tries]


ESSAY = "steps: [{id: why, explain: Why, model: Because., points: 3}, {say: Bye}]"
MATRIX = "steps: [{id: m, ask: Which, answer: '[[1, 2], [3, 4]]'}, {say: Bye}]"


def test_a_pause_backs_up_what_is_typed_and_says_nothing(term):
    screen = on_first_question(term)
    for keys, kept in ((["5", "*", "enter"], []), (["2"], ["5*2"]), (["backspace"] * 3, []), (["1"], ["1"])):
        screen.press(*keys)
        ticks(screen, 2)
        assert stored_answers(term) == kept
        assert "Answer recorded" not in screen.text
    screen.press("2", "enter", actions.BACK.keys.split()[0], "4")
    ticks(screen, 2)
    screen.press("ctrl+n")
    assert stored_answers(term) == ["4"]


@pytest.mark.parametrize("now", [OPEN, "01-11 10:29:58"])
def test_a_written_answer_stays_in_its_box_through_pauses_and_the_last_seconds(tmp_path, now):
    screen = on_first_question(term := Term(tmp_path / "c", OPEN, test=ESSAY))
    term.at(now)
    for word in ("one", "two"):
        screen.press(*word)
        ticks(screen, 2)
    assert screen.top.view.draft() == "onetwo" and stored_answers(term) == ["onetwo"]


def test_a_matrix_stays_in_its_cells_through_a_pause(tmp_path):
    screen = on_first_question(term := Term(tmp_path / "c", OPEN, test=MATRIX))
    screen.press("1", "tab", "2", "tab", "3", "tab", "4")
    ticks(screen, 2)
    assert stored_answers(term) == [screen.top.view.draft()] == ["[[1; 2], [3; 4]]"]


@pytest.mark.parametrize("test", [TEST, ESSAY])
@pytest.mark.parametrize("leaving", ["escape", "ctrl+q", None])
def test_a_draft_is_back_in_its_box_on_the_next_connection(tmp_path, test, leaving):
    screen = on_first_question(term := Term(tmp_path / "c", OPEN, test=test))
    screen.press("1", "2")
    screen.press(leaving) if leaving else ticks(screen, 2)
    again = Screen(learner := term.learner(), resumed_paper(learner))
    again.press("5", "ctrl+n")
    assert stored_answers(term) == ["125"]


def test_time_running_out_on_a_half_typed_answer_shows_the_cover(term):
    screen = on_first_question(term)
    screen.press("5")
    term.at("01-11 10:31")
    ticks(screen, 1)
    assert "Time ran out" in screen.flowing


def test_a_waiting_reply_does_not_hide_the_clock(term):
    screen = on_first_question(term)
    screen.app.has_reply = True
    screen.do(screen.app.show_screen)
    top = screen.text.split("\n")[0]
    assert "Reply from your teacher" in top and "30 min" in top


def test_the_advice_on_feedback_covers_the_last_to_finish(term):
    learner = term.learner()
    people.join_groups(learner.database, "ada", ["Friday", "Extra"])
    book = ExceptionBook(learner.database, learner.course)
    assert book.feedback_notice("midterm") is None
    book.grant(book.addressed("midterm", [], ["Friday"]), due="2027-01-15 12:00")
    book.grant(book.addressed("midterm", [], ["Extra"]), minutes="+25%")
    assert book.feedback_notice("midterm").endswith("2027-01-15 12:08.")


def test_a_page_of_text_is_not_listed_as_read_before_it_is_shown(tmp_path):
    steps = "steps: [{say: One.}, {say: Two.}, {id: q, ask: 'Six sevens?', answer: 42}]"
    term = Term(tmp_path / "c", "01-11 10:00", test=steps)
    test = term.sit("ada", hand_in=False)
    test.jump_to(2)
    assert [item.state for item in test.outline()] == ["read", "ahead", "ahead"]
    test.back()
    assert [item.state for item in open_lesson(term.learner(), "midterm").outline()] == ["read", "read", "ahead"]
