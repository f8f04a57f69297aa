"""Saying what one came for, and a home screen that fits."""

import pytest
from kit import Screen, key_event, learner_of, skip_to_the_end, write_lesson

from tui_tutor.authoring.checker import check_course
from tui_tutor.course.opening import open_course
from tui_tutor.study.sittings.opening import open_lesson


def numbers_on(learner, path):
    return [learner.course.entries.index(entry) + 1 for entry in learner.lessons_on(path)]


def test_a_path_holds_all_that_its_goal_requires():
    learner = learner_of()
    assert {path.title: numbers_on(learner, path) for path in learner.course.paths} == {
        "The basics": [1, 2, 3, 4],
        "Judging claims": [1, 2, 3, 4, 5, 7, 8, 9],
        "Building search": [1, 2, 3, 4, 5, 6, *range(10, 17)],
        "Language models": [1, 2, 3, 4, 5, 6, 12, *range(17, 21)],
    }


def test_a_newcomer_can_simply_press_enter():
    screen = Screen(learner_of())
    assert "say what you came for" in screen.text
    assert "The dot product ›" in screen.press("enter")
    assert "say what you came for" not in screen.press("escape")


@pytest.mark.parametrize("code", ["en", "pl", "zh"])
@pytest.mark.parametrize("choice", range(5))
def test_home_shows_the_chosen_path_and_fits(code, choice):
    learner = learner_of()
    learner.choose_language(code)
    screen = Screen(learner)
    assert screen.top.lessons.max_scroll_y == screen.top.tools.max_scroll_y == 0
    screen.press(*["down"] * (choice + 1), "enter")
    assert screen.top.lessons.max_scroll_y == 0 and "…" not in screen.text
    if path := learner_of().chosen_path():
        shown = [item.mark for item in screen.top.items[screen.top.lessons] if item.mark.isdigit()]
        assert (path, shown) == (
            learner.course.paths[choice],
            list(map(str, numbers_on(learner, learner.chosen_path()))),
        )
    assert (path is None) == (choice == 4)


def test_the_next_lesson_follows_the_path_and_the_time_left_falls():
    learner = learner_of()
    learner.choose_path(learner.course.paths[1])
    for number in "12345":
        skip_to_the_end(open_lesson(learner, number))
    assert learner.next_lesson().id == "analogies"
    screen = Screen(learner)
    assert "Attention ›" in screen.press("6")  # off the path, and still open
    screen.press("escape", "y", "enter")
    assert learner.chosen_path().title == "The basics"


def test_a_folded_part_opens_and_a_large_screen_cuts_nothing():
    screen = Screen(learner_of())
    assert "A whole layer" not in screen.text
    assert "A whole layer" in screen.press("end", "enter")
    assert "builds on" in screen.press("enter")
    assert "…" not in Screen(learner_of(name="bob"), size=(160, 50)).text


def test_the_plain_mode_lists_and_chooses(tutor):
    shown = " ".join(tutor("--plain", typed=":path\n:path search\n:lessons\n:path 9").stdout.split())
    assert "type :path" in shown and "1 The basics 4 lessons, 2 h left" in shown
    assert "Your path is “Building search”: lessons 1–6 and 10–16." in shown
    assert "7 Analogies not tried off your path" in shown
    assert "Give a number from 1 to 5." in shown


def test_check_names_a_goal_that_is_no_lesson(tmp_path):
    write_lesson(tmp_path, "steps:\n  - say: Hello")
    (tmp_path / "course.yaml").write_text("format: 1\nid: c\npaths:\n  Short: [one, onne]")
    assert [finding.message for finding in check_course(tmp_path)[1]] == [
        "There is no lesson 'onne'. Did you mean 'one'?"
    ]


def test_a_digit_that_is_typed_and_not_yet_read_is_waited_for():
    screen = Screen(learner_of())

    async def time_passes_with_a_digit_waiting():
        screen.app.attempt(lambda: screen.top.action_type_digit("1"))
        await screen.app.on_event(key_event("2"))
        screen.top.open_typed_number()

    screen.do(time_passes_with_a_digit_waiting)
    assert "Attention, whole" in screen.text and "builds on" in screen.text


def test_paths_are_titled_in_each_language_whichever_was_asked_for_first():
    course = open_course(keep_index=False)
    english = [path.title for path in course.paths]
    assert [path.title for path in course.in_language("pl").paths] != english
    assert [path.title for path in course.in_language("pl").in_language("en").paths] == english
