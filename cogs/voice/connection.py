"""The bot's one voice connection in a server, and its playlist. It has a task only while there is something to do."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from typing import Any, Protocol

from cogs.voice.link import PACKET_SECONDS, Connection, Speaker, VocalChannel, VoiceLink
from cogs.voice.rooms import Silence
from core.dealer.clock import Alarm, Clock
from core.dealer.tasks import BackgroundTasks
from render.sound.cue import Cue, Line
from render.sound.renderer import SoundRenderer

log = logging.getLogger(__name__)

RECONNECTS_WITHIN = 5
"""Seconds that the bot may be out of its channel, as when it is moved and put back, before it counts as sent out."""
REJOIN_AFTER = 1
"""Seconds after a connection is lost."""
READY_WITHIN = 5
"""Seconds for a connection to get its encryption keys. Sounds wait for them."""
MOST_LOSSES, LOSSES_COUNT_FOR = 3, 60
"""A connection that is lost this often within these seconds is given up."""
LONGEST_WAIT = 20
"""Seconds that the latest move may wait to be heard."""
LONGEST_WAIT_OVERTAKEN = 8
"""Seconds that lasting news, such as who drinks, may wait once a newer move has been made."""


@dataclass(slots=True)
class QueuedCue:
    cue: Cue
    since: float
    overtaken: bool = False

    def fresh(self, now: float) -> bool:
        if self.overtaken:
            return not self.cue.fleeting and now - self.since <= LONGEST_WAIT_OVERTAKEN
        return now - self.since <= LONGEST_WAIT


class Playlist:
    """What is waiting to be heard. Players can be quicker than speech, and old news is worse than none."""

    def __init__(self) -> None:
        self._entries: deque[QueuedCue] = deque()

    def add(self, move: Sequence[Cue], now: float) -> None:
        if move:
            for entry in self._entries:
                entry.overtaken = True
            self._entries = deque(entry for entry in self._entries if entry.fresh(now))
            self._entries.extend(QueuedCue(cue, now) for cue in move)

    def first(self, now: float) -> QueuedCue | None:
        """It stays on the list, and can still be overtaken, until it is taken."""
        while self._entries and not self._entries[0].fresh(now):
            self._entries.popleft()
        return self._entries[0] if self._entries else None

    def take(self, entry: QueuedCue, now: float) -> bool:
        """False if it went stale while it was being prepared."""
        if self.first(now) is not entry:
            return False
        self._entries.popleft()
        return True

    def clear(self) -> None:
        self._entries.clear()


class Owner(Protocol):
    def review(self) -> None:
        """The connection has joined a channel, or has nothing more to do."""

    def silenced(self, room: VocalChannel, why: Silence) -> None: ...

    async def leaving(self, room: VocalChannel) -> None: ...


class VoiceConnection:
    def __init__(
        self,
        link: VoiceLink,
        clock: Clock,
        tasks: BackgroundTasks,
        renderer: SoundRenderer,
        threads: Executor,
        owner: Owner,
    ) -> None:
        self.wanted: VocalChannel | None = None
        self.room: VocalChannel | None = None
        self.working = False
        self.playlist = Playlist()
        self._link, self._clock, self._tasks = link, clock, tasks
        self._renderer, self._threads, self._owner = renderer, threads, owner
        self._speaker: Speaker | None = None
        self._must_rejoin = False
        self._out_of_channel: Alarm | None = None
        """Runs while the bot is not in its channel. When it rings, the bot counts as cut off or sent out."""
        self._losses: list[float] = []
        self._must_check_ready = False
        self._warned_of_encryption = False

    @property
    def is_ready(self) -> bool:
        return self._speaker is not None and self._speaker.connection is Connection.READY

    def go(self, room: VocalChannel | None) -> None:
        self.wanted = room
        self._wake()

    def play(self, move: Sequence[Cue]) -> None:
        self.playlist.add(move, self._clock.now())
        self._wake()

    def reconnect(self) -> None:
        self._must_rejoin = self._speaker is not None
        self._wake()

    def seen_in(self, room: VocalChannel | None) -> None:
        """Discord says that the bot is here now."""
        self._cancel_out_of_channel()
        if self.room and self._speaker and room != self.room:
            if room is None and self._speaker.connection is Connection.DOWN:
                self._out_of_channel = self._clock.call_later(REJOIN_AFTER, partial(self._lost, self.room))
            else:
                sent_out = partial(self._owner.silenced, self.room, Silence.SENT_OUT)
                self._out_of_channel = self._clock.call_later(RECONNECTS_WITHIN, sent_out)
        self._wake()

    def _lost(self, room: VocalChannel) -> None:
        now = self._clock.now()
        self._losses = [*(at for at in self._losses if now - at < LOSSES_COUNT_FOR), now]
        if len(self._losses) < MOST_LOSSES:
            log.warning("Lost the connection to voice channel %d, and will join it again", room.id)
            self.reconnect()
        else:
            log.warning("Keep losing the connection to voice channel %d, and will stay out", room.id)
            self._owner.silenced(room, Silence.UNREACHABLE)

    def _cancel_out_of_channel(self) -> None:
        if self._out_of_channel:
            self._out_of_channel.cancel()
            self._out_of_channel = None

    def _wake(self) -> None:
        if not self.working and self._next_job():
            self.working = True
            self._tasks.run(self._work())

    def _next_job(self) -> Callable[[], Coroutine[Any, Any, None]] | None:
        if self._speaker is None or self.room is None:
            return partial(self._join, self.wanted) if self.wanted else None
        if self._must_leave():
            return partial(self._leave, self._speaker, self.room)
        if self._out_of_channel:
            return None
        entry = self.playlist.first(self._clock.now())
        if self._must_check_ready or (entry and self._speaker.connection is not Connection.READY):
            return partial(self._wait_until_ready, self._speaker, self.room)
        return partial(self._play, self._speaker, entry) if entry else None

    def _must_leave(self) -> bool:
        return self.room != self.wanted or self._must_rejoin

    async def _work(self) -> None:
        try:
            while job := self._next_job():
                await job()
        finally:
            self.working = False
        self._owner.review()

    async def _join(self, room: VocalChannel) -> None:
        self._threads.submit(self._renderer.render_ahead)
        try:
            self._speaker, self.room = await self._link.join(room), room
        except Exception as error:  # UDP, the handshake and its encryption each fail in their own way.
            log.warning("Could not join voice channel %d: %r", room.id, error)
            self._owner.silenced(room, Silence.UNREACHABLE)
        else:
            self._must_check_ready, self._warned_of_encryption = True, False
            self._owner.review()

    async def _wait_until_ready(self, speaker: Speaker, room: VocalChannel) -> None:
        """By polling, since discord.py has no event for it."""
        self._must_check_ready = False
        for _ in range(round(READY_WITHIN / PACKET_SECONDS)):
            if speaker.connection is Connection.READY or self._must_leave() or self._out_of_channel:
                return
            await asyncio.sleep(PACKET_SECONDS)
        self.playlist.clear()
        if (connection := speaker.connection) is Connection.DOWN:
            self._lost(room)
        elif connection is Connection.UNENCRYPTED and not self._warned_of_encryption:
            self._warned_of_encryption = True
            log.error(
                "No sound in voice channel %d: its encrypted (DAVE) session is not ready after %d seconds. "
                "This is discord.py %s with davey %s. If davey is 0.2 or later, run "
                '`pip install "davey<0.2"` in the bot\'s environment and restart it.',
                room.id,
                READY_WITHIN,
                metadata.version("discord.py"),
                metadata.version("davey"),
            )
            self._owner.silenced(room, Silence.UNENCRYPTED)

    async def _leave(self, speaker: Speaker, room: VocalChannel) -> None:
        self._speaker, self.room, self._must_rejoin = None, None, False
        self._cancel_out_of_channel()
        try:
            await self._owner.leaving(room)
        finally:
            try:
                await speaker.leave()
            except Exception as error:
                log.warning("Could not leave voice channel %d cleanly: %r", room.id, error)

    async def _play(self, speaker: Speaker, entry: QueuedCue) -> None:
        try:
            packets = await self._packets(entry.cue)
            if not self.playlist.take(entry, self._clock.now()):
                return
            if packets:
                await speaker.play(packets)
                self._must_check_ready = speaker.connection is not Connection.READY
            elif packets is None and self.room:
                self._owner.silenced(self.room, Silence.NO_ENGINE)
        except Exception:
            self.playlist.take(entry, self._clock.now())
            log.exception("A sound was not played")

    async def _packets(self, cue: Cue) -> tuple[bytes, ...] | None:
        """A sound that is ready skips the threads, where it would wait behind others' speech."""
        if packets := self._renderer.ready(cue):
            return packets
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._prepare, cue)

    def _prepare(self, cue: Cue) -> tuple[bytes, ...] | None:
        if isinstance(cue, Line) and self._renderer.engine(cue.language) is None:
            return None
        return self._renderer.packets(cue)
