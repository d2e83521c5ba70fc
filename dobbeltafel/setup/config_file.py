"""Changing one setting in `config.toml`, so that its comments stay."""

import json
import re
from contextlib import suppress

from core.settings.declaration import Value
from dobbeltafel.commands import CommandError
from dobbeltafel.config import MOST_BYTES, USUAL_FILE, Config, ConfigError, load_config
from dobbeltafel.reading.text_file import read_text
from render.words import Words


def save_setting(config: Config, key: str, value: Value, words: Words) -> None:
    """If the result does not read back, nothing is changed."""
    file, (heading, name) = config.file or USUAL_FILE, key.split(".")
    text = read_text(file, MOST_BYTES) if file.exists() else ""
    line = f"{name} = {json.dumps(value)}"
    draft = file.with_name(f"{file.name}.new")
    try:
        draft.write_text(_with_line(text, heading, name, line), encoding="utf-8")
        load_config(draft)
        draft.replace(file)
    except (OSError, ConfigError):
        raise CommandError(words("setup.by_hand", file=file, section=heading, lines=line)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _with_line(text: str, heading: str, name: str, line: str) -> str:
    """The line replaces the one that sets this name, or else its commented-out default, or else opens the section."""
    if not re.search(rf"(?im)^\[{heading}\]", text):
        text += f"\n[{heading}]"
    before, rest = re.split(rf"(?im)^\[{heading}\].*\n?", text, maxsplit=1)
    section, *later = re.split(r"(?m)^(?=\[)", rest, maxsplit=1)
    if old := re.search(rf"(?im)^ *{name} *=.*", section) or re.search(rf"(?im)^# *{name} *=.*", section):
        section = section[: old.start()] + line + section[old.end() :]
    else:
        section = f"{line}\n{section}"
    return "".join([before, f"[{heading}]\n", section, *later])
