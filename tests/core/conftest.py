import random
import secrets

import pytest

from tests.core.house import House


@pytest.fixture
def house(monkeypatch, caplog):
    # The draw for the opener is the one chance that does not come from the dice.
    monkeypatch.setattr(secrets, "choice", random.Random(0).choice)
    yield House()
    # The dealer logs a fault in a timer or a listener, and carries on. A test must not.
    assert [record.exc_info or record.message for record in caplog.get_records("call")] == []
