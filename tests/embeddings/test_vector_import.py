import errno
import gzip
import io
import json
import os
import pickle
import random
import struct
from contextlib import suppress

import numpy as np
import pytest

from tui_tutor.embeddings import library
from tui_tutor.embeddings.formats.importing import Importer
from tui_tutor.embeddings.formats.packed import pack
from tui_tutor.embeddings.formats.rows import in_bulk
from tui_tutor.errors import TutorError

pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")  # from earlier tests' databases

PETS = {"żółw": [1.5, 0, -2], "猫": [0.25, 4, 0.5], "hen": [-1, 0.125, 3]}
ROWS = "żółw 1.5 0 -2\n猫 0.25 4 0.5\nhen -1 0.125 3\n"
CSV = ROWS.replace(" ", ",")
BINARY = b"3 3\n" + b"".join(w.encode() + b" " + struct.pack("<3f", *v) + b"\n" for w, v in PETS.items())

# Version 1 of the stored form, spelled out. Every later release must go on reading these bytes.
STORED = bytes.fromhex(
    "5455544f52564543 01000000 02000000 0200000000000000 66342020 000102030405060708090a0b0c0d0e0f"
    "0000000000000000000000000000000000000000"
    "00004040 00008040 00000000 000000c0"  # rows
    "0000a040 00000040 0000a040 00000040"  # norms, then lengths
    "6361740a e78cab0a"
)


@pytest.fixture
def read(tmp_path):
    def read(content, name="vectors.txt", **settings):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        space = library.read_file(tmp_path / name, importer := Importer(**settings))
        return {word: space.vector(word).tolist() for word in space.words}, importer.warnings

    return read


FORMS = {
    "glove": ROWS,
    "word2vec": f"3 3\n{ROWS}",
    "fasttext": "3 3\n" + ROWS.replace("\n", " \n"),
    "binary": BINARY,
    "binary without line breaks": BINARY[:4] + BINARY[4:].replace(b"\n", b""),
    "windows": "\ufeff3 3\r\n" + ROWS.replace("\n", "\r\n"),
    "blank lines": "\n3 3\n\n" + ROWS.replace("\n", "\n\n").strip(),
    "aligned": ROWS.replace(" ", "   "),
    "tab then spaces": "żółw\t1.5 0 -2\n猫\t0.25 4 0.5\nhen\t-1 0.125 3\n",
    "decimal commas": ROWS.replace(".", ","),
    "exponents": "".join(f"{w} {' '.join(f'{x:.6e}' for x in v)}\n" for w, v in PETS.items()),
    "decomposed accents": ROWS.replace("żó", "z\u0307o\u0301"),
    "typeset minus": ROWS.replace("-", "−"),
    "csv": f"word,x,y,z\n{CSV}",
    "negatives in brackets": "word,x,y,z\n" + CSV.replace("-2", "(2.00)").replace("-1", "(1)"),
    "columns numbered in brackets": f"word,(1),(2),(3)\n{CSV}",
    "csv with spaces": CSV.replace(",", ", "),
    "tsv": ROWS.replace(" ", "\t"),
    "semicolons": "\ufeffsłowo;x;y;z\r\n" + CSV.replace(",", ";").replace(".", ",").replace("\n", "\r\n;;;\r\n"),
    "quoted": "".join(",".join(f'"{c}"' for c in row.split()) + "\n" for row in ROWS.replace(".", ",").splitlines()),
    "title and margin": "sep=,\n,Pets of 2024,,,\n,,,,\n,word,x,y,z\n" + "".join(f",{r}\n" for r in CSV.split()),
    "numbered columns": f",0,1,2\n{CSV}",
    "numbered rows": ",word,x,y,z\n" + "".join(f"{n},{row}\n" for n, row in enumerate(CSV.split())),
    "words last": "x,y,z,word\n1.5,0,-2,żółw\n0.25,4,0.5,猫\n-1,0.125,3,hen\n",
    "notes": "word,x,y,z,note\n" + CSV.replace("-2\n", "-2,slow\n"),
    "totals": f"{CSV}Total,0.75,4.125,1.5\n",
}


@pytest.mark.parametrize("squeeze", [bytes, gzip.compress], ids=["plain", "gzipped"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_vectors(read, form, squeeze):
    content = FORMS[form]
    assert read(squeeze(content if isinstance(content, bytes) else content.encode())) == (PETS, [])


@pytest.mark.parametrize("word", ["hong kong", "- - -", "route 66", ",", '"', "#", "7", "nan", "word", "\xa0"])
@pytest.mark.parametrize("header", ["", "3 2\n"])
def test_odd_words(read, header, word):
    expected = {word: [1, 2], "owl": [3, 4], "elk": [5, 6]}
    assert read(f"{header}{word} 1 2\nowl 3 4\nelk 5 6\n") == (expected, [])


def test_control_codes_in_a_word_are_defused(read):
    assert read("1 2\n\x1b[31mred 1 2\n") == ({"?[31mred": [1, 2]}, [])


def test_warnings_and_the_word_limit(read):
    assert read(f"5 3\n{ROWS}") == (PETS, ["The header promises 5 words, but the file holds 3."])
    vectors, (warning,) = read(f"{ROWS}hen 9 9 9\n")
    assert vectors == PETS and "1 duplicate row, such as 'hen'" in warning
    assert read(f"3 3\n{ROWS}", limit=1) == read(BINARY, limit=1) == ({"żółw": PETS["żółw"]}, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"4 3\n{ROWS}owl 1 2", "line 5, 'owl' has 2 values"), (f"owl 1 2\n{ROWS}", "line 1, 'owl' has 2 values"),
        (f"{ROWS}owl 0.1 0.2 0.3 0.4", "line 4, 'owl' has 4 values"), (f"{ROWS}owl 1 nan 3", "line 4, 'nan'"),
        (f"{ROWS}owl 1 1e99 3", "line 4, '1e99'"), (f"owl,1,n/a,3\n{CSV}", "line 1, 'n/a'"),
        (f"{CSV}owl,1,,3", "line 4, an empty cell"), (f"{CSV}owl,0,5,1,5,2,5", "Decimal commas"),
        (f"{CSV},1,2,3", "Line 4 has no word"), (f'{CSV}owl,"1,234",2,3', "decimal or a number in the thousands"),
        ("0.5,1.5\n2.5,3.5\n", "no column of words"), ("", "no word vectors"), ("word,x,y\n", "no word vectors"),
        ("3 3\n", "no word vectors"), ("żółw 1 2".encode("cp1250"), "UTF-8"), (ROWS.encode("utf-16"), "UTF-8"),
        (pickle.dumps(PETS), "pickle"), (b"PK\x03\x04", "zip"), (BINARY[:-6], "cut off or damaged at word 3"),
        (gzip.compress(ROWS.encode())[:-12], "gzip"), ("1 8193\nowl 1", "8,192"), ("x" * 400_000, "line is longer"),
        ("owl" + ",1" * 100_000, "8,192"), ("owl " + "1" * 100_000 + "x", "no word vectors"),
        (b"1 1\nowl " + struct.pack("<f", np.inf), "not a usable number"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)  # fmt: skip
def test_bad_files_are_refused_with_the_cause(read, content, cause):
    with pytest.raises(TutorError, match=f"vectors.txt: .*{cause}"):
        read(content)


def test_brackets_among_decimal_commas_may_be_negative_numbers_or_pairs(read):
    table = "word;x;y\ncat;0,5;(2,5)\ndog;0,75;(1,5)\n"
    with pytest.raises(TutorError, match=r"'\(2,5\)' may be a negative number or a pair"):
        read(table)
    assert read(table.replace("0,", ""))[0] == {"cat": [2, 5], "dog": [1, 5]}


def test_a_size_limit_applies_to_unpacked_bytes(read):
    with pytest.raises(TutorError, match="larger than 1 MB"):
        read(gzip.compress(ROWS.encode() * 30_000), most_bytes=10**6)


def test_a_fault_deep_in_a_long_file_names_its_line(read):
    lines = [f"w{n} " + "0.5 " * 100 for n in range(1000)]
    lines[876] = lines[876].replace("0.5", "0.5.5", 1)
    with pytest.raises(TutorError, match="line 877"):
        read("\n".join(lines))


@pytest.mark.slow
def test_mangled_files_load_or_are_refused(read):
    rng, loaded = random.Random(0), 0
    for _ in range(1500):
        content = rng.choice([*FORMS.values()])
        content = bytearray(content if isinstance(content, bytes) else content.encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(content) + 1)
            content[at : at + rng.choice((0, 1, 9))] = rng.choices(b' ,;\t\n\r".-e059a', k=rng.randint(0, 2))
        with suppress(TutorError):
            assert np.isfinite(list(read(bytes(content))[0].values())).all()
            loaded += 1
    assert loaded > 100


@pytest.mark.parametrize("lines", [["0.1 0.2 0.3", "0.4"], ["0.1", "0.2 0.3 0.4"], ["0.1  0.2"], ["0.1\x000.2"], ["-"]])
def test_bulk_reading_declines_ragged_lines(lines):
    assert in_bulk(["word"] * len(lines), lines, len(lines[0].split())) is None


@pytest.mark.parametrize("line", ["1 true", '1 "2"', "1,2", "1 null", "1 1e999", "1 " + "9" * 400, "1 [2]"])
def test_bulk_reading_takes_only_numbers(line):
    assert in_bulk(["word"], [line], 2) is None


def test_numbers_are_read_as_python_reads_them(read):
    rng = random.Random(0)
    usual = [f"{rng.gauss(0, 10 ** rng.randint(-8, 3)):.{rng.randint(0, 20)}{rng.choice('feEg')}}" for _ in range(500)]
    assert in_bulk(["word"], [" ".join(usual)], 500) is not None
    for cells in (usual, [".5", "+1", "2.", "007", "-.25e1"]):
        assert np.array_equal(read("word " + " ".join(cells))[0]["word"], np.array([*map(float, cells)], np.float32))


@pytest.mark.parametrize("name", ["v.txt", "v.bin", "v.txt.gz", "v.bin.gz"])
def test_reads_what_gensim_writes(tmp_path, name):
    theirs = pytest.importorskip("gensim.models").KeyedVectors(50)
    theirs.add_vectors([f"słowo{n}" for n in range(1500)], np.random.default_rng(0).normal(0, 0.1, (1500, 50)))
    theirs.save_word2vec_format(tmp_path / name, binary="bin" in name)
    shares = []
    ours = library.read_file(tmp_path / name, Importer(progress=shares.append))
    assert ours.words == theirs.index_to_key
    np.testing.assert_array_equal(ours.rows, theirs.vectors)
    assert len(shares) > 1 and shares == sorted(shares) and shares[-1] == pytest.approx(1, abs=0.01)


def test_version_1_always_opens(read):
    assert read(STORED, "old.vectors") == read(STORED, "renamed.bin") == ({"cat": [3, 4], "猫": [0, -2]}, [])


def test_the_stored_form_is_written_byte_for_byte():
    pack([(["cat", "猫"], np.float32([[3, 4], [0, -2]]))], written := io.BytesIO(), content_id=bytes(range(16)))
    assert written.getvalue() == STORED


def test_a_newer_or_damaged_stored_file_is_reported(read):
    with pytest.raises(TutorError, match="newer"):
        read(STORED[:8] + b"\x02" + STORED[9:], "new.vectors")
    not_numbers = [STORED[:at] + b"\xff" * 4 + STORED[at + 4 :] for at in (12, 16, 24, 64, 80)]
    for content in [*(STORED[:size] for size in range(len(STORED))), *not_numbers]:
        with pytest.raises(TutorError, match="damaged"):
            read(content, "cut.vectors")


def test_an_interrupted_replacement_keeps_the_old_vectors(tmp_path, home):
    def interrupt(share):
        raise KeyboardInterrupt

    (source := tmp_path / "pets.bin").write_bytes(BINARY)
    library.add(source, "pets", Importer(limit=2))
    with pytest.raises(KeyboardInterrupt):
        library.add(source, "pets", Importer(progress=interrupt), replace=True)
    assert os.listdir(home / "vectors") == ["pets.vectors"]
    assert len(library.open_space("Pets")) == 2


def test_import_works_on_a_disk_without_links(tmp_path, monkeypatch):
    def refuse(*args, **settings):
        raise OSError(errno.EPERM, "no links here")

    monkeypatch.setattr(os, "link", refuse)
    (source := tmp_path / "pets.bin").write_bytes(BINARY)
    assert library.add(source, "pets", Importer()).words == list(PETS)


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "Built-In", "x" * 61])
def test_unusable_names(name):
    with pytest.raises(TutorError, match="cannot be a name"):
        library.free_name(name)


@pytest.mark.parametrize(
    ("file", "vocabulary", "words", "number_type"),
    [
        ("vocab.txt", "[PAD]\nowl\n##s\n", ["[PAD]", "owl", "##s"], "float32"),
        ("vocab.json", {"Ġowl": 0, "s": 1, "ĠÅ¼uk": 2}, ["owl", "##s", "żuk"], "float16"),
        ("tokenizer.json", {"model": {"vocab": [["▁owl", 0], ["s", 0], ["▁猫", 0]]}}, ["owl", "##s", "猫"], "bfloat16"),
    ],
)
@pytest.mark.slow
def test_a_models_token_table(tmp_path, file, vocabulary, words, number_type):
    pytest.importorskip("ml_dtypes")
    save_file = pytest.importorskip("safetensors.numpy").save_file
    table = np.arange(8).reshape(4, 2).astype(number_type)  # the last row is padding, with no token
    save_file({"position_embeddings.weight": -table, "bert.word_embeddings.weight": table}, tmp_path / "m.safetensors")
    with pytest.raises(TutorError, match="to name the rows"):
        library.read_file(tmp_path, Importer())
    (tmp_path / file).write_text(vocabulary if file == "vocab.txt" else json.dumps(vocabulary), encoding="utf-8")
    space = library.read_file(tmp_path, Importer())
    assert (space.words, space.rows.tolist()) == (words, [[0, 1], [2, 3], [4, 5]])


@pytest.mark.parametrize(
    ("file", "cause"), [("pytorch_model.bin", "never opened"), ("m.safetensors", "cannot be read")]
)
def test_a_model_without_usable_weights(tmp_path, file, cause):
    pytest.importorskip("safetensors")
    (tmp_path / file).write_bytes(pickle.dumps(PETS))
    with pytest.raises(TutorError, match=cause):
        library.read_file(tmp_path, Importer())
