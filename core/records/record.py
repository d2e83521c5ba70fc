"""What a record holds. Players go by their names."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.game import Opening
from core.moves import Move, Mover, PlayerId

FORMAT = 1


class InvalidRecordError(Exception):
    """Says, in one line, why this is no game. A move that the rules refuse is not such a case."""


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    opening: Opening
    dice: tuple[int, ...]
    """In the order rolled, with `UNSEEN` for each that was never revealed."""
    moves: tuple[Move, ...]
    made_by: Mapping[int, Mover] = field(default_factory=dict)
    """By index, the moves that no person made."""
    computers: tuple[PlayerId, ...] = ()
    points: bool = False
    """Whether the server counts points instead of sips."""
