"""A few honours for an evening, each for something that really happened. None is for drinking."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from core.moves import PlayerId
from core.perudo.bid import Bid
from core.stats.evening import Evening

MOST_AWARDS = 4
COMEBACK_ROUNDS = 2


class Honour(StrEnum):
    BLUFF = auto()
    COMEBACK = auto()
    MONKEY = auto()
    SHARPSHOOTER = auto()
    LIE_DETECTOR = auto()
    POINTER = auto()
    BAD_LUCK = auto()


@dataclass(frozen=True, slots=True)
class Award:
    honour: Honour
    player: PlayerId
    count: int
    """For a bluff, the dice that were really there."""
    bid: Bid | None = None
    jokers_wild: bool = True


def awards(evening: Evening) -> list[Award]:
    """Spread round the table: nobody gets a second while someone else has earned a first."""
    earned = list(_earned(evening))
    players = [award.player for award in earned]
    by_turn = sorted(range(len(earned)), key=lambda place: players[:place].count(players[place]))
    return [earned[place] for place in sorted(by_turn[:MOST_AWARDS])]


def _earned(evening: Evening) -> Iterator[Award]:
    if bluff := evening.boldest_bluff:
        yield Award(Honour.BLUFF, bluff.player, bluff.found, bluff.bid, bluff.jokers_wild)
    yield from _comeback(evening)
    yield from _leader(Honour.MONKEY, evening.aapjes, at_least=1)
    yield from _leader(Honour.SHARPSHOOTER, evening.right_exacts, at_least=1)
    yield from _leader(Honour.LIE_DETECTOR, evening.right_dudos, at_least=2)
    yield from _leader(Honour.POINTER, evening.thirty_ones, at_least=2)
    yield from _leader(Honour.BAD_LUCK, evening.played - evening.survived, at_least=2)


def _leader(honour: Honour, counts: Counter[PlayerId], at_least: int) -> Iterator[Award]:
    """A shared lead earns nothing."""
    best = counts.most_common(2)
    if best and best[0][1] >= at_least and (len(best) == 1 or best[0][1] > best[1][1]):
        yield Award(honour, *best[0])


def _comeback(evening: Evening) -> Iterator[Award]:
    """A winner who had more dice once, and played the most rounds on their last."""
    comebacks = [
        Award(Honour.COMEBACK, race.winner, dice[:-1].count(1))
        for race in evening.races.values()
        if race.winner and (dice := race.dice.get(race.winner)) and max(dice) > 1
    ]
    best = max(comebacks, key=lambda award: award.count, default=None)
    if best and best.count >= COMEBACK_ROUNDS:
        yield best
