"""Reading the bids for what lies under the other cups.

The model is of people in general: they tend to name a face that they hold more than their share of,
and now and then they name any face at all. It knows nothing of any one player's rule.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp
from typing import NamedTuple

from core.dice import FACES
from core.moves import PlayerId
from core.opponents.estimates.hands import chances_to_roll, held
from core.perudo.analysis.odds import sides_for
from core.perudo.bid import Bid, lowest_bids
from core.perudo.rules import PerudoRules
from core.perudo.view import PerudoView

PULL = 2.0
"""Each die that counts for a face multiplies the urge to name it by e to this power."""
BLUFFS = 0.2
"""The share of bids that say nothing of the cup."""
REPEAT = 0.7
"""The weight of naming a face again: a bluffer sticks to their story too."""

Spread = Sequence[float]
"""The chance of each number of dice, from none upwards."""

Cups = dict[PlayerId, tuple[Spread, ...]]
"""For each player and then each face, how many of their dice count for it."""


class Choice(NamedTuple):
    """A face that was named, and those that the rules allowed. With no other on offer, it says nothing."""

    face: int
    among: tuple[int, ...]


def unread(view: PerudoView) -> Cups:
    """The exact odds, as if nobody had spoken."""
    return {player: read_cup(view.dice[player], view.jokers_wild, ()) for player in view.playing}


def read(view: PerudoView) -> Cups:
    return {
        player: read_cup(view.dice[player], view.jokers_wild, made)
        for player, made in choices_in(view).items()
    }


def choices_in(view: PerudoView) -> dict[PlayerId, tuple[Choice, ...]]:
    choices: dict[PlayerId, list[Choice]] = {player: [] for player in view.playing}
    standing = None
    for placed in view.bids:
        among = _open_faces(standing, view.rules, view.palifico, view.dice[placed.player])
        choices[placed.player].append(Choice(placed.bid.face, among))
        standing = placed.bid.face
    return {player: tuple(sorted(made)) for player, made in choices.items()}


@lru_cache(maxsize=1024)
def _open_faces(standing: int | None, rules: PerudoRules, palifico: bool, dice: int) -> tuple[int, ...]:
    bid = Bid(1, standing) if standing else None
    return tuple(lowest.face for lowest in lowest_bids(bid, rules, palifico, dice))


@lru_cache(maxsize=2048)
def read_cup(dice: int, jokers_wild: bool, choices: tuple[Choice, ...]) -> tuple[Spread, ...]:
    """Bayes' rule, over every hand that the cup could hold."""
    weights, named = chances_to_roll(dice), set()
    for (face, among), times in Counter(choices).items():
        power = REPEAT * times if face in named else 1 + REPEAT * (times - 1)
        named.add(face)
        naming = _chance_of_naming(dice, jokers_wild, among)[face]
        weights = [weight * chance**power for weight, chance in zip(weights, naming, strict=True)]
    total = sum(weights)
    return tuple(
        tuple(
            sum(map(weights.__getitem__, hands)) / total for hands in _hands_by_count(dice, jokers_wild, face)
        )
        for face in FACES
    )


@cache
def _hands_by_count(dice: int, jokers_wild: bool, face: int) -> list[list[int]]:
    counts = held(dice, jokers_wild, face)
    return [[hand for hand, found in enumerate(counts) if found == count] for count in range(dice + 1)]


@cache
def _chance_of_naming(dice: int, jokers_wild: bool, among: tuple[int, ...]) -> dict[int, list[float]]:
    """The chance that a player names each face, for each hand that they may hold."""
    urges = {}
    for face in among:
        share = dice * sides_for(face, jokers_wild) / len(FACES)
        urges[face] = [exp(PULL * (found - share)) for found in held(dice, jokers_wild, face)]
    totals = [sum(of_hand) for of_hand in zip(*urges.values(), strict=True)]
    return {
        face: [
            BLUFFS / len(among) + (1 - BLUFFS) * urge / total
            for urge, total in zip(urges[face], totals, strict=True)
        ]
        for face in among
    }
