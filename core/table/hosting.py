"""Running the table: breaks, the host's role, and calling it a night."""

from dataclasses import dataclass

from core.command import TableCommand
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.table.sitting import Sitting
from core.table.table import Closing, Phase, Remark

VOTE_LASTS = 300


@dataclass(frozen=True, slots=True)
class Pause(TableCommand):
    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        sitting.require_game()
        sitting.update_clock(paused=True)


@dataclass(frozen=True, slots=True)
class Resume(TableCommand):
    """Open to every player, so that a host who does not return holds nobody up."""

    def apply(self, sitting: Sitting) -> None:
        sitting.require_player()
        sitting.update_clock(paused=False, asleep=False)


@dataclass(frozen=True, slots=True)
class Mute(TableCommand):
    """Switch this table's sound off, or back to what the server has chosen."""

    muted: bool

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        if self.muted != sitting.table.muted:
            sitting.update(muted=self.muted)
            remark = Remark.MUTED if self.muted else Remark.UNMUTED
            sitting.note(remark, sitting.table.host, sitting.deal.member.name)


@dataclass(frozen=True, slots=True)
class PassHost(TableCommand):
    player: PlayerId

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        if all(person.id != self.player for person in sitting.table.present):
            raise Refused(Reason.NO_SUCH_PLAYER)
        _make_host(sitting, self.player, absent_host=None)


@dataclass(frozen=True, slots=True)
class End(TableCommand):
    """A moderator ends the table, and so does the host between games. Anyone else casts a vote."""

    def apply(self, sitting: Sitting) -> None:
        actor, table = sitting.deal.member, sitting.table
        if actor.moderator or (table.is_host(actor.user) and table.phase is not Phase.PLAYING):
            return sitting.close(Closing.ENDED)
        sitting.own_seat()
        votes = tuple(dict.fromkeys((*_live_votes(sitting), actor.user)))
        return sitting.update(end_votes=votes, end_votes_until=sitting.deal.now + VOTE_LASTS)


@dataclass(frozen=True, slots=True)
class ChannelGone(TableCommand):
    def apply(self, sitting: Sitting) -> None:
        sitting.close(Closing.CHANNEL_GONE)


@dataclass(frozen=True, slots=True)
class Posted(TableCommand):
    """The front end shows this page in this message."""

    message: int
    page: int

    def apply(self, sitting: Sitting) -> None:
        sitting.update(message=self.message, message_page=self.page)
        sitting.quiet = True


def count_votes(sitting: Sitting) -> None:
    if sitting.table.end_votes:
        sitting.update(end_votes=_live_votes(sitting))
        if len(sitting.table.end_votes) >= sitting.table.votes_needed:
            sitting.close(Closing.ENDED)


def keep_a_host(sitting: Sitting) -> None:
    """The role goes to someone who is there, if anyone is."""
    table = sitting.table
    host_seat = table.seat(table.host)
    if host_seat and not host_seat.away and not table.absent_host:
        return
    present = [person.id for person in table.present]
    if table.absent_host in present:
        _make_host(sitting, table.absent_host, absent_host=None)
    elif present and table.host not in present:
        _make_host(sitting, present[0], table.absent_host or (table.host if host_seat else None))
    elif not host_seat:
        member = next(person for person in table.seated if person.user and not person.guest)
        _make_host(sitting, member.id, absent_host=None)


def _make_host(sitting: Sitting, player: PlayerId, absent_host: PlayerId | None) -> None:
    sitting.update(host=player, absent_host=absent_host, host_seen_at=sitting.deal.now)
    sitting.note(Remark.NEW_HOST, player)


def _live_votes(sitting: Sitting) -> tuple[int, ...]:
    """The majority is of those present, so a vote leaves with its voter."""
    table = sitting.table
    present = {person.user for person in table.present} if sitting.deal.now < table.end_votes_until else ()
    return tuple(voter for voter in table.end_votes if voter in present)
