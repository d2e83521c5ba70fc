"""A `Post` as the arguments that discord.py takes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord.components import MediaGalleryComponent

from cogs.messages.components import Component, ReadyView, Rows, action_rows, disabled, with_standard_emojis
from cogs.messages.layout import layout
from cogs.messages.upload import Upload
from render.pictures.picture import Picture
from render.post import Post
from render.text.markup import lines, plain

CONTENT_LIMIT = 2000


@dataclass(frozen=True, slots=True)
class KeptFile:
    """An attachment that an edit names again. discord.py has an `Attachment` for it only outside Components V2,
    so this goes beyond its documented API: it asks whatever is no `File` for `to_dict`."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


@dataclass(frozen=True, slots=True)
class Message:
    post: Post
    rows: Rows = ()
    files: Sequence[discord.File] = ()
    pings: Sequence[int] = field(default=(), compare=False)
    """The only accounts that a mention in it reaches. Without any, the message notifies nobody."""
    pictures: Sequence[Picture] = ()
    layout_id: int = 0
    """With this number, by which the bot knows it again, it is laid out as Components V2. That cannot be undone."""

    @property
    def uploads(self) -> bool:
        return bool(self.files or self.pictures or self.post.picture)

    @property
    def components(self) -> list[Component]:
        """Under Components V2 they are all that it holds."""
        return [*layout(self.post, self.pictures, self.layout_id), *action_rows(self.rows)]

    def is_enabled_form_of(self, other: "Message") -> bool:
        """An edit from the one to the other moves nothing on a screen."""
        return self.post == other.post and replace(self, rows=disabled(self.rows)) == other

    @property
    def has_plainer_form(self) -> bool:
        return self.plainer() != replace(self, rows=[list(row) for row in self.rows])

    def plainer(self) -> "Message":
        """It says the same without what Discord may refuse: the application's emojis, and a post's picture."""
        post, picture = self.post, self.post.picture
        if picture:
            post = replace(
                post, picture=None, headline=lines(post.headline, plain(picture.alt))[:CONTENT_LIMIT]
            )
        return replace(self, post=post, rows=with_standard_emojis(self.rows))

    def files_in(self, stored: discord.Message | None) -> Sequence[KeptFile]:
        """Its pictures as Discord has stored them. Under Components V2 only their galleries may tell."""
        galleries = (
            each for each in getattr(stored, "components", ()) if isinstance(each, MediaGalleryComponent)
        )
        ids = [item.media.attachment_id for gallery in galleries for item in gallery.items]
        found = [KeptFile(each, p.filename) for each, p in zip(ids, self.pictures, strict=False) if each]
        return found if len(found) == len(self.pictures) else ()

    def to_send(self) -> dict[str, Any]:
        parts = {name: part for name, part in self._parts().items() if part} | {"silent": not self.pings}
        if self.uploads:
            parts["files"] = self._files()
        if self.pings:
            users = [discord.Object(user) for user in self.pings[:100]]
            parts["allowed_mentions"] = discord.AllowedMentions(everyone=False, users=users, roles=False)
        return parts

    def to_edit(self, kept: Sequence[KeptFile] = ()) -> dict[str, Any]:
        """Whatever the message held is replaced. Its pictures are uploaded, unless they are `kept`."""
        return {"content": None, "embeds": [], **self._parts(), "attachments": list(kept) or self._files()}

    def _parts(self) -> dict[str, Any]:
        if self.layout_id:
            return {"view": ReadyView(self.components)}
        return {
            "content": self.post.headline or None,
            "embeds": [card(self.post)] if self.post.has_card else [],
            "view": ReadyView(action_rows(self.rows)) if any(self.rows) else None,
        }

    def _files(self) -> list[discord.File]:
        for file in self.files:
            file.reset()  # An earlier attempt may have read it.
        return [*self.files, *map(file_of, filter(None, (self.post.picture, *self.pictures)))]


def card(post: Post) -> discord.Embed:
    embed = discord.Embed(title=post.title or None, description=post.body or None, colour=post.colour)
    for section in post.sections:
        embed.add_field(name=section.title, value=section.text, inline=False)
    return embed.set_footer(text=post.footer) if post.footer else embed


def file_of(picture: Picture) -> discord.File:
    """An attachment of its own shows larger on a phone than a card's image, and keeps its alt text."""
    return Upload(picture.data, picture.filename, picture.alt)
