"""The one way in for every move: buttons, commands, timers, voice changes and computer opponents.

The dealer takes a server's lock, has the command work on a `Deal`, stores the outcome, and only then
changes its memory and tells the listeners.
"""

import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial

from core.clock import Alarm, Clock
from core.command import Command, ServerCommand, TableCommand
from core.deal import Deal
from core.dice import Roll, secure_roll
from core.errands import Errands
from core.facts import Change, NotStoredError, TableSaved
from core.game import Game
from core.moves import PlayerId
from core.people import Actor, id_of
from core.refusal import Reason, Refused
from core.room import Room, Store
from core.server import Server
from core.settings.declaration import Values
from core.settings.layers import Layers
from core.table.clock import Tick, after_downtime, next_alarm
from core.table.events import TableResumed
from core.table.settle import note_press, settle
from core.table.table import Phase, Table
from core.table.view import Peek, TableView, Update

log = logging.getLogger(__name__)

RETRY_AFTER = 10
"""Seconds before the clock tries again what it could not do."""


class Dealer:
    def __init__(self, store: Store, clock: Clock, config: Values, roll: Roll = secure_roll) -> None:
        self.clock = clock
        self.config = config
        self.errands = Errands()
        self.listeners: list[Callable[[Update], None]] = []
        """Told of each stored change to a table, in order. They must not block."""
        self.server_listeners: list[Callable[[Server, Server], None]] = []
        """Told of each stored change to a server: as it was, and as it is."""
        self._store = store
        self._roll = roll
        self._rooms: dict[int, Room] = {}
        self._views: dict[int, TableView] = {}
        self._alarms: dict[int, Alarm] = {}
        self._last_id = 0
        self._closed = False

    # Looking

    def view(self, channel: int) -> TableView | None:
        return self._views.get(channel)

    def views(self, guild: int | None = None) -> list[TableView]:
        if guild is None:
            return list(self._views.values())
        return [self._views[channel] for channel in self._rooms[guild].tables] if guild in self._rooms else []

    def peek(self, channel: int, player: PlayerId, user: int | None) -> Peek:
        """A cup, for the account that presses for it. Computers ask without one."""
        view = self._require(channel, None)
        person, game = view.table.people.get(player), self._rooms[view.table.guild].tables[channel][1]
        if person is None or person.user != user or (user is None and not person.computer):
            raise Refused(Reason.NOT_SEATED)
        return Peek(view, player, game.cup(player) if game else ())

    async def server(self, guild: int) -> Server:
        room = self._rooms.get(guild)
        return room.server if room and room.server else await self._store.server(guild)

    async def layers(self, guild: int) -> Layers:
        return Layers(self.config, (await self.server(guild)).settings)

    # Acting

    async def submit(
        self,
        channel: int,
        command: TableCommand,
        actor: Actor | None = None,
        *,
        table: int | None = None,
        origin: object = None,
    ) -> Update:
        """Carry out a command, or raise `Refused`. With `table`, no later table in the channel will take it."""

        def work(deal: Deal) -> None:
            self._require(channel, table)
            sitting = deal.sitting(channel)
            command.apply(sitting)
            if actor:
                note_press(sitting, actor.user, shows_presence=command.shows_presence)

        guild = self._require(channel, table).table.guild
        return (await self._deal(guild, command, work, actor, channel, origin))[0]

    async def submit_to_server(
        self,
        guild: int,
        command: ServerCommand,
        actor: Actor | None = None,
        *,
        channel: int | None = None,
        origin: object = None,
    ) -> list[Update]:
        """The `origin` goes along with the update of the table in `channel`."""
        return await self._deal(guild, command, command.apply, actor, channel, origin)

    # Starting and stopping

    async def load(self) -> None:
        """Take up the stored tables. Their clocks stand still until `start_clocks`."""
        for server, tables in await self._store.in_play():
            room = self._rooms[server.id] = Room(server, clocks_stopped=True)
            for table, game in tables:
                self._remember(room, table, game)

    def stop_clocks(self, guilds: Iterable[int]) -> None:
        """For as long as these servers cannot reach us."""
        for room in filter(None, map(self._rooms.get, guilds)):
            room.clocks_stopped = True
            for channel in room.tables:
                self._set_alarm(channel, None)

    def clocks_stopped(self, guild: int) -> bool:
        return guild in self._rooms and self._rooms[guild].clocks_stopped

    async def start_clocks(self, guilds: Iterable[int]) -> None:
        """Every table gets a full turn. That need not be stored: the next start would do it again."""
        for guild in [
            guild for guild in guilds if guild in self._rooms and self._rooms[guild].clocks_stopped
        ]:
            async with self._visit(guild) as room:
                room.clocks_stopped = False
                for table, game in list(room.tables.values()):
                    view = self._views[table.channel]
                    turn = id_of(view.on_turn)
                    resumed = after_downtime(table, turn, view.settings.timers, self.clock.now())
                    self._tell(Update(self._remember(room, resumed, game), (TableResumed(),)))

    async def close(self) -> None:
        self._closed = True
        self.stop_clocks(self._rooms)
        await self.errands.finish()

    # The way of a move

    async def _deal(
        self,
        guild: int,
        command: Command,
        work: Callable[[Deal], None],
        actor: Actor | None,
        channel: int | None,
        origin: object,
    ) -> list[Update]:
        async def deal_and_store() -> list[Update]:
            async with self._visit(guild) as room:
                deal = await self._prepare(guild, room, command, actor)
                work(deal)
                return await self._commit(room, deal, channel, origin)

        if self._closed:
            raise Refused(Reason.NOT_STORED)
        # A caller who is cancelled must not come between a commit and the memory of it.
        return await self.errands.see_through(deal_and_store())

    @asynccontextmanager
    async def _visit(self, guild: int) -> AsyncIterator[Room]:
        room = self._rooms.get(guild) or self._rooms.setdefault(guild, Room())
        room.visitors += 1
        try:
            async with room.lock:
                yield room
        finally:
            room.visitors -= 1
            if not room.visitors and not room.tables:
                del self._rooms[guild]

    async def _prepare(self, guild: int, room: Room, command: Command, actor: Actor | None) -> Deal:
        room.server = room.server or await self._store.server(guild)
        users = (*command.others, actor.user) if actor else command.others
        known = await self._store.people(guild, users) if command.meets_people else []
        return Deal(
            room.server, self.config, room.tables, actor, known, self.clock.now(), self._roll, self._new_id
        )

    async def _commit(self, room: Room, deal: Deal, channel: int | None, origin: object) -> list[Update]:
        for sitting in deal.sittings:
            before = self._views.get(sitting.table.channel)
            settle(sitting, before if before and before.table.id == sitting.table.id else None)
            deal.facts.append(TableSaved(sitting.table, sitting.game))
        try:
            await self._store.save(
                Change(deal.server.id, deal.now, deal.layers.settings.table.time_zone, tuple(deal.facts))
            )
        except NotStoredError as error:
            raise Refused(Reason.NOT_STORED) from error

        was, room.server = room.server, deal.server
        updates = []
        for sitting in deal.sittings:
            view = self._remember(room, sitting.table, sitting.game)
            asked = view.table.channel == channel and sitting is deal.sitting(view.table.channel)
            updates.append(Update(view, tuple(sitting.events), origin if asked else None))
            if not sitting.quiet:
                self._tell(updates[-1])
        if was and was != deal.server:
            for listener in self.server_listeners:
                _guarded(listener, was, deal.server)
        deal.sittings.clear()  # They point back at the deal, which would then wait for the garbage collector.
        return updates

    def _remember(self, room: Room, table: Table, game: Game | None) -> TableView:
        assert room.server is not None
        layers = Layers(self.config, room.server.settings, table.settings, table.round_settings)
        view = TableView(
            table, game.public if game else None, layers, layers.settings, room.server.hundred_man
        )
        if table.phase is Phase.CLOSED:
            del room.tables[table.channel], self._views[table.channel]
        else:
            room.tables[table.channel], self._views[table.channel] = (table, game), view
        silent = room.clocks_stopped or self._closed or table.phase is Phase.CLOSED
        self._set_alarm(table.channel, None if silent else next_alarm(table, view.settings.timers))
        return view

    def _tell(self, update: Update) -> None:
        for listener in self.listeners:
            _guarded(listener, update)

    def _require(self, channel: int, table: int | None) -> TableView:
        view = self._views.get(channel)
        if view is None or table not in (None, view.table.id):
            raise Refused(Reason.NO_TABLE if table is None else Reason.TABLE_CLOSED)
        return view

    def _new_id(self) -> int:
        """Rises with time, also across restarts."""
        self._last_id = max(self._last_id + 1, int(self.clock.now() * 1000) << 10)
        return self._last_id

    # The clock

    def _set_alarm(self, channel: int, moment: float | None) -> None:
        if old := self._alarms.pop(channel, None):
            old.cancel()
        if moment is not None:
            delay = max(0, moment - self.clock.now())
            self._alarms[channel] = self.clock.call_later(delay, partial(self._ring, channel))

    def _ring(self, channel: int) -> None:
        self.errands.run(self._tick(channel))

    async def _tick(self, channel: int) -> None:
        try:
            await self.submit(channel, Tick())
        except Exception as error:
            if channel in self._views and not self._closed:
                log.error("The clock of the table in channel %d failed", channel, exc_info=error)
                self._set_alarm(channel, self.clock.now() + RETRY_AFTER)


def _guarded(listener: Callable[..., None], *news: object) -> None:
    try:
        listener(*news)
    except Exception:
        log.exception("A listener failed")
