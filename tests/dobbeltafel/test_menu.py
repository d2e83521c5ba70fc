import io
from pathlib import Path

import pytest

from dobbeltafel.commands.menu import CHOICES


@pytest.fixture
def choose(dobbeltafel, monkeypatch):
    """Makes one choice in the menu, and returns the command lines that it would start."""

    def run(name):
        started = []
        monkeypatch.setattr("subprocess.call", lambda command: started.append(" ".join(command[4:])))
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{CHOICES.index(name) + 1}\n"))
        assert dobbeltafel("menu").status == 0
        return started

    return run


def test_the_doctor_checks_the_party_until_there_is_a_token(choose):
    assert choose("doctor") == ["doctor --language en --party"]
    Path(".env").write_text("DISCORD_TOKEN=made-up")
    assert choose("doctor") == ["doctor --language en"]


def test_a_broken_config_does_not_keep_the_doctor_away(choose):
    Path("config.toml").write_text("[perudo]\ndice = 7")
    assert choose("doctor") == ["doctor --language en --party"]


def test_a_broken_token_stops_neither_the_doctor_nor_a_party(choose):
    Path(".env").write_text("DISCORD_TOKEN=two pieces")
    assert choose("doctor") == ["doctor --language en"]
    assert choose("party") == ["party --language en"]
