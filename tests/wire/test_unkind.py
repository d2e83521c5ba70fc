"""Where Discord may be stricter than its docs say, and where it refuses a part of a message."""

import asyncio

import pytest

from tests.wire.hearing import enter
from tests.wire.party import Party, find, turn_of, verbs
from tests.wire.people import Person, is_cup, text
from tests.wire.processes import NO_PAUSES, Bot, eventually, standin
from tests.wire.standin.chat import SILENT
from tests.wire.standin.limits import GALLERY, walk
from tests.wire.standin.world import VOICE

SHORT = "[perudo]\ndice = 1\n[table]\nsound = 'off'\n[timers]\nreveal = 1\n"


@pytest.fixture
async def discord():
    async with standin() as discord:
        yield discord


async def to_the_end(party, rounds):
    """Perudo is played from the cups, which must come unasked."""
    table = await party.start()
    while "start" not in verbs(table) and f"Round {rounds + 1}" not in text(table):
        move = await party.pick_as_dealt(table, last=20)
        await move.press()
        table = await party.table(after=turn_of(move.message), last=20)


@pytest.mark.parametrize("kind", [False, pytest.param(True, marks=pytest.mark.long)], ids=["unkind", "kind"])
async def test_both_games_are_played_to_the_end_without_a_blemish(discord, tmp_path, kind):
    if kind:
        await discord("be_kind")
    async with Bot.dobbeltafel(discord, tmp_path, config=SHORT) as bot:
        await bot.start()
        await bot.logs("Ready")
        perudo, aapje = Party(discord, "perudo", size=4), Party(discord, "aapje", room=1)
        await asyncio.gather(to_the_end(perudo, 9), to_the_end(aapje, 2))
        for party in (perudo, aapje):
            await party.host.command("table end")
        await discord.falls_silent()
        assert "WARNING" not in bot.log and await discord("blemishes") == []
        refused = await discord.refused()
        # Only a refusal can tell that a token needs its message, and one round's cups are enough for that.
        assert {(each["route"][:14], each["error"]["code"]) for each in refused} <= {
            ("POST /webhooks", 10008)
        }
        assert (len(refused) == 0) if kind else (0 < len(refused) <= 4)
        for person in perudo.people:
            assert not [*filter(is_cup, await person.read())]
        pictured = [
            m for m in await perudo.host.read() if any(c["type"] == GALLERY for c in walk(m["components"]))
        ]
        assert len(pictured) >= 3 and all(len(message["attachments"]) == 1 for message in pictured)
        uploads = [
            each for each in await discord("requests") if each["files"] and each["channel"] == perudo.channel
        ]
        assert len(uploads) == len(pictured)


async def test_my_dice_on_a_cup_from_before_a_restart_brings_the_dice_at_the_first_press(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path, config=NO_PAUSES) as bot:
        await bot.start()
        await (party := Party(discord, "perudo", size=2)).start()
        await party.cup(party.host)
        await bot.stop()
        await bot.start()
        (old,) = filter(is_cup, await party.host.read())
        new = await party.ask_for_cup(party.host, old)
        await party.until(lambda seen: [m["id"] for m in seen if is_cup(m)] == [new["id"]], reader=party.host)
        assert await discord.refused() == []


async def test_only_the_offer_to_those_in_voice_notifies_and_it_has_text(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path, config=SHORT) as bot:
        await bot.start()
        await bot.logs("Ready")
        party = Party(discord, "perudo", size=2, room=VOICE)
        await enter(*party.people)
        await party.host.command("perudo")
        table, offer = await party.until(lambda seen: len(seen) == 2)
        assert table["flags"] & SILENT and not offer["flags"] & SILENT
        assert offer["content"].startswith(f"<@{party.people[1].id}>") and "Perudo" in offer["content"]
        await party.people[1].press(table, find(table, "join"))
        await party.until(lambda seen: len(seen) == 1)


async def test_a_refused_emoji_or_picture_costs_no_word(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path, config=f"[perudo]\ndice = 1\n{NO_PAUSES}") as bot:
        await bot.start()
        await bot.logs("Ready")
        await discord("drop_emojis")
        await discord("inject", uploads_only=True, status=400, code=20009)
        await to_the_end(party := Party(discord, "perudo", size=2), 9)
        assert "wins" in "".join(map(text, await party.host.read()))
        await party.host.command("leaderboard")
        await party.until(lambda seen: "1. Player" in text(seen[-1]).replace("\\", ""), reader=party.host)
        await party.host.command("recap")
        await party.until(lambda seen: "2 players" in text(seen[-1]), reader=party.host)


async def test_with_one_limit_on_a_channels_follow_ups_the_cup_on_turn_does_not_wait(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path, config=NO_PAUSES) as bot:
        await bot.start()
        await bot.logs("Ready")
        lobby = await (party := Party(discord, "perudo", size=8)).gather()
        await discord("limit", route_seconds=1.5)
        table = await party.make(party.pick(lobby, "start"))
        cups = {person: int((await party.cup(person, last=20))["id"]) for person in party.people}
        assert cups[party.on_turn(table)] in sorted(cups.values())[:5] and bot.faults == []


async def test_a_second_copy_on_the_token_is_reported(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path) as bot:
        await bot.start()
        await bot.logs("Ready")
        await discord("inject", route="callback", status=400, code=40060, times=1)
        await Person(discord, patience=0).command("perudo")
        await bot.logs("Another copy of the bot answers")

        async def recorded():
            return (file := tmp_path / "tables.db-error").exists() and "Another copy" in file.read_text()

        await eventually(recorded)


async def test_it_reaches_discord_through_a_proxy(discord, tmp_path):
    asked = []

    async def pipe(reader, writer):
        while data := await reader.read(65536):
            asked.append(data.partition(b"\r\n")[0])
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_discord, to_discord = await asyncio.open_connection("127.0.0.1", discord.port)
        await asyncio.gather(pipe(reader, to_discord), pipe(from_discord, writer), return_exceptions=True)

    async with (
        await asyncio.start_server(relay, "127.0.0.1") as proxy,
        Bot.dobbeltafel(discord, tmp_path) as bot,
    ):
        bot.own_ports = [port := proxy.sockets[0].getsockname()[1]]
        bot.environment |= {"http_proxy": f"127.0.0.1:{port}", "no_proxy": ""}  # The stand-in has no HTTPS.
        await bot.start()
        await bot.logs("Ready")
        assert (await Person(discord).command("perudo")).callback
    for path in (b"/users/@me", b"/gateway", b"/callback"):
        assert any(b"://127.0.0.1" in line and path in line for line in asked), path
