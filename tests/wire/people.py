"""Someone in a channel, who reads messages, types commands and presses what is there."""

from dataclasses import dataclass
from typing import Any

from tests.messages import controls, is_cup, text
from tests.wire.processes import PATIENCE, Discord
from tests.wire.standin.chat import EPHEMERAL
from tests.wire.standin.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT
from tests.wire.standin.limits import LABEL, ROW, TEXT_INPUT, Json
from tests.wire.standin.world import channel_id, user_id

__all__ = ["ROLE_SELECT", "USER_SELECT", "Answer", "Person", "controls", "is_cup", "text"]

USER_OPTION, USER_SELECT, ROLE_SELECT = 6, 5, 6


@dataclass(frozen=True)
class Answer:
    token: str
    began: float  # By `time.monotonic`, which all processes share.
    callback: int | None  # None is Discord's "This interaction failed".
    acknowledged_after: float | None
    shown_after: float | None
    shown: Json | None

    @property
    def message(self) -> Json:
        """The message or form that it led to, for a driver that cannot go on without one."""
        assert self.shown, f"An answer of type {self.callback} showed nothing"
        return self.shown

    @property
    def private(self) -> bool:
        return bool(self.shown and self.shown.get("flags", 0) & EPHEMERAL)

    @property
    def text(self) -> str:
        return text(self.shown or {})


@dataclass(frozen=True)
class Person:
    discord: Discord
    server: int = 0
    number: int = 0
    room: int = 0
    locale: str = "en-US"
    patience: float = PATIENCE

    @property
    def id(self) -> int:
        return user_id(self.server, self.number)

    @property
    def channel(self) -> int:
        return channel_id(self.server, self.room)

    async def read(self, last: int = 50) -> list[Json]:
        seen = await self.discord("read", channel=self.channel, user=self.id, last=last)
        return list(seen["messages"])

    async def command(self, name: str, focus: str | None = None, **options: Any) -> Answer:
        """Type a command that the bot has registered; with `focus`, ask for that option's suggestions."""
        data: Json = {"options": [], "users": []}
        level, known = data, await self.discord("commands")
        for word in name.split():
            (found,) = (each for each in known if each["name"] == word)
            level["options"].append({"name": word, "type": found["type"], "options": []})
            level, known = level["options"][0], found.get("options", [])
        kinds = {option["name"]: option["type"] for option in known}
        for key, value in options.items():
            if kinds[key] == USER_OPTION:
                data["users"].append(value := str(value))
            level["options"].append(
                {"name": key, "type": kinds[key], "value": value, "focused": key == focus}
            )
        return await self._interact(
            AUTOCOMPLETE if focus else COMMAND, data | data["options"][0] | {"id": "1"}
        )

    async def press(self, message: Json, control: Json, *values: str | int) -> Answer:
        """Press a button, or choose `values` in a menu."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values:
            data["values"] = list(map(str, values))
        if control["type"] == USER_SELECT:
            data["users"] = data["values"]
        aiming = self.discord.aiming * (2 if ":exact:" in control["custom_id"] else 1)
        return await self._interact(COMPONENT, data, message, aiming)

    async def submit(self, modal: Json, typed: str, message: Json | None = None) -> Answer:
        """Type the same text in each of a modal's inputs, and take the first option of each menu."""

        def fill(part: Json) -> Json:
            if part["type"] == ROW:
                return {"type": ROW, "components": list(map(fill, part["components"]))}
            if part["type"] == LABEL:
                return {"type": LABEL, "component": fill(part["component"])}
            filled = {key: part[key] for key in ("type", "custom_id") if key in part}
            if part["type"] == TEXT_INPUT:
                return filled | {"value": typed[: part.get("max_length")]}
            return filled | {"values": [option["value"] for option in part.get("options", [])[:1]]}

        data = {"custom_id": modal["custom_id"], "components": list(map(fill, modal["components"]))}
        return await self._interact(MODAL_SUBMIT, data, message)

    async def _interact(
        self, kind: int, data: Json, message: Json | None = None, aiming: float = 0
    ) -> Answer:
        who = {"channel": self.channel, "user": self.id, "locale": self.locale, "patience": self.patience}
        return Answer(
            **await self.discord("interact", kind=kind, data=data, message=message, aiming=aiming, **who)
        )
