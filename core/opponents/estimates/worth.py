"""What an outcome is worth to a player, counted in their own dice: losing one is -1."""

from collections.abc import Mapping
from math import exp, pow

from core.moves import Action, PlayerId
from core.opponents.estimates.sight import Odds, Sight
from core.perudo.bid import Dudo, Exact
from core.perudo.call import right_exact

LEAD = 2.5
"""A player's chance to win is taken to grow with their dice to this power."""
SILENCE = 0.2
"""The worth of letting the others fight it out, which an Exact out of turn gives up."""


def worth(sight: Sight, changes: Mapping[PlayerId, int]) -> float:
    now = _chance_to_win(sight, {})
    return (_chance_to_win(sight, changes) - now) / (now - _chance_to_win(sight, {sight.player: -1}))


def worth_of_calls(sight: Sight, dudo: float, exact: float) -> dict[Action | None, float]:
    """The worth of each call that the player may make, given the chance that it would be right."""
    worths: dict[Action | None, float] = {}
    if sight.on_turn and sight.view.bidder:
        worths[Dudo()] = dudo * worth(sight, {sight.view.bidder: -1}) - (1 - dudo)
    if sight.view.may_call_exact(sight.player):
        worths[Exact()] = exact * worth(sight, right_exact(sight.view, sight.player)) - (1 - exact)
    return worths


def mixed(worths: Mapping[Action | None, float], mixing: float) -> Odds:
    """A move that is worth `mixing` less than another is played e times less often."""
    best = max(worths.values())
    weights = {move: exp((each - best) / mixing) for move, each in worths.items()}
    total = sum(weights.values())
    return {move: weight / total for move, weight in weights.items()}


def _chance_to_win(sight: Sight, changes: Mapping[PlayerId, int]) -> float:
    strength = {player: pow(dice + changes.get(player, 0), LEAD) for player, dice in sight.view.dice.items()}
    return strength[sight.player] / sum(strength.values())
