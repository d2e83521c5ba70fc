"""Whether an account can still see its table's channel. Discord tells a bot of no change, so it is asked."""

import asyncio
from dataclasses import dataclass

from cachetools import TTLCache

from activity.limits import SOCKETS
from activity.platform import Platform
from core.dealer.clock import Clock
from core.table.people import Actor
from data.live_sessions import Session

ASK_EVERY = 45
ANSWER_WITHIN = 10
"""Seconds. Together they stay under a minute."""


@dataclass(frozen=True, slots=True)
class Admission:
    actor: Actor | None
    until: float


class Access:
    def __init__(self, platform: Platform, clock: Clock) -> None:
        self._platform, self._clock = platform, clock
        # So that no number of tabs or reconnects costs more requests.
        self._known = TTLCache[tuple[int, int], Admission](2 * SOCKETS, ASK_EVERY, clock.now)

    async def of(self, session: Session) -> Admission:
        """Raises `OSError` where Discord does not say."""
        key, now = (session.channel, session.user), self._clock.now()
        if (known := self._known.get(key)) and now < known.until:
            return known
        async with asyncio.timeout(ANSWER_WITHIN):
            admission = Admission(await self._platform.member(session.guild, *key), now + ASK_EVERY)
        if admission.actor:
            self._known[key] = admission
        return admission
