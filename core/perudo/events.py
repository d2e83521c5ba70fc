"""What happens in Perudo."""

from msgspec import Struct

from core.events import Ending, Event
from core.moves import PlayerId
from core.perudo.bid import Bid


class BidPlaced(Event, Struct, frozen=True):
    player: PlayerId
    bid: Bid


class PalificoCalled(Event, Struct, frozen=True):
    players: tuple[PlayerId, ...]


class CupHandedOver(Event, Struct, frozen=True):
    player: PlayerId
    heir: PlayerId


class LiftedCup(Struct, frozen=True):
    player: PlayerId
    dice: tuple[int, ...]
    change: int = 0
    """-1 for a die lost, 1 for one regained."""

    @property
    def dice_left(self) -> int:
        return len(self.dice) + self.change


class Reveal(Ending, Struct, frozen=True):
    round: int
    call: str
    """`dudo` or `exact`."""
    caller: PlayerId
    bids: tuple[BidPlaced, ...]
    """The round's bidding; the call was on the last."""
    cups: tuple[LiftedCup, ...]
    """The cups of the living players, in seat order."""
    found: int
    caller_right: bool
    palifico: bool = False
    sips_per_die: int = 0
    kind: str = "reveal"

    @property
    def bid(self) -> Bid:
        return self.bids[-1].bid

    @property
    def bidder(self) -> PlayerId:
        return self.bids[-1].player

    @property
    def proved_right(self) -> PlayerId:
        """The player to whom the dice are lost: the caller, or else the bidder."""
        return self.caller if self.caller_right else self.bidder

    @property
    def losers(self) -> tuple[PlayerId, ...]:
        return tuple(cup.player for cup in self.cups if cup.change < 0)

    @property
    def cups_to_lift(self) -> int:
        return len(self.cups)

    @property
    def winner(self) -> PlayerId | None:
        living = [cup.player for cup in self.cups if cup.dice_left]
        return living[0] if len(living) == 1 else None

    def counts(self, die: int) -> bool:
        return self.bid.counts(die, jokers_wild=not self.palifico)
