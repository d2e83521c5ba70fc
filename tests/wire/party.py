"""Friends at a table. They know only what its message says, and press what it offers."""

import asyncio
import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.wire.people import Answer, Person, controls, text
from tests.wire.processes import PATIENCE, Discord
from tests.wire.standin.limits import Json

# How much they like each move. A Perudo round has about five bids.
MOVES = {"bid": 4, "dudo": 5, "exact": 1, "throw": 6, "hold": 3, "stop": 6, "skip": 1, "point": 1}


def verb(control: Json) -> str:
    return str(control["custom_id"].split(":")[1])


def find(message: Json, wanted: str) -> Json:
    return next(control for control in controls(message) if verb(control) == wanted)


def verbs(message: Json) -> set[str]:
    return set(map(verb, controls(message)))


def turn_of(message: Json) -> int:
    """The number that a table's buttons carry. It rises with each move; a paused table shows none."""
    stamped = (control for control in controls(message) if verb(control) in {*MOVES, "start"})
    return next((int(control["custom_id"].split(":")[3]) for control in stamped), -1)


@dataclass(frozen=True)
class Move:
    person: Person
    message: Json
    control: Json
    values: tuple[str, ...] = ()

    async def press(self) -> Answer:
        return await self.person.press(self.message, self.control, *self.values)


class Party:
    def __init__(
        self,
        discord: Discord,
        game: str,
        server: int = 0,
        size: int = 3,
        room: int = 0,
        locale: str = "en-US",
    ) -> None:
        self.discord, self.game = discord, game
        self.people = [Person(discord, server, number, room, locale) for number in range(size)]
        self.host, self.channel = self.people[0], self.people[0].channel
        self.chance = random.Random(server)

    async def until(self, wanted: Callable[[list[Json]], object], last: int = 8) -> list[Json]:
        """The channel's last public messages, once they are as wanted."""
        seen: Json = {"version": -1, "messages": []}
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    look = {"user": None, "last": last, "after": seen["version"], "patience": PATIENCE}
                    seen = await self.discord("read", channel=self.channel, **look)
                    if wanted(seen["messages"]):
                        return list(seen["messages"])
        except TimeoutError:
            raise AssertionError(f"The channel stays at {[text(m) for m in seen['messages'][-2:]]}") from None

    async def table(self, after: int = -2, last: int = 8) -> Json:
        """The table's message, once it shows a later turn than `after`."""

        def newest(messages: list[Json]) -> Json:
            return next((message for message in reversed(messages) if "more" in verbs(message)), {})

        return newest(
            await self.until(lambda messages: (table := newest(messages)) and turn_of(table) > after, last)
        )

    async def gather(self) -> Json:
        await self.host.command(self.game)
        for person in self.people[1:]:
            lobby = await self.table()
            await person.press(lobby, find(lobby, "join"))
        return await self.table()

    async def start(self) -> Json:
        return await self.make(self.pick(await self.gather(), "start"))

    def on_turn(self, table: Json) -> Person:
        named = re.search(r"^### .*?Player (\d+)", table["content"], re.MULTILINE)
        return self.people[int(named[1])] if named and "start" not in verbs(table) else self.host

    def pick(self, table: Json, wanted: str | None = None) -> Move:
        """A move for whoever is on turn. When the game is over, that is a rematch."""
        if wanted or "start" in verbs(table):
            return Move(self.on_turn(table), table, find(table, wanted or "start"))
        offered = [control for control in controls(table) if verb(control) in MOVES]
        (control,) = self.chance.choices(offered, [MOVES[verb(control)] for control in offered])
        values = [option["value"] for option in control.get("options", [])[:1]]
        return Move(self.on_turn(table), table, control, tuple(values))

    async def make(self, move: Move) -> Json:
        """The table after this move."""
        await move.press()
        return await self.table(after=turn_of(move.message))

    async def play(self, moves: int) -> Json:
        table = await self.table()
        for _ in range(moves):
            table = await self.make(self.pick(table))
        return table
