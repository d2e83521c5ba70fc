"""What a player can do in Aapje."""

from dataclasses import dataclass

from core.moves import Action, PlayerId


@dataclass(frozen=True, slots=True)
class Throw(Action):
    verb = "throw"


@dataclass(frozen=True, slots=True)
class Hold(Action):
    """Hold die 0 or 1, and throw the other."""

    verb = "hold"
    die: int


@dataclass(frozen=True, slots=True)
class Point(Action):
    """After a 31, when the free throw follows at once, or after a double that is handed out."""

    verb = "point"
    names_player = True
    target: PlayerId


@dataclass(frozen=True, slots=True)
class Stop(Action):
    verb = "stop"


@dataclass(frozen=True, slots=True)
class Skip(Action):
    verb = "skip"
