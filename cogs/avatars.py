"""Players' avatars, for the pictures. One that fails or is slow becomes initials."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass

import discord

from core.errands import Errands
from core.people import Person
from render.pictures.picture import Portrait

log = logging.getLogger(__name__)

PATIENCE = 0.7
"""Seconds that a picture waits for avatars. Those that come later are there for the next."""
GIVE_UP = 10
MOST_KEPT = 16_000
"""Everyone at 2,000 tables. An avatar is a few kilobytes."""


@dataclass(slots=True)
class _Avatar:
    asset: discord.Asset
    image: bytes | None = None
    fetch: asyncio.Task[None] | None = None
    tried: bool = False


class Avatars:
    def __init__(self, errands: Errands) -> None:
        self._errands = errands
        self._known: OrderedDict[int, _Avatar] = OrderedDict()

    def notice(self, user: discord.User | discord.Member) -> None:
        """Note where this member's avatar is. It is fetched when a picture needs it."""
        asset = (user.guild_avatar if isinstance(user, discord.Member) else None) or user.avatar
        known = self._known.pop(user.id, None)
        if asset:
            self._known[user.id] = known if known and known.asset.key == asset.key else _Avatar(asset)
            if len(self._known) > MOST_KEPT:
                self._known.popitem(last=False)

    async def portraits(self, people: Iterable[Person]) -> dict[str, Portrait]:
        avatars = {person: None if person.guest else self._known.get(person.user or 0) for person in people}
        for avatar in avatars.values():
            if avatar and not avatar.tried:
                avatar.tried, avatar.fetch = True, self._errands.run(self._fetch(avatar))
        if fetches := [avatar.fetch for avatar in avatars.values() if avatar and avatar.fetch]:
            await asyncio.wait(fetches, timeout=PATIENCE)
        return {
            person.id: Portrait(person.name, avatar.image if avatar else None, person.computer, person.points)
            for person, avatar in avatars.items()
        }

    async def _fetch(self, avatar: _Avatar) -> None:
        try:
            async with asyncio.timeout(GIVE_UP):
                avatar.image = await avatar.asset.replace(size=128, format="webp").read()
        except Exception as error:  # The CDN can fail in any way; none is worth more than initials.
            log.debug("No avatar: %r", error)
        finally:
            avatar.fetch = None
