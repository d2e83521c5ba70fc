"""The pages that are open in each channel. They hear of every change to its table, and follow to the next one."""

import asyncio
import hashlib
from collections.abc import Callable, Coroutine, Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar, cast

import msgspec
from cachetools import LRUCache

from activity import limits
from activity.frames.frame import Moments, Reaction
from activity.frames.reactions import computers_reactions
from activity.frames.sounds import sounds_of
from activity.frames.table import table_frame
from activity.platform import Platform
from activity.viewers.viewer import PageViewer
from core.dealer.tasks import BackgroundTasks
from core.table.pause import Audience
from core.table.table import Phase, Table
from core.table.view import TableView, Update
from data.front_ends.live_sessions import Role
from render.table.reader import Reader
from render.words import Words

T = TypeVar("T")


class Watcher(Protocol):
    viewer: PageViewer

    def changed(self, moments: Moments) -> None: ...


@dataclass(slots=True)
class WatchedChannel:
    view: TableView | None
    """The newest view. It is kept when the table closes and the dealer drops it."""
    watchers: list[Watcher] = field(default_factory=list)
    drawn: dict[tuple[str, bool], msgspec.Raw] = field(default_factory=dict)
    """The encoded `TableFrame`, by language and by whether it is for outsiders."""
    results: dict[Hashable, asyncio.Task[Any]] = field(default_factory=dict)
    """Replays and pictures of the history, kept for as long as the table stays as it is."""


class Watchers:
    def __init__(self, platform: Platform, tasks: BackgroundTasks) -> None:
        self._platform, self._tasks = platform, tasks
        self._channels: dict[int, WatchedChannel] = {}
        self.avatars = LRUCache[str, int](10 * limits.CONNECTIONS)
        """The accounts, by a name for their avatar that tells a visitor nothing."""

    def add(self, watcher: Watcher, view: TableView | None) -> None:
        channel = watcher.viewer.session.channel
        self._channels.setdefault(channel, WatchedChannel(view)).watchers.append(watcher)
        self.redraw(channel)  # Their avatar may be new to the others.
        self._platform.watchers_changed(channel)

    def remove(self, watcher: Watcher) -> None:
        channel = watcher.viewer.session.channel
        self._channels[channel].watchers.remove(watcher)
        if not self._channels[channel].watchers:
            del self._channels[channel]
        elif watcher.viewer.sounds_for_the_room:
            self.redraw(channel)
        self._platform.watchers_changed(channel)

    def at(self, channel: int) -> Iterator[PageViewer]:
        watched = self._channels.get(channel)
        return (watcher.viewer for watcher in (watched.watchers if watched else ()))

    def audience(self, table: Table) -> Audience:
        return Audience.ANIMATED if table.channel in self._channels else Audience.NOBODY

    def rights_changed(self, watcher: Watcher) -> None:
        watcher.changed(Moments())
        self._platform.watchers_changed(watcher.viewer.session.channel)

    def hear(self, update: Update) -> None:
        if watched := self._channels.get(channel := update.view.table.channel):
            watched.view = update.view
            self.redraw(channel, Moments(sounds_of(update), computers_reactions(update), [*update.events]))

    def redraw(self, channel: int, moments: Moments | None = None) -> None:
        if watched := self._channels.get(channel):
            watched.drawn, watched.results = {}, {}
            for watcher in watched.watchers:
                watcher.changed(moments or Moments())

    def react(self, channel: int, reaction: Reaction) -> None:
        for watcher in self._channels[channel].watchers:
            watcher.changed(Moments(reactions=[reaction]))

    async def once(self, channel: int, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """All pages in the channel share the result. A failure is raised to those who wait, and not kept."""
        results = self._channels[channel].results if channel in self._channels else {}

        async def attempt() -> T:
            try:
                return await self._tasks.run_to_end(work())
            except Exception:
                del results[key]
                raise

        if key not in results:
            results[key] = asyncio.create_task(attempt())
        return cast(T, await asyncio.shield(results[key]))

    def redraw_all(self, guild: int | None = None) -> None:
        for channel, watched in self._channels.items():
            if guild in (None, watched.watchers[0].viewer.session.guild):
                self.redraw(channel)

    def clear_closed_tables(self, guild: int) -> None:
        """A closed table may still show a name that has been forgotten since."""
        for watched in self._channels.values():
            if watched.view and (watched.view.table.guild, watched.view.table.phase) == (guild, Phase.CLOSED):
                watched.view = None
        self.redraw_all(guild)

    def view_of(self, channel: int) -> TableView | None:
        return self._channels[channel].view

    def frame_for(self, viewer: PageViewer, view: TableView) -> msgspec.Raw:
        """The part of a frame that this viewer shares with others, drawn once for all of them."""
        drawn, key = self._channels[view.table.channel].drawn, (viewer.session.language, viewer.is_outsider)
        if key not in drawn:
            reader = Reader(viewer.public_view(view), Words(viewer.session.language, view.counts_points))
            drawn[key] = msgspec.Raw(msgspec.json.encode(table_frame(reader, self.avatar_address)))
        return drawn[key]

    def hears_elsewhere(self, viewer: PageViewer, view: TableView) -> bool:
        """Whether they hear the table from a television, or in voice."""
        if viewer.session.role is Role.TELEVISION:
            return False
        table, seats = view.table, view.table.seats_of(viewer.actor.user)
        in_voice = (
            seats[0].in_voice if seats else table.voice is not None and viewer.actor.voice == table.voice
        )
        on_television = any(other.sounds_for_the_room for other in self.at(table.channel))
        return on_television or (in_voice and self._platform.sounds_in_voice(view))

    def avatar_address(self, user: int) -> str | None:
        if not (key := self._platform.avatar_key(user)):
            return None
        self.avatars[name := hashlib.sha256(f"{user} {key}".encode()).hexdigest()[:32]] = user
        return f"avatars/{name}"
