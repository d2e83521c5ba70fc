"""What two dice are worth."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from core.dice import UNSEEN, Roll, UnseenDieError
from core.moves import PlayerId

Pair = tuple[int, int]

APE = 21
THIRTY_ONE = 31
THIRTY_TWO = 32
HUNDRED = 11


class Result(Struct, frozen=True):
    player: PlayerId
    dice: Pair


def roll_pair(roll: Roll, lying: Pair | None = None, held: int | None = None) -> Pair:
    first, second = (lying[die] if lying and die == held else roll() for die in (0, 1))
    if UNSEEN in (first, second):
        raise UnseenDieError
    return first, second


def number(dice: Pair) -> int:
    """As it is said at the table: the higher die first."""
    return 10 * max(dice) + min(dice)


def is_aapje(dice: Pair) -> bool:
    return number(dice) == APE


def is_double(dice: Pair) -> bool:
    return dice[0] == dice[1]


def rank(dice: Pair) -> int:
    """Higher is better: aapje, then the doubles, then the rest by their number."""
    if is_aapje(dice):
        return 1000
    return 100 + dice[0] if is_double(dice) else number(dice)


def sharing(extreme: Callable[[Iterable[int]], int], results: Iterable[Result]) -> tuple[PlayerId, ...]:
    """The players who share the `min` or the `max` of these results, in the order in which they threw."""
    ranks = {result.player: rank(result.dice) for result in results}
    return tuple(player for player, value in ranks.items() if value == extreme(ranks.values()))
