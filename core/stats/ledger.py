"""The lines of an export."""

from typing import NamedTuple

from core.moves import PlayerId


class ResultLine(NamedTuple):
    at: float
    season: int
    game: int
    player: PlayerId
    name: str
    round: int
    """0 for a whole game."""
    place: int
    throw: int | None
    lost: int
    kind: str


class SipLine(NamedTuple):
    at: float
    season: int
    game: int
    player: PlayerId
    name: str
    kind: str
    cause: str
    amount: int
    as_points: int
    giver: str | None
