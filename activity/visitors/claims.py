"""The claims to a name that wait for an answer. They are not stored: after a restart, the visitor asks again."""

import secrets
from collections.abc import Callable
from functools import partial

from activity import limits
from core.commands.visitors import AnswerClaim, Claim
from core.dealer.clock import Alarm
from core.dealer.dealer import Dealer
from core.dealer.rate_limit import RateLimit
from core.refusal import Reason, Refused
from core.table.actor import Actor
from data.front_ends.visitors import Visitor


class Claims:
    def __init__(self, dealer: Dealer) -> None:
        self.listeners: list[Callable[[int], None]] = []
        """Told of the channel in which a claim has come or gone."""
        self._dealer, self._rate = dealer, RateLimit(*limits.CLAIMS)
        self._waiting: dict[Claim, Alarm] = {}

    def at(self, channel: int) -> list[Claim]:
        """The oldest first."""
        return [claim for claim in self._waiting if claim.channel == channel]

    def is_waiting(self, visitor: Visitor, browser: bytes) -> bool:
        return any((claim.user, claim.browser) == (visitor.user, browser) for claim in self._waiting)

    def make(self, guild: int, channel: int, visitor: Visitor, browser: bytes) -> None:
        """A claim from the browser that already has the name asks an admin to confirm that name."""
        if self.is_waiting(visitor, browser):
            return
        clock, for_admin = self._dealer.clock, visitor.browser == browser
        if not self._rate.allows(clock.now(), channel):
            raise Refused(Reason.TOO_MANY_CLAIMS)
        claim = Claim(
            secrets.token_urlsafe(6), guild, channel, visitor.user, visitor.name, browser, for_admin
        )
        self._waiting[claim] = clock.call_later(limits.CLAIM_WITHIN, partial(self._drop, claim))
        self._tell(channel)

    async def answer(self, channel: int, claim_id: str, granted: bool, actor: Actor) -> None:
        claim = next((each for each in self.at(channel) if each.id == claim_id), None)
        if claim is None:
            raise Refused(Reason.NO_SUCH_CLAIM)
        await self._dealer.submit_to_server(claim.guild, AnswerClaim(claim, granted), actor)
        self._drop(claim)

    def withdraw(self, guild: int, user: int) -> None:
        for claim in [each for each in self._waiting if (each.guild, each.user) == (guild, user)]:
            self._drop(claim)

    def withdraw_at(self, channel: int) -> None:
        for claim in self.at(channel):
            self._drop(claim)

    def _drop(self, claim: Claim) -> None:
        if expiry := self._waiting.pop(claim, None):
            expiry.cancel()
            self._tell(claim.channel)

    def _tell(self, channel: int) -> None:
        for listener in self.listeners:
            listener(channel)
