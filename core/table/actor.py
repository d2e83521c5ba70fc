"""Who gives a command, with which rights, and whether their tap was aimed."""

from dataclasses import dataclass
from math import inf

from core.refusal import Reason, Refused

AIMING_SECONDS = 0.5
"""A tap on a control that has been in its place for less was aimed at something else."""


@dataclass(frozen=True, slots=True)
class Account:
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Tap:
    """For how many seconds the tapped control had been on its player's screen, as the front end measured it."""

    in_place: float = inf
    """The seconds for which it had kept both its meaning and its place."""
    in_view: float = inf
    """The seconds for which it had kept its meaning, wherever it was."""

    @property
    def aimed(self) -> bool:
        return self.in_place >= AIMING_SECONDS

    def require_aim(self) -> None:
        if not self.aimed:
            raise Refused(Reason.TOO_SOON)


@dataclass(frozen=True, slots=True)
class Actor(Account):
    """The member behind a command, with their rights at that moment."""

    moderator: bool = False
    admin: bool = False
    voice: int | None = None
    """The voice channel that they are in."""
    tap: Tap = Tap()
    """What is typed, or chosen from a list, is always aimed."""
    may_sit: bool = True

    def require_admin(self) -> None:
        if not self.admin:
            raise Refused(Reason.ADMIN_ONLY)
