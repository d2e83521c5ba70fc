"""Sets Dobbeltafel up in `.venv`, if that is needed, and starts it.

python start.py [arguments]         the same as `dobbeltafel [arguments]`
python start.py test [arguments]    the tests; the arguments go to pytest
python start.py install [speech]    only sets up; with `--into FOLDER`, a copy that needs no checkout

An old Python must get as far as saying that it is too old, so this file uses no new syntax.
"""

import argparse
import hashlib
import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
DOWNLOADS = "https://www.python.org/downloads/"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON_IN_VENV = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = str(VENV / PYTHON_IN_VENV)
LOCKS = {"": "requirements.lock", "speech": "requirements-speech.lock", "dev": "requirements-dev.lock"}
"""By extra. Each holds all of the one before it."""


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Dobbeltafel needs Python 3.11 or later, and this is {found}. See {DOWNLOADS}")
    finish_update()
    if arguments[:1] == ["install"]:
        install_only(arguments[1:])
        return 0
    if arguments[:1] == ["test"]:
        install("dev")
        os.chdir(ROOT)
        workers = min(6, 3 * (os.cpu_count() or 1))  # Many tests wait for a process or a thread.
        return become([PYTHON, "-m", "pytest", "-n", str(workers), "--maxschedchunk", "2", *arguments[1:]])
    install()
    os.environ.update(DOBBELTAFEL_PROGRAM=program_name(), DOBBELTAFEL_PYTHON=sys.executable)
    # Python skips the file that points .venv here if its path is not ASCII, or if iCloud has hidden it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    return become([PYTHON, "-P", "-m", "dobbeltafel", *arguments, *own_config(arguments)])


def finish_update() -> None:
    """Puts a version that `update` has tried out in this one's place. Each step can be repeated after a kill."""
    plan_file, new = ROOT / ".update/plan.json", ROOT / ".update/new"
    if not plan_file.exists():
        return
    plan = json.loads(plan_file.read_text(encoding="utf-8"))
    if (new / ".venv").exists():
        if VENV.exists():
            VENV.replace(new.with_name("old-venv"))
        (new / ".venv").replace(VENV)
    for file in [file for file in new.rglob("*") if file.is_file() and file.parent.name != "__pycache__"]:
        place = ROOT / file.relative_to(new)
        place.parent.mkdir(parents=True, exist_ok=True)
        file.replace(place)
    for name in plan["obsolete"]:
        (ROOT / name).unlink(missing_ok=True)
    if plan["commit"]:
        subprocess.call(["git", "reset", "--quiet", plan["commit"]], cwd=ROOT)
    plan_file.unlink()
    shutil.rmtree(new.parent, ignore_errors=True)


def program_name() -> str:
    """What to type in order to start this program, for the bot's messages that name a command."""
    script = "start.py" if Path.cwd() == ROOT else f'"{ROOT / "start.py"}"'
    return f"{'py' if os.name == 'nt' else 'python3'} {script}"


def own_config(arguments: "list[str]") -> "list[str]":
    """Started from another folder, the bot still uses the config, token and database that are here."""
    named = any(argument.partition("=")[0] == "--config" for argument in arguments)
    if named or Path("config.toml").exists() or not (ROOT / "config.toml").exists():
        return []
    return ["--config", str(ROOT / "config.toml")]


def install_only(arguments: "list[str]") -> None:
    parser = argparse.ArgumentParser(prog="start.py install", description="Install the locked versions.")
    parser.add_argument("extra", nargs="?", choices=["speech", "dev"], help="what to add to the bot")
    parser.add_argument("--into", metavar="FOLDER", type=Path, help="install a copy there, and not in .venv")
    options = parser.parse_args(arguments)
    if options.into is None:
        install(options.extra or "")
        return
    folder = options.into.resolve()
    python = str(folder / PYTHON_IN_VENV)
    if not venv_works(python):
        make_venv(str(folder))  # Never cleared: the folder is the user's.
    install_locked(python, LOCKS[options.extra or ""], ".")


def install(extra: str = "") -> None:
    """Once for each state of pyproject.toml and the locks. The code runs from here, so a change to it needs nothing."""
    state = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", *LOCKS.values()))
    wanted = hashlib.sha256(state + os.fsencode(ROOT)).hexdigest()
    extras = {"", extra}
    if (VENV / "installed-speech").exists():  # The bot uses it unasked, so it must keep up with the lock.
        extras.add("speech")
        extra = extra or "speech"
    stamps = [VENV / f"installed-{name}" for name in extras]
    if Path(PYTHON).exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Setting up in {VENV}. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not venv_works(PYTHON):
        make_venv("--clear", str(VENV))
    for stamp in VENV.glob("installed-*"):
        if stamp.read_text() != wanted:
            stamp.write_text(
                ""
            )  # The packages are about to change, so going back to the old lock must reinstall.
    install_locked(PYTHON, LOCKS[extra], "--editable", ".")
    for stamp in stamps:
        stamp.write_text(wanted)


def install_locked(python: str, lock: str, *project: str) -> None:
    """First the locked packages, then the project, which is built with those and may fetch nothing more."""
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for step in (
        ["--require-hashes", "--no-deps", "--prefer-binary", "--requirement", lock],
        ["--no-index", "--no-build-isolation", *project],
    ):
        if subprocess.call([*pip, *step], cwd=ROOT, stdout=sys.stderr):
            sys.exit(
                "Could not install the dependencies: see pip's message above. Then give the same command again."
            )


def unsupported() -> str:
    """Why the locked packages have no wheels for this Python. pip would try to compile them, and fail obscurely."""
    if sys.maxsize < 2**32:
        return "a 64-bit system and a 64-bit Python, and this Python is 32-bit"
    if sys.version_info[:2] > NEWEST_PYTHON:
        return f"Python 3.11 to 3.14, and this is {sys.version_info[0]}.{sys.version_info[1]}"
    if sysconfig.get_platform() == "win-arm64":
        return "the Python for x86-64, which Windows on ARM runs too, and this is the one for ARM"
    macos = int(platform.mac_ver()[0].partition(".")[0] or 0)
    if 0 < macos < 14 and platform.machine() == "arm64":
        return f"macOS 14 or later on Apple silicon, and this is macOS {macos}"
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "the standard Python, and this is PyPy or a free-threaded build"
    return ""


def make_venv(*arguments: str) -> None:
    if unsupported():
        sys.exit(f"Dobbeltafel needs {unsupported()}. See {DOWNLOADS}")
    if subprocess.call([sys.executable, "-m", "venv", *arguments]):
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu: sudo apt install python3-venv")


def venv_works(python: str) -> bool:
    probe = f"import sys, pip; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    return Path(python).exists() and not subprocess.call([python, "-c", probe], stderr=subprocess.DEVNULL)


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
