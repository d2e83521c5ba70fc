"""Put a backup in the database's place. The bot must be stopped."""

import argparse
from pathlib import Path

from data.backup import restore
from dobbeltafel.commands import add_database_option, config_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="BACKUP")
    add_database_option(parser)


def run(args: argparse.Namespace) -> int:
    database = config_of(args).database
    replaced = restore(args.backup, database)
    print(f"Restored {database} from {args.backup}.")
    if replaced:
        print(f"The database that was there is now {replaced}.")
    return 0
