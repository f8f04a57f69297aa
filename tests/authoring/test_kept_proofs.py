"""`check` proves again only what has changed, and finds the same either way."""

import shutil

import pytest
from kit import STORED, write_lesson

from tui_tutor.authoring import proving
from tui_tutor.authoring.checker import check_course

WARNED = "steps:\n  - {id: q, ask: '?', answer: '1', in_a_row: 2}"
SEARCH = "steps:\n  - {search: soup, file: notes.txt, by: keywords, relevant: soup}"


@pytest.fixture
def proven(monkeypatch):
    ids, prove = [], proving.prove
    monkeypatch.setattr(
        proving, "prove", lambda course, entry, seeds: ids.append(entry.id) or prove(course, entry, seeds)
    )
    return ids


def test_only_the_edited_lesson_is_proven_again_and_warnings_stay(tmp_path, proven):
    write_lesson(tmp_path / "c", WARNED)
    write_lesson(tmp_path / "c", "steps:\n  - say: Hello", "two")
    first = check_course(tmp_path / "c")
    assert [finding.severity for finding in first[1]] == ["warning"]
    assert check_course(tmp_path / "c") == first
    assert proven == ["one", "two"]
    write_lesson(tmp_path / "c", "steps:\n  - say: ${1 / 0}", "two")
    assert [finding.severity for finding in check_course(tmp_path / "c")[1]] == ["warning", "error"]
    assert proven == ["one", "two", "two"]
    check_course(tmp_path / "c", seeds=21)
    assert proven[3:] == ["one", "two"]


def test_a_change_to_a_file_that_a_lesson_reads_is_noticed(tmp_path):
    folder = write_lesson(tmp_path / "c", SEARCH).parent
    (folder / "notes.txt").write_text("Make soup.\n\nMend a bike.\n")
    assert check_course(folder)[1] == []
    (folder / "notes.txt").write_text("Make a cake.\n\nMend a bike.\n")
    assert [finding.severity for finding in check_course(folder)[1]] == ["error"]


def test_a_change_to_a_translation_or_to_the_list_of_lessons_is_noticed(tmp_path):
    folder = shutil.copytree(STORED / "translation-1", tmp_path / "c")
    (folder / "course.yaml").write_text("format: 1\nid: c\nlessons: [one]\n")
    assert check_course(folder)[1] == []
    write_lesson(folder, WARNED, "two")
    assert ["not listed" in finding.message for finding in check_course(folder)[1]] == [True]
    translation = folder / "translations/pl/one.yaml"
    translation.write_text(translation.read_text("utf-8").replace("to ${side}", "to ${1}"), "utf-8")
    assert [finding.severity for finding in check_course(folder)[1]] == ["warning", "error"]


def test_the_command_finds_on_several_cores_what_one_finds(tmp_path, tutor, home):
    for name, body in {"one": WARNED, "two": "steps:\n  - say: ${1 / 0}", "three": SEARCH}.items():
        write_lesson(tmp_path / "c", body, name)
    printed = tutor("check", tmp_path / "c", ok=False).stdout
    shutil.rmtree(home / "cache")
    assert printed.startswith("\n".join(map(str, check_course(tmp_path / "c")[1])) + "\nChecked 3 lessons: 2 errors")
