"""A `Post` as the arguments that discord.py takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from cogs.controls import ReadyView, Rows
from render.pictures.picture import Picture
from render.post import Post


@dataclass(frozen=True, slots=True)
class Message:
    post: Post
    rows: Rows = ()
    files: Sequence[discord.File] = ()
    pings: Sequence[int] = ()
    """The only accounts that a mention in it reaches."""

    @property
    def uploads(self) -> bool:
        return bool(self.files or self.post.picture)

    def to_send(self) -> dict[str, Any]:
        parts = self._parts()
        if any(self.rows):
            parts["view"] = ReadyView(self.rows)
        if self.uploads:
            parts["files"] = self._files()
        if self.pings:
            users = [discord.Object(user) for user in self.pings[:100]]
            parts["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=users, roles=False)
        return parts

    def to_edit(self) -> dict[str, Any]:
        """Whatever the message held before is replaced."""
        return self._parts() | {
            "view": ReadyView(self.rows) if any(self.rows) else None,
            "attachments": self._files(),
        }

    def _parts(self) -> dict[str, Any]:
        return {
            "content": self.post.headline or None,
            "embeds": [card(self.post)] if self.post.has_card else [],
        }

    def _files(self) -> list[discord.File]:
        for file in self.files:
            file.reset()  # An earlier attempt may have read it.
        return [*self.files, file_of(self.post.picture)] if self.post.picture else list(self.files)


def card(post: Post) -> discord.Embed:
    embed = discord.Embed(title=post.title or None, description=post.body or None, colour=post.colour)
    for section in post.sections:
        embed.add_field(name=section.title, value=section.text, inline=section.inline)
    return embed.set_footer(text=post.footer) if post.footer else embed


def file_of(picture: Picture) -> discord.File:
    """An attachment of its own shows larger on a phone than a card's image, and keeps its alt text."""
    return discord.File(BytesIO(picture.data), picture.filename, description=picture.alt)
