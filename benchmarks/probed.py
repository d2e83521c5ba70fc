"""The bot's own command line, which on SIGUSR1 logs how many tasks it has."""

import asyncio
import logging
import signal

from dobbeltafel import cli


def main() -> int:
    signal.signal(signal.SIGUSR1, lambda *_: logging.info("Probed: %d tasks", len(asyncio.all_tasks())))
    return cli.main()
