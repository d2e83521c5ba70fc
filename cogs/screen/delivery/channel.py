"""The ways in which a table can send to its channel: the tokens of recent presses, and the bot's own rights."""

from collections.abc import Coroutine
from contextlib import AbstractContextManager, suppress
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any

import discord

from cogs.interactions.reply import Reply
from cogs.interactions.taps import MessageChange, Taps
from cogs.messages.message import Message
from cogs.messages.sent import UNDELIVERED, UNKNOWN_MESSAGE, Sent
from cogs.messages.token import DEAD_TOKEN, Token
from cogs.screen.delivery.global_limit import GlobalLimit
from core.dealer.clock import Clock
from core.dealer.tasks import BackgroundTasks
from core.table.table import Table
from render.post import Post
from render.text.markup import small

STUB = Post(small("·"))


@dataclass(slots=True)
class Connection:
    """What all tables' channels share."""

    client: discord.Client
    clock: Clock
    tasks: BackgroundTasks
    taps: Taps
    limit: GlobalLimit
    token_needs_its_message: bool = False
    """Whether Discord has refused a follow-up because the pressed message was deleted. Its docs do not say."""


class Channel:
    def __init__(self, shared: Connection, table: Table) -> None:
        self.messageable = shared.client.get_partial_messageable(table.channel, guild_id=table.guild)
        self.clock, self.limit, self._shared = shared.clock, shared.limit, shared
        self.owned = True
        """A closed table may still change its own messages, but it posts none once the next table has opened."""
        self.refusal_of_emojis: Exception | None = None
        """From then on, buttons have standard ones."""
        self._tokens: dict[int, Token] = {}
        """Of each account's latest interaction, the newest last. They are kept in memory only."""
        self._context = copy_context()
        self._public_tokens: dict[int, Token] = {}
        self._last_pressed: dict[int, int | None] = {}
        self._stubs: dict[int, Sent] = {}

    def note_interaction(self, reply: Reply) -> None:
        self._context = copy_context()  # discord.py looks in it for the way to use a token.
        self._last_pressed[reply.user] = reply.pressed

    def run(self, work: Coroutine[Any, Any, None]) -> None:
        self._context.copy().run(self._shared.tasks.run, work)

    def changing(self, change: MessageChange) -> AbstractContextManager[MessageChange]:
        return self._shared.taps.changing(self.messageable.id, change)

    def is_own(self, message: discord.Message) -> bool:
        return message.author == self._shared.client.user

    def keep_token(self, reply: Reply) -> None:
        token, earlier = reply.token, self._tokens.get(reply.user)
        if (
            reply.can_follow_up
            and earlier is not token
            and not (earlier and earlier.expires_at > token.expires_at)
        ):
            others = {user: each for user, each in self.live_tokens().items() if user != reply.user}
            self._tokens = others | {reply.user: token}
            if not reply.pressed_in_private:
                self._public_tokens[reply.user] = token

    def live_tokens(self) -> dict[int, Token]:
        """Those that can post, by account, the newest last."""
        now = self.clock.now()
        return {user: each for user, each in self._tokens.items() if each.can_post and now < each.expires_at}

    async def post_public(self, message: Message, reply: Reply | None) -> Sent:
        """Only a command's own answer goes by its token. Discord draws any other as a reply, and the message that
        it replies to is soon deleted. A channel in which the bot may not post leaves no choice."""
        if reply and reply.pressed is None and not (reply.answered or message.uploads):
            sent = await self._post_by_token(message, reply)
        else:
            sent = None
        try:
            sent = sent or await self._post_by_right(message)
        except discord.Forbidden:
            if not (sent := await self._post_by_token(message, reply)):
                raise
        sent.channel = self.messageable
        return sent

    async def post_private(self, message: Message, viewer: int, reply: Reply | None = None) -> Sent | None:
        """As the answer to `reply`, or else through their latest token. None if no token of theirs takes it."""
        if not (token := reply.token if reply else self.live_tokens().get(viewer)):
            return None
        try:
            return await _send(message, token, reply, private=True)
        except discord.HTTPException as error:
            if error.code not in (*DEAD_TOKEN, UNKNOWN_MESSAGE):
                raise
            token.can_post = False
            self._shared.token_needs_its_message |= error.code == UNKNOWN_MESSAGE
        if earlier := self._public_tokens.pop(viewer, None):
            self._tokens[viewer] = earlier
            return await self.post_private(message, viewer)
        return None

    async def remove(self, sent: Sent, viewer: int | None, layout_id: int) -> None:
        """If their next cup needs it, the message that a player pressed last stays, as small as it can be."""
        now, gone = self.clock.now(), sent
        needed = viewer and self._shared.token_needs_its_message and self._last_pressed.get(viewer) == sent.id
        if viewer and needed and await sent.edit(now, Message(STUB, layout_id=layout_id)):
            gone, self._stubs[viewer] = self._stubs.get(viewer, sent), sent
            if gone.id == sent.id:
                return
        if gone.channel and not gone.has_token(now):
            self.limit.count()
        await gone.delete(now)

    async def remove_stubs(self) -> None:
        self._last_pressed.clear()
        while self._stubs:
            with suppress(*UNDELIVERED):
                await self._stubs.popitem()[1].delete(self.clock.now())

    async def _post_by_right(self, message: Message) -> Sent:
        self.limit.count()
        posted = await self.messageable.send(**message.to_send())
        return Sent(posted.id, files=message.files_in(posted))

    async def _post_by_token(self, message: Message, reply: Reply | None) -> Sent | None:
        if not (token := reply.token if reply else next(reversed(self.live_tokens().values()), None)):
            return None
        try:
            if (
                reply and message.uploads
            ):  # Or it would first show as a public placeholder, without its layout id.
                await reply.acknowledge()
            return await _send(message, token, reply, private=False)
        except discord.HTTPException as error:
            token.can_post &= error.code not in DEAD_TOKEN
            return None


async def _send(message: Message, token: Token, reply: Reply | None, *, private: bool) -> Sent:
    """An interaction that is still being handled may be waiting for its first answer."""
    if reply:
        return await reply.send(message, private=private)
    return Sent(await token.post(message, private=private), token)
