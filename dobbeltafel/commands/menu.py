"""Offer a short menu. This is what the launchers open."""

import argparse
import signal
import subprocess
import sys
import webbrowser
from contextlib import suppress

from dobbeltafel.account.certificates import ensure_root_certificates
from dobbeltafel.account.token import TokenError, find_token
from dobbeltafel.commands import EXPLAINED, complain, config_of
from dobbeltafel.commands.options import add_language_option, language_for
from dobbeltafel.config import Config, ConfigError
from dobbeltafel.setup.terminal import choose, say
from render.words import Words, languages

CHOICES = ("party", "run", "practice", "doctor", "restore", "update")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    words = Words(language_for(args, _config_or_defaults(args)))
    while True:
        others = [language for language in languages() if language != words.language]
        labels = [
            *(words(f"terminal.menu.{name}") for name in CHOICES),
            *(Words(each)("terminal.menu.language") for each in others),
        ]
        if (number := choose(words("terminal.menu.title"), labels, words)) is None:
            return 0
        if number >= len(CHOICES):
            words = Words(others[number - len(CHOICES)])
            continue
        try:
            with suppress(KeyboardInterrupt):
                status = _start_command(CHOICES[number], args, words)
                if CHOICES[number] == "update" and status == 0:
                    return 0  # This process is of the old version.
        except EXPLAINED as error:
            complain(error)


def _config_or_defaults(args: argparse.Namespace) -> Config:
    """The menu must work with a broken config file, because it leads to the doctor."""
    try:
        return config_of(args)
    except ConfigError:
        return Config()


def _start_command(name: str, args: argparse.Namespace, words: Words) -> int:
    """Each command gets a process of its own, so that Ctrl-C ends that one and leads back here."""
    if name == "run":
        _set_up_if_needed(config_of(args), words)
    options = ["--config", str(args.config)] if args.config else []
    if name != "practice":
        options += ["--language", words.language]
    if name in ("doctor", "restore") and _is_about_the_party(args, words):
        options.append("--party")
    on_interrupt = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call([sys.executable, "-P", "-m", "dobbeltafel", name, *options])
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def _is_about_the_party(args: argparse.Namespace, words: Words) -> bool:
    """Only a host who has both a bot and a party is asked."""
    with suppress(TokenError):  # A token that cannot be read still means that there is a bot.
        if not find_token(args.config):
            return True
    if not _config_or_defaults(args).party_database.exists():
        return False
    answers = [words("terminal.menu.the_party"), words("terminal.menu.the_bot")]
    return choose(words("terminal.menu.which"), answers, words) == 0


def _set_up_if_needed(config: Config, words: Words) -> None:
    """Unlike `setup`, this opens each web page, and offers a tunnel only if cloudflared is installed."""
    from dobbeltafel.runtime.tunnel import find_cloudflared
    from dobbeltafel.setup.live import offer_tunnel
    from dobbeltafel.setup.token import PORTAL, is_refused, set_up_token
    from dobbeltafel.setup.unit import ask_unit

    ensure_root_certificates()
    if find_token(config.file) and not is_refused(config, words):
        return
    webbrowser.open(PORTAL)
    link = set_up_token(config, words)
    if find_cloudflared():
        offer_tunnel(config, words)
    ask_unit(config, words)
    say(words("terminal.menu.add_it", link=link))
    webbrowser.open(link)
