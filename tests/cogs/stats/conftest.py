import pytest


@pytest.fixture
def config_values():
    return {"perudo.dice": 1}
