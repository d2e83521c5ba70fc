from types import SimpleNamespace

import discord

from cogs.voice.status import REST
from tests.cogs.voice.channel import deny, end, enter, move, play_in_voice


async def test_the_status_follows_the_game_coalesced_and_is_cleared(server):
    await play_in_voice(server, "aapje", server.ann, server.bo, dice="11 54")
    await server.ann.press("Throw")
    await server.ann.press("Stop")
    await server.bo.press("Throw")
    assert server.voice_link.statuses == ["🎲 Aapje · take a seat"]

    await server.wait(2 * REST)
    assert server.voice_link.statuses[1:] == ["🎲 Aapje · round 2 · 💯 Ann"]

    await end(server)
    assert server.voice_link.statuses[2:] == [None]


async def test_a_restart_clears_the_status_and_sets_it_again(server):
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.restart()
    assert server.voice_link.statuses[-2:] == [None, "🎲 Perudo · round 1"]


async def test_the_status_is_cleared_from_inside_when_that_is_the_only_way(server):
    link, cleared_from = server.voice_link, []
    set_status = link.set_status

    async def watched(room, status):
        await set_status(room, status)
        cleared_from.append(list(link.rooms))

    link.set_status = watched
    await deny(server, "manage_channels")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await end(server)
    assert link.statuses[-1] is None
    assert cleared_from == [[server.voice.id]] * 2


async def test_an_empty_channel_has_no_status(server):
    await enter(server, server.ann)
    await server.ann.slash("perudo")
    await move(server, server.ann, None)
    assert server.voice_link.statuses[1:] == [None]


async def test_without_the_permission_nothing_is_asked(server):
    await deny(server, "set_voice_channel_status")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await end(server)
    assert server.voice_link.statuses == []


async def test_a_status_that_fails_does_not_keep_the_bot_in_the_channel(server):
    server.voice_link.status_error = ConnectionResetError()
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await end(server)
    assert server.voice_link.statuses == ["🎲 Perudo · take a seat", None]
    assert server.voice_link.rooms == []


async def test_a_refusal_is_not_asked_for_twice(server):
    server.voice_link.status_error = discord.Forbidden(SimpleNamespace(status=403, reason=""), "no")
    await play_in_voice(server, "perudo", server.ann, server.bo)
    await server.wait(3 * REST)
    await end(server)
    assert len(server.voice_link.statuses) == 1
