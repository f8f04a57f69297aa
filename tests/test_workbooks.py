"""A small spreadsheet file that stands for a great deal is refused before the reader makes room for it."""

import zipfile

import openpyxl
import pytest

from tui_tutor.classroom.accounts.class_list import read_class_list
from tui_tutor.errors import TutorError
from tui_tutor.workbooks import read_sheets

LIMITS = (10**6, 10**4)  # bytes and cells
NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)


def cell(text="", times=1):
    content = f'office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    return f'<table:table-cell table:number-columns-repeated="{times}" {content}'


def row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def ods(folder, *sheets):
    tables = "".join(f'<table:table table:name="S{n}">{rows}</table:table>' for n, rows in enumerate(sheets))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(folder / "book.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {NAMESPACES}>{body}</office:document-content>")
    return folder / "book.ods"


@pytest.fixture
def unread(monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ([row(cell("x", 1000), times=90_000)], "cells"),
        ([row(cell("x")) + row(cell(), times=10**6) + row(cell("far"))], "cells"),
        ([row(cell(times=16_000), cell("far"))], "cells"),
        ([row(cell("x", 90), times=90)] * 2, "cells"),
        ([row(cell("x" * 1000, 50), times=50)], "1 MB"),
        ([row(cell('a<text:s text:c="2000000000"/>b'))], "1 MB"),
        ([row(cell("x"), times="many")], "cannot be read"),
    ],
)
def test_repeats_in_an_ods_file_count(tmp_path, unread, sheets, cause):
    with pytest.raises(TutorError, match=cause):
        read_sheets(ods(tmp_path, *sheets), *LIMITS)


def test_the_empty_rows_and_columns_that_an_office_suite_adds_do_not(tmp_path):
    rest = cell(times=16_382)
    file = ods(tmp_path, row(cell("a", 2), rest, times=2) + row(cell(times=16_384), times=1_048_574))
    assert read_sheets(file, *LIMITS) == {"S0": [(1, ["a", "a"]), (2, ["a", "a"])]}


def test_a_text_that_many_cells_of_an_xlsx_file_share_counts_for_each(tmp_path, unread):
    book = openpyxl.Workbook()
    for _ in range(50):
        book.active.append(["short", "x" * 30_000])
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(TutorError, match="1 MB"):
        read_sheets(tmp_path / "book.xlsx", *LIMITS)


def test_ids_in_an_ods_file_are_read_as_they_are_shown(tmp_path):
    def learner(name, value, shown, times=1):
        number = f'office:value-type="float" office:value="{value}" table:number-columns-repeated="{times}"'
        comment = "<office:annotation><text:p>7</text:p></office:annotation>"
        return row(cell(name), f"<table:table-cell {number}>{comment}<text:p>{shown}</text:p></table:table-cell>")

    learners = [learner("Ada", 123, "00123", 2), learner("Bo", 45, "S-0045", 2), learner("Cy", 4120, "4,120", 2)]
    listed = row(cell(), times=2) + row(cell("Name"), cell("Other"), cell("ID")) + "".join(learners)
    found = read_class_list(ods(tmp_path, listed, learner("x", 1, "01", 2) * 9))
    assert [one.student_id for one in found.learners] == ["00123", "S-0045", "4120"]
