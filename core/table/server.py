"""What all of a server's tables share."""

from msgspec import Struct

from core.settings.declaration import Values
from core.settings.presets import SavedPreset
from core.table.people import Person


class Server(Struct, frozen=True):
    id: int
    settings: Values = {}
    hundred_man: Person | None = None
    title_role: int | None = None
    """The role that follows the 100 man."""
    crowned_at: float | None = None
    last_stored_id: int = 0
    """The highest id of its games when it was read from storage."""
    presets: tuple[SavedPreset, ...] = ()
