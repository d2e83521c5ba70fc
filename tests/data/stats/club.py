"""A server whose members play seeded evenings, through the real dealer and a real database."""

import random
from contextlib import suppress

from core.commands.at_table.lobby import OpenTable, Start
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.seating import AddComputer, AddGuest, SitDown, StandUp
from core.commands.at_table.votes import End
from core.dealer.dealer import Dealer
from core.perudo.bid import Dudo, Exact
from core.refusal import Refused
from core.stats.periods import ALL_TIME
from core.table.actor import Actor
from core.table.table import Phase
from data.database import Database
from data.stats import boards, cards
from data.store import SqliteStore
from tests.clock import ManualClock
from tests.dice import LoadedDice

GUILD = 77
ZONE = "Europe/Amsterdam"
NAMES = ("Sanne", "Joris", "Noor", "Дима", "Zoë", "Bram", "Femke")


def member(number, name=None):
    return Actor(900_000_000_000_000_000 + number, name or NAMES[number], moderator=True, admin=True)


class Club:
    def __init__(self, path, seed=0, config=None, guild=GUILD):
        self.path, self.guild, self.config = path, guild, config or {}
        self.clock, self.dice, self.random = ManualClock(), LoadedDice(seed), random.Random(seed)
        self.members = [member(number) for number in range(len(NAMES))]

    async def __aenter__(self):
        self.database = await Database.open(self.path)
        await self.database.writer.connection.execute("PRAGMA synchronous = OFF")
        self.dealer = Dealer(SqliteStore(self.database), self.clock, self.config, self.dice)
        await self.dealer.load()
        return self

    async def __aexit__(self, *_):
        await self.dealer.close()
        await self.database.close()

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    async def tell(self, command, actor=None):
        return await self.dealer.submit_to_server(self.guild, command, actor)

    async def open(self, channel, kind, members, *extras):
        await self.tell(OpenTable(channel, kind, "en"), members[0])
        for each in members[1:]:
            await self.dealer.submit(channel, SitDown(), each)
        for command in (*extras, Start()):
            await self.dealer.submit(channel, command, members[0])

    async def play(self, channel, action, player=None):
        """Make this move for a player; by default the one on turn."""
        view = self.dealer.view(channel)
        person = view.table.people[player] if player else view.on_turn
        actor = Actor(person.user, person.name) if person.user else None
        await self.dealer.submit(channel, Play(action, player=person.id), actor)

    def going(self, channel):
        view = self.dealer.view(channel)
        return bool(view and view.table.phase is Phase.PLAYING and view.on_turn)

    async def random_move(self, channel):
        view, roll = self.dealer.view(channel), self.random.random()
        self.clock.time += self.random.uniform(2, 25)
        legal = view.game.legal(view.game.turn)
        if Exact() in legal and roll < 0.08:
            await self.play(channel, Exact())
        elif Dudo() in legal and (roll < 0.35 or not view.game.lowest_bids()):
            await self.play(channel, Dudo())
        else:
            choices = view.game.lowest_bids() if view.table.kind == "perudo" else legal
            await self.play(channel, self.random.choice(choices))

    async def finish(self, channel, moves=10_000):
        while moves and self.going(channel):
            await self.random_move(channel)
            moves -= 1

    async def end(self, channel):
        if self.dealer.view(channel):
            await self.dealer.submit(channel, End(), self.members[0])

    async def messy_tables(self, moves):
        """Two tables at once, with guests, computers, leavers and a dealer who stands in. They stay open."""
        for _ in range(moves):
            channel = self.random.choice((1, 2))
            if not self.going(channel):
                await self.end(channel)
                await self._open_any(channel)
            elif self.random.random() < 0.06:
                with suppress(Refused):
                    await self._mishap(channel)
            else:
                await self.random_move(channel)

    async def _open_any(self, channel):
        kind = "perudo" if channel == 1 else self.random.choice(("aapje", "aapje", "perudo"))
        extras = [AddGuest("Oma")] * (self.random.random() < 0.3)
        extras += [AddComputer("easy")] * (kind == "perudo" and self.random.random() < 0.3)
        await self.open(channel, kind, self.random.sample(self.members, self.random.randint(2, 4)), *extras)

    async def _mishap(self, channel):
        skip = SkipPlayer(self.dealer.view(channel).table.stamp)
        command = self.random.choice((skip, skip, skip, StandUp(), StandUp(hand_over=True), SitDown()))
        await self.dealer.submit(channel, command, self.random.choice(self.members))

    async def board(self, tally, period=ALL_TIME, asker=None, page=1):
        async with self.database.snapshot() as connection:
            asker = asker or self.members[0]
            return await boards.board(connection, self.guild, tally, period, asker, self.clock.now(), page)

    async def card(self, account):
        async with self.database.snapshot() as connection:
            person = await boards.member(connection, self.guild, account)
            return await cards.card(connection, self.guild, person, self.clock.now())
