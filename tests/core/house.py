"""The real dealer, with a clock and dice that the test turns, and members who press."""

import asyncio
from collections import Counter

import pytest

from core.commands.at_table.lobby import OpenTable, PickOpener, Start
from core.commands.at_table.moves import Play
from core.commands.at_table.seating import SitDown
from core.dealer.dealer import Dealer
from core.events import Sips
from core.refusal import Refused
from core.table.actor import Actor
from tests.clock import ManualClock
from tests.core.memory import MemoryStore
from tests.dice import LoadedDice

GUILD, CHANNEL, VOICE = 1, 10, 77

ANN, BO, CY, DAAN, EVA, FONS = FRIENDS = tuple(
    Actor(user, name, voice=VOICE)
    for user, name in enumerate(("Ann", "Bo", "Cy", "Daan", "Eva", "Fons"), 101)
)
MODERATOR = Actor(201, "Mo", moderator=True)
ADMIN = Actor(202, "Ada", moderator=True, admin=True)


class House:
    def __init__(self, store=None):
        self.config = {"timers.reveal": 0}
        self.store = store or MemoryStore()
        self.clock = ManualClock()
        self.dice = LoadedDice()
        self.updates = []
        self.dealer = self._new_dealer()

    def _new_dealer(self):
        dealer = Dealer(self.store, self.clock, self.config, self.dice, ("en", "nl"))
        dealer.listeners.append(self.updates.append)
        return dealer

    async def lobby(self, kind, host, *others, channel=CHANNEL, guild=GUILD):
        await self.dealer.submit_to_server(guild, OpenTable(channel, kind, "en"), host)
        table = Seats(self, channel)
        for actor in others:
            await table.do(actor, SitDown())
        return table

    async def game(self, kind, host, *others, dice="", **where):
        """A game that the host opens."""
        return await (await self.lobby(kind, host, *others, **where)).start(dice)

    async def to_server(self, actor, command, guild=GUILD):
        return await self.dealer.submit_to_server(guild, command, actor)

    async def settle(self):
        await self.dealer.tasks.finish()

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.settle)

    async def restart(self, down_for=1, *, store=None):
        await self.dealer.close()
        self.clock.time += down_for
        self.store = store or self.store
        self.dealer = self._new_dealer()
        await self.dealer.load()
        await self.dealer.start_clocks({view.table.guild for view in self.dealer.views()})

    async def hundred_man(self, guild=GUILD):
        holder = (await self.dealer.server(guild)).hundred_man
        return holder and holder.name

    def told(self, kind, channel=None):
        updates = (update for update in self.updates if channel in (None, update.view.table.channel))
        return [event for update in updates for event in update.events if isinstance(event, kind)]

    @property
    def sips(self):
        """As announced, by name."""
        totals = Counter()
        for update in self.updates:
            for event in update.events:
                if isinstance(event, Sips):
                    totals[update.view.table.people[event.player].name] += event.count
        return dict(totals)


class Seats:
    """The table in one channel, with its players by name."""

    def __init__(self, house, channel):
        self.house = house
        self.channel = channel

    @property
    def view(self):
        return self.house.dealer.view(self.channel)

    @property
    def table(self):
        return self.view.table

    @property
    def game(self):
        return self.view.game

    @property
    def turn(self):
        return self.view.on_turn and self.view.on_turn.name

    @property
    def host(self):
        return self.table.people[self.table.host].name

    @property
    def names(self):
        return [person.name for person in self.table.seated]

    @property
    def away(self):
        return [self.table.people[seat.player].name for seat in self.table.seats if seat.away]

    @property
    def seconds_left(self):
        deadline = self.table.clock.deadline
        return deadline and deadline - self.house.clock.now()

    def noted(self, remark):
        return [note for note in self.table.notes if note.remark is remark]

    def id(self, name):
        return next(person.id for person in self.table.people.values() if person.name == name)

    def cup(self, actor):
        return self.house.dealer.peek(self.channel, self.id(actor.name), actor.user).cup

    async def do(self, actor, command):
        return await self.house.dealer.submit(self.channel, command, actor)

    async def refusal(self, actor, command):
        before = self.view
        with pytest.raises(Refused) as refused:
            await self.do(actor, command)
        assert self.view == before
        return refused.value.reason

    async def start(self, dice=""):
        host = self.table.people[self.table.host]
        actor = Actor(host.user, host.name)
        await self.do(actor, PickOpener(host.id))
        self.house.dice.load(dice)
        await self.do(actor, Start())
        return self

    def button(self, action):
        """The move, as on the table's message now."""
        return Play(action, self.table.stamp)

    async def play(self, action, dice=""):
        """By whoever is on turn."""
        person = self.view.on_turn
        self.house.dice.load(dice)
        return await self.do(Actor(person.user, person.name), self.button(action))


async def together(*presses):
    """What came of presses that arrive at once: None for one that took effect, or why not."""
    outcomes = await asyncio.gather(*presses, return_exceptions=True)
    for outcome in outcomes:
        if isinstance(outcome, Exception) and not isinstance(outcome, Refused):
            raise outcome
    return [outcome.reason if isinstance(outcome, Refused) else None for outcome in outcomes]
