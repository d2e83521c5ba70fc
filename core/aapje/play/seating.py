"""People come and go all evening."""

from collections.abc import Collection

from msgspec.structs import replace

from core.aapje.view import AapjeView, Hand
from core.game import FEWEST_PLAYERS, seats_from, without
from core.moves import PlayerId
from core.refusal import Reason, Refused

MOST_PLAYERS = 25


def join(view: AapjeView, player: PlayerId) -> AapjeView:
    if player in view.seats:
        raise Refused(Reason.ALREADY_SEATED)
    if len(view.seats) >= MOST_PLAYERS:
        raise Refused(Reason.TABLE_FULL, count=MOST_PLAYERS)
    return _lined_up(replace(view, seats=(*view.seats, player)), (*view.queue, player))


def leave(view: AapjeView, player: PlayerId) -> AapjeView:
    next_seat = next(iter(seats_from(view.seats, player)[1:]), player)
    rest = replace(
        view,
        seats=without(view.seats, player),
        away=without(view.away, player),
        queue=without(view.queue, player),
        opener=next_seat if player == view.opener else view.opener,
        results=tuple(result for result in view.results if result.player != player),
        tie_throws=tuple(throw for throw in view.tie_throws if throw.player != player),
    )
    rest = _lined_up(rest, rest.queue)
    turn_goes_on = rest.turn == view.turn and view.turn != player
    return rest if turn_goes_on else replace(rest, hand=Hand())


def voided_by_leaving(view: AapjeView, leavers: Collection[PlayerId]) -> bool:
    in_round = {*view.queue, *(result.player for result in view.results)}
    return view.begun and len(in_round.difference(leavers)) < FEWEST_PLAYERS


def go_away(view: AapjeView, player: PlayerId) -> AapjeView:
    """A player who goes away stays in a round that has begun, so that walking off does not void it."""
    if player in view.away:
        raise Refused(Reason.NO_SUCH_MOVE)
    return _lined_up(replace(view, away=(*view.away, player)), without(view.queue, player))


def come_back(view: AapjeView, player: PlayerId) -> AapjeView:
    if player not in view.away:
        raise Refused(Reason.NO_SUCH_MOVE)
    return _lined_up(replace(view, away=without(view.away, player)), (*view.queue, player))


def _lined_up(view: AapjeView, queue: tuple[PlayerId, ...]) -> AapjeView:
    """Until the first throw the line-up can change, and whoever heads it opens."""
    return view if view.begun else replace(view, queue=queue, opener=queue[0] if queue else view.opener)
