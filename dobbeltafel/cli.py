"""The `dobbeltafel` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from core.records.settings import nearest
from dobbeltafel.account.token import TOKEN_SHAPE, VARIABLE, find_token
from dobbeltafel.checkout import this_release
from dobbeltafel.commands import EXPLAINED, CommandError, as_typed, complain, program, status_of

COMMANDS = {
    "menu": ("commands.menu", "choose from a short menu, as the launchers do"),
    "party": ("commands.party", "play on your phones without Discord: friends scan a code and sit down"),
    "setup": ("commands.setup", "make the bot's Discord account and save its token, step by step"),
    "run": ("commands.run", "run the bot on Discord"),
    "practice": ("commands.games.practice", "play in the browser on a made-up server, without Discord"),
    "doctor": ("commands.doctor", "check all that the bot needs, and say what to do about a fault"),
    "status": ("commands.status", "say whether the bot is running and connected"),
    "check": ("commands.check", "check the config file and print the settings in force"),
    "replay": ("commands.games.replay", "play game records through the real rules"),
    "arena": ("commands.games.arena", "let the computer opponents play each other"),
    "backup": ("commands.database.backup", "copy the database, also while games run"),
    "restore": ("commands.database.restore", "put a backup in the database's place"),
    "forget": ("commands.database.forget", "erase someone's name and id, on every server"),
    "update": ("commands.update", "go to a new version, and keep the token, the config and the data"),
    "reshard": ("commands.database.reshard", "move servers to the databases of their new shards"),
}
"""Each with its module, which is imported only when it is asked for."""

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # Not every console can show every name.
    try:
        return _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except EXPLAINED as error:
        complain(error)
        return status_of(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _dispatch(arguments: list[str]) -> int:
    if any(TOKEN_SHAPE.fullmatch(argument.rpartition("=")[2]) for argument in arguments):
        raise CommandError(
            f"Others can read a command line. Give the token to `dobbeltafel setup`, or put it in {VARIABLE}."
        )
    name, rest = _command_in(arguments)
    module = importlib.import_module(f"dobbeltafel.{COMMANDS[name][0]}")
    parser = argparse.ArgumentParser(f"{program()} {name}", description=module.__doc__, allow_abbrev=False)
    module.add_arguments(parser)
    _add_config_option(parser)
    return int(module.run(parser.parse_intermixed_args(rest)))


def _command_in(arguments: list[str]) -> tuple[str, list[str]]:
    if arguments and arguments[0] in COMMANDS:
        return arguments[0], arguments[1:]
    args, rest = _overview().parse_known_args(arguments)
    if args.version:
        print("dobbeltafel", this_release().version)
        raise SystemExit(0)
    config = ["--config", str(args.config)] if args.config else []
    if not rest or rest[0].startswith("-"):
        return "run" if find_token(args.config) else "practice", [*rest, *config]
    if (name := rest[0].casefold()) in COMMANDS:
        return name, [*rest[1:], *config]
    meant = nearest(name, COMMANDS)
    hint = f"Did you mean {meant}?" if meant else f"There are {', '.join(COMMANDS)}."
    raise CommandError(f"dobbeltafel has no command {rest[0]!r}. {hint}")


def _overview() -> argparse.ArgumentParser:
    listed = "\n".join(f"  {name:<10}{purpose}" for name, (_, purpose) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        program(),
        usage="%(prog)s [COMMAND] [options]",
        description=f"Perudo and Aapje for friends in a Discord voice channel.\n\ncommands:\n{listed}",
        epilog="Without a command it runs on Discord if there is a token, and else opens the practice table.\n"
        + as_typed("`dobbeltafel COMMAND --help` lists a command's options."),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    _add_config_option(parser)
    return parser


def _add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="by default config.toml, if there is one")
