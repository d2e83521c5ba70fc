"""Copy the database, also while games run."""

import argparse
import os
from pathlib import Path

from data.backup import back_up, dated
from data.daily_backups import BY_HAND
from dobbeltafel.commands import add_database_option, config_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "to",
        nargs="?",
        metavar="TO",
        help="a new file or a folder; by default a dated file beside the database",
    )
    add_database_option(parser)


def run(args: argparse.Namespace) -> int:
    database = config_of(args).database
    copy = Path(args.to) if args.to else database.parent
    if not args.to or copy.is_dir() or args.to.endswith(("/", os.sep)):
        copy = dated(database, BY_HAND, copy)
    back_up(database, copy)
    print(copy)
    return 0
