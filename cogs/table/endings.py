"""When a round ends, its message becomes its picture. The next round does not wait for the drawing."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from cogs.avatars import Avatars
from cogs.message import Message, file_of
from cogs.painter import draw
from cogs.reply import Reply
from core.dealer.tasks import BackgroundTasks
from core.events import Ending
from core.refusal import Refused
from render.game import Artist
from render.games import artist_for
from render.post import HEADLINE_LIMIT, Post
from render.text.markup import fit
from render.text.table import ending
from render.text.table_text import TableText

log = logging.getLogger(__name__)


async def close_page(
    avatars: Avatars,
    tasks: BackgroundTasks,
    texts: TableText,
    old: discord.PartialMessage,
    press: Reply | None,
) -> None:
    """A press is answered at once with the outcome in words, since an upload may take too long for it."""
    posts = [ending(texts, ended) for ended in texts.table.endings]
    headline = fit((line for post in posts for line in post.headline.splitlines()), HEADLINE_LIMIT)
    in_words = replace(next((post for post in reversed(posts) if post.has_card), Post()), headline=headline)
    drawn = [(artist, ended) for ended in texts.table.endings if (artist := artist_for(ended))]
    if press:
        with suppress(discord.HTTPException):
            await press.edit_pressed(Message(Post(headline) if drawn else in_words))
            if not drawn:
                return
    tasks.run(_illustrate(avatars, texts, drawn, in_words, partial(_deliver, old, press)))


async def _illustrate(
    avatars: Avatars,
    texts: TableText,
    drawn: list[tuple[Artist, Ending]],
    in_words: Post,
    deliver: Callable[[Message], Awaitable[None]],
) -> None:
    """Without a picture, for whatever reason, the dice are listed in text."""
    try:
        if drawn:
            portraits = await avatars.portraits(texts.table.people.values())
            files = [file_of(await draw(artist, ended, portraits, texts.words)) for artist, ended in drawn]
            await deliver(Message(Post(in_words.headline), files=files))
            return
    except (discord.HTTPException, Refused) as error:
        log.warning("A picture for channel %d was left out: %s", texts.table.channel, error)
    except Exception:
        log.exception("A picture for channel %d failed", texts.table.channel)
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
