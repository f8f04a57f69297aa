"""The forward pass against what scripts/record_model_values.py recorded from sentence-transformers and transformers."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from model_kit import REAL_MODELS, RECORDED, TINY, needs
from scipy.special import ndtr, softmax

from tui_tutor import api
from tui_tutor.embeddings.sentences import models
from tui_tutor.embeddings.sentences.encoder import SentenceEncoder
from tui_tutor.embeddings.sentences.kernels import gelu, mix_by_softmax
from tui_tutor.embeddings.sentences.lesson_model import LESSON_MODEL
from tui_tutor.embeddings.sentences.shipped import FOLDER, shipped

INDEX = json.loads((RECORDED / "index.json").read_bytes())
TEXTS = INDEX["texts"]
MANY = [f"the dog bit {'man ' * (number % 9)}{number}" for number in range(200)]
every_model = pytest.mark.parametrize(
    "name",
    [*(pytest.param(name, marks=needs(name)) for name in REAL_MODELS), "tiny-bert", "tiny-distilbert", "tiny-roberta"],
)


def source_of(name):
    return name if name in REAL_MODELS else str(RECORDED / name)


def cosines(rows, others):
    rows, others = (m / np.linalg.norm(m, axis=1, keepdims=True) for m in (rows, others))
    return rows @ others.T


def all_weights(trace):
    heads = range(1, trace.heads + 1)
    return np.array([[trace.head(layer, head).weights() for head in heads] for layer in range(1, trace.layers + 1)])


@every_model
def test_vectors_are_those_of_sentence_transformers(name):
    ours, theirs = api.load_encoder(source_of(name)).encode(TEXTS), np.load(RECORDED / f"{name}.npz")["vectors"]
    assert ours.shape == theirs.shape and ours.dtype == np.float32
    assert np.abs(cosines(ours, ours) - cosines(theirs, theirs)).max() < 0.0005
    assert np.abs(ours - theirs).max() < 0.002


@every_model
@pytest.mark.parametrize("place", INDEX["traced"])
def test_tokens_attention_and_layers_are_those_of_transformers(name, place):
    trace, theirs = models.load(source_of(name)).trace(TEXTS[place].strip()), np.load(RECORDED / f"{name}.npz")
    assert list(trace.tokens) == theirs[f"tokens-{place}"].tolist()
    assert np.abs(all_weights(trace) - theirs[f"weights-{place}"]).max() < 0.002
    assert np.abs(trace.weights_from(3) - theirs[f"weights-{place}"][:, :, 3]).max() < 0.002
    assert trace.states[:, 2] == pytest.approx(theirs[f"states-{place}"].astype(float), abs=0.005, rel=0.002)


def test_the_shipped_results_are_those_of_transformers_too(without_model):
    theirs = np.load(RECORDED / f"{REAL_MODELS[0]}.npz")
    assert np.abs(all_weights(LESSON_MODEL.trace(TEXTS[0])) - theirs["weights-0"]).max() < 0.005
    assert np.abs(LESSON_MODEL.encode(TEXTS[:1]) - theirs["vectors"][:1]).max() < 0.0005
    with pytest.raises(api.TutorError, match="tui-tutor model fetch"):
        api.calc('sentence("Nobody has shipped this.")')


@needs()
@pytest.mark.slow
def test_all_that_is_shipped_is_what_the_model_computes():
    encoder, stored = models.load(), shipped()
    for part, positions in ((stored.vectors, True), (stored.orderless, False)):
        rows = np.reshape(list(part.values()), (-1, 384))
        assert np.allclose(encoder.encode(list(part), positions=positions), rows, atol=0.0005)
    assert stored.tokens == {text: encoder.tokens(text) for text in stored.tokens}
    for text, states in stored.states.items():
        assert np.allclose(encoder.trace(text).states, states, atol=0.002, rtol=0.001)
    for text in stored.projections:
        assert np.abs(all_weights(LESSON_MODEL.trace(text)) - all_weights(encoder.trace(text))).max() < 0.01


def test_the_shipped_results_are_small_and_credited():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) <= 3_000_000
    assert models.DEFAULT_MODEL in (FOLDER.parent / "NOTICE").read_text("utf-8")


def test_gelu_is_the_exact_one_within_3e_5():
    x = np.concatenate([np.linspace(-12, 12, 99_000), np.linspace(-1e4, 1e4, 1000)]).astype(np.float32).reshape(100, -1)
    bias = np.linspace(-1, 1, x.shape[1], dtype=np.float32)
    assert np.abs(gelu(x.copy(), bias) - (x + bias) * ndtr((x + bias).astype(float))).max() < 3e-5


@pytest.mark.parametrize("shift", [0, 200, -200], ids=["ordinary", "powers too large", "powers too small"])
@pytest.mark.parametrize("tokens", [1, 7, 301])
def test_attention_mixes_as_scipys_softmax_does(shift, tokens):
    queries, keys, values = np.random.default_rng(0).normal(size=(3, 2, 3, tokens, 32)).astype(np.float32)
    queries[..., 0], keys[..., 0] = 1, shift
    mixed = np.empty_like(queries)
    mix_by_softmax(queries, keys, values, mixed)
    assert np.allclose(mixed, softmax(queries.astype(float) @ keys.swapaxes(-1, -2), axis=-1) @ values, atol=1e-3)


@settings(max_examples=25)
@given(st.lists(st.text(max_size=90), max_size=30))
def test_a_text_gets_the_same_vector_in_any_company(texts):
    encoder = api.load_encoder(TINY)
    alone = np.reshape([encoder.encode([text])[0] for text in texts], (-1, 16))
    together = encoder.encode(texts)
    assert together.shape == alone.shape and np.allclose(together, alone, atol=1e-4)


def test_threads_change_nothing():
    one, three = (SentenceEncoder(TINY, "tiny", threads).encode(MANY) for threads in (1, 3))
    assert np.allclose(one, three, atol=1e-6)


def test_truncation_is_reported_and_keeps_the_end_marker():
    encoder, fits = api.load_encoder(TINY), "dog " * 62
    assert encoder.truncated(["dog", fits, fits + "man"]) == [2]
    assert np.allclose(*encoder.encode([fits, fits + "man"]), atol=1e-6)
    trace = models.load(str(TINY)).trace(fits + "man bit")
    assert (len(trace.tokens), trace.tokens[-1], trace.tokens_dropped) == (64, "[SEP]", 2)


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_rises_to_one_and_can_cancel(threads):
    encoder, heard = SentenceEncoder(TINY, "tiny", threads), []
    encoder.encode(MANY, heard.append)
    assert len(heard) > 2 and heard == sorted(heard) and heard[-1] == 1

    def stop(share):
        heard.append(share)
        raise KeyboardInterrupt

    heard.clear()
    with pytest.raises(KeyboardInterrupt):
        encoder.encode(MANY, stop)
    assert len(heard) == 1


@pytest.mark.parametrize("texts", ["one text", [None], ["a", 2], 5, [b"bytes"]], ids=range(5))
def test_what_is_not_a_list_of_texts_is_refused(texts):
    with pytest.raises(api.TutorError, match="list of strings"):
        api.load_encoder(TINY).encode(texts)


def test_any_sequence_of_any_text_will_do():
    encoder = api.load_encoder(TINY)
    expected = encoder.encode(["the dog", "?"])
    assert np.array_equal(encoder.encode(np.array(["the dog", "?"])), expected)
    assert np.array_equal(encoder.encode(text for text in ("the dog", "\ud800")), expected)


def test_tokens_are_found_as_people_name_them():
    trace = models.load(str(TINY)).trace("The dog bit the café.")
    assert [trace.place_of(name) for name in ("DOG", "the", "the#2", "Café", "##f", "[sep]")] == [2, 1, 4, 5, 7, 10]
    for name in ("the#3", "dig", ""):
        with pytest.raises(api.TutorError, match="no token"):
            trace.place_of(name)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_an_encoder_that_has_run_survives_a_fork_and_loads_no_pytorch():
    code = f"""if True:
        import os, sys
        from tui_tutor import api
        assert not {{"tokenizers", "huggingface_hub"}} & set(sys.modules)
        encoder = api.load_encoder({str(TINY)!r})
        before = encoder.encode({MANY!r})
        if not os.fork():
            os._exit(int(abs(encoder.encode({MANY!r}) - before).max() > 1e-6))
        assert os.wait()[1] == 0 and "torch" not in sys.modules
    """
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=100)
    assert (done.returncode, done.stderr) == (0, "")
