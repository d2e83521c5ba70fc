"""What can happen in any game. Events are public: none holds a hidden die."""

from enum import StrEnum, auto

from msgspec import Struct

from core.moves import PlayerId


class Event:
    __slots__ = ()


class Ending(Event):
    """An event that is shown on its own, such as a reveal."""

    __slots__ = ()

    kind: str
    """Its name in storage."""

    @property
    def losers(self) -> tuple[PlayerId, ...]:
        return ()

    @property
    def cups_to_lift(self) -> int:
        return 0


class TitleWon(Ending):
    """A player took the server's title with the dice. The round goes on."""

    __slots__ = ()

    player: PlayerId
    previous: PlayerId | None


class Cause(StrEnum):
    LOST_DIE = auto()
    THIRTY_ONE = auto()
    DOUBLE = auto()
    POT = auto()
    HANDED_DOUBLE = auto()

    @property
    def is_double(self) -> bool:
        return self in (Cause.DOUBLE, Cause.HANDED_DOUBLE)


class Sips(Event, Struct, frozen=True):
    player: PlayerId
    count: int
    cause: Cause
    giver: PlayerId | None = None
    """Who pointed, threw the double or won the call. A pot has no one giver."""


class RoundBegan(Event, Struct, frozen=True):
    round: int
    opener: PlayerId


class Left(Event, Struct, frozen=True):
    player: PlayerId


class RoundVoid(Ending, Struct, frozen=True):
    round: int
    leaver: PlayerId
    sips: tuple[Sips, ...] = ()
    """The sips that had fallen already. They stand."""
    kind: str = "void"


class Won(Ending, Struct, frozen=True):
    order: tuple[PlayerId, ...]
    """The finishing order, winner first. Whoever stepped out at no cost is not in it."""
    places: tuple[int, ...]
    """The place of each, from 1. Players who went out in the same call share one."""
    kind: str = "won"

    @property
    def winner(self) -> PlayerId:
        return self.order[0]
