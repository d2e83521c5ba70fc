"""The dealer's storage, without a file."""

import asyncio
from collections import defaultdict

from msgspec.structs import replace

from core.commands.facts import NotStoredError, PersonSaved, ServerSaved, SipsTaken, TableSaved, TitleMoved
from core.table.people import Taken
from core.table.server import Server
from core.table.table import Phase


class MemoryStore:
    def __init__(self):
        self.facts = []
        self.full = False
        """Set it, and nothing can be stored."""
        self._servers = {}
        self._holders = {}
        self._sips = []
        self._people = defaultdict(dict)
        self._tables = defaultdict(dict)

    def copy(self):
        twin = MemoryStore()
        twin._servers, twin._holders = dict(self._servers), dict(self._holders)
        twin._people.update({guild: dict(people) for guild, people in self._people.items()})
        twin._tables.update({guild: dict(tables) for guild, tables in self._tables.items()})
        twin._sips = list(self._sips)
        return twin

    async def in_play(self):
        return [
            (await self.server(guild), list(tables.values()))
            for guild, tables in self._tables.items()
            if tables
        ]

    async def server(self, guild):
        holder = self._people[guild].get(self._holders.get(guild))
        return replace(self._servers.get(guild, Server(guild)), hundred_man=holder)

    async def people(self, guild, users):
        return [person for person in self._people[guild].values() if person.user in users]

    async def taken(self, guild, players, since):
        totals = defaultdict(lambda: [0, 0])
        for at, fact in self._sips:
            if at >= since and fact.sips.player in players:
                totals[fact.sips.player][fact.as_points] += fact.sips.count
        return {player: Taken(*total) for player, total in totals.items()}

    async def save(self, change):
        await asyncio.sleep(0)  # As with a real commit, other presses get a chance to come between.
        if self.full:
            raise NotStoredError("the disk is full")
        self.facts += change.facts
        for fact in change.facts:
            match fact:
                case TableSaved(table) if table.phase is Phase.CLOSED:
                    del self._tables[change.guild][table.id]
                case TableSaved(table, game):
                    self._tables[change.guild][table.id] = table, game
                case PersonSaved(person):
                    self._people[change.guild][person.id] = person
                case ServerSaved(server):
                    self._servers[change.guild] = server
                case SipsTaken():
                    self._sips.append((change.at, fact))
                case TitleMoved(holder):
                    self._holders[change.guild] = holder

    def kept(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]
