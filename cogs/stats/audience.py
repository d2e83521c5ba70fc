"""Whom a picture is for."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cogs.reply import Reply
from render.words import Words, language_of

if TYPE_CHECKING:
    from cogs.bot import DiceBot


@dataclass(frozen=True, slots=True)
class Audience:
    words: Words
    """In the server's language if it has chosen one, since the picture may be for all."""
    zone: str
    now: float

    @classmethod
    async def of(cls, bot: "DiceBot", reply: Reply) -> "Audience":
        settings = (await bot.dealer.layers(reply.guild)).settings
        language = (
            reply.words.language if settings.bot.language == "auto" else language_of(settings.bot.language)
        )
        return cls(Words(language, reply.words.points), settings.table.time_zone, bot.dealer.clock.now())
