"""Whom a picture is for."""

from dataclasses import dataclass

from cogs.reply import Reply
from core.dealer.dealer import Dealer
from render.words import Words, language_of


@dataclass(frozen=True, slots=True)
class StatsContext:
    words: Words
    """In the server's language if it has chosen one, since the picture may be for all."""
    zone: str
    now: float

    @classmethod
    async def of(cls, dealer: Dealer, reply: Reply) -> "StatsContext":
        settings = (await dealer.layers(reply.guild)).settings
        language = (
            reply.words.language if settings.bot.language == "auto" else language_of(settings.bot.language)
        )
        return cls(Words(language, reply.words.points), settings.table.time_zone, dealer.clock.now())
