"""The bot's token and its client secret: from the environment or a `.env` file, and never shown."""

import getpass
import io
import os
import re
import subprocess
from pathlib import Path
from tempfile import NamedTemporaryFile

from dotenv import dotenv_values

from dobbeltafel.saved_text import UnreadableError, read_text, straightened

VARIABLE, CLIENT_SECRET = "DISCORD_TOKEN", "DISCORD_CLIENT_SECRET"
TOKEN_SHAPE = re.compile(r"(?<![\w-])[\w-]{23,40}\.[\w-]{6,7}\.[\w-]{27,}")
MOST_BYTES = 64 * 1024

NO_TOKEN = f"""\
There is no Discord token. `dobbeltafel setup` shows how to get one at https://discord.com/developers/applications,
and saves it as {VARIABLE} in a file called .env. `dobbeltafel practice` needs no token."""


class TokenError(Exception):
    pass


def find_token(config_file: Path | None) -> str | None:
    return find_secret(VARIABLE, config_file)


def find_secret(variable: str, config_file: Path | None) -> str | None:
    """The environment wins, then `.env` beside the config file, then `.env` in the working folder."""
    if token := tidy(os.environ.get(variable, ""), variable):
        return token
    for folder in (config_file.parent, Path()) if config_file else (Path(),):
        # Notepad adds `.txt` to a name without saying so. A folder called `.env` is somebody's virtualenv.
        for path in (folder / ".env", folder / ".env.txt"):
            if path.is_file() and (token := tidy(_written_in(path, variable), str(path))):
                return token
    return None


def save_secret(variable: str, secret: str, config_file: Path | None) -> Path:
    """Where `find_secret` looks first, and for its owner only. The file's other lines are kept."""
    folder = config_file.parent if config_file else Path()
    path = folder / (".env.txt" if (folder / ".env").is_dir() else ".env")
    kept = (_text_of(path) if path.exists() else "").splitlines()
    kept = [f"{VARIABLE}={line.strip()}" if TOKEN_SHAPE.fullmatch(line.strip()) else line for line in kept]
    others = [line for line in kept if not re.match(rf"(?i)\s*(?:export\s+)?{variable}\s*=", line)]
    try:
        # A temporary file is private from the start, and renaming it cannot leave half a token.
        with NamedTemporaryFile("w", encoding="utf-8", dir=folder, prefix=".env-", delete=False) as file:
            if os.name == "nt":
                only_user = ["icacls", file.name, "/inheritance:r", "/grant:r", f"{getpass.getuser()}:F"]
                subprocess.run(only_user, capture_output=True, check=False)
            print(*others, f"{variable}={secret}", sep="\n", file=file)
        Path(file.name).replace(path)
    except OSError as error:
        raise TokenError(f"{path.absolute()} cannot be written: {error.strerror}") from None
    return path


def _text_of(path: Path) -> str:
    try:
        text = straightened(read_text(path, MOST_BYTES))
    except UnreadableError as error:
        raise TokenError(f"{path}: {error}") from None
    # `set X=...` and `$env:X=...` are how Windows spells `export`.
    text = re.sub(r"(?im)^[ \t]*(?:set[ \t]+|\$env:)", "", text)
    # Its `echo "X=..." > .env` writes the quotes too.
    return re.sub(r'(?m)^"(\w+=[^"]*)"', r"\1", text)


def _written_in(path: Path, variable: str) -> str:
    text = _text_of(path)
    if variable == VARIABLE and TOKEN_SHAPE.fullmatch(text.strip()):
        return text
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    return next((value or "" for name, value in values.items() if name.upper() == variable), "")


def tidy(typed: str, source: str) -> str:
    token = re.sub(r"(?i)^bot\s+", "", straightened(typed).strip(" \t\r\n\"'<>"))
    if not re.fullmatch(r"[!-~]*", token):
        raise TokenError(f"{source}: the token holds spaces or odd characters. Copy it again, in one piece.")
    return token
