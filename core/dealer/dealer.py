"""The one way in for every move: buttons, commands, timers, voice changes and computer opponents.

The dealer takes a server's lock, has the command work on a `ServerDraft`, stores the outcome, and only then
changes its memory and tells the listeners.
"""

import logging
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager
from functools import reduce
from operator import or_

from core.commands.at_table.timers import Tick, after_downtime, next_alarm
from core.commands.command import Command, PlayerCommand, ServerCommand, SystemCommand, TableCommand
from core.commands.drafts.server_draft import ServerDraft
from core.commands.drafts.settle import note_press, settle
from core.commands.facts import Change, NotStoredError, TableSaved
from core.commands.offers import PersonalView
from core.dealer.clock import Alarm, Clock
from core.dealer.store import LoadedServer, Store
from core.dealer.tasks import BackgroundTasks
from core.dice import Roll, secure_roll
from core.game import Game
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.settings.declaration import Values
from core.settings.layers import Layers
from core.stats.periods import end_of_evening, evening_of, evening_span
from core.table.actor import Actor
from core.table.events import TableResumed
from core.table.pause import Audience
from core.table.people import Person, Taken, id_of
from core.table.server import Server
from core.table.table import Phase, Table
from core.table.view import Peek, TableView, Update, layers_at
from core.table.viewer import redacted

log = logging.getLogger(__name__)

RETRY_AFTER = 10
"""Seconds before the clock tries again what it could not do."""
FAR_TOO_LATE = 20
"""Seconds. An alarm that is this overdue means that the bot was not running, as when its laptop slept."""


class Dealer:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        config: Values,
        roll: Roll = secure_roll,
        languages: Collection[str] = (),
    ) -> None:
        """`languages` are those that a server or a table can choose."""
        self.clock = clock
        self.config = config
        self.tasks = BackgroundTasks()
        self.listeners: list[Callable[[Update], None]] = []
        """Told of each stored change to a table, in order. They must not block."""
        self.server_listeners: list[Callable[[Server, Server], None]] = []
        """Told of each stored change to a server: as it was, and as it is."""
        self.change_listeners: list[Callable[[Change], None]] = []
        """Told of all that has been stored."""
        self.audiences: list[Callable[[Table], Audience]] = []
        """Each front end says what its screens at a table need of an ending's pause."""
        self._store = store
        self._roll = roll
        self._languages = languages
        self._servers: dict[int, LoadedServer] = {}
        self._views: dict[int, TableView] = {}
        self._alarms: dict[int, tuple[float, Alarm]] = {}
        self._last_id = 0
        self._closed = False

    # Looking

    def view(self, channel: int) -> TableView | None:
        return self._views.get(channel)

    def views(self, guild: int | None = None) -> list[TableView]:
        if guild is None:
            return list(self._views.values())
        channels = self._servers[guild].tables if guild in self._servers else ()
        return [self._views[channel] for channel in channels]

    def view_for(self, channel: int, actor: Actor, table: int | None = None) -> PersonalView:
        """The one value that this member's screen is drawn from."""
        view = self._require(channel, table)
        game, seats = self._game_at(view.table), view.table.seats_of(actor.user)
        cups = (
            {seat.player: () if seat.cup_withheld else game.cup(seat.player) for seat in seats}
            if game
            else {}
        )
        return PersonalView(redacted(view, actor.user), actor, self.clock.now(), cups)

    def peek(self, channel: int, player: PlayerId, user: int | None) -> Peek:
        """A cup, for the account that presses for it. Computers ask without one."""
        view = self._require(channel, None)
        person, game = view.table.people.get(player), self._game_at(view.table)
        if person is None or person.user != user or (user is None and not person.computer):
            raise Refused(Reason.NOT_SEATED)
        return Peek(view, player, game.cup(player) if game else ())

    async def server(self, guild: int) -> Server:
        loaded = self._servers.get(guild)
        return loaded.server if loaded and loaded.server else await self._store.server(guild)

    async def people(self, guild: int, user: int) -> list[Person]:
        return await self._store.people(guild, (user,))

    async def layers(self, guild: int) -> Layers:
        return Layers(self.config, (await self.server(guild)).settings)

    async def start_of_evening(self, guild: int) -> float:
        zone = (await self.layers(guild)).settings.table.time_zone
        return evening_span(evening_of(self.clock.now(), zone), zone)[0]

    async def end_of_evening(self, guild: int) -> float:
        return end_of_evening(self.clock.now(), (await self.layers(guild)).settings.table.time_zone)

    async def tonight(self, guild: int, player: PlayerId) -> Taken:
        """At all of the server's tables, open or closed."""
        return (await self._store.taken(guild, [player], await self.start_of_evening(guild))).get(
            player, Taken()
        )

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

        def work(draft: ServerDraft) -> None:
            self._require(channel, table)
            table_draft = draft.table(channel)
            if isinstance(command, PlayerCommand):
                command.check(table_draft.viewer)
            _check_tap(command, actor, table_draft.layers)
            command.apply(table_draft)
            if actor:
                note_press(table_draft, actor.user, shows_presence=command.shows_presence)

        guild = self._require(channel, table).table.guild
        return (await self._carry_out(guild, command, work, actor, channel, origin))[0]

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

        def work(draft: ServerDraft) -> None:
            _check_tap(command, actor, draft.layers)
            command.apply(draft)

        return await self._carry_out(guild, command, work, actor, channel, origin)

    # Starting and stopping

    async def load(self) -> None:
        """Take up the stored tables. Their clocks stand still until `start_clocks`."""
        for server, tables in await self._store.in_play():
            loaded = self._servers[server.id] = LoadedServer(server, clocks_stopped=True)
            for table, game in tables:
                self._remember(loaded, table, game)

    def stop_clocks(self, guilds: Iterable[int]) -> None:
        """For as long as these servers cannot reach us."""
        for loaded in filter(None, map(self._servers.get, guilds)):
            loaded.clocks_stopped = True
            for channel in loaded.tables:
                self._set_alarm(channel, None)

    def clocks_stopped(self, guild: int) -> bool:
        return guild in self._servers and self._servers[guild].clocks_stopped

    async def start_clocks(self, guilds: Iterable[int]) -> None:
        """Every table gets a full turn. That need not be stored: the next start would do it again."""
        for guild in list(filter(self.clocks_stopped, guilds)):
            async with self._locked(guild) as loaded:
                loaded.clocks_stopped = False
                self._resume(loaded)

    async def close(self) -> None:
        self._closed = True
        self.stop_clocks(self._servers)
        await self.tasks.finish()

    # One command

    async def _carry_out(
        self,
        guild: int,
        command: Command,
        work: Callable[[ServerDraft], None],
        actor: Actor | None,
        channel: int | None,
        origin: object,
    ) -> list[Update]:
        async def work_and_store() -> list[Update]:
            async with self._locked(guild) as loaded:
                if loaded.storage_failed:
                    self._restart_timers(loaded)
                elif any(map(self._overdue, loaded.tables)):
                    self._resume(loaded)
                draft = await self._prepare(guild, loaded, command, actor)
                work(draft)
                return await self._commit(loaded, draft, channel, origin)

        if actor and isinstance(command, SystemCommand):
            raise Refused(Reason.NO_SUCH_MOVE)
        if self._closed:
            raise Refused(Reason.NOT_STORED)
        # A caller who is cancelled must not come between a commit and the memory of it.
        return await self.tasks.run_to_end(work_and_store())

    @asynccontextmanager
    async def _locked(self, guild: int) -> AsyncIterator[LoadedServer]:
        loaded = self._servers.get(guild) or self._servers.setdefault(guild, LoadedServer())
        loaded.waiting += 1
        try:
            async with loaded.lock:
                yield loaded
        finally:
            loaded.waiting -= 1
            if not loaded.waiting and not loaded.tables:
                del self._servers[guild]

    async def _prepare(
        self, guild: int, loaded: LoadedServer, command: Command, actor: Actor | None
    ) -> ServerDraft:
        loaded.server = loaded.server or await self._store.server(guild)
        self._last_id = max(self._last_id, loaded.server.last_stored_id)
        users = (*command.others, actor.user) if actor else command.others
        known = await self._store.people(guild, users) if command.meets_people else []
        draft = ServerDraft(
            server=loaded.server,
            config=self.config,
            tables=loaded.tables,
            actor=actor,
            known=known,
            now=self.clock.now(),
            roll=self._roll,
            new_id=self._new_id,
            languages=self._languages,
        )
        if known:
            draft.taken = await self._store.taken(guild, [person.id for person in known], draft.evening[0])
        return draft

    async def _commit(
        self, loaded: LoadedServer, draft: ServerDraft, channel: int | None, origin: object
    ) -> list[Update]:
        draft.reach_all_tables()
        for table_draft in draft.drafts:
            table, before = table_draft.table, self._views.get(table_draft.table.channel)
            settle(
                table_draft, before if before and before.table.id == table.id else None, self._audience(table)
            )
            draft.facts.append(TableSaved(table, table_draft.game))
        change = Change(draft.server.id, draft.now, draft.layers.settings.table.time_zone, tuple(draft.facts))
        try:
            await self._store.save(change)
        except NotStoredError as error:
            loaded.storage_failed = True
            raise Refused(Reason.NOT_STORED) from error

        was, loaded.server = loaded.server, draft.server
        updates = []
        for table_draft in draft.drafts:
            view = self._remember(loaded, table_draft.table, table_draft.game)
            asked = view.table.channel == channel and table_draft is draft.table(view.table.channel)
            updates.append(Update(view, tuple(table_draft.events), origin if asked else None))
            if not table_draft.quiet:
                _tell(self.listeners, updates[-1])
        if was and was != draft.server:
            _tell(self.server_listeners, was, draft.server)
        _tell(self.change_listeners, change)
        if loaded.storage_failed:
            loaded.storage_failed = False
            self._resume(loaded)
        draft.drafts.clear()  # They point back at the draft, which would then wait for the garbage collector.
        return updates

    def _remember(self, loaded: LoadedServer, table: Table, game: Game | None) -> TableView:
        server = loaded.server
        assert server is not None
        public, round_only = None, {}
        if game:
            public = game.public
            round_only = dict(game.settings.next_round if public.between_rounds else game.settings.this_round)
        layers = layers_at(table, public, self.config, server.settings)
        view = TableView(
            table, public, layers, layers.settings, server.hundred_man, round_only, server.presets
        )
        if table.phase is Phase.CLOSED:
            del loaded.tables[table.channel], self._views[table.channel]
        else:
            loaded.tables[table.channel], self._views[table.channel] = (table, game), view
        silent = loaded.clocks_stopped or self._closed or table.phase is Phase.CLOSED
        self._set_alarm(table.channel, None if silent else next_alarm(table, view.settings.timers))
        return view

    def _audience(self, table: Table) -> Audience:
        return reduce(or_, (audience_at(table) for audience_at in self.audiences), Audience.NOBODY)

    def _require(self, channel: int, table: int | None) -> TableView:
        view = self._views.get(channel)
        if view is None or table not in (None, view.table.id):
            raise Refused(Reason.NO_TABLE if table is None else Reason.TABLE_CLOSED)
        return view

    def _game_at(self, table: Table) -> Game | None:
        return self._servers[table.guild].tables[table.channel][1]

    def _new_id(self) -> int:
        """It always rises within a server, whatever happens to the time of day between two starts."""
        self._last_id = max(self._last_id + 1, int(self.clock.now() * 1000) << 10)
        return self._last_id

    # The clock

    def _resume(self, loaded: LoadedServer) -> None:
        self._restart_timers(loaded)
        for channel in list(loaded.tables):
            _tell(self.listeners, Update(self._views[channel], (TableResumed(),)))

    def _restart_timers(self, loaded: LoadedServer) -> None:
        for table, game in list(loaded.tables.values()):
            view = self._views[table.channel]
            resumed = after_downtime(
                table, id_of(view.on_turn), view.settings.timers, self.clock.now(), self._audience(table)
            )
            self._remember(loaded, resumed, game)

    def _overdue(self, channel: int) -> bool:
        return channel in self._alarms and self._alarms[channel][0] + FAR_TOO_LATE < self.clock.now()

    def _set_alarm(self, channel: int, moment: float | None) -> None:
        if old := self._alarms.pop(channel, None):
            old[1].cancel()
        if moment is not None:
            now = self.clock.now()
            alarm = self.clock.call_later(max(0, moment - now), lambda: self.tasks.run(self._tick(channel)))
            self._alarms[channel] = max(moment, now), alarm

    async def _tick(self, channel: int) -> None:
        try:
            await self.submit(channel, Tick())
        except Exception as error:
            if channel in self._views and not self._closed:
                log.error("The clock of the table in channel %d failed", channel, exc_info=error)
                self._set_alarm(channel, self.clock.now() + RETRY_AFTER)


def _check_tap(command: Command, actor: Actor | None, layers: Layers) -> None:
    if actor and layers.settings.timers.reveal:
        command.check_tap(actor.tap)


def _tell(listeners: Iterable[Callable[..., None]], *news: object) -> None:
    for listener in listeners:
        try:
            listener(*news)
        except Exception:
            log.exception("A listener failed")
