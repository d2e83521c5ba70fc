"""Trying a new version on copies, and then committing to it. Until that moment, the old folder is as it was."""

import json
import subprocess
from pathlib import Path

from data.backups.copies import back_up
from data.files.atomic import replacing
from dobbeltafel.checkout import start_py
from dobbeltafel.config import Config

PACKAGES = ("activity", "cogs", "core", "data", "dobbeltafel", "render", "tests")
CODE = (".py", ".js", ".css", ".html", ".sql", ".toml")
"""Nothing else is removed, since a host may keep a database in any folder."""


def passes_trial(folder: Path, new: Path, config: Config) -> bool:
    """Whether it installs, reads the config, and opens a copy of each database with its tables."""
    config_option = ["--config", str(config.file or new / "config.toml")]
    extras = ["speech"] if (folder / ".venv/installed-speech").exists() else []
    trials = [["install", *extras], ["check", *config_option]]
    for database, kind in ((config.database, []), (config.party_database, ["--party"])):
        if database.is_file() and database.stat().st_size:
            back_up(database, copy := new.with_name(f"copy{len(trials)}"))
            trials.append(["restore", str(copy), "--database", f"{copy}-restored", *kind, *config_option])
    return not any(
        subprocess.call(start_py(new, *trial), cwd=new, stdout=subprocess.DEVNULL) for trial in trials
    )


def commit_to(folder: Path, new: Path, commit: str | None) -> None:
    """From here on, `start.py` finishes the switch whenever it is run."""
    candidates = _deleted_by(commit, folder) if commit else _code_files(folder)
    plan = {"obsolete": [name for name in candidates if not (new / name).exists()], "commit": commit}
    if (folder / "config.toml").exists() and not (commit and _config_is_unedited(folder)):
        (new / "config.toml").unlink(missing_ok=True)
    with replacing(new.with_name("plan.json")) as scratch:
        scratch.write_text(json.dumps(plan), encoding="utf-8")
    # An old start.py knows nothing of the plan, and runs the old version until it is replaced.
    (new / "start.py").replace(folder / "start.py")


def _deleted_by(commit: str, checkout: Path) -> list[str]:
    diff = ["git", "diff", "--name-only", "--no-renames", "--diff-filter=D", "-z", "HEAD", commit]
    return [*filter(None, subprocess.check_output(diff, cwd=checkout, text=True).split("\0"))]


def _code_files(folder: Path) -> list[str]:
    files = (file for package in PACKAGES for file in (folder / package).rglob("*"))
    return [str(file.relative_to(folder)) for file in files if file.suffix in CODE and file.is_file()]


def _config_is_unedited(checkout: Path) -> bool:
    return not subprocess.call(["git", "diff", "--quiet", "HEAD", "--", "config.toml"], cwd=checkout)
