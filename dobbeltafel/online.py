"""The bot's life on Discord, from logging in to a signal to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from cogs.bot import DiceBot
from cogs.permissions import invite_link
from dobbeltafel.bot_token import VARIABLE
from dobbeltafel.commands import NEEDS_A_PERSON, TRY_AGAIN, CommandError

log = logging.getLogger(__name__)

WRONG_TOKEN = (
    "Discord refused the token. Get a new one at https://discord.com/developers/applications "
    f"(your application, Bot, Reset Token) and put it in {VARIABLE} or .env."
)
COLLECT_AFTER = (5000, 4, 150)
"""At Python's defaults, presses under way look long-lived, and each full collection stalls every table."""
_FINAL_CLOSE_CODES = {
    4004: WRONG_TOKEN,
    4010: "Discord refused these shards. Check --shards and --shard-count.",
    4011: "The bot is in too many servers for this number of shards. Raise --shard-count.",
}


def stay_online(bot: DiceBot, token: str) -> None:
    """Returns after SIGTERM or Ctrl-C, once all that was under way is stored."""
    with _explained():
        asyncio.run(_until_stopped(bot, token))
    log.info("Stopped. Tables in play go on at the next start.")


async def _until_stopped(bot: DiceBot, token: str) -> None:
    async with bot:
        serving = asyncio.create_task(_serve(bot, token))
        with suppress(NotImplementedError):  # On Windows, asyncio.run turns Ctrl-C into a cancellation.
            for stopper in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stopper, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving


async def _serve(bot: DiceBot, token: str) -> None:
    await bot.login(token)
    assert bot.application_id is not None
    print(f"Add the bot to a server with this link:\n{invite_link(bot.application_id)}", flush=True)
    settling = asyncio.create_task(_settle_in(bot))
    try:
        await bot.connect()
    finally:
        settling.cancel()


async def _settle_in(bot: DiceBot) -> None:
    await bot.wait_until_ready()
    # The cache of servers is here to stay. Walking it in every full collection would stall all tables.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*COLLECT_AFTER)
    log.info(
        "Ready as %s: %d server(s), %d table(s) in play", bot.user, len(bot.guilds), len(bot.dealer.views())
    )


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CommandError(WRONG_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code in _FINAL_CLOSE_CODES:
            raise CommandError(_FINAL_CLOSE_CODES[error.code]) from None
        raise CommandError(f"Discord closed the connection with code {error.code}.", TRY_AGAIN) from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise CommandError(WRONG_TOKEN) from None
        status = TRY_AGAIN if error.status == 429 or error.status >= 500 else NEEDS_A_PERSON
        raise CommandError(
            f"Discord refused the start: {' '.join(str(error).split())[:300]}", status
        ) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError) as error:
        raise CommandError(f"Cannot reach Discord: {str(error) or 'it does not answer'}", TRY_AGAIN) from None
