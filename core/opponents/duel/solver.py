"""Solving one round by discounted regret matching, over all hands at once.

Each step walks the graph twice. Forwards it works out which hands reach each position. Backwards it values every
move for every pair of hands, and shifts each strategy towards the moves that it regrets not having made. The
average of those strategies approaches an equilibrium. Worth is always the opener's chance to win the game.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.opponents.duel.layout import OPENER, RESPONDER, SEATS, Duel, Fork
from core.opponents.estimates.hands import chances_to_roll, held

Floats = NDArray[np.float32]
SLIP = np.float32(1e-4)
"""How often any hand is taken to make any bid. That gives an odd bid a meaning, and an answer."""
TINY = np.float32(1e-30)


class Stakes(NamedTuple):
    """The worth of each way in which the round can end, by seat."""

    loses_a_die: tuple[float, ...]
    calls_exact_rightly: tuple[float, ...]


@dataclass(slots=True)
class Choices:
    """A fork's numbers. The arrays of floats go by move, position and hand."""

    seat: int
    positions: slice
    raises: NDArray[np.intp]
    outcomes: NDArray[np.intp]
    """Each move's row in the other seat's worths."""
    regrets: Floats
    strategy: Floats
    average: Floats


class Solver:
    def __init__(self, duel: Duel, stakes: Stakes, seed: int) -> None:
        self._duel, self._layout = duel, duel.layout
        self._steps = 0
        self._random = np.random.default_rng(seed)
        self._rolls = [np.array(chances_to_roll(dice), np.float32) for dice in duel.dice]
        self._worths = [self._unsolved_worths(seat, stakes) for seat in SEATS]
        """By row, the other's hand and the seat's own. The seat's positions come first, then the other's calls."""
        self._forks = [self._choices(fork) for fork in duel.layout.forks]

    @property
    def worth(self) -> float:
        return float(self._rolls[RESPONDER] @ self._worths[OPENER][0] @ self._rolls[OPENER])

    def strategies(self, seat: int) -> Iterator[Floats]:
        return (_shares(fork.average) for fork in self._forks if fork.seat == seat)

    def step(self) -> None:
        self._steps += 1
        own, other = self._reach()
        kept = self._steps**1.5 / (self._steps**1.5 + 1)
        for fork in reversed(self._forks):
            seat, here = fork.seat, fork.positions
            outcomes = self._worths[1 - seat][fork.outcomes]
            fork.average += fork.strategy * (own[seat][here] * np.float32(self._steps**2))
            # Worth is the opener's, so the responder gains what it falls by.
            rival_hands = other[seat][here] if seat == OPENER else -other[seat][here]
            gains = rival_hands @ outcomes.transpose(0, 2, 1)
            fork.regrets += gains - (gains * fork.strategy).sum(axis=0)
            regretted = np.maximum(fork.regrets, 0)
            fork.regrets = fork.regrets / 2 + regretted * (kept - 0.5)  # The negative ones fade faster.
            fork.strategy = _shares(regretted)
            by_hand = np.ascontiguousarray(fork.strategy.transpose(2, 1, 0)) @ outcomes.transpose(1, 0, 2)
            self._worths[seat][here] = by_hand.transpose(1, 2, 0)

    def _reach(self) -> tuple[list[Floats], list[Floats]]:
        """For each seat's positions, how likely its own hands are to get there, and the other's.

        Several biddings lead to one position. Each counts as much as the last bidder is likely to come by it.
        """
        sizes = [len(positions) for positions in self._layout.positions]
        own = [np.zeros((sizes[seat], len(self._rolls[seat])), np.float32) for seat in SEATS]
        other = [np.zeros((sizes[seat], len(self._rolls[1 - seat])), np.float32) for seat in SEATS]
        own[OPENER][0], other[OPENER][0] = self._rolls
        for fork in self._forks:
            seat, here = fork.seat, fork.positions
            own[seat][here] /= other[seat][here].sum(axis=1, keepdims=True) + TINY
            flow = own[seat][here] * (fork.strategy[: len(fork.raises)] + SLIP)
            other[1 - seat][fork.raises] += flow.sum(axis=1)
            own[1 - seat][fork.raises] += flow.sum(axis=2) @ other[seat][here]
        return own, other

    def _choices(self, fork: Fork) -> Choices:
        layout, seat = self._layout, fork.seat
        first, theirs = layout.positions[seat][fork.memories[0]], layout.positions[1 - seat]
        raises = [theirs[memory] for memory in fork.raised_to]
        calls = range(len(layout.calls)) if fork.recent else ()
        outcomes = [*raises, *(len(theirs) + fork.recent[-1] * len(layout.calls) + call for call in calls)]
        shape = (len(outcomes), len(fork.memories), len(self._rolls[seat]))
        return Choices(
            seat,
            slice(first, first + len(fork.memories)),
            np.array(raises, np.intp),
            np.array(outcomes, np.intp),
            regrets=np.zeros(shape, np.float32),
            strategy=_shares(self._random.random(shape, np.float32)),
            average=np.zeros(shape, np.float32),
        )

    def _unsolved_worths(self, bidder: int, stakes: Stakes) -> Floats:
        layout, caller, calls = self._layout, 1 - bidder, []
        dice, wild = self._duel.dice, not self._duel.palifico
        for bid in layout.ladder:
            found = np.add.outer(held(dice[caller], wild, bid.face), held(dice[bidder], wild, bid.face))
            dudo = np.where(found < bid.count, stakes.loses_a_die[bidder], stakes.loses_a_die[caller])
            exact = np.where(
                found == bid.count, stakes.calls_exact_rightly[caller], stakes.loses_a_die[caller]
            )
            calls += [dudo, exact][: len(layout.calls)]
        positions = np.zeros((len(layout.positions[bidder]), *calls[0].shape))
        return np.concatenate([positions, calls], dtype=np.float32)


def _shares(weights: Floats) -> Floats:
    """The weights, scaled to sum to 1 over the moves. Where no move has any weight, the shares are even."""
    weights = weights + TINY
    weights /= weights.sum(axis=0)
    return weights
