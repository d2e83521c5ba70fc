"""An interaction's token, which reaches private messages, and whose requests are outside Discord's global limit.

A table keeps a dozen for up to a quarter of an hour, so a token does without its interaction. discord.py has no
public call that edits an interaction's own message that way, nor one that leaves Discord's answer undecoded. So
`edit` and `delete` go one step below its documented API.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from cogs.messages.message import KeptFile, Message

TOKEN_SECONDS = 14 * 60
"""Discord allows fifteen minutes."""
DEAD_TOKEN = (10015, 50027)
NO_MENTIONS = discord.AllowedMentions.none()
_LAYOUT_ALONE = {
    "flags": discord.MessageFlags(components_v2=True).value,
    "attachments": [],
    "allowed_mentions": NO_MENTIONS.to_dict(),
}


@dataclass(eq=False, slots=True)
class Token:
    """Where a method takes the id of a follow-up, None means the interaction's own message."""

    hook: discord.Webhook
    expires_at: float
    can_post: bool = True
    """False once Discord has refused a follow-up. It may still take edits."""

    async def post(self, message: Message, *, private: bool) -> int:
        """Returns the id of the follow-up."""
        return (await self.hook.send(ephemeral=private, wait=True, **message.to_send())).id

    async def edit(
        self, follow_up: int | None, message: Message, kept: Sequence[KeptFile]
    ) -> Sequence[KeptFile]:
        """Returns the message's pictures as Discord has stored them."""
        adapter = async_context.get()
        request = (
            partial(adapter.edit_webhook_message, message_id=follow_up)
            if follow_up
            else adapter.edit_original_interaction_response
        )
        if message.layout_id and not message.uploads:  # Most requests are these: edits of a cup.
            await request(
                self.hook.id, **self._address, payload=_LAYOUT_ALONE | {"components": message.components}
            )
            return ()
        with handle_message_parameters(**message.to_edit(kept), allowed_mentions=NO_MENTIONS) as body:
            stored = await request(
                self.hook.id,
                **self._address,
                payload=body.payload,
                multipart=body.multipart,
                files=body.files,
            )
        return message.files_in(self.hook._create_message(stored, thread=discord.utils.MISSING))

    async def delete(self, follow_up: int | None) -> None:
        if follow_up:
            await self.hook.delete_message(follow_up)
        else:
            await async_context.get().delete_original_interaction_response(self.hook.id, **self._address)

    @property
    def _address(self) -> dict[str, Any]:
        hook = self.hook
        return {"token": hook.token, "session": hook.session, "proxy": hook.proxy}
