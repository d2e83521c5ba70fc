"""A message that the bot has sent, and the ways in which it can still be reached."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import aiohttp
import discord

from cogs.messages.message import KeptFile, Message
from cogs.messages.token import DEAD_TOKEN, Token

UNKNOWN_MESSAGE = 10008
INVALID_BODY, TOO_LARGE, UNKNOWN_EMOJI, BLOCKED_PICTURE = 50035, 40005, 10014, 20009
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
"""How a request fails. After all but a refusal, it may have taken effect nonetheless."""
TIME_LIMIT = 12
"""Seconds for a request. Waiting out a rate limit can take five."""


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def refuses_a_part(error: Exception) -> bool:
    """Whether Discord minds something in the message, so that a plainer one may pass."""
    return code_of(error) in (INVALID_BODY, TOO_LARGE, UNKNOWN_EMOJI, BLOCKED_PICTURE)


@dataclass(slots=True)
class Sent:
    id: int
    token: Token | None = None
    """Of the interaction that sent it, or that pressed on it."""
    original: bool = False
    """Whether it is that interaction's own message, and not a follow-up."""
    channel: discord.PartialMessageable | None = None
    """The other way, which only a public message has."""
    files: Sequence[KeptFile] = ()

    @property
    def expires_at(self) -> float:
        return self.token.expires_at if self.token else 0

    def has_token(self, now: float) -> bool:
        return now < self.expires_at

    async def edit(self, now: float, message: Message, kept: Sequence[KeptFile] = ()) -> bool:
        """False if it is gone or out of reach."""

        async def by_token(token: Token, follow_up: int | None) -> None:
            self.files = await token.edit(follow_up, message, kept)

        async def by_channel(stored: discord.PartialMessage) -> None:
            self.files = message.files_in(await stored.edit(**message.to_edit(kept)))

        return await self._reach(now, by_token, by_channel)

    async def delete(self, now: float) -> None:
        await self._reach(now, Token.delete, discord.PartialMessage.delete)

    async def _reach(
        self,
        now: float,
        by_token: Callable[[Token, int | None], Awaitable[None]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[None]],
    ) -> bool:
        if self.token and self.has_token(now):
            try:
                await by_token(self.token, None if self.original else self.id)
                return True
            except discord.HTTPException as error:
                if error.code in DEAD_TOKEN:
                    self.token = None
                is_gone = error.code in (UNKNOWN_MESSAGE, *DEAD_TOKEN)
                if refuses_a_part(error) or not (self.channel or is_gone):
                    raise
        if self.channel is None:
            return False
        try:
            await by_channel(self.channel.get_partial_message(self.id))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return False
        return True


async def delete_quietly(message: discord.Message) -> None:
    """For a message that does no harm if it stays."""
    with suppress(*UNDELIVERED):
        async with asyncio.timeout(TIME_LIMIT):
            await message.delete()
