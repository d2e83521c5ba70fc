"""`start.py`, with the programs that it would run written down instead."""

import ast
from pathlib import Path

import pytest

import start


@pytest.fixture
def ran(tmp_path, monkeypatch):
    commands = []
    python = tmp_path / ".venv/bin/python"

    def call(command, **_):
        commands.append(" ".join(command[1:]))
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        return int("pip install" in commands[-1] and (tmp_path / "offline").exists())

    (tmp_path / "pyproject.toml").write_text("one")
    (tmp_path / "config.toml").touch()
    monkeypatch.chdir(tmp_path)
    for name, value in {
        "ROOT": tmp_path,
        "VENV": tmp_path / ".venv",
        "PYTHON": str(python),
        "become": call,
    }.items():
        monkeypatch.setattr(start, name, value)
    monkeypatch.setattr(start.subprocess, "call", call)
    return commands


def installs(ran):
    return [command.split()[-1] for command in ran if "pip install" in command]


def test_it_installs_once_and_again_when_the_project_changes(ran):
    for arguments in ([], ["check"], ["test"], ["test"], []):
        start.main(arguments)
    assert installs(ran) == [".", ".[dev]"]
    Path("pyproject.toml").write_text("two")
    for arguments in (["test", "-q"], ["check"]):
        start.main(arguments)
    assert installs(ran) == [".", ".[dev]", ".[dev]"]
    assert sum("-m venv" in command for command in ran) == 1
    assert "-m pytest -n " in ran[-2] and ran[-1].endswith("-m dobbeltafel check")


def test_an_install_that_failed_is_tried_again(ran):
    Path("offline").touch()
    with pytest.raises(SystemExit, match="Could not install"):
        start.main([])
    Path("offline").unlink()
    start.main([])
    assert installs(ran) == [".", "."]


def test_from_another_folder_it_keeps_to_its_own_config(ran, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    start.main(["check"])
    assert ran[-1].endswith(f"check --config {tmp_path / 'config.toml'}")
    start.main(["check", "--config=mine.toml"])
    assert ran[-1].endswith("check --config=mine.toml")


def test_an_old_python_can_read_it_and_is_told_in_one_line(ran, monkeypatch):
    ast.parse(Path(start.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    monkeypatch.setattr(start, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match="needs Python"):
        start.main([])
    assert ran == []
