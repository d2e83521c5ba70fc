"""Perudo as everyone at the table sees it: how many dice each cup holds, never which."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from core.events import Won
from core.game import seats_from
from core.moves import Action, PlayerId
from core.perudo.analysis.odds import chance_of
from core.perudo.bid import Bid, Dudo, Exact, lowest_bids
from core.perudo.events import BidPlaced
from core.perudo.rules import PerudoRules
from core.refusal import Reason


class PerudoView(Struct, frozen=True, dict=True):
    rules: PerudoRules
    dice: Mapping[PlayerId, int]
    """Dice left, in seat order; 0 for whoever is out."""
    round: int
    opener: PlayerId
    turn: PlayerId | None
    bids: tuple[BidPlaced, ...] = ()
    palifico_for: tuple[PlayerId, ...] = ()
    out: tuple[tuple[PlayerId, ...], ...] = ()
    """Who went out, earliest first, grouped where it happened at once."""

    @cached_property
    def playing(self) -> tuple[PlayerId, ...]:
        return tuple(player for player, dice in self.dice.items() if dice)

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def winner(self) -> PlayerId | None:
        return self.playing[0] if self.over else None

    @property
    def result(self) -> Won | None:
        return finishing_order(self) if self.over else None

    @property
    def between_rounds(self) -> bool:
        return self.over

    @property
    def bid(self) -> Bid | None:
        return self.bids[-1].bid if self.bids else None

    @property
    def bidder(self) -> PlayerId | None:
        return self.bids[-1].player if self.bids else None

    @property
    def palifico(self) -> bool:
        return bool(self.palifico_for)

    @property
    def jokers_wild(self) -> bool:
        return not self.palifico_for

    @cached_property
    def dice_on_table(self) -> int:
        return sum(self.dice.values())

    def first_living_from(self, player: PlayerId) -> PlayerId:
        return next(seat for seat in seats_from(tuple(self.dice), player) if self.dice[seat])

    def after(self, player: PlayerId) -> PlayerId:
        return next(seat for seat in seats_from(tuple(self.dice), player)[1:] if self.dice[seat])

    def counts_for(self, face: int) -> range:
        """The counts that the player on turn may bid on this face."""
        lowest = next((bid for bid in self.lowest_bids() if bid.face == face), None)
        return range(lowest.count, self.dice_on_table + 1) if lowest else range(0)

    def lowest_bids(self) -> tuple[Bid, ...]:
        if self.turn is None:
            return ()
        return lowest_bids(self.bid, self.rules, self.palifico, self.dice[self.turn], self.dice_on_table)

    def may_call_exact(self, player: PlayerId) -> bool:
        return self.objection(player, Exact()) is None

    def objection(self, player: PlayerId, action: Action) -> Reason | None:
        if not self.dice.get(player):
            return Reason.NOT_IN_GAME
        if isinstance(action, Bid):
            if player != self.turn:
                return Reason.NOT_YOUR_TURN
            return None if action.count in self.counts_for(action.face) else Reason.ILLEGAL_BID
        if isinstance(action, Exact) and self.rules.exact == "off":
            return Reason.EXACT_OFF
        if isinstance(action, Exact) and self.palifico and not self.rules.exact_in_palifico:
            return Reason.EXACT_IN_PALIFICO
        if not self.bids:
            return Reason.NO_BID
        if player == self.bidder:
            return Reason.OWN_BID
        if isinstance(action, Exact):
            return self._objection_to_caller(player)
        return None if player == self.turn else Reason.NOT_YOUR_TURN

    def _objection_to_caller(self, player: PlayerId) -> Reason | None:
        """With two left, the player on turn is the only one who did not bid, so "others" acts as "turn"."""
        if player != self.turn:
            return Reason.EXACT_OUT_OF_TURN if self.rules.exact_by == "turn" else None
        return Reason.EXACT_ON_TURN if self.rules.exact_by == "others" and len(self.playing) > 2 else None

    def legal(self, player: PlayerId) -> tuple[Action, ...]:
        actions: list[Action] = []
        if player == self.turn:
            for lowest in self.lowest_bids():
                actions += [Bid(count, lowest.face) for count in range(lowest.count, self.dice_on_table + 1)]
            actions += [Dudo()] if self.bids else []
        return (*actions, Exact()) if self.may_call_exact(player) else tuple(actions)

    def timeout_move(self, may_skip: bool) -> Action:
        """Whichever is least likely to cost a die, as an onlooker would reckon it."""
        safest = max(self.lowest_bids(), key=self._chance, default=None)
        if safest and (self.bid is None or self._chance(safest) >= 1 - self._chance(self.bid)):
            return safest
        return Dudo()

    def _chance(self, bid: Bid) -> float:
        return chance_of(bid, self.dice_on_table, self.jokers_wild)


def finishing_order(ended: PerudoView) -> Won:
    order: list[PlayerId] = []
    places: list[int] = []
    for group in (ended.playing, *reversed(ended.out)):
        places += [len(order) + 1] * len(group)
        order += group
    return Won(tuple(order), tuple(places))
