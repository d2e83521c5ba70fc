"""Who is signed in at which channel's live table. A session also goes when its account is forgotten."""

from dataclasses import astuple, dataclass, field
from enum import StrEnum, auto

from data.database import Database

MOST_PER_ACCOUNT = 8
"""Sessions in one channel."""
_COLUMNS = "digest, guild, channel, user, language, expires_at, role"


class Role(StrEnum):
    MEMBER = auto()
    VISITOR = auto()
    """Anyone who came by invitation, also to a party."""
    ADMIN = auto()
    """A party's admin."""
    TELEVISION = auto()
    """Its link serves as its session, so none is stored."""


@dataclass(frozen=True, slots=True)
class Session:
    digest: bytes = field(repr=False)
    guild: int
    channel: int
    user: int
    language: str
    expires_at: float
    role: Role


async def save(database: Database, session: Session) -> None:
    own = "FROM live_sessions WHERE guild = ? AND channel = ? AND user = ?"
    oldest = f"SELECT digest {own} ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    account = (session.guild, session.channel, session.user)
    make_room = f"DELETE FROM live_sessions WHERE digest IN ({oldest})", (*account, MOST_PER_ACCOUNT - 1)
    insert = f"INSERT INTO live_sessions ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(session)
    await database.writer.write([make_room, insert])


async def find(database: Database, digest: bytes, now: float) -> Session | None:
    rows = await database.read(
        f"SELECT {_COLUMNS} FROM live_sessions WHERE digest = ? AND expires_at > ?", (digest, now)
    )
    for digest, guild, channel, user, language, expires_at, role in rows:
        return Session(digest, guild, channel, user, language, expires_at, Role(role))
    return None


async def end(database: Database, session: Session) -> None:
    """Ends all of that account's sessions in that channel."""
    sql = "DELETE FROM live_sessions WHERE guild = ? AND channel = ? AND user = ?"
    await database.writer.write([(sql, (session.guild, session.channel, session.user))])


async def remove_expired(database: Database, now: float) -> None:
    """Remove the sessions and invitations that have expired. If there are none, nothing is written."""
    for table in ("live_sessions", "invitations"):
        if await database.read(f"SELECT 1 FROM {table} WHERE expires_at <= ? LIMIT 1", (now,)):
            await database.writer.write([(f"DELETE FROM {table} WHERE expires_at <= ?", (now,))])
