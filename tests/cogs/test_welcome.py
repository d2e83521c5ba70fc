from unittest.mock import AsyncMock

import discord

from tests.server import text_of


def add_server(server, closed=()):
    """While the bot is down, as on a first start, so that it arrives with its channels."""
    guild = server.env.create_guild()
    read_only = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    names = ("rules", "general")
    channels = [
        guild.create_text_channel(name, overwrites=read_only if name in closed else None) for name in names
    ]
    return guild.add_member(server.env.create_user("Eva")), channels


async def added(server, **options):
    made = []
    server.clock.time = server.bot.guilds[0].me.joined_at.timestamp() + 3600
    await server.restart(while_down=lambda: made.extend(add_server(server, **options)))
    return made


async def test_it_greets_once_where_it_may_and_its_buttons_open_a_table(server):
    eva, (rules, general) = await added(server, closed=["rules"])
    await server.restart()
    [welcome] = general.history()
    assert rules.history() == []
    assert "/help" in text_of(welcome) and server.labels(welcome) == ["Perudo", "Aapje"]

    for _ in range(2):
        await eva.click(welcome, custom_id="dt:open:aapje")
        await server.settle()
    still_there, table = (message for message in general.history() if not message.flags.ephemeral)
    assert still_there.id == welcome.id and "Aapje: who is in?" in text_of(table)
    assert [person.name for person in server.bot.dealer.view(general.id).table.seated] == ["Eva"]


async def test_it_is_silent_where_it_may_write_nowhere(server):
    _, channels = await added(server, closed=["rules", "general"])
    assert [channel.history() for channel in channels] == [[], []]


async def test_a_server_that_added_it_long_ago_is_not_greeted(server):
    await server.restart()
    assert server.public == []


async def test_it_offers_no_way_round_the_age_restriction(server, monkeypatch):
    monkeypatch.setattr("cogs.bot.sync_commands", AsyncMock())  # simcord takes no age-restricted commands.
    server.settings |= {"bot.age_restricted": True, "bot.language": "nl"}
    _, (rules, _) = await added(server)
    [welcome] = rules.history()
    assert "Hallo" in text_of(welcome) and server.labels(welcome) == ["Perudo"]
    await server.bo.slash("perudo")
    assert "age-restricted" in await server.bo.press_id("dt:open:aapje")
