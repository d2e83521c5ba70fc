"""Signing in. A ticket is short-lived and is exchanged once for a session, which is for one account at one table."""

import hashlib
import secrets
from dataclasses import dataclass

from cachetools import TTLCache

from core.dealer.dealer import Dealer
from core.table.view import TableView
from data import live_sessions
from data.database import Database
from data.live_sessions import Session

TICKET_SECONDS = 300
SESSION_SECONDS = 24 * 3600
MOST_TICKETS = 20_000


@dataclass(frozen=True, slots=True)
class Ticket:
    guild: int
    channel: int
    user: int
    language: str
    table: int | None = None
    """None in an Activity, which takes whichever table there is, or comes."""


class NoTableError(Exception):
    """The ticket stays good."""


class Sessions:
    """Only digests are kept, so a copy of the database signs nobody in."""

    def __init__(self, dealer: Dealer, database: Database) -> None:
        self._dealer, self._database = dealer, database
        self._tickets = TTLCache[bytes, Ticket](MOST_TICKETS, TICKET_SECONDS, dealer.clock.now)

    def issue(self, ticket: Ticket) -> str:
        secret = secrets.token_urlsafe(24)
        self._tickets[_digest(secret)] = ticket
        return secret

    async def redeem(self, secret: str) -> str | None:
        ticket = self._tickets.get(_digest(secret))
        if ticket is None or (view := self._table_for(ticket)) is None:
            return None
        table = view.table
        del self._tickets[_digest(secret)]
        made, expires_at = secrets.token_urlsafe(32), self._dealer.clock.now() + SESSION_SECONDS
        session = Session(
            _digest(made), table.guild, table.channel, table.id, ticket.user, ticket.language, expires_at
        )
        await live_sessions.save(self._database, session)
        return made

    async def find(self, secret: str) -> Session | None:
        return await live_sessions.find(self._database, _digest(secret), self._dealer.clock.now())

    async def end(self, session: Session) -> None:
        await live_sessions.end(self._database, session)

    def withdraw_tickets(self, guild: int, user: int) -> None:
        for digest, ticket in list(self._tickets.items()):
            if (ticket.guild, ticket.user) == (guild, user):
                del self._tickets[digest]

    def _table_for(self, ticket: Ticket) -> TableView | None:
        views = self._dealer.views(ticket.guild)
        found = [
            view
            for view in views
            if view.table.channel == ticket.channel and ticket.table in (None, view.table.id)
        ]
        if ticket.table is None:
            tied = [view for view in views if view.table.voice == ticket.channel]
            found += sorted(tied, key=lambda view: not view.table.seats_of(ticket.user))
        if not found and ticket.table is None:
            raise NoTableError
        return found[0] if found else None


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
