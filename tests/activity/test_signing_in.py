"""Who gets a table, and who gets nothing."""

import asyncio

import aiohttp
import discord
import pytest
from simcord.backend.models import Overwrite

from activity.connection import Close
from activity.signing_in.sessions import TICKET_SECONDS
from core.commands.at_table.lobby import OpenTable
from core.commands.facts import NotStoredError
from core.commands.privacy import Forget
from core.table.actor import Actor


async def assert_gets_nothing(evening, session, code=Close.SIGNED_OUT):
    socket = await evening.client.connect(session)
    assert (await socket.close_code(), socket.frames) == (code, [])


async def test_a_link_works_once_and_neither_late_nor_altered(evening):
    await evening.gather("perudo", "Ann", "Bo")
    client, link, late = evening.client, await evening.link("Ann"), await evening.link("Bo")
    assert "?" not in link and await client.session(link[:-1] + "AB"[link[-1] == "A"]) == 401
    async with client.http.get(link) as preview:  # Such as Discord's own, which must not use it up.
        assert preview.headers["Referrer-Policy"] == "no-referrer"
        assert "default-src 'none'" in preview.headers["Content-Security-Policy"]
    session = await client.session(link)
    assert await client.session(link) == 401
    await assert_gets_nothing(evening, link.partition("#")[2])
    await assert_gets_nothing(evening, session[:-1])
    await evening.pacing.wait(TICKET_SECONDS)
    assert await client.session(late) == 401
    assert session not in str(await evening.pacing.bot.database.read("SELECT * FROM live_sessions"))
    assert (await (await client.connect(session)).look())["own"]["seats"] == [evening.player("Ann")]


async def test_a_link_outlasts_a_failure_to_store_and_still_works_only_once(evening, monkeypatch):
    await evening.gather("perudo", "Ann")
    client, link = evening.client, await evening.link("Ann")

    async def full_disk(statements):
        raise NotStoredError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(evening.pacing.bot.database.writer, "write", full_disk)
        assert await client.session(link) == 503
    answers = await asyncio.gather(*(client.session(link) for _ in range(4)))
    [session] = (answer for answer in answers if answer != 401)
    assert await (await client.connect(session)).look() and await client.session(link) == 401


async def test_a_foreign_origin_gets_nothing_and_uses_nothing_up(evening):
    await evening.gather("perudo", "Ann")
    client, link = evening.client, await evening.link("Ann")
    for origin in ("https://example.org", "null", client.origin + "0"):
        assert await client.post("session", origin, ticket=link.partition("#")[2]) == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.connect("x", origin)
    assert await client.sit(link)


async def test_a_session_is_for_its_own_channel_only_and_follows_to_the_next_table_there(evening):
    await evening.play("perudo", "Ann", "Bo")
    session, spare = await evening.client.session(await evening.link("Bo")), await evening.link("Bo")
    socket, guild = await evening.client.connect(session), evening.server.guild
    other = next(channel for channel in guild.channel_ids if channel != evening.server.voice_channel)
    bo = Actor(evening.users["Bo"], "Bo")
    await evening.dealer.submit_to_server(guild.id, OpenTable(other, "aapje", "en"), bo)
    await socket.give({"do": "be_right_back", "channel": other, "table": evening.dealer.view(other).table.id})
    assert not evening.dealer.view(other).table.seats[0].away

    await evening.send("Ann", "/table end")
    assert (await socket.look())["table"]["phase"] == "closed"
    assert "no table" in await socket.give({"do": "open", "kind": "aapje"})
    await evening.play("perudo", "Ann", "Bo", dice="22222 33333")
    await socket.look()
    assert socket.dice() == (await evening.client.sit(spare)).dice() == "33333"


async def test_a_command_for_someone_elses_seat_does_nothing(evening):
    await evening.play("perudo", "Ann", "Bo", "Cy")
    ann, bo, onlooker = [await evening.sit(name) for name in ("Ann", "Bo", "Daan")]
    before, theirs = evening.view.table, evening.player("Cy")
    for socket in (bo, onlooker):
        as_ann = {"player": evening.player("Ann"), "user": evening.users["Ann"]}
        assert "no seat" in await socket.give(ann.offered()["bid-4"] | as_ann)
        assert await socket.give(ann.offered()["bid-4"])
        for name in ("remove", "be_right_back", "make_host"):
            assert "host" in await socket.give({"do": name, "player": theirs})
        assert "host" in await socket.give({"do": "skip_player", "stamp": before.stamp})
    # Ann is the host and an admin, but no clock and no dealer.
    for name in ("tick", "step_out", "amend_round"):
        assert await ann.give({"do": name, "player": theirs, "stamp": before.stamp})
    assert await ann.give({"do": "settings", "changes": {"table.unit": "points"}})
    assert await ann.give({"do": "settings", "changes": {"perudo.dice": 2}, "layer": 2})
    assert evening.view.table == before


@pytest.mark.parametrize("name", ["Bo", "Daan"], ids=["a player", "an onlooker"])
async def test_forgetting_an_account_ends_its_sessions_and_links(evening, name):
    await evening.gather("perudo", "Ann", "Bo")
    session, link = await evening.client.session(await evening.link(name)), await evening.link(name)
    await (socket := await evening.client.connect(session)).look()
    await evening.dealer.submit_to_server(
        evening.server.guild.id, Forget("Anonymous"), Actor(evening.users[name], name)
    )
    assert await socket.close_code() == Close.FORGOTTEN
    await assert_gets_nothing(evening, session)
    assert await evening.client.session(link) == 401


@pytest.mark.parametrize("how", ["a role", "leaving"])
async def test_a_session_ends_within_a_minute_of_losing_the_channel(evening, how):
    simulator, guild, bo = evening.server.simulator, evening.server.guild, evening.users["Bo"]
    role = simulator.create_role(guild.id, "Outside")
    hidden = Overwrite(role.id, 0, 0, discord.Permissions(view_channel=True).value)
    simulator.set_overwrite(evening.server.voice_channel, hidden)
    await evening.gather("perudo", "Ann", "Bo")
    session = await evening.client.session(await evening.link("Bo"))
    await (socket := await evening.client.connect(session)).look()
    # Discord tells a bot without the members intent of neither.
    if how == "leaving":
        del guild.members[bo]
    else:
        guild.members[bo].role_ids.append(role.id)
    await evening.pacing.wait(50)
    assert await socket.close_code() == Close.NO_ACCESS
    await assert_gets_nothing(evening, session)


@pytest.mark.parametrize("config_values", [{"timers.idle": 0}])
async def test_a_session_lasts_the_evening(evening):
    await evening.gather("perudo", "Ann")
    session = await evening.client.session(await evening.link("Ann"))
    noon = await evening.dealer.end_of_evening(evening.server.guild.id)
    await evening.pacing.wait(noon - evening.pacing.clock.now() - 5)
    await (await evening.client.open(session)).socket.close()
    await evening.pacing.wait(5)
    await assert_gets_nothing(evening, session)
