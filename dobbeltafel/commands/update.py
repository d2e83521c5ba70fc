"""Go to a new version, and keep the token, the config and the data. If it fails, the old version still works."""

import argparse
import os
import shlex
import shutil
import subprocess
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from data.files.errors import HeldError
from data.files.lock import held
from dobbeltafel.checkout import ROOT, start_py
from dobbeltafel.commands import TRY_AGAIN, CommandError
from dobbeltafel.commands.options import add_language_option, language_for
from dobbeltafel.config import Config, load_config
from dobbeltafel.setup.terminal import ask, say
from dobbeltafel.update.sources import from_folder, from_git, from_zip, is_project
from dobbeltafel.update.switch import commit_to, passes_trial
from render.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "zip", type=Path, nargs="?", metavar="ZIP", help="a download; a git checkout needs none"
    )
    parser.add_argument(
        "--folder", type=Path, help="update that older folder instead, to the version in this one"
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    folder = (args.folder or ROOT).expanduser().resolve()
    config = _config_in(folder, args.config)
    words = Words(language_for(args, config))
    new, plan = folder / ".update/new", folder / ".update/plan.json"
    if not is_project(folder):
        raise CommandError(words("terminal.update.not_a_folder", folder=folder))
    with ExitStack() as locks:
        try:
            for database in (config.database, config.party_database):
                locks.enter_context(held(database))
        except HeldError:
            raise CommandError(words("terminal.update.running", folder=folder)) from None
        if plan.exists() and not (new / "start.py").exists():
            _switch(folder)  # An earlier one was interrupted halfway.
        shutil.rmtree(new.parent, ignore_errors=True)
        new.parent.mkdir()
        try:
            is_newer, commit = _fetch(args.zip, folder, new, words)
            if is_newer:
                say(words("terminal.update.trying"))
                if not passes_trial(folder, new, config):
                    raise CommandError(words("terminal.update.failed"), TRY_AGAIN)
                commit_to(folder, new, commit)
                _switch(folder)
        finally:
            if not plan.exists():
                shutil.rmtree(new.parent, ignore_errors=True)  # It holds copies of the databases.
    say(words("terminal.update.done" if is_newer else "terminal.update.current"))
    return 0


def _config_in(folder: Path, named: Path | None) -> Config:
    """That folder's config. `start.py` passes `--config` for this checkout, which must not count as a choice."""
    file = named if named and named.resolve() != ROOT / "config.toml" else folder / "config.toml"
    if file.exists() or file == named:
        return load_config(file.absolute())
    return replace(Config(), database=folder / Config().database)


def _fetch(download: Path | None, folder: Path, new: Path, words: Words) -> tuple[bool, str | None]:
    """Fills `new`. Returns whether there is a version to go to, and its commit if it came from git."""
    if download is None and folder != ROOT:
        from_folder(ROOT, new)
    elif download is None and (folder / ".git").exists():
        commit = from_git(folder, new, words)
        return commit is not None, commit
    else:
        download = download or _dragged(ask(words("terminal.update.ask_zip")) or "")
        if is_project(download) and download.resolve() != folder:  # Safari unpacks a download by itself.
            from_folder(download, new)
        else:
            from_zip(download, new, words)
    return True, None


def _dragged(typed: str) -> Path:
    """A terminal puts quotes round a path that is dragged into it, or backslashes in it."""
    unquoted = Path(typed.removeprefix("& ").strip("\"'")).expanduser()
    with suppress(ValueError):  # An apostrophe that is not escaped.
        if (unescaped := Path(" ".join(shlex.split(typed)))).exists() and not unquoted.exists():
            return unescaped
    return unquoted


def _switch(folder: Path) -> None:
    """Windows cannot replace the Python that is running, so there the next start does it."""
    if not (os.name == "nt" and folder == ROOT):
        subprocess.call(start_py(folder, "install"))
