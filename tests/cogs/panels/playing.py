"""What the panels' tests share."""

import discord

PICK = "Change a setting…"


async def give_roles(server, player, *roles):
    """As the server's owner would, behind the bot's back."""
    server.env.backend.edit_member(server.guild.id, player.id, {"role_ids": [role.id for role in roles]})
    await server.settle()


def badge(server, name="100 man", **permissions):
    return server.guild.create_role(name, permissions=discord.Permissions(**permissions))
