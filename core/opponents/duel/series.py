"""Solving every round that two players can meet. What a round is worth depends on the rounds that may follow it."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from core.opponents.duel.layout import DICE, OPENER, SEATS, Duel, duels
from core.opponents.duel.solver import Solver, Stakes

STEPS = (8, 16, 100)
"""The steps of each pass. A right Exact leads back to more dice, so the first passes only settle the worths."""
PARTS = 32
"""A strategy is rounded to this many parts. No position has twice as many moves, so one always keeps a part."""
ONE_DIE = Stakes(loses_a_die=(0, 1), calls_exact_rightly=(0, 0))


def solve(
    wanted: Sequence[Duel], seed: int, passes: Sequence[int], advance: Callable[[], None]
) -> Iterator[tuple[str, bytes]]:
    """The pages of the book, by name. `advance` hears of each step."""
    worths = {duel: duel.dice[OPENER] ** 2 / sum(dice**2 for dice in duel.dice) for duel in duels()}
    for number, steps in enumerate(passes, 1):
        for duel in wanted:
            solver = Solver(duel, _stakes(duel, worths) if duel.exact else ONE_DIE, seed)
            for _ in range(steps):
                solver.step()
                advance()
            worths[duel] = solver.worth
            if number == len(passes):
                yield from ((duel.page(seat), _page(solver, seat)) for seat in SEATS)


def _stakes(duel: Duel, worths: dict[Duel, float]) -> Stakes:
    def after_loss(own: int, other: int) -> float:
        """The loser's chance to win the game. They open the next round."""
        return worths[Duel((own - 1, other), own == 2, True)] if own > 1 else 0

    opener, responder = duel.dice
    regained = ((min(opener + 1, DICE), responder), (opener, min(responder + 1, DICE)))
    return Stakes(
        (after_loss(opener, responder), 1 - after_loss(responder, opener)),
        tuple(worths[Duel(dice, False, True)] for dice in regained),
    )


def _page(solver: Solver, seat: int) -> bytes:
    """A seat's strategy as the bytes that `book.Page` reads."""
    counts, moves, weights = [], [], []
    for strategy in solver.strategies(seat):
        rows = strategy.transpose(1, 2, 0).reshape(-1, len(strategy))
        parts = np.round(rows * PARTS)
        row, move = parts.nonzero()
        counts.append(np.bincount(row, minlength=len(rows)))
        moves.append(len(strategy) - 1 - move)
        weights.append(parts[row, move])
    return np.concatenate([*counts, *moves, *weights]).astype(np.uint8).tobytes()
