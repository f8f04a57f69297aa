"""Putting a whole class list on the roster, or bringing the roster up to date with one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain

from tui_tutor import passwords
from tui_tutor.classroom.accounts.class_list import Listed, identities_of
from tui_tutor.classroom.accounts.logins import spare_logins, ssh_accepts
from tui_tutor.classroom.limits import MAX_NAMES
from tui_tutor.errors import TutorError
from tui_tutor.store import people, roster
from tui_tutor.store.database import Database
from tui_tutor.store.learners import MAX_NAME_LENGTH, login_of, tidy_name
from tui_tutor.store.people import Person
from tui_tutor.store.roster import Member
from tui_tutor.text import fold


@dataclass
class Admission:
    """What a list does to one learner."""

    listed: Listed
    person: Person  # as they will be
    is_new: bool  # to the roster
    joins: set[str]
    leaves: set[str]
    changed: bool
    password: str = ""  # a new learner's first, unless they came with a key


class _Planner:
    """Reads the class once, and then works out each row's admission without the database."""

    def __init__(self, database: Database, learners: Sequence[Listed]) -> None:
        everyone = people.everyone(database)
        self._listed_groups = people.listed_groups(database)
        self._spellings = {fold(group): group for group in people.all_groups(database)}
        self._room = MAX_NAMES - sum(person.role is not None for person in everyone)
        self._names = {fold(person.name) for person in everyone}
        self._logins = {person.login: person.name for person in everyone if person.role}
        self._spare_logins = spare_logins()
        self._by_mark: dict[tuple[str, str], list[Person]] = defaultdict(list)
        for person in everyone:
            for mark in {*identities_of(person), ("name", fold(person.name)), ("name", fold(person.listed_name))}:
                self._by_mark[mark].append(person)
        self._in_list = Counter(mark for one in learners for mark in (*identities_of(one), ("name", fold(one.name))))
        self._lines: dict[str, int] = {}

    def _match(self, listed: Listed) -> Person | None:
        """An id is surer than an email, and an email than a name."""
        theirs = dict(identities_of(listed))
        bare_id = "".join(filter(str.isdigit, theirs.get("id", ""))).lstrip("0")

        def may_be(person: Person) -> bool:
            ours = dict(identities_of(person))
            if ours.get("id") == bare_id:  # an earlier list had lost its format, and so had 123 for S00123
                return True
            return next((ours[kind] == theirs[kind] for kind in ours if kind in theirs), True)

        for mark in (*identities_of(listed), ("name", fold(listed.name)), ("name", fold(listed.parts))):
            found = list(filter(may_be, self._by_mark.get(mark, ())))
            if mark[0] != "name" and (self._in_list[mark] > 1 or len(found) > 1):
                found = [person for person in found if fold(person.listed_name) == fold(listed.name)]
            elif found and (self._in_list[mark] > 1 or len(found) > 1):
                raise TutorError(
                    f"More than one learner is called {listed.name}, and the roster cannot tell which is "
                    f"{found[0].login}. Say so first, as in: tui-tutor roster set {found[0].login} --id ID."
                )
            if len(found) == 1:
                return found[0]
        return None

    def _newcomer(self, listed: Listed) -> Person:
        """One who shares a name has what tells them apart put after it."""
        name = tidy_name(listed.name)
        apart = listed.student_id or listed.username or (listed.email or "").partition("@")[0] or listed.canvas_id
        shared = (
            self._in_list["name", fold(name)] > 1 or fold(name) in self._names or ("name", fold(name)) in self._by_mark
        )
        if apart and (shared or (not listed.username and login_of(name) in self._logins)):
            endings = (f" ({apart[:24]}{f' {n}' if n > 1 else ''})" for n in range(1, MAX_NAMES + 2))
            names = (name[: MAX_NAME_LENGTH - len(ending)].strip() + ending for ending in endings)
            name = next(one for one in names if fold(one) not in self._names)
        self._names.add(fold(name))
        return Person(name, login_of(name))

    def _login(self, listed: Listed, person: Person) -> str:
        wanted = [login_of(listed.username or ""), person.login, login_of(listed.student_id or "")]
        spare = (login for login in self._spare_logins if login not in self._logins)
        login = next(filter(ssh_accepts, chain(wanted, spare)))
        if other := self._logins.get(login):
            raise TutorError(f"{listed.name!r} would log in as {login}, as {other!r} does. Add an id or an initial.")
        self._logins[login] = person.name
        return login

    def admit(self, listed: Listed) -> Admission:
        before = self._match(listed) or self._newcomer(listed)
        if (line := self._lines.setdefault(before.name, listed.line)) != listed.line:
            raise TutorError(f"This and line {line} both match {before.name}, who is on the roster.")
        person = before._replace(
            login=before.login if before.role else self._login(listed, before),
            full_name=tidy_name(listed.name),
            student_id=listed.student_id or before.student_id,
            email=listed.email or before.email,
            username=listed.username or before.username,
            canvas_id=listed.canvas_id or before.canvas_id,
        )
        if not before.role:
            self._room -= 1
            if self._room < 0:
                raise TutorError(f"The roster is full, at {MAX_NAMES:,} names.")
        named = filter(None, [*(listed.groups or ()), listed.also_in])
        groups = {self._spellings.setdefault(fold(group), group) for group in named}
        # An assistant's groups say whose work they may see, which is not a list's to change.
        joins = set() if before.is_staff else groups - set(before.groups)
        leaves = set() if listed.groups is None or before.is_staff else self._listed_groups[before.name] - groups
        changed = bool(joins or leaves) or person != before._replace(full_name=before.listed_name)
        return Admission(listed, person, not before.role, joins, leaves, changed)


def plan_admissions(database: Database, learners: Sequence[Listed]) -> list[Admission]:
    planner, admissions = _Planner(database, learners), []
    for listed in learners:
        try:
            admissions.append(planner.admit(listed))
        except TutorError as error:
            raise TutorError(f"Line {listed.line}:", error.message, "Nobody has been added.") from None
    return admissions


def enrol_class(
    database: Database, learners: Sequence[Listed], report: Callable[[float], None] = lambda _: None
) -> list[Admission]:
    """Adds everyone or nobody. The slow part, hashing, is done before the write lock is taken."""
    admissions = plan_admissions(database, learners)
    first = {one.listed.line: passwords.random_secret() for one in admissions if one.is_new and not one.listed.keys}
    hashes: dict[int, str] = {}
    with ThreadPoolExecutor(2) as pool:
        for line, hashed in zip(first, pool.map(passwords.hashed, first.values()), strict=True):
            hashes[line] = hashed
            report(len(hashes) / len(first))
    with database.transaction():
        admissions = plan_admissions(database, learners)  # again, as someone may have joined meanwhile
        members = {member.name: member for member in roster.all_members(database)}
        for admission in admissions:
            person, line, keys = admission.person, admission.listed.line, admission.listed.keys
            if admission.is_new and not keys and line not in hashes:
                raise TutorError("The roster changed while the list was being read. Import it again.")
            if admission.is_new or admission.changed:
                people.keep_person(database, person)
                people.join_groups(database, person.name, admission.joins, listed=True)
                people.leave_groups(database, person.name, admission.leaves)
            if admission.is_new:
                admission.password = first.get(line, "")
                roster.keep_member(database, Member(person.name, person.login, hashes.get(line), tuple(keys)))
            elif keys and not person.is_staff:
                member = members[person.name]
                roster.keep_member(database, replace(member, keys=tuple(dict.fromkeys([*member.keys, *keys]))))
    return admissions
