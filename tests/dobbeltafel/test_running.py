"""`dobbeltafel run` as a process, against the stand-in for Discord."""

import signal
import sys
from configparser import ConfigParser
from pathlib import Path

import pytest

from tests.data.evening import guild_on, played_in
from tests.wire.people import Person
from tests.wire.processes import Bot, eventually, standin

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

UNIT = ConfigParser()
UNIT.read(Path(__file__).parents[2] / "deploy/dobbeltafel.service")
NO_RESTART = UNIT["Service"].getint("RestartPreventExitStatus")


@pytest.fixture
async def discord():
    async with standin() as discord:
        yield discord


async def ready(bot, times=1):
    async def said_so():
        assert bot.process.returncode is None, bot.log
        return bot.log.count("Ready as") == times

    await eventually(said_so)


async def test_it_invites_keeps_its_file_to_itself_and_stops_cleanly(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path) as bot:
        await bot.launch()
        await ready(bot)
        assert "https://discord.com/oauth2/authorize?client_id=" in bot.log
        answer = await Person(discord).command("perudo")

        async with Bot.dobbeltafel(discord, tmp_path / "second", "--database", str(bot.database)) as second:
            await second.launch()
            assert await second.exit_code() == NO_RESTART and "in use by another" in second.log

        assert await bot.stop(signal.SIGTERM) == 0
        assert not bot.database.with_suffix(".db-wal").exists()
        await bot.launch()
        await ready(bot, times=2)
        assert await bot.stop(signal.SIGINT) == 0
    assert "1 table(s) in play" in bot.log and bot.log.count("Stopped.") == 2
    assert not any(text in bot.log for text in (bot.token, answer.token, "Traceback", "ERROR"))


async def test_a_wrong_token_gives_one_line_and_no_restart(discord, tmp_path):
    async with Bot.dobbeltafel(discord, tmp_path) as bot:
        bot.token = "not-the-token"
        await bot.launch()
        assert await bot.exit_code() == NO_RESTART
    [line] = bot.log.splitlines()
    assert "refused the token" in line and bot.token not in line


@pytest.mark.parametrize("cause", ["is damaged", "of other shards"])
async def test_the_wrong_file_stops_the_start_before_any_login(discord, tmp_path, cause):
    async with Bot.dobbeltafel(discord, tmp_path, "--shards", "0", "--shard-count", "2") as bot:
        await played_in(bot.database, guild_on(1))
        if cause == "is damaged":
            bot.database.write_bytes(bot.database.read_bytes()[:9000])
        await bot.launch()
        assert await bot.exit_code() == NO_RESTART
    [line] = bot.log.splitlines()
    assert cause in line and await discord("requests") == []
