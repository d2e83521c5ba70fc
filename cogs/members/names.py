"""What a member is called."""

import discord

from core.table.names import is_blank


def name_of(member: discord.User | discord.Member) -> str:
    return readable(member.display_name, member.name)


def readable(display_name: str, username: str) -> str:
    return username if is_blank(display_name) else display_name
