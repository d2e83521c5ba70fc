"""Checks every kind of request that the bot makes against Discord's OpenAPI description.

The bot's own process is taken through all its commands and controls on the stand-in, in each language.
Run it with `python -m scripts.check_openapi PATH`, where PATH is `specs/openapi.json` of discord-api-spec.
"""

import argparse
import asyncio
import importlib
import pkgutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import cogs
from cogs.router import verbs_of
from scripts.description import Description
from tests.wire.processes import Bot, standin
from tests.wire.standin.limits import Json
from tests.wire.tour import Tour

LOCALES = ("en-US", "nl")


def all_verbs() -> set[str]:
    modules = (importlib.import_module(each.name) for each in pkgutil.walk_packages(cogs.__path__, "cogs."))
    classes = (value for module in modules for value in vars(module).values() if isinstance(value, type))
    return {verb for each in classes for verb in verbs_of(each)}


async def toured(folder: Path) -> tuple[list[Json], list[str]]:
    """All that the bot sent, and what went wrong on the way."""
    async with standin(len(LOCALES)) as discord, Bot.dobbeltafel(discord, folder) as bot:
        await bot.start()
        await bot.logs("Ready")
        tours = [Tour(discord, server, locale) for server, locale in enumerate(LOCALES)]
        await asyncio.gather(*(tour.run() for tour in tours))
        await discord.falls_silent()
        await bot.stop()
        await bot.start()  # A second start looks its commands up, instead of sending them.
        faults = [
            f"{t.locale}: never pressed {verb}" for t in tours for verb in sorted(all_verbs() - t.pressed)
        ]
        faults += [f"{request['route']}: {request['error']}" for request in await discord.refused()]
        return await discord("requests"), faults + bot.faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="of openapi.json")
    path = parser.parse_args().path
    try:
        description = Description(path)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"{path} is not Discord's OpenAPI description: {error!r}")
    with TemporaryDirectory() as folder:
        requests, faults = asyncio.run(toured(Path(folder)))
    for request in requests:
        route = request["route"]
        faults += [f"{route}: {objection}" for objection in description.objections(route, request["body"])]
    for route, count in Counter(request["route"] for request in requests).most_common():
        print(f"{count:6} {route}")
    print(*dict.fromkeys(faults), f"{len(requests)} requests, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
