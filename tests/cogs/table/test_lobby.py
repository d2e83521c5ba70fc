"""Filling a table and starting it."""

import re

import pytest
from simcord.backend.serializers import channel_payload

from core.commands.at_table.lobby import MOST_TABLES
from tests.server import running_server, text_of


async def test_the_command_opens_a_lobby_with_its_opener_as_host(server):
    await server.ann.slash("perudo")
    assert "Ann · host" in server.shown
    assert server.labels() == ["Join", "Leave", "Start", "⋯"]


async def test_one_player_cannot_start_and_only_the_host_can(server):
    await server.bo.slash("perudo")
    assert "takes two" in await server.bo.press("Start")
    await server.cy.press("Join")
    assert "up to the host, Bo" in await server.cy.press("Start")
    assert "seat already" in await server.cy.press("Join")


async def test_a_host_who_walks_off_does_not_hold_up_the_start(server):
    await server.bo.slash("perudo")
    await server.cy.press("Join")
    await server.wait(120)
    await server.cy.press("Start")
    assert "Round 1" in server.shown


async def test_the_last_to_leave_closes_the_table(server):
    await server.ann.slash("perudo")
    await server.ann.press("Leave")
    assert "The table is closed" in server.shown
    assert server.view is None


async def test_the_host_picks_the_opener_and_a_preset(server):
    await server.ann.slash("perudo")
    await server.bo.press("Join")
    await server.ann.choose("Choose the rules", "Classic rules")
    await server.ann.choose(re.compile("Who opens"), "Bo opens")
    await server.ann.press("Start")
    assert server.line.startswith("### Bo opens")
    assert server.view.game.rules.palifico == "locked"


async def test_a_large_lobby_is_offered_a_quick_game(server):
    await server.ann.slash("perudo")
    for number in range(5):
        assert "Quick game: 3 dice" not in server.labels()
        await server.add(f"Player {number}").press("Join")
    await server.ann.press("Quick game: 3 dice")
    await server.ann.press("Start")
    assert "18 dice on the table" in server.shown


async def test_everyone_in_voice_is_offered_a_seat_and_seated_with_one_tap(server):
    robot = server.guild.add_member(server.env.create_user("Jukebox", bot=True))
    for member in (server.ann.actor, server.bo.actor, server.cy.actor, robot):
        await member.join_voice(server.voice)
    await server.ann.slash("aapje")
    assert {user.id for user in server.table.mentions} == {server.bo.id, server.cy.id}
    await server.ann.press("Seat everyone in voice (2)")
    assert [person.name for person in server.view.table.seated] == ["Ann", "Bo", "Cy"]


async def test_a_full_lobby_offers_no_more_seats(server):
    for player in (server.ann, *(server.add(f"Friend {number}") for number in range(12))):
        await player.actor.join_voice(server.voice)
    await server.ann.slash("perudo")
    await server.ann.press("Seat everyone in voice (12)")
    assert "12 at the table" in server.shown
    assert "a seat for you" not in server.shown
    assert not any(label.startswith("Seat everyone") for label in server.labels())


async def test_a_second_command_in_the_channel_brings_the_table_back_in_sight(server):
    await server.play("perudo", server.ann, server.bo)
    first = server.table
    assert "has a Perudo table already" in await server.cy.slash("aapje")
    assert [message.id > first.id for message in server.public] == [True]


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1}])
@pytest.mark.parametrize(("who", "seated"), [("bo", ["Ann", "Bo"]), ("cy", ["Cy"])])
async def test_a_finished_game_does_not_block_its_channel(server, who, seated):
    await server.play("perudo", server.ann, server.bo, dice="2 3")
    await server.ann.bid(1, 6)
    await server.bo.press("Dudo")
    await getattr(server, who).slash("aapje")
    assert "Aapje: who is in?" in server.shown
    assert [person.name for person in server.view.table.seated] == seated
    assert "Bo wins!" in text_of(server.public[-2])
    assert "Rematch" not in server.labels(server.public[-2])


async def test_the_table_speaks_the_hosts_language_and_private_replies_the_players(server):
    server.ann.speak("nl")
    await server.play("perudo", server.ann, server.bo)
    assert server.line.startswith("### Ann doet het eerste bod")
    assert "It is not your turn" in await server.bo.bid(1, 2)
    await server.ann.bid(1, 2)
    assert "Ik geloof u ni" in server.labels()
    assert "eigen bod" in await server.ann.press("Exact", server.table)


async def test_a_server_holds_a_limited_number_of_tables(server, monkeypatch):
    assert MOST_TABLES >= 50
    monkeypatch.setattr("core.commands.at_table.lobby.MOST_TABLES", 1)
    await server.ann.slash("perudo")
    assert "the most it can" in await server.bo.slash("perudo", server.guild.create_text_channel("two"))


async def test_other_game_is_no_way_round_an_age_restriction(tmp_path, monkeypatch):
    synced = []

    async def sync(tree, database):
        synced.extend(command.name for command in tree.get_commands() if command.nsfw)
        for command in tree.get_commands():
            command.nsfw = False  # simcord does not take age-restricted commands.
        await tree.sync()

    monkeypatch.setattr("cogs.bot.sync_commands", sync)
    async with running_server(tmp_path / "db.sqlite3", {"bot.age_restricted": True}) as server:
        assert sorted(synced) == ["100man", "aapje"]
        await server.ann.slash("perudo")
        await server.ann.press("⋯")
        assert "age-restricted channel" in await server.ann.press("Other game")
        backend = server.env.backend
        channel = channel_payload(backend, backend.get_channel(server.channel.id))
        backend.emit("CHANNEL_UPDATE", channel | {"nsfw": True})
        await server.settle()
        await server.ann.press("⋯")
        await server.ann.press("Other game")
        assert "Aapje: who is in?" in server.shown


async def test_the_host_shuffles_the_seats_once_that_can_change_something(server):
    bo = server.bo
    await bo.slash("aapje")
    await server.cy.press("Join")
    assert "Shuffle" not in server.labels()
    assert "until 3 players" in await bo.press_id(f"dt:shuffle:{server.view.table.id}")
    await server.daan.press("Join")
    assert "up to the host" in await server.cy.press("Shuffle", server.table)
    await bo.press("Shuffle", server.table)
    announced = re.search("Bo shuffled the seats: (Bo, Daan, Cy|Daan, Cy, Bo|Cy, Bo, Daan)", server.shown)
    assert re.findall(r"`\d`\s(\w+)", server.shown) == announced[1].split(", ")
    await bo.press("Start")
    assert "shuffled" not in server.shown


@pytest.mark.parametrize("config_values", [{"bot.language": "zz"}])
async def test_a_stored_language_that_has_no_catalogue_reads_as_english(server):
    await server.play("perudo", server.bo, server.cy)
    await server.bo.bid(1, 2)
    assert "Cy must beat" in server.line
