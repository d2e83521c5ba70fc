"""Seeded games between computers, through the real rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist

from core.dice import FACES
from core.game import Opening
from core.moves import Move, PlayerId
from core.opponents.estimates.sight import Sight, Strategy, who_may_move
from core.perudo.events import Reveal
from core.perudo.game import Perudo
from core.settings.declaration import Values

SEATS = 4
Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class WinRate:
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share."""
        pull = Z_95**2 / self.games
        middle = (self.share + pull / 2) / (1 + pull)
        reach = Z_95 * sqrt((self.share * (1 - self.share) + pull / 4) / self.games) / (1 + pull)
        return max(0.0, middle - reach), min(1.0, middle + reach)


def play(players: Mapping[PlayerId, Strategy], settings: Values, seed: str) -> Iterator[Perudo]:
    """Each state of one game, which the first player opens. The dice and the players have separate seeds."""
    roll, random = partial(Random(f"dice {seed}").choice, FACES), Random(f"players {seed}")
    game, _ = Perudo.start(Opening(tuple(players), settings=settings), roll)
    reveals: tuple[Reveal, ...] = ()
    yield game
    while not game.public.over:
        game, events = game.apply(_next_move(game, reveals, players, random), roll)
        reveals += tuple(event for event in events if isinstance(event, Reveal))
        yield game


def _next_move(
    game: Perudo, reveals: tuple[Reveal, ...], players: Mapping[PlayerId, Strategy], random: Random
) -> Move:
    for player in who_may_move(game.public):
        if action := players[player](Sight(game.public, player, game.cup(player), reveals), random):
            return Move(player, action)
    raise AssertionError("The player on turn made no move")


def challenge(
    challenger: Strategy,
    rival: Strategy,
    *,
    games: int,
    seed: int,
    seats: int = SEATS,
    settings: Values | None = None,
) -> Iterator[bool]:
    """Whether one challenger among rivals won, game by game. It moves up a seat each game."""
    for number in range(games):
        own = str(number % seats)
        players = {str(seat): rival for seat in range(seats)} | {own: challenger}
        yield all(game.public.dice[own] for game in play(players, settings or {}, f"{seed} {number}"))
