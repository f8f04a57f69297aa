"""Passages come out the same however their file was saved."""

import csv
import io
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from kit import english
from markdown_it.parser_inline import ParserInline

from tui_tutor.errors import TutorError
from tui_tutor.retrieval.documents import reading
from tui_tutor.retrieval.documents.csv_tables import read_table
from tui_tutor.retrieval.documents.outline import Outline
from tui_tutor.retrieval.documents.reading import pasted_collection, read_collection

TEXTS = [
    "Oil the chain after rain, or it will rust.",
    'Rinse the rice; then simmer it "gently", with a lid.',
    "Zażółć 👩\u200d🔬 the roses in late winter, above a bud.",
]


@pytest.fixture
def read(tmp_path):
    def read(name, content, *columns):
        (path := tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_collection([path], columns)

    return read


def as_csv(rows, separator=",", **options):
    csv.writer(out := io.StringIO(), delimiter=separator, **options).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n", "\n---\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_line_of_text_is_a_passage(read, ending, mark):
    assert read("a.TXT", mark + ending.join(TEXTS)).texts == TEXTS


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "above",
    [[], [["My notes"], []], [["My notes", "", ""], ["", "", ""]], [["Exported"], ["Author", "the help desk"]]],
)
@pytest.mark.parametrize("header", [["ID", "Text", "price"], ["nummer", "Inhalt", "Preis"], None])
def test_a_table_is_read_however_it_was_saved(read, separator, above, header):
    if not header and len(above) == 2 and above[1][:1] == ["Author"]:
        return  # nothing tells that row from a passage
    rows = [*above, *([header] if header else []), *([n, text, "1,5"] for n, text in enumerate(TEXTS)), []]
    assert read("a.csv", "\ufeff" + as_csv(rows, separator)).texts == TEXTS


@pytest.mark.parametrize(
    "content",
    [
        as_csv([["text"], *([text] for text in TEXTS)]),
        as_csv([["My notes"], [], ["Passages"], *([text] for text in TEXTS)]),
        as_csv([[text] for text in TEXTS]),
        as_csv([["text", "", ""], *([text, "", ""] for text in TEXTS)], ";"),
        "\n".join(TEXTS),
        "sentence\n" + "\n".join(TEXTS),
        "id,text\n" + "\n".join(f"{n},{text}" for n, text in enumerate(TEXTS)).replace('"', "”"),
        "sep=;\n" + as_csv([["id", "text"], *enumerate(TEXTS)], ";"),
        as_csv([["", "id", "text"], *(["", n, text.replace(" the ", "\nthe ")] for n, text in enumerate(TEXTS))]),
    ],
)
def test_commas_in_the_text_never_cut_it_short(read, content):
    assert [text.replace("”", '"') for text in read("a.csv", content).texts] == TEXTS


@given(st.lists(st.text('ab ,;|"', min_size=1), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_wrote_is_read_back(texts, separator):
    texts = [f"a {text} b" for text in texts]
    read_table(as_csv([["id", "text"], *enumerate(texts)], separator, lineterminator="\n"), outline := Outline("a.csv"))
    assert [row.text for row in outline.paragraphs()] == [" ".join(text.split()) for text in texts]


def test_the_column_is_named_and_can_be_changed(read):
    content = as_csv([["Topic", "Answer"], *zip(["Rust?", "Rice?", "Roses?"], TEXTS, strict=True)])
    chosen = read("faq.csv", content)
    assert chosen.texts == TEXTS
    assert "the column 'Answer' is searched" in english(chosen.notes[0])
    assert chosen.passages[1].source == "faq.csv:3"
    assert read("faq.csv", content, "topic").texts[0] == "Rust?"
    assert read("faq.csv", content, "1", "2").texts[0] == f"Rust? {TEXTS[0]}"
    with pytest.raises(TutorError, match="Did you mean 'Answer'"):
        read("faq.csv", content, "anwser")


MARKDOWN = """---
title: Notes
---
# Bikes

Oil the **chain** after [rain](http://example.com),
or it will `rust`.

- [ ] One item
- Another &amp; more

## Why does it squeak?

> Dirt.

<!-- a comment -->

| Part | Life |
| --- | --- |
| pads | a year |

```sh
oil --chain
```

## A heading alone
"""


def test_markdown_gives_its_paragraphs_without_markup(read):
    found = read("a.md", MARKDOWN.replace("\n", "\r\n").replace("- A", "-\u00a0A")).passages
    assert [(passage.number, passage.text) for passage in found] == [
        (6, TEXTS[0]),
        (9, "One item"),
        (10, "Another & more"),
        (14, "Dirt."),
        (20, "Part: pads; Life: a year"),
        (22, "oil --chain"),
        (26, "A heading alone"),
    ]
    assert found[3].headings == ("Notes", "Bikes", "Why does it squeak?")


def test_a_folder_is_read_in_order_and_says_what_it_left_out(tmp_path):
    files = {"b.txt": TEXTS[1], "a.md": TEXTS[0], "sub/c.csv": f"text\n{TEXTS[2]}", "z.txt": TEXTS[0]}
    files |= {".git/x.txt": "hidden", "~$lock.txt": "lock", "run.py": "code", "old.txt": "\0", "paper.pdf": "%PDF"}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    found = read_collection([tmp_path])
    assert found.texts == TEXTS
    assert found.passages[2].source == "sub/c.csv:2"
    reasons = {file: english(reason) for file, reason in found.left_out}
    assert list(reasons) == ["old.txt", "paper.pdf", "run.py", "sub/loop"]
    for (file, reason), word in zip(reasons.items(), ["UTF-8", "damaged", "kind of file", "linked"], strict=True):
        assert word in reason and f"Left out: {file} ({reason})." in map(english, found.notes)
    assert english(found.notes[-1]) == "1 repeated passage was left out."


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.txt", "Zażółć".encode("cp1250"), "not UTF-8"),
        ("a.txt", "text".encode("utf-16"), "not UTF-8"),
        ("a.txt", " \n\n", "No passages"),
        ("a.csv", "id,text\n", "No passages"),
        ("a.csv", "id,price\n1,2.5\n", "no column holds words"),
        ("a.csv", "", "No passages"),
        ("a.xlsx", "PK", "save it as CSV"),
        ("a.pdf", "%PDF", "damaged"),
        ("a.csv", 'id,text\n1,fine\n2,"open\n3,lost\n', "line 3 is never closed"),
        ("a.csv", "text,id\nplain words here,1\nwords, with a comma,2\n", "line 3 has more cells"),
        ("a.json", '{\n"name": "a package"\n}', "not a list of records"),
    ],
    ids=range(11),
)
def test_bad_input_is_named(read, name, content, told):
    with pytest.raises(TutorError, match=told):
        read(name, content)


def test_limits(read, tmp_path, monkeypatch):
    with pytest.raises(TutorError, match="more than 2 passages"):
        pasted_collection("a\nb\nc", most=2)
    monkeypatch.setattr(reading, "MAX_MEGABYTES", 1)
    with pytest.raises(TutorError, match="over 1 MB"):
        read("big.txt", b"a\n" * (1 << 20))
    monkeypatch.setattr(reading, "MAX_FILES", 0)
    with pytest.raises(TutorError, match="folder is too large"):
        read_collection([tmp_path])
    with pytest.raises(TutorError, match=r"Did you mean 'big\.txt'"):
        read_collection([tmp_path / "bgi.txt"])


@pytest.mark.parametrize("width", [45, 62, 100])
@pytest.mark.parametrize("case", [str, str.lower])
def test_wrapped_prose_is_read_by_its_paragraphs_and_a_list_by_its_lines(read, width, case):
    paragraphs = [case(" ".join(TEXTS[at:] + TEXTS * 2)) for at in range(3)]
    assert read("a.txt", "\n\n".join(textwrap.fill(text, width) for text in paragraphs)).texts == paragraphs
    for lines in (TEXTS, [text.rstrip(".") for text in TEXTS]):
        assert len(read("b.txt", case("\n".join(lines)))) == 3


def test_a_question_is_searched_with_its_answer(read):
    table = as_csv([["id", "Question", "answer"], [1, "How do I reset my password?", TEXTS[0]], [2, "Why?", TEXTS[1]]])
    assert read("faq.csv", table).texts == [f"How do I reset my password? {TEXTS[0]}", f"Why? {TEXTS[1]}"]


@pytest.mark.parametrize("groups", [["Details", "", "Values"], ["", "Help", "Costs"]])
def test_a_row_that_groups_the_columns_is_not_their_header(read, groups):
    table = as_csv([groups, ["question", "answer", "price"], ["Why?", TEXTS[0], 3], ["How?", TEXTS[1], 4]])
    assert read("faq.csv", table).texts == [f"Why? {TEXTS[0]}", f"How? {TEXTS[1]}"]


@pytest.mark.parametrize("start", ["", "# ", "| h |\n| - |\n| "])
def test_an_endless_paragraph_is_cut_without_reading_its_markup(tmp_path, monkeypatch, start):
    read, parse = [], ParserInline.parse
    monkeypatch.setattr(ParserInline, "parse", lambda self, text, *rest: read.append(text) or parse(self, text, *rest))
    (tmp_path / "a.md").write_text(start + "[a](" * 25_000)
    assert len(read_collection([tmp_path / "a.md"]))
    assert max(map(len, read), default=0) < 100


def test_a_picture_held_in_its_address_does_not_make_a_paragraph_long(tmp_path):
    (tmp_path / "a.md").write_text(
        f"See ![the cat](data:image/png;base64,{'A' * 100_000}) and [this][1].\n\n[1]: a.html"
    )
    assert read_collection([tmp_path / "a.md"]).texts == ["See the cat and this."]
