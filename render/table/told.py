"""The values in which a table is told. The live page gets the structs as they are: see `activity/page/types.js`."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from core.commands.command import PlayerCommand
from core.events import Sips
from core.moves import PlayerId
from render.spans import Die, Text


class Rank(IntEnum):
    """How much a line of news matters. The higher stays when there is no room, and stands nearer the buttons."""

    EARLIER = 0
    """What happened before the last move."""
    NOTE = 1
    """What someone did at the table, outside the game."""
    SETTINGS = 2
    WAITING = 3
    """What the table is waiting for."""
    RULE = 4
    """What is different in this round."""
    MOVE = 5
    """What the last move did."""
    SIPS = 6


class Line(Struct, frozen=True, omit_defaults=True):
    text: Text
    small: bool = False
    rank: Rank = Rank.EARLIER


class Place(Struct, omit_defaults=True):
    """What lies in front of one player."""

    dice: Sequence[Die] = ()
    covered: int = 0
    """The number of dice under their cup."""
    lost: int = 0
    """The number of dice that their cup has lost."""
    value: Text = ""
    """Their bid or their throw, as short as can be."""
    detail: Text = ""
    """The same, where there is a line for it."""
    tone: Literal["", "out", "idle", "lowest", "loser", "winner"] = ""
    outcome: str = ""
    """What an ending did to them, such as "−1"."""


class Plaque(Struct, omit_defaults=True):
    """What the play is about, such as the bid or the pot."""

    caption: Text = ""
    value: Text = ""
    detail: Text = ""


class Overview(NamedTuple):
    """The table as anyone may see it."""

    title: str = ""
    places: dict[PlayerId, Place] = {}  # noqa: RUF012
    plaque: Plaque = Plaque()
    subtitle: str = ""
    footnote: Text = ""
    """This and the subtitle say in words what the plaque and the places show."""
    history: Sequence[Text] = ()
    news: Sequence[Line] = ()
    sips: Sequence[Sips] = ()
    """Those that have just fallen."""


class ToldEnding(NamedTuple):
    verdict: Sequence[Line]
    overview: Overview = Overview()
    background: Sequence[Text] = ()
    """How it came to this."""
    cry: Text = ""
    """With the suspense, it is said first, and gives nothing away."""
    suspense: Text = ""
    lifts: Sequence[tuple[PlayerId, int]] = ()
    """The cups in the order in which they go up, each with the count that it brings the table to."""
    counted: Plaque | None = None
    """Its value follows that count."""


class Option(NamedTuple):
    value: int | str | None
    label: str
    about: str = ""
    chosen: bool = False
    emoji: str = ""


class Choices(NamedTuple):
    """Each option is a value for one field of a control's command, or of its action."""

    field: str
    title: Text
    options: Sequence[Option]
    name: str = ""
    """For a screen reader."""


class Control(Struct, frozen=True):
    """A button, or with `choices` a list."""

    key: str
    label: str
    command: PlayerCommand
    usable: bool = True
    """One that cannot be used keeps its place."""
    tone: Literal["", "primary", "success", "danger", "bid"] = ""
    emoji: str | Die = ""
    brief: Text = ""
    """In place of the label, on a screen that draws its own buttons."""
    choices: Choices | None = None
    """For a bid, they are other counts. Any other control that has them does nothing until one is picked."""
    die: int | None = None
    seat: PlayerId | None = None
    """The die in the hand, or the seat, that it acts on. A screen that draws those lets the player tap them."""
    is_throw: bool = False
    """A screen may also take a swipe or a shake for it."""


class Hand(NamedTuple):
    """One player's dice and moves."""

    rows: Sequence[Sequence[Control]]
    dice: Sequence[Die] = ()
    value: Text = ""
    """What the dice are worth."""
    reading: Text = ""
    """It says in words which of the dice count."""
    notes: Sequence[Text] = ()
    held: int | None = None
    """The die that was not thrown again."""
    throw: int = 0
    """It changes whenever the dice have been thrown, and is 0 if they have been lying there."""
    last_throw: "Landing | None" = None
    """What lies there until the next player throws."""
    hints: Sequence["Hint"] = ()


class Hint(Struct, frozen=True, omit_defaults=True):
    """For a newcomer on turn."""

    key: str
    """By this a screen remembers that it has been read."""
    about: str
    """`table`, `dice`, `controls`, or the key of one control. One about `dice` may tell what they are."""
    text: Text


class Landing(Struct, frozen=True, omit_defaults=True):
    """Dice that were thrown in the open."""

    player: PlayerId
    dice: Sequence[Die]
    who: Text
    value: Text
    flourish: str = ""
    """The name of a special throw."""
    emoji: str = ""


class Card(Struct, frozen=True, omit_defaults=True):
    """A few lines on one subject. A screen that has room shows the picture above them."""

    title: str
    lines: Sequence[Text]
    picture: Sequence[Text] = ()
    """Its rows."""


class Rung(Struct, frozen=True, omit_defaults=True):
    """One throw in the ranking of all throws."""

    dice: Sequence[Die]
    value: Text
    mark: Literal["", "safe", "to_beat"] = ""
