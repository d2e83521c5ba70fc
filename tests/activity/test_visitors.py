"""Visitors and a television at a Discord table."""

import json
import re
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image

from activity.connection import Close
from core.commands.admin import HandTitle
from core.commands.at_table.hosting import ChannelRestricted
from core.commands.presets import SavePreset
from core.commands.settings import ChangeServerSettings
from core.table.actor import Account, Actor
from tests.activity.client import plain
from tests.party.evening import key_of, new_key


async def visit(evening, *names):
    link = await evening.shared("Ann", "invite")
    return [await evening.client.visit(link, name, key_of(name)) for name in names]


async def as_admin(evening, command):
    admin = Actor(evening.users["Ann"], "Ann", admin=True)
    await evening.dealer.submit_to_server(evening.server.guild.id, command, admin)
    await evening.moment()


async def test_a_seated_member_gets_the_invitation_privately_and_nobody_else(evening):
    await evening.gather("perudo", "Ann", "Bo")
    await evening.press("Cy", "invite")
    assert "no seat" in evening.member("Cy").messages()[-1].content
    link = await evening.shared("Bo", "invite")
    message = evening.member("Bo").messages()[-1]
    picture = evening.server.simulator.cdn.get(message.attachments[0]["url"])
    assert message.is_ephemeral and zxingcpp.read_barcodes(Image.open(BytesIO(picture)))[0].text == link

    [vic], bo, onlooker = await visit(evening, "Vic"), await evening.sit("Bo"), await evening.sit("Cy")
    assert (await bo.panel("invite"))[0]["share"]["link"] == link
    for page in (vic, onlooker):
        assert await page.panel("invite") == await page.panel("television") == []
    assert [seat["name"] for seat in bo.last["table"]["seats"]] == ["Ann", "Bo", "Vic 🎫"]
    assert "at the table already" in (await evening.client.knock(link, "ann", new_key()))["refused"]


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1}])
async def test_a_visitor_is_unrated_and_is_never_pinged_or_looked_up(evening):
    await evening.gather("perudo", "Ann")
    [vic] = await visit(evening, "Vic")
    await evening.press("Ann", "opener", choose=evening.view.table.seats[1].player)
    evening.dice.load("6 6")
    await evening.press("Ann", "start")
    await evening.pacing.wait(100)
    assert [person.name for person in evening.view.table.seated] == ["Ann", "Vic"]
    assert not any(
        "<@-" in str(message.components) + message.content for message in evening.member("Ann").messages()
    )
    await evening.send("Ann", "/dudo")
    await evening.pacing.wait(20)
    assert "wins" in plain((await vic.look())["own"]["line"])
    assert await evening.pacing.bot.database.read("SELECT * FROM ratings") == []


async def test_a_visitor_and_a_television_learn_nothing_of_the_server_beyond_the_table(evening):
    await evening.gather("aapje", "Ann")
    await as_admin(evening, SavePreset("aapje", "Staff night", {"aapje.sips.stake": 2}))
    [vic] = await visit(evening, "Vic")
    screen = await evening.client.watch(await evening.shared("Ann", "television"))
    ann = await evening.sit("Ann")
    await as_admin(evening, HandTitle(Account(evening.users["Daan"], "Daan")))
    await ann.give({"do": "make_host", "player": evening.view.table.seats[1].player})
    await vic.tap("start")
    for page in (vic, screen, ann):
        for panel in (
            "settings",
            "players",
            "me",
            "privacy",
            "boards",
            "hundred_man",
            "saved_rules",
            "rules",
        ):
            await page.panel(panel)
    assert "Daan" in str(ann.frames) and "avatars/" in str(vic.frames)
    data = await evening.client.post("data", session=vic.session)
    ids = (evening.server.guild.id, evening.view.table.channel, *evening.users.values())
    for seen in (vic.frames, screen.frames, data):
        assert not re.findall("|".join(["Daan", "Staff night", *map(str, ids)]), json.dumps(seen))

    await evening.send("Ann", "/table end")
    assert await vic.give({"do": "open", "kind": "perudo"}) == "There is no table now."
    await evening.gather("perudo", "Bo")
    for page in (vic, screen, ann):
        assert [seat["name"] for seat in (await page.look())["table"]["seats"]] == ["Bo"]
    assert await vic.tap("join") == ""


async def test_an_admin_can_forbid_visitors_and_they_then_see_nothing(evening):
    await evening.gather("perudo", "Ann", "Bo")
    [vic], link = await visit(evening, "Vic"), await evening.shared("Ann", "invite")
    screen = await evening.client.watch(await evening.shared("Ann", "television"))
    assert screen.last["own"]["sidebar"]["share"]["link"] == link
    await evening.press("Ann", "start")
    await as_admin(evening, ChangeServerSettings({"table.visitors": False}))
    assert evening.view.game.playing == tuple(evening.player(name) for name in ("Ann", "Bo"))
    assert (await vic.look())["table"]["seats"] == [] and "no visitors" in await vic.give({"do": "join"})
    assert "no visitors" in (await evening.client.knock(link, "Wim", new_key()))["refused"]
    assert await evening.client.knock(link, "", new_key(), "look") == {}
    assert "share" not in (await screen.look())["own"]["sidebar"] and "is a visitor" in screen.news()


@pytest.mark.parametrize("config_values", [{"bot.age_restricted": True}])
async def test_an_age_restricted_game_takes_none(evening):
    await evening.gather("perudo", "Ann", "Bo")
    await evening.dealer.submit(evening.view.table.channel, ChannelRestricted(True))
    [vic] = await visit(evening, "Vic")
    link = await evening.shared("Ann", "invite")
    ann = await evening.sit("Ann")
    await ann.give({"do": "settings", "changes": {"perudo.sips_per_die": 1}})
    assert len(evening.view.table.seats) == 2
    await ann.give({"do": "settings", "changes": {"perudo.sips_per_die": 0}})
    assert await vic.tap("join") == ""
    await ann.give({"do": "switch", "kind": "aapje"})
    assert len(evening.view.table.seats) == 2 and "Vic 🎫 is off the table" in ann.news()
    assert "no visitors" in (await evening.client.knock(link, "Wim", new_key()))["refused"]


async def test_the_host_confirms_a_lost_browser_in_the_chat_and_no_members_name_can_be_claimed(evening):
    await evening.gather("perudo", "Ann", "Bo")
    [vic], link, key = await visit(evening, "Vic"), await evening.shared("Ann", "invite"), new_key()
    assert "may_claim" not in await evening.client.knock(link, "Bo", key, "claim")
    assert await evening.client.knock(link, "Vic", key, "claim") == {"waiting": True}
    await evening.moment()
    question = evening.member("Bo").messages()[-1]
    assert f"<@{evening.users['Ann']}>" in question.content and "**Vic**" in question.content
    await evening.press("Bo", "claim", "granted")
    assert await evening.client.knock(link, "Vic", key, "wait") == {"waiting": True}
    await evening.press("Ann", "claim", "granted")
    assert "session" in await evening.client.knock(link, "Vic", key, "wait")
    assert await vic.close_code() == Close.OTHER_BROWSER
    assert question not in evening.member("Bo").messages()


async def test_the_host_replaces_the_invitation_in_the_chat(evening):
    await evening.gather("perudo", "Ann")
    link = await evening.shared("Ann", "invite")
    await evening.press("Ann", "new_invitation")
    assert await evening.client.knock(link, "", new_key(), "look") != 401
    await evening.press("Ann", "new_invitation")
    assert await evening.client.knock(link, "", new_key(), "look") == 401
    assert await visit(evening, "Vic")


async def test_the_chats_links_follow_the_address(evening):
    await evening.gather("perudo", "Ann")
    evening.pacing.bot.live.address.move_to("")
    await evening.press("Ann", "live")
    assert "tunnel is down" in evening.member("Ann").messages()[-1].content
    evening.pacing.bot.live.address.move_to("https://new.example.org")
    for link in (await evening.link("Ann"), await evening.shared("Ann", "invite")):
        assert link.startswith("https://new.example.org/live/#")
