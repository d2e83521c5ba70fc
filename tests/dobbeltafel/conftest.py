import logging
import signal
from collections import namedtuple

import pytest

from dobbeltafel.cli import main

Ran = namedtuple("Ran", "status out err")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Away from the developer's own config, token and language."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("DOBBELTAFEL_PROGRAM", raising=False)
    monkeypatch.setenv("LC_MESSAGES", "en_GB.UTF-8")


@pytest.fixture
def dobbeltafel(capsys):
    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as ended:
            status = ended.code
        return Ran(status, *capsys.readouterr())

    root = logging.getLogger()
    handlers, level, on_sigterm = root.handlers[:], root.level, signal.getsignal(signal.SIGTERM)
    yield run
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.captureWarnings(False)
    signal.signal(signal.SIGTERM, on_sigterm)
