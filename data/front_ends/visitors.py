"""Each channel's invitation, and the browsers of those who came by one."""

from dataclasses import astuple, dataclass, field
from typing import Literal

from data.database import Database

_INVITATION = "guild, channel, secret, television, expires_at"


@dataclass(frozen=True, slots=True)
class Invitation:
    guild: int
    channel: int
    secret: str = field(repr=False)
    television: str = field(repr=False)
    """The secret of the television's link."""
    expires_at: float


@dataclass(frozen=True, slots=True)
class Visitor:
    user: int
    name: str
    browser: bytes = field(repr=False)
    claimed: bool


async def save_invitation(database: Database, invitation: Invitation) -> None:
    sql = f"INSERT OR REPLACE INTO invitations ({_INVITATION}) VALUES (?, ?, ?, ?, ?)"
    await database.writer.write([(sql, astuple(invitation))])


async def invitation_to(database: Database, guild: int, channel: int, now: float) -> Invitation | None:
    return await _invitation(database, "guild = ? AND channel = ?", guild, channel, now)


async def invitation_with(
    database: Database, kind: Literal["secret", "television"], secret: str, now: float
) -> Invitation | None:
    return await _invitation(database, f"{kind} = ?", secret, now)


async def visitors_of(database: Database, guild: int, user: int | None = None) -> list[Visitor]:
    """A server's visitors, the newest first. With `user`, only that one."""
    rows = await database.read(
        "SELECT v.user, p.name, v.browser, v.claimed FROM visitors AS v"
        " CROSS JOIN players AS p INDEXED BY players_by_user ON p.guild = v.guild AND p.user = v.user"
        " WHERE v.guild = ?1 AND coalesce(v.user = ?2, 1) AND NOT p.guest ORDER BY v.since DESC",
        (guild, user),
    )
    return [Visitor(user, name, browser, bool(claimed)) for user, name, browser, claimed in rows]


async def _invitation(database: Database, which: str, *parameters: object) -> Invitation | None:
    sql = f"SELECT {_INVITATION} FROM invitations WHERE {which} AND expires_at > ?"
    return next((Invitation(*row) for row in await database.read(sql, parameters)), None)
