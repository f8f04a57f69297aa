import csv
import json
import zipfile
from contextlib import closing

import asyncssh
import openpyxl
import pytest
from asyncssh.saslprep import saslprep
from hypothesis import given, settings
from hypothesis import strategies as st

from tui_tutor import passwords
from tui_tutor.classroom.accounts.class_list import read_class_list
from tui_tutor.classroom.accounts.enrolment import enrol_class
from tui_tutor.errors import TutorError
from tui_tutor.store import people
from tui_tutor.store.opening import open_database

pytestmark = pytest.mark.both_databases

KEY_LINE = asyncssh.generate_private_key("ssh-ed25519").export_public_key().decode().strip()
NAMES = ["Ada Lovelace", "Zoë O'Neil"]


@pytest.fixture
def imported(roster, saved, monkeypatch):
    """Imports a list, without the slow hashing, and gives the class by login."""
    monkeypatch.setattr(passwords, "hashed", lambda password: f"hash of {password}")

    def run(text):
        enrol_class(roster.database, read_class_list(saved(text)).learners)
        return {person.login: person for person in people.everyone(roster.database)}

    return run


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë O'Neil",
        "\ufeffName\r\n Ada\u00a0Lovelace \r\n\r\nZoë O'Neil\u200b\r\n",
        "Name\rAda Lovelace\rZoë O'Neil\r",
        "sep=;\nNr;Nachname;Vorname;Note\n1;Lovelace;Ada;1,5\n2;O'Neil;Zoë;2,0\n",
        "Vorname;Name\nAda;Lovelace\nZoë;O'Neil\n",
        "Students\nAutumn, room 4\nPrinted today\n\nID;Student name\n1;Ada Lovelace\n2;Zoë O'Neil\n",
        ",,\n,First Name,Surname\n,Ada,Lovelace\n,,\n,Zoë,O'Neil\nTotal: 2,,\n",
        "Email\tFULL_NAME\na@example.org\tAda Lovelace\nEmail\tFULL_NAME\nz@example.org\tZoë O'Neil\n",
        "Student,ID\n    Points Possible,\nAda Lovelace,1\nZoë O'Neil,2\nAda Lovelace,1\n,3\n",
        "Name,\nAda Lovelace,sits in front\nZoë O'Neil,\n",
        "| Name | Group |\n|---|---|\n| Ada Lovelace | A |\n| Zoë O'Neil | B |\n",
    ],
)
def test_class_lists_as_they_are_saved(saved, text):
    assert [learner.name for learner in read_class_list(saved(text)).learners] == NAMES


@pytest.mark.parametrize(("text", "column"), [("1,ada\n2,sum wai\n", "2"), ("Name,Nick\nA,ada\nA,sum wai\n", "nick")])
def test_a_chosen_column(saved, text, column):
    assert [learner.name for learner in read_class_list(saved(text), [column]).learners] == ["ada", "sum wai"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Name\nZoë\n".encode("cp1252"), "CSV UTF-8"),
        ("Name\nAda\n".encode("utf-16"), "CSV UTF-8"),
        (b"PK\x03\x04\0\0", "CSV UTF-8"),
        ("Name\n", "no names"),
        ("1,Ada\n2,Emmy\n", "Line 1 .*--column"),
        ("Name,Group\nLovelace, Ada,A\n", "Line 2 .*quotes"),
        ("Name,Group\nLi Wei,1\nli wei,2\n", "Lines 2 and 3"),
        ("Name,Key\nAda,ssh-ed25519 cut\n", "key on line 2"),
    ],
)
def test_unclear_class_lists_name_the_cause(saved, content, cause):
    with pytest.raises(TutorError, match=cause):
        read_class_list(saved(content))


@pytest.mark.slow
def test_import_prints_first_passwords_once_and_safely(tutor, roster, saved):
    file = saved(f"Name,Public key\nZoë O'Neil,\n=Ada(),\nEmmy,{KEY_LINE}\n")
    assert "Would add 3" in tutor("roster", "import", file, "--dry-run").stderr
    assert not roster.members()
    _, zoe, ada, emmy = csv.reader(tutor("roster", "import", file, PYTHONIOENCODING="ascii").stdout.splitlines())
    assert (zoe[:2], ada[0], emmy) == (["Zoë O'Neil", "zoe.oneil"], "'=Ada()", ["Emmy", "emmy", ""])
    assert passwords.matches(zoe[2], roster.known("zoe.oneil").password)
    before = roster.members()
    assert "3 on the roster already" in tutor("roster", "import", file).stderr
    assert roster.members() == before
    assert "Line 3" in tutor("roster", "import", saved("Name\nAlan\nZoe ONeil\n"), ok=False).stderr
    assert roster.members() == before


SYSTEMS = {
    "moodle": (
        '\ufeff"First name","Last name","ID number","Email address",Groups\n'
        'Nia,Okafor,0012,nia@example.org,"A, Lab 2"\nPer,Sum,0013,per@example.org,No groups\n',
        [
            ("Nia Okafor", "0012", "nia@example.org", None, ["A", "Lab 2"]),
            ("Per Sum", "0013", "per@example.org", None, []),
        ],
        0,
    ),
    "canvas": (
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"
        '"Okafor, Nia",71,0012,nok,Mon and Tue,9\n"王, 伟",72,0013,ww,Mon,8\n"Sum, Per",73,0014,ps,Tue,8\n'
        '"Li, Bo",74,0015,bl,Words and Numbers,8\n"Student, Test",99,,8f3a,Mon,\n',
        [
            ("Okafor, Nia", "0012", None, "nok", ["Mon", "Tue"]),
            ("王伟", "0013", None, "ww", ["Mon"]),
            ("Sum, Per", "0014", None, "ps", ["Tue"]),
            ("Li, Bo", "0015", None, "bl", ["Words and Numbers"]),
        ],
        3,
    ),
    "brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,Role,End-of-Line Indicator\n#0012,#nok,Okafor,Nia,Student,#\n"
        "#7,#boss,Noether,Emmy,Instructor,#\n#8,#zz,ZZStudent,ZZDemo,Student,#\n",
        [("Nia Okafor", "0012", None, "nok", None)],
        2,
    ),
    "google": (
        "Last Name,First Name,Email Address,Vectors\nDatum,,,3 Mar\nPunkte,,,100\nClass average,,,81\n"
        "Sum,Wai,wai@example.org,90\nSukarno,,su@example.org,72\n",
        [("Wai Sum", None, "wai@example.org", None, None), ("Sukarno", None, "su@example.org", None, None)],
        3,
    ),
    "excel": (
        'Nr;Name;Surname;Student no.;Class\n1;Nia;Okafor;"=""0012""";7, blue\n2;Per;Sum;1013.0;B\n;2;;;\n',
        [("Nia Okafor", "0012", None, None, ["7, blue"]), ("Per Sum", "1013", None, None, ["B"])],
        1,
    ),
    "whole name": ("Name,Surname\nNia Okafor,Okafor\n", [("Nia Okafor", None, None, None, None)], 0),
    "dutch": ("Voornaam,Tussenvoegsel,Achternaam\nJan,de,Vries\n", [("Jan de Vries", None, None, None, None)], 0),
    "chinese": ("学号,姓,名,班级\n0012,王,伟,一班\n", [("王伟", "0012", None, None, ["一班"])], 0),
    "chinese in moodle": ("First name,Last name\n伟,王\n", [("王伟", None, None, None, None)], 0),
}


@pytest.mark.parametrize(("text", "learners", "left_out"), SYSTEMS.values(), ids=SYSTEMS)
def test_lists_as_each_system_writes_them(saved, text, learners, left_out):
    found = read_class_list(saved(text))
    assert [(one.name, one.student_id, one.email, one.username, one.groups) for one in found.learners] == learners
    assert sum("was left out" in note for note in found.notes) == left_out


@pytest.mark.parametrize(
    "header",
    [
        'Imię,Nazwisko,"Numer ID","Adres e-mail",Grupy',
        "IMIE,NAZWISKO,Nr albumu,E-mail,Grupa",
        "Vorname,Nachname,Matrikelnummer,E-Mail-Adresse,Gruppen",
        "Prénom,Nom,Numéro d’identification,Adresse de courriel,Groupes",
        "Nombre,Apellido(s),Número de ID,Dirección de correo,Grupos",
        "Nome,Sobrenome,Número de identificação,Endereço de email,Turma",
        "Nome,Cognome,Matricola,Indirizzo email,Gruppi",
        "Имя,Фамилия,Индивидуальный номер,Адрес электронной почты,Группы",
        "名,姓,IDナンバー,メールアドレス,グループ",
        "名字,姓氏,学号,电子邮件地址,小组",
    ],
)
def test_headings_in_other_languages(saved, header):
    [one] = read_class_list(saved(f"{header}\nAnna,Nowak,007,a@example.org,G1\n")).learners
    assert (one.name, one.student_id, one.email, one.groups) == ("Anna Nowak", "007", "a@example.org", ["G1"])


def test_it_says_how_it_read_the_list_and_options_override_that(saved):
    file = saved("Name,ID,Code,Section,Score\nAda,1,x7,A,90\n")
    assert read_class_list(file).notes == [
        "Read names from Name, ids from ID, groups from Section.",
        "Not used: Code, Score.",
    ]
    [ada] = read_class_list(file, asked={"id": "code", "group": "none"}).learners
    assert (ada.student_id, ada.groups) == ("x7", None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Student ID,Matrikelnummer\nAda,1,2\n", "Columns 2 .* and 3 .*--id-column"),
        ("Name,ID\nAda,4.12E+11\n", "line 2 .*cut off"),
        ("Name,ID\nAda,1\nEmmy,1\n", "Lines 2 and 3 have the same id"),
        ("Name,Email\nAda,Lovelace\n", "line 2.*no @"),
        ("Name,Group\nAda,\x1b[2J\n", "group on line 2"),
    ],
)
def test_details_that_are_in_doubt_name_the_cause(saved, text, cause):
    with pytest.raises(TutorError, match=cause):
        read_class_list(saved(text))


def test_a_workbook(tmp_path):
    rows = [["Autumn"], [], [None, "Name", "ID"], [None, "Ada Lovelace", 4120], [None, "Zoë O'Neil", "0012"]]
    found = read_class_list(workbook(tmp_path / "a.XLSX", Notes=[["Printed today"]], List=rows))
    assert [(one.line, one.name, one.student_id) for one in found.learners] == [
        (4, NAMES[0], "4120"),
        (5, NAMES[1], "0012"),
    ]
    two = workbook(tmp_path / "b.xlsx", Mon=[["Name"], ["Ada"]], Tue=[["Name"], ["Emmy"]])
    with pytest.raises(TutorError, match=r"Mon, Tue.*--sheet"):
        read_class_list(two)
    assert read_class_list(two, sheet="tue").learners[0].name == "Emmy"


def formatted_ids(path, *formats):
    book = openpyxl.Workbook()
    book.active["B2"], book.active["C2"] = "Name", "ID"
    for row, form in enumerate(formats, 4):
        book.active.cell(row, 2, f"Learner {row}")
        book.active.cell(row, 3, 4120 + row).number_format = form
    book.save(path)
    return path


def test_an_id_is_read_as_its_number_format_shows_it(tmp_path):
    shown = {
        "000000": "004124",
        r"000\-00\-0000": "000-00-4125",
        '"S0"00000;@': "S004126",
        "[$-409]##00000_)": "04127",
        "00/0": "412/8",
        "#,##0": "4129",
        "0.00": "4130",
        "General": "4131",
        "@": "4132",
        r"\S00000": "S04133",
    }
    found = read_class_list(formatted_ids(tmp_path / "a.xlsx", *shown))
    assert [one.student_id for one in found.learners] == list(shown.values())
    assert not any("cannot see" in note for note in found.notes)


def test_formats_that_cannot_be_read_are_named_as_the_cause(tmp_path, monkeypatch):
    file = formatted_ids(tmp_path / "a.xlsx", "000000")
    with zipfile.ZipFile(file) as sound, zipfile.ZipFile(tmp_path / "odd.xlsx", "w") as odd:
        for part in sound.namelist():
            odd.writestr(part, sound.read(part).replace(b"<patternFill", b'<patternFill odd="1"'))
    assert "cannot see the number formats" in read_class_list(tmp_path / "odd.xlsx").notes[-1]
    sheets = {"List": [(1, ["Name", "ID"]), (2, ["Ada", "123"])]}
    monkeypatch.setattr("tui_tutor.classroom.accounts.list_files.read_sheets", lambda *_: sheets)
    (tmp_path / "old.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    assert "cannot see the number formats" in read_class_list(tmp_path / "old.xls").notes[-1]


@pytest.mark.parametrize("shown", ["00123", "S00123", "00-1-23"])
def test_an_id_that_regains_its_format_is_the_same_learner(imported, shown):
    imported("Name,ID\nAda,123\n")
    assert [person.student_id for person in imported(f"Name,ID\nAda,{shown}\n").values()] == [shown]


def test_workbooks_past_the_limits_are_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "Name", "stray"
    book.save(tmp_path / "far.xlsx")
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 31_000_000)
    (tmp_path / "not.xlsx").write_text("Name\nAda\n")
    for name, cause in {"far": "far-off cell", "big": "30 MB", "not": "cannot be read as a workbook"}.items():
        with pytest.raises(TutorError, match=cause):
            read_class_list(tmp_path / f"{name}.xlsx")


@settings(max_examples=25)
@given(
    st.lists(st.from_regex(r"0?[0-9A-Z]{5}", fullmatch=True), min_size=1, max_size=4, unique=True),
    st.from_regex(r"[A-ZŁÉ][a-zóü]{6}([ ',;-]+[A-Z][a-z]{2})?", fullmatch=True),
    st.sampled_from(",;\t"),
)
@pytest.mark.slow
def test_what_a_spreadsheet_writes_comes_back(tmp_path_factory, ids, name, separator):
    rows, folder = [["Name", "ID"], *([name, id] for id in ids)], tmp_path_factory.mktemp("list")
    with (folder / "a.csv").open("w", newline="", encoding="utf-8-sig") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
    for file in (folder / "a.csv", workbook(folder / "a.xlsx", List=rows)):
        found = read_class_list(file).learners
        assert [(one.name, one.student_id) for one in found] == [(" ".join(name.split()), id) for id in ids]


def test_two_learners_may_share_a_name(imported, roster):
    first = imported("Name,ID,Group\nAnna Nowak,2,A\nAnna Nowak,3,B\nAnna Nowak,3,C\n")
    assert {login: (one.listed_name, one.groups) for login, one in first.items()} == {
        "anna.nowak.2": ("Anna Nowak", ("A",)),
        "anna.nowak.3": ("Anna Nowak", ("B", "C")),
    }
    assert imported("Name,ID\nAnna Nowak,3\nAnna Nowak,2\n") == first
    assert set(imported("Name,ID\nAnna Nowak,4\n")) == {*first, "anna.nowak.4"}
    with pytest.raises(TutorError, match=r"could be any of these.*anna\.nowak\.3"):
        roster.known("anna nowak")
    assert roster.known("3").login == "anna.nowak.3"


def test_a_name_alone_never_gives_one_learners_work_to_another(imported):
    imported("Name\nAnna Nowak\n")
    with pytest.raises(TutorError, match=r"roster set anna\.nowak --id"):
        imported("Name,ID\nAnna Nowak,2\nAnna Nowak,3\n")


def test_a_later_list_updates_details_and_keeps_logins_and_the_teachers_own_groups(imported, roster):
    roster.add("伟 王", "hash")
    imported("Name,ID,Group\nAda King,1,Mon\n")
    people.join_groups(roster.database, "Ada King", ["Extra time"])
    before = roster.members()
    now = imported("First name,Last name,ID,Username,Group\nAda,Lovelace,1,al,Tue\n伟,王,2,ww,tue\n")
    assert roster.members() == before
    assert (now["ada.king"].listed_name, now["ada.king"].groups) == ("Ada Lovelace", ("Extra time", "Tue"))
    assert (now["伟.王"].listed_name, now["伟.王"].groups) == ("王伟", ("Tue",))


def test_a_listed_login_and_the_name_both_serve_and_neither_can_be_claimed(imported, roster):
    imported("Name,Username\nNia Okafor,NOK\n")
    assert roster.find("nok").name == roster.find("nia.okafor").name == "Nia Okafor"
    assert not any(map(roster.is_free, ["nok", "Nia Okafor", "nia.okafor"]))


def test_every_login_is_one_that_ssh_can_send(imported, roster):
    imported("Name,ID\nمحمد,21\nمحمد,22\n")
    roster.add("محمد 2", "hash")
    assert [saslprep(member.login) for member in roster.members()] == ["21", "22", "learner1"]


def test_import_hashes_without_the_lock_and_its_work_grows_with_the_list(imported, roster, monkeypatch):
    def hashed(_):
        with closing(open_database()) as other, other.transaction(wait_seconds=5):
            return "hash"

    with monkeypatch.context() as patch:
        patch.setattr(passwords, "hashed", hashed)
        imported("Name\nAda\n")
    rows_read, read = [], roster.database.rows
    monkeypatch.setattr(roster.database, "rows", lambda *query: rows_read.extend(found := read(*query)) or found)
    for _ in range(2):
        imported("Name\n" + "".join(f"Learner {number}\n" for number in range(300)))
    assert len(rows_read) < 10 * 300


def test_groups_filter_the_roster_and_the_report(tutor, imported):
    imported("Name,Group\nAda,Mon\nBob,Tue\n")
    tutor("roster", "add", "Emmy", "--role", "assistant", "--group", "mon")
    assert "Bob: bob, 7, Mon" in tutor("roster", "set", "bob", "--id", "7", "--group", "Mon", "--leave", "tue").stdout
    tutor("roster", "set", "ada", "--group", "Late")

    def names(*command):
        return [one["name"] for one in json.loads(tutor(*command, "--json").stdout)["learners"]]

    assert names("roster", "list", "--group", "MON") == ["Ada", "Bob", "Emmy"]
    assert (names("report"), names("report", "--group", "late")) == (["Ada", "Bob"], ["Ada"])
    assert json.loads(tutor("roster", "groups", "--json").stdout)["groups"][1] == {
        "name": "Mon",
        "learners": 2,
        "assistants": ["emmy"],
    }
    assert "Did you mean 'Mon'" in tutor("report", "--group", "Monn", ok=False).stderr


def test_report_takes_whatever_the_roster_takes(tutor, imported):
    imported("Name,ID,Username\nZoë O'Neil,7,zon\nAda,8,al\n")
    for typed in ("zon", "zoe.oneil", "7"):
        assert tutor("report", "--learner", typed).stdout.startswith("Zoë O'Neil: 0 attempts")


@pytest.mark.parametrize(
    ("heading", "cell", "groups"),
    [
        ("Section", "Sec A and Sec B", ["Sec A", "Sec B"]),
        ("Section", "Lab 1, Lab 2, and Lab 3", ["Lab 1", "Lab 2", "Lab 3"]),
        ("Groups", "Lab 1, room 2", ["Lab 1, room 2"]),
        ("Groups", "Lab 1, room 2, Extra time", ["Lab 1, room 2", "Extra time"]),
    ],
)
def test_a_cell_of_groups_is_read_as_its_system_meant_it_and_the_reading_is_told(saved, heading, cell, groups):
    found = read_class_list(saved(f'First name,Last name,Email address,{heading}\nAda,Lind,a@example.org,"{cell}"\n'))
    assert found.learners[0].groups == groups
    assert f"as {len(groups)} group" in " ".join(found.notes) and "has no roles" in " ".join(found.notes)
