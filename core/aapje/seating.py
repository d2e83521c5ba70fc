"""People come and go all evening."""

from dataclasses import replace

from core.aapje.view import AapjeView, Hand
from core.game import seats_from, without
from core.moves import PlayerId
from core.refusal import Reason, Refused

MOST_PLAYERS = 25


def join(view: AapjeView, player: PlayerId) -> AapjeView:
    if player in view.seats:
        raise Refused(Reason.ALREADY_SEATED)
    if len(view.seats) >= MOST_PLAYERS:
        raise Refused(Reason.TABLE_FULL, count=MOST_PLAYERS)
    opener = view.opener if view.seats else player
    return _dealt_in(replace(view, seats=(*view.seats, player), opener=opener), player)


def leave(view: AapjeView, player: PlayerId) -> AapjeView:
    next_seat = seats_from(view.seats, player)[1:2] or (player,)
    rest = replace(
        view,
        seats=without(view.seats, player),
        away=without(view.away, player),
        queue=without(view.queue, player),
        opener=next_seat[0] if player == view.opener else view.opener,
        results=tuple(result for result in view.results if result.player != player),
        tie_throws=tuple(throw for throw in view.tie_throws if throw.player != player),
    )
    return rest if rest.turn == view.turn else replace(rest, hand=Hand())


def go_away(view: AapjeView, player: PlayerId) -> AapjeView:
    """They stay in a round that has begun, so that walking off does not void it."""
    if player in view.away:
        raise Refused(Reason.NO_SUCH_MOVE)
    return replace(
        view, away=(*view.away, player), queue=view.queue if view.begun else without(view.queue, player)
    )


def come_back(view: AapjeView, player: PlayerId) -> AapjeView:
    if player not in view.away:
        raise Refused(Reason.NO_SUCH_MOVE)
    return _dealt_in(replace(view, away=without(view.away, player)), player)


def _dealt_in(view: AapjeView, player: PlayerId) -> AapjeView:
    return view if view.begun else replace(view, queue=(*view.queue, player))
