"""A party in a voice channel: what its members hear, to hold against what the bot meant to play."""

from base64 import b64decode
from pathlib import Path

from tests.wire.party import Party
from tests.wire.people import Person
from tests.wire.processes import Bot, eventually
from tests.wire.standin.limits import Json
from tests.wire.standin.world import VOICE, channel_id, guild_of

Clip = list[bytes]
QUIET = 0.25
"""Seconds. The sounds of one move follow each other more closely."""


def noting_sounds(bot: Bot) -> Bot:
    notes = bot.folder / "sounds"
    notes.touch()
    bot.environment["NOTE_SOUNDS_IN"] = str(notes)
    return bot


def meant(bot: Bot, party: Party) -> list[Clip]:
    *whole_lines, _ = Path(bot.environment["NOTE_SOUNDS_IN"]).read_text().split("\n")
    notes = map(str.split, whole_lines)
    return [
        list(map(b64decode, packets)) for guild, *packets in notes if int(guild) == guild_of(party.channel)
    ]


async def heard(person: Person) -> list[Clip]:
    sounds = await person.discord("heard", user=person.id)
    assert sounds["lost"] == 0, f"{sounds['lost']} frames could not be decrypted"
    return [list(map(b64decode, packets)) for packets in sounds["packets"]]


async def enter(*people: Person, room: int = VOICE) -> None:
    """Into a voice channel, with nothing heard so far."""
    for person in people:
        await person.discord("listen", user=person.id)
        await person.discord("enter_voice", user=person.id, channel=channel_id(person.server, room))


async def call(party: Party) -> Json:
    return dict(await party.discord("call", guild=guild_of(party.channel)))


async def shares_keys(party: Party, *people: Person, after: int = 0) -> Json:
    """The bot's call, once its group is just these people, on a later connection than `after`."""

    async def formed() -> Json | None:
        now = await call(party)
        return (
            now if now["group"] == sorted(p.id for p in people) and (now["connection"] or 0) > after else None
        )

    return await eventually(formed)
