"""Running the table: breaks, sound and the host's role."""

from core.commands.command import PlayerCommand, SystemCommand, TableCommand
from core.commands.drafts.table_draft import TableDraft
from core.game import without
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.table.table import Closing, Phase, Remark, Table
from core.table.viewer import Viewer

HOST_PATIENCE = 120
"""Seconds that a table between games waits for a silent host."""


class Pause(PlayerCommand):
    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        viewer.require_game()

    def apply(self, draft: TableDraft) -> None:
        draft.table.clock.paused = True


class Resume(PlayerCommand):
    """Open to every player, so that a host who does not return holds nobody up."""

    def check(self, viewer: Viewer) -> None:
        viewer.require_player()

    def apply(self, draft: TableDraft) -> None:
        draft.table.clock.paused = draft.table.clock.asleep = False


class Mute(PlayerCommand):
    """Switch this table's sound off, or back to what the server has chosen."""

    muted: bool

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()

    def apply(self, draft: TableDraft) -> None:
        if self.muted != draft.table.muted:
            draft.table.muted = self.muted
            draft.signed_note(Remark.MUTED if self.muted else Remark.UNMUTED)


class PassHost(PlayerCommand):
    player: PlayerId

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        if all(person.id != self.player for person in viewer.table.present):
            raise Refused(Reason.NO_SUCH_PLAYER)

    def apply(self, draft: TableDraft) -> None:
        _make_host(draft, self.player, absent_host=None)


class ChannelGone(SystemCommand, TableCommand):
    def apply(self, draft: TableDraft) -> None:
        draft.close(Closing.CHANNEL_GONE)


class ChannelRestricted(SystemCommand, TableCommand):
    """The channel's age restriction was switched on or off."""

    adults_only: bool

    def apply(self, draft: TableDraft) -> None:
        draft.table.adults_only = self.adults_only


def keep_a_host(draft: TableDraft) -> None:
    """The role goes to whoever acted last, of those who are there. A host who keeps their seat only lends it."""
    table, hosting, host = draft.table, draft.table.hosting, draft.table.host
    if hosting.absent and not table.seat(hosting.absent):
        hosting.absent = None
    host_seat, lapses_at = table.seat(host), host_lapses_at(table)
    silent = lapses_at is not None and lapses_at <= draft.now
    if host_seat and not (host_seat.away or silent or hosting.absent):
        return
    present = _present_by_last_press(table)
    lender_is_back = hosting.absent in present and hosting.absent in hosting.active
    if hosting.absent and lender_is_back:
        _make_host(draft, hosting.absent, absent_host=None)
    elif present and (silent or host not in present):
        lender = hosting.absent or (host if host_seat else None)
        _make_host(draft, present[0], absent_host=None if lender == present[0] else lender)
        if silent:
            hosting.active = without(hosting.active, host)
    elif not host_seat:  # Everyone is away, but a table always has a seated host.
        member = next(person for person in table.seated if person.user and not person.guest)
        _make_host(draft, member.id, absent_host=None)


def host_lapses_at(table: Table) -> float | None:
    """Between games, a silent host makes way for a player who has acted since."""
    if table.phase is Phase.PLAYING:
        return None
    latest = next(iter(_present_by_last_press(table)), None)
    has_successor = latest in table.hosting.active and latest != table.host
    return table.hosting.seen_at + HOST_PATIENCE if has_successor else None


def _present_by_last_press(table: Table) -> list[PlayerId]:
    """The members who are present: the latest to press first, then the silent ones by their time-outs."""
    time_outs = {seat.player: seat.time_outs for seat in table.seats}
    present = sorted((person.id for person in table.present), key=time_outs.__getitem__)
    return [player for player in dict.fromkeys((*table.hosting.active, *present)) if player in present]


def _make_host(draft: TableDraft, player: PlayerId, absent_host: PlayerId | None) -> None:
    hosting = draft.table.hosting
    hosting.host, hosting.absent, hosting.seen_at = player, absent_host, draft.now
    draft.note(Remark.NEW_HOST, player)
    draft.quiet = False
