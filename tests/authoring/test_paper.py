"""Worksheets, their keys and GIFT."""

import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from kit import LENGTH_QUESTION, write_lesson
from markdown_it import MarkdownIt

from tui_tutor.authoring.paper.gift import gift
from tui_tutor.authoring.paper.html_sheet import html_worksheet
from tui_tutor.authoring.paper.markdown_sheet import markdown_worksheet
from tui_tutor.authoring.paper.questions import Export
from tui_tutor.course.opening import open_course
from tui_tutor.document.formulas.mathml import mathml
from tui_tutor.document.formulas.parser import parse


@pytest.fixture
def export_of(tmp_path):
    return lambda body: Export(open_course(write_lesson(tmp_path / "c", body)))


def tags_in(html):
    """Each tag with its attributes."""
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def test_worksheets_are_seeded_and_their_keys_separate(tmp_path, tutor):
    path = write_lesson(tmp_path / "c", LENGTH_QUESTION.replace("How long", "<b>How</b> long"))
    tutor("export", path, "--variants", "4", "--out", tmp_path / "out")
    sheets = [(tmp_path / "out" / f"worksheet-{n}.md").read_text("utf-8") for n in range(1, 5)]
    assert sheets[0] == markdown_worksheet(Export(open_course(path)), 1)[0]
    vectors = [json.loads(re.search(r"\[.*\]", sheet)[0]) for sheet in sheets]
    assert len(set(map(tuple, vectors))) > 1
    for number, (x, y) in enumerate(vectors, 1):
        assert f"The answer is {abs(complex(x, y)):g}." in (tmp_path / "out" / f"key-{number}.md").read_text("utf-8")
    assert not any("answer is" in sheet or "<b>" in sheet for sheet in sheets)
    assert "--force" in tutor("export", path, "--out", tmp_path / "out", ok=False).stderr


def gift_questions(text):
    """The parts of each question, split on the characters that GIFT reserves."""
    blocks = [block for block in text.strip().split("\n\n") if not block.startswith("$CATEGORY")]
    plain = r"(?:\\.|[^\\~=#{}:])*"
    found = [
        re.fullmatch(rf"::{plain}::\[html\]({plain})\{{(.*)\n####{plain}\}}", block, re.DOTALL) for block in blocks
    ]
    assert all(found), blocks[found.index(None)]
    return [match.groups() for match in found]


def test_gift_escapes_what_moodle_reserves(tmp_path):
    body = """
    steps:
      - id: q
        choose: "a = b: {c} ~ #d <i>x</i>\\n\\nnext"
        options: ["3:4", "%50% = half", {text: "x~y", why: "no #1"}]
        answer: "3:4"
      - {id: n, ask: Length, answer: "norm([3, 4])"}
    """
    (text, options), (_, numeric) = gift_questions(gift(Export(open_course(write_lesson(tmp_path / "c", body))), 3))
    assert text == r"<p>a \= b\: \{c\} \~ \#d &lt;i&gt;x&lt;/i&gt;</p>\n<p>next</p>"
    assert sorted(options.split("\n")) == [r"=3\:4", r"~[html]%50% \= half", r"~x\~y#no \#1"]
    right, slip, *_ = numeric.removeprefix("#").split("\n")
    assert [float(part) for part in right[1:].split(":")] == pytest.approx([5, 0.005], rel=1e-4)
    assert slip.startswith("=%0%25:0.005#25 is the sum of squares")


@pytest.mark.slow
def test_the_whole_built_in_course_exports():
    course = open_course()
    assert len(gift_questions(gift(Export(course), 1))) >= 60
    sheet, key = markdown_worksheet(Export(course), 1)
    assert sheet.count("### Question") == key.count("### Question") >= 60


WITH_CONTEXT = """
let: {M: "[[1, 20], [300, 4]]", words: '["cat", "dog"]'}
context: |
  ${table(M, rows=words, columns=words)}
steps:
  - {id: w, text: The first pair is done for you., work: "dot([3, 4], [5, 2])", fill: 2}
  - {id: m, work: "M @ M", points: 2}
  - id: f
    choose: 'Is $\\frac{a}{\\sqrt{b}}$ small?'
    options: [small, large]
    answer: small
    let: {U: "[3, 4]"}
    plot: U
"""


def test_every_export_has_the_table_and_the_lines_that_are_done(export_of):
    export = export_of(WITH_CONTEXT)
    markdown, html, moodle = markdown_worksheet(export, 1)[0], html_worksheet(export, 1)[0], gift(export, 1)
    for text in (MarkdownIt().enable("table").render(markdown), html):
        assert len(re.findall(r"<th[^>]*>dog</th>", text)) == 3
        assert text.count("3×5 = 15") == 1
        assert "4×2" not in text
        assert "Question 2 (2 points)" in text
    assert all(">dog</th>" in text for text, _ in gift_questions(moodle))
    assert r"3×5 \= 15" in gift_questions(moodle)[0][0]


def test_html_needs_no_other_file_and_sets_formulas_and_figures(export_of):
    sheet, key = html_worksheet(export_of(WITH_CONTEXT), 1)
    tags = tags_in(sheet)
    assert {"mfrac", "msqrt", "svg", "style"} <= {tag for tag, _ in tags}
    assert not any(tag in ("script", "link") or {"src", "href"} & set(attributes) for tag, attributes in tags)
    assert "15 + 8 = 23" in key
    assert "15 + 8" not in sheet


HOSTILE = [
    r"\`<img src=x>`",
    "``<img src=x>`",
    "```\n<img src=x>\n````\n<img src=x>",
    "`a\n\n<img src=x>`",
    "![a](x)",
    r"$\text{</math><img src=x>}$",
    r"$\unknown{<img src=x>}$",
    '[a](b "$<img src=x>$")',
]


@pytest.mark.parametrize("text", HOSTILE)
def test_no_tag_of_a_lesson_survives_in_any_export(export_of, text):
    step = {"id": "q", "choose": text, "options": [text, "other"], "answer": "other"}
    export = export_of(f"steps: [{json.dumps(step)}]")
    rendered = [MarkdownIt("commonmark", {"html": True}).render(page) for page in markdown_worksheet(export, 1)]
    for html in (*rendered, *html_worksheet(export, 1), gift(export, 1)):
        assert "img" not in {tag for tag, _ in tags_in(html)}


@pytest.mark.parametrize(
    ("latex", "shape"),
    [
        (r"\frac{a}{b}", "mfrac(a b)"),
        (r"\sqrt[3]{x}", "mroot(x 3)"),
        (r"\sum_{i}^{n}", "munderover(∑ i n)"),
        (r"x_i^2", "msubsup(x i 2)"),
        (r"x^2", "msup(x 2)"),
        (r"\hat{v}", "mover(v ˆ)"),
        (r"a < b", "a < b"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "( mtable(mtr(mtd(1) mtd(2)) mtr(mtd(3) mtd(4))) )"),
    ],
)
def test_mathml_keeps_a_formulas_structure(latex, shape):
    def outline(element):
        inside = " ".join(map(outline, element))
        return element.text or (inside if element.tag == "mrow" else f"{element.tag}({inside})")

    formula, source = ElementTree.fromstring(mathml(parse(latex), latex, True))[0]
    assert (outline(formula), source.text) == (shape, latex)


@pytest.mark.parametrize(("word", "written"), [("a->b", "=a-*>b"), ("a*", r"=a\\*"), ("%5%", "=[plain]%5%")])
def test_a_short_answer_stays_one_in_moodle(export_of, word, written):
    export = export_of(f"""steps: [{{id: q, ask: Which, answer: '"{word}"'}}]""")
    assert gift_questions(gift(export, 1))[0][1] == written


def test_gift_keeps_every_digit_and_gives_each_component_its_own_category(export_of):
    body = """
    steps:
      - {id: n, ask: How many, answer: "123456789012"}
      - {id: v, ask: Which, answer: "[1, 2, 3, 4, 5, 6, 7, 8]"}
      - {id: big, ask: Which, answer: "transpose([[1, 2, 3, 4, 5, 6, 7]]) @ [[1, 2, 3, 4, 5, 6, 7]]"}
    """
    text = gift(export_of(body), 1)
    number, *components, too_many = (answers for _, answers in gift_questions(text))
    assert number.startswith("#=123456789012:")
    assert [answers.split(":")[0] for answers in components] == [f"#={n}" for n in range(1, 9)]
    assert len(set(re.findall(r"CATEGORY: .*/v \d", text))) == 8
    assert too_many == ""


def test_options_whose_order_matters_cannot_be_shuffled_by_moodle(export_of):
    body = "steps: [{id: q, choose: Which, options: [low, middle, high], answer: high, shuffle: false}]"
    [(text, options)] = gift_questions(gift(export_of(body), 1))
    assert re.findall(r"\(\d\) (\w+)", text) == ["low", "middle", "high"]
    assert options.split("\n") == ["~(1)", "~(2)", "=(3)"]


def test_the_command_writes_each_format_for_the_lessons_chosen(tmp_path, tutor):
    for form in ("html", "gift"):
        tutor("export", "--format", form, "--lesson", "2", "--out", tmp_path)
    assert gift_questions((tmp_path / "questions.txt").read_text("utf-8"))
    for name in ("worksheet-1.html", "key-1.html"):
        assert re.findall("<h2>(.*)</h2>", (tmp_path / name).read_text("utf-8")) == ["Length and unit vectors"]


@pytest.mark.parametrize(("form", "file"), [("gift", "questions.txt"), ("markdown", "worksheet-1.md")])
def test_a_computed_matrix_in_a_formula_leaves_as_latex(tutor, tmp_path, form, file):
    body = "let: {M: [[1, -2.5], [3, 4]]}\nsteps:\n  - {id: q, ask: 'Sum $M = ${M}$.', answer: sum(M)}"
    tutor("export", write_lesson(tmp_path / "c", body), "--format", form, "--out", tmp_path / "out")
    written = (tmp_path / "out" / file).read_text().replace("\\", "").replace("&amp;", "&")
    assert "begin{bmatrix}1 & -2.5  3 & 4end{bmatrix}" in written


def test_gift_names_the_points_that_it_has_no_field_for(tmp_path, tutor):
    body = """
        steps:
          - {id: plain, ask: 'One?', answer: 1}
          - {id: heavy, ask: 'Two?', answer: 2, points: 3}
          - {id: pair, ask: 'Both?', answer: '[1, 2]'}
    """
    done = tutor("export", write_lesson(tmp_path / "c", body), "--format", "gift", "--out", tmp_path)
    names = re.findall(r"^::\S+ (.*?)::", (tmp_path / "questions.txt").read_text("utf-8"), re.MULTILINE)
    assert names == ["plain 1", "heavy 1 (3 points)", "pair 1 1 (0.5 points)", "pair 2 1 (0.5 points)"]
    assert "no field for points" in done.stderr
