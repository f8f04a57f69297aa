"""Judging and measuring in the search lab: what is saved, for whom, and what the pages give away."""

import json

import pytest
from kit import Screen, english, learner_of, text_of
from term_kit import store_down

from tui_tutor.labs.lab import LabRequest
from tui_tutor.labs.search.judgment_book import JudgmentBook
from tui_tutor.labs.search.lab import open_lab
from tui_tutor.retrieval.documents.reading import read_collection
from tui_tutor.retrieval.judging.judgments import ASKED, NOT_FOUND, RELEVANT, Judgment
from tui_tutor.retrieval.sample import sample_collection

pytestmark = pytest.mark.both_databases
TIPS = "\n\n".join(sample_collection().texts)


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr("tui_tutor.embeddings.sentences.model_hub.cached_folder", lambda name: None)


@pytest.fixture
def notes(tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "tips.md").write_text(TIPS)
    return folder


def lab_of(*lines, name="ada", in_class=False):
    learner = learner_of(name=name)
    lab = open_lab(LabRequest(in_class=in_class, keeper=(learner.database, learner.name)))
    for line in lines:
        assert lab.enter(line), english(lab.refusal)
        lab.finish_jobs()
    return lab


JUDGING = [
    "page=judge",
    "tap washer",
    "find=DRIPPING",
    "y",
    "leaky faucet",
    "answer=not-found",
    "a typo",
    "forget=query",
]


def test_marks_last_for_their_own_learner_and_the_failed_query_counts(notes):
    lab_of(f"open={notes}", *JUDGING)
    assert lab_of(f"open={notes}", name="bob").book.queries == []
    moved = notes.rename(notes.with_name("moved"))
    lab = lab_of(f"open={moved}", "size=40", "overlap=10", "page=measure")
    assert lab.book.queries == ["tap washer", "leaky faucet"]
    assert lab.measurement().methods[0].means == (0.5, 0.5, 0.5)
    assert "the answer was not found" in text_of(lab.in_words())


def test_marks_are_there_by_any_path_to_the_same_folder(notes):
    (link := notes.with_name("link")).symlink_to(notes)
    store = lab_of(f"open={notes}", *JUDGING).store
    store.change(str(link), [Judgment("leaky faucet", ASKED), Judgment("by the link", ASKED)])
    for path in (link, notes):
        book = lab_of(f"open={path}").book
        assert set(book.queries) == {"tap washer", "leaky faucet", "by the link"}
        assert book.judged("tap washer").relevant and book.judged("leaky faucet").verdict == NOT_FOUND


@pytest.mark.parametrize("size", [8, 60])
def test_marks_made_at_another_passage_size_follow_a_move(notes, size):
    lab_of(f"open={notes}", f"size={size}", *JUDGING)
    (notes / "tips.md").rename(notes / "help.md")
    assert lab_of(f"open={notes.rename(notes.with_name('moved'))}").book.judged("tap washer").relevant


def test_marks_follow_when_one_of_several_paths_moves_but_not_to_other_documents(notes):
    store, faq, other = lab_of().store, notes.with_name("faq.txt"), notes.with_name("other.txt")
    faq.write_text("Ask at the desk.")
    other.write_text("Something else.")

    def book_of(*paths):
        return JudgmentBook(read_collection(paths), store)

    book_of(notes, faq).judge("tap", 0, RELEVANT)
    moved = faq.rename(faq.with_name("questions.txt"))
    assert not book_of(notes).queries and not book_of(other, moved).queries
    assert book_of(notes, moved).queries == ["tap"]


def test_a_mark_that_cannot_be_saved_is_not_shown(notes):
    lab = lab_of(f"open={notes}", *JUDGING[:3])
    with store_down(lab.store.database):
        assert not lab.enter("y") and not lab.relevant
        assert lab.enter("another query") and lab.trouble


def test_in_a_class_no_passage_is_stored_and_no_file_is_touched(tmp_path):
    lab = lab_of(f"paste={TIPS[:100].splitlines()[0]}", in_class=True)
    lab.paste(TIPS)
    assert all(map(lab.enter, JUDGING))
    assert "washer." not in str(lab.store.database.rows("SELECT * FROM judgments"))
    (again := lab_of(in_class=True)).paste("A new first line.\n" + TIPS)
    assert again.enter(f"export={tmp_path}/marks.csv") and "a new washer." in again.exported
    assert not (tmp_path / "marks.csv").exists() and not again.enter(f"import={__file__}")


def test_the_pool_is_judged_by_keys_and_names_no_method(notes):
    screen = Screen(learner_of())
    screen.press("s")
    screen.enter(f"open={notes}")
    screen.wait_for_work()
    assert screen.top.lab.methods == ("bm25", "model", "hybrid")
    screen.enter("methods=bm25 words")
    screen.press("tab")
    assert "BM25" not in screen.enter("soup too salty") and not screen.scrolls
    lab = screen.top.lab
    pool = lab.to_judge()
    assert set(pool) == {*lab.found("bm25")[:10], *lab.found("words")[:10]} and pool[0] != lab.found("bm25")[0]
    for place in pool:
        screen.press("right" if "soup" in lab.collection.texts[place] else "left")
    assert "All are judged" in screen.text
    screen.press("tab")
    for _ in range(2):
        screen.wait_for_work()
    assert "BM25 1.000 1.000 1.000 0%" in screen.flowing and "cannot tell" in screen.flowing


def test_the_command_measures_what_was_judged_in_the_plain_lab(notes, tutor, tmp_path):
    lines = ["methods=bm25", *JUDGING, f"export={tmp_path}/marks.csv"]
    assert tutor("search", "--lab", notes, "--plain", "--ascii", typed="\n".join(lines)).stdout.isascii()
    for more in ([], ["--judgments", tmp_path / "marks.csv"]):
        printed = json.loads(tutor("measure", notes, "--by", "bm25", "--json", *more).stdout)
        assert (printed["queries"], printed["methods"][0]["ndcg"]) == (2, 0.5)


def test_two_pastes_that_begin_alike_have_their_own_judgments():
    def pasted(rest):
        (lab := lab_of("methods=bm25")).paste(f"Frequently asked questions about our {rest}.\n\nWe open at nine.")
        return lab

    pasted("bikes").book.judge("what about bikes", 0, "1")
    assert (pasted("bakery").book.queries, pasted("bikes").book.queries) == ([], ["what about bikes"])


def test_a_judgment_on_a_file_reaches_a_passage_that_another_file_has_too(tmp_path, tutor):
    (folder := tmp_path / "twice").mkdir()
    for name, text in (("a", "Oil the chain."), ("b", "Oil the chain."), ("c", "Bake the bread.")):
        (folder / f"{name}.txt").write_text(text)
    (marks := tmp_path / "marks.csv").write_text("query,relevant,file\nchain,yes,b.txt\n")
    measured = json.loads(tutor("measure", folder, "--judgments", marks, "--by", "bm25", "--json").stdout)
    assert measured["methods"][0]["ndcg"] == 1
