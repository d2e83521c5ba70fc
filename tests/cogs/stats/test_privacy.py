import json
import re
import sqlite3
from contextlib import closing

import pytest
from simcord.backend.serializers import guild_create_payload

from data.front_ends.live_sessions import Role, Session, save
from tests.cogs.playing import aapje_round, add_guest
from tests.cogs.stats.playing import download, perudo_win, rows_of
from tests.server import text_of

DAY = 86400


async def in_privacy(player, *labels):
    await player.slash("me")
    answer = await player.press("dt:privacy")
    for label in labels:
        answer = await player.press(label)
    return answer


async def test_a_download_holds_the_players_own_data_and_no_hidden_die(server):
    bo, cy = server.bo, server.cy
    assert "stored nothing" in await in_privacy(bo, "Download my data")
    await perudo_win(server, bo, cy)
    await bo.press("Rematch")
    await in_privacy(bo, "Download my data")
    data = download(server, bo.private)[1]
    stored = json.loads(data)
    assert [(p["name"], p["user"]) for p in stored["players"]] == [("Bo", str(bo.id))]
    assert [(m["verb"], m["arguments"]) for m in stored["moves"]] == [("bid", {"count": 1, "face": 4})]
    assert [r["place"] for r in stored["results"]] == [1]
    assert not re.search(f'"Cy"|{cy.id}|"dice"', data.decode())


async def test_a_download_holds_the_session_of_someone_who_only_watches(server):
    watching = Session(b"secret", server.guild.id, 5, server.bo.id, "nl", 2e9, Role.MEMBER)
    await save(server.bot.database, watching)
    await in_privacy(server.bo, "Download my data")
    [session] = json.loads(download(server, server.bo.private)[1])["live_sessions"]
    assert session == {
        "channel": "5",
        "language": "nl",
        "expires_at": "2033-05-18T03:33:20Z",
    }


async def test_someone_who_hides_is_seen_by_nobody_else(server):
    bo, cy = server.bo, server.cy
    await perudo_win(server, bo, cy)
    await bo.slash("leaderboard")
    board = server.public[-1]
    assert "You are **hidden**" in await in_privacy(bo, "Hide me")

    assert "1. Bo 1138 (hidden from others)" in await bo.slash("leaderboard")
    assert "hidden from others" in await bo.press("My rank", board)
    assert "Rating 1138" in await bo.slash("stats")
    assert server.public[-1].id == board.id
    assert "hidden" not in text_of(server.public[-1])

    assert "keeps their figures" in await cy.slash("stats", player=bo)
    assert "Anonymous 1 win" in await cy.slash("recap")
    await cy.slash("stats")
    assert "Rival: Anonymous" in text_of(server.public[-1])
    await cy.slash("leaderboard")
    assert "All time. 1. Cy 927 (1 game). 1 player" in text_of(server.public[-1])

    await in_privacy(bo, "Show me again")
    await cy.slash("leaderboard")
    assert "1. Bo" in text_of(server.public[-1])


async def test_being_forgotten_in_mid_game_leaves_no_trace_and_the_others_play_on(server):
    xaviera, bo, cy = server.add("Xaviera"), server.bo, server.cy
    await server.play("aapje", xaviera, bo, cy)
    await aapje_round(server, (xaviera, "11"), (bo, "65"), (cy, "32"))
    await add_guest(xaviera, "Quirinus")
    await xaviera.slash("table kick", player=cy)
    await cy.slash("table join")

    assert "no longer know" in await in_privacy(xaviera, "Forget me", "Yes, forget me")
    assert [person.name for person in server.view.table.seated] == ["Bo", "Cy"]
    assert server.view.hundred_man is None
    on_disk = b"".join(file.read_bytes() for file in server.path.parent.glob(f"{server.path.name}*"))
    for trace in (b"Xaviera", b"Quirinus", str(xaviera.id).encode(), xaviera.id.to_bytes(8)):
        assert trace not in on_disk

    await server.restart()
    await bo.slash("table record")
    assert "Anonymous" in json.loads(download(server, bo.private)[1])["players"]
    await bo.slash("leaderboard")
    assert "All time. 1. Bo 1 (in 1 round). 1 player" in text_of(server.public[-1])
    assert "stored nothing" in await in_privacy(xaviera, "Download my data")


async def test_a_forgotten_name_is_in_no_file_although_someone_was_reading_the_database(server, monkeypatch):
    xaviera = server.add("Xaviera")
    await server.play("perudo", xaviera, server.bo, server.cy)
    await in_privacy(xaviera, "Forget me")
    with closing(sqlite3.connect(server.path, check_same_thread=False)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM players").fetchall()
        attempts = []

        def finish_after_one_attempt(sql):
            attempts.extend(re.findall("wal_checkpoint", sql))
            if len(attempts) == 2:
                backup.rollback()

        await server.bot.database.writer.connection.set_trace_callback(finish_after_one_attempt)
        monkeypatch.setattr("data.deletions.erasing.LOG_PAUSE", 0)
        assert "no longer know" in await xaviera.press("Yes, forget me")
        await server.bot.database.writer.connection.set_trace_callback(None)
    assert [file.name for file in server.path.parent.iterdir() if b"Xaviera" in file.read_bytes()] == []


async def test_a_player_who_hides_also_hides_their_guests_and_their_title(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    await bo.slash("aapje")
    await add_guest(bo, "Quirinus")
    await cy.slash("table join")
    server.dice.load("66 54 54")
    await bo.press(re.compile("^dt:start:"))
    for player, dice in ((bo, "65"), (bo, "11"), (cy, "32")):
        await server.wait(5)
        server.dice.load(dice)
        await player.press(re.compile("^dt:throw:"), server.table)
        if dice == "65":
            await bo.press("Stop", server.table)
    await server.wait(60)

    async def seen_by_others():
        seen = [await ann.slash("recap"), await ann.slash("100man"), await ann.press("Manage…")]
        for board in ("survived", "reign"):
            await ann.slash("leaderboard", board=board)
            seen.append(text_of(server.public[-1]))
        return ["Quirinus" in text for text in seen]

    assert all(await seen_by_others())
    await in_privacy(bo, "Hide me")
    assert not any(await seen_by_others())
    await in_privacy(bo, "Show me again")
    assert all(await seen_by_others())

    await in_privacy(bo, "Hide me")
    await ann.slash("100man")
    await ann.press("Manage…")
    assert "**Anonymous** reigns" in await ann.choose("Hand the title to…", bo.actor)
    assert "made **Anonymous** the 100 man" in server.shown


async def remove_bot(server):
    server.env.backend.remove_guild(server.guild.id)
    await server.settle()


async def test_a_servers_data_goes_thirty_days_after_the_bot_does(server, monkeypatch):
    monkeypatch.setattr("data.deletions.erasing.ROWS_AT_A_TIME", 7)
    await perudo_win(server, server.bo, server.cy)
    await server.bo.press("Rematch")
    writer = server.bot.database.writer
    await writer.connection.executescript("CREATE TABLE later (guild INTEGER, note TEXT)")
    await writer.write([("INSERT INTO later VALUES (?, 'x')", (guild,)) for guild in (server.guild.id, 1)])

    await remove_bot(server)
    assert not server.bot.dealer.views()
    await server.wait(20 * DAY)
    await server.restart()
    await server.wait(10 * DAY - 1)
    assert rows_of(server, server.guild.id)["games"] == 2
    await server.wait(1)
    assert rows_of(server, server.guild.id) == {}
    assert rows_of(server, 1) == {"later": 1}


async def test_inviting_the_bot_back_calls_the_deletion_off(server):
    await perudo_win(server, server.bo, server.cy)
    backend = server.env.backend
    guild = backend.guilds[server.guild.id]
    created = guild_create_payload(backend, guild)
    await remove_bot(server)
    await server.wait(29 * DAY)
    assert "removals" in rows_of(server, guild.id)
    backend.guilds[guild.id] = guild
    backend.emit("GUILD_CREATE", created)
    await server.settle()
    await server.wait(60 * DAY)
    assert rows_of(server, server.guild.id)["results"] == 2
    assert "removals" not in rows_of(server, server.guild.id)


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1, "bot.keep_days": 0}])
async def test_a_removal_while_the_bot_was_down_is_noticed_but_not_on_anothers_shard(server):
    await server.play("perudo", server.bo, server.cy)
    del server.env.backend.guilds[server.guild.id]
    await server.restart()
    assert not server.bot.dealer.views()
    assert rows_of(server, server.guild.id) == {}

    ours, theirs = 2 << 22, 3 << 22
    await server.bot.database.writer.write(
        [("INSERT INTO servers (guild, settings) VALUES (?, '{}')", (g,)) for g in (ours, theirs)]
    )
    server.bot.shard_count, server.bot.shard_ids = 2, [0]
    with server.env.time_context():
        server.bot.dispatch("ready")
    await server.settle()
    assert (rows_of(server, ours), rows_of(server, theirs)) == ({}, {"servers": 1})
