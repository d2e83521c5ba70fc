"""Reading people."""

from collections.abc import Sequence
from typing import Any

import msgspec

from core.table.people import Person

PERSON = (
    "p.id, p.name, p.user, p.guest, p.level, p.points, p.sip_limit, p.ping, p.hidden, p.asks_for_cup,"
    " p.limit_told_until, p.off_boards"
)
"""The columns that `person` reads, from `players AS p`."""

SHOWN_PERSON = PERSON.replace(
    "p.hidden",
    """p.hidden OR p.guest AND EXISTS (
        SELECT 1 FROM players INDEXED BY players_by_user WHERE guild = p.guild AND user = p.user AND hidden
    )""",
)
"""`PERSON` for showing to others: a member who hides also hides their guests. Never save the result again."""


def person(row: Sequence[Any]) -> Person:
    """The columns are in the order of the fields. SQLite's 0 and 1 become booleans."""
    return msgspec.convert(dict(zip(Person.__struct_fields__, row, strict=True)), Person, strict=False)
