"""One round between two players, as far as they remember it. The solver and the book number its positions alike."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import NamedTuple

from core.dice import FACES
from core.moves import Action
from core.perudo.bid import JOKER, Bid, Dudo, Exact

DICE = 5
"""The dice in a full cup, by the default rules."""
OPENER, RESPONDER = SEATS = (0, 1)
SMALL = 4
"""With this many dice on the table or fewer, the book also has the rounds without Exact."""
LONGEST_STEP = 12
"""A raise of more rungs than this is a jump, after which the earlier bids are forgotten."""

Memory = tuple[int, ...]
"""The last bids, each as its rung on the ladder."""


class Duel(NamedTuple):
    dice: tuple[int, int]
    """The opener's, and the responder's."""
    palifico: bool
    exact: bool

    def page(self, seat: int) -> str:
        """The name of that seat's strategy in the book."""
        rules = "-palifico" * self.palifico + "-exact" * self.exact
        return "{}v{}".format(*self.dice) + rules + ("-opener", "-responder")[seat]

    @property
    def layout(self) -> "Layout":
        return _layout(sum(self.dice), self.palifico, self.exact)


@cache
def duels(most_dice: int = DICE) -> list[Duel]:
    """The rounds that the book has, the smallest first."""
    pairs = sorted(product(range(1, most_dice + 1), range(1, most_dice + 1)), key=sum)
    every = (
        Duel(dice, palifico, exact) for dice in pairs for palifico in (True, False) for exact in (True, False)
    )
    return [
        each
        for each in every
        if sum(each.dice) <= SMALL or (each.exact and (1 in each.dice or not each.palifico))
    ]


@dataclass(slots=True)
class Fork:
    """One seat's positions that differ only in their oldest bid. A move leads to the same place from all of them."""

    seat: int
    recent: Memory
    moves: list[Action]
    """The raises, and then the calls."""
    memories: list[Memory] = field(default_factory=list)
    raised_to: list[Memory] = field(default_factory=list)


class Layout:
    def __init__(self, on_table: int, palifico: bool, exact: bool) -> None:
        self._palifico = palifico
        self._remembered = 4 if on_table <= 4 else 3 if on_table <= 6 else 2
        """How many bids a position remembers: the most with which a round is solved in under a minute."""
        self.ladder = sorted(
            (Bid(count, face) for count in range(1, on_table + 1) for face in FACES), key=self._height
        )
        self.rungs = {bid: rung for rung, bid in enumerate(self.ladder)}
        self.calls: list[Action] = [Dudo(), Exact()] if exact else [Dudo()]
        self.forks: list[Fork] = []
        """Every fork, each before all those that it leads to."""
        self.positions: tuple[dict[Memory, int], ...] = ({}, {})
        """The number of each position, by seat. The positions of one fork have consecutive numbers."""
        self._lay_out()

    def after(self, memory: Memory, rung: int) -> Memory:
        is_jump = memory and rung - memory[-1] > LONGEST_STEP
        return (rung,) if is_jump else (*self._recent(memory), rung)

    def moves(self, memory: Memory) -> list[Action]:
        if memory:
            return [*self.ladder[memory[-1] + 1 :], *self.calls]
        return [bid for bid in self.ladder if self._palifico or bid.face != JOKER]

    def _height(self, bid: Bid) -> tuple[int, int]:
        on_jokers = bid.face == JOKER and not self._palifico
        return (2 * bid.count, len(FACES) + 1) if on_jokers else (bid.count, bid.face)

    def _recent(self, memory: Memory) -> Memory:
        return memory[1 - self._remembered :]

    def _lay_out(self) -> None:
        reached: dict[int, dict[tuple[int, Memory], dict[Memory, None]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        reached[-1][OPENER, ()][()] = None
        for standing in range(-1, len(self.ladder)):
            for (seat, recent), memories in reached.pop(standing, {}).items():
                moves, numbers = self.moves(recent), self.positions[seat]
                raised_to = [self.after(recent, self.rungs[move]) for move in moves if isinstance(move, Bid)]
                self.forks.append(Fork(seat, recent, moves, list(memories), raised_to))
                numbers.update(zip(memories, range(len(numbers), len(numbers) + len(memories)), strict=True))
                for memory in raised_to:
                    reached[memory[-1]][1 - seat, self._recent(memory)][memory] = None


_layout = cache(Layout)
