"""Bayes' rule, twice: from lifted cups to each player's style, and from that style to the hand under their cup."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from core.dice import FACES
from core.moves import PlayerId
from core.opponents.estimates.hands import chances_to_roll, number_of
from core.opponents.estimates.reading import Choice, choices_in, read_cup
from core.opponents.estimates.sight import Sight
from core.opponents.learning.styles import STYLES, USUAL, Indices, Numbers, Spot, Urges, holdings
from core.perudo.bid import Bid, Dudo
from core.perudo.events import Reveal
from core.perudo.rules import PerudoRules
from core.perudo.view import PerudoView

FADING = 0.98
"""What is left of a round's evidence after each further round, since people change their ways."""
STYLES_KEPT = 12
EVERY_STYLE = np.arange(len(STYLES))


class Belief(NamedTuple):
    """How one rival is thought to play, and what they are thought to hold."""

    styles: Indices
    chances: Numbers
    """The joint chance of each of those styles and each hand."""


def beliefs(sight: Sight) -> dict[PlayerId, Belief]:
    view, lessons = sight.view, [_lessons(reveal, sight.view.rules) for reveal in reversed(sight.reveals)]
    found = {}
    for rival in (player for player in view.playing if player != sight.player):
        fit = sum(lesson.get(rival, 0) * FADING**age for age, lesson in enumerate(lessons)) + np.log(USUAL)
        styles, weights = _representatives(np.exp(fit - fit.max()))
        chances = np.outer(weights, chances_to_roll(view.dice[rival]))
        for spot, bid, standing in _bids_of(rival, view):
            chances *= _explains(spot, bid, standing, tuple(styles.tolist()))
        found[rival] = Belief(styles, chances / chances.sum())
    return found


def spot_of(player: PlayerId, view: PerudoView) -> Spot:
    choices, hinted = choices_in(view), np.zeros(len(FACES))
    has_bid = bool(choices.pop(player))
    for other, made in choices.items():
        hinted += _hint(view.dice[other], view.jokers_wild, made)
    hints = tuple(hinted.round(2).tolist())
    return Spot(view.rules, view.palifico, view.dice[player], view.dice_on_table, has_bid, hints)


@lru_cache(maxsize=4096)
def _hint(dice: int, jokers_wild: bool, choices: tuple[Choice, ...]) -> Numbers:
    """By face, how many dice more than usual someone who believes these bids expects under that cup."""
    read, unread = (np.array(read_cup(dice, jokers_wild, each)) for each in (choices, ()))
    hint: Numbers = (read - unread) @ np.arange(dice + 1)
    return hint


def _representatives(weights: Numbers) -> tuple[Indices, Numbers]:
    """A few styles that stand for all, each picked as often as it is likely."""
    marks = (np.arange(STYLES_KEPT) + 0.5) / STYLES_KEPT * weights.sum()
    styles, times = np.unique(weights.cumsum().searchsorted(marks), return_counts=True)
    return styles, times / STYLES_KEPT


def _bids_of(player: PlayerId, view: PerudoView) -> Iterator[tuple[Spot, Bid, Bid | None]]:
    for turn, placed in enumerate(view.bids):
        if placed.player == player:
            before = replace(view, bids=view.bids[:turn])
            yield spot_of(player, before), placed.bid, before.bid


@lru_cache(maxsize=128)
def _explains(spot: Spot, bid: Bid, standing: Bid | None, styles: tuple[int, ...]) -> Numbers:
    return Urges(spot, np.array(styles)).to_bid(bid, standing, holdings(spot.dice, spot.palifico))


@lru_cache(maxsize=1024)
def _lessons(reveal: Reveal, rules: PerudoRules) -> dict[PlayerId, Numbers]:
    """For each player and style, the logarithm of the chance that they would have played as they did."""
    dice, caller = {cup.player: len(cup.dice) for cup in reveal.cups}, reveal.caller
    view = PerudoView(rules, dice, reveal.round, caller, caller, reveal.bids, (caller,) * reveal.palifico)
    lessons = {}
    for cup in reveal.cups:
        holding = holdings(len(cup.dice), reveal.palifico)[..., [number_of(cup.dice)]]
        fits = [
            Urges(spot, EVERY_STYLE).to_bid(bid, standing, holding)[:, 0]
            for spot, bid, standing in _bids_of(cup.player, view)
        ]
        if (cup.player, Dudo.verb) == (caller, reveal.call):
            urges = Urges(spot_of(caller, view), EVERY_STYLE)
            fits.append(urges.to_doubt(reveal.bid.face, [reveal.bid.count], holding)[:, 0, 0])
        lessons[cup.player] = np.log(fits).sum(axis=0)
    return lessons
