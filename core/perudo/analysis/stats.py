"""What Perudo adds to the players' totals and to an evening's recap."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from core.events import Event, Won
from core.moves import Mover, PlayerId
from core.perudo.analysis.bluff import JudgedBid, judged_bids
from core.perudo.bid import Dudo
from core.perudo.events import BidPlaced, Reveal
from core.perudo.view import PerudoView
from core.stats.awards import Award, Honour, ReplayedMove, leader
from core.stats.tally import Counts, MoveContext, Placing, Tally

COMEBACK_ROUNDS = 2


def tally(counts: Counts, event: Event, move: MoveContext) -> None:
    if isinstance(event, Won):
        counts.add(Tally.WINS, event.winner)
        for player, place in zip(event.order, event.places, strict=True):
            counts.placings.append(Placing(move.game, 0, player, place, lost=place > 1))
            counts.add(Tally.GAMES, player)
    elif isinstance(event, Reveal):
        _tally_reveal(counts, event, move)


def _tally_reveal(counts: Counts, reveal: Reveal, move: MoveContext) -> None:
    counts.dice.extend(die for cup in reveal.cups for die in cup.dice)
    counts.rivals.extend((loser, reveal.proved_right) for loser in reveal.losers)
    if move.mover is not Mover.DEALER:
        dudo = reveal.call == Dudo.verb
        counts.add(Tally.CALLS, reveal.caller)
        counts.add(Tally.RIGHT_CALLS, reveal.caller, reveal.caller_right)
        counts.add(Tally.DUDOS, reveal.caller, dudo)
        counts.add(Tally.RIGHT_DUDOS, reveal.caller, dudo and reveal.caller_right)
    timed_out = {player for player, last in move.timed_out_in.items() if last == reveal.round}
    for judged in judged_bids(reveal, timed_out):
        counts.add(Tally.BIDS, judged.player)
        counts.add(Tally.BLUFFS, judged.player, judged.bluff)


@dataclass(slots=True)
class Race:
    """A game, as the dice that each player had left."""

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
class PerudoEvening:
    players: set[PlayerId] = field(default_factory=set)
    races: dict[int, Race] = field(default_factory=dict)
    boldest_bluff: JudgedBid | None = None
    right_dudos: Counter[PlayerId] = field(default_factory=Counter)
    right_exacts: Counter[PlayerId] = field(default_factory=Counter)
    _timed_out: set[tuple[int, int, PlayerId]] = field(default_factory=set)
    """The game, the round and the player of each bid that the dealer made."""
    _computers: set[PlayerId] = field(default_factory=set)
    """The computer opponents, who earn no awards."""

    @property
    def finished(self) -> list[Race]:
        """The games that the boards count: an abandoned one, or one still under way, has no winner."""
        return [race for race in self.races.values() if race.winner]

    @property
    def wins(self) -> Counter[PlayerId]:
        return Counter(race.winner for race in self.races.values() if race.winner)

    def follow(self, event: Event, move: ReplayedMove) -> None:
        self._computers |= move.computers
        if isinstance(event, BidPlaced) and move.mover is Mover.DEALER:
            self._timed_out.add((move.game, move.before.round, event.player))
        elif isinstance(event, Reveal | Won) and move.tonight:
            race = self.races.setdefault(move.game, Race())
            self.players.update(move.before.playing)
            if isinstance(event, Won):
                race.winner = event.winner
            else:
                race.note(move.before, move.after)
                self._follow_reveal(event, move)

    def awards(self) -> Iterator[Award]:
        if bluff := self.boldest_bluff:
            yield Award(Honour.BLUFF, bluff.player, bluff.found, bluff.bid, bluff.jokers_wild)
        yield from self._comeback()
        yield from leader(Honour.SHARPSHOOTER, self._of_people(self.right_exacts), at_least=1)
        yield from leader(Honour.LIE_DETECTOR, self._of_people(self.right_dudos), at_least=2)

    def _of_people(self, counts: Counter[PlayerId]) -> Counter[PlayerId]:
        return Counter({player: count for player, count in counts.items() if player not in self._computers})

    def _follow_reveal(self, reveal: Reveal, move: ReplayedMove) -> None:
        timed_out = {p for p in move.before.playing if (move.game, reveal.round, p) in self._timed_out}
        if move.mover is Mover.DEALER:
            timed_out.add(reveal.caller)
        elif reveal.caller_right:
            (self.right_dudos if reveal.call == Dudo.verb else self.right_exacts)[reveal.caller] += 1
        for judged in judged_bids(reveal, timed_out | self._computers):
            boldest_yet = self.boldest_bluff is None or judged.chance < self.boldest_bluff.chance
            if judged.got_away and judged.bold and boldest_yet:
                self.boldest_bluff = judged

    def _comeback(self) -> Iterator[Award]:
        """A winner who had more dice once, and played the most rounds on their last."""
        comebacks = [
            Award(Honour.COMEBACK, race.winner, dice[:-1].count(1))
            for race in self.races.values()
            if race.winner and race.winner not in self._computers
            if (dice := race.dice.get(race.winner)) and max(dice) > 1
        ]
        best = max(comebacks, key=lambda award: award.count, default=None)
        if best and best.count >= COMEBACK_ROUNDS:
            yield best
