"""Looking up what the solver found for the position in sight."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from core.opponents.duel.layout import DICE, OPENER, RESPONDER, Duel, Memory, duels
from core.opponents.estimates.hands import hands, number_of
from core.opponents.estimates.sight import Odds, Sight
from core.perudo.rules import PerudoRules


class Page:
    """One seat's strategy in one kind of round, as three runs of bytes.

    The first says how many moves each hand makes in each position. The second names all those moves, each by its
    place from the end of the position's moves. The third gives their weights.
    """

    def __init__(self, duel: Duel, seat: int, content: bytes) -> None:
        self._layout, self._positions = duel.layout, duel.layout.positions[seat]
        numbers, rows = np.frombuffer(content, np.uint8), len(self._positions) * len(hands(duel.dice[seat]))
        self._counts = numbers[:rows].reshape(len(self._positions), -1)
        self._ends = self._counts.sum(axis=1).cumsum()
        self._moves, self._weights = np.split(numbers[rows:], 2)

    def odds(self, sight: Sight) -> Odds:
        memory: Memory = ()
        for placed in sight.view.bids:
            memory = self._layout.after(memory, self._layout.rungs[placed.bid])
        position, hand = self._positions[memory], number_of(sight.cup)
        start = int(self._ends[position] - self._counts[position, hand:].sum())
        made = slice(start, start + int(self._counts[position, hand]))
        moves = self._layout.moves(memory)[::-1]
        weights = self._weights[made] / self._weights[made].sum()
        return {moves[place]: float(weight) for place, weight in zip(self._moves[made], weights, strict=True)}


def look_up(sight: Sight, read_page: Callable[[str], bytes]) -> Odds | None:
    """None if the book has no such round."""
    if (duel := _duel_in(sight)) not in duels():
        return None
    return _page(duel, OPENER if sight.player == sight.view.opener else RESPONDER, read_page).odds(sight)


def _duel_in(sight: Sight) -> Duel | None:
    view, rules, usual = sight.view, sight.view.rules, PerudoRules()
    usual_bidding = rules.raising == usual.raising and rules.open_on_jokers == usual.open_on_jokers
    if len(view.playing) != 2 or not usual_bidding:
        return None
    dice = view.dice[view.opener], view.dice[view.after(view.opener)]
    exact = rules.exact != "off" and (rules.exact_in_palifico or not view.palifico)
    same_prize = rules.exact == usual.exact and all((each < rules.dice) == (each < DICE) for each in dice)
    if (exact and not same_prize) or (view.palifico and rules.palifico == "locked"):
        return None
    return Duel(dice, view.palifico, exact)


@lru_cache(maxsize=64)
def _page(duel: Duel, seat: int, read_page: Callable[[str], bytes]) -> Page:
    return Page(duel, seat, read_page(duel.page(seat)))
