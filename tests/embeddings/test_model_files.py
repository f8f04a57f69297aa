"""Finding, fetching and refusing sentence models."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import wait

import pytest
from model_kit import TINY, files_of, hub_of

from tui_tutor import api
from tui_tutor.embeddings.sentences import models, tokenizer

FILES = files_of(TINY)
BARE = {name: FILES[name] for name in ("config.json", "tokenizer.json", "model.safetensors")}


def changed(file, **settings):
    return {file: json.dumps(json.loads(FILES[file]) | settings).encode()}


@pytest.fixture
def hub(tmp_path):
    repositories = {
        models.DEFAULT_MODEL: FILES | {"pytorch_model.bin": b"a pickle", "modeling.py": b"code"},
        "some/bare": BARE,
        "some/mpnet": FILES | changed("config.json", model_type="mpnet"),
        "some/pickled": {"config.json": FILES["config.json"], "tokenizer.json": b"{}", "pytorch_model.bin": b"x"},
    }
    with hub_of(repositories, tmp_path / "cache") as served:
        yield served


def test_a_model_is_fetched_once_and_only_when_named(tutor, hub):
    environment, downloaded = hub
    assert "tui-tutor model fetch" in tutor("attention", "the dog", "--json", ok=False, **environment).stderr
    assert json.loads(tutor("model", "show", "--json", **environment).stdout)["present"] is False
    assert downloaded == []
    first = tutor("attention", "the dog", "--json", "--model", "all-MiniLM-L6-v2", **environment)
    assert json.loads(first.stdout)["tokens"] == ["[CLS]", "the", "dog", "[SEP]"] and "Fetching" in first.stderr
    assert "model.safetensors" in downloaded and all(name.endswith((".json", ".safetensors")) for name in downloaded)
    again = tutor("attention", "the dog", "--json", **environment | {"HF_HUB_OFFLINE": "1"})
    assert (again.stdout, again.stderr) == (first.stdout, "")


def test_a_model_with_no_sentence_settings_is_known_to_be_whole(tutor, hub):
    tutor("model", "fetch", "some/bare", **hub[0])
    assert json.loads(tutor("model", "show", "some/bare", "--json", **hub[0]).stdout)["pooling"] == "mean"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("some/mpnet", "type mpnet"),
        ("some/pickled", "Pickled weights"),
        ("some/typo", "no such model"),
        ("some/gated", "publisher has approved"),
        ("some/filtered", "a filter or a proxy"),
    ],
)
@pytest.mark.slow
def test_a_model_is_refused_by_name_before_its_weights_are_fetched(tutor, hub, name, reason):
    said = tutor("model", "fetch", name, ok=False, **hub[0]).stderr.splitlines()[-1]
    assert name in said and reason in said
    assert all(file.endswith(".json") for file in hub[1])


def test_a_cancelled_fetch_leaves_no_model_and_can_be_taken_up_again(hub):
    code = """if True:
        from tui_tutor import api
        def stop(share):
            if share:
                raise InterruptedError("mine")
        try:
            api.load_encoder(progress=stop)
        except InterruptedError as error:
            print(error, api.has_model())
        heard = []
        print(api.load_encoder(progress=heard.append).dimensions, heard[-1], api.has_model())
    """
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | hub[0], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("mine False\n16 1.0 True\n", "")


def test_a_cache_that_holds_part_of_a_model_does_not_count(tmp_path, without_model):
    repository = tmp_path / "hub" / "models--some--model"
    folder = shutil.copytree(TINY, repository / "snapshots" / "abc")
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text("abc")
    assert api.has_model("some/model")
    (folder / "modules.json").unlink()
    assert not api.has_model("some/model")
    with pytest.raises(api.TutorError, match="Check the network"):
        api.load_encoder("some/model")


DENSE = [*json.loads(FILES["modules.json"]), {"path": "3_Dense", "type": "sentence_transformers.models.Dense"}]
FLAWS = [
    (changed("config.json", model_type="gpt2"), "type gpt2"),
    (changed("config.json", hidden_act="relu"), "hidden_act = relu"),
    (changed("config.json", position_embedding_type="relative_key"), "relative_key"),
    (changed("1_Pooling/config.json", pooling_mode="lasttoken"), "pooling = lasttoken"),
    (changed("1_Pooling/config.json", include_prompt=False), "include_prompt"),
    (
        {**changed("config.json", architectures=["BertForSequenceClassification"]), "modules.json": None},
        "is a reranker",
    ),
    ({"modules.json": json.dumps(DENSE).encode()}, "with Dense"),
    (changed("config.json", num_hidden_layers=3), "model.safetensors of mine is damaged"),
    (changed("config.json", num_attention_heads=5), "model.safetensors of mine is damaged"),
    ({"config.json": b"{"}, "cannot be read"),
    ({"modules.json": b"[1]"}, "cannot be read"),
    ({"model.safetensors": FILES["model.safetensors"][:-100]}, "damaged"),
    ({"model.safetensors": b"version https://git-lfs.github.com/spec/v1\n"}, "damaged"),
    ({"model.safetensors": b""}, "damaged"),
    ({"tokenizer.json": b"[]"}, "tokenizer.json of mine is damaged"),
    ({"tokenizer.json": (TINY.parent / "tiny-roberta" / "tokenizer.json").read_bytes()}, "tokenizer.json of mine"),
    ({"model.safetensors": None}, "Pickled weights"),
    ({"config.json": None}, "no config.json"),
]


@pytest.mark.parametrize(("changes", "reason"), FLAWS, ids=range(len(FLAWS)))
def test_a_folder_that_cannot_be_run_is_refused_with_the_reason(tmp_path, changes, reason):
    folder = shutil.copytree(TINY, tmp_path / "mine")
    for file, content in changes.items():
        (folder / file).unlink() if content is None else (folder / file).write_bytes(content)
    with pytest.raises(api.TutorError, match=reason) as refusal:
        api.load_encoder(folder)
    assert "mine" in str(refusal.value)


def test_a_tokenizer_that_is_opened_ahead_is_opened_once_and_still_says_what_is_wrong(tmp_path):
    whole, damaged = (shutil.copytree(TINY, tmp_path / name) for name in ("whole", "damaged"))
    (damaged / "tokenizer.json").write_bytes(b"[]")
    for folder in (whole, damaged):
        models.start_loading(str(folder))
    wait(tokenizer._opening.values())
    (whole / "tokenizer.json").write_bytes(b"[]")
    assert models.load(str(whole)).tokens("the dog") == models.load(str(TINY)).tokens("the dog")
    with pytest.raises(api.TutorError, match=r"tokenizer\.json of damaged is damaged"):
        api.load_encoder(damaged)


@pytest.mark.parametrize("name", ["", "../up", "/no/such/folder", "a b", "a/b/c", "x" * 5000, "~nobody/x", __file__])
def test_what_is_neither_a_folder_nor_a_name_is_refused_without_the_network(without_model, name):
    with pytest.raises(api.TutorError, match="neither a folder nor"):
        api.load_encoder(name)


def test_a_class_has_its_own_model_and_no_other(monkeypatch, without_model):
    monkeypatch.setattr(models, "_class_model", None)
    monkeypatch.setattr(models.model_hub, "download", lambda *_: pytest.fail("a download was started"))
    models.restrict_to_class(str(TINY))
    assert (models.load().name, models.name_of(), models.may_fetch()) == ("tiny-bert", "tiny-bert", False)
    for other in (str(TINY.parent / "tiny-roberta"), models.DEFAULT_MODEL):
        assert not models.is_present(other)
        for attempt in (models.load, models.fetch):
            with pytest.raises(models.ModelMissing, match="not turned on"):
                attempt(other)
    with pytest.raises(models.ModelMissing):
        api.calc('sentence("The lessons\' numbers are those of the default model alone.")')
