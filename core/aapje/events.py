"""What happens in Aapje."""

from msgspec import Struct

from core.aapje.pair import Pair, Result, is_aapje
from core.events import Ending, Event, Sips, TitleWon
from core.moves import PlayerId


class OpeningThrown(Event, Struct, frozen=True):
    throws: tuple[Result, ...]
    """In the order thrown, 31s and second throws included."""
    opener: PlayerId


class Thrown(Event, Struct, frozen=True):
    player: PlayerId
    dice: Pair
    held: int | None = None
    tie_break: bool = False


class Stood(Event, Struct, frozen=True):
    """A turn ended, with this result."""

    player: PlayerId
    dice: Pair
    throws: int


class PotDoubled(Event, Struct, frozen=True):
    player: PlayerId
    pot: int
    """The pot after the doubling, if nobody else throws an aapje."""


class Skipped(Event, Struct, frozen=True):
    player: PlayerId


class TieBreak(Event, Struct, frozen=True):
    players: tuple[PlayerId, ...]


class Crowned(TitleWon, Struct, frozen=True):
    player: PlayerId
    previous: PlayerId | None
    kind: str = "crowned"
    takes_doubles: bool = True
    """False at a table that hands out every double."""


class RoundResult(Ending, Struct, frozen=True):
    round: int
    results: tuple[Result, ...]
    """Best first; among equals the loser comes last."""
    tie_break: tuple[Result, ...]
    """In the order thrown."""
    loser: PlayerId
    sips_normal: int
    sips_aapje: int
    max_pot: int = 0
    loser_away: bool = False
    """Someone who is away is given no sips."""
    sips: tuple[Sips, ...] = ()
    """The sips that fell during the round, before the pot."""
    kind: str = "round_result"
    doubles: tuple[int, ...] = ()
    """The pips of each double among `sips`."""
    unclaimed: int = 0
    """The pips of the last throw, if it was a double for a 100 man who is not here."""
    stake: int = 0
    doublings: int = 0

    @property
    def losers(self) -> tuple[PlayerId, ...]:
        return (self.loser,)

    def share(self, result: Result) -> int:
        """What this result adds to the pot."""
        if result.player == self.loser:
            return 0
        return self.sips_aapje if is_aapje(result.dice) else self.sips_normal

    @property
    def uncapped_pot(self) -> int:
        return (self.stake + sum(map(self.share, self.results))) << self.doublings

    @property
    def pot(self) -> int:
        return min(self.uncapped_pot, self.max_pot or self.uncapped_pot)
