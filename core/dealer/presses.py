"""What every press means, on any front end: it counts towards a limit, and it shows that its player is there."""

from contextlib import suppress

from core.commands.at_table.moves import Play
from core.commands.at_table.presence import ShowUp, needs_to_show_up
from core.commands.command import PlayerCommand
from core.commands.offers import PersonalView
from core.commands.settings import Rename
from core.dealer.dealer import Dealer
from core.dealer.rate_limit import RateLimit
from core.refusal import Reason, Refused
from core.table.actor import Actor
from core.table.names import LONGEST_NAME
from core.table.view import Update

MOST_PRESSES = 100
WINDOW = 10
"""Seconds. A move in a game clears the player's count, so fast play never reaches the limit."""


class Presses:
    """One for all front ends, so that they share the limit."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer
        self.limit = RateLimit(MOST_PRESSES, WINDOW)


class Press:
    """One tap or typed command by one member: `admit` it, look and submit as needed, and `finish` it."""

    def __init__(self, presses: Presses, channel: int, actor: Actor) -> None:
        self.channel, self.actor = channel, actor
        self.refused: PlayerCommand | None = None
        self._presses, self._dealer = presses, presses.dealer
        self._shows_presence = True

    def admit(self) -> None:
        if not self._presses.limit.allows(self._dealer.clock.now(), self.actor.user):
            raise Refused(Reason.TOO_FAST, count=WINDOW)

    async def update_name(self, guild: int) -> None:
        """A press is the only way to learn of a new nickname. A seated player's is checked without a query."""
        view, user = self._dealer.view(self.channel), self.actor.user
        seated = [person for person in view.table.seated if person.user == user] if view else []
        known = seated or await self._dealer.people(guild, user)
        if any(not person.guest and person.name != self.actor.name[:LONGEST_NAME] for person in known):
            with suppress(Refused):
                await self._dealer.submit_to_server(guild, Rename(), self.actor)

    def view(self, table: int | None = None) -> PersonalView:
        return self._dealer.view_for(self.channel, self.actor, table)

    async def submit(self, command: PlayerCommand, table: int | None = None, origin: object = None) -> Update:
        if not isinstance(command, PlayerCommand):
            raise Refused(Reason.NO_SUCH_MOVE)
        self._shows_presence = command.shows_presence
        try:
            update = await self._dealer.submit(self.channel, command, self.actor, table=table, origin=origin)
        except Refused:
            self.refused = command
            raise
        if isinstance(command, Play):
            self._presses.limit.clear(self.actor.user)
        return update

    async def finish(self) -> None:
        """Any press makes a player present, also one that was refused or only looked."""
        view = self._dealer.view(self.channel)
        if view and self._shows_presence and needs_to_show_up(view.table, self.actor.user):
            with suppress(Refused):
                await self._dealer.submit(self.channel, ShowUp(), self.actor)
