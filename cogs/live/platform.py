"""What the chat and the live table ask of each other. The two front ends do not import each other."""

from collections.abc import Callable
from typing import Protocol

import aiohttp
import discord

from cogs.live.participants import Participant, Participants
from cogs.members.avatars import Avatars
from cogs.members.names import name_of
from cogs.members.permissions import is_moderator
from core.commands.visitors import Claim
from core.table.actor import Actor
from core.table.table import Table
from core.table.view import TableView


class Claims(Protocol):
    listeners: list[Callable[[int], None]]
    """Told of the channel in which a claim has come or gone."""

    def at(self, channel: int) -> list[Claim]: ...

    async def answer(self, channel: int, claim_id: str, granted: bool, actor: Actor) -> None: ...


class LiveTable(Protocol):
    """While a tunnel is down, asking for a link raises `ConnectionError`."""

    @property
    def reached_at(self) -> str:
        """The address for its links. It is empty while a tunnel is down."""

    @property
    def claims(self) -> Claims: ...

    async def invitation(self, guild: int, channel: int) -> str: ...

    async def television(self, guild: int, channel: int) -> str: ...

    def link(self, table: Table, user: int, language: str) -> str:
        """For this account alone, and good once."""

    def expect_activity(self, instance: str) -> None:
        """Discord has started this Activity for a member."""

    def is_watching(self, table: Table, user: int) -> bool:
        """Whether they have a page open on which they can play."""


class DiscordPlatform:
    is_party = False

    def __init__(
        self,
        client: discord.Client,
        avatars: Avatars,
        participants: Participants,
        sounds_in_voice: Callable[[TableView], bool],
        watchers_changed: Callable[[int], None],
    ) -> None:
        self._client, self._avatars, self._participants = client, avatars, participants
        self.sounds_in_voice, self.watchers_changed = sounds_in_voice, watchers_changed
        self.avatar_key, self.avatar = avatars.key_of, avatars.image_of

    @property
    def application(self) -> int:
        return self._client.application_id or 0

    def is_reachable(self, guild: int) -> bool:
        server = self._client.get_guild(guild)
        return server is not None and not server.unavailable

    async def member(self, guild: int, channel: int, user: int) -> tuple[Actor, bool] | None:
        """Fetched, because without a privileged intent the bot hears of no change to a member's roles."""
        server = self._client.get_guild(guild)
        if server is None or server.unavailable:
            raise ConnectionError
        try:
            member = await server.fetch_member(user)
            place = server.get_channel_or_thread(channel) or await server.fetch_channel(channel)
            rights = place.permissions_for(member)
            if isinstance(place, discord.Thread) and place.is_private() and not rights.manage_threads:
                await place.fetch_member(user)
        except (discord.NotFound, discord.Forbidden):
            return None
        except (discord.DiscordException, aiohttp.ClientError) as error:
            raise ConnectionError from error
        if not rights.view_channel:
            return None
        self._avatars.notice(member)
        room = member.voice.channel if member.voice else None
        actor = Actor(user, name_of(member), is_moderator(rights), voice=room.id if room else None)
        return actor, _may_write(member, place)

    async def participant(self, code: str, instance: str) -> Participant | None:
        return await self._participants(self._client, code, instance)


def _may_write(member: discord.Member, place: discord.abc.GuildChannel | discord.Thread) -> bool:
    """The bot posts what a player does, such as a guest's name. A time-out takes these permissions away too."""
    rights = place.permissions_for(member)
    if member.pending:  # They have yet to accept the server's rules.
        return False
    if isinstance(place, discord.Thread):
        return rights.send_messages_in_threads and (rights.manage_threads or not place.locked)
    in_voice = isinstance(place, discord.VoiceChannel | discord.StageChannel)
    return rights.send_messages and (rights.connect or not in_voice)
