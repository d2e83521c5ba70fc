"""One player's turn: throwing, holding, pointing, stopping and skipping."""

from msgspec.structs import replace

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import Crowned, Skipped, Stood, Thrown
from core.aapje.pair import HUNDRED, Pair, Result, is_double, number, roll_pair
from core.aapje.view import AapjeView, Hand
from core.dice import Roll
from core.events import Cause, Event, Sips
from core.moves import PlayerId
from core.refusal import Refused

Step = tuple[AapjeView, tuple[Event, ...]]


def play(view: AapjeView, player: PlayerId, action: Throw | Hold | Point | Stop | Skip, roll: Roll) -> Step:
    if reason := view.objection(player, action):
        raise Refused(reason)
    match action:
        case Throw():
            return _throw(view, player, None, roll)
        case Hold(die):
            return _throw(view, player, die, roll)
        case Point(target):
            view, sips = _give(view, Sips(target, view.rules.sips_thirty_one, Cause.THIRTY_ONE, player))
            view, events = _throw(view, player, view.hand.held, roll)
            return view, (*sips, *events)
        case Stop():
            return _stand(view, player)
        case Skip():
            queue = (*view.queue[1:], player)
            opener = view.opener if view.begun else queue[0]
            return replace(view, queue=queue, opener=opener), (Skipped(player),)


def _throw(view: AapjeView, player: PlayerId, held: int | None, roll: Roll) -> Step:
    dice = roll_pair(roll, view.hand.dice, held)
    thrown = Thrown(player, dice, held, view.in_tie_break)
    view, hand = replace(view, unclaimed=0), Hand(dice, view.hand.throws, held)
    if hand.must_point:
        return replace(view, begun=True, hand=hand), (thrown,)

    view, double = _double(view, player, dice) if is_double(dice) else (view, ())
    if view.in_tie_break:
        tie_throws = (*view.tie_throws, Result(player, dice))
        return replace(view, hand=Hand(), tie_throws=tie_throws), (thrown, *double)
    view = replace(view, begun=True, hand=Hand(dice, hand.throws + 1, held))
    view, stood = (view, ()) if view.throws_left else _stand(view, player)
    return view, (thrown, *double, *stood)


def _double(view: AapjeView, player: PlayerId, dice: Pair) -> Step:
    crowned: tuple[Event, ...] = ()
    if number(dice) == HUNDRED and player != view.hundred_man:
        crowned = (Crowned(player, view.hundred_man),)
        view = replace(view, hundred_man=player)
    if view.hundred_man is None or (crowned and not view.rules.crowning_costs):
        return view, crowned
    view, sips = _give(
        view, Sips(view.hundred_man, view.rules.sips_for_double(dice[0]), Cause.DOUBLE, player)
    )
    unclaimed = 0 if view.drinks(view.hundred_man) else dice[0]
    doubles = (*view.doubles, dice[0]) if sips else view.doubles
    return replace(view, doubles=doubles, unclaimed=unclaimed), (*crowned, *sips)


def _give(view: AapjeView, sips: Sips) -> Step:
    if sips.count and view.drinks(sips.player):
        return replace(view, sips=(*view.sips, sips)), (sips,)
    return view, ()


def _stand(view: AapjeView, player: PlayerId) -> Step:
    hand = view.hand
    assert hand.dice is not None
    stood = replace(
        view,
        queue=view.queue[1:],
        results=(*view.results, Result(player, hand.dice)),
        limit=view.limit or hand.throws,
        hand=Hand(),
    )
    return stood, (Stood(player, hand.dice, hand.throws),)
