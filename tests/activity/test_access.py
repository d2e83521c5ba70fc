"""What Discord allows a member, and how often it is asked."""

import asyncio
from datetime import UTC, datetime, timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from activity.connection import Close
from activity.limits import DISCORD_WITHIN
from activity.signing_in.access import ASK_AGAIN_AFTER, ASK_EVERY


@pytest.fixture
def lookups(monkeypatch):
    """Each is slow enough for all tabs to arrive meanwhile."""
    asked, fetch = [], discord.Guild.fetch_member

    async def counted(guild, user):
        asked.append(user)
        await asyncio.sleep(0.05)
        return await fetch(guild, user)

    monkeypatch.setattr(discord.Guild, "fetch_member", counted)
    return asked


def deny(evening, name, **permissions):
    rule = Overwrite(evening.users[name], 1, 0, discord.Permissions(**permissions).value)
    evening.server.simulator.set_overwrite(evening.server.voice_channel, rule)


def time_out(evening, name, minutes):
    until = datetime.now(UTC) + timedelta(minutes=minutes)
    evening.server.guild.members[evening.users[name]].timed_out_until = until.isoformat()


def orders_in(value):
    if isinstance(value, dict):
        return [value] if "do" in value else orders_in(list(value.values()))
    return [order for each in value for order in orders_in(each)] if isinstance(value, list) else []


async def until(socket, watching_only):
    while ("notice" in socket.last["own"]) != watching_only:
        assert await socket.receive()


async def test_four_tabs_cost_one_lookup_each_time(evening, lookups):
    await evening.gather("perudo", "Ann", "Bo")
    session = await evening.client.session(await evening.link("Bo"))
    tabs = await asyncio.gather(*(evening.client.connect(session) for _ in range(4)))
    await asyncio.gather(*(tab.look() for tab in tabs))
    assert len(lookups) == 1
    time_out(evening, "Bo", 5)
    await evening.pacing.wait(ASK_EVERY + 1)
    await asyncio.gather(*(until(tab, watching_only=True) for tab in tabs))
    assert len(lookups) == 2 and ASK_EVERY + DISCORD_WITHIN < 60


async def test_a_refusal_costs_one_lookup_and_does_not_outlast_a_new_link(evening, lookups):
    await evening.gather("perudo", "Ann", "Bo")
    links = [await evening.link("Bo") for _ in range(4)]
    deny(evening, "Bo", view_channel=True)
    for link in links:
        socket = await evening.client.connect(await evening.client.session(link))
        assert await socket.close_code() == Close.NO_ACCESS
    assert len(lookups) == 1
    deny(evening, "Bo")
    assert await evening.sit("Bo")


async def test_while_discord_does_not_answer_pages_try_again_and_share_the_failure(evening, monkeypatch):
    await evening.gather("perudo", "Ann")
    session, failures = await evening.client.session(await evening.link("Ann")), []

    async def unanswered(guild, user):
        failures.append(user)
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(discord.Guild, "fetch_member", unanswered)
        for _ in range(4):
            assert await (await evening.client.connect(session)).close_code() == Close.TRY_AGAIN
    assert len(failures) == 1
    await evening.pacing.wait(ASK_AGAIN_AFTER)
    assert await (await evening.client.connect(session)).look()


@pytest.mark.parametrize("config_values", [{"timers.turn": 600, "timers.reminder": 500}])
@pytest.mark.parametrize("game", ["perudo", "aapje"])
async def test_a_timed_out_member_can_only_watch_until_it_ends(evening, game):
    await evening.play(game, "Ann", "Bo")
    ann, bo = await evening.sit("Ann"), await evening.sit("Bo")
    evening.dice.load("54 53 65")
    for key in ("bid-4",) if game == "perudo" else ("throw", "throw", "stop"):
        assert await ann.give(ann.offered()[key]) == ""
    await bo.look()
    assert game == "perudo" or await bo.give(bo.offered()["throw"]) == ""
    offered = orders_in(bo.last["own"])

    time_out(evening, "Bo", 5)
    await evening.pacing.wait(ASK_EVERY + 1)
    await until(bo, watching_only=True)
    before = evening.view.table
    assert orders_in(bo.last) == [] and bo.last["own"]["panels"] == ["rules"]
    assert bo.last["own"]["hands"][0]["dice"]
    for order in (*offered, {"do": "add_guest", "name": "Rude words"}):
        assert "only watch" in await bo.give(order)
    assert evening.view.table == before

    time_out(evening, "Bo", -1)
    await evening.pacing.wait(ASK_EVERY + 1)
    await until(bo, watching_only=False)
    assert orders_in(bo.last["own"]) == offered and await bo.give(bo.offered()["be_right_back"]) == ""


@pytest.mark.parametrize("permission", ["send_messages", "connect"])
async def test_a_member_who_cannot_write_in_the_channel_watches_and_keeps_the_chats_cup(evening, permission):
    await evening.gather("perudo", "Ann", "Bo")
    link = await evening.link("Bo")
    deny(evening, "Bo", **{permission: True})
    socket = await evening.client.sit(link)
    assert orders_in(socket.last) == [] and "only watch" in await socket.give({"do": "leave"})
    assert not evening.pacing.bot.live.is_watching(evening.view.table, evening.users["Bo"])


async def test_a_moderator_runs_the_table_for_as_long_as_discord_says_so(evening):
    await evening.play("perudo", "Ann", "Bo", "Cy")
    rule = Overwrite(evening.users["Daan"], 1, discord.Permissions(manage_messages=True).value, 0)
    evening.server.simulator.set_overwrite(evening.server.voice_channel, rule)
    await evening.moment()
    daan = await evening.sit("Daan")
    assert {"pause", "skip_turn", "end"} <= daan.offered().keys()
    deny(evening, "Daan", manage_messages=True)
    await evening.pacing.wait(ASK_EVERY + 1)
    while "pause" in daan.offered():
        await daan.receive()
    assert "host" in await daan.give({"do": "pause"})
