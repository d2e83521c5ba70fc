"""Nobody keeps a player out, and nothing about a visitor reaches the log."""

import asyncio
import logging

import pytest

from activity import limits
from activity.connection import Close
from activity.signing_in.sessions import Sessions
from tests.activity.port import open_port
from tests.practice.pacing import Pacing

CONNECTIONS, SOCKETS = 12, 8
REQUEST = b"HEAD /live/ HTTP/1.1\r\nHost: x\r\n"


@pytest.fixture
async def evening(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", CONNECTIONS)
    async with open_port(Pacing(monkeypatch), tmp_path / "live.sqlite3") as evening:
        await evening.gather("perudo", "Ann", "Bo")
        yield evening


def warnings(caplog):
    assert "127.0.0.1" not in caplog.text
    assert [each.getMessage() for each in caplog.records if each.levelno > logging.WARNING] == []
    return [each.getMessage() for each in caplog.records if each.levelno == logging.WARNING]


@pytest.mark.parametrize("held", ["connections", "sockets"])
async def test_connections_without_a_session_make_way_for_a_player(evening, caplog, held):
    seated, silent = await evening.sit("Ann"), []
    for _ in range(3 * CONNECTIONS):
        silent.append(await evening.connect(evening.handshake() if held == "sockets" else b""))
        assert held == "connections" or await silent[-1].status() == 101
    assert await (await evening.sit("Bo")).look() and await seated.look()
    for each in silent[:-CONNECTIONS]:
        await each.until_closed()
    assert not silent[-1].reader.at_eof()
    assert len(warnings(caplog)) == 1


async def test_a_connection_that_is_silent_or_idle_or_dribbles_is_closed_but_not_a_players(evening):
    player = await evening.sit("Ann")
    silent = await evening.connect()
    dribbling = await evening.connect(REQUEST)
    idle, in_use = await evening.connect(REQUEST + b"\r\n"), await evening.connect()
    await evening.catch_up()
    await evening.pacing.wait(limits.REQUEST_WITHIN - 1)
    await dribbling.send(b"A")
    await in_use.send(REQUEST + b"\r\n")
    assert await in_use.status() == 200
    await evening.pacing.wait(2)
    for each in (silent, idle, dribbling):
        await each.until_closed()
    await in_use.send(REQUEST + b"\r\n")
    assert await in_use.status() == 200 and await player.look()


async def test_past_the_most_sockets_a_new_page_waits_and_the_log_says_so_sparingly(evening, caplog):
    tabs = [await evening.sit(name) for name in ("Ann", "Bo") for _ in range(SOCKETS // 2)]
    session = await evening.client.session(await evening.link("Cy"))
    for times_logged, seconds in ((1, 0), (1, 0), (2, limits.WARNINGS[1])):
        evening.pacing.clock.sleep(seconds)
        assert await (await evening.client.connect(session)).close_code() == Close.TRY_AGAIN
        assert len(warnings(caplog)) == times_logged
    assert await evening.sit("Ann") and await tabs[0].close_code() == Close.OTHER_TAB
    await tabs[1].socket.close()
    assert await (await evening.client.connect(session)).look()


async def test_sign_ins_to_the_activity_use_up_only_the_turns_of_those_who_know_no_more(evening, caplog):
    most, channel = limits.ACTIVITY_SIGN_INS[0], evening.server.voice_channel
    code, real, launched = f"{evening.users['Bo']}-en", f"i-1-gc-2-{channel}", f"i-9-gc-2-{channel}"

    async def sign_in(code, instance):
        answer = await evening.client.post("activity", code=code, instance=instance)
        return answer if isinstance(answer, int) else 200

    async def flood(instance):
        return [await sign_in("bogus", instance.format(number)) for number in range(most + 1)][-2:]

    assert {await sign_in("", instance) for instance in ("", real) * most} == {401}
    assert evening.codes_checked == []
    assert await flood("i-1-gc-2-{}") == [401, 429]
    assert await sign_in(code, real) == 200

    evening.pacing.bot.live.expect_activity(launched)
    await evening.pacing.wait(limits.ACTIVITY_SIGN_INS[1])
    assert await flood(f"made-up-{{}}-{channel}") == [401, 429]
    assert [await sign_in(code, real), await sign_in(code, launched)] == [200, 200]
    assert await flood(real) == [429, 429]
    assert len(warnings(caplog)) == 1


async def test_a_browser_with_many_cookies_plays_and_a_larger_request_is_dropped(evening, caplog):
    evening.client.http.headers["Cookie"] = f"private={'x' * (limits.REQUEST_BYTES - 1024)}"
    assert await (await evening.sit("Ann")).look()
    oversized = await evening.connect(REQUEST + b"Cookie: private=%s\r\n" % (b"x" * 1024) * 32 + b"\r\n")
    await oversized.until_closed()
    assert len(warnings(caplog)) == 1 and "private" not in caplog.text


async def test_a_malformed_or_abandoned_request_is_not_logged(evening, caplog):
    post = f"POST /live/session HTTP/1.1\r\nHost: x\r\nOrigin: {evening.client.origin}\r\n".encode()
    requests = (
        evening.handshake(),
        evening.handshake("Sec-WebSocket-Protocol: private\r\n"),
        evening.handshake() + b"\xff" * 20,
        evening.handshake() + b"\x81\x82\0\0\0\0\xff\xff",
        REQUEST + b"Cookie: private\0\r\n\r\n",
        REQUEST + b"Accept-Language: \xff\r\n" * 200 + b"\r\n",
        b"\x16\x03\x01 private\r\n\r\n",
        b"GET /live/" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n",
        b"GET http://[private/ HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET http://x:99999/live/ HTTP/1.1\r\nHost: x\r\n\r\n",
        b"CONNECT x:y HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /?\xff%ff HTTP/1.1\r\nHost: [\r\n\r\n",
        post + b"Content-Length: 20\r\n\r\n{",
        post + b'Content-Length: 14\r\n\r\n{"ticket":"\xff"}',
        post + b"Content-Length: 7\r\nContent-Encoding: gzip\r\n\r\nprivate",
        post + b"Content-Length: 7\r\nExpect: \xff\r\n\r\n",
        post + b"Content-Length: 7\r\nExpect: 100-continue\r\n\r\n",
        post + b"Transfer-Encoding: chunked\r\n\r\nprivate\r\n",
    )
    for request in requests:
        (await evening.connect(request)).writer.transport.abort()
        patient = await evening.connect(request)
        await evening.catch_up()
        patient.writer.close()
        await asyncio.sleep(0)
        assert warnings(caplog) == [], request
    assert await evening.sit("Ann")


async def test_a_fault_of_our_own_is_logged_without_the_address(evening, caplog, monkeypatch):
    monkeypatch.setattr(Sessions, "redeem", lambda *_: 1 / 0)
    assert await evening.client.post("session", ticket="x") == 500
    assert "ERROR" in caplog.text and "ZeroDivisionError" in caplog.text and "127.0.0.1" not in caplog.text
