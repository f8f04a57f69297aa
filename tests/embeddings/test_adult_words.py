"""No list for people to read has an adult word that was not typed. JSON and the API keep their results."""

import json

import pytest
from kit import Screen, learner_of, run_of, text_of, write_lesson

from tui_tutor.embeddings.adult_terms import is_adult
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.embeddings.space import UnknownWord
from tui_tutor.labs.lab import LabRequest
from tui_tutor.labs.words.lab import open_lab

NOTE = "adult words are hidden"


def listed(query, rows=20):
    return text_of(open_lab(LabRequest(query)).blocks(rows))


@pytest.mark.parametrize("query", ["hot", "hot + girl", "cold : hot :: woman", "blonde", "teen"])
def test_they_are_left_out_and_that_is_said(query):
    assert not any(map(is_adult, listed(query).split()))
    assert NOTE in listed(query)
    assert "\n20 " in listed(query)


def test_nothing_is_said_where_nothing_in_view_was_hidden():
    assert NOTE not in listed("coffee")
    assert [NOTE in listed("girl", rows) for rows in (1, 20)] == [False, True]


def test_a_word_that_was_typed_stays():
    assert "naked (b)" in listed("man : naked :: woman")


def test_they_are_never_completed_or_suggested():
    assert builtin_space().complete("nake") != "naked"
    with pytest.raises(UnknownWord) as raised:
        builtin_space().index("nakedd")
    assert "'naked'" not in str(raised.value)


def test_other_cases_and_phrases_count_but_other_words_do_not():
    assert [is_adult(word) for word in ("NAKED", "Naked_Woman", "Essex", "lesbian")] == [True, True, False, False]


@pytest.mark.parametrize(("key", "is_shown"), [("", False), ("adult_words: show", True), ("Adult words: Show", True)])
def test_a_teacher_can_turn_it_off(tmp_path, tutor, key, is_shown):
    course = write_lesson(tmp_path / "c", "steps:\n  - explore: hot").parent
    (course / "course.yaml").write_text(f"format: 1\nid: c\n{key}\n")
    assert ("naked" in text_of(run_of(course).step.presenter.lab.blocks(20))) == is_shown
    screen = Screen(learner_of(course), size=(160, 50))
    screen.press("e")
    assert ("naked" in screen.enter("hot"), NOTE in screen.text) == (is_shown, not is_shown)


@pytest.mark.parametrize("asked", [("similar", "hot"), ("analogy", "cold", "hot", "woman")])
def test_commands_hide_them_from_people_but_not_from_programs(tutor, asked):
    done = tutor(*asked, "--top", 20)
    assert not any(map(is_adult, done.stdout.split())) and "\n20 " in done.stdout and "--all-words" in done.stderr
    assert any(map(is_adult, tutor(*asked, "--top", 20, "--all-words").stdout.split()))
    assert any(is_adult(hit["word"]) for hit in json.loads(tutor(*asked, "--top", 20, "--json").stdout)["results"])


def test_commands_keep_what_was_typed_and_say_nothing_if_nothing_was_hidden(tutor):
    assert "naked (b)" in tutor("analogy", "man", "naked", "woman", "--keep-inputs").stdout
    assert not tutor("similar", "coffee").stderr


def test_the_explorers_command_can_show_them(tutor):
    assert "chick" not in tutor("explore", "hot", "--plain").stdout
    assert "chick" in tutor("explore", "hot", "--plain", "--all-words").stdout
