"""From an opened invitation to a session: who this browser is, and whether it may have the name that was typed."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Annotated, Literal

from cachetools import LRUCache
from msgspec import Meta, Struct

from activity import limits
from activity.frames.frame import Compact
from activity.services import Services
from activity.signing_in.sessions import Ticket, digest_of
from core.commands.visitors import Visit, visitors_name
from core.dealer.rate_limit import RateLimit
from core.refusal import Reason, Refused
from core.table.actor import Actor
from core.table.names import likeness
from core.table.server import PARTY
from core.table.view import TableView
from data.front_ends.live_sessions import Role
from data.front_ends.visitors import Invitation, Visitor, visitors_of
from render.table.refusals import refusal
from render.table.told import Line
from render.words import Words

LOWEST_ACCOUNT = 2**20
"""The numbers below it are kept for a party's admin and for televisions."""


class JoinRequest(Struct):
    invitation: str
    key: Annotated[str, Meta(min_length=32)]
    """A secret that the browser has made, and keeps."""
    step: Literal["look", "sit", "claim", "wait"]
    """`claim` asks the host for a name that was used before, and `wait` asks for the answer."""
    name: str = ""


class JoinAnswer(Compact):
    session: str = ""
    name: str = ""
    """The name that this browser used last."""
    about: str = ""
    refused: Sequence[Line] = ()
    may_claim: bool = False
    waiting: bool = False


class Joining:
    def __init__(self, services: Services) -> None:
        self._services, self._dealer = services, services.dealer
        self._rate = RateLimit(*limits.VISITS)
        self._newcomers = LRUCache[str, int](limits.CONNECTIONS)
        """How many new visitors each invitation has let in."""
        self._one_at_a_time = asyncio.Lock()
        """So that two browsers cannot take one name."""

    async def answer(self, request: JoinRequest, invitation: Invitation, words: Words) -> JoinAnswer:
        async with self._one_at_a_time:
            try:
                return await self._answer(request, invitation, words)
            except Refused as refused:
                may_claim = refused.reason in (Reason.NAME_KNOWN, Reason.CLAIM_DENIED)
                return JoinAnswer(refused=refusal(refused, words), may_claim=may_claim)

    async def _answer(self, request: JoinRequest, invitation: Invitation, words: Words) -> JoinAnswer:
        guild, channel, claims = invitation.guild, invitation.channel, self._services.claims
        browser = digest_of(f"{guild} {request.key}")  # So that two servers' rows cannot be matched.
        # Before the visitors are read, or a claim that is granted just then would seem to be denied.
        claimed = {claim.user for claim in claims.at(channel) if claim.browser == browser}
        visitors, view = await visitors_of(self._services.database, guild), self._dealer.view(channel)
        own = [each for each in visitors if each.browser == browser]
        seated = next((each for each in own if view and view.table.seats_of(each.user)), None)
        if seated and (request.step == "look" or likeness(seated.name) == likeness(request.name)):
            return await self._sit(seated, invitation, words)
        if request.step == "look":
            return JoinAnswer(name=own[0].name if own else "", about=_about(view, words))

        name = visitors_name(request.name)
        known = next((each for each in visitors if likeness(each.name) == likeness(name)), None)
        if known and known not in own and known.user in claimed:
            return JoinAnswer(waiting=True)
        if not self._rate.allows(self._dealer.clock.now(), invitation.secret):
            self._services.limit_log.warn("it refuses visitors who join too fast")
            raise Refused(Reason.TOO_MANY_JOINING, count=limits.VISITS[1])
        if known is None:
            return await self._welcome(name, browser, invitation, words)
        if known in own:
            return await self._sit(known, invitation, words)
        if request.step != "claim":
            raise Refused(Reason.NAME_KNOWN if request.step == "sit" else Reason.CLAIM_DENIED, name=name)
        if view is None and guild != PARTY:
            raise Refused(Reason.NO_TABLE)
        claims.make(guild, channel, known, browser)
        return JoinAnswer(waiting=True)

    async def _welcome(self, name: str, browser: bytes, invitation: Invitation, words: Words) -> JoinAnswer:
        if (so_far := self._newcomers.get(invitation.secret, 0)) >= limits.NEW_VISITORS:
            raise Refused(Reason.TOO_MANY_VISITORS, count=limits.NEW_VISITORS)
        number = LOWEST_ACCOUNT + secrets.randbits(52)
        visitor = Visitor(number if invitation.guild == PARTY else -number, name, browser, claimed=False)
        answer = await self._sit(visitor, invitation, words, is_new=True)
        self._newcomers[invitation.secret] = so_far + 1
        return answer

    async def _sit(
        self, visitor: Visitor, invitation: Invitation, words: Words, *, is_new: bool = False
    ) -> JoinAnswer:
        guild, channel = invitation.guild, invitation.channel
        visit = Visit(channel, words.language, visitor.browser if is_new else None)
        await self._dealer.submit_to_server(guild, visit, Actor(visitor.user, visitor.name))
        ticket = Ticket(guild, channel, visitor.user, words.language, Role.VISITOR)
        return JoinAnswer(session=await self._services.sessions.begin(ticket))


def _about(view: TableView | None, words: Words) -> str:
    if not (view and view.welcomes_visitors):
        return ""
    return f"{words(f'{view.table.kind}.name')} · {words('table.lobby.title', count=len(view.table.seats))}"
