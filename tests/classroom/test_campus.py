"""Several servers on one PostgreSQL."""

import os
import re
import shutil
import time
from contextlib import closing

import psycopg
import pytest
from classroom_kit import Classroom, needs_ssh, until
from kit import STORED, learner_of
from local_postgres import LocalPostgres, pgbouncer, pgbouncer_program
from postgres_kit import URL, needs_postgres
from prove_kills import prove

from tui_tutor.store import roster
from tui_tutor.store.drivers.postgres_url import settings_in
from tui_tutor.store.opening import open_postgres
from tui_tutor.store.presence import present

pytestmark = needs_postgres


@pytest.fixture
def campus(tmp_path, postgres_url):
    for name in "ab":
        (tmp_path / name).mkdir()
    first, second = (Classroom(tmp_path / name, "--connections", 2, TUI_TUTOR_DATABASE=postgres_url) for name in "ab")
    second.key = first.key
    with first, second:
        yield first, second


@needs_ssh
def test_two_servers_share_a_key_a_register_and_one_live_login(campus):
    first, second = campus
    assert len({re.search(r"fingerprint: (\S+)", server.log)[1] for server in campus}) == 1
    for name in ("ada", "bob"):
        first.add(name)
    ada, bob = first.piped("ada"), second.piped("bob").see("Sum 1,")
    ada.say("7001")
    until(lambda: first.ask(present) == {"ada", "bob"})
    moved = second.piped("ada").see("Sum 2,")
    ada.type("1\n").see("connected from somewhere else")
    moved.say("7002")
    bob.say(":ask Help")
    assert first.answers("ada") == ["7001", "7002"]
    assert "bob asks: Help" in first.command("dashboard", first.course)
    assert first.ask(present) == {"ada", "bob"}


@needs_ssh
def test_wrong_passwords_on_one_server_slow_the_other(campus):
    first, second = campus
    first.add("ada", "the right one")
    guesser = first.connect("ada", key=False)
    for _ in range(3):
        guesser.reply("Password", "a guess")
    until(lambda: first.ask(roster.login_failures, "ada")[0] == 3)
    with first.database() as database:
        database.run("UPDATE login_failures SET failures = 4, latest = ?", database.now())
    began = time.monotonic()
    second.connect("ada", key=False).reply("Password", "the right one").see("Adding up")
    assert time.monotonic() - began > 1.5  # a floor, which a slow machine only makes safer
    until(lambda: first.ask(roster.login_failures, "ada")[0] == 0)


@needs_ssh
def test_learners_share_a_few_connections_and_never_hold_the_password(campus):
    first, _ = campus
    for number in range(10):
        first.add(f"learner{number}")
    for client in [first.piped(f"learner{number}") for number in range(10)]:
        assert "Right" in client.say("7001")
    sql = "SELECT count(*) FROM pg_stat_activity WHERE application_name = current_setting('application_name')"
    assert first.ask(lambda database: database.value(sql)) <= 2 * (2 + 1) + 1
    assert not any("TUI_TUTOR_DATABASE" in child.environ() for child in first.parent.children())


@needs_ssh
def test_when_the_database_goes_away_learners_are_told_and_lose_nothing(tmp_path):
    with LocalPostgres() as postgres, Classroom(tmp_path, TUI_TUTOR_DATABASE=postgres.url) as room:
        ada, at_home = room.seat("ada").type("\r").see("Sum 1,"), room.seat("bob")
        postgres.kill()
        assert "Right" not in ada.type("7001\r").see("cannot be reached").text
        at_home.type("p").see("cannot be reached")
        assert "cannot be reached" in room.run("ada").stderr
        told = room.command("roster", "list", ok=False)
        postgres.start()
        ada.see("Right")
        at_home.type("\x1b[27u").see("Adding up")
        assert room.answers("ada") == ["7001"]
        assert postgres.password not in told + room.log


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://u:s3cr@t@127.0.0.1:1/x",
        "postgresql://u:s3cr@127.0.0.1:1/x",
        "mysql://u:s3cr@h",
        "postgresql://u:s3cr/t@127.0.0.1:1",
    ],
)
def test_no_error_prints_the_password(tutor, url):
    learner_of()
    assert "s3cr" not in tutor("report", ok=False, TUI_TUTOR_DATABASE=url).stderr
    assert "s3cr" not in tutor("progress", "copy-to", url, ok=False).stderr


@pytest.mark.parametrize("url", ["postgresql://db/class?user=me@srv", "postgres://db?user=me@srv&dbname=class"])
def test_a_setting_in_the_url_may_hold_an_at_sign(url):
    assert settings_in(url).items() >= {"host": "db", "dbname": "class", "user": "me@srv"}.items()


@pytest.fixture
def through_pgbouncer():
    """A database whose own settings would lose digits and commits, so that the tutor's must hold."""
    if not pgbouncer_program():
        pytest.skip("needs PgBouncer")
    name = f"class_{os.urandom(6).hex()}"
    with psycopg.connect(URL, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        for setting in ("extra_float_digits = 0", "synchronous_commit = off"):
            admin.execute(f"ALTER DATABASE {name} SET {setting}")
        with pgbouncer(f"{URL.rpartition('/')[0]}/{name}") as url:
            yield url
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def test_the_tutors_settings_hold_through_pgbouncer(through_pgbouncer):
    with closing(open_postgres(through_pgbouncer)) as database:
        for _ in range(12):  # the driver would prepare a statement that is repeated
            assert database.value("SELECT ?::float8", 0.1 + 0.2) == 0.1 + 0.2
            with database.transaction():
                assert database.value("SHOW synchronous_commit") == "on"
            with database.snapshot():
                assert list(database.stream("SELECT 0.1::float8 + 0.2")) == [(0.1 + 0.2,)]


@needs_ssh
def test_a_class_is_copied_served_and_erased_through_pgbouncer(home, tutor, through_pgbouncer, tmp_path):
    home.mkdir()
    shutil.copy(STORED / "release-1" / "progress.db", home)
    assert "Copied" in tutor("progress", "copy-to", through_pgbouncer).stdout
    with Classroom(tmp_path, TUI_TUTOR_DATABASE=through_pgbouncer) as room:
        names, answers = [f"learner{number}" for number in range(4)], [str(7001 + number) for number in range(8)]
        learners = [room.add(name) and room.piped(name) for name in names]
        for answer in answers:
            for learner in learners:
                assert "Right" in learner.say(answer)
        assert list(map(room.answers, names)) == [answers] * 4
        assert "learner3" in room.command("dashboard", room.course)
        room.command("roster", "erase", "learner0", "--yes")
        assert room.answers("learner0") == []


def test_a_released_class_is_copied_verified_and_can_be_copied_again(home, tutor, postgres_url, tmp_path):
    home.mkdir()
    shutil.copy(STORED / "release-1" / "progress.db", home)
    there = {"TUI_TUTOR_DATABASE": postgres_url}
    before = tutor("report", "--json").stdout
    assert "Copied" in tutor("progress", "copy-to", postgres_url).stdout
    assert "already" in tutor("progress", "copy-to", postgres_url).stdout
    assert tutor("report", "--json", **there).stdout == before

    tutor("roster", "add", "latecomer")
    assert "Copied" in tutor("progress", "copy-to", postgres_url).stdout
    tutor("roster", "add", "newcomer", **there)
    assert "Nothing was changed" in tutor("progress", "copy-to", postgres_url).stdout
    tutor("roster", "add", "straggler")
    assert "nothing was copied" in tutor("progress", "copy-to", postgres_url, ok=False).stderr
    with closing(open_postgres(postgres_url)) as database:
        assert {"latecomer", "newcomer"} <= {member.name for member in roster.all_members(database)}

    (tmp_path / "restored").mkdir()
    tutor("progress", "backup", tmp_path / "restored" / "progress.db", **there)
    restored = tutor("report", "--json", TUI_TUTOR_HOME=str(tmp_path / "restored")).stdout
    assert restored == tutor("report", "--json", **there).stdout


@needs_ssh
@pytest.mark.slow
def test_kills_lose_and_double_nothing():
    assert prove(kills=25, seed=1)
