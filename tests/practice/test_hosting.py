from datetime import timedelta

import aiohttp
import discord
import pytest

from dobbeltafel.practice.command_line import CommandLine
from dobbeltafel.practice.hosting import listen
from dobbeltafel.practice.seat import MadeUpMember
from dobbeltafel.practice.simulation.guild import make_up_server
from dobbeltafel.practice.simulation.loudspeaker import Loudspeaker
from dobbeltafel.practice.simulation.simulator import FIRST_ID, MESSAGES_KEPT
from render.words import Words
from tests.practice.showcase import showcase


async def test_only_the_tables_own_page_is_let_in():
    async with showcase() as (_, address), aiohttp.ClientSession() as session:
        assert (await session.get(address)).status == 200
        assert (await session.get(address, headers={"Host": "elsewhere.example"})).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(f"{address}socket", origin="http://elsewhere.example")


def test_a_busy_port_gives_one_line():
    with listen(0) as taken:
        host, port = taken.getsockname()
        assert host == "127.0.0.1"
        with pytest.raises(SystemExit, match=f"^Port {port} is already in use. .*--port.*$"):
            listen(port)


def test_the_made_up_server_is_the_same_at_every_start():
    first, second = make_up_server(), make_up_server()
    assert first.seats == second.seats
    assert (first.guild.id, first.guild.channel_ids) == (second.guild.id, second.guild.channel_ids)


@pytest.mark.parametrize("size", [2, 6, 12])
def test_ids_that_practice_databases_hold_are_kept_at_any_size(size):
    server = make_up_server(size)
    assert len(set(server.seats)) == len(server.guild.members) - 1 == size
    assert [seat - FIRST_ID for seat in server.seats[:6]] == [3, 4, 5, 6, 7, 8][:size]
    places = (server.guild.id, *server.guild.channel_ids, *server.guild.roles)
    assert [place - FIRST_ID for place in places] == [9, 11, 12, 9, 10, 13]


async def test_a_long_evening_is_forgotten_from_the_start(monkeypatch):
    async with showcase() as (server, _):
        simulator = server.simulator
        seat = MadeUpMember(server, server.seats[0], server.voice_channel, Words())
        await CommandLine(seat, "/show").send()
        picture = seat.messages()[0].attachments[0]["url"]
        simulator.forget_the_old()
        assert simulator.cdn.get(picture) and simulator.interactions

        for number in range(MESSAGES_KEPT):
            seat.say(str(number))
        later = discord.utils.utcnow() + timedelta(minutes=16)
        monkeypatch.setattr(simulator.clock, "now", lambda: later)
        simulator.forget_the_old()
        assert len(seat.messages()) == MESSAGES_KEPT
        assert not (simulator.cdn.get(picture) or simulator.interactions or simulator.transcript)


async def test_the_bot_is_heard_by_seats_in_the_voice_channel_only():
    async with showcase() as (server, address), aiohttp.ClientSession() as session:
        socket = await session.ws_connect(f"{address}socket")

        async def clips_until_answered(ask):
            await socket.send_json(ask | {"ticket": 1})
            clips = []
            while (
                frame := await socket.receive()
            ).type is aiohttp.WSMsgType.BINARY or "room" in frame.json():
                clips += [frame.data[:4]] if frame.type is aiohttp.WSMsgType.BINARY else []
            return clips

        sit = {"ask": "sit", "locales": []}
        await clips_until_answered(sit)
        await Loudspeaker(server).play([discord.opus.OPUS_SILENCE])
        assert await clips_until_answered({"ask": "voice", "seat": server.seats[0], "present": False}) == [
            b"OggS"
        ]
        await Loudspeaker(server).play([discord.opus.OPUS_SILENCE])
        assert await clips_until_answered(sit) == []
