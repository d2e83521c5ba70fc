"""What a player can do in any game. An action's `verb` and fields are its form in a record."""

from dataclasses import astuple, dataclass
from enum import StrEnum, auto
from typing import ClassVar

from core.settings.declaration import Values

PlayerId = str
"""Opaque at a live table; a name in a record."""


@dataclass(frozen=True, slots=True)
class Action:
    verb: ClassVar[str]
    reveals: ClassVar[bool] = False
    """Whether this action shows the dice that were rolled in secret before it."""
    names_player: ClassVar[bool] = False
    """Whether this action's one argument is a player."""

    @property
    def named_player(self) -> PlayerId | None:
        return astuple(self)[0] if self.names_player else None


@dataclass(frozen=True, slots=True)
class Move:
    player: PlayerId | None
    action: Action


class Mover(StrEnum):
    PERSON = auto()
    DEALER = auto()
    COMPUTER = auto()


@dataclass(frozen=True, slots=True)
class Leave(Action):
    verb = "leave"


@dataclass(frozen=True, slots=True)
class StepOut(Leave):
    """Leaving, for someone who was seated by another and never played. It counts in no result."""

    verb = "step_out"


@dataclass(frozen=True, slots=True)
class HandOver(Action):
    """Leave, and let a newcomer play on in this seat, so that the round stands."""

    verb = "hand_over"
    names_player = True

    heir: PlayerId


@dataclass(frozen=True, slots=True)
class Join(Action):
    verb = "join"


@dataclass(frozen=True, slots=True)
class Away(Action):
    """Sit out the rounds that have not begun, and take no sips."""

    verb = "away"


@dataclass(frozen=True, slots=True)
class Back(Action):
    verb = "back"


@dataclass(frozen=True, slots=True)
class Title(Action):
    """This player won the server's title elsewhere. Without a player, the title was cleared."""

    verb = "title"


@dataclass(frozen=True, slots=True)
class Amend(Action):
    """These settings change from the next round on."""

    verb = "settings"
    values: Values


@dataclass(frozen=True, slots=True)
class AmendRound(Action):
    """These are all the settings that hold for the next round only."""

    verb = "round_settings"
    values: Values


TABLE_ACTIONS = (Leave, StepOut, HandOver, Join, Away, Back, Title, Amend, AmendRound)
"""How the table tells a game of what happens around it. No player can play one as a move."""
