"""One player's time as a server's 100 man."""

from dataclasses import dataclass

from core.table.people import Person


@dataclass(frozen=True, slots=True)
class Reign:
    number: int
    """From 1 in each server."""
    holder: Person
    thrown: bool
    """False if an admin handed the title over."""
    began_at: float
    ended_at: float | None
    sips: int
    """Taken for doubles."""
