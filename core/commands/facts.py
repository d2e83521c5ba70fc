"""What a command leaves behind for storage. A change's facts are stored together or not at all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import dataclass_transform

from msgspec import Struct

from core.events import Event, Sips
from core.game import Game, Opening
from core.moves import PlayerId
from core.table.guesses import Guess
from core.table.history import Entry
from core.table.people import Person
from core.table.server import Server
from core.table.table import Table


@dataclass_transform(frozen_default=True)
class Fact(Struct, frozen=True):
    pass


@dataclass(frozen=True, slots=True)
class Change:
    guild: int
    at: float
    time_zone: str
    facts: tuple[Fact, ...]


class NotStoredError(Exception):
    """The change could not be made durable, and nothing of it was kept."""


class ServerSaved(Fact):
    server: Server


class PersonSaved(Fact):
    person: Person


class TableSaved(Fact):
    """A table that has closed is removed."""

    table: Table
    game: Game | None


class GameBegan(Fact):
    game: int
    table: int
    channel: int
    kind: str
    opening: Opening
    dice: tuple[int, ...]
    events: tuple[Event, ...]

    def __repr__(self) -> str:
        """Without the dice, to keep them out of logs and tracebacks."""
        return f"GameBegan({self.game}, {self.kind!r}, {self.opening!r})"


class MovePlayed(Fact):
    game: int
    number: int
    entry: Entry
    events: tuple[Event, ...]
    people: Mapping[PlayerId, Person]
    timed_out_in: Mapping[PlayerId, int]
    """By seated player, the round of their last time-out."""
    kind: str


class GameEnded(Fact):
    game: int
    finished: bool


class SipsTaken(Fact):
    game: int
    move: int
    sips: Sips
    as_points: bool


class TitleMoved(Fact):
    holder: PlayerId | None
    previous: PlayerId | None
    thrown: bool
    """Won with the dice, not handed over by an admin."""


class BrowserKnown(Fact):
    """From now on this browser, and no other, signs in as this visitor."""

    user: int
    browser: bytes
    claimed: bool = False
    """No admin has confirmed that it is the same person as before."""


class VisitorSignedOut(Fact):
    user: int


class InvitationWithdrawn(Fact):
    """The television's link ends too, and so do the sessions of all visitors who are not `seated`."""

    channel: int
    seated: tuple[int, ...]


class GuessJudged(Fact):
    game: int
    move: int
    guess: Guess
