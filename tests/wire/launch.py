"""Runs a bot, unchanged, against the stand-in: `python -m tests.wire.launch PORT MODULE [ARGUMENTS]`."""

import importlib
import sys
from typing import Any

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

HOST = "127.0.0.1"


def point_at(port: int) -> None:
    # discord.py has no public way to change its addresses. These three are all that it connects to by
    # itself; the stand-in names no other.
    Route.BASE = f"http://{HOST}:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    discord.Asset.BASE = f"http://{HOST}:{port}/cdn"

    # It also sleeps five seconds before each shard, for a limit that the stand-in does not have.
    async def at_once(*_: object, **__: object) -> None: ...

    discord.Client.before_identify_hook = at_once  # type: ignore[method-assign]


def confine_to(port: int) -> None:
    """Whatever address turns up, this process can look up and reach only the stand-in."""

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("socket.connect", "socket.sendto") and arguments[1] != (HOST, port):
            raise PermissionError(f"{arguments[1]} is not the stand-in")
        if event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] != HOST:
            raise PermissionError(f"{arguments[0]} is not the stand-in")

    sys.addaudithook(audit)


if __name__ == "__main__":
    _, port, module, *arguments = sys.argv
    confine_to(int(port))
    point_at(int(port))
    sys.argv = [module, *arguments]
    sys.exit(importlib.import_module(module).main())
