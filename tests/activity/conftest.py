import logging

import pytest

from tests.activity.evening import open_evening
from tests.practice.browser import open_browser
from tests.practice.pacing import Pacing


@pytest.fixture
async def evening(tmp_path, monkeypatch, caplog, config_values):
    async with open_evening(
        Pacing(monkeypatch), tmp_path / "live.sqlite3", config_values, members=12
    ) as evening:
        yield evening
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
async def browser():
    async with open_browser() as browser:
        yield browser
