"""An evening's story, gathered while its games are replayed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date

from core.aapje.events import RoundResult, Thrown
from core.aapje.pair import THIRTY_ONE, is_aapje, number
from core.events import Cause, Event, Sips, Won
from core.history import History, Mover, Step
from core.moves import PlayerId
from core.people import Person
from core.perudo.bid import Dudo
from core.perudo.events import BidPlaced, Reveal
from core.perudo.view import PerudoView
from core.stats.bluff import JudgedBid, judged_bids


@dataclass(frozen=True, slots=True)
class Reign:
    player: PlayerId
    began_at: float
    ended_at: float | None


@dataclass(slots=True)
class Race:
    """A game of Perudo, as the dice that each player had left."""

    dice: dict[PlayerId, list[int]] = field(default_factory=dict)
    """At the start, and after each round."""
    winner: PlayerId | None = None

    @property
    def rounds(self) -> int:
        return max(map(len, self.dice.values()), default=1) - 1

    def note(self, before: PerudoView, after: PerudoView) -> None:
        rounds = self.rounds
        for player, left in after.dice.items():
            # Whoever took over a cup starts here, with zeros for the rounds before.
            self.dice.setdefault(player, [0] * rounds + [before.dice[player]]).append(left)


@dataclass(slots=True)
class Evening:
    day: date
    zone: str
    span: tuple[float, float]
    people: dict[PlayerId, Person] = field(default_factory=dict)
    players: set[PlayerId] = field(default_factory=set)
    reigns: list[Reign] = field(default_factory=list)
    """All that overlap the evening, in order."""
    sips: defaultdict[PlayerId, Counter[Cause]] = field(default_factory=lambda: defaultdict(Counter))
    # Perudo
    races: dict[int, Race] = field(default_factory=dict)
    boldest_bluff: JudgedBid | None = None
    right_dudos: Counter[PlayerId] = field(default_factory=Counter)
    right_exacts: Counter[PlayerId] = field(default_factory=Counter)
    # Aapje
    rounds: int = 0
    survived: Counter[PlayerId] = field(default_factory=Counter)
    played: Counter[PlayerId] = field(default_factory=Counter)
    aapjes: Counter[PlayerId] = field(default_factory=Counter)
    thirty_ones: Counter[PlayerId] = field(default_factory=Counter)
    _stood_in: set[tuple[int, int, PlayerId]] = field(default_factory=set)

    @property
    def wins(self) -> Counter[PlayerId]:
        return Counter(race.winner for race in self.races.values() if race.winner)

    def follow(self, history: History, step: Step) -> None:
        """Take in one step. A game that runs through noon is shared between two evenings."""
        entry = step.entry
        if entry is None or step.before is None:
            return
        before, after = step.before.public, step.after.public
        if entry.mover is Mover.DEALER and step.events and isinstance(step.events[0], BidPlaced):
            self._stood_in.add((history.id, before.round, step.events[0].player))
        if not self.span[0] <= entry.at < self.span[1]:
            return
        for event in step.events:
            if isinstance(before, PerudoView) and isinstance(after, PerudoView):
                self._follow_perudo(history.id, event, entry.mover, before, after)
            self._follow_any(event, history)

    def _follow_perudo(
        self, game: int, event: Event, mover: Mover, before: PerudoView, after: PerudoView
    ) -> None:
        if not isinstance(event, Reveal | Won):
            return
        race = self.races.setdefault(game, Race())
        self.players.update(before.playing)
        if isinstance(event, Won):
            race.winner = event.winner
            return
        race.note(before, after)
        if event.caller_right and mover is not Mover.DEALER:
            (self.right_dudos if event.call == Dudo.verb else self.right_exacts)[event.caller] += 1
        stood_in_for = {player for player in before.playing if (game, event.round, player) in self._stood_in}
        stood_in_for |= {event.caller} if mover is Mover.DEALER else set()
        for judged in judged_bids(event, stood_in_for):
            if judged.got_away and judged.chance < (self.boldest_bluff.chance if self.boldest_bluff else 1):
                self.boldest_bluff = judged

    def _follow_any(self, event: Event, history: History) -> None:
        match event:
            case Sips() if not history.people[event.player].computer:
                self.players.add(event.player)
                self.sips[event.player][event.cause] += event.count
            case Thrown():
                self.players.add(event.player)
                if number(event.dice) == THIRTY_ONE:
                    self.thirty_ones[event.player] += 1
            case RoundResult():
                self.rounds += 1
                players = [result.player for result in event.results]
                self.players.update(players)
                self.played.update(players)
                self.survived.update(player for player in players if player != event.loser)
                self.aapjes.update(result.player for result in event.results if is_aapje(result.dice))
