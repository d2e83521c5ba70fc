"""Answering one interaction: once, in time, and never in public by accident."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import discord
from cachetools.func import ttl_cache
from discord import ComponentType, InteractionType

from cogs.interactions.taps import MessageChange, Taps
from cogs.members.names import name_of
from cogs.members.permissions import is_admin, is_moderator
from cogs.messages.components import ANSWER, Rows
from cogs.messages.layout import is_a_table
from cogs.messages.message import CONTENT_LIMIT, KeptFile, Message
from cogs.messages.sent import TIME_LIMIT, UNDELIVERED, UNKNOWN_MESSAGE, Sent, code_of, refuses_a_part
from cogs.messages.token import TOKEN_SECONDS, Token
from core.dealer.presses import Press, Presses
from core.dealer.tasks import BackgroundTasks
from core.table.actor import Actor, Tap
from render.post import Post
from render.text.markup import lines, small
from render.words import Words, language_of

log = logging.getLogger(__name__)

PATIENCE = 2.0
"""Seconds after which a press is deferred. Discord allows three."""
ALREADY_ANSWERED = 40060
RESENT_AFTER = 1
"""Seconds. After a server error discord.py repeats a request, whose first try may have been the answer."""


class UserError(Exception):
    """A refusal that is already in the player's words."""


class Reply:
    def __init__(
        self, interaction: discord.Interaction[Any], tasks: BackgroundTasks, presses: Presses, taps: Taps
    ) -> None:
        self.interaction = interaction
        self.guild = interaction.guild_id or 0
        self.channel = interaction.channel_id or 0
        self.user = interaction.user.id
        self.data: dict[str, Any] = dict(interaction.data or {})
        self.control: str = self.data.get("custom_id", "")
        """The id of the button, menu or form. A slash command has none."""
        self.is_answer = self.control.endswith(ANSWER)
        self.values: list[str] = self.data.get("values", [])
        """What was chosen in a menu."""
        self.fields = dict(_typed(self.data.get("components", ())))
        """What was typed in a form, by field name."""
        self.actor = _actor(interaction)
        self.press = Press(presses, self.channel, self.actor)
        self.words = Words(language_of(interaction.locale.value))
        # An interaction is freed only by the garbage collector, and its message would be most of that work.
        message, interaction.message = interaction.message, None
        self.pressed = message.id if message else None
        """The message that holds the button."""
        self.pressed_in_private = message is not None and message.flags.ephemeral
        self.pressed_cup = message is not None and message.flags.ephemeral and message.flags.components_v2
        self._pressed_text = message.content if message else ""
        self.pressed_table = message is not None and is_a_table(message)
        self.token = Token(interaction.followup, presses.dealer.clock.now() + TOKEN_SECONDS)
        self.taken: asyncio.Future[None] | None = None
        """Present when the table or a cup will be the answer; done once it has been."""
        self.answers: list[tuple[Sent, Message]] = []
        """The private messages that handlers have answered with."""
        self.refusal: Exception | None = None
        """What a slash command was refused with."""
        self.discarded: MessageChange | None = None
        """The deletion of the pressed message, while that waits for the answer."""
        self.wants_table = False
        """The answer to this command is the table itself, at the bottom of the channel."""
        self._taps = taps
        self._lock = asyncio.Lock()
        self._thinking = self._answered = self._requested = False
        self._watchdog = asyncio.get_running_loop().call_later(
            PATIENCE, lambda: tasks.run(self.acknowledge())
        )

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Reply":
        """Of a slash command."""
        reply: Reply = interaction.extras["reply"]
        return reply

    def measure_tap(self) -> Tap:
        if self.pressed is None or self.data.get("component_type") != ComponentType.button.value:
            return Tap()
        tap = self._taps.measure(self.channel, self.user, self.pressed, self.control)
        return Tap(tap.in_place) if self.is_answer else tap  # A question names what it is about.

    @property
    def can_follow_up(self) -> bool:
        kinds = discord.InteractionResponseType
        opened_a_window = self.interaction.response.type in (kinds.modal, kinds.launch_activity)
        return self.answered and not (opened_a_window or self._thinking)

    @property
    def answered(self) -> bool:
        return self._answered or self.interaction.response.is_done()

    async def private(self, post: Post | str, rows: Rows = (), *, file: discord.File | None = None) -> None:
        """A new message that only the presser sees."""
        if self.taken:
            await asyncio.wait([self.taken])
        message = _message(post, rows, file)
        # Whoever typed a command has a finger on the keyboard, and not where its buttons come.
        change = MessageChange(self.user, before=() if self.control else rows, after=rows)
        with self._taps.changing(self.channel, change):
            sent = await _or_plainer(partial(self.send, private=True), message)
            change.message = sent.id
        self.answers.append((sent, message))

    async def replace(self, post: Post | str, rows: Rows = ()) -> None:
        """Replace the pressed message if it is a private panel. If not, answer in a new private one."""
        if not self.pressed_in_private or self.pressed_cup:
            return await self.private(post, rows)
        message = _message(post, rows)
        try:
            with self._taps.changing(self.channel, self._change_of_pressed()):
                return self.answers.append((await _or_plainer(self.edit_pressed, message), message))
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            return await self.private(post, rows)  # It was taken away just now.

    async def public(self, post: Post | str, rows: Rows = ()) -> None:
        """A new message for the whole channel."""
        self.actor.tap.require_aim()
        await _or_plainer(partial(self.send, private=False), _message(post, rows))

    async def remark(self, text: str) -> None:
        """Say this in the pressed panel, above all that it holds, so that its buttons stay where they are."""
        said = lines(small(text), self._pressed_text.removeprefix(small(text)).lstrip())
        async with self._as_first_answer():
            await self.interaction.response.edit_message(content=said[:CONTENT_LIMIT])

    async def edit_pressed(self, message: Message, kept: Sequence[KeptFile] = ()) -> Sent:
        """Edit the pressed message, which may well be public."""
        sent = self._sent(self.pressed or 0, original=True)
        sent.files = kept
        async with self._one_request():
            if message.uploads and not kept and self._claim_first_answer():
                await self.interaction.response.defer()
            if self._claim_first_answer():
                await self.interaction.response.edit_message(**message.to_edit(kept))
            else:
                sent.files = await self.token.edit(None, message, kept)
        return sent

    async def discard_pressed(self) -> None:
        """The pressed message gets no answer in its place, and goes once the answer is there.

        Not sooner, because Discord may refuse the token of a press on a deleted message.
        """
        await self.acknowledge()
        self.discarded = self._change_of_pressed()
        self.pressed_in_private = self.pressed_cup = False

    async def delete_discarded(self) -> None:
        if self.taken:
            await asyncio.wait([self.taken])
        if change := self.discarded:
            self.discarded = None
            with suppress(*UNDELIVERED), self._taps.changing(self.channel, change):
                async with self._one_request():
                    await self.token.delete(None)

    async def delete_pressed(self) -> None:
        await self.discard_pressed()
        await self.delete_discarded()

    async def send(self, message: Message, *, private: bool) -> Sent:
        interaction = self.interaction
        async with self._one_request():
            if message.uploads and self._claim_first_answer():  # An upload can outlast the three seconds.
                await interaction.response.defer(ephemeral=private, thinking=True)
                self._thinking = private
            elif self._claim_first_answer():
                sent = await interaction.response.send_message(ephemeral=private, **message.to_send())
                message_id = sent.message_id or (await interaction.original_response()).id
                return self._sent(message_id, original=True)
            elif not (self._thinking and private):
                if self._thinking:  # The first follow-up would take the placeholder's place, and its privacy.
                    await interaction.edit_original_response(content=self.words("table.done"))
                    self._thinking = False
                return self._sent(await self.token.post(message, private=private), original=False)
            placeholder = await interaction.edit_original_response(**message.to_edit())
            self._thinking = False
            return self._sent(placeholder.id, original=True)

    async def form(self, modal: discord.ui.Modal) -> None:
        async with self._as_first_answer():
            await self.interaction.response.send_modal(modal)

    async def launch_activity(self) -> str | None:
        """Returns the id of the Activity's instance."""
        async with self._as_first_answer():
            return (await self.interaction.response.launch_activity()).activity_id

    async def acknowledge(self) -> None:
        try:
            async with self._one_request():
                if self._claim_first_answer():
                    await self._defer()
        except UNDELIVERED as error:  # Too late, or an answer arrived that seemed lost.
            self._answered |= code_of(error) == ALREADY_ANSWERED

    @asynccontextmanager
    async def _one_request(self) -> AsyncIterator[None]:
        """One at a time, so one that hangs must not hold up the rest."""
        async with self._lock, asyncio.timeout(TIME_LIMIT):
            is_first, self._requested, began = not self._requested, True, time.monotonic()
            try:
                yield
            except discord.HTTPException as error:
                if error.code == ALREADY_ANSWERED and is_first and time.monotonic() - began < RESENT_AFTER:
                    _report_other_copy()
                raise

    @asynccontextmanager
    async def _as_first_answer(self) -> AsyncIterator[None]:
        """For what cannot follow a deferral."""
        async with self._one_request():
            if not self._claim_first_answer():
                raise UserError(self.words("refusals.too_slow"))
            yield

    def _change_of_pressed(self) -> MessageChange:
        return MessageChange(self.user if self.pressed_in_private else None, self.pressed or 0)

    def _sent(self, message: int, *, original: bool) -> Sent:
        return Sent(message, self.token, original)

    def _claim_first_answer(self) -> bool:
        """Call off the deferral. False if the interaction has had its first answer already."""
        self._watchdog.cancel()
        return not self.answered

    async def _defer(self) -> None:
        if self.interaction.type is InteractionType.application_command or self.pressed is None:
            await self.interaction.response.defer(ephemeral=True, thinking=True)
            self._thinking = True
        else:
            await self.interaction.response.defer()


async def _or_plainer(show: Callable[[Message], Awaitable[Sent]], message: Message) -> Sent:
    try:
        return await show(message)
    except discord.HTTPException as error:
        if not refuses_a_part(error) or message.files or not message.has_plainer_form:
            raise
        log.warning("Discord refused part of an answer, so it goes without pictures: %r", error)
        return await show(message.plainer())


@ttl_cache(ttl=600)
def _report_other_copy() -> None:
    log.error(
        "Another copy of the bot answers with this token. Stop one of them, such as the one in an old folder, "
        "or reset the token and give the new one to this copy alone."
    )


def _actor(interaction: discord.Interaction[Any]) -> Actor:
    member, rights = interaction.user, interaction.permissions
    state = member.voice if isinstance(member, discord.Member) else None
    room = state.channel if state and not state.afk else None
    if room and room == room.guild.afk_channel:
        room = None
    return Actor(
        member.id, name_of(member), is_moderator(rights), is_admin(rights), room.id if room else None
    )


def _message(post: Post | str, rows: Rows, file: discord.File | None = None) -> Message:
    return Message(Post(post) if isinstance(post, str) else post, rows, [file] if file else [])


def _typed(components: Any) -> Iterator[tuple[str, str]]:
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        yield from _typed(
            [component["component"]] if "component" in component else component.get("components", ())
        )
