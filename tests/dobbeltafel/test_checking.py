"""The promises and limits in docs/checking.md and docs/privacy.md that no other test reaches."""

import json
import shutil
import sys
import time
import tomllib
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import pytest

import start
from data.deletions import erasing
from dobbeltafel.commands.status import Status
from dobbeltafel.config import Config
from dobbeltafel.doctor.channel import COMPANY_WITHIN
from dobbeltafel.doctor.installation import NEWEST_PYTHON
from dobbeltafel.doctor.scene import PRESS_WITHIN
from dobbeltafel.process import health
from render.painter.process import TIME_LIMIT

DOCS = Path(__file__).parents[2] / "docs"
DEFAULTS = Config().settings


def database_check(dobbeltafel):
    checks = json.loads(dobbeltafel("doctor", "--json").out)["checks"]
    return next(check for check in checks if check["name"] == "database")


def test_the_pages_give_the_times_that_the_code_uses():
    """Other tests shorten these times, to see what happens when they are over."""
    checking, kept = (
        " ".join((DOCS / page).read_text("utf-8").split()) for page in ("checking.md", "privacy.md")
    )
    assert f"is skipped after {COMPANY_WITHIN} seconds" in checking and PRESS_WITHIN == COMPANY_WITHIN
    assert f"takes more than {TIME_LIMIT} seconds" in checking
    assert (
        f"A ping at {DEFAULTS.timers.reminder} seconds, and the dealer's move at {DEFAULTS.timers.turn}"
        in checking
    )
    assert "up to five minutes" in checking and erasing.LOG_ATTEMPTS * erasing.LOG_PAUSE == 5 * 60
    assert f"**{DEFAULTS.bot.keep_days} days**" in kept
    assert "**seven days**" in kept and DEFAULTS.bot.backups == 7


@pytest.mark.parametrize(("silent_for", "state"), [(60, "connected"), (61, "stuck")])
def test_a_bot_is_stuck_after_a_minute_without_a_sign_of_life(monkeypatch, silent_for, state):
    monkeypatch.setattr(time, "time", lambda: 1000 + silent_for)
    assert Status(True, health.Report(health.Health(True, 1, 1), 1000, 0), None, None).state == state


def test_status_has_the_documented_keys_and_the_last_error_outlasts_a_start(dobbeltafel, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up")
    monkeypatch.setattr("dobbeltafel.online.stay_online", lambda *_: None)
    health.record_error(Path("dobbeltafel.sqlite3"), "Something failed")
    assert dobbeltafel("run").status == 0
    status = json.loads(dobbeltafel("status", "--json").out)
    assert status["last_error"]["message"] == "Something failed"
    assert all(f"`{key}`" in (DOCS / "checking.md").read_text("utf-8") for key in status)


@pytest.mark.parametrize(("megabytes", "status"), [(99, "warning"), (100, "ok")])
def test_doctor_warns_of_a_disk_that_is_nearly_full(dobbeltafel, monkeypatch, megabytes, status):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes * 2**20))
    assert database_check(dobbeltafel)["status"] == status


def test_a_checkout_that_was_never_installed_knows_its_version(dobbeltafel, monkeypatch):
    def distribution(name, find=metadata.distribution):
        return find("never-installed" if name == "dobbeltafel" else name)

    monkeypatch.setattr(metadata, "distribution", distribution)
    version = tomllib.loads((start.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert dobbeltafel("--version").out == f"dobbeltafel {version}\n"
    assert f"dobbeltafel {version}, discord.py" in dobbeltafel("doctor").out


def test_the_doctor_and_start_py_agree_on_the_newest_python():
    assert NEWEST_PYTHON == start.NEWEST_PYTHON


@pytest.mark.skipif(sys.platform == "win32", reason="makes a link")
def test_doctor_does_not_name_the_home_folder_also_if_it_is_a_link(dobbeltafel, monkeypatch, tmp_path):
    (home := tmp_path / "xaviera").mkdir()
    (link := tmp_path / "home").symlink_to(home)
    monkeypatch.setenv("HOME", str(link))
    monkeypatch.chdir(link)
    assert database_check(dobbeltafel)["detail"].startswith("~/dobbeltafel.sqlite3")
