"""`update`, between small versions that have the real `start.py` and nothing to install."""

import io
import itertools
import os
import re
import shlex
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from data.files.lock import held
from dobbeltafel.checkout import ROOT
from dobbeltafel.cli import main

RELEASED = ROOT / "tests/data/released/version-7.sqlite3"
CONFIG = "# Ours\n[bot]\ndatabase = 'data/ours.db'\n"
START = (ROOT / "start.py").read_text(encoding="utf-8").partition('if __name__ == "__main__"')[0]
WITHOUT_PIP = """
def install(extra=""):
    VENV.mkdir(exist_ok=True)
    (VENV / "made-for").write_text((ROOT / "dobbeltafel/version.py").read_text())
def become(command):
    return int(command[4] == (ROOT / "dobbeltafel/version.py").read_text())
if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
"""
STEPS = ("os.rename", "os.remove", "subprocess.Popen")


def version(folder, name):
    """One that is named after a command fails at that command."""
    files = {"start.py": START + WITHOUT_PIP, "config.toml": f"# {name}\n", "dobbeltafel/version.py": name}
    for file, content in (files | {f"data/{name}.py": "", "Start-Linux.sh": ""}).items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(content, encoding="utf-8")
    return folder


def hosted(folder):
    (folder / "config.toml").write_text(CONFIG)
    (folder / ".env").write_text("DISCORD_TOKEN=ours")
    shutil.copy(RELEASED, folder / "data/ours.db")
    start(folder)
    return folder


def start(folder):
    subprocess.run([sys.executable, "-S", folder / "start.py", "install"], check=True)


def zipped(folder):
    return shutil.make_archive(folder, "zip", folder.parent, folder.name)


def assert_is(folder, name):
    assert (folder / "dobbeltafel/version.py").read_text() == (folder / ".venv/made-for").read_text() == name
    assert [file.stem for file in folder.glob("data/*.py")] == [name]
    assert (folder / "config.toml").read_text() == CONFIG and "ours" in (folder / ".env").read_text()
    assert (folder / "data/ours.db").read_bytes() == RELEASED.read_bytes()


@pytest.fixture
def old(tmp_path):
    return hosted(version(tmp_path / "Daniël's bot", "old"))


def test_a_zip_replaces_the_code_and_nothing_else(dobbeltafel, old, tmp_path):
    assert dobbeltafel("update", zipped(version(tmp_path / "main", "new")), "--folder", old).status == 0
    assert_is(old, "new")
    assert not (old / ".update").exists() and os.access(old / "Start-Linux.sh", os.X_OK)


@pytest.mark.parametrize("fails_at", ["check", "restore"])
def test_a_version_that_fails_its_trial_changes_nothing(dobbeltafel, old, tmp_path, fails_at):
    ran = dobbeltafel("update", zipped(version(tmp_path / "main", fails_at)), "--folder", old)
    assert ran.status == 1 and "nothing was changed" in ran.err
    assert_is(old, "old")
    assert not (old / ".update").exists()


def test_it_refuses_beside_a_party_and_what_is_no_download(dobbeltafel, old, tmp_path):
    with held(old / "data/ours-party.db"):
        assert "Stop it first" in dobbeltafel("update", "--folder", old).err
    assert "not a download" in dobbeltafel("update", old / ".env", "--folder", old).err
    assert "no start.py" in dobbeltafel("update", zipped(old / "data"), "--folder", old).err
    assert "no start.py" in dobbeltafel("update", "--folder", tmp_path).err
    assert_is(old, "old")


def test_a_dragged_path_that_does_not_exist_is_refused_in_words(dobbeltafel, old, monkeypatch):
    monkeypatch.setattr("dobbeltafel.commands.update.ROOT", old)
    monkeypatch.setattr("sys.stdin", io.StringIO(r"C:\Users\O'Neil\lost.zip"))
    ran = dobbeltafel("update")
    assert ran.status == 2 and r"C:\Users\O'Neil\lost.zip" in ran.err


@pytest.mark.skipif(os.name == "nt", reason="there the next start makes the switch")
@pytest.mark.parametrize("as_dragged", [shlex.quote, '& "{}"'.format, partial(re.sub, "[ ']", r"\\\g<0>")])
def test_a_zip_can_be_dragged_into_the_terminal(dobbeltafel, old, tmp_path, monkeypatch, as_dragged):
    monkeypatch.setattr("dobbeltafel.commands.update.ROOT", old)
    download = zipped(version(tmp_path / "Bo's download", "new"))
    monkeypatch.setattr("sys.stdin", io.StringIO(as_dragged(download)))
    assert dobbeltafel("update").status == 0
    assert_is(old, "new")


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_checkout_is_fast_forwarded(dobbeltafel, tmp_path, monkeypatch):
    def git(folder, *arguments):
        named = ["-c", "user.name=x", "-c", "user.email=x@example.org"]
        return subprocess.check_output(["git", *named, *arguments], cwd=folder, text=True)

    def release(name):
        shutil.rmtree(origin / "data", ignore_errors=True)
        git(version(origin, name), "add", "-A")
        git(origin, "commit", "-m", name)

    git(tmp_path, "init", "-q", origin := tmp_path / "origin")
    release("old")
    git(tmp_path, "clone", "-q", origin, ours := tmp_path / "ours")
    monkeypatch.setattr("dobbeltafel.commands.update.ROOT", hosted(ours))
    assert "newest version" in dobbeltafel("update").out
    release("new")
    (ours / "data/old.py").write_text("mine")
    assert "data/old.py" in dobbeltafel("update").err
    git(ours, "checkout", "data/old.py")
    assert dobbeltafel("update").status == 0
    assert_is(ours, "new")
    assert git(ours, "rev-parse", "HEAD") == git(origin, "rev-parse", "HEAD")


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_killed_at_any_step_it_leaves_one_whole_version(old, tmp_path, monkeypatch):
    download, outcomes = zipped(version(tmp_path / "main", "new")), set()

    def switch_in_this_process(folder):
        program = {"__file__": str(folder / "start.py"), "__name__": "start"}
        exec((folder / "start.py").read_text(encoding="utf-8"), program)
        program["main"](["install"])

    monkeypatch.setattr("dobbeltafel.commands.update._switch", switch_in_this_process)
    for fatal in itertools.count():
        folder = Path(shutil.copytree(old, tmp_path / str(fatal)))
        if not (child := os.fork()):
            steps = itertools.count()
            sys.addaudithook(lambda event, _: event in STEPS and next(steps) == fatal and os._exit(9))  # noqa: B023
            os._exit(main(["update", download, "--folder", str(folder)]))
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        start(folder)
        assert_is(folder, name := (folder / "dobbeltafel/version.py").read_text())
        outcomes.add((name, status))
        if status != 9:
            break
    assert outcomes == {("old", 9), ("new", 9), ("new", 0)}
