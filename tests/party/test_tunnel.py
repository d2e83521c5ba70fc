"""The tunnel, against a stand-in for cloudflared. Nothing is sent to the addresses that it prints."""

import os
import signal
import sys

import pytest

from dobbeltafel.commands import CommandError
from dobbeltafel.runtime import tunnel
from tests.party import cloudflared
from tests.party.evening import key_of, party_in
from tests.wire.processes import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")


async def address_after(party, folder, starts):
    async def moved():
        started = cloudflared.starts(folder)
        return len(started) == starts and party.live.reached_at == started[-1]["address"] and started[-1]

    return await eventually(moved)


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGUSR1"], ids=["it dies", "Cloudflare drops it"])
async def test_it_is_started_again_and_the_game_waits_for_the_new_address(
    tmp_path, monkeypatch, caplog, ending
):
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path, "offline", "connect"))
    monkeypatch.setenv("DISCORD_TOKEN", "secret")
    monkeypatch.setattr(tunnel, "AGAIN_AFTER", (0,))
    async with party_in(tmp_path, tunnel=True) as party:
        admin = await party.admin()
        first = await address_after(party, tmp_path, 2)
        assert first["arguments"][-2:] == ["--url", party.client.origin] and "no such host" in caplog.text
        assert "DISCORD_TOKEN" not in first["variables"]
        link = await party.invitation()
        assert link.startswith(f"{first['address']}/live/#join-")
        ann, _ = await party.gather("Ann", "Bo")
        await ann.tap("start")
        look = {"invitation": link.partition("#")[2], "key": key_of("Ann"), "step": "look"}
        assert "session" in await party.client.post("visit", first["address"], **look)

        os.kill(first["pid"], signal.Signals[ending])
        second = await address_after(party, tmp_path, 3)
        await party.dealer.tasks.finish()
        await party.wait(600)
        assert party.view.table.clock.paused and party.view.table.play.moves == 0
        assert (await admin.look())["own"]["sidebar"]["share"]["link"].startswith(second["address"])
        assert "lost its address" in admin.news()
        assert await party.client.post("visit", first["address"], **look) == 403
        assert await ann.tap("resume") == "" and "lost its address" not in ann.news()
    for start in cloudflared.starts(tmp_path):
        with pytest.raises(ProcessLookupError):
            os.kill(start["pid"], 0)


async def test_an_address_that_never_connects_is_not_handed_out(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", cloudflared.install(tmp_path, "hang"))
    monkeypatch.setattr(tunnel, "AGAIN_AFTER", (0,))
    monkeypatch.setattr(tunnel, "UP_WITHIN", 2)
    async with party_in(tmp_path, tunnel=True) as party:
        shown = []
        party.live.address.listeners.append(lambda: shown.append(party.live.reached_at))
        assert "tunnel is down" in (await party.admin()).last["own"]["sidebar"]["share"]["link"]
        await eventually(lambda: _as_awaitable(shown))
        assert (
            shown
            == [cloudflared.starts(tmp_path)[-1]["address"]]
            != [cloudflared.starts(tmp_path)[0]["address"]]
        )


async def _as_awaitable(value):
    return value


async def test_without_the_program_it_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match=r"needs the program cloudflared.*Install"):
        async with party_in(tmp_path, tunnel=True):
            pass
