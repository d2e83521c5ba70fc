"""When a round ends, its message becomes its picture. The next round does not wait for the drawing."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from cogs.easel import draw
from cogs.message import Message, file_of
from cogs.reply import Reply
from core.aapje.events import Crowned, RoundResult
from core.events import Ending
from core.perudo.events import Reveal
from core.refusal import Refused
from render.pictures.crowning import draw_crowning
from render.pictures.picture import Picture, Portraits
from render.pictures.reveal import draw_reveal
from render.pictures.round_result import draw_round_result
from render.post import HEADLINE_LIMIT, Post
from render.text.markup import fit
from render.text.table import ending
from render.text.teller import Teller
from render.words import Words

if TYPE_CHECKING:
    from cogs.bot import DiceBot

log = logging.getLogger(__name__)

ARTISTS: dict[type[Ending], Callable[[Any, Portraits, Words], Picture]] = {
    Reveal: draw_reveal,
    RoundResult: draw_round_result,
    Crowned: draw_crowning,
}


async def close_page(
    bot: "DiceBot", teller: Teller, old: discord.PartialMessage, press: Reply | None
) -> None:
    """A press is answered at once with the outcome in words, since an upload may take too long for it."""
    posts = [ending(teller, ended) for ended in teller.table.endings]
    headline = fit((line for post in posts for line in post.headline.splitlines()), HEADLINE_LIMIT)
    in_words = replace(next((post for post in reversed(posts) if post.has_card), Post()), headline=headline)
    drawn = [ended for ended in teller.table.endings if type(ended) in ARTISTS]
    if press:
        with suppress(discord.HTTPException):
            await press.edit_pressed(Message(Post(headline) if drawn else in_words))
            if not drawn:
                return
    bot.errands.run(_illustrate(bot, teller, drawn, in_words, partial(_deliver, old, press)))


async def _illustrate(
    bot: "DiceBot",
    teller: Teller,
    drawn: list[Ending],
    in_words: Post,
    deliver: Callable[[Message], Awaitable[None]],
) -> None:
    """Without a picture, for whatever reason, the dice are listed in text."""
    try:
        if drawn:
            portraits = await bot.avatars.portraits(teller.table.people.values())
            files = [
                file_of(await draw(ARTISTS[type(ended)], ended, portraits, teller.words)) for ended in drawn
            ]
            await deliver(Message(Post(in_words.headline), files=files))
            return
    except (discord.HTTPException, Refused) as error:
        log.warning("A picture for channel %d was left out: %s", teller.table.channel, error)
    except Exception:
        log.exception("A picture for channel %d failed", teller.table.channel)
    with suppress(discord.HTTPException):
        await deliver(Message(in_words))


async def _deliver(old: discord.PartialMessage, press: Reply | None, message: Message) -> None:
    """By the press's token while that lives, else through the channel; anew if the round's message is gone."""
    if press:
        with suppress(discord.HTTPException):
            await press.edit_pressed(message)
            return
    try:
        await old.edit(**message.to_edit())
    except discord.NotFound:
        await old.channel.send(**message.to_send())
