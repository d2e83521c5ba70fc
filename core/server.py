"""What all of a server's tables share."""

from dataclasses import dataclass, field

from core.people import Person
from core.settings.declaration import Values


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    settings: Values = field(default_factory=dict)
    hundred_man: Person | None = None
    title_role: int | None = None
    """The role that follows the 100 man."""
