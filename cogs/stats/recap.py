"""`/recap`, and the button on a table that has ended. A recap is private until its reader shares it."""

from collections import deque
from datetime import date
from typing import TYPE_CHECKING, Any

import discord
from discord import ButtonStyle
from discord.ext import commands

from cogs.controls import Control, Rows, button
from cogs.easel import draw
from cogs.presses import press
from cogs.reply import Reply, Sorry
from cogs.slash import slash
from cogs.stats.audience import Audience
from cogs.stats.sitters import Sitters
from core.stats.periods import evening_of
from data.stats import evenings
from render.charts.recap import draw_recap, pictured
from render.pictures.picture import Picture
from render.post import Post
from render.text.markup import plain, small
from render.text.stats import masked, short_date
from render.text.stats_dates import read_evening

if TYPE_CHECKING:
    from cogs.bot import DiceBot

LONGEST_ECHO = 40


class Recap(commands.Cog):
    def __init__(self, bot: "DiceBot", sitters: Sitters) -> None:
        self._bot, self._sitters = bot, sitters
        self._shared: deque[tuple[int | None, str]] = deque(maxlen=256)

    @slash("stats.commands.recap")
    async def recap(self, interaction: discord.Interaction[Any], date: str | None = None) -> None:
        reply = Reply.of(interaction)
        audience = await Audience.of(self._bot, reply)
        await reply.private(
            *await self._preview(reply, audience, _typed(date, reply, audience) if date else None)
        )

    @press("recap")
    async def of_table(self, reply: Reply, table: str) -> None:
        audience = await Audience.of(self._bot, reply)
        async with self._bot.database.snapshot() as connection:
            day = await evenings.evening_of_table(connection, reply.guild, int(table), audience.zone)
        await reply.private(*await self._preview(reply, audience, day))

    @press("recap_on")
    async def of_evening(self, reply: Reply, day: str) -> None:
        audience = await Audience.of(self._bot, reply)
        await reply.replace(*await self._preview(reply, audience, date.fromisoformat(day)))

    @press("recap_share")
    async def share(self, reply: Reply, day: str) -> None:
        if (reply.pressed, day) in self._shared:
            return  # A second tap.
        self._shared.append((reply.pressed, day))
        try:
            await reply.acknowledge()
            audience = await Audience.of(self._bot, reply)
            picture, _ = await self._draw(reply, audience, date.fromisoformat(day))
            credit = small(audience.words("stats.shared_by", name=plain(reply.actor.name)))
            await reply.public(Post(credit, picture=picture))
        except Exception:
            self._shared.remove((reply.pressed, day))
            raise
        await reply.replace(reply.words("stats.shared"))

    async def _preview(self, reply: Reply, audience: Audience, day: date | None) -> tuple[Post, Rows]:
        async with self._bot.database.snapshot() as connection:
            day = day or await evenings.evening_before(connection, reply.guild)
            day = day or evening_of(audience.now, audience.zone)
            earlier = await evenings.evening_before(connection, reply.guild, day)
            later = await evenings.evening_after(connection, reply.guild, day)
        picture, played = await self._draw(reply, audience, day)
        row: list[Control] = []
        if played:
            row.append(button(reply.words("stats.share"), "recap_share", day, style=ButtonStyle.primary))
        if earlier:
            row.append(button(f"◀ {short_date(earlier, reply.words)}", "recap_on", earlier))
        if later:
            row.append(button(f"{short_date(later, reply.words)} ▶", "recap_on", later))
        return Post(picture=picture), [row]

    async def _draw(self, reply: Reply, audience: Audience, day: date) -> tuple[Picture, bool]:
        """Also whether anyone played."""
        async with self._bot.database.snapshot() as connection:
            evening = await evenings.evening(connection, reply.guild, day, audience.zone)
        people = [masked(evening.people[player], audience.words) for player in pictured(evening)]
        portraits = await self._sitters.portraits(reply, people)
        return await draw(draw_recap, evening, portraits, audience.words), bool(evening.players)


def _typed(typed: str, reply: Reply, audience: Audience) -> date:
    day = read_evening(typed, audience.now, audience.zone)
    if day is None:
        raise Sorry(reply.words("stats.recap.bad_date", typed=plain(typed[:LONGEST_ECHO])))
    if day > evening_of(audience.now, audience.zone):
        raise Sorry(reply.words("stats.recap.future"))
    return day
