"""Everyone has a name that can be read, is their present one, and is nobody else's."""

import re

from tests.cogs.playing import aapje_round, add_guest, throw
from tests.server import text_of


async def rename(server, player, nick):
    server.env.backend.edit_member(server.guild.id, player.id, {"nick": nick})
    await server.settle()


async def test_namesakes_are_told_apart_and_guests_are_marked(server):
    bo, first, second = server.bo, server.add("sam1", nick="Sam"), server.add("sam2", nick="Sam")
    await server.play("aapje", bo, first, second)
    await add_guest(bo, "Eva")
    await server.add("Eva").press("Join")
    await throw(server, bo, "31")
    assert server.labels()[:4] == ["Sam", "Sam 2", "Eva 🛋️", "Eva 2"]
    await bo.press("Sam 2")
    assert "**Sam 2** drinks" in server.shown

    await bo.press("⋯")
    _, menu = bo.find(re.compile("^dt:player:"))
    assert [option["label"] for option in menu["options"]] == ["Bo", "Sam", "Sam 2", "Eva 🛋️", "Eva 2"]


async def test_they_are_told_apart_in_pictures_and_in_what_they_do_to_each_other(server):
    first, second = server.add("sam1", nick="Sam"), server.add("sam2", nick="Sam")
    await server.play("aapje", first, second)
    await aapje_round(server, (first, "65"), (second, "43"))
    [picture] = (file for message in server.public for file in message.attachments)
    assert "Sam 2" in picture.description
    await first.slash("table kick", player=second)
    assert "Sam took Sam 2 off the table" in server.shown


async def test_a_new_nickname_shows_from_any_next_interaction(server):
    await server.play("perudo", server.bo, server.cy)
    await rename(server, server.cy, "Cyriel")
    await server.cy.press("My dice")
    assert "Cyriel" in server.shown
    assert "Cyriel" in text_of(server.cy.cup)


async def test_also_away_from_any_table_and_without_storing_a_stranger(server):
    await server.bo.slash("aapje")
    await server.ann.slash("table end")
    await rename(server, server.bo, "Bob")
    for player in (server.bo, server.cy):
        await player.slash("help")
    assert await server.bot.database.read("SELECT name FROM players") == [("Bob",)]


async def test_a_blank_nickname_gives_way_to_the_username(server):
    ghost = server.add("casper", nick="\u3164")
    await ghost.slash("aapje")
    assert "casper" in server.shown
