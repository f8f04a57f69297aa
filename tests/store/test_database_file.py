"""Opening the database's file, wherever it is and whatever has happened to it."""

import errno
import re
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from kit import LENGTH_QUESTION, play, run_of, write_lesson

import tui_tutor
from tui_tutor.store import help_threads
from tui_tutor.store.drivers import network_folders, sqlite_file
from tui_tutor.store.drivers.sqlite_file import open_file, read_only_uri
from tui_tutor.store.failures import StoreError
from tui_tutor.store.opening import open_database

PACKAGE = Path(tui_tutor.__file__).parent


def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(home, tutor):
    open_database().close()
    (home / "progress.db").write_bytes(b"")
    assert "Restore a backup" in tutor("learn", ok=False).stderr
    assert (home / "progress.db").read_bytes() == b""


@pytest.mark.parametrize(("number", "cause"), [(errno.EROFS, "read-only"), (errno.ENOSPC, "full")])
def test_a_folder_that_cannot_be_written_is_not_called_damage(monkeypatch, number, cause):
    def refuse(*args, **options):
        raise OSError(number, "refused")

    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(StoreError, match=cause) as raised:
        open_database()
    assert "backup" not in str(raised.value)


def test_any_path_makes_a_uri_with_no_host(tmp_path):
    assert read_only_uri(PureWindowsPath(r"\\server\share\a b\p.db")) == "file:////server/share/a%20b/p.db?mode=ro"
    assert read_only_uri(PureWindowsPath(r"C:\Users\p.db")) == "file:///C:/Users/p.db?mode=ro"
    (folder := tmp_path / "50% #1? żółć").mkdir()
    open_file(folder / "progress.db").close()
    assert open_file(Path(f"/{folder}") / "progress.db").value("SELECT count(*) FROM learners") == 0


@pytest.mark.parametrize(("kind", "journal"), [("nfs4", "delete"), ("cifs", "delete"), ("ext4", "wal")])
def test_a_network_folder_gets_no_write_ahead_log(tmp_path, home, monkeypatch, kind, journal):
    open_database().close()
    mounts = [("/", "nfs", "rw"), (str(home), kind, "rw"), (f"{home}-other", "nfs", "rw")]
    monkeypatch.setattr(network_folders, "_mounts", lambda: mounts)
    play(run := run_of(write_lesson(tmp_path / "c", LENGTH_QUESTION)))
    assert run.learner.database.value("PRAGMA journal_mode") == journal
    assert run.learner.finished() == {"one"}


def test_a_learners_row_takes_all_that_is_theirs_with_it(tmp_path):
    for name in ("ada", "bob"):
        play(run := run_of(write_lesson(tmp_path / "c", LENGTH_QUESTION), name=name), ["q"])
        help_threads.start_thread(run.learner.database, name, f"asked by {name}", "", 0)
    run.learner.database.run("DELETE FROM learners WHERE name = 'ada'")
    with closing(sqlite3.connect(run.learner.database.path)) as connection:
        left = "\n".join(connection.iterdump())
    assert (re.search(r"\bada\b", left), left.count("'bob'") > 8) == (None, True)


def test_all_sql_is_in_the_store():
    statement = re.compile(r"\b(SELECT .+ FROM|INSERT INTO|UPDATE \w+ SET|DELETE FROM|PRAGMA)\b")
    outside = [path for path in PACKAGE.rglob("*.py") if "store" not in path.relative_to(PACKAGE).parts]
    assert [path.name for path in outside if statement.search(path.read_text("utf-8"))] == []


def test_the_sql_uses_nothing_that_old_sqlite_or_postgresql_lacks():
    own_dialect = {Path(sqlite_file.__file__).name, "from_version_1.py"}
    shared = [path.read_text("utf-8") for path in (PACKAGE / "store").glob("*.py") if path.name not in own_dialect]
    unportable = r"ON CONFLICT DO|REPLACE INTO|OR IGNORE|RETURNING|\browid\b|\biif\(|NOTNULL|randomblob|PRAGMA"
    assert re.findall(unportable, "".join(shared)) == []
