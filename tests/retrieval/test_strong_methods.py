"""BM25, fusion and reranking, against bm25s and values recorded from sentence-transformers."""

import json
import shutil

import bm25s
import numpy as np
import pytest
import snowballstemmer
from model_kit import RECORDED, TINY, needs

from tui_tutor import api
from tui_tutor.embeddings.library import builtin_space
from tui_tutor.embeddings.sentences import models
from tui_tutor.labs.search.reasons import with_words_lit
from tui_tutor.retrieval.methods.bm25 import STOP_WORDS, Bm25Index
from tui_tutor.retrieval.methods.keywords import KeywordIndex
from tui_tutor.retrieval.methods.sentence_index import SentenceIndex
from tui_tutor.retrieval.sample import sample_collection
from tui_tutor.retrieval.searcher import Searcher

TIPS = [text for text in sample_collection().texts if "'" not in text]
RECORDED_TEXTS = json.loads((RECORDED / "index.json").read_text("utf-8"))["texts"]
VARIANTS = json.loads((RECORDED / "variants.json").read_text())


def test_bm25_is_that_of_bm25s_and_its_shares_add_up():
    texts = [" ".join(TIPS[at % 100 :: 7 + at % 50]) for at in range(1200)]
    stemmer = snowballstemmer.stemmer("english")
    how = {"stopwords": list(STOP_WORDS), "stemmer": stemmer, "token_pattern": r"\w+", "show_progress": False}
    theirs, ours = bm25s.BM25(k1=1.5, b=0.75), Bm25Index(texts)
    theirs.index(bm25s.tokenize(texts, **how), show_progress=False)
    for query in ["dripping taps and a dripping sink", *(query.text for query in sample_collection().queries[:12])]:
        # Lucene leaves out the constant factor k1 + 1.
        expected = 2.5 * theirs.get_scores(bm25s.tokenize([query], return_ids=False, **how)[0])
        ranking = ours.match(query).ranked()
        assert np.nan_to_num(ranking.scores) == pytest.approx(expected, rel=1e-5)
        assert sum(one.share for one in ours.word_shares(query, ranking.found[0])) == pytest.approx(expected.max())


@pytest.mark.parametrize("index", [Bm25Index, KeywordIndex])
@pytest.mark.parametrize(
    ("query", "text"),
    [("c++", "We teach C++."), ("istanbul", "İstanbul"), ("STRASSE", "Straße"), ("cafe", "café"), ("ข้าว", "กินข้าวผัด")],
)
def test_a_word_is_found_however_it_is_written(index, query, text):
    assert index(["We teach C.", "C# too", "แมวนอน", text]).match(query).ranked().found.tolist() == [3]


ACRONYM_TEXTS = [
    "Guidelines for those who cook, and support for it.",
    "The WHO's guidelines on malaria, for clinics far from any town.",
    "Ask HR, IT, or the NHS for support on any working day.",
    "A warning: IT IS NOT FOR THOSE WHO SMOKE. IT'S hot.",
    "IF NOT, STOP IT.",
]


@pytest.mark.parametrize(
    ("query", "word", "place"), [("WHO guidelines", "WHO", 1), ("WHO", "WHO", 1), ("IT SUPPORT", "IT", 2)]
)
def test_an_acronym_is_no_stop_word(query, word, place):
    index = Bm25Index(ACRONYM_TEXTS)
    match, shares = index.match(query), index.word_shares(query, place)
    assert match.ranked().found[0] == place and set(match.ranked().found) <= {0, place} and not match.weightless
    assert sum(one.share for one in shares) == pytest.approx(match.ranked().scores[place])
    assert any(word in text for text, role in with_words_lit(ACRONYM_TEXTS[place], shares, "lit") if role == "lit")


@pytest.mark.parametrize("query", ["who needs support", "WHO IS IT THAT COOKS", "guidelines AND support", "IT'S hot"])
def test_capitals_that_are_no_acronym_change_nothing(query):
    index = Bm25Index(ACRONYM_TEXTS)
    np.testing.assert_equal(index.match(query).ranked().scores, index.match(query.lower()).ranked().scores)
    assert not index.match(query).unknown or query.islower()
    assert (Bm25Index([tip.upper() for tip in TIPS]).relative_lengths == Bm25Index(TIPS).relative_lengths).all()


def test_other_languages_have_their_own_stems():
    assert Bm25Index(["pies", "o rowerach"], stems="polish").match("rowerem").ranked().found.tolist() == [1]


def test_hybrid_adds_reciprocal_ranks_and_the_reranker_keeps_to_its_shortlist():
    searcher, query = Searcher(sample_collection(), builtin_space), "the house is freezing"
    bm25, model, hybrid, reranked = (
        searcher.index(by).match(query).ranked() for by in ("bm25", "model", "hybrid", "rerank")
    )
    expected = np.zeros(120)
    for ranking in (bm25, model):
        for rank, place in enumerate(ranking.found, 1):
            expected[place] += 1 / (60 + rank)
    assert hybrid.scores == pytest.approx(expected)
    assert set(reranked.found) == set(hybrid.found[:20]) and list(reranked.found) != list(hybrid.found[:20])


@needs(models.RERANKER)
def test_the_reranker_agrees_with_sentence_transformers():
    texts = RECORDED_TEXTS
    pairs = [(texts[query], passage) for query in (3, 5, 11) for passage in texts[:9] + texts[10:]]
    assert models.load_reranker().score(pairs) == pytest.approx(
        json.loads((RECORDED / "reranker.json").read_text()), abs=2e-3
    )


def test_a_padding_token_in_a_text_shifts_no_position():
    assert api.load_encoder(RECORDED / "tiny-roberta").encode(["a <pad> b"])[0] == pytest.approx(
        VARIANTS["padded"], abs=1e-3
    )


def test_a_models_prompts_and_its_shorter_vectors_are_used(tmp_path):
    folder = shutil.copytree(TINY, tmp_path / "mine")
    settings = {"prompts": {"query": "ask ", "document": "tell "}, "truncate_dim": 6}
    (folder / "config_sentence_transformers.json").write_text(json.dumps(settings))
    index = SentenceIndex([RECORDED_TEXTS[2]], models.load(str(folder)))
    assert index.rows[0] == pytest.approx(VARIANTS["document"], abs=1e-4)
    assert index.match(RECORDED_TEXTS[1]).dots[0] == pytest.approx(
        np.dot(VARIANTS["query"], VARIANTS["document"]), abs=1e-4
    )
    assert models.load(str(shutil.copytree(TINY, tmp_path / "e5-small-v2"))).prompts["document"] == "passage: "


@pytest.mark.parametrize("by", ["bm25", "hybrid", "rerank"])
def test_the_command_gives_each_methods_own_score_and_reasons(tutor, by):
    printed = json.loads(tutor("search", "blocked sink", "--by", by, "--json", "--why").stdout)
    first = printed["results"][0]
    assert "plunger" in first["text"] and first["dot"] is None
    assert by == "rerank" or sum(one["share"] for one in first["why"]) == pytest.approx(first["score"])
