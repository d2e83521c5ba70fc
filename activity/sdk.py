"""Discord's Embedded App SDK, which only the Activity needs. It comes from npm, at the version in our lock file."""

import shutil
import subprocess
import sys
from pathlib import Path

INSIDE = "node_modules/@discord/embedded-app-sdk/output"
CHECKOUT = Path(__file__).parents[1]
NPM_FILES = ("package.json", "package-lock.json")


def find_sdk() -> Path | None:
    """In Python's environment, or where `npm ci` puts it in a checkout."""
    folders = (Path(sys.prefix) / INSIDE, CHECKOUT / INSIDE)
    return next((folder for folder in folders if (folder / "index.mjs").is_file()), None)


def install_sdk() -> bool:
    """False without npm, or if it fails. It says why on standard error."""
    if not (npm := shutil.which("npm")):
        return False
    packaged = Path(__file__).with_name("npm")  # A wheel has the two files here.
    try:
        for name in NPM_FILES:
            shutil.copy((packaged if packaged.is_dir() else CHECKOUT) / name, sys.prefix)
    except OSError as error:
        print(error, file=sys.stderr)
        return False
    command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    return not subprocess.call(command, cwd=sys.prefix, stdout=sys.stderr)
