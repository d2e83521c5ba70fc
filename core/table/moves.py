"""Moves in the game: a player's own, and the dealer's for one who is silent."""

from dataclasses import dataclass

from core.command import TableCommand
from core.history import Mover
from core.moves import Action, Move, PlayerId
from core.refusal import Reason, Refused
from core.table.sitting import Sitting
from core.table.table import Remark


@dataclass(frozen=True, slots=True)
class Play(TableCommand):
    action: Action
    stamp: int | None = None
    """The turn that the player saw. None for a typed command, which means the present one."""
    player: PlayerId | None = None
    """Needed only where the account presses for several who could make this move."""

    def apply(self, sitting: Sitting) -> None:
        sitting.require_game()
        player = self.player or _own_player(sitting)
        if not sitting.presses_for(player) or not sitting.table.seat(player):
            raise Refused(Reason.NOT_SEATED)
        if self.stamp not in (None, sitting.table.stamp):
            raise Refused(Reason.TOO_LATE)
        if sitting.table.clock.paused:
            raise Refused(Reason.PAUSED)
        sitting.play(Move(player, self.action), Mover.PERSON if sitting.deal.actor else Mover.COMPUTER)
        sitting.new_turn = True
        seat = sitting.seat(player)
        if seat.invited or seat.time_outs:
            sitting.update_seat(player, invited=False, time_outs=0)
        if sitting.table.dealer_moved:
            sitting.update(dealer_moved=False)


@dataclass(frozen=True, slots=True)
class SkipPlayer(TableCommand):
    """The host has the dealer move for the player on turn. It counts as no time-out."""

    stamp: int

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        sitting.require_game()
        if self.stamp != sitting.table.stamp or sitting.turn is None:
            raise Refused(Reason.TOO_LATE)
        sitting.note(Remark.SKIPPED_BY, sitting.turn, sitting.deal.member.name)
        stand_in(sitting, sitting.turn)


def stand_in(sitting: Sitting, player: PlayerId) -> None:
    """Play out this player's turn. The dealer skips them only once in a round."""
    this_round = sitting.require_game().public.round
    may_skip = sitting.seat(player).timed_out_in != this_round
    sitting.update_seat(player, timed_out_in=this_round)
    while sitting.turn == player and (view := sitting.require_game().public).round == this_round:
        sitting.play(Move(player, view.stand_in(may_skip)))
    sitting.update(dealer_moved=True)
    sitting.new_turn = True


def _own_player(sitting: Sitting) -> PlayerId:
    if sitting.turn and sitting.presses_for(sitting.turn):
        return sitting.turn
    playing = sitting.require_game().public.playing
    return next(filter(sitting.presses_for, playing), None) or sitting.own_seat().player
