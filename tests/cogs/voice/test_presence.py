import pytest
from simcord.backend.serializers import guild_create_payload

from core.commands.at_table.seating import AddGuest
from core.table.actor import Actor
from data.store import SqliteStore
from tests.cogs.voice.channel import away, enter, move, offers, play_in_voice, while_down

GRACE = 20
games = pytest.mark.parametrize("game", ["perudo", "aapje"])


@pytest.fixture(params=["hangs up", "other channel", "AFK channel"])
async def elsewhere(request, server):
    if request.param == "hangs up":
        return None
    room = server.guild.create_voice_channel("Elsewhere")
    if request.param == "AFK channel":
        server.env.backend.edit_guild(server.guild.id, {"afk_channel_id": room.id})
    await server.settle()
    return room


@games
async def test_leaving_is_away_after_the_grace_and_returning_is_present(server, game, elsewhere):
    await play_in_voice(server, game, server.ann, server.bo, server.cy)
    await move(server, server.bo, elsewhere)
    await server.wait(GRACE - 1)
    assert away(server) == []

    await server.wait(1)
    assert away(server) == ["Bo"]
    assert "💤 away" in server.shown

    await enter(server, server.bo)
    assert away(server) == []
    assert "💤" not in server.shown
    assert offers(server) == []


async def test_a_dropped_connection_is_forgiven_and_costs_no_request(server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    requests = len(server.requests)
    await move(server, server.bo, None)
    await server.wait(GRACE - 1)
    await enter(server, server.bo)
    await server.wait(GRACE)
    assert away(server) == []
    assert len(server.requests) == requests


async def test_a_return_while_the_leaving_is_being_stored_is_not_lost(server, monkeypatch):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    save, backend = SqliteStore.save, server.env.backend

    async def save_while_bo_returns(store, change):
        monkeypatch.setattr(SqliteStore, "save", save)
        backend.set_voice_state(server.guild.id, server.bo.id, server.voice.id)
        await save(store, change)

    monkeypatch.setattr(SqliteStore, "save", save_while_bo_returns)
    await move(server, server.bo, None)
    await server.wait(GRACE)
    assert away(server) == []


async def test_a_press_from_outside_voice_makes_a_player_present_for_good(server):
    await play_in_voice(server, "perudo", server.ann, server.bo, server.cy)
    await move(server, server.bo, None)
    await server.wait(GRACE)
    await server.bo.press("My dice")
    await server.wait(GRACE)
    assert away(server) == []


async def test_a_player_who_never_was_in_voice_is_not_away(server):
    await enter(server, server.ann)
    await server.play("perudo", server.ann, server.bo)
    await server.restart()
    await server.wait(GRACE)
    assert away(server) == []


async def test_a_guest_leaves_and_returns_with_their_player(server):
    await play_in_voice(server, "aapje", server.ann, server.bo, server.cy)
    await server.bot.dealer.submit(server.channel.id, AddGuest("Oma"), Actor(server.bo.id, "Bo"))
    await move(server, server.bo, None)
    await server.wait(GRACE)
    assert away(server) == ["Bo", "Oma"]
    await enter(server, server.bo)
    assert away(server) == []


async def test_leaving_while_the_bot_is_down_is_noticed(server, elsewhere):
    await play_in_voice(server, "perudo", server.ann, server.bo, server.cy)
    while_down(server, server.bo, elsewhere)
    await server.restart(downtime=600)
    await server.wait(GRACE - 1)
    assert away(server) == []
    await server.wait(1)
    assert away(server) == ["Bo"]


async def test_a_restart_during_the_grace_starts_it_again(server, elsewhere):
    await play_in_voice(server, "aapje", server.ann, server.bo, server.cy)
    await move(server, server.bo, elsewhere)
    await server.wait(GRACE - 1)
    await server.restart(downtime=600)
    await server.wait(GRACE - 1)
    assert away(server) == []
    await server.wait(1)
    assert away(server) == ["Bo"]


@games
@pytest.mark.parametrize("returns", ["while the bot is down", "after the restart"])
async def test_away_outlives_a_restart_until_the_player_returns(server, game, returns):
    await play_in_voice(server, game, server.ann, server.bo, server.cy)
    await move(server, server.bo, None)
    await server.wait(GRACE)
    if returns == "while the bot is down":
        while_down(server, server.bo, server.voice)
        await server.restart()
    else:
        await server.restart()
        assert away(server) == ["Bo"]
        await enter(server, server.bo)
    assert away(server) == []
    assert "💤" not in server.shown


async def test_a_seated_player_who_enters_while_the_bot_is_down_is_followed_from_then_on(server):
    await enter(server, server.ann)
    await server.play("perudo", server.ann, server.bo)
    while_down(server, server.bo, server.voice)
    await server.restart()
    await move(server, server.bo, None)
    await server.wait(GRACE)
    assert away(server) == ["Bo"]


async def test_a_new_gateway_session_is_checked_like_a_restart(server):
    await play_in_voice(server, "perudo", server.ann, server.bo, server.cy)
    while_down(server, server.bo, None)
    await new_session(server)
    await server.wait(GRACE)
    assert away(server) == ["Bo"]
    assert server.voice_link.rooms == [server.voice.id]
    assert server.voice_link.joins == 2


async def test_nobody_is_away_for_a_servers_outage(server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.settle()
    await server.wait(10 * GRACE)
    assert away(server) == []


async def new_session(server):
    backend = server.env.backend
    backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await server.settle()
    # As on a fresh identify, the bot knows only what the new GUILD_CREATE says.
    server.bot._connection._remove_guild(server.bot.get_guild(server.guild.id))
    backend.emit(
        "GUILD_CREATE",
        guild_create_payload(backend, backend.get_guild(server.guild.id)) | {"unavailable": False},
    )
    await server.settle()


@games
async def test_a_host_who_left_the_server_is_taken_off_at_their_first_reminder(server, game):
    await server.play(game, server.ann, server.bo, server.cy)
    server.guild.remove_member(server.ann.actor)
    await server.settle()
    await server.wait(45)
    table = server.view.table
    assert [person.name for person in table.seated] == ["Bo", "Cy"]
    assert table.people[table.host].name == "Cy"


async def test_leaving_voice_by_leaving_the_server_frees_the_seat(server):
    await play_in_voice(server, "perudo", server.ann, server.bo, server.cy)
    await move(server, server.cy, None)
    server.guild.remove_member(server.cy.actor)
    await server.settle()
    await server.wait(GRACE)
    assert [person.name for person in server.view.table.seated] == ["Ann", "Bo"]


async def test_a_failed_look_up_takes_nobody_off(server):
    await server.play("perudo", server.ann, server.bo)
    server.env.inject_error("GET", "/guilds/*/members/*", status=403, code=50001)
    await server.wait(45)
    assert any("/members/" in request.path for request in server.requests)
    assert len(server.view.table.seats) == 2
