"""The bot's token: from the environment or a `.env` file, and never shown."""

import io
import os
import re
from pathlib import Path

from dotenv import dotenv_values

from dobbeltafel.saved_text import UnreadableError, read_text, straightened

VARIABLE = "DISCORD_TOKEN"
TOKEN_SHAPE = re.compile(r"(?<![\w-])[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27,}")
MOST_BYTES = 64 * 1024

HOW_TO_GET_ONE = f"""\
There is no Discord token. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy it.
  3. Write {VARIABLE}=<the token> in a file called .env in this folder, or set that variable.
`dobbeltafel practice` needs no token."""


class TokenError(Exception):
    pass


def find_token(config_file: Path | None) -> str | None:
    """The environment wins, then `.env` beside the config file, then `.env` in the working folder."""
    if token := _tidy(os.environ.get(VARIABLE, ""), VARIABLE):
        return token
    for folder in (config_file.parent, Path()) if config_file else (Path(),):
        # Notepad adds `.txt` to a name without saying so. A folder called `.env` is somebody's virtualenv.
        for path in (folder / ".env", folder / ".env.txt"):
            if path.is_file() and (token := _tidy(_written_in(path), str(path))):
                return token
    return None


def _written_in(path: Path) -> str:
    try:
        text = straightened(read_text(path, MOST_BYTES))
    except UnreadableError as error:
        raise TokenError(f"{path}: {error}") from None
    # `set X=...` and `$env:X=...` are how Windows spells `export`.
    text = re.sub(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)", "", text)
    # Its `echo "X=..." > .env` writes the quotes too.
    text = re.sub(r'(?m)^"(\w+=[^"]*)"', r"\1", text)
    if TOKEN_SHAPE.fullmatch(text.strip()):
        return text
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return next((value or "" for name, value in values.items() if name.upper() == VARIABLE), "")


def _tidy(typed: str, source: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", straightened(typed).strip(" \t\r\n\"'<>"))
    if not re.fullmatch(r"[!-~]*", token):
        raise TokenError(f"{source}: the token holds spaces or odd characters. Copy it again, in one piece.")
    return token
