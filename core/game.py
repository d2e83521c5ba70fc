"""What a game must provide, and what it declares about itself."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from core.dice import Roll
from core.events import Ending, Event, Won
from core.moves import TABLE_ACTIONS, Action, Move, PlayerId
from core.refusal import Reason
from core.settings.amendments import Amendments
from core.settings.declaration import Values
from core.stats.awards import GameEvening
from core.stats.tally import Counts, MoveContext, Tally


class PublicView(Protocol):
    """What everyone may know."""

    @property
    def rules(self) -> Any:
        """The rules that this round is played by."""

    @property
    def round(self) -> int: ...

    @property
    def turn(self) -> PlayerId | None: ...

    @property
    def playing(self) -> tuple[PlayerId, ...]:
        """The players still in the game, in seat order."""

    @property
    def over(self) -> bool: ...

    @property
    def between_rounds(self) -> bool:
        """Whether the game could stop now without cutting a round short."""

    @property
    def result(self) -> Won | None:
        """How the game ended, once it is over."""

    def legal(self, player: PlayerId) -> tuple[Action, ...]:
        """Each of the game's own actions to which there is no objection."""

    def objection(self, player: PlayerId, action: Action) -> Reason | None:
        """Why this player cannot take this action now. It is one of the game's own."""

    def timeout_move(self, may_skip: bool) -> Action:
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
class NoRules:
    pass


@dataclass(frozen=True, slots=True)
class Guessing:
    """How onlookers guess at a game's bids. The core keeps a bid as the numbers that the game gives it."""

    standing_bid: Callable[[Any], tuple[tuple[int, ...], float] | None]
    """From the public view: the bid, and the chance that it is true."""
    was_true: Callable[[tuple[int, ...], Any], bool]
    """Whether a bid was true, given the round's ending."""


@dataclass(frozen=True, slots=True)
class GameKind:
    """All that the rest of the core knows of a game."""

    name: str
    state: type[Game]
    start: Callable[[Opening, Roll], Outcome]
    actions: tuple[type[Action], ...]
    """All that its record can hold: its own, and the `TABLE_ACTIONS` that it takes."""
    most_players: int
    secret_dice: bool
    draws_opener: bool
    """Whether the dealer must draw an opener, where the game has no way of its own to find one."""
    rules: Any = NoRules
    """A dataclass of settings, which becomes the section with the game's name."""
    presets: Mapping[str, Values] = field(default_factory=dict)
    """Each preset's values, by its name. Choosing one gives the rules that it leaves out their defaults."""
    partial_presets: tuple[str, ...] = ()
    """The names of the presets that leave the other rules as they are."""
    endings: tuple[type[Ending], ...] = ()
    reveal_share: float = 1
    """How much of `timers.reveal` its endings stay on screen."""
    lead_in: float = 0.7
    """Seconds that a live table shows the last move, before an ending begins to unfold."""
    guessing: Guessing | None = None
    takes_computers: bool = False
    """It takes `HandOver`, and something plays its computers' turns."""
    takes_newcomers: bool = False
    """It takes `Join`, `Away` and `Back`, so that people can come and go while it runs."""
    voided_by_leaving: Callable[[Any, Collection[PlayerId]], bool] = lambda view, leavers: True
    """Whether the round on the table no longer counts if these players leave it."""
    plays_for_title: bool = False
    """It takes `Title`, and may end a turn in `TitleWon`."""
    drinking_game: bool = False
    """It gives sips by any rules, and a host can restrict it to adults."""
    gives_sips: Callable[[Any], bool] = lambda rules: False
    """For a game that is no `drinking_game`: whether it gives sips by these rules."""
    rated: bool = False
    tally: Callable[[Counts, Event, MoveContext], None] | None = None
    """Adds an event to the players' totals."""
    usual_board: Tally | None = None
    evening: Callable[[], GameEvening] | None = None
    """Makes its part of an evening's recap."""
    summary: Callable[[Any, Sequence[Event]], dict[str, Any]] = lambda view, events: {}
    """Its keys in `replay --json`, from the last view and all events."""

    @property
    def verbs(self) -> Mapping[str, type[Action]]:
        return {action.verb: action for action in self.actions}

    @property
    def moves(self) -> Mapping[str, type[Action]]:
        """The actions that a player can take, by verb."""
        return {action.verb: action for action in self.actions if not issubclass(action, TABLE_ACTIONS)}


FEWEST_PLAYERS = 2


def seats_from(seats: tuple[PlayerId, ...], first: PlayerId) -> tuple[PlayerId, ...]:
    """Once round the table, starting at this player."""
    index = seats.index(first)
    return seats[index:] + seats[:index]


def without(players: tuple[PlayerId, ...], player: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(other for other in players if other != player)
