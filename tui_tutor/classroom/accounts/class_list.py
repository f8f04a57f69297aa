"""The learners in a class list, as a spreadsheet or a school's system saved it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tui_tutor.classroom.accounts.keys import public_keys
from tui_tutor.classroom.accounts.list_files import read_table
from tui_tutor.classroom.accounts.list_headings import GROUPS, ListColumns, choose_columns, is_headed
from tui_tutor.classroom.limits import MAX_DETAIL_LENGTH, MAX_NAMES
from tui_tutor.errors import TutorError
from tui_tutor.store.learners import login_of
from tui_tutor.store.people import Person
from tui_tutor.text import count, fold, safe, visible

_SUMMARY = re.compile(
    r"((grand |sub|class |overall |group |course )?(totals?|sum|average|mean|median|count|maximum|minimum)|"
    r"points( possible)?|max(imum)? points|(due )?date|manual posting|muted|"
    r"summe|gesamt|durchschnitt|mittelwert|moyenne( de la classe| générale)?|promedio|media|média|totale?|"
    r"razem|suma|średnia|итого|всего|среднее|合计|总计|平均分?|合計)( students| rows)?[\W\d]*$|\d+ (students|rows)\b"
)
_TEST_ACCOUNT = re.compile(r"(test|demo) student$|student,? (test|demo)$|zz(demo|student)\b|.*_previewuser\b")
_STAFF = re.compile(
    r"\b(teacher|instructor|lecturer|professor|tutor|assistant|ta|grader|designer|observer|auditor|manager|"
    r"administrator|trainer|dozent|lehrer|enseignant|profesor|docente|prowadzący|nauczyciel|преподаватель|учитель)\b|"
    r"教师|助教"
)
_NOTHING = re.compile(r"[-–—?]*|n/a|#n/a|nan|null|none|no groups?|keine gruppen?|aucun groupe|no hay grupos|brak grup")
_FAMILY_FIRST = "[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]+"


@dataclass
class Listed:
    line: int
    name: str
    keys: list[str] = field(default_factory=list)
    student_id: str | None = None
    email: str | None = None
    username: str | None = None
    canvas_id: str | None = None
    groups: list[str] | None = None  # None if the list says nothing of groups
    also_in: str | None = None  # a group that the teacher gives the whole list
    parts: str = ""  # the name with its given name first, as release 1.0 stored even a Chinese one


def identities_of(one: Listed | Person) -> list[tuple[str, str]]:
    """What tells one learner from another, surest first."""
    known = {"id": one.student_id, "Canvas id": one.canvas_id, "login": one.username, "email": one.email}
    return [(kind, fold(value)) for kind, value in known.items() if value]


@dataclass
class ClassList:
    learners: list[Listed] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how it was read


def _cell(cells: Sequence[str], index: int | None) -> str:
    cell = cells[index] if index is not None and index < len(cells) else ""
    return " ".join(visible(cell).split())


def _whole_name(parts: list[str], in_parts: bool) -> str:
    """Chinese, Japanese and Korean names have the family name first, and no space."""
    if len(parts) == 1 and (sortable := re.fullmatch(f"({_FAMILY_FIRST})[,，] ?({_FAMILY_FIRST})", parts[0])):
        return sortable[1] + sortable[2]
    if len(parts) == 2 and all(re.fullmatch(_FAMILY_FIRST, part) for part in parts):
        return "".join(reversed(parts) if in_parts else parts)
    return " ".join(parts)


def _drop_repeated_part(columns: ListColumns, rows: Sequence[Sequence[str]]) -> None:
    """Beside Surname or First name, a column headed Name may hold the whole name after all."""
    if columns.in_parts and len(columns.name) == 2:
        for whole, part in (columns.name, columns.name[::-1]):
            pairs = [(_cell(cells, whole), _cell(cells, part)) for cells in rows if _cell(cells, part)]
            if pairs and all({*short.split()} < {*long.replace(",", " ").split()} for long, short in pairs):
                columns.name, columns.in_parts = [whole], False


def _detail(cells: Sequence[str], columns: ListColumns, detail: str, line: int) -> str | None:
    text = _cell(cells, columns.details.get(detail))
    if _NOTHING.fullmatch(fold(text)):
        return None
    if len(text) > MAX_DETAIL_LENGTH or safe(text) != text:
        raise TutorError(f"The {detail} on line {line} is not printable text of at most {MAX_DETAIL_LENGTH} letters.")
    return text


def _identifier(text: str | None, line: int) -> str | None:
    """Without what Brightspace, Excel and pandas put round one."""
    if text and re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+", text):
        raise TutorError(
            f"The id on line {line} is {text}: a spreadsheet took it for a number, and has cut off its digits. "
            "Download the list again and import it unopened, or format that column as text."
        )
    return re.sub(r"""^[#']|^="(.*)"$|^(\d+)\.0+$""", r"\1\2", text or "") or None


def _listed(line: int, cells: Sequence[str], columns: ListColumns) -> Listed:
    parts = [part for index in columns.name if (part := _cell(cells, index))]
    student_id, username, canvas_id = (
        _identifier(_detail(cells, columns, detail, line), line) for detail in ("id", "login", "Canvas id")
    )
    email, group = (_detail(cells, columns, detail, line) for detail in ("email", "group"))
    return Listed(
        line,
        _whole_name(parts, columns.in_parts),
        student_id=student_id,
        email=email and email.removeprefix("mailto:"),
        username=username,
        canvas_id=canvas_id,
        groups=([group] if group else []) if "group" in columns.details else None,
        parts=" ".join(parts),
    )


def _why_left_out(learner: Listed, cells: Sequence[str], columns: ListColumns, usual: set[str]) -> str | None:
    """`usual` says what most rows have. A row that lacks it is more likely to be a summary."""
    name, first = fold(learner.name), fold(cells[0])
    if _TEST_ACCOUNT.match(name):
        return "it is a test account"
    role = _cell(cells, columns.details.get("role"))
    if _STAFF.search(fold(role)) and not re.search("student|learner", fold(role)):
        return f"its role is {role}"
    has_email = "@" in (learner.email or "")
    half_named = columns.in_parts and sum(bool(_cell(cells, index)) for index in columns.name) == 1
    is_summary = (
        not login_of(name)
        or name.startswith("#")
        or (first.startswith("#") and len(cells) == 1)
        or (_SUMMARY.match(name) and not has_email)
        or (0 not in columns.name and _SUMMARY.match(first) and not has_email)
        or ("letters" in usual and not any(map(str.isalpha, name)))
        or ("identity" in usual and not identities_of(learner) and half_named)
    )
    return "it names no learner" if is_summary else None


def _usual(learners: Sequence[Listed]) -> set[str]:
    usual = {"identity"} if any(identities_of(learner) for learner in learners) else set()
    lettered = sum(any(map(str.isalpha, learner.name)) for learner in learners)
    return usual | ({"letters"} if 2 * lettered > len(learners) else set())


def _groups_in(cell: str, alone: set[str], plural: bool) -> list[str]:
    """Canvas joins sections with "and", and Moodle groups with commas. Either may also be part of one name."""
    pieces = [piece for piece in re.split(r",? and |\s*[,;]\s*", cell) if piece]
    are_alike = len({fold(piece).split()[0] for piece in pieces}) == 1
    if are_alike or alone.issuperset(map(fold, pieces)) or (" and " in cell and alone & set(map(fold, pieces))):
        return pieces
    groups: list[str] = []
    for piece in filter(None, re.split(r"\s*[,;]\s*", cell) if plural else [cell]):
        if groups and piece[0].islower() and groups[-1][0].isupper() and fold(piece) not in alone:
            groups[-1] += f", {piece}"
        else:
            groups.append(piece)
    return groups


def _split_groups(learners: Sequence[Listed], plural: bool) -> list[str]:
    """Returns a note on each cell that could have been read another way."""
    alone, read = {fold(group) for learner in learners for group in learner.groups or ()}, dict[str, list[str]]()
    for learner in learners:
        if learner.groups:
            [cell] = learner.groups
            learner.groups = list(read.setdefault(cell, _groups_in(cell, alone, plural)))
    return [
        f"Read {cell!r} as {count(len(groups), 'group')}."
        for cell, groups in read.items()
        if re.search("[,;]| and ", cell) and not (len(groups) > 1 and alone.issuperset(map(fold, groups)))
    ][:5]


def _is_repeat(first: Listed, again: Listed, same_cells: bool) -> bool:
    """Whether two rows that share a name or an identity are one learner. It refuses those that it cannot tell."""
    ours, theirs = dict(identities_of(first)), dict(identities_of(again))
    surest = next((kind for kind in ours if kind in theirs), None)
    lines = f"Lines {first.line} and {again.line}"
    if surest and ours[surest] != theirs[surest]:
        return False
    if surest and fold(first.name) != fold(again.name):
        if surest == "email":  # brothers and sisters may share a parent's
            return False
        raise TutorError(f"{lines} have the same {surest}, {ours[surest]}, under different names.")
    if not surest and not same_cells:
        raise TutorError(
            f"{lines} would both log in as {login_of(again.name)}. "
            "If they are two people, give each an id or an email, or add an initial to one."
        )
    return True


def read_class_list(
    file: Path, names: Sequence[str] = (), asked: dict[str, str] | None = None, sheet: str | None = None
) -> ClassList:
    """`names` are the columns of the name, and `asked` those of "id", "login", "email" or "group", if given."""
    table = read_table(file, names, sheet)
    rows = {line: cells for line, cells in table.rows if cells != table.header}
    if len(rows) > 5 * MAX_NAMES:
        raise TutorError(f"{file} has {len(rows):,} rows, and a roster holds {MAX_NAMES:,} names.")
    columns = choose_columns(table.header, list(rows.values()), names, asked or {})
    _drop_repeated_part(columns, list(rows.values()))
    found = ClassList(notes=columns.in_words(max(map(len, rows.values()), default=0)))
    if table.sheet:
        found.notes.insert(0, f"Read the sheet {table.sheet}.")
    candidates = [_listed(line, cells, columns) for line, cells in rows.items()]
    found.notes += _split_groups(
        candidates, "group" in columns.details and is_headed(columns.title(columns.details["group"]), GROUPS)
    )
    usual, seen = _usual(candidates), dict[tuple[str, str], Listed]()
    for learner in candidates:
        line, cells = learner.line, rows[learner.line]
        if reason := _why_left_out(learner, cells, columns, usual):
            found.notes.append(f"Line {line} was left out, as {reason}: {' | '.join(cells)[:60]}")
            continue
        if table.all_headed and len(cells) > len(table.header):
            raise TutorError(f"Line {line} has more cells than the header. Put quotes round a name that has a comma.")
        if learner.email and "@" not in learner.email:
            raise TutorError(f"The email on line {line}, {learner.email!r}, has no @. Mend it, or use --email-column.")
        marks = [*identities_of(learner), ("name", login_of(learner.name))]
        alike = (seen[mark] for mark in marks if mark in seen)
        if first := next((one for one in alike if _is_repeat(one, learner, rows[one.line] == cells)), None):
            if first.groups is not None:
                first.groups += learner.groups or []
            found.notes.append(f"Line {line} was left out, as it repeats line {first.line}.")
            continue
        seen |= {mark: learner for mark in marks if mark not in seen}
        if key := _cell(cells, columns.details.get("key")):
            learner.keys = public_keys(key, f"The key on line {line}")
        found.learners.append(learner)
    if not found.learners:
        raise TutorError(f"{file} has no names. It needs one a line, or a column headed Name.")
    if not table.header:
        found.notes.append(f"No heading such as Name was found, so {found.learners[0].name!r} is the first learner.")
    if "role" not in columns.details and columns.in_parts and "email" in columns.details:
        found.notes.append(
            "The list has no roles, so any staff in it are enrolled as learners. "
            "For each: tui-tutor roster set NAME --role teacher"
        )
    ids = [learner.student_id for learner in found.learners if learner.student_id]
    if table.hides_formats and any(id.isdigit() and not id.startswith("0") for id in ids):
        found.notes.append(
            f"The tutor cannot see the number formats in {file}, so an id shown as 00123 may have been read as 123. "
            'If your ids start with zeros, save the list as .xlsx or "CSV UTF-8", and import that.'
        )
    elif all(map(str.isdigit, ids)) and len(set(map(len, ids))) > 1 and max(map(len, ids)) > 4:
        found.notes.append(
            "The ids differ in length. If a spreadsheet has dropped their first zeros, save them as text."
        )
    return found
