"""The made-up servers. Each id follows from a server's number, so 20,000 of them cost no memory."""

import itertools
import time
from dataclasses import dataclass, field

from tests.wire.standin.limits import Json

TOKEN = "bWFkZS11cC1ib3Q.d2lyZQ.this-token-opens-only-the-stand-in"
CLIENT_SECRET = "this-secret-opens-only-the-stand-in"
BOT = 900_000_000_000_000_001
CHANNELS, VOICE_CHANNELS, ROLES = 30, 5, 20
VOICE = CHANNELS - VOICE_CHANNELS  # The number of a server's first voice channel.
ADMIN = 99  # The number of the member who owns the server.

RIGHTS = {
    "view_channel": 1 << 10,
    "send_messages": 1 << 11,
    "embed_links": 1 << 14,
    "attach_files": 1 << 15,
    "read_message_history": 1 << 16,
    "connect": 1 << 20,
    "speak": 1 << 21,
    "use_application_commands": 1 << 31,
    "send_messages_in_threads": 1 << 38,
    "set_voice_channel_status": 1 << 48,
}
EVERYONE = sum(RIGHTS.values())
MANAGE_CHANNELS, MANAGE_ROLES, ALL_RIGHTS = 1 << 4, 1 << 28, (1 << 53) - 1

_FIRST_SERVER, _EPOCH_MS, _JOINED = 250_000_000_000, 1_420_070_400_000, "2024-01-01T00:00:00+00:00"
_serial = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def guild_id(server: int) -> int:
    return (_FIRST_SERVER + server) << 22


def channel_id(server: int, channel: int = 0) -> int:
    return guild_id(server) + 1 + channel


def user_id(server: int, member: int) -> int:
    return guild_id(server) + 1000 + member


def badge_role(server: int) -> int:
    """The one role that no channel has an overwrite for."""
    return guild_id(server) + 100 + ROLES - 1


def guild_of(channel_or_user: int) -> int:
    return channel_or_user >> 22 << 22


class Refusal(Exception):
    """One of Discord's error responses."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


@dataclass
class World:
    """How the servers differ from their defaults, and their payloads."""

    servers: int
    names: dict[int, str] = field(default_factory=dict)
    added: dict[int, str] = field(default_factory=dict)
    in_activity: dict[str, set[int]] = field(default_factory=dict)
    """By instance, which is named for its channel."""
    listed_late: dict[str, int] = field(default_factory=dict)
    """Whom the next answer about that instance leaves out."""
    denied: dict[int, int] = field(default_factory=dict)
    in_voice: dict[int, dict[int, int]] = field(default_factory=dict)
    voice_status: dict[int, str | None] = field(default_factory=dict)
    unkind: bool = True
    """Where Discord's docs leave the answer open, it is the one that is hardest on a bot."""
    blemishes: list[str] = field(default_factory=list)
    """What Discord would accept, and a player would mind."""

    def guilds(self, shard: int, shard_count: int) -> list[int]:
        return [guild for guild in map(guild_id, range(self.servers)) if (guild >> 22) % shard_count == shard]

    def bot_rights(self, channel: int) -> int:
        return (EVERYONE | MANAGE_CHANNELS) & ~self.denied.get(channel, 0)

    def require(self, channel: int, *rights: str) -> None:
        server = (channel >> 22) - _FIRST_SERVER
        if not (0 <= server < self.servers and 0 <= channel - channel_id(server) < CHANNELS):
            raise Refusal(404, 10003, "Unknown Channel")
        if not self.bot_rights(channel) & RIGHTS["view_channel"]:
            raise Refusal(403, 50001, "Missing Access")
        if any(not self.bot_rights(channel) & RIGHTS[right] for right in rights):
            raise Refusal(403, 50013, "Missing Permissions")

    def user(self, user: int) -> Json:
        name = "Dobbeltafel" if user == BOT else f"Player {user - guild_of(user) - 1000}"
        return {
            "id": str(user),
            "username": name.lower().replace(" ", ""),
            "global_name": self.names.get(user, name),
            "discriminator": "0",
            "avatar": f"{user:032x}",
            "bot": user == BOT,
        }

    def member(self, guild: int, user: int) -> Json:
        roles = [str(guild + 101)] if user == BOT else []
        return {
            "user": self.user(user),
            "roles": roles,
            "joined_at": self.added.get(guild, _JOINED),
            "flags": 0,
        }

    def voice_state(self, guild: int, user: int) -> Json:
        channel = self.in_voice.get(guild, {}).get(user)
        return {"user_id": str(user), "channel_id": channel and str(channel), "session_id": f"voice-{user}"}

    def channel(self, channel: int) -> Json:
        guild = guild_of(channel)
        number = channel - guild - 1
        overwrites = [
            {"id": str(guild + 102 + (number + n) % (ROLES - 3)), "type": 0, "allow": "2048", "deny": "8192"}
            for n in range(3)
        ]
        if denied := self.denied.get(channel):
            overwrites.append({"id": str(BOT), "type": 1, "allow": "0", "deny": str(denied)})
        kind = {"type": 2, "bitrate": 64000, "user_limit": 0} if number >= VOICE else {"type": 0}
        return kind | {
            "id": str(channel),
            "guild_id": str(guild),
            "name": f"channel-{number}",
            "position": number,
            "permission_overwrites": overwrites,
        }

    def _hidden(self, guild: int) -> Json:
        """A voice channel that the bot cannot see, without its bitrate and its user limit."""
        shut = {"id": str(guild), "type": 0, "allow": "0", "deny": str(RIGHTS["view_channel"])}
        about = {"id": str(guild + 1 + CHANNELS), "guild_id": str(guild), "name": "___hidden___"}
        return about | {"type": 2, "position": CHANNELS, "permission_overwrites": [shut]}

    def guild(self, guild: int) -> Json:
        roles = [{"id": str(guild), "name": "@everyone", "permissions": str(EVERYONE), "position": 0}]
        roles += [
            {"id": str(guild + 100 + n), "name": f"role-{n}", "permissions": "0", "position": n}
            for n in range(1, ROLES)
        ]
        roles[1] |= {"permissions": str(MANAGE_CHANNELS | MANAGE_ROLES), "position": ROLES}
        talking = self.in_voice.get(guild, {})
        return {
            "id": str(guild),
            "name": f"Server {(guild >> 22) - _FIRST_SERVER}",
            "unavailable": False,
            "owner_id": str(guild + 1000 + ADMIN),
            "member_count": 100,
            "roles": roles,
            "channels": [
                *(self.channel(guild + 1 + n) for n in range(CHANNELS)),
                *[self._hidden(guild)] * self.unkind,
            ],
            "members": [self.member(guild, user) for user in {BOT, *talking}],
            "voice_states": [self.voice_state(guild, user) for user in talking],
        }
