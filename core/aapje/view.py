"""Aapje as it lies on the table. Nothing in it is secret."""

from msgspec import Struct

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.pair import THIRTY_ONE, Pair, Result, is_aapje, number
from core.aapje.play.contest import Contest, contest
from core.aapje.settings.rules import MOST_THROWS, AapjeRules
from core.events import Sips
from core.game import FEWEST_PLAYERS, seats_from
from core.moves import Action, PlayerId
from core.refusal import Reason


class HandOut(Struct, frozen=True):
    """A double's sips, while its thrower has yet to point."""

    thrower: PlayerId
    count: int


class Hand(Struct, frozen=True):
    """The turn in progress."""

    dice: Pair | None = None
    throws: int = 0
    held: int | None = None
    """The die that was held for the last throw."""
    hand_out: HandOut | None = None

    @property
    def is_thirty_one(self) -> bool:
        return self.dice is not None and number(self.dice) == THIRTY_ONE

    @property
    def must_point(self) -> bool:
        return self.is_thirty_one or self.hand_out is not None


class AapjeView(Struct, frozen=True):
    rules: AapjeRules
    seats: tuple[PlayerId, ...]
    round: int
    opener: PlayerId
    queue: tuple[PlayerId, ...]
    """Who has yet to finish a turn in this round."""
    away: tuple[PlayerId, ...] = ()
    hundred_man: PlayerId | None = None
    begun: bool = False
    """A round is in progress from its first throw."""
    limit: int | None = None
    hand: Hand = Hand()
    results: tuple[Result, ...] = ()
    tie_throws: tuple[Result, ...] = ()
    sips: tuple[Sips, ...] = ()
    opening: tuple[Result, ...] = ()
    """The opening throw, kept through the first round."""
    doubles: tuple[int, ...] = ()
    """The pips of each double among `sips`."""
    unclaimed: int = 0
    """The pips of the last throw, if it was a double for a 100 man who is not here."""

    @property
    def playing(self) -> tuple[PlayerId, ...]:
        return self.seats

    @property
    def over(self) -> bool:
        return False

    @property
    def result(self) -> None:
        return None

    @property
    def between_rounds(self) -> bool:
        return not self.begun

    @property
    def turn(self) -> PlayerId | None:
        """None while the table waits for a second player."""
        if not self.begun:
            return self.queue[0] if len(self.queue) >= FEWEST_PLAYERS else None
        if self.hand.hand_out:  # Even if the tie that they threw in has gone meanwhile.
            return self.hand.hand_out.thrower
        return next(iter(self.queue or self.contest.to_throw), None)

    @property
    def in_tie_break(self) -> bool:
        return self.begun and not self.queue

    @property
    def contest(self) -> Contest:
        return contest(self.results, self.tie_throws, self.rules.aapje_duel)

    @property
    def throws_left(self) -> int:
        return 1 if self.in_tie_break else (self.limit or MOST_THROWS) - self.hand.throws

    @property
    def may_throw_on(self) -> bool:
        """Whether the throw on the table leaves the turn open, once any pointing is done."""
        dice = self.hand.dice
        if dice is None or self.hand.is_thirty_one:
            return True
        return self.throws_left > 0 and not (self.in_tie_break or self.rules.ends_turn(dice))

    @property
    def pot(self) -> int:
        """What the loser drinks if nobody throws an aapje from here on."""
        return self.rules.pot(len(self.results) + len(self.queue), self.aapjes)

    @property
    def aapjes(self) -> int:
        return sum(is_aapje(result.dice) for result in self.results)

    @property
    def last_result_doubled_pot(self) -> bool:
        """False if the pot was empty, or at its cap already."""
        if not (self.results and is_aapje(self.results[-1].dice)):
            return False
        rules, earlier = self.rules, self.aapjes - 1
        pot_before = rules.pot(len(self.results) + len(self.queue), earlier)
        return rules.doublings(self.aapjes) > rules.doublings(earlier) and self.pot > pot_before

    def drinks(self, player: PlayerId | None) -> bool:
        return player in self.seats and player not in self.away

    def targets(self, thrower: PlayerId) -> tuple[PlayerId, ...]:
        """Whom they can point at, next seat first. After a 31 someone away will do, if there is nobody else."""
        others = seats_from(self.seats, thrower)[1:]
        return tuple(filter(self.drinks, others)) or (others if self.hand.is_thirty_one else ())

    def objection(self, player: PlayerId, action: Action) -> Reason | None:
        hand = self.hand
        if player != self.turn:
            return Reason.NOT_YOUR_TURN
        if hand.must_point != isinstance(action, Point):
            return Reason.POINT_FIRST if hand.must_point else Reason.NOTHING_TO_POINT
        match action:
            case Point(target) if target not in self.targets(player):
                return Reason.BAD_TARGET
            case Skip() if hand.dice or len(self.queue) < 2:
                return Reason.CANNOT_SKIP
            case Hold() | Stop() if hand.dice is None:
                return Reason.THROW_FIRST
            case Hold(die) if die not in (0, 1):
                return Reason.NO_SUCH_MOVE
            case Hold(die) if die == hand.held:
                return Reason.HELD_ALREADY
            case Hold(die) if hand.dice and not self.rules.may_hold(hand.dice[die]):
                return Reason.HOLD_TOO_HIGH
        return None

    def legal(self, player: PlayerId) -> tuple[Action, ...]:
        if player == self.turn and self.hand.must_point:
            return tuple(map(Point, self.targets(player)))
        actions = (Throw(), Hold(0), Hold(1), Stop(), Skip())
        return tuple(action for action in actions if self.objection(player, action) is None)

    def timeout_move(self, may_skip: bool) -> Action:
        legal = self.legal(self.turn or "")
        preferred = (Skip(), Stop()) if may_skip else (Stop(),)
        return next((action for action in preferred if action in legal), legal[0])
