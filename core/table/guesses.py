"""Guesses at the standing bid, by those who have no dice."""

from math import floor

from msgspec import Struct

from core.moves import PlayerId

STAKE = 10


class Guess(Struct, frozen=True):
    player: PlayerId
    believes: bool
    bid: tuple[int, ...]
    """The bid, in the numbers that the game's `Guessing` gives it."""
    chance: float
    """The chance that the guess is right, for someone who has seen no die."""
    points: int = 0
    """What the guess has won or lost, once the cups are lifted."""


def stakes(chance: float) -> tuple[int, int]:
    """What a guess with this chance wins, and what it loses. Guessing by the odds alone gains nothing."""
    return floor(STAKE * (1 - chance) + 0.5), floor(STAKE * chance + 0.5)
