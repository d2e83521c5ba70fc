"""Put a backup in the database's place, or start afresh. The bot or the party must be stopped."""

import argparse
from datetime import datetime
from pathlib import Path

from babel.dates import format_datetime

from data.backups.copies import copies_of
from data.backups.restoring import restore
from dobbeltafel.commands import CommandError, config_of, database_errors_in
from dobbeltafel.commands.options import (
    add_database_option,
    add_language_option,
    add_party_option,
    language_for,
)
from dobbeltafel.config import load_config
from dobbeltafel.setup.terminal import choose
from render.words import Words

MOST_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "backup", type=Path, nargs="?", metavar="BACKUP", help="by default you choose from a list"
    )
    parser.add_argument("--empty", action="store_true", help="start afresh with an empty database instead")
    add_party_option(parser)
    add_database_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    config, usual = config_of(args), load_config(args.config)
    words = Words(language_for(args, config))
    if args.backup and args.empty:
        raise CommandError(words("terminal.restore.either"))
    backup = None if args.empty else args.backup or _chosen(config.database, words)
    # A backup that is restored under another name may well be one of the database in the config file.
    related = [usual.party_database if args.party else usual.database]
    with database_errors_in(words):
        replaced = restore(backup, config.database, config.values, related, party=args.party)
    print(
        words(
            "terminal.restore.restored" if backup else "terminal.restore.empty",
            file=config.database,
            backup=backup,
        )
    )
    if replaced:
        print(words("terminal.restore.replaced", file=replaced))
    return 0


def _chosen(database: Path, words: Words) -> Path:
    if not (copies := copies_of(database)[:MOST_LISTED]):
        raise CommandError(words("terminal.restore.none", file=database))
    times = (
        format_datetime(datetime.fromtimestamp(copy.made_at), "EEEE d MMMM y, HH:mm", locale=words.locale)
        for copy in copies
    )
    listed = [f"{time} ({copy.path.name})" for time, copy in zip(times, copies, strict=True)]
    if (number := choose(words("terminal.restore.which"), listed, words)) is None:
        raise CommandError(words("terminal.restore.not_chosen"))
    return copies[number].path
