import asyncio
import hashlib
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import asyncssh
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui_tutor import passwords
from tui_tutor.classroom.accounts.keys import host_key, read_public_keys
from tui_tutor.classroom.accounts.roster import Roster, login_of
from tui_tutor.classroom.accounts.throttle import FORGET_SECONDS, Throttle
from tui_tutor.errors import TutorError
from tui_tutor.store.opening import open_database

pytestmark = pytest.mark.both_databases

KEY = asyncssh.generate_private_key("ssh-ed25519")
KEY_LINE = KEY.export_public_key().decode().strip()


@pytest.mark.parametrize(
    ("name", "login"),
    [
        ("Ada  Lovelace", "ada.lovelace"),
        ("Zoe\u0308 O’Neil", "zoe.oneil"),
        ("Łukasz Żółć", "lukasz.zolc"),
        ("Lovelace, Ada (maths)", "lovelace.ada.maths"),
        ("-oProxy; $x", "oproxy.x"),
        ("ＡＤＡ_2", "ada_2"),
        ("Андрей", "андрей"),
        ("王芳", "王芳"),
    ],
)
def test_logins(name, login):
    assert login_of(name) == login


@given(st.text(st.characters(max_codepoint=0x2FF), max_size=30))
def test_a_login_needs_no_quoting_and_finds_itself(name):
    login = login_of(name)
    assert not re.search(r"""^-|[\s'"`$;&<>|(){}\\]""", login)
    assert login_of(login) == login


def test_passwords_are_salted_scrypt():
    stored = passwords.hashed("pässword 1")
    _, n, r, p, salt, digest = stored.split("$")
    cost = {"n": int(n), "r": int(r), "p": int(p), "maxmem": 2**27, "dklen": 32}
    assert hashlib.scrypt("pässword 1".encode(), salt=bytes.fromhex(salt), **cost).hex() == digest
    assert int(n) >= 2**15
    assert stored != passwords.hashed("pässword 1")
    assert passwords.matches("pa\u0308ssword 1 ", stored)
    assert not passwords.matches("Pässword 1", stored)
    assert not passwords.matches("", None)


async def test_guesses_at_one_name_slow_down_even_in_parallel_and_others_do_not():
    now, checked = 1000.0, []

    async def sleep(seconds):
        nonlocal now
        await asyncio.sleep(0)
        now += seconds

    async def none_elsewhere():
        return 0, 0

    def attempt(name, right=False):
        async def check():
            checked.append(now - 1000)
            return right

        return throttle.attempt(name, check, none_elsewhere)

    throttle = Throttle(lambda: now, sleep)
    assert not any(await asyncio.gather(*(attempt("ada") for _ in range(9))))
    assert checked == [0, 0, 0, 1, 3, 7, 15, 31, 47]
    assert await attempt("emmy", right=True)
    assert await attempt("ada", right=True)
    await asyncio.gather(*(attempt("ada") for _ in range(3)))
    assert checked[9:] == [47, 63, 63, 63, 63]
    now += FORGET_SECONDS + 1
    await asyncio.gather(attempt("ada"), attempt("ada"))
    assert checked[-1] == checked[-2]


def test_one_of_many_racing_claims_wins(roster):
    roster.change_code("maple-2041")

    def claim(number):
        with closing(open_database()) as database:
            try:
                return Roster(database).claim(("Zoë", "zoe")[number % 2], "maple-2041", f"hash{number}")
            except TutorError:
                return None

    with ThreadPoolExecutor(8) as pool:
        winners = list(filter(None, pool.map(claim, range(8))))
    assert len(winners) == 1
    assert roster.members() == winners


def test_a_removed_name_is_not_free(roster):
    roster.add("Ada Lovelace", "hash")
    roster.remove("ada.lovelace")
    assert not roster.members()
    assert not roster.is_free("ADA.lovelace")
    assert roster.is_free("ada")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("zoe", "would log in as zoe"), ("ZOË", "already"), ("???", "letter"), ("a\x1b[2J", "printable"), ("", "1 to 60")],
)
def test_a_refused_name_changes_nothing(roster, name, cause):
    zoe = roster.add("Zoë", "hash")
    with pytest.raises(TutorError, match=cause):
        roster.add(name, "other")
    assert roster.members() == [zoe]
    assert roster.database.value("SELECT count(*) FROM learners") == 1


@pytest.mark.parametrize(
    "content",
    [
        f"{KEY_LINE} zoë@laptop\n",
        f"\ufeff  {KEY_LINE}\r\n\r\n",
        f"# mine\n{KEY_LINE} one\n{KEY_LINE} again",
        KEY.export_public_key("rfc4716").replace(b"\n", b"\r\n"),
    ],
    ids=["comment", "windows", "list", "putty"],
)
def test_key_files(saved, content):
    assert read_public_keys(saved(content)) == [KEY_LINE]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(KEY.export_private_key(), "private key"), ("", "not an SSH"), (KEY_LINE[:40], "not an SSH"), (b"\xff\0", "not")],
    ids=["private", "empty", "cut", "binary"],
)
def test_files_that_are_not_public_keys(saved, content, cause):
    with pytest.raises(TutorError, match=cause):
        read_public_keys(saved(content))


def test_a_damaged_host_key_is_reported_and_left(home):
    assert host_key() == host_key()
    [file] = home.iterdir()
    file.write_text("damaged")
    with pytest.raises(TutorError, match="damaged"):
        host_key()
    assert file.read_text() == "damaged"


def test_add_list_and_remove(tutor, saved):
    assert "logs in as ada.lovelace with the password" in tutor("roster", "add", "Ada Lovelace").stdout
    tutor("roster", "add", "ada lovelace", "--key", saved(KEY_LINE))
    details = {"id": None, "email": None, "groups": [], "role": "learner"}
    assert json.loads(tutor("roster", "list", "--json").stdout) == {
        "learners": [{"name": "Ada Lovelace", "login": "ada.lovelace", "password": True, "keys": 1} | details]
    }
    assert "Ada Lovelace  ada.lovelace  password, 1 key" in tutor("roster", "list").stdout
    assert "Did you mean 'Ada Lovelace'" in tutor("roster", "remove", "ada lovelac", ok=False).stderr


def test_the_class_code(tutor, roster):
    assert not roster.is_code("")
    code = tutor("roster", "code", "--new").stdout.split()[-1]
    assert roster.is_code(code.upper().replace("-", " "))
    assert "at least 6" in tutor("roster", "code", "abc", ok=False).stderr
    assert code in tutor("roster", "code").stdout
