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
    """After a 31. The free throw follows at once."""

    verb = "point"
    names_player = True
    target: PlayerId


@dataclass(frozen=True, slots=True)
class Stop(Action):
    verb = "stop"


@dataclass(frozen=True, slots=True)
class Skip(Action):
    verb = "skip"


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
    """This player became the 100 man elsewhere. Without a player, the title was cleared."""

    verb = "title"
