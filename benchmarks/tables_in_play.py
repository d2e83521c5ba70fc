"""Tables for the dealer's benchmarks: each in a server of its own, with four players who never tire."""

import argparse
import asyncio
import random
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from core.commands.at_table.lobby import OpenTable, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.dealer.clock import SystemClock
from core.dealer.dealer import Dealer
from core.dealer.store import Store
from core.moves import Action
from core.perudo.bid import Dudo
from core.perudo.view import PerudoView
from core.table.actor import Actor
from core.table.view import TableView
from data.database import Database
from tests.wire.standin.world import channel_id, guild_id

NAMES = ("Ann", "Bo", "Cy", "Daan")
PLAYERS = tuple(Actor(10**17 + number, name) for number, name in enumerate(NAMES))
HOST = PLAYERS[0]
KINDS = ("perudo", "aapje")
AT_ONCE = 200
CHANNEL = 1
"""Of the stand-in's server with the table's number. Its first channel stays free."""

PATIENT = {"timers.turn": 600, "timers.reminder": 0}
"""Every turn sets its alarm, but none rings during a run."""


class BusyTable:
    def __init__(self, dealer: Dealer, number: int) -> None:
        self._dealer = dealer
        self._number = number
        self.id = channel_id(number, CHANNEL)

    @property
    def view(self) -> TableView:
        view = self._dealer.view(self.id)
        assert view is not None
        return view

    async def open(self) -> None:
        opening = OpenTable(self.id, KINDS[self._number % 2], "en")
        await self._dealer.submit_to_server(guild_id(self._number), opening, HOST)
        for player in PLAYERS[1:]:
            await self._dealer.submit(self.id, SitDown(), player)
        await self._dealer.submit(self.id, Start(), HOST)

    async def move(self, chance: random.Random) -> None:
        """The next move, or the rematch."""
        view = self.view
        if person := view.on_turn:
            press = Play(_usual_move(view, person.id, chance), view.table.stamp)
            await self._dealer.submit(self.id, press, PLAYERS[NAMES.index(person.name)])
        else:
            await self._dealer.submit(self.id, Start(), HOST)


def _usual_move(view: TableView, player: str, chance: random.Random) -> Action:
    assert view.game is not None
    if not isinstance(view.game, PerudoView):
        return chance.choice(view.game.legal(player))
    bids = view.game.lowest_bids()
    return Dudo() if view.game.bids and (not bids or chance.random() < 0.25) else chance.choice(bids)


async def open_tables(dealer: Dealer, count: int) -> list[BusyTable]:
    tables = [BusyTable(dealer, number) for number in range(count)]
    for first in range(0, count, AT_ONCE):
        await asyncio.gather(*(table.open() for table in tables[first : first + AT_ONCE]))
    return tables


@asynccontextmanager
async def opened(path: Path) -> AsyncIterator[Database]:
    database = await Database.open(path)
    try:
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def dealing(store: Store) -> AsyncIterator[Dealer]:
    dealer = Dealer(store, SystemClock(), PATIENT)
    try:
        yield dealer
    finally:
        await dealer.close()


def add_folder_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder", type=Path, default=Path(), help="on the disk to measure; /tmp is often only memory"
    )


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".benchmark-", dir=folder) as name:
        yield Path(name).resolve()
