import re

import pytest

from tests.cogs.playing import DRINKING, aapje_round, add_guest, throw
from tests.server import text_of

LIMIT = "Set a limit per evening…"


async def set_limit(player, typed):
    await player.choose(LIMIT, "Another number…")
    return await player.submit(limit=typed)


def warnings(server, player):
    seen = server.channel.history(viewer=player.actor)
    return [message.content for message in seen if message.content.startswith("🔔")]


async def test_points_are_previewed_first_and_the_table_then_says_just_that(server):
    bo, cy = server.bo, server.cy
    await server.play("aapje", bo, cy)
    await cy.slash("me")
    preview = await cy.press("Count points…")
    assert "> 🎯 **Cy** gets **3 points**" in preview
    assert not any(person.points for person in server.view.table.seated)

    assert await cy.press("Count points") == "✅ You count **points**."
    assert server.controls(cy.private) == []
    assert await cy.press_id("dt:points") == "✅ You count **points**."
    await throw(server, bo, "31")
    await bo.press(re.compile("Cy"))
    assert "🎯 **Cy** gets **1 point**" in server.shown

    assert "Counting in: **Points**" in await cy.slash("me")
    assert await cy.press("Count sips again") == "✅ You count **sips**."
    assert not any(person.points for person in server.view.table.seated)


async def test_a_guest_has_choices_of_their_own(server):
    bo = server.bo
    await bo.slash("aapje")
    await add_guest(bo, "Oma")
    await bo.slash("me")
    assert "Your guest Oma" in await bo.choose("Choose for someone else on your phone…", "Oma")
    await bo.choose(LIMIT, "5 sips")
    await bo.press("Count points…")
    assert await bo.press("Count points") == "✅ Oma counts **points**."
    assert [(p.name, p.points, p.limit) for p in server.view.table.seated] == [
        ("Bo", False, 0),
        ("Oma", True, 5),
    ]


async def test_a_limit_is_told_at_once_to_that_player_alone_and_only_once(server):
    bo, cy = server.bo, server.cy
    await bo.slash("me")
    assert "from 0 to 999" in await set_limit(bo, "-1")
    assert "Limit per evening: **2 sips**" in await set_limit(bo, "twee slokken")
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "43"), (cy, "65"))
    assert warnings(server, bo) == []

    await aapje_round(server, (bo, "43"), (cy, "65"))
    assert warnings(server, bo) == [
        "🔔 You have reached your limit of **2 sips**: tonight you are at 2 sips."
    ]
    assert warnings(server, cy) == []
    assert not server.view.table.seated[0].points

    await server.restart()
    await aapje_round(server, (bo, "43"), (cy, "65"))
    assert len(warnings(server, bo)) == 1
    assert await bo.press("Switch to points") == "✅ You count **points**."
    assert server.controls(bo.private) == []
    assert server.view.table.seated[0].points


@pytest.mark.parametrize("config_values", [{"timers.turn": 0, "timers.reminder": 0}])
@pytest.mark.parametrize("lost_by", ["time", "restart"])
async def test_without_a_fresh_press_of_theirs_it_waits_for_the_next(server, lost_by):
    bo, cy = server.bo, server.cy
    await bo.slash("me")
    await set_limit(bo, "1")
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "43"))
    await (server.wait(15 * 60) if lost_by == "time" else server.restart())
    await throw(server, cy, "65")
    assert warnings(server, bo) == []

    assert "reached your limit" in await throw(server, bo, "54")
    await bo.press("Carry on")
    assert not server.view.table.seated[0].points


async def test_a_ping_comes_only_to_whoever_asked_for_it(server):
    bo, cy = server.bo, server.cy
    await cy.slash("me")
    assert "Ping on my turn: **On**" in await cy.press("Ping me on my turn")
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "43"))
    assert [user.id for user in server.public[-1].mentions] == [cy.id]


@pytest.mark.parametrize("config_values", [{"table.unit": "points"}])
@pytest.mark.parametrize("locale", ["en-US", "nl"])
async def test_where_all_count_points_nothing_mentions_drinking(server, locale):
    bo = server.bo
    bo.speak(locale)
    await server.ann.slash("100man")
    await server.ann.press("Manage…")
    await server.ann.choose("dt:title_hand", bo.actor)
    for command in ("100man", "me"):
        await bo.slash(command)
        assert not DRINKING.search(text_of(bo.private) + str(server.controls(bo.private)))
    assert [control["custom_id"] for control in server.controls(bo.private)] == [
        "dt:me_ping:on",
        "dt:me_deal:off",
        "dt:privacy",
    ]


async def test_dealing_can_be_turned_off_and_on(server):
    bo = server.bo
    await bo.slash("perudo")
    assert "Deal me my dice each round: **On**" in await bo.slash("me")
    assert "each round: **Off**" in await bo.press("Show my dice only when I ask")
    assert server.view.table.seated[0].asks_for_cup
    await bo.press("Deal me my dice each round")
    assert not server.view.table.seated[0].asks_for_cup


async def test_the_rules_follow_the_readers_unit(server):
    bo = server.bo
    for step in (bo.slash("me"), bo.press("Count points…"), bo.press("Count points")):
        await step
    assert not DRINKING.search(await bo.read_help(game="aapje"))
    assert DRINKING.search(await server.cy.read_help(game="aapje"))


@pytest.mark.parametrize("config_values", [{"timers.idle": 0, "timers.turn": 0}])
async def test_tonight_ends_at_noon_and_does_not_end_with_the_table(server):
    await server.play("aapje", server.ann, server.bo)
    await aapje_round(server, (server.ann, "65"), (server.bo, "32"))
    elsewhere = server.guild.create_text_channel("elsewhere")
    assert "**1 sip**" in await server.bo.slash("me", elsewhere)
    await server.wait(server.view.table.evening.ends_at - server.clock.now() + 10)
    assert "1 sip" not in await server.bo.slash("me")
    assert "Tonight" not in server.shown
