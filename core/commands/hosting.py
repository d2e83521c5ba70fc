"""Running the table: breaks, the host's role, and ending it."""

from dataclasses import dataclass

from core.commands.command import PlayerCommand, SystemCommand, TableCommand
from core.commands.table_draft import TableDraft
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.table.table import Closing, Phase, Remark
from core.table.viewer import Viewer

VOTE_LASTS = 300


@dataclass(frozen=True, slots=True)
class Pause(PlayerCommand):
    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        viewer.require_game()

    def apply(self, draft: TableDraft) -> None:
        draft.update_clock(paused=True)


@dataclass(frozen=True, slots=True)
class Resume(PlayerCommand):
    """Open to every player, so that a host who does not return holds nobody up."""

    def check(self, viewer: Viewer) -> None:
        viewer.require_player()

    def apply(self, draft: TableDraft) -> None:
        draft.update_clock(paused=False, asleep=False)


@dataclass(frozen=True, slots=True)
class Mute(PlayerCommand):
    """Switch this table's sound off, or back to what the server has chosen."""

    muted: bool

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()

    def apply(self, draft: TableDraft) -> None:
        if self.muted != draft.table.muted:
            draft.update(muted=self.muted)
            draft.note(Remark.MUTED if self.muted else Remark.UNMUTED, draft.table.host, draft.member.name)


@dataclass(frozen=True, slots=True)
class PassHost(PlayerCommand):
    player: PlayerId

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        if all(person.id != self.player for person in viewer.table.present):
            raise Refused(Reason.NO_SUCH_PLAYER)

    def apply(self, draft: TableDraft) -> None:
        _make_host(draft, self.player, absent_host=None)


@dataclass(frozen=True, slots=True)
class End(PlayerCommand):
    """A moderator ends the table, and so does the host between games. Anyone else casts a vote."""

    def check(self, viewer: Viewer) -> None:
        viewer.require_player()

    def apply(self, draft: TableDraft) -> None:
        actor, table = draft.member, draft.table
        if actor.moderator or (table.is_host(actor.user) and table.phase is not Phase.PLAYING):
            return draft.close(Closing.ENDED)
        votes = tuple(dict.fromkeys((*_live_votes(draft), actor.user)))
        return draft.update(end_votes=votes, end_votes_until=draft.now + VOTE_LASTS)


@dataclass(frozen=True, slots=True)
class ChannelGone(SystemCommand, TableCommand):
    def apply(self, draft: TableDraft) -> None:
        draft.close(Closing.CHANNEL_GONE)


@dataclass(frozen=True, slots=True)
class Posted(SystemCommand, TableCommand):
    """The front end shows this page in this message."""

    message: int
    page: int

    def apply(self, draft: TableDraft) -> None:
        table, draft.quiet = draft.table, True
        if self.page < table.message_page:
            return draft.update(previous_message=table.previous_message and self.message)
        if self.page > max(table.message_page, table.shown_page):
            draft.update(previous_message=table.message)
        return draft.update(message=self.message, message_page=self.page)


def count_votes(draft: TableDraft) -> None:
    if draft.table.end_votes:
        draft.update(end_votes=_live_votes(draft))
        if len(draft.table.end_votes) >= draft.table.votes_needed:
            draft.close(Closing.ENDED)


def keep_a_host(draft: TableDraft) -> None:
    """The role goes to someone who is there, if anyone is."""
    table = draft.table
    host_seat = table.seat(table.host)
    if host_seat and not host_seat.away and not table.absent_host:
        return
    present = [person.id for person in table.present]
    if table.absent_host in present:
        _make_host(draft, table.absent_host, absent_host=None)
    elif present and table.host not in present:
        _make_host(draft, present[0], table.absent_host or (table.host if host_seat else None))
    elif not host_seat:
        member = next(person for person in table.seated if person.user and not person.guest)
        _make_host(draft, member.id, absent_host=None)


def _make_host(draft: TableDraft, player: PlayerId, absent_host: PlayerId | None) -> None:
    draft.update(host=player, absent_host=absent_host, host_seen_at=draft.now)
    draft.note(Remark.NEW_HOST, player)


def _live_votes(draft: TableDraft) -> tuple[int, ...]:
    """The majority is of those present, so a vote leaves with its voter."""
    table = draft.table
    present = {person.user for person in table.present} if draft.now < table.end_votes_until else ()
    return tuple(voter for voter in table.end_votes if voter in present)
