"""What a player can do in any game. An action's `verb` and fields are its form in a record."""

from dataclasses import astuple, dataclass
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


@dataclass(frozen=True, slots=True)
class Leave(Action):
    verb = "leave"


@dataclass(frozen=True, slots=True)
class StepOut(Leave):
    """Leaving, for someone who was seated by another and never played. It counts in no result."""

    verb = "step_out"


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
