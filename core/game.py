"""What the dealer asks of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from core.dice import Roll
from core.events import Event
from core.moves import Action, Move, PlayerId
from core.settings.amendments import Amendments
from core.settings.declaration import Values


class PublicView(Protocol):
    """What everyone may know."""

    @property
    def round(self) -> int: ...

    @property
    def turn(self) -> PlayerId | None: ...

    @property
    def playing(self) -> tuple[PlayerId, ...]:
        """Those still in the game, in seat order."""

    @property
    def over(self) -> bool: ...

    @property
    def between_rounds(self) -> bool:
        """Whether the game could stop now without cutting a round short."""

    def legal(self, player: PlayerId) -> tuple[Action, ...]: ...

    def stand_in(self, may_skip: bool) -> Action:
        """The dealer's move for the player on turn. Being asked of the view, it cannot use hidden dice."""


class Game(Protocol):
    @property
    def public(self) -> PublicView: ...

    @property
    def settings(self) -> Amendments: ...

    def cup(self, player: PlayerId) -> tuple[int, ...]:
        """The dice that only this player may see."""

    def apply(self, move: Move, roll: Roll) -> "Outcome":
        """The game after this move, or `Refused`."""


Outcome = tuple[Game, tuple[Event, ...]]


@dataclass(frozen=True, slots=True)
class Opening:
    """All that a game starts from, but for its dice."""

    players: tuple[PlayerId, ...]
    opener: PlayerId | None = None
    settings: Values = field(default_factory=dict)
    round_settings: Values = field(default_factory=dict)
    hundred_man: PlayerId | None = None


@dataclass(frozen=True, slots=True)
class GameKind:
    name: str
    state: type[Game]
    start: Callable[[Opening, Roll], Outcome]
    actions: tuple[type[Action], ...]
    most_players: int
    secret_dice: bool
    draws_opener: bool
    """Whether the dealer must draw an opener, where the game has no way of its own to find one."""

    @property
    def verbs(self) -> Mapping[str, type[Action]]:
        return {action.verb: action for action in self.actions}

    def knows(self, action: type[Action]) -> bool:
        return action in self.actions


FEWEST_PLAYERS = 2


def seats_from(seats: tuple[PlayerId, ...], first: PlayerId) -> tuple[PlayerId, ...]:
    """Once round the table, starting at this player."""
    index = seats.index(first)
    return seats[index:] + seats[:index]


def without(players: tuple[PlayerId, ...], player: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(other for other in players if other != player)
