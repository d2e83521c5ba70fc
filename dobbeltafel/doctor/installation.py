"""The checks that need no network."""

import importlib
import os
import platform
import shutil
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from data import schema
from data.database import require_usable
from data.files.errors import EmptiedError
from data.files.party import require_kind
from dobbeltafel.account.token import find_token
from dobbeltafel.checkout import this_release
from dobbeltafel.config import Config, ConfigError
from dobbeltafel.doctor.findings import Findings, Status

NEWEST_PYTHON = (3, 14)
LITTLE_ROOM = 100 * 2**20
MISSING = "-"


def check_software(found: Findings, *, party: bool) -> bool:
    """Whether the bot's code can be loaded."""
    tested = sys.version_info[:2] <= NEWEST_PYTHON
    status, message = (Status.OK, "python") if tested else (Status.WARNING, "python_untested")
    found.add(
        "python", status, message, version=platform.python_version(), system=platform.platform(terse=True)
    )
    unmet = {each.name: _installed(each.name) for each in _requirements() if not _is_met(each)}
    usable = _check_libraries(found, {name: version for name, version in unmet.items() if name != "davey"})
    if party:
        return usable
    if "davey" in unmet:
        found.add("voice", Status.FAILED, "voice_version", davey=unmet["davey"])
    else:
        _check_voice(found)
    return usable


def _check_libraries(found: Findings, unmet: dict[str, str]) -> bool:
    try:
        importlib.import_module("dobbeltafel.bot")
    except Exception as error:  # A broken library can raise anything.
        found.add("libraries", Status.FAILED, "libraries_broken", cause=repr(error))
        return False
    if unmet:
        wrong = ", ".join(f"{name} {version}" for name, version in unmet.items())
        found.add("libraries", Status.FAILED, "libraries_wrong", names=wrong)
    else:
        others = ", ".join(f"{name} {_installed(name)}" for name in ("discord.py", "aiohttp", "pillow"))
        found.add("libraries", Status.OK, "as_told", text=f"dobbeltafel {this_release().version}, {others}")
    return True


def _check_voice(found: Findings) -> None:
    """Each step from a sound to a packet, as far as it goes without a second member in the call."""
    try:
        import davey
        from nacl.secret import Aead

        from render.sound.cue import Effect, Sound
        from render.sound.renderer import SoundRenderer

        davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, 1, 1).get_serialized_key_package()
        Aead(os.urandom(Aead.KEY_SIZE)).encrypt(SoundRenderer().packets(Sound(Effect.BID))[0])
    except Exception as error:
        found.add("voice", Status.FAILED, "voice_broken", cause=repr(error))
    else:
        found.add("voice", Status.OK, "voice", davey=_installed("davey"))


def check_config_and_database(found: Findings, config: Config | ConfigError, *, party: bool) -> None:
    if isinstance(config, ConfigError):
        found.add("config", Status.FAILED, "config_wrong", text=config)
        return found.add("database", Status.SKIPPED, "needs_config")
    if config.voices and not config.voices.is_dir():
        found.add("config", Status.WARNING, "config_no_voices", folder=config.voices)
    else:
        found.add("config", Status.OK, "config" if config.file else "config_none", file=config.file)
    with found.failing_as("database"):
        _check_database(found, config.database, party=party)
    return None


def _check_database(found: Findings, file: Path, *, party: bool) -> None:
    try:
        version = require_usable(file)
        require_kind(file, party=party, or_unused=True)
    except EmptiedError as error:
        commands = {"restore": error.to_restore, "afresh": error.to_start_afresh}
        found.add("database", Status.FAILED, "database_emptied", file=file, backup=error.backup, **commands)
        return
    folder = next(folder for folder in file.parents if folder.exists())
    if file.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
        found.add("database", Status.FAILED, "database_no_place", file=file)
    elif (free := shutil.disk_usage(folder).free) < LITTLE_ROOM:
        found.add("database", Status.WARNING, "database_little_room", file=file, megabytes=free // 2**20)
    else:
        age = "new" if not version else "old" if version < len(schema.migrations()) else "sound"
        found.add("database", Status.OK, f"database_{age}", file=file)


def find_the_token(found: Findings, config_file: Path | None) -> str | None:
    with found.failing_as("token"):
        found.token = find_token(config_file)
        if not found.token:
            found.add("token", Status.FAILED, "token_none")
    return found.token


def _requirements() -> list[Requirement]:
    """Those that apply on this system, without the extras."""
    listed = map(Requirement, this_release().requirements)
    return [each for each in listed if not each.marker or each.marker.evaluate({"extra": ""})]


def _is_met(requirement: Requirement) -> bool:
    version = _installed(requirement.name)
    return version != MISSING and requirement.specifier.contains(version, prereleases=True)


def _installed(name: str) -> str:
    try:
        return metadata.version(name)
    except metadata.PackageNotFoundError:
        return MISSING
