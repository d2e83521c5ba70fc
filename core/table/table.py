"""A table and everything about it that is not the game itself. All of it is public, but for open guesses.

A command changes a copy (`Table.copy`). A table that has been stored is never changed again.
"""

from collections.abc import Mapping
from copy import copy
from enum import StrEnum, auto

from msgspec import Struct, field

from core.events import Ending, Sips
from core.games import GAMES
from core.moves import PlayerId
from core.settings.declaration import Layer, Values
from core.settings.sections import Timers
from core.table.actor import Account, Actor
from core.table.guesses import Guess
from core.table.names import told_apart
from core.table.pause import EndingPause
from core.table.people import Person, Taken

TableKey = tuple[int, int]


class Phase(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    FINISHED = auto()
    CLOSED = auto()


class Absence(StrEnum):
    LEFT_VOICE = auto()
    BE_RIGHT_BACK = auto()


class Closing(StrEnum):
    ENDED = auto()
    IDLE = auto()
    EMPTY = auto()
    REPLACED = auto()
    CHANNEL_GONE = auto()


class Remark(StrEnum):
    JOINED = auto()
    LEFT = auto()
    REMOVED = auto()
    HANDED_OVER = auto()
    TIMED_OUT = auto()
    TIMED_OFF = auto()
    STAYED_AWAY = auto()
    ENDED_EARLY = auto()
    SKIPPED_BY = auto()
    NEW_HOST = auto()
    MUTED = auto()
    UNMUTED = auto()
    SWITCHED = auto()
    SHUFFLED = auto()
    GUESTS_LEFT = auto()
    SETTINGS_CHANGED = auto()
    TITLE_HANDED = auto()
    NOT_WELCOME = auto()
    CLAIMED = auto()
    ADDRESS_LOST = auto()


DEPARTURES = (Remark.LEFT, Remark.REMOVED, Remark.TIMED_OFF, Remark.STAYED_AWAY, Remark.NOT_WELCOME)


class Note(Struct, frozen=True, omit_defaults=True):
    """What happened at the table outside the game. `core.commands.drafts.notes` keeps it for as long as it is news."""

    remark: Remark
    player: PlayerId = ""
    by: Account | None = None
    """Who did it. An admin or a moderator need not be one of the table's people."""
    about: tuple[str, ...] = ()
    """The guests who left, the game that was chosen, or the keys of the settings."""
    at: float = 0
    layer: Layer = Layer.TABLE
    preset: str = ""
    """The key of the preset by which the settings were chosen."""
    from_round: int = 0
    """The first round of this game that is played by those settings."""

    @property
    def by_name(self) -> str:
        return self.by.name if self.by else ""


class Seat(Struct, omit_defaults=True):
    player: PlayerId
    away: Absence | None = None
    in_voice: bool = False
    grace_until: float | None = None
    """They dropped out of voice, and are away from this moment on."""
    invited: bool = False
    """Seated by another, and yet to make a move."""
    time_outs: int = 0
    """Their time-outs since their last move."""
    timed_out_in: int = 0
    """The round of their last time-out."""
    kept_until: float | None = None
    """They are away, and lose the seat at this moment."""
    late: bool = False
    """They sat down during a game that takes no newcomers."""
    cup_withheld: bool = False
    """Another browser has claimed the seat since the dice were rolled, and may be a rival's."""


class TurnClock(Struct):
    last_human_at: float
    deadline: float | None = None
    remind_at: float | None = None
    paused: bool = False
    asleep: bool = False
    """Nobody seems to be there, so the clock waits for any press."""
    silent: tuple[int, ...] = ()
    """The accounts that timed out since a human last pressed."""
    unseen: bool = False
    """The front end cannot show the table, so nobody knows that it is their turn."""

    @property
    def running(self) -> bool:
        return not (self.paused or self.asleep or self.unseen)


class Hosting(Struct):
    host: PlayerId
    absent: PlayerId | None = None
    """A host who stepped away or fell silent gets the role back on their return."""
    seen_at: float = 0
    """When the host last pressed anything."""
    active: tuple[PlayerId, ...] = ()
    """The members who have acted and not fallen silent since, the latest first."""


class EndVote(Struct):
    voters: tuple[int, ...] = ()
    until: float = 0


class Choices(Struct):
    """What the table has chosen for the rounds and games to come."""

    settings: Values = {}
    round_settings: Values = {}
    open_to_all: bool = False
    """Whether every player may change the settings."""
    preset: str = ""
    """The key of the preset that was last chosen here. The rules may have been changed since."""
    opener: PlayerId | None = None
    switch_to: str | None = None


class Progress(Struct):
    """What the table remembers of the play, beyond the game's own state."""

    game_id: int = 0
    moves: int = 0
    last_move: tuple[PlayerId, str] | None = None
    """Who played last, and the move's verb."""
    dealer_moved: bool = False
    """Whether the dealer made the last move."""
    fresh_sips: tuple[Sips, ...] = ()
    """The sips that the last move gave."""
    undecided: bool = False
    """This game would be rated, but no round of it has been played to its end."""
    losing_streak: tuple[PlayerId, int] | None = None
    """Who alone lost the last round, and how many in a row that makes."""
    ended_reign: float = 0
    """Seconds that the previous 100 man had reigned, when the title was last won at this table."""
    last_result: tuple[str, int] | None = None
    """The kind and the id of the last game that was played to a winner."""
    guesses: tuple[Guess, ...] = ()
    """This round's guesses. They are secret, and `redacted` leaves each viewer only their own."""
    seen_a_cup: tuple[PlayerId, ...] = ()
    """The players who have handed their cup to a computer in this round, and so cannot guess."""


class Evening(Struct):
    """What the table's people have been given this evening, at all of the server's tables."""

    totals: Mapping[PlayerId, int] = {}
    as_points: Mapping[PlayerId, int] = {}
    """The part of the totals that fell as points."""
    ends_at: float | None = None


class Ended(Struct):
    """The endings of the last move that had any. The table may have gone on to another game since."""

    number: int = 0
    """How many such moves there have been at this table."""
    kind: str = ""
    players: tuple[PlayerId, ...] = ()
    """Who sat at the table then."""
    events: tuple[Ending, ...] = ()
    pause: EndingPause | None = None
    """The pause in which these endings have the screen. None once it is over."""
    guesses: tuple[Guess, ...] = ()
    """The guesses that these endings have settled."""


class Table(Struct):
    id: int
    guild: int
    channel: int
    kind: str
    language: str
    """The language of whoever opened it."""
    hosting: Hosting
    clock: TurnClock
    voice: int | None = None
    """The voice channel where most of its players are, or last were."""
    muted: bool = False
    adults_only: bool = False
    """Whether its channel is age-restricted."""
    phase: Phase = Phase.LOBBY
    closing: Closing | None = None
    stamp: int = 0
    """Rises with each turn. A button carries it, so that a late press is known for one."""
    seats: tuple[Seat, ...] = ()
    people: Mapping[PlayerId, Person] = {}
    """The people who are seated, and those who have left but are still mentioned."""
    notes: tuple[Note, ...] = ()
    choices: Choices = field(default_factory=Choices)
    play: Progress = field(default_factory=Progress)
    ended: Ended = field(default_factory=Ended)
    evening: Evening = field(default_factory=Evening)
    end_vote: EndVote = field(default_factory=EndVote)

    def copy(self) -> "Table":
        """A copy whose parts can be changed. Mappings and tuples are shared, so replace them and never change them."""
        table = copy(self)
        table.seats = tuple(map(copy, self.seats))
        for part in ("hosting", "clock", "choices", "play", "ended", "evening", "end_vote"):
            setattr(table, part, copy(getattr(self, part)))
        return table

    @property
    def host(self) -> PlayerId:
        return self.hosting.host

    @property
    def key(self) -> TableKey:
        """An id is unique only within its server, since servers can move to another process."""
        return self.guild, self.id

    def seat(self, player: PlayerId | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    @property
    def seated(self) -> tuple[Person, ...]:
        return tuple(self.people[seat.player] for seat in self.seats)

    @property
    def names(self) -> dict[PlayerId, str]:
        """A different name for each player. Of two namesakes, whoever came first keeps theirs."""
        return told_apart({player: person.name for player, person in self.people.items()})

    def taken(self, player: PlayerId) -> Taken:
        points = self.evening.as_points.get(player, 0)
        return Taken(self.evening.totals.get(player, 0) - points, points)

    def seats_of(self, user: int) -> tuple[Seat, ...]:
        """An account's own seat, then its guests'."""
        seats = [seat for seat in self.seats if self.people[seat.player].user == user]
        return tuple(sorted(seats, key=lambda seat: self.people[seat.player].guest) if seats[1:] else seats)

    @property
    def present(self) -> tuple[Person, ...]:
        """The members who are seated and not away."""
        people = (self.people[seat.player] for seat in self.seats if not seat.away)
        return tuple(person for person in people if person.user and not person.guest)

    def ready(self, starter: Actor | None = None) -> tuple[PlayerId, ...]:
        """Who a new game would deal in. Whoever starts it is there, even if they were away until now."""
        own = self.seats_of(starter.user) if starter else ()
        there = tuple(seat.player for seat in self.seats if not seat.away or seat in own)
        return there[: GAMES[self.kind].most_players]

    @property
    def full(self) -> bool:
        return len(self.seats) >= GAMES[self.kind].most_players

    @property
    def votes_needed(self) -> int:
        return len(self.present) // 2 + 1

    def presses_for(self, actor: Actor | None, player: PlayerId) -> bool:
        """Only a computer moves without an actor."""
        person = self.people.get(player)
        return person is not None and (person.user == actor.user if actor else person.computer)

    def is_host(self, user: int) -> bool:
        return self.people[self.host].user == user

    def closes_at(self, timers: Timers) -> float | None:
        return self.clock.last_human_at + 60 * timers.idle if timers.idle else None
