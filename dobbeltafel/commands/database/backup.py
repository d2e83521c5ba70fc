"""Copy the database, also while games run."""

import argparse
import os
from pathlib import Path

from data.backups.copies import BY_HAND, back_up, dated
from data.backups.losses import require_history
from dobbeltafel.commands import config_of
from dobbeltafel.commands.options import add_database_option, add_party_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "to",
        nargs="?",
        metavar="TO",
        help="a new file or a folder; by default a dated file beside the database",
    )
    add_party_option(parser)
    add_database_option(parser)


def run(args: argparse.Namespace) -> int:
    database = config_of(args).database
    copy = Path(args.to) if args.to else database.parent
    if not args.to or copy.is_dir() or args.to.endswith(("/", os.sep)):
        copy = dated(database, BY_HAND, copy)
    require_history(database)  # Else a copy of an emptied database could push out good backups.
    back_up(database, copy)
    print(copy)
    return 0
