"""Make the bot's Discord account and save its token, step by step."""

import argparse
import asyncio
import getpass
import os
import re
import sys
from pathlib import Path

from dobbeltafel.bot_token import VARIABLE, TokenError, find_token, save_token, tidy
from dobbeltafel.certificates import ensure_root_certificates
from dobbeltafel.commands import NEEDS_A_PERSON, CommandError, complain, config_of, status_of
from dobbeltafel.commands.language import add_language_option, language_for
from dobbeltafel.program import as_typed
from render.words import Words, languages

PORTAL = "https://discord.com/developers/applications"
NOT_THE_TOKEN = {"application_id": r"\d{17,20}", "public_key": r"[0-9a-f]{64}", "client_secret": r"[\w-]{32}"}
"""What else the portal offers to copy."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    config = config_of(args)
    words = Words(language_for(args, config))
    for other in languages() if args.language is None else ():
        if other != words.language:
            _say(Words(other)("setup.other_language", language=other))
    _say(words("setup.steps", portal=PORTAL))
    ensure_root_certificates()
    saved, status = _saved_token(config.file), NEEDS_A_PERSON
    while (typed := _ask(words("setup.paste_or_keep" if saved else "setup.paste"))) is not None:
        try:
            token = _token_in(typed, words) or saved
            if not token:
                raise TokenError(words("setup.nothing_pasted"))
            name, link, obstacles = asyncio.run(_look_up(token, words))
        except (TokenError, CommandError) as error:
            complain(f"{error}\n")
            status = status_of(error)
            continue
        _say(words("setup.saved", name=name, file=save_token(token, config.file).absolute()))
        if os.environ.get(VARIABLE) and _saved_token(config.file) != token:
            obstacles.append(words("setup.variable_wins", variable=VARIABLE))
        _say("\n".join([*obstacles, words("setup.next", link=link)]))
        return 0
    raise CommandError(words("setup.gave_up"), status)


def _say(text: str) -> None:
    print(as_typed(text), end="\n\n", flush=True)


def _ask(prompt: str) -> str | None:
    """None at the end of the input."""
    if not sys.stdin.isatty():
        return sys.stdin.readline() or None
    try:
        return getpass.getpass(prompt)
    except EOFError:
        return None


def _saved_token(config_file: Path | None) -> str | None:
    try:
        return find_token(config_file)
    except TokenError:
        return None


def _token_in(typed: str, words: Words) -> str:
    # A terminal may wrap a paste in escape codes, and an old Windows console sends Ctrl-V itself.
    typed = re.sub(rf"(?i)\x1b\[20[01]~|\x16|^\s*{VARIABLE}\s*=", "", typed)
    try:
        token = tidy(typed, VARIABLE)
    except TokenError:
        raise TokenError(words("setup.in_pieces")) from None
    if repeated := re.fullmatch(r"(.{17,}?)\1+", token):  # Whoever sees nothing appear pastes again.
        token = repeated[1]
    for name, shape in NOT_THE_TOKEN.items():
        if re.fullmatch(shape, token):
            raise TokenError(words("setup.not_the_token", what=words(f"setup.{name}")))
    return token


async def _look_up(token: str, words: Words) -> tuple[str, str, list[str]]:
    """The bot's name, its invite link, and what in the portal would keep it from working."""
    from cogs.permissions import invite_link
    from dobbeltafel.doctor.account import portal_faults
    from dobbeltafel.login import logged_in

    async with logged_in(token, words) as client:
        assert client.user and client.application
        return client.user.name, invite_link(client.application.id), portal_faults(client.application, words)
