"""Whether an account can still see its table's channel, and play there. Discord tells a bot of no change."""

import asyncio
from dataclasses import dataclass
from math import inf

from cachetools import TLRUCache

from activity import limits
from activity.platform import Platform
from core.dealer.clock import Clock
from core.dealer.tasks import BackgroundTasks
from core.table.actor import Actor
from data.database import Database
from data.front_ends.live_sessions import Role, Session
from data.front_ends.visitors import visitors_of
from render.words import Words

ASK_EVERY = 45
"""Seconds. With the time that Discord gets to answer, it stays under a minute."""
ASK_AGAIN_AFTER = 2
"""Seconds, when Discord did not answer."""

_Key = tuple[int, int]
"""A channel and an account."""


@dataclass(frozen=True, slots=True)
class Admission:
    until: float
    actor: Actor | None = None
    """None if they cannot see the channel."""
    may_play: bool = False
    answered: bool = True


class Access:
    """An account's tabs and reconnects share one lookup and its answer, so they cost no more requests."""

    def __init__(self, platform: Platform, database: Database, clock: Clock, tasks: BackgroundTasks) -> None:
        self._platform, self._database, self._clock, self._tasks = platform, database, clock, tasks
        self._known = TLRUCache[_Key, Admission](
            2 * limits.CONNECTIONS, lambda _key, admission, _now: admission.until, clock.now
        )
        self._lookups: dict[_Key, asyncio.Task[Admission]] = {}

    async def of(self, session: Session) -> Admission:
        match session.role:
            case Role.MEMBER:
                return await self._of_member(session)
            case Role.VISITOR:
                found = await visitors_of(self._database, session.guild, session.user)
                return Admission(inf, Actor(session.user, found[0].name) if found else None, may_play=True)
            case Role.ADMIN:
                name = Words(session.language)("party.admin")
                return Admission(inf, Actor(session.user, name, True, True, may_sit=False), may_play=True)
            case Role.TELEVISION:
                return Admission(inf, Actor(session.user, "", may_sit=False))

    async def _of_member(self, session: Session) -> Admission:
        key = (session.channel, session.user)
        if known := self._known.get(key):
            return known
        if key not in self._lookups:
            self._lookups[key] = self._tasks.run(self._look_up(session.guild, key))
        return await asyncio.shield(self._lookups[key])

    def forget_refusal(self, channel: int, user: int) -> None:
        if (known := self._known.get((channel, user))) and known.actor is None:
            self._known.pop((channel, user), None)

    async def _look_up(self, guild: int, key: _Key) -> Admission:
        until = self._clock.now() + ASK_EVERY
        try:
            async with asyncio.timeout(limits.DISCORD_WITHIN):
                member = await self._platform.member(guild, *key)
            admission = Admission(until, *member) if member else Admission(until)
        except OSError:
            admission = Admission(self._clock.now() + ASK_AGAIN_AFTER, answered=False)
        finally:
            del self._lookups[key]
        self._known[key] = admission
        return admission
