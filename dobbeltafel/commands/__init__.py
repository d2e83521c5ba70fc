"""One module for each command, with `add_arguments(parser)` and `run(args)`, which returns the exit status.

A command imports discord.py, Pillow and the like only when it runs, so that the others start at once.
"""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from data.files.errors import DatabaseFileError, EmptiedError, HeldError
from dobbeltafel.account.token import TokenError
from dobbeltafel.config import Config, ConfigError, load_config

if TYPE_CHECKING:
    from render.words import Words

TRY_AGAIN = 1
"""The exit status for a temporary failure, such as a network that is down."""

NEEDS_A_PERSON = 2
"""The exit status for a problem that a restart does not fix: a bad option, file or token."""


class CommandError(Exception):
    """Ends the command with this message, and no traceback."""

    def __init__(self, message: str, status: int = NEEDS_A_PERSON) -> None:
        super().__init__(message)
        self.status = status


EXPLAINED = (CommandError, ConfigError, TokenError, DatabaseFileError)
"""The errors whose message is all that a user needs."""


def status_of(error: Exception) -> int:
    return error.status if isinstance(error, CommandError) else NEEDS_A_PERSON


@contextmanager
def database_errors_in(words: "Words") -> Iterator[None]:
    """Tells the two commonest faults of a database, in use and emptied, in the host's language."""
    try:
        yield
    except HeldError as error:
        raise CommandError(words("terminal.in_use", file=error.path)) from None
    except EmptiedError as error:
        commands = {"restore": error.to_restore, "afresh": error.to_start_afresh}
        raise CommandError(words("terminal.emptied", file=error.path, **commands)) from None


def program() -> str:
    """What to type in order to start this program. `start.py` puts no `dobbeltafel` on the PATH."""
    return os.environ.get("DOBBELTAFEL_PROGRAM") or "dobbeltafel"


def as_typed(text: str) -> str:
    """With each command that it names, such as `dobbeltafel setup`, as this user must type it."""
    return text.replace("`dobbeltafel ", f"`{program()} ")


def complain(message: object) -> None:
    print(as_typed(str(message)), file=sys.stderr, flush=True)


def config_of(args: argparse.Namespace) -> Config:
    config, database = load_config(args.config), getattr(args, "database", None)
    if database:
        return replace(config, database=database.absolute())
    return replace(config, database=config.party_database) if getattr(args, "party", False) else config
