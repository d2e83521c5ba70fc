"""Who is at the table, and who is away. Guests share the presence of the member who presses for them."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Self

from core.commands.command import PlayerCommand, SystemCommand, TableCommand
from core.commands.drafts.table_draft import TableDraft
from core.moves import Away, Back, Move, PlayerId
from core.refusal import Reason, Refused
from core.table.actor import Tap
from core.table.table import Absence, Seat, Table
from core.table.viewer import Viewer


class ShowUp(PlayerCommand):
    """A press that does nothing but prove its actor is there."""

    def check_tap(self, tap: Tap) -> None:
        pass

    def check(self, viewer: Viewer) -> None:
        pass

    def apply(self, draft: TableDraft) -> None:
        pass


class BeRightBack(PlayerCommand):
    """Mark oneself as away. The host can do it for someone else."""

    shows_presence = False
    player: PlayerId | None = None

    def check(self, viewer: Viewer) -> None:
        player = self.player or viewer.own_seat().player
        if not viewer.presses_for(player):
            viewer.require_host()
        if viewer.table.people[viewer.seat(player).player].user is None:
            raise Refused(Reason.NO_SUCH_PLAYER)

    def apply(self, draft: TableDraft) -> None:
        user = draft.table.people[self.player].user if self.player else draft.member.user
        for seat in draft.table.seats_of(user or 0):
            set_away(draft, seat, Absence.BE_RIGHT_BACK)


class VoiceSeen(SystemCommand, TableCommand):
    """These accounts are in the table's voice channel now. Players who never were there are left alone."""

    users: frozenset[int]
    moves_to: int | None = None
    """The table's new voice channel, in which `users` are."""
    elsewhere: frozenset[int] = frozenset()
    """The accounts that are in another voice channel."""

    @classmethod
    def at(cls, table: Table, channels: Mapping[int, int]) -> Self:
        """`channels` has the voice channel of each seated account that is in one. The table follows the majority."""
        counts = Counter(channels.values())
        voice = next((channel for channel, count in counts.items() if 2 * count > len(channels)), table.voice)
        users = frozenset(user for user, channel in channels.items() if channel == voice)
        return cls(users, None if voice == table.voice else voice, frozenset(channels) - users)

    def changes(self, table: Table) -> bool:
        return self.moves_to is not None or any(
            seat.in_voice != (table.people[seat.player].user in self.users) for seat in table.seats
        )

    def apply(self, draft: TableDraft) -> None:
        draft.quiet = self.moves_to is None
        draft.table.voice = self.moves_to or draft.table.voice
        grace_until = draft.now + draft.settings.timers.grace
        for seat in draft.table.seats:
            user = draft.table.people[seat.player].user
            if user in self.users:
                if not seat.in_voice:
                    _enter_voice(draft, seat)
            # A party changes channels one by one, so each step gives those on the other side a new grace.
            elif seat.in_voice or (seat.grace_until and user in self.elsewhere):
                seat.in_voice, seat.grace_until = False, None if seat.away else grace_until


def _enter_voice(draft: TableDraft, seat: Seat) -> None:
    seat.in_voice = True
    if seat.away:
        draft.quiet = False
        draft.table.clock.asleep, draft.table.clock.silent = False, ()
    set_away(draft, seat, None)


def needs_to_show_up(table: Table, user: int) -> bool:
    """Whether a press by this account would change anything just by being made."""
    seats = table.seats_of(user)
    missed = any(seat.away or seat.grace_until or seat.player == table.hosting.absent for seat in seats)
    return missed or (bool(seats) and table.clock.asleep)


def show_up(draft: TableDraft, user: int) -> None:
    for seat in draft.table.seats_of(user):
        if seat.away or seat.grace_until:
            set_away(draft, seat, None)


def set_away(draft: TableDraft, seat: Seat, away: Absence | None) -> None:
    seat.away, seat.grace_until = away, None
    if draft.live_game and draft.kind.takes_newcomers:
        with suppress(Refused):  # The game knew already.
            draft.play(Move(seat.player, Away() if away else Back()))
