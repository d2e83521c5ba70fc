"""What each stored fact adds to the players' totals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from core.aapje.events import OpeningThrown, RoundResult, Thrown
from core.aapje.pair import Pair, is_aapje, is_double, rank
from core.events import Event, Won
from core.facts import Fact, GameBegan, MovePlayed, SipsTaken
from core.history import Mover
from core.moves import PlayerId
from core.perudo.bid import Dudo
from core.perudo.events import Reveal
from core.stats.bluff import judged_bids


class Tally(StrEnum):
    # Perudo
    RATING = auto()  # points gained since the period began
    RATED_GAMES = auto()
    GAMES = auto()
    WINS = auto()
    CALLS = auto()
    RIGHT_CALLS = auto()
    BIDS = auto()
    BLUFFS = auto()
    DUDOS = auto()
    RIGHT_DUDOS = auto()
    # Aapje
    ROUNDS = auto()
    SURVIVED = auto()
    AAPJES = auto()
    REIGN = auto()  # seconds as 100 man
    THROWS = auto()
    DOUBLES = auto()
    # Both
    SIPS_GIVEN = auto()
    SIPS_TAKEN = auto()


CARD_ONLY = frozenset({Tally.BIDS, Tally.BLUFFS, Tally.DUDOS, Tally.RIGHT_DUDOS, Tally.THROWS, Tally.DOUBLES})
"""No board shows these, so they are kept for all time only."""


@dataclass(frozen=True, slots=True)
class Placing:
    """One player's result in a game of Perudo or a round of Aapje."""

    game: int
    round: int
    """0 for a whole game."""
    player: PlayerId
    place: int
    dice: Pair | None = None
    lost: bool = False


@dataclass(slots=True)
class Score:
    """All that one change adds."""

    totals: dict[tuple[Tally, PlayerId], int] = field(default_factory=lambda: defaultdict(int))
    dice: list[int] = field(default_factory=list)
    """Those that everyone has now seen."""
    rivals: list[tuple[PlayerId, PlayerId]] = field(default_factory=list)
    """For each die lost: the loser, and whom they lost it to."""
    placings: list[Placing] = field(default_factory=list)
    finished: list[tuple[MovePlayed, Won]] = field(default_factory=list)

    def count(self, fact: Fact) -> None:
        match fact:
            case MovePlayed():
                for event in fact.events:
                    self._count_event(event, fact)
            case GameBegan(events=(OpeningThrown(throws), *_)):
                self.dice.extend(die for throw in throws for die in throw.dice)
            case SipsTaken(sips=sips):
                self._add(Tally.SIPS_TAKEN, sips.player, sips.count)
                if sips.giver and sips.giver != sips.player:
                    self._add(Tally.SIPS_GIVEN, sips.giver, sips.count)

    def _count_event(self, event: Event, move: MovePlayed) -> None:
        match event:
            case Thrown():
                self._add(Tally.THROWS, event.player)
                self._add(Tally.DOUBLES, event.player, is_double(event.dice))
                self.dice.extend(face for die, face in enumerate(event.dice) if die != event.held)
            case Reveal():
                self._count_reveal(event, move)
            case RoundResult():
                for placing in round_placings(move.game, event):
                    self.placings.append(placing)
                    self._add(Tally.ROUNDS, placing.player)
                    self._add(Tally.SURVIVED, placing.player, not placing.lost)
                for result in event.results:
                    self._add(Tally.AAPJES, result.player, is_aapje(result.dice))
            case Won():
                self.finished.append((move, event))
                self._add(Tally.WINS, event.winner)
                for player, place in zip(event.order, event.places, strict=True):
                    self.placings.append(Placing(move.game, 0, player, place, lost=place > 1))
                    self._add(Tally.GAMES, player)

    def _count_reveal(self, reveal: Reveal, move: MovePlayed) -> None:
        self.dice.extend(die for cup in reveal.cups for die in cup.dice)
        self.rivals.extend(
            (loser, reveal.caller if reveal.caller_right else reveal.bidder) for loser in reveal.losers
        )
        if move.entry.mover is not Mover.DEALER:
            dudo = reveal.call == Dudo.verb
            self._add(Tally.CALLS, reveal.caller)
            self._add(Tally.RIGHT_CALLS, reveal.caller, reveal.caller_right)
            self._add(Tally.DUDOS, reveal.caller, dudo)
            self._add(Tally.RIGHT_DUDOS, reveal.caller, dudo and reveal.caller_right)
        stood_in_for = {seat.player for seat in move.seats if seat.timed_out_in == reveal.round}
        for judged in judged_bids(reveal, stood_in_for):
            self._add(Tally.BIDS, judged.player)
            self._add(Tally.BLUFFS, judged.player, judged.bluff)

    def _add(self, tally: Tally, player: PlayerId, amount: int = 1) -> None:
        if amount:
            self.totals[tally, player] += amount


def round_placings(game: int, ended: RoundResult) -> Iterator[Placing]:
    """Equal throws share a place, but the loser is last alone."""
    ranks = [rank(result.dice) for result in ended.results if result.player != ended.loser]
    for result in ended.results:
        lost = result.player == ended.loser
        place = len(ended.results) if lost else ranks.index(rank(result.dice)) + 1
        yield Placing(game, ended.round, result.player, place, result.dice, lost)
