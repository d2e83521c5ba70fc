"""The folder that this program runs from, and what it says of its own version."""

import os
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]


class Release(NamedTuple):
    version: str
    requirements: list[str]


def this_release() -> Release:
    from importlib import metadata  # Slow to import, and only two commands need it.

    try:
        installed = metadata.distribution("dobbeltafel")
    except metadata.PackageNotFoundError:  # A checkout that was never installed.
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        return Release(project["version"], project["dependencies"])
    return Release(installed.version, installed.requires or [])


def start_py(folder: Path, *arguments: object) -> list[str]:
    """The command for that folder's `start.py`, by the Python that is outside `.venv`."""
    python = os.environ.get("DOBBELTAFEL_PYTHON") or sys.executable
    return [python, str(folder / "start.py"), *map(str, arguments)]
