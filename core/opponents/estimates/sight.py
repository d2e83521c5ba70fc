"""All that a computer gets to decide on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from core.game import seats_from
from core.moves import Action, PlayerId
from core.perudo.analysis.odds import chance_of
from core.perudo.bid import Bid
from core.perudo.events import Reveal
from core.perudo.view import PerudoView


@dataclass(frozen=True, slots=True)
class Sight:
    """The table as everyone sees it, and the dice under one cup."""

    view: PerudoView
    player: PlayerId
    cup: tuple[int, ...] = field(repr=False)
    reveals: tuple[Reveal, ...] = field(default=(), repr=False)
    """The reveals of this game's earlier rounds."""

    @property
    def on_turn(self) -> bool:
        return self.view.turn == self.player

    @property
    def exact_has_a_prize(self) -> bool:
        """With a full cup there may be nothing to win."""
        rules = self.view.rules
        return rules.exact != "regain" or len(self.cup) < rules.dice

    def held(self, bid: Bid) -> int:
        return bid.found_in(self.cup, self.view.jokers_wild)

    def chance(self, bid: Bid) -> float:
        """The chance that the bid is true, whatever the others have said."""
        return chance_of(bid, self.view.dice_on_table, self.view.jokers_wild, self.cup)

    def chance_exactly(self, bid: Bid) -> float:
        return self.chance(bid) - self.chance(Bid(bid.count + 1, bid.face))


Strategy = Callable[[Sight, Random], Action | None]
"""On turn it gives a legal move. Out of turn it is asked only when it may call Exact, and None lets that pass."""

Odds = Mapping[Action | None, float]
"""How often each move is made."""


def draw(odds: Odds, random: Random) -> Action | None:
    return random.choices(list(odds), list(odds.values()))[0]


def who_may_move(view: PerudoView) -> tuple[PlayerId, ...]:
    """The players in the order in which they are asked: whoever may call Exact out of turn, then the one on turn."""
    if view.turn is None:
        return ()
    return (*filter(view.may_call_exact, seats_from(view.playing, view.turn)[1:]), view.turn)
