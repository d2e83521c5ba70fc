"""Run the bot on Discord."""

import argparse
import logging
import signal
from contextlib import suppress

from data.database import make_ready
from data.lock import held
from data.shards import Shards, require_own_servers
from dobbeltafel.bot_token import HOW_TO_GET_ONE, find_token
from dobbeltafel.commands import CommandError, add_database_option, config_of
from dobbeltafel.commands.shard_options import shard_count, shard_ids
from dobbeltafel.logs import log_to_stderr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shards", type=shard_ids, metavar="0-3", help="those that this process serves")
    parser.add_argument(
        "--shard-count", type=shard_count, metavar="N", help="the shards of all processes together"
    )
    add_database_option(parser)


def run(args: argparse.Namespace) -> int:
    if args.shards and not args.shard_count:
        raise CommandError("--shards needs --shard-count: the number of shards of all processes together.")
    if args.shards and max(args.shards) >= args.shard_count:
        raise CommandError(
            f"With --shard-count {args.shard_count}, shards go from 0 to {args.shard_count - 1}."
        )
    config = config_of(args)
    if not (token := find_token(config.file)):
        raise CommandError(HOW_TO_GET_ONE)
    log_to_stderr(logging.INFO, token)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        # The bot opens its database after it has logged in. A file that will not do should cost no login.
        with held(config.database):
            make_ready(config.database)
            if args.shards:
                require_own_servers(config.database, Shards(args.shards, args.shard_count))

        from dobbeltafel.bot import build_bot
        from dobbeltafel.online import stay_online

        stay_online(
            build_bot(config, shard_ids=args.shards and sorted(args.shards), shard_count=args.shard_count),
            token,
        )
    return 0
