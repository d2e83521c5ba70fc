"""One server's voice channels: which table gets the sound, which sets each status, and who is told why not."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import discord

from cogs.screen.display import TableDisplay
from cogs.voice.connection import Owner, VoiceConnection
from cogs.voice.link import VocalChannel
from cogs.voice.rooms import Silence, has_people, is_muted, obstacle, room_of
from cogs.voice.status import Statuses, may_set, status_of
from core.dealer.dealer import Dealer
from core.moves import PlayerId
from core.table.events import GameStarted
from core.table.view import TableView, Update
from render.sound.cue import Cue
from render.sound.table import heard_at_table
from render.table.reader import table_words


@dataclass(slots=True)
class TableSound:
    """One table, as far as its sound goes."""

    setting: tuple[str, int | None]
    """Its sound and its voice channel. When either changes, what kept it silent is forgotten."""
    turn: PlayerId | None = None
    barred: Silence | None = None
    """Why the bot no longer tries to join its channel."""
    told: set[Silence] = field(default_factory=set)
    """The reasons for silence that have been announced at the table."""


class ServerVoice:
    def __init__(
        self,
        client: discord.Client,
        dealer: Dealer,
        display: TableDisplay,
        guild: int,
        statuses: Statuses,
        connect: Callable[[Owner], VoiceConnection],
        when_empty: Callable[[], object],
    ) -> None:
        self.connection = connect(self)
        self._client, self._dealer, self._display = client, dealer, display
        self._guild, self._statuses, self._when_empty = guild, statuses, when_empty
        self._sounds: dict[int, TableSound] = {}
        self._playing_for: TableView | None = None
        self._with_status: set[int] = set()
        self._closed = False

    def follow(self, update: Update) -> None:
        view, sound = update.view, self._sound(update.view)
        started = any(isinstance(event, GameStarted) for event in update.events)
        if sound.setting != (setting := (view.sound, view.table.voice)):
            sound.setting, sound.barred, sound.told = setting, None, set()
        elif started and sound.barred is Silence.UNREACHABLE:
            sound.barred = None
        turn_before, sound.turn = sound.turn, view.game.turn if view.game else None
        self.review()
        if self._plays_for(view):
            self._play(view, heard_at_table(update, turn_before))

    def review(self) -> None:
        views = [] if self._closed else [v for v in self._dealer.views(self._guild) if v.table.voice]
        # A table keeps the sound once it has it. After that the oldest goes first.
        views.sort(key=lambda view: (not self._plays_for(view), view.table.id))
        self._sounds = {view.table.id: self._sound(view) for view in views}
        attended = list(self._attended(views))
        self._give_out_sound(attended)
        self._set_statuses(attended)
        if not views and not self.connection.working:
            self._when_empty()

    def sounds_for(self, view: TableView) -> bool:
        room = self.connection.room
        return bool(self._plays_for(view) and room and self.connection.is_ready and not is_muted(room))

    def close(self) -> None:
        self._closed = True
        self.review()

    def silenced(self, room: VocalChannel, why: Silence) -> None:
        view = self._playing_for
        if view and view.table.voice == room.id:
            self._tell(view, why)
        if why not in (Silence.NO_ENGINE, Silence.UNENCRYPTED):
            for other in self._dealer.views(self._guild):
                if other.table.voice == room.id:
                    self._sound(other).barred = why
            self.review()

    async def leaving(self, room: VocalChannel) -> None:
        """The status goes first: from outside, the bot may not be allowed to clear it."""
        self.review()
        await self._statuses.caught_up(room.id)

    def _play(self, view: TableView, cues: list[Cue]) -> None:
        """While the cups go up on anyone's screen, only the call is heard."""
        pause, clock = view.table.ended.pause, self._dealer.clock
        if cues[1:] and pause and (lifting := pause.lifted_at - clock.now()) > 0:
            cues, verdict = cues[:1], cues[1:]
            clock.call_later(lifting, lambda: self.connection.play(verdict if self._plays_for(view) else ()))
        self.connection.play(cues)

    def _attended(self, views: list[TableView]) -> Iterator[tuple[TableView, VocalChannel]]:
        """The tables whose voice channel has people in it."""
        if guild := self._client.get_guild(self._guild):
            for view in views:
                if (room := room_of(guild, view)) and has_people(room):
                    yield view, room

    def _give_out_sound(self, attended: list[tuple[TableView, VocalChannel]]) -> None:
        """The first table whose channel the bot can use gets the sound. The others are told why not."""
        chosen: TableView | None = None
        chosen_room = None
        for view, room in attended:
            if view.sound == "off" or self._sound(view).barred:
                continue
            if why := obstacle(room, inside=room == self.connection.wanted):
                self._tell(view, why)
            elif chosen:
                self._tell(view, Silence.SECOND_TABLE)
            else:
                chosen, chosen_room = view, room
                if is_muted(room):
                    self._tell(view, Silence.MUTED)
                else:
                    self._sound(view).told.discard(Silence.MUTED)
        if not (chosen and self._plays_for(chosen)):
            self.connection.playlist.clear()
        self._playing_for = chosen
        self.connection.go(chosen_room)

    def _set_statuses(self, attended: list[tuple[TableView, VocalChannel]]) -> None:
        before, self._with_status = self._with_status, set()
        for view, room in attended:
            if not isinstance(room, discord.VoiceChannel) or room.id in self._with_status:
                continue
            if may_set(room, inside=room == self.connection.room):
                self._statuses.show(room, status_of(view))
                self._with_status.add(room.id)
        for cleared in before - self._with_status:
            self._statuses.clear(cleared)

    def _tell(self, view: TableView, why: Silence) -> None:
        told = self._sound(view).told
        if why not in told:
            told.add(why)
            line = table_words(view)(f"voice.silence.{why}", room=f"<#{view.table.voice}>")
            self._display.announce(view, line)

    def _sound(self, view: TableView) -> TableSound:
        return self._sounds.setdefault(view.table.id, TableSound((view.sound, view.table.voice)))

    def _plays_for(self, view: TableView) -> bool:
        return self._playing_for is not None and self._playing_for.table.id == view.table.id
