"""The REST routes that a dice bot can use, under their names in Discord's OpenAPI description."""

import re
from collections.abc import Callable
from typing import Any

from tests.wire.standin.chat import Draft, refuse_violations
from tests.wire.standin.gateway import GUILDS_PER_SHARD
from tests.wire.standin.interactions import Interactions
from tests.wire.standin.limits import Json, violations
from tests.wire.standin.world import BOT, Refusal, guild_of, snowflake

MESSAGE = "/channels/{channel_id}/messages/{message_id}"
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
APPLICATION = "/applications/{application_id}"

Handler = Callable[..., Any]
ROUTES: dict[str, Handler] = {}


def route(name: str) -> Callable[[Handler], Handler]:
    return lambda handler: ROUTES.setdefault(name, handler)


def _entry_points(commands: list[Json]) -> list[tuple[str, int | None]]:
    return [(each["name"], each.get("handler")) for each in commands if each.get("type") == 4]


class Routes:
    """Each handler takes the request's body and then its path's parameters. None is a 204."""

    def __init__(self, interactions: Interactions) -> None:
        self.interactions, self.chat, self.world = interactions, interactions.chat, interactions.world
        self.commands: list[Json] = []
        self.gateway_url = ""
        self.portal: Json = {}
        """How the application differs from a new one."""

    @route("GET /users/@me")
    def me(self, _: Draft) -> Json:
        return self.world.user(BOT)

    @route("GET /oauth2/applications/@me")
    def application(self, _: Draft) -> Json:
        about = {"name": "Dobbeltafel", "description": "", "icon": None, "verify_key": "", "flags": 0}
        access = {"bot_public": True, "bot_require_code_grant": False, "owner": self.world.user(BOT + 1)}
        return {"id": str(BOT), **about, **access, **self.portal}

    @route("GET /users/@me/guilds")
    def own_guilds(self, _: Draft) -> list[Json]:
        return [
            {"id": str(guild), "name": self.world.guild(guild)["name"]} for guild in self.world.guilds(0, 1)
        ]

    @route("GET /guilds/{guild_id}")
    def guild(self, _: Draft, guild: str) -> Json:
        by_gateway_only = ("channels", "members", "voice_states", "member_count", "unavailable")
        return {
            key: value for key, value in self.world.guild(int(guild)).items() if key not in by_gateway_only
        }

    @route("GET /guilds/{guild_id}/channels")
    def guild_channels(self, _: Draft, guild: str) -> list[Json]:
        return list(self.world.guild(int(guild))["channels"])

    @route("GET /gateway/bot")
    def gateway(self, _: Draft) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1}
        shards = -(-self.world.servers // GUILDS_PER_SHARD)
        return {"url": self.gateway_url, "shards": shards, "session_start_limit": starts}

    @route(f"GET {APPLICATION}/commands")
    def list_commands(self, _: Draft, application: str) -> list[Json]:
        return self.commands

    @route(f"PUT {APPLICATION}/commands")
    def set_commands(self, draft: Draft, application: str) -> list[Json]:
        commands: Any = draft.body
        refuse_violations(violations(commands))
        if _entry_points(self.commands) != _entry_points(commands):
            raise Refusal(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
        self.commands = [each | {"id": str(snowflake()), "application_id": application} for each in commands]
        return self.commands

    @route(f"GET {APPLICATION}/activity-instances/{{instance_id}}")
    def activity_instance(self, _: Draft, application: str, instance: str) -> Json:
        if instance not in self.world.in_activity:
            raise Refusal(404, 0, "404: Not Found")
        late = self.world.listed_late.pop(instance, None)
        place = {"kind": "gc", "channel_id": instance, "guild_id": str(guild_of(int(instance)))}
        return {
            "instance_id": instance,
            "location": place,
            "users": list(map(str, self.world.in_activity[instance] - {late})),
        }

    @route(f"GET {APPLICATION}/emojis")
    def list_emojis(self, _: Draft, application: str) -> Json:
        return {"items": list(self.chat.emojis.values())}

    @route(f"POST {APPLICATION}/emojis")
    def create_emoji(self, draft: Draft, application: str) -> Json:
        name, key = draft.body["name"], str(snowflake())
        if not re.fullmatch(r"\w{2,32}", name, re.ASCII) or name in (
            e["name"] for e in self.chat.emojis.values()
        ):
            refuse_violations([f"emoji name {name!r} is invalid or taken"])
        if len(draft.body["image"]) * 3 / 4 > 256 << 10:
            raise Refusal(400, 50045, "File uploaded exceeds the maximum size")
        return self.chat.emojis.setdefault(key, {"id": key, "name": name})

    @route(f"DELETE {APPLICATION}/emojis/{{emoji_id}}")
    def delete_emoji(self, _: Draft, application: str, emoji: str) -> None:
        if not self.chat.emojis.pop(emoji, None):
            raise Refusal(404, 10014, "Unknown Emoji")

    @route("GET /guilds/{guild_id}/members/{user_id}")
    def member(self, _: Draft, guild: str, user: str) -> Json:
        if int(user) != BOT and guild_of(int(user)) != int(guild):
            raise Refusal(404, 10007, "Unknown Member")
        return self.world.member(int(guild), int(user))

    @route("PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}")
    @route("DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}")
    def set_role(self, draft: Draft, guild: str, user: str, role: str) -> None:
        self.member(draft, guild, user)

    @route("GET /users/{user_id}")
    def user(self, _: Draft, user: str) -> Json:
        return self.world.user(int(user))

    @route("GET /channels/{channel_id}")
    def channel(self, _: Draft, channel: str) -> Json:
        self.world.require(int(channel))
        return self.world.channel(int(channel))

    @route("PUT /channels/{channel_id}/voice-status")
    def set_voice_status(self, draft: Draft, channel: str) -> None:
        self.world.require(int(channel), "set_voice_channel_status")
        if len(draft.body["status"] or "") > 500:
            refuse_violations(["voice status is longer than 500"])
        self.world.voice_status[int(channel)] = draft.body["status"]

    @route("POST /channels/{channel_id}/messages")
    def post(self, draft: Draft, channel: str) -> Json:
        self.world.require(int(channel), "send_messages", *["attach_files"] * bool(draft.files))
        return self.chat.post(int(channel), draft)

    @route("GET /channels/{channel_id}/messages")
    def history(self, _: Draft, channel: str) -> list[Json]:
        """The newest 50, as without a limit."""
        self.world.require(int(channel), "read_message_history")
        return self.chat.channels[int(channel)].seen_by(None, 50)[::-1]

    @route(f"GET {MESSAGE}")
    def message(self, _: Draft, channel: str, message: str) -> Json:
        self.world.require(int(channel), "read_message_history")
        return self.chat.find(int(channel), int(message))

    @route(f"PATCH {MESSAGE}")
    def edit(self, draft: Draft, channel: str, message: str) -> Json:
        self.world.require(int(channel), *["attach_files"] * bool(draft.files))
        return self.chat.edit(self.chat.find(int(channel), int(message)), draft)

    @route(f"DELETE {MESSAGE}")
    def delete(self, _: Draft, channel: str, message: str) -> None:
        self.world.require(int(channel))
        self.chat.delete(self.chat.find(int(channel), int(message)))

    @route("POST /interactions/{interaction_id}/{interaction_token}/callback")
    def answer(self, draft: Draft, interaction: str, token: str) -> Json:
        return self.interactions.answer(token, draft)

    @route(f"POST {WEBHOOK}")
    def follow_up(self, draft: Draft, webhook: str, token: str) -> Json:
        return self.interactions.follow_up(token, draft)

    @route(f"GET {WEBHOOK}/messages/{{message_id}}")
    def token_message(self, _: Draft, webhook: str, token: str, message: str) -> Json:
        return self.interactions.find(token, message)

    @route(f"PATCH {WEBHOOK}/messages/{{message_id}}")
    def token_edit(self, draft: Draft, webhook: str, token: str, message: str) -> Json:
        return self.interactions.edit(token, message, draft)

    @route(f"DELETE {WEBHOOK}/messages/{{message_id}}")
    def token_delete(self, _: Draft, webhook: str, token: str, message: str) -> None:
        self.chat.delete(self.interactions.find(token, message))
