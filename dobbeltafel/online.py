"""The bot's life on Discord, from logging in to a signal to stop."""

import asyncio
import logging
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from cogs.bot import DiceBot
from cogs.members.permissions import invite_link
from core.dealer.tasks import BackgroundTasks
from dobbeltafel.account.login import explained
from dobbeltafel.process.garbage_collection import tune_collector
from dobbeltafel.process.health import Health, keep_reporting
from dobbeltafel.process.signals import on_stop_signal
from render.words import Words

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # It saves a sixth of the processor time for a move.

log = logging.getLogger(__name__)

SWITCH_INTERVAL = 0.00005
"""Seconds. A commit's thread needs the interpreter several times for each row, and would wait 5 ms each time."""


def stay_online(bot: DiceBot, token: str, database: Path, words: Words) -> None:
    """Returns after SIGTERM or Ctrl-C, once all that was under way is stored."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    with explained(words):
        run(_until_stopped(bot, token, database, words))
    log.info("%s", words("terminal.run.stopped"))


async def _until_stopped(bot: DiceBot, token: str, database: Path, words: Words) -> None:
    async with bot:
        serving = asyncio.create_task(_serve(bot, token, database, words))
        on_stop_signal(serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving


async def _serve(bot: DiceBot, token: str, database: Path, words: Words) -> None:
    await bot.login(token)
    assert bot.application_id is not None
    print(words("terminal.run.invite", link=invite_link(bot.application_id)), flush=True)
    tasks = BackgroundTasks()
    tasks.run(_when_ready(bot, words))
    tasks.run(keep_reporting(database, partial(_health, bot)))
    try:
        await bot.connect()
    finally:
        await tasks.finish(patience=0)


def _health(bot: DiceBot) -> Health:
    connected = bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())
    return Health(
        connected, len(bot.guilds), len(bot.dealer.views()), bot.live.reached_at if bot.live else ""
    )


async def _when_ready(bot: DiceBot, words: Words) -> None:
    await bot.wait_until_ready()
    tune_collector(bot.dealer)
    log.info(
        "Ready as %s: %d server(s), %d table(s) in play", bot.user, len(bot.guilds), len(bot.dealer.views())
    )
    print(words("terminal.run.online"), flush=True)
