"""Who could still sit down."""

import discord

from cogs.members.names import name_of
from core.table.actor import Account
from core.table.table import Table


def unseated_in_voice(client: discord.Client, table: Table) -> tuple[Account, ...]:
    """The people in the table's voice channel who have no seat. At a full table there are none."""
    if table.full:
        return ()
    room = client.get_channel(table.voice) if table.voice else None
    members = room.members if isinstance(room, discord.VoiceChannel | discord.StageChannel) else ()
    return tuple(Account(m.id, name_of(m)) for m in members if not m.bot and not table.seats_of(m.id))
