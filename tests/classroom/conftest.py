from contextlib import closing

import pytest

from tui_tutor.classroom.accounts.roster import Roster
from tui_tutor.store.opening import open_database


@pytest.fixture
def roster():
    with closing(open_database()) as database:
        yield Roster(database)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "file"

    return save
