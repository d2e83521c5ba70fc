"""The `dobbeltafel` command."""

import argparse
import logging
import sys
from pathlib import Path

from dobbeltafel.bot_token import HOW_TO_GET_ONE, find_token
from dobbeltafel.config import ConfigError, load_config
from dobbeltafel.logs import log_to_stderr


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dobbeltafel")
    parser.add_argument("command", choices=["run", "practice"])
    parser.add_argument("--config", type=Path)
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-browser", action="store_true")
    args = parser.parse_args(arguments)
    try:
        config = load_config(args.config)
    except ConfigError as error:
        print(error, file=sys.stderr)
        return 2
    if args.command == "practice":
        from dobbeltafel.practice import run_practice

        log_to_stderr(logging.WARNING)
        run_practice(config, args.port, not args.no_browser)
        return 0
    if not (token := find_token(config.file)):
        print(HOW_TO_GET_ONE, file=sys.stderr)
        return 2
    from dobbeltafel.bot import build_bot

    log_to_stderr(logging.INFO, token)
    build_bot(config).run(token, log_handler=None)
    return 0
