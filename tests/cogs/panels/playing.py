"""What the panels' tests share."""

import re

import discord

PICK = "Change a setting…"
DRINKING = re.compile(r"\bsips?\b|drink|slok|drank|🍺", re.IGNORECASE)


async def throw(server, player, dice):
    server.dice.load(dice)
    return await player.press("Throw", server.table)


async def play_a_round(server, *turns):
    """One throw each: the opener stops after theirs."""
    (opener, dice), *others = turns
    await throw(server, opener, dice)
    await opener.press("Stop", server.table)
    return [await throw(server, player, dice) for player, dice in others]


def guild_of(server):
    return server.bot.get_guild(server.guild.id)


async def give_roles(server, player, *roles):
    """As the server's owner would, behind the bot's back."""
    server.env.backend.edit_member(server.guild.id, player.id, {"role_ids": [role.id for role in roles]})
    await server.settle()


def badge(server, name="100 man", **permissions):
    return server.guild.create_role(name, permissions=discord.Permissions(**permissions))
