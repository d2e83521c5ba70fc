"""Moves in the game: a player's own, and the dealer's for one who is silent."""

from msgspec.structs import asdict

from core.commands.command import PlayerCommand
from core.commands.drafts.table_draft import TableDraft
from core.game import PublicView
from core.moves import TABLE_ACTIONS, Action, Move, Mover, PlayerId
from core.refusal import Reason, Refused
from core.table.actor import Actor, Tap
from core.table.table import Remark, Table
from core.table.viewer import Viewer


class Play(PlayerCommand):
    action: Action
    stamp: int | None = None
    """The turn that the player saw. None for a typed command, which means the present one."""
    player: PlayerId | None = None
    """Needed only where the account presses for several who could make this move."""

    def check(self, viewer: Viewer) -> None:
        game, table = viewer.require_game(), viewer.table
        player = self.player or _mover(table, game, viewer.actor)
        if not viewer.presses_for(player) or not table.seat(player):
            raise Refused(Reason.NOT_SEATED)
        if self.stamp not in (None, table.stamp):
            raise Refused(Reason.TOO_LATE)
        if table.clock.paused:
            raise Refused(Reason.PAUSED)
        viewer.require_verdict_seen()
        if isinstance(self.action, TABLE_ACTIONS) or type(self.action) not in viewer.view.kind.actions:
            raise Refused(Reason.NO_SUCH_MOVE)
        if reason := game.objection(player, self.action):
            raise Refused(reason, **asdict(self.action))

    def check_tap(self, tap: Tap) -> None:
        if tap.in_view < self.action.reading_time:
            raise Refused(Reason.TOO_LATE)
        tap.require_aim()

    def apply(self, draft: TableDraft) -> None:
        assert draft.game is not None
        player = self.player or _mover(draft.table, draft.game.public, draft.actor)
        draft.play(Move(player, self.action), Mover.PERSON if draft.actor else Mover.COMPUTER)
        draft.new_turn = True
        seat = draft.seat(player)
        seat.invited, seat.time_outs, draft.table.play.dealer_moved = False, 0, False


def _mover(table: Table, game: PublicView, actor: Actor | None) -> PlayerId:
    players = (game.turn or "", *game.playing, *(seat.player for seat in table.seats))
    return next((each for each in players if table.presses_for(actor, each)), "")


class SkipPlayer(PlayerCommand):
    """The host has the dealer move for the player on turn. It counts as no time-out."""

    stamp: int

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()
        if viewer.require_game().turn is None or self.stamp != viewer.table.stamp:
            raise Refused(Reason.TOO_LATE)
        viewer.require_verdict_seen()

    def apply(self, draft: TableDraft) -> None:
        assert draft.turn is not None
        draft.signed_note(Remark.SKIPPED_BY, draft.turn)
        move_for(draft, draft.turn)


def move_for(draft: TableDraft, player: PlayerId) -> None:
    """Play out this player's turn. The dealer skips them only once in a round."""
    assert draft.game is not None
    this_round = draft.game.public.round
    may_skip = draft.seat(player).timed_out_in != this_round
    draft.seat(player).timed_out_in = this_round
    while draft.turn == player and (view := draft.game.public).round == this_round:
        draft.play(Move(player, view.timeout_move(may_skip)))
    draft.table.play.dealer_moved = draft.new_turn = True
