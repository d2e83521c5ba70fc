"""One server's voice channels: which table gets the sound, which sets each status, and who is told why not."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import discord

from cogs.voice.booth import Booth
from cogs.voice.link import VoiceRoom
from cogs.voice.rooms import Silence, has_people, obstacle, room_of
from cogs.voice.status import Statuses, may_set, status_of
from core.moves import PlayerId
from core.table.events import GameStarted
from core.table.view import TableView, Update
from render.sound.studio import Studio
from render.sound.table import heard_at_table
from render.text.teller import table_words

if TYPE_CHECKING:
    from cogs.bot import DiceBot


@dataclass(slots=True)
class Audience:
    """One table, as far as its sound goes."""

    setting: tuple[str, int | None]
    """Its sound and its voice channel. When either changes, what kept it silent is forgotten."""
    turn: PlayerId | None = None
    barred: Silence | None = None
    told: set[Silence] = field(default_factory=set)


class House:
    def __init__(
        self,
        bot: "DiceBot",
        guild: int,
        statuses: Statuses,
        studio: Studio,
        threads: Executor,
        when_empty: Callable[[], object],
    ) -> None:
        self.booth = Booth(bot, studio, threads, self)
        self._bot, self._guild, self._statuses, self._when_empty = bot, guild, statuses, when_empty
        self._audiences: dict[int, Audience] = {}
        self._playing_for: TableView | None = None
        self._signposted: set[int] = set()
        self._closed = False

    def follow(self, update: Update) -> None:
        view, audience = update.view, self._audience(update.view)
        started = any(isinstance(event, GameStarted) for event in update.events)
        if audience.setting != (setting := (view.sound, view.table.voice)):
            audience.setting, audience.barred, audience.told = setting, None, set()
        elif started and audience.barred is Silence.UNREACHABLE:
            audience.barred = None
        turn_before, audience.turn = audience.turn, view.game.turn if view.game else None
        self.review()
        if self._plays_for(view):
            self.booth.play(heard_at_table(update, turn_before))

    def review(self) -> None:
        views = [] if self._closed else [v for v in self._bot.dealer.views(self._guild) if v.table.voice]
        # A table keeps the sound once it has it. After that the oldest goes first.
        views.sort(key=lambda view: (not self._plays_for(view), view.table.id))
        self._audiences = {view.table.id: self._audience(view) for view in views}
        attended = list(self._attended(views))
        self._give_out_sound(attended)
        self._set_statuses(attended)
        if not views and not self.booth.working:
            self._when_empty()

    def close(self) -> None:
        self._closed = True
        self.review()

    def silenced(self, room: VoiceRoom, why: Silence) -> None:
        view = self._playing_for
        if view and view.table.voice == room.id:
            self._tell(view, why)
        if why not in (Silence.NO_ENGINE, Silence.UNENCRYPTED):
            for other in self._bot.dealer.views(self._guild):
                if other.table.voice == room.id:
                    self._audience(other).barred = why
            self.review()

    async def leaving(self, room: VoiceRoom) -> None:
        """The status goes first: from outside, the bot may not be allowed to clear it."""
        self.review()
        await self._statuses.caught_up(room.id)

    def _attended(self, views: list[TableView]) -> Iterator[tuple[TableView, VoiceRoom]]:
        if guild := self._bot.get_guild(self._guild):
            for view in views:
                if (room := room_of(guild, view)) and has_people(room):
                    yield view, room

    def _give_out_sound(self, attended: list[tuple[TableView, VoiceRoom]]) -> None:
        chosen, chosen_room = None, None
        for view, room in attended:
            if view.sound == "off" or self._audience(view).barred:
                continue
            if why := obstacle(room, inside=room == self.booth.wanted) or (chosen and Silence.SECOND_TABLE):
                self._tell(view, why)
            else:
                chosen, chosen_room = view, room
        if not (chosen and self._plays_for(chosen)):
            self.booth.playlist.clear()
        self._playing_for = chosen
        self.booth.go(chosen_room)

    def _set_statuses(self, attended: list[tuple[TableView, VoiceRoom]]) -> None:
        before, self._signposted = self._signposted, set()
        for view, room in attended:
            if not isinstance(room, discord.VoiceChannel) or room.id in self._signposted:
                continue
            if may_set(room, inside=room == self.booth.room):
                self._statuses.show(room, status_of(view))
                self._signposted.add(room.id)
        for cleared in before - self._signposted:
            self._statuses.clear(cleared)

    def _tell(self, view: TableView, why: Silence) -> None:
        told = self._audience(view).told
        if why not in told:
            told.add(why)
            line = table_words(view)(f"voice.silence.{why}", room=f"<#{view.table.voice}>")
            self._bot.poster.announce(view, line)

    def _audience(self, view: TableView) -> Audience:
        return self._audiences.setdefault(view.table.id, Audience((view.sound, view.table.voice)))

    def _plays_for(self, view: TableView) -> bool:
        return self._playing_for is not None and self._playing_for.table.id == view.table.id
