"""A game as it was played: every move, every die and who made the move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from core.events import Event
from core.game import Game, Opening
from core.games import GAMES
from core.moves import Move, Mover, PlayerId
from core.table.people import Person


@dataclass(frozen=True, slots=True)
class Entry:
    move: Move
    mover: Mover
    dice: tuple[int, ...] = field(repr=False)
    """The dice that this move rolled."""
    at: float


@dataclass(frozen=True, slots=True)
class Step:
    entry: Entry | None
    """None for the start of the game."""
    before: Game | None
    after: Game
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class History:
    """A stored game. It holds hidden dice, so show only what is drawn from it: a record, a figure, a review."""

    id: int
    table: int
    kind: str
    opening: Opening
    opening_dice: tuple[int, ...] = field(repr=False)
    entries: tuple[Entry, ...]
    people: Mapping[PlayerId, Person]
    began_at: float
    ended_at: float | None
    finished: bool
    """Whether it was played to a winner."""

    def steps(self) -> Iterator[Step]:
        game, events = GAMES[self.kind].start(self.opening, iter(self.opening_dice).__next__)
        yield Step(None, None, game, events)
        for entry in self.entries:
            after, events = game.apply(entry.move, iter(entry.dice).__next__)
            yield Step(entry, game, after, events)
            game = after
