"""One planned message: what it should show, what it is known to show, and the requests that close the gap."""

import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace

import discord

from cogs.interactions.reply import Reply
from cogs.interactions.taps import MessageChange
from cogs.messages.message import Message
from cogs.messages.sent import Sent, refuses_a_part
from cogs.screen.contents import Content
from cogs.screen.delivery.channel import Channel
from cogs.screen.facts import Key, Placed
from cogs.screen.plan import Wanted

log = logging.getLogger(__name__)

Compose = Callable[[Content, Message | None], Message]
TOKEN_RENEWAL = 60
"""Seconds before its end at which a public message's token is exchanged for a presser's."""


class Slot:
    def __init__(self, key: Key, layout_id: int, channel: Channel, compose: Compose) -> None:
        self.key, self.layout_id = key, layout_id
        self.wanted: Wanted | None = None
        self.may_post = True
        """False while a message that belongs above it has yet to take its place."""
        self.sent: Sent | None = None
        self.attempted: Content | None = None
        """What the last attempt tried to show."""
        self.obsolete: list[Sent] = []
        self._channel, self._compose = channel, compose
        self._shown: Message | None = None
        """None while it is unknown, as after a request that may or may not have arrived."""
        self._posted_as = Wanted(key, None)
        self._known: set[int] = set()
        self._unclaimed: set[int] = set()
        self._posting = False
        self._unconfirmed: Reply | None = None
        """A private message was sent as the first answer to this, and it is not known whether it arrived."""

    @property
    def placed(self) -> Placed | None:
        """A message is below what it was posted to be below, even if Discord's ids say otherwise."""
        return Placed(max(self.sent.id, self._posted_as.below), self.sent.expires_at) if self.sent else None

    @property
    def is_empty(self) -> bool:
        return not (self.sent or self.obsolete or self._unconfirmed)

    @property
    def is_outlived(self) -> bool:
        return not self.wanted or self.wanted.edition not in (None, self._posted_as.edition)

    @property
    def needs_post(self) -> bool:
        wanted, placed = self.wanted, self.placed
        return bool(wanted and wanted.content and (not placed or placed.position < wanted.below))

    @property
    def edits_by_channel(self) -> bool:
        """Whether its next change counts towards the global limit."""
        sent = self.sent
        has_content = self.wanted and self.wanted.content
        return bool(has_content and sent and sent.channel and not sent.has_token(self._channel.clock.now()))

    def knows(self, message: int | None) -> bool:
        return message in self._known or message in self._unclaimed

    def adopt(self, sent: Sent) -> None:
        if self.sent and self.sent.id != sent.id:
            self.obsolete.append(self.sent)
        self.sent, self._shown = sent, None
        self._known.add(sent.id)

    def recognise(self, message: int) -> bool:
        """Discord has this public message, and it is one of this slot's. Returns whether that is news."""
        self._unclaimed.add(message)
        return not self._posting and self._claim()

    async def close_gap(self, replies: Sequence[Reply]) -> None:
        """It answers a press on itself by an edit, and any other interaction by being posted again."""
        summoned, self.attempted = any(not self.knows(reply.pressed) for reply in replies), None
        moves = self.wanted and self.wanted.content and (summoned or (self.needs_post and self.may_post))
        if self.sent and (self.is_outlived or (moves and self._channel.owned)):
            self.obsolete.append(self.sent)
            self.sent = self._shown = None
        if self.key.viewer and not self.sent:
            await self._clear_the_way(replies)
        wanted, may_post = self.wanted, (summoned or self.may_post) and self._channel.owned
        if wanted and wanted.content and (not self.is_outlived if self.sent else may_post):
            self.attempted = wanted.content
            message = replace(self._compose(wanted.content, self._shown), layout_id=self.layout_id)
            await self._show(wanted, message, replies, may_post=may_post)
        elif wanted and not wanted.content:
            self._shown = None  # It is left as it is, and may hold a picture.
        await self.delete_obsolete()

    async def _show(
        self, wanted: Wanted, message: Message, replies: Sequence[Reply], *, may_post: bool
    ) -> None:
        """A refused picture is for the screen to deal with, since the ending is then worded differently."""
        channel = self._channel
        try:
            shown = message.plainer() if channel.refusal_of_emojis else message
            if not await self._edit(shown, replies) and may_post:
                await self._post(wanted, shown, replies[-1] if replies else None)
        except discord.HTTPException as error:
            if not (refuses_a_part(error) and shown.has_plainer_form):
                raise
            log.warning(
                "Discord refused a message in channel %d, so it gets standard emojis: %r",
                channel.messageable.id,
                error,
            )
            channel.refusal_of_emojis = error
            await self._show(wanted, message, replies, may_post=may_post)

    async def delete_obsolete(self) -> None:
        while self.obsolete:
            with self._channel.changing(MessageChange(self.key.viewer, self.obsolete[0].id)):
                await self._channel.remove(self.obsolete[0], self.key.viewer, self.layout_id)
            del self.obsolete[0]

    async def _clear_the_way(self, replies: Sequence[Reply]) -> None:
        """An old cup goes before the new one comes, or a second tap could land on it as it moves up."""
        for press in (reply for reply in replies if reply.pressed and self.obsolete):
            await press.acknowledge()  # The deletion must not use up its three seconds.
        if reply := self._unconfirmed:  # A first answer can be looked up. A lost follow-up cannot.
            with suppress(discord.NotFound):
                answer = await reply.interaction.original_response()
                if answer.id != reply.pressed and answer.flags.ephemeral:
                    self.obsolete.append(Sent(answer.id, reply.token, original=True))
            self._unconfirmed = None
        await self.delete_obsolete()

    async def _edit(self, message: Message, replies: Sequence[Reply]) -> bool:
        """False if there is no message to edit."""
        sent, before, now = self.sent, self._shown, self._channel.clock.now()
        press = next((reply for reply in reversed(replies) if sent and reply.pressed == sent.id), None)
        if sent is None or (message == before and not press):
            return sent is not None
        self._shown, kept = None, sent.files if before and before.pictures == message.pictures else ()
        change = MessageChange(self.key.viewer, sent.id, before.rows if before else (), message.rows)
        with (
            nullcontext() if before and message.is_enabled_form_of(before) else self._channel.changing(change)
        ):
            if press:
                with suppress(discord.HTTPException):  # Its token may have died, and there are other ways.
                    pressed = await press.edit_pressed(message, kept)
                    # Discord limits each token, and the presser's is needed for their cup.
                    if self.key.viewer or sent.expires_at < now + TOKEN_RENEWAL:
                        sent.token, sent.original = pressed.token, True
                    self._shown, sent.files = message, pressed.files
                    return True
            if not await sent.edit(now, message, kept):
                self.sent = None
                return False
        self._shown = message
        return True

    async def _post(self, wanted: Wanted, message: Message, reply: Reply | None) -> None:
        channel, viewer, sent = self._channel, self.key.viewer, None
        self._posted_as, self._posting = replace(wanted, content=None), True
        try:
            with channel.changing(MessageChange(viewer)) as change:
                if not viewer:
                    sent = await channel.post_public(message, reply)
                else:
                    self._unconfirmed = reply if reply and not reply.answered else None
                    sent, self._unconfirmed = await channel.post_private(message, viewer, reply), None
                change.message = sent.id if sent else 0
            if sent:
                self.adopt(sent)
                self._shown = message
        finally:
            self._posting = False
            self._claim()

    def _claim(self) -> bool:
        """Of several copies, it keeps one and deletes the rest."""
        found = [
            Sent(each, channel=self._channel.messageable) for each in sorted(self._unclaimed - self._known)
        ]
        self._known |= self._unclaimed
        self._unclaimed.clear()
        if found and not self.sent:
            self.adopt(found[-1])
        self.obsolete += [each for each in found if each is not self.sent]
        return bool(found)
