"""Who is at the table, and who is away. Guests share the presence of the member who presses for them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from core.aapje.actions import Away, Back
from core.aapje.view import AapjeView
from core.command import TableCommand
from core.moves import Move, PlayerId
from core.refusal import Reason, Refused
from core.table.sitting import Sitting
from core.table.table import Absence, Seat, Table


@dataclass(frozen=True, slots=True)
class ShowUp(TableCommand):
    """A press that does nothing but prove its actor is there."""

    def apply(self, sitting: Sitting) -> None:
        pass


@dataclass(frozen=True, slots=True)
class BeRightBack(TableCommand):
    """For oneself, or from the host for someone else."""

    shows_presence = False
    player: PlayerId | None = None

    def apply(self, sitting: Sitting) -> None:
        player = self.player or sitting.own_seat().player
        if not sitting.presses_for(player):
            sitting.require_host()
        user = sitting.table.people[sitting.seat(player).player].user
        if user is None:
            raise Refused(Reason.NO_SUCH_PLAYER)
        for seat in sitting.table.seats_of(user):
            set_away(sitting, seat, Absence.BE_RIGHT_BACK)


@dataclass(frozen=True, slots=True)
class VoiceSeen(TableCommand):
    """These accounts are in the table's voice channel now. Players who never were there are left alone."""

    users: frozenset[int]
    moves_to: int | None = None
    """The table's new voice channel, in which `users` are."""
    elsewhere: frozenset[int] = frozenset()
    """The accounts that are in another voice channel."""

    @classmethod
    def at(cls, table: Table, channels: Mapping[int, int]) -> Self:
        """From the voice channel of each seated account that is in one. The table goes where most of them are."""
        counts = Counter(channels.values())
        voice = next((channel for channel, count in counts.items() if 2 * count > len(channels)), table.voice)
        users = frozenset(user for user, channel in channels.items() if channel == voice)
        return cls(users, None if voice == table.voice else voice, frozenset(channels) - users)

    def changes(self, table: Table) -> bool:
        return self.moves_to is not None or any(
            seat.in_voice != (table.people[seat.player].user in self.users) for seat in table.seats
        )

    def apply(self, sitting: Sitting) -> None:
        sitting.quiet = self.moves_to is None
        sitting.update(voice=self.moves_to or sitting.table.voice)
        grace_until = sitting.deal.now + sitting.settings.timers.grace
        for seat in sitting.table.seats:
            user = sitting.table.people[seat.player].user
            if user in self.users:
                if not seat.in_voice:
                    _enter_voice(sitting, seat)
            # A party changes channels one by one, so each step gives those on the other side a new grace.
            elif seat.in_voice or (seat.grace_until and user in self.elsewhere):
                sitting.update_seat(
                    seat.player, in_voice=False, grace_until=None if seat.away else grace_until
                )


def _enter_voice(sitting: Sitting, seat: Seat) -> None:
    sitting.update_seat(seat.player, in_voice=True)
    if seat.away:
        sitting.quiet = False
        sitting.update_clock(asleep=False, silent=())
    set_away(sitting, seat, None)


def needs_to_show_up(table: Table, user: int) -> bool:
    """Whether a press by this account would change anything just by being made."""
    seats = table.seats_of(user)
    return bool(seats) and (table.clock.asleep or any(seat.away or seat.grace_until for seat in seats))


def show_up(sitting: Sitting, user: int) -> None:
    for seat in sitting.table.seats_of(user):
        if seat.away or seat.grace_until:
            set_away(sitting, seat, None)


def set_away(sitting: Sitting, seat: Seat, away: Absence | None) -> None:
    sitting.update_seat(seat.player, away=away, grace_until=None)
    view = sitting.live_game.public if sitting.live_game else None
    if isinstance(view, AapjeView) and bool(away) != (seat.player in view.away):
        sitting.play(Move(seat.player, Away() if away else Back()))
