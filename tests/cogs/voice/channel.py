"""Things that happen in a simulated server's voice channels."""

import discord
from simcord.backend.models.channel import Overwrite
from simcord.enums import OverwriteType

from tests.server import text_of


async def move(server, who, room):
    """Into a voice channel, or out of voice for None."""
    server.env.backend.set_voice_state(server.guild.id, who.id, room and room.id)
    await server.settle()


async def enter(server, *players):
    for player in players:
        await move(server, player, server.voice)


async def play_in_voice(server, game, *players, dice=""):
    await enter(server, *players)
    await server.play(game, *players, dice=dice)


def while_down(server, who, room):
    """A move that no running bot sees."""
    backend = server.env.backend
    backend.commit_voice_state(
        backend.prepare_voice_state(server.guild.id, who.id, room and room.id), broadcast=False
    )


async def deny(server, *permissions, who=None, channel=None):
    """Take just these from the bot in the voice channel."""
    denied = discord.Permissions(**dict.fromkeys(permissions, True))
    overwrite = Overwrite((who or server.bot.user).id, OverwriteType.MEMBER, deny=denied.value)
    server.env.backend.set_overwrite((channel or server.voice).id, overwrite)
    await server.settle()


async def end(server):
    await server.ann.slash("table end")
    assert server.view is None


def away(server):
    table = server.view.table
    return [table.people[seat.player].name for seat in table.seats if seat.away]


def offers(server):
    return [message for message in server.public if "there is a seat for you" in text_of(message)]


def notices(channel):
    """The lines about sound in this channel's public messages."""
    lines = (
        line
        for message in channel.history()
        if not message.flags.ephemeral
        for line in text_of(message).split("\n")
    )
    return [line for line in lines if line.startswith(("🔇", "🔈"))]
