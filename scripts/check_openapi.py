"""Checks every kind of request that the bot makes against Discord's OpenAPI description.

The bot's own process is taken through all its commands and controls on the stand-in, in each language.
Run it with `python -m scripts.check_openapi PATH`, where PATH is `specs/openapi.json` of discord-api-spec.
"""

import argparse
import asyncio
import importlib
import json
import pkgutil
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import cogs
from cogs.interactions.router import ANY_OTHER, verbs_of
from cogs.messages.sent import UNKNOWN_MESSAGE
from core.commands.naming import COMMANDS
from core.games import GAMES
from scripts.description import Description
from tests.wire.live import free_ports
from tests.wire.processes import NO_PAUSES, Bot, standin
from tests.wire.standin.limits import Json
from tests.wire.standin.world import CLIENT_SECRET
from tests.wire.tour import Tour

LOCALES = ("en-US", "nl")
TELL_EVERY = 250
"""Progress is reported after each so many checked requests."""
WITHOUT_A_BUTTON = {"open_settings"}
"""In the chat, the settings panel gives this command under a verb of its own."""


class Progress:
    """Says what is under way, and keeps the time limit."""

    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = time.monotonic(), seconds

    @property
    def seconds_left(self) -> float:
        return self._began + self._seconds - time.monotonic()

    def tell(self, what: str) -> None:
        print(f"{time.monotonic() - self._began:4.0f} s  {what}", file=sys.stderr, flush=True)


def all_verbs() -> set[str]:
    modules = (importlib.import_module(each.name) for each in pkgutil.walk_packages(cogs.__path__, "cogs."))
    classes = (value for module in modules for value in vars(module).values() if isinstance(value, type))
    own = {verb for each in classes for verb in verbs_of(each)} - {ANY_OTHER}
    moves = {verb for kind in GAMES.values() for verb in kind.moves}
    return own | moves | (COMMANDS.keys() - WITHOUT_A_BUTTON)


async def toured(folder: Path, progress: Progress) -> tuple[list[Json], list[str]]:
    """All that the bot sent, and what went wrong on the way."""
    progress.tell("Starting the bot")
    async with (
        asyncio.timeout(progress.seconds_left),
        standin(Tour.SERVERS * len(LOCALES)) as discord,
        Bot.dobbeltafel(
            discord, folder, config=f"{NO_PAUSES}[live]\nport = {free_ports(1)[0]}\nactivity = true"
        ) as bot,
    ):
        bot.environment["DISCORD_CLIENT_SECRET"] = CLIENT_SECRET
        await bot.start()
        await bot.logs("Ready")
        tours = [Tour(discord, Tour.SERVERS * n, locale, progress.tell) for n, locale in enumerate(LOCALES)]
        await asyncio.gather(*(tour.run() for tour in tours))
        await discord.falls_silent()
        progress.tell("Restarting the bot")
        await bot.stop()
        # A second start looks its commands up, instead of sending them.
        await bot.start()
        await asyncio.gather(*(tour.after_a_stop() for tour in tours))
        verbs = all_verbs()
        faults = [
            f"{tour.locale}: never pressed {verb}" for tour in tours for verb in sorted(verbs - tour.pressed)
        ]
        # The tour presses on menus that the bot has just taken away, as a slow phone does.
        refused = [each for each in await discord.refused() if each["error"]["code"] != UNKNOWN_MESSAGE]
        faults += [f"{request['route']}: {request['error']}" for request in refused]
        return await discord("requests"), faults + bot.faults


def _shape(body: Json) -> str:
    """The body with each digit in its strings made 0. A check takes 20 ms, so one of each shape is checked."""
    return re.sub(
        r'"(?:[^"\\]|\\.)*"', lambda text: re.sub("[0-9]", "0", text[0]), json.dumps(body, ensure_ascii=False)
    )


def objections(description: Description, requests: list[Json], progress: Progress) -> Iterator[str]:
    distinct = {(request["route"], _shape(request["body"])): request for request in requests}.values()
    for number, request in enumerate(distinct):
        if progress.seconds_left <= 0:
            raise TimeoutError
        if number % TELL_EVERY == 0:
            progress.tell(f"Checked {number} of {len(distinct)} distinct requests")
        route = request["route"]
        yield from (f"{route}: {objection}" for objection in description.objections(route, request["body"]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="the path of openapi.json")
    parser.add_argument("--seconds", type=float, default=600, help="the time limit (default: %(default)s)")
    arguments = parser.parse_args()
    path, progress = arguments.path, Progress(arguments.seconds)
    try:
        description = Description(path)
    except (OSError, ValueError, KeyError, TypeError) as error:
        parser.error(f"{path} is not Discord's OpenAPI description: {error!r}")
    try:
        with TemporaryDirectory() as folder:
            requests, faults = asyncio.run(toured(Path(folder), progress))
        faults += objections(description, requests, progress)
    except TimeoutError:
        if progress.seconds_left > 0:
            raise
        progress.tell("Out of time. Allow more with --seconds.")
        return 1
    for route, count in Counter(request["route"] for request in requests).most_common():
        print(f"{count:6} {route}")
    print(*dict.fromkeys(faults), f"{len(requests)} requests, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
