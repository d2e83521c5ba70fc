"""Lifting the cups: who was right, who pays and who opens next."""

from collections.abc import Mapping

from core.dice import UNSEEN, UnseenDieError
from core.events import Cause, Sips
from core.moves import PlayerId
from core.perudo.bid import Dudo, Exact
from core.perudo.events import LiftedCup, Reveal
from core.perudo.view import PerudoView

Cups = Mapping[PlayerId, tuple[int, ...]]


def lift_cups(view: PerudoView, cups: Cups, caller: PlayerId, call: Dudo | Exact) -> Reveal:
    dice = [die for cup in cups.values() for die in cup]
    if UNSEEN in dice:
        raise UnseenDieError
    standing = view.bids[-1]
    found = standing.bid.found_in(dice, view.jokers_wild)
    right = found < standing.bid.count if isinstance(call, Dudo) else found == standing.bid.count

    if not right:
        changes = {caller: -1}
    elif isinstance(call, Dudo):
        changes = {standing.player: -1}
    else:
        changes = right_exact(view, caller)

    lifted = tuple(LiftedCup(player, cup, changes.get(player, 0)) for player, cup in cups.items())
    return Reveal(
        view.round, call.verb, caller, view.bids, lifted, found, right, view.palifico, view.rules.sips_per_die
    )


def right_exact(view: PerudoView, caller: PlayerId) -> dict[PlayerId, int]:
    """The dice that each player would gain or lose."""
    rules = view.rules
    changes = dict.fromkeys(view.playing, 0 if rules.exact == "regain" else -1)
    changes[caller] = int(rules.exact != "others_lose" and view.dice[caller] < rules.dice)
    return changes


def next_opener(view: PerudoView, reveal: Reveal) -> PlayerId:
    """Who opens the next round. If that player is out by now, the next living seat opens."""
    if reveal.call == Dudo.verb or not reveal.caller_right:
        return reveal.losers[0]
    if view.rules.exact == "regain" and not view.rules.exact_caller_opens:
        return view.opener
    return reveal.caller


def sips_for(reveal: Reveal) -> tuple[Sips, ...]:
    count = reveal.sips_per_die
    return tuple(Sips(loser, count, Cause.LOST_DIE, reveal.proved_right) for loser in reveal.losers if count)
