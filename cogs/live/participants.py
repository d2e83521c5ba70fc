"""Who is behind an Activity's page. Discord is asked, and the page's own word counts for nothing."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from cachetools.func import ttl_cache
from discord.http import Route

log = logging.getLogger(__name__)

TIME_LIMIT = aiohttp.ClientTimeout(total=8)
ASK_AFTER = (0, 0.5, 1.5)
"""Seconds. Discord may list a player in an Activity a moment after their page has opened."""

Participant = tuple[int, int, int, str]
"""The server, the channel, the account and its locale."""
Participants = Callable[[discord.Client, str, str], Awaitable[Participant | None]]
"""Finds the participant from a page's OAuth code and the id of its Activity's instance."""


class WrongSecretError(ConnectionError):
    pass


class DiscordParticipants:
    """discord.py has neither OAuth nor Activity instances, so this uses its undocumented `Route` and `http`."""

    def __init__(self, client_secret: str | None) -> None:
        self._secret = client_secret or ""

    async def __call__(self, client: discord.Client, code: str, instance: str) -> Participant | None:
        if not re.fullmatch(r"[\w-]{1,200}", instance, re.ASCII):
            return None
        try:
            if (user := await self._user(client, code)) is None:
                _log_failure("Discord does not know the page's code")
                return None
            if (found := await _instance_with(user["id"], client, instance)) is None:
                _log_failure("Discord does not list the player in that Activity")
                return None
        except WrongSecretError:
            log.error("Discord refuses DISCORD_CLIENT_SECRET, so nobody can enter the Activity")
            raise
        except (discord.HTTPException, aiohttp.ClientError) as error:
            _log_failure(f"Discord answered {getattr(error, 'status', 'nothing')}")
            raise ConnectionError from error
        place = found["location"]
        guild, channel = int(place.get("guild_id") or 0), int(place["channel_id"])
        return guild, channel, int(user["id"]), user.get("locale", "")

    async def check_secret(self, client: discord.Client) -> bool:
        try:
            async with _session(client) as session:
                await self._token(session, client, grant_type="client_credentials", scope="identify")
        except WrongSecretError:
            return False
        return True

    async def _user(self, client: discord.Client, code: str) -> Any:
        """The access token is used for this one question, and is neither kept nor given to the page."""
        async with _session(client) as session:
            if token := await self._token(session, client, grant_type="authorization_code", code=code):
                headers = {"Authorization": f"Bearer {token}"}
                async with session.get(
                    f"{Route.BASE}/users/@me", headers=headers, raise_for_status=True
                ) as answer:
                    return await answer.json()
        return None

    async def _token(
        self, session: aiohttp.ClientSession, client: discord.Client, **grant: str
    ) -> str | None:
        form = {"client_id": str(client.application_id), "client_secret": self._secret, **grant}
        async with session.post(f"{Route.BASE}/oauth2/token", data=form) as answer:
            if answer.status == 401:
                raise WrongSecretError
            if answer.status == 400:
                return None
            answer.raise_for_status()
            return str((await answer.json())["access_token"])


async def _instance_with(user: str, client: discord.Client, instance: str) -> Any:
    path = "/applications/{application}/activity-instances/{instance}"
    for seconds in ASK_AFTER:
        await asyncio.sleep(seconds)
        with suppress(discord.NotFound):
            found = await client.http.request(
                Route("GET", path, application=client.application_id, instance=instance)
            )
            if user in found["users"]:
                return found
    return None


def _session(client: discord.Client) -> aiohttp.ClientSession:
    headers = {"User-Agent": client.http.user_agent}
    return aiohttp.ClientSession(timeout=TIME_LIMIT, headers=headers, proxy=client.http.proxy)


@ttl_cache(ttl=600)
def _log_failure(cause: str) -> None:
    """Anyone can make a sign-in fail, so each cause is logged once in ten minutes."""
    log.warning("A sign-in to the Activity failed: %s", cause)
