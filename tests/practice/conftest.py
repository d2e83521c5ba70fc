import logging
from functools import partial

import pytest

from tests.practice.pacing import Pacing
from tests.practice.party import open_party


@pytest.fixture
def party_of(tmp_path, monkeypatch, caplog):
    """Opens a `Party`. Afterwards, the bot must have logged no fault."""
    yield partial(open_party, Pacing(monkeypatch), tmp_path / "practice.sqlite3")
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR] == []
