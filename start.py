"""Sets Dobbeltafel up in `.venv`, if that is needed, and starts it.

python start.py [arguments]         the same as `dobbeltafel [arguments]`
python start.py test [arguments]    the tests; the arguments go to pytest

An old Python must get as far as saying that it is too old, so this file uses no new syntax.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(
            f"Dobbeltafel needs Python 3.11 or later, and this is {found}. See https://www.python.org/downloads/"
        )
    if arguments[:1] == ["test"]:
        install("dev")
        os.chdir(ROOT)
        workers = min(4, 2 * (os.cpu_count() or 1))  # Many tests wait for a process or a thread.
        return become([PYTHON, "-m", "pytest", "-n", str(workers), *arguments[1:]])
    install()
    return become([PYTHON, "-P", "-m", "dobbeltafel", *arguments, *own_config(arguments)])


def own_config(arguments: "list[str]") -> "list[str]":
    """Started from another folder, the bot still uses the config, token and database that are here."""
    named = any(argument.partition("=")[0] == "--config" for argument in arguments)
    if named or Path("config.toml").exists() or not (ROOT / "config.toml").exists():
        return []
    return ["--config", str(ROOT / "config.toml")]


def install(extra: str = "") -> None:
    """Once for each state of pyproject.toml. The code runs from this folder, so a change to it needs nothing."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in {"", extra}]
    if Path(PYTHON).exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Setting up in {VENV}. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not venv_works() and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu: sudo apt install python3-venv")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "Could not install the dependencies: see pip's message above. Then give the same command again."
        )
    for stamp in stamps:
        stamp.write_text(wanted)


def venv_works() -> bool:
    probe = f"import sys, pip; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return Path(PYTHON).exists() and not subprocess.call([PYTHON, "-c", probe], stderr=subprocess.DEVNULL)


def become(command: "list[str]") -> int:
    """Hand over to the command, so that signals reach it and its exit status is ours."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no real exec. Ctrl-C goes to both processes there, and is the child's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
