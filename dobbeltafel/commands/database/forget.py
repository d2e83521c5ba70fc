"""Erase someone's name and Discord id on every server, as Forget me does. The bot must be stopped."""

import argparse
import re
from contextlib import closing

from data.database import make_ready
from data.deletions.applying import clean_file
from data.deletions.ledger import Ledger
from data.files.inspection import at_rest
from data.files.lock import held
from dobbeltafel.commands import CommandError, config_of, database_errors_in
from dobbeltafel.commands.options import add_database_option, add_language_option, language_for
from render.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("user", type=_user_id, metavar="USER_ID", help="from Copy User ID in Discord")
    add_database_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    config = config_of(args)
    words, database, players = Words(language_for(args, config)), config.database, []
    if database.exists():
        with database_errors_in(words), held(database):
            make_ready(database)
            with closing(at_rest(database)) as connection:
                players = connection.execute(
                    "SELECT guild, id FROM players WHERE user = ?", (args.user,)
                ).fetchall()
            clean_file(
                database, Ledger({player: words("privacy.anonymous") for _, player in players}), config.values
            )
    if not players:
        raise CommandError(words("terminal.forget.unknown", user=args.user, file=database))
    print(words("terminal.forget.done", user=args.user, count=len({guild for guild, _ in players})))
    return 0


def _user_id(typed: str) -> int:
    if (found := re.fullmatch(r"(?:<@!?)?([0-9]{1,19})>?", typed.strip())) and int(found[1]) < 2**63:
        return int(found[1])
    raise argparse.ArgumentTypeError("give the number that Copy User ID gives in Discord's developer mode")
