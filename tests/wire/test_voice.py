"""The bot's own process in a voice channel, through discord.py's voice code and a real DAVE group."""

import asyncio
import os
import shlex
import sys
from contextlib import asynccontextmanager, suppress

import numpy as np
import pytest

from cogs.voice.connection import MOST_LOSSES
from render.sound.cue import Effect, Sound
from render.sound.synthesis.effects import synthesise
from tests.render.sound.ears import decode, likeness
from tests.wire.hearing import QUIET, call, enter, heard, meant, noting_sounds, shares_keys
from tests.wire.party import Party, verb, verbs
from tests.wire.people import Person, controls, text
from tests.wire.processes import NO_PAUSES, PATIENCE, ROOT, Bot, eventually, standin
from tests.wire.standin.voice import CRASHED, SESSION_ENDED
from tests.wire.standin.world import VOICE, channel_id, guild_of

pytestmark = pytest.mark.long

# `scripts.check_installs` names the command of a fresh install here, which may have yet to set itself up.
COMMAND = shlex.split(os.environ.get("BOT_COMMAND", "")) or [sys.executable, "-m", "dobbeltafel"]
SETTING_UP = 480 if "BOT_COMMAND" in os.environ else PATIENCE
SHORT_GAMES = "[perudo]\ndice = 1"
SOUNDING = ("bid", "dudo", "throw", "hold")


@asynccontextmanager
async def running(folder, servers=1, config=""):
    async with (
        standin(servers) as discord,
        Bot.installed(discord, folder, COMMAND, NO_PAUSES + config) as bot,
    ):
        if "BOT_COMMAND" not in os.environ:  # This checkout, even if the interpreter has another installed.
            bot.environment["PYTHONPATH"] += f"{os.pathsep}{ROOT}"
        await noting_sounds(bot).start(patience=SETTING_UP)
        await bot.logs("Ready")
        yield bot


@pytest.fixture
async def bot(tmp_path):
    async with running(tmp_path) as bot:
        yield bot
        print(bot.log)  # pytest shows it if the test has failed.


async def in_voice(bot, game="perudo", server=0):
    party = Party(bot.discord, game, server, size=2)
    await enter(*party.people)
    return party


async def notices(party):
    """The lines in which the table says why it is silent."""
    return [line for line in text(await party.table()).splitlines() if line.startswith("🔇")]


async def sounded(party, pressing):
    """Waits for a press, and until its sounds are over. Returns the table."""
    began = (await pressing).began
    try:
        async with asyncio.timeout(PATIENCE):
            await party.discord("falls_quiet", user=party.host.id, after=began, seconds=QUIET)
    except TimeoutError:
        raise AssertionError(f"Nothing was heard. The table was told {await notices(party)}") from None
    return await party.table()


async def move(party, wanted):
    return await sounded(party, party.pick(await party.table(), wanted).press())


async def start(party):
    await party.gather()
    return await move(party, "start")


async def hears_all(bot, party, person, since=0):
    """Every frame that the bot meant to play, in order, from its sound with this number on."""
    try:
        await eventually(lambda: _caught_up(bot, party, person, since))
    except TimeoutError:
        assert await heard(person) == meant(bot, party)[since:] != []


async def _caught_up(bot, party, person, since):
    return await heard(person) == meant(bot, party)[since:] != []


def is_sound(clip, effect, takes=(0,)):
    samples = decode(clip)
    return any(likeness(samples, synthesise(Sound(effect, take))) > 0.9 for take in takes)


async def play_perudo(bot):
    party = await in_voice(bot, "perudo", server=0)
    await start(party)
    await move(party, "bid")
    assert "start" in verbs(await move(party, "dudo")), "With one die each, a call ends the game"
    return party


async def play_aapje(bot):
    """It has no winner, so it is played until a round is lost."""
    party = await in_voice(bot, "aapje", server=1)
    table = await start(party)
    while not any(message["attachments"] for message in await party.host.read()):
        offered = set(map(verb, controls(table)))
        wanted = next(each for each in ("point", "stop", "throw") if each in offered)
        table = await (move(party, wanted) if wanted in SOUNDING else party.make(party.pick(table, wanted)))
    return party


async def test_a_game_of_each_kind_is_heard_frame_for_frame(tmp_path):
    async with running(tmp_path, servers=2, config=SHORT_GAMES) as bot:
        perudo, aapje = await asyncio.gather(play_perudo(bot), play_aapje(bot))
        for party in perudo, aapje:
            for person in party.people:
                await hears_all(bot, party, person)
            assert (await call(party))["unencrypted"] == 0
            assert await notices(party) == []

        async def winner_heard():
            return is_sound((await heard(perudo.host))[-1], Effect.WINNER)

        await eventually(winner_heard)
        shake, knock, dudo, *_ = await heard(perudo.host)
        assert is_sound(shake, Effect.SHAKE, range(3))
        assert is_sound(knock, Effect.BID)
        assert is_sound(dudo, Effect.DUDO)
        opening, throw, *_ = clips = await heard(aapje.host)
        assert is_sound(opening, Effect.ROLL)
        assert is_sound(throw, Effect.ROLL, range(2, 13))
        assert all(np.abs(decode(clip)).max() > 0.01 for clip in clips)

        assert await bot.stop() == 0
        assert (await call(perudo))["channel"] is None
        assert bot.faults == []


async def test_the_first_sound_waits_for_the_keys(bot):
    await bot.discord("hold_keys")
    party = await in_voice(bot)
    await party.start()
    await shares_keys(party)
    await asyncio.sleep(1)
    await bot.discord("heal")

    await hears_all(bot, party, party.host)
    assert is_sound((await heard(party.host))[0], Effect.SHAKE, range(3))
    assert (await call(party))["unencrypted"] == 0


async def test_keys_that_do_not_come_are_reported_once_and_sound_follows_if_they_do(bot):
    await bot.discord("hold_keys")
    party = await in_voice(bot)
    await party.start()
    await eventually(lambda: notices(party))
    await party.make(party.pick(await party.table(), "bid"))
    await bot.discord("heal")

    await hears_all(bot, party, party.host)
    (knock,), (notice,), (logged,) = await heard(party.host), await notices(party), bot.faults
    assert is_sound(knock, Effect.BID)
    assert "encryption" in notice
    assert "davey 0.1." in logged
    assert 'pip install "davey<0.2"' in logged
    assert (await call(party))["unencrypted"] == 0


async def test_people_come_and_go_during_sounds_and_all_hear_their_part(bot):
    party = Party(bot.discord, "perudo", size=2)
    host, visitors = party.host, [Person(bot.discord, number=number) for number in (5, 6)]
    await enter(host)
    await party.start()
    await shares_keys(party, host)
    for count, visitor in enumerate(visitors, 1):
        await enter(visitor)
        await shares_keys(party, host, *visitors[:count])
    await hears_all(bot, party, host)

    await move(party, "bid")
    await party.make(party.pick(await party.table(), "dudo"))
    for visitor in visitors:
        await eventually(lambda visitor=visitor: _has_heard(visitor, meant(bot, party)[1]))
        await bot.discord("enter_voice", user=visitor.id, channel=None)
        await shares_keys(party, host, *visitors[visitors.index(visitor) + 1 :])
    await move(party, "bid")
    await hears_all(bot, party, host)
    assert (await call(party))["connection"] == 1
    assert bot.faults == []


async def _has_heard(person, clip):
    return clip in await heard(person)


async def test_the_bot_leaves_with_the_last_person_and_is_heard_again_with_the_next(bot):
    party = await in_voice(bot)
    await start(party)
    for person in party.people:
        await bot.discord("enter_voice", user=person.id, channel=None)
    await eventually(lambda: _is_out(party))

    await enter(*party.people)
    await move(party, "bid")
    await hears_all(bot, party, party.host, since=1)
    assert (await call(party))["unencrypted"] == 0
    assert bot.faults == []


async def _is_out(party):
    return (await call(party))["channel"] is None


@pytest.mark.parametrize("code", [None, SESSION_ENDED], ids=["cut", "closed"])
async def test_sound_returns_after_the_voice_socket_drops(bot, code):
    party = await in_voice(bot)
    await start(party)
    await bot.discord("drop_voice", guild=guild_of(party.channel), code=code)
    await shares_keys(party, *party.people, after=1)

    await move(party, "bid")
    await hears_all(bot, party, party.host)
    assert await notices(party) == []
    assert (await call(party))["unencrypted"] == 0


async def test_a_connection_that_keeps_dropping_is_given_up(bot):
    party = await in_voice(bot)
    await start(party)
    for connections in range(MOST_LOSSES):
        await shares_keys(party, *party.people, after=connections)
        await move(party, "bid")
        await bot.discord("drop_voice", guild=guild_of(party.channel), code=None)
    (notice,) = await eventually(lambda: notices(party))
    assert "couldn't connect" in notice
    assert await _is_out(party)


async def test_sound_returns_after_the_voice_server_crashes(bot):
    """discord.py tries to resume, and thinks itself connected. The next sound shows that it is not."""
    party = await in_voice(bot)
    await start(party)
    await bot.discord("drop_voice", guild=guild_of(party.channel), code=CRASHED)
    await bot.logs("attempting a resume")
    await party.make(party.pick(await party.table(), "bid"))
    await shares_keys(party, *party.people, after=1)
    assert "Could not resume" not in bot.log

    await enter(party.host)
    await move(party, "dudo")
    await hears_all(bot, party, party.host, since=2)
    assert await notices(party) == []


async def test_sound_returns_after_a_new_gateway_session(bot):
    party = await in_voice(bot)
    await start(party)
    await bot.discord("disconnect", resumable=False)
    await bot.discord("heal")
    await shares_keys(party, *party.people, after=1)

    await move(party, "bid")
    await hears_all(bot, party, party.host)
    assert await notices(party) == []


@pytest.mark.parametrize("to", [None, channel_id(0, VOICE + 1)], ids=["kicked", "moved"])
async def test_a_bot_that_is_sent_out_says_so_stays_out_and_comes_for_the_next_table(bot, to):
    party = await in_voice(bot)
    await start(party)
    await bot.discord("move_bot", guild=guild_of(party.channel), channel=to)
    (notice,) = await eventually(lambda: notices(party))
    assert "taken out" in notice
    await party.make(party.pick(await party.table(), "bid"))
    await eventually(lambda: _is_out(party))
    assert len(meant(bot, party)) == 1

    await party.host.command("table end")
    await start(Party(bot.discord, "perudo", size=2, room=1))
    await hears_all(bot, party, party.host)
    assert bot.faults == []


async def test_a_bot_that_is_moved_and_put_back_plays_on(bot):
    party = await in_voice(bot)
    await start(party)
    guild = guild_of(party.channel)
    await bot.discord("move_bot", guild=guild, channel=channel_id(0, VOICE + 1))
    with suppress(TimeoutError):  # Whether discord.py follows depends on which of two events it gets first.
        await asyncio.wait_for(shares_keys(party, after=1), 1.5)
    await bot.discord("move_bot", guild=guild, channel=channel_id(0, VOICE))
    await shares_keys(party, *party.people, after=1)

    await move(party, "bid")
    await hears_all(bot, party, party.host)
    assert await notices(party) == []


async def test_the_sound_follows_the_party_to_another_channel(bot):
    party = await in_voice(bot)
    await start(party)
    await enter(*party.people, room=VOICE + 1)
    assert (await shares_keys(party, *party.people, after=1))["channel"] == channel_id(0, VOICE + 1)

    await move(party, "bid")
    await hears_all(bot, party, party.host, since=1)
    assert await notices(party) == []
    assert bot.faults == []
