"""Answering one interaction: once, in time, and never in public by accident."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType

from cogs.controls import Rows
from cogs.message import Message
from core.dealer.presses import Press, Presses
from core.dealer.tasks import BackgroundTasks
from core.table.people import Actor
from render.post import Post
from render.words import Words, language_of

PATIENCE = 2.0
"""Seconds after which a press is deferred. Discord allows three."""


class UserError(Exception):
    """A refusal that is already in the player's words."""


class Reply:
    def __init__(
        self, interaction: discord.Interaction[Any], tasks: BackgroundTasks, presses: Presses
    ) -> None:
        self.interaction = interaction
        self.actor = _actor(interaction)
        self.press = Press(presses, self.channel, self.actor)
        self.words = Words(language_of(interaction.locale.value))
        # An interaction is freed only by the garbage collector, and its message would be most of that work.
        message, interaction.message = interaction.message, None
        self.pressed = message.id if message else None
        """The message that holds the button."""
        self.pressed_in_private = message is not None and message.flags.ephemeral
        self.taken: asyncio.Event | None = None
        """Present when the table's message will be the answer; set once it has been."""
        self.refusal: Exception | None = None
        """What a slash command was refused with."""
        self.wants_table = False
        """The answer to this command is the table itself, at the bottom of the channel."""
        self._lock = asyncio.Lock()
        self._thinking = False
        self._watchdog = asyncio.get_running_loop().call_later(
            PATIENCE, lambda: tasks.run(self.acknowledge())
        )
        interaction.extras["reply"] = self

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Reply":
        reply: Reply = interaction.extras["reply"]
        return reply

    # What was asked

    @property
    def guild(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def channel(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu."""
        data: Any = self.interaction.data
        return list(data.get("values", ()))

    @property
    def fields(self) -> dict[str, str]:
        """What was typed in a form, by field name."""
        data: Any = self.interaction.data
        return dict(_typed(data.get("components", ())))

    # The answer

    async def private(self, post: Post | str, rows: Rows = (), *, file: discord.File | None = None) -> None:
        """A new message that only the presser sees."""
        message = _message(post, rows, file)
        if self.taken:
            await self.taken.wait()
        async with self._lock:
            if message.uploads and self._answer_first():
                await self._think()  # An upload can outlast the three seconds.
            if self._answer_first():
                await self.interaction.response.send_message(ephemeral=True, **message.to_send())
            elif self._thinking:
                self._thinking = False
                await self.interaction.edit_original_response(**message.to_edit())
            else:
                await self.interaction.followup.send(ephemeral=True, **message.to_send())

    async def replace(self, post: Post | str, rows: Rows = (), *, file: discord.File | None = None) -> None:
        """Replace the pressed message if it is private. If not, answer in a new private one."""
        if self.pressed_in_private:
            await self.edit_pressed(_message(post, rows, file))
        else:
            await self.private(post, rows, file=file)

    async def edit_pressed(self, message: Message) -> None:
        """Edit the pressed message, which may well be public."""
        async with self._lock:
            if message.uploads and self._answer_first():
                await self.interaction.response.defer()
            if self._answer_first():
                await self.interaction.response.edit_message(**message.to_edit())
            else:
                await self.interaction.edit_original_response(**message.to_edit())

    async def public(self, post: Post | str | Message, rows: Rows = ()) -> int:
        """A new message for the whole channel. Returns its id."""
        message = post if isinstance(post, Message) else _message(post, rows, None)
        async with self._lock:
            if message.uploads and self._answer_first():
                await self.interaction.response.defer(thinking=True)
                return (await self.interaction.edit_original_response(**message.to_edit())).id
            if self._answer_first():
                sent = await self.interaction.response.send_message(**message.to_send())
                return sent.message_id or (await self.interaction.original_response()).id
            if self._thinking:
                # The first follow-up would take the placeholder's place, and with it its privacy.
                self._thinking = False
                await self.interaction.edit_original_response(content=self.words("table.done"))
            posted: discord.WebhookMessage = await self.interaction.followup.send(
                wait=True, **message.to_send()
            )
            return posted.id

    async def form(self, modal: discord.ui.Modal) -> None:
        async with self._lock:
            if not self._answer_first():
                raise UserError(self.words("refusals.too_slow"))  # A form can only be the first answer.
            await self.interaction.response.send_modal(modal)

    async def acknowledge(self) -> None:
        async with self._lock:
            if self._answer_first():
                with suppress(discord.HTTPException):  # Too late already; the table is shown without it.
                    await self._defer()

    def _answer_first(self) -> bool:
        self._watchdog.cancel()
        return not self.interaction.response.is_done()

    async def _defer(self) -> None:
        if self.interaction.type is InteractionType.application_command or self.pressed is None:
            await self._think()
        else:
            await self.interaction.response.defer()

    async def _think(self) -> None:
        await self.interaction.response.defer(ephemeral=True, thinking=True)
        self._thinking = True


def _actor(interaction: discord.Interaction[Any]) -> Actor:
    member, rights = interaction.user, interaction.permissions
    admin = rights.administrator or rights.manage_guild
    moderator = admin or rights.manage_messages or rights.moderate_members or rights.kick_members
    state = member.voice if isinstance(member, discord.Member) else None
    room = state.channel if state and not state.afk else None
    if room and room == room.guild.afk_channel:
        room = None
    return Actor(member.id, member.display_name, moderator, admin, room.id if room else None)


def _message(post: Post | str, rows: Rows, file: discord.File | None) -> Message:
    return Message(Post(post) if isinstance(post, str) else post, rows, [file] if file else [])


def _typed(components: Any) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        yield from _typed(
            [component["component"]] if "component" in component else component.get("components", ())
        )
