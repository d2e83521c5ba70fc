"""Doing in one voice channel what a table does there, through the bot's own code."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import discord

from cogs.members.permissions import lacking
from cogs.messages.sent import UNDELIVERED
from cogs.voice.connection import READY_WITHIN
from cogs.voice.link import Connection, DiscordLink, Speaker
from cogs.voice.rooms import Silence, has_people, obstacle
from data.files.lock import held, is_held
from dobbeltafel.account.login import ANSWER_WITHIN, explained
from dobbeltafel.doctor.findings import Findings, Status
from dobbeltafel.doctor.scene import SCENE_STEPS, ScratchGame, scratch_dealer
from render.sound.cue import Effect, Sound
from render.sound.renderer import SoundRenderer

COMPANY_WITHIN = 30
"""Seconds in which someone must join the channel to hear the sound."""
STEPS = (*SCENE_STEPS, "join", "status", "encryption", "sound")
NEEDED = {
    "post": ("view_channel", "send_messages", "connect"),
    "upload": ("attach_files",),
    "join": ("view_channel", "connect", "speak"),
    "status": ("set_voice_channel_status",),
}


async def check_channel(found: Findings, client: discord.Client, channel: int, database: Path) -> None:
    if is_held(database):  # A bot has one voice connection in a server, and this would take it away.
        return found.add("channel", Status.FAILED, "bot_is_running")
    with found.failing_as("channel"), held(database), explained(found.words):
        async with _connected(client):
            room = client.get_channel(channel)
            if not isinstance(room, discord.VoiceChannel):
                return found.add("channel", Status.FAILED, "not_voice" if room else "no_such_channel")
            found.add("channel", Status.OK, "channel", channel=room.name, server=room.guild.name)
            await ChannelCheck(found, client, room).run()
    return None


@asynccontextmanager
async def _connected(client: discord.Client) -> AsyncIterator[None]:
    connecting = asyncio.create_task(client.connect(reconnect=False))
    ready = asyncio.create_task(client.wait_until_ready())
    try:
        done, _ = await asyncio.wait([connecting, ready], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        if connecting in done:
            connecting.result()
        if ready not in done:
            raise TimeoutError
        yield
    finally:
        await client.close()
        for task in (connecting, ready):
            task.cancel()


class ChannelCheck:
    def __init__(self, found: Findings, client: discord.Client, room: discord.VoiceChannel) -> None:
        self._found, self._client, self._room, self._words = found, client, room, found.words
        self._link = DiscordLink()
        self._undo = AsyncExitStack()

    async def run(self) -> None:
        try:
            dealer = await self._undo.enter_async_context(scratch_dealer(self._words.language))
            game = ScratchGame(self._client, dealer, self._room, self._words)
            self._undo.push_async_callback(game.clear)
            # Side by side, since both wait for the host.
            await asyncio.gather(game.play(self._step, self._skip), self._try_voice())
            for step in STEPS:
                if not self._found.has(step):
                    self._found.add(step, Status.SKIPPED, "needs_earlier_step")
        finally:  # Also after Ctrl-C.
            async with self._step("cleanup"):
                await self._undo.aclose()

    async def _try_voice(self) -> None:
        if speaker := await self._join():
            await self._try_status()
            await self._try_sound(speaker)

    def _skip(self, name: str, why: str) -> None:
        self._found.add(name, Status.SKIPPED, why)

    async def _join(self) -> Speaker | None:
        if why := obstacle(self._room, inside=False):
            if why is Silence.FULL:
                self._found.add("join", Status.FAILED, "channel_full")
            else:
                self._refused("join", why)
            return None
        try:
            speaker = await self._link.join(self._room)
        except TimeoutError:  # The voice server never learnt our address.
            self._found.add("join", Status.FAILED, "udp_blocked")
        except Exception as error:  # The handshake and its encryption each fail in their own way.
            self._found.add("join", Status.FAILED, "step_failed", cause=repr(error))
        else:
            self._undo.push_async_callback(speaker.leave)
            self._found.add("join", Status.OK, "step.join")
            return speaker
        return None

    async def _try_status(self) -> None:
        async with self._step("status"):
            await self._link.set_status(self._room, self._words("doctor.test_status"))
            self._undo.push_async_callback(self._link.set_status, self._room, None)

    async def _try_sound(self, speaker: Speaker) -> None:
        if not has_people(self._room):
            asking = self._words("doctor.please_join", channel=self._room.name, seconds=COMPANY_WITHIN)
            print(asking, file=sys.stderr, flush=True)
        if not await _comes_true(lambda: has_people(self._room), COMPANY_WITHIN):
            return self._found.add("encryption", Status.SKIPPED, "nobody_joined")
        if not await _comes_true(lambda: speaker.connection is Connection.READY, 2 * READY_WITHIN):
            return self._found.add("encryption", Status.FAILED, "not_encrypted")
        self._found.add("encryption", Status.OK, "step.encryption")
        async with self._step("sound"):
            await speaker.play(await asyncio.to_thread(SoundRenderer().packets, Sound(Effect.WINNER)))
            if speaker.connection is not Connection.READY:
                raise ConnectionError(self._words("doctor.sound_cut_off"))
        return None

    @asynccontextmanager
    async def _step(self, name: str) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                yield
        except UNDELIVERED as error:
            self._refused(name, repr(error))
        else:
            self._found.add(name, Status.OK, f"step.{name}")

    def _refused(self, step: str, cause: str) -> None:
        """A permission is named only when it is known to be denied."""
        if missing := [name for name in lacking(self._room) if name in NEEDED.get(step, ())]:
            names = self._words.all_of(self._words(f"permissions.{name}.name") for name in missing)
            self._found.add(step, Status.FAILED, "step_not_allowed", permissions=names)
        else:
            self._found.add(step, Status.FAILED, "step_failed", cause=cause)


async def _comes_true(condition: Callable[[], bool], seconds: float) -> bool:
    """By polling, since discord.py has no event for the encryption's keys."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    return condition()
