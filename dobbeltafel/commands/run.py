"""Run the bot on Discord."""

import argparse
import logging
import signal
import time
from contextlib import suppress

from activity.sdk import find_sdk
from data.database import make_ready
from data.files.lock import held, is_held
from data.files.party import require_kind
from data.sharding.shards import require_own_servers
from dobbeltafel.account.certificates import ensure_root_certificates
from dobbeltafel.account.token import CLIENT_SECRET, find_secret, find_token
from dobbeltafel.commands import (
    EXPLAINED,
    NEEDS_A_PERSON,
    CommandError,
    complain,
    config_of,
    database_errors_in,
    status_of,
)
from dobbeltafel.commands.options import (
    add_database_option,
    add_language_option,
    language_for,
    require_shards_within,
    shard_count,
    shard_ids,
)
from dobbeltafel.config import Config
from dobbeltafel.process.health import ErrorRecorder, forget_report, record_error
from dobbeltafel.process.logs import log_to_stderr
from dobbeltafel.runtime.tunnel import require_cloudflared
from render.words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shards", type=shard_ids, metavar="0-3", help="those that this process serves")
    parser.add_argument(
        "--shard-count", type=shard_count, metavar="N", help="the shards of all processes together"
    )
    parser.add_argument(
        "--wait-on-error",
        action="store_true",
        help="instead of exiting with status 2, wait to be stopped, so that Docker does not start it over and over",
    )
    add_database_option(parser)
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    words = Words(language_for(args, Config()))
    with suppress(KeyboardInterrupt):
        try:
            words = Words(language_for(args, config := config_of(args)))
            _run_and_record_error(args, config, words)
        except EXPLAINED as error:
            if not (args.wait_on_error and status_of(error) == NEEDS_A_PERSON):
                raise
            complain(f"{error}\n{words('terminal.run.waits')}")
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # The event loop has reset it.
            while True:
                time.sleep(3600)
    return 0


def _run_and_record_error(args: argparse.Namespace, config: Config, words: Words) -> None:
    try:
        with database_errors_in(words):
            _run(args, config, words)
    except EXPLAINED as error:
        # A running bot's last error must not be overwritten, and a mistyped first start must leave no file.
        if not is_held(config.database) and (args.wait_on_error or config.database.exists()):
            record_error(config.database, str(error))
        raise


def _run(args: argparse.Namespace, config: Config, words: Words) -> None:
    if args.shards and not args.shard_count:
        raise CommandError("--shards needs --shard-count: the number of shards of all processes together.")
    require_shards_within(args.shards or (), args.shard_count)
    if not (token := find_token(config.file)):
        raise CommandError(words("terminal.run.no_token"))
    if config.settings.live.activity and not (find_secret(CLIENT_SECRET, config.file) and find_sdk()):
        raise CommandError(words("terminal.run.needs_activity"))
    if config.settings.live.tunnel:
        require_cloudflared(words)
    log_to_stderr(logging.INFO, token)
    logging.getLogger().addHandler(ErrorRecorder(config.database, token))

    # The bot opens its database after it has logged in. Checking it first saves a login if the file is unusable.
    with held(config.database):
        forget_report(config.database)
        make_ready(config.database)
        require_kind(config.database, party=False)
        if args.shards:
            require_own_servers(config.database, args.shards, args.shard_count)

    ensure_root_certificates()
    from dobbeltafel.bot import build_bot
    from dobbeltafel.online import stay_online

    bot = build_bot(config, shard_ids=args.shards and sorted(args.shards), shard_count=args.shard_count)
    stay_online(bot, token, config.database, words)
