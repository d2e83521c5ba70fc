"""A bot, its made-up server and the page, started and stopped together."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import discord
from aiohttp import web
from discord.ext.commands import AutoShardedBot

from activity.sdk import find_sdk
from cogs.bot import DiceBot
from cogs.live.participants import Participant
from core.settings.declaration import Values
from dobbeltafel.bot import build_bot
from dobbeltafel.config import Config
from dobbeltafel.practice.simulation.guild import MadeUpServer
from dobbeltafel.practice.simulation.loudspeaker import Loudspeaker
from dobbeltafel.practice.simulation.simulator import Simulator
from dobbeltafel.practice.website import Website
from dobbeltafel.runtime.live_port import LOOPBACK

USUAL_PORT = 8421
SECONDS_BETWEEN_SWEEPS = 60


def listen(port: int | None) -> socket.socket:
    """Take the port that was asked for, or else the usual one, or else any."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((LOOPBACK, USUAL_PORT))
    try:
        return socket.create_server((LOOPBACK, port or 0))
    except OverflowError:
        reason = "does not exist: ports go up to 65535"
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "is not open to this user"
    raise SystemExit(f"Port {port} {reason}. Choose another with --port, or leave --port out.")


def address_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}"


def practice_bot(config: Config, server: MadeUpServer, listener: socket.socket, **options: Any) -> DiceBot:
    """Its live table is served by the practice table's own site, and it makes no daily backups."""
    live: Values = {
        "live.url": address_of(listener),
        "live.tunnel": False,
        "live.activity": find_sdk() is not None,
    }
    return build_bot(
        replace(config, values={**config.values, **live, "bot.backups": 0}),
        voice_link=Loudspeaker(server),
        own_port=False,
        participants=made_up_participant,
        **options,
    )


async def made_up_participant(client: discord.Client, code: str, instance: str) -> Participant | None:
    """In the stand-in for Discord's frame, the code is a member and their language, and the instance a channel."""
    user, _, locale = code.partition("-")
    channel = client.get_channel(int(instance)) if instance.isdecimal() else None
    if not (user.isdecimal() and isinstance(channel, discord.abc.GuildChannel)):
        return None
    return channel.guild.id, channel.id, int(user), locale


@asynccontextmanager
async def hosting(bot: AutoShardedBot, server: MadeUpServer, listener: socket.socket) -> AsyncIterator[str]:
    """Yields the page's address, once the bot is ready for commands."""
    async with AsyncExitStack() as stack:
        stack.enter_context(listener)
        await stack.enter_async_context(bot)
        await server.simulator.connect(bot)
        sweeping = asyncio.create_task(_keep_sweeping(server.simulator))
        stack.callback(sweeping.cancel)
        runner = web.AppRunner(
            Website(server, getattr(bot, "live", None)).app, access_log=None, shutdown_timeout=1
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener).start()
        yield f"{address_of(listener)}/"


async def _keep_sweeping(simulator: Simulator) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)
        simulator.forget_the_old()
