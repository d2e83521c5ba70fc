"""The stand-in refuses what Discord refuses. Without that, the other tests here would prove little."""

import asyncio
import signal
import socket
import sys

import aiohttp
import pytest
import pytest_asyncio

from tests.wire.people import Person, controls
from tests.wire.processes import ROOT, UNLIMITED, Bot, eventually, standin
from tests.wire.standin.interactions import COMMAND
from tests.wire.standin.world import BOT, TOKEN, channel_id, guild_id, user_id

pytestmark = pytest.mark.asyncio(loop_scope="module")
MESSAGES = f"/channels/{channel_id(0)}/messages"
HELLO = {"content": "Hello"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord():
    async with standin(servers=4) as discord:
        yield discord


@pytest_asyncio.fixture(loop_scope="module")
async def http(discord):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}") as session:
        yield session
    await discord("limit", **UNLIMITED)
    await discord("reset_token", token=TOKEN)


async def send(http, method, path, body=None, token=TOKEN):
    response = await http.request(
        method, f"/api/v10{path}", json=body, headers={"Authorization": f"Bot {token}"}
    )
    return response, await response.json()


async def error(http, method, path, body=None):
    response, answer = await send(http, method, path, body)
    return None if response.ok else (response.status, answer["code"])


async def identify(http, **fields):
    gateway = await http.ws_connect("/gateway")
    await gateway.receive_json()
    await gateway.send_json({"op": 2, "d": {"token": TOKEN, "intents": 1, **fields}})
    return gateway


@pytest_asyncio.fixture(loop_scope="module")
async def interaction(discord, http):
    """The callback's and the webhook's paths of a command that was typed just now."""
    gateway = await identify(http)
    await gateway.receive_json()
    who = {"channel": channel_id(0), "user": user_id(0, 0), "locale": "nl", "patience": 0}
    typing = asyncio.create_task(discord("interact", kind=COMMAND, data={}, message=None, **who))
    while (frame := await gateway.receive_json())["t"] != "INTERACTION_CREATE":
        pass
    yield (
        "/interactions/{id}/{token}/callback".format_map(frame["d"]),
        f"/webhooks/{BOT}/{frame['d']['token']}",
    )
    typing.cancel()


async def test_an_answer_after_three_seconds_is_too_late(discord, http, interaction):
    await discord("age_tokens", seconds=3)
    assert await error(http, "POST", interaction[0], {"type": 4, "data": HELLO}) == (404, 10062)


async def test_a_token_works_from_its_one_acknowledgement_for_fifteen_minutes(discord, http, interaction):
    callback, webhook = interaction
    assert await error(http, "POST", webhook, HELLO) == (404, 10015)
    assert await error(http, "POST", callback, {"type": 7, "data": HELLO}) == (400, 50035)
    assert await error(http, "POST", callback, {"type": 5}) is None
    assert await error(http, "POST", callback, {"type": 5}) == (400, 40060)
    await discord("age_tokens", seconds=14 * 60)
    assert await error(http, "PATCH", f"{webhook}/messages/@original", HELLO) is None
    await discord("age_tokens", seconds=60)
    assert await error(http, "PATCH", f"{webhook}/messages/@original", HELLO) == (401, 50027)


async def test_an_ephemeral_message_is_its_readers_alone(discord, http, interaction):
    _, answer = await send(http, "POST", interaction[0], {"type": 4, "data": HELLO | {"flags": 64}})
    message = answer["resource"]["message"]
    assert message in await Person(discord, number=0).read()
    assert message not in await Person(discord, number=1).read()
    assert await error(http, "PATCH", f"{MESSAGES}/{message['id']}", HELLO) == (404, 10008)


async def test_messages_meet_limits_rights_and_deletion(discord, http):
    assert await error(http, "POST", MESSAGES, {"content": "x" * 2001}) == (400, 50035)
    _, message = await send(http, "POST", MESSAGES, HELLO)
    assert await error(http, "PATCH", f"{MESSAGES}/{message['id']}", {"content": None}) == (400, 50006)
    await discord("delete", channel=channel_id(0), message=int(message["id"]))
    assert await error(http, "PATCH", f"{MESSAGES}/{message['id']}", HELLO) == (404, 10008)
    for rights, result in (["send_messages"], (403, 50013)), (["view_channel"], (403, 50001)), ([], None):
        await discord("deny", channel=channel_id(0), rights=rights)
        assert await error(http, "POST", MESSAGES, HELLO) == result


async def test_a_route_is_limited_per_channel(discord, http):
    await discord("limit")
    answers = [await send(http, "POST", MESSAGES, HELLO) for _ in range(6)]
    assert [response.status for response, _ in answers] == [200] * 5 + [429]
    assert [response.headers["X-RateLimit-Remaining"] for response, _ in answers] == list("432100")
    assert answers[-1][1]["global"] is False
    assert 0 < answers[-1][1]["retry_after"] <= 5
    assert await error(http, "POST", f"/channels/{channel_id(1)}/messages", HELLO) is None


async def test_a_webhook_is_limited_per_token(discord, http, interaction):
    callback, webhook = interaction
    await discord("limit")
    await send(http, "POST", callback, {"type": 4, "data": HELLO})
    answers = [await send(http, "PATCH", f"{webhook}/messages/@original", HELLO) for _ in range(6)]
    assert [response.status for response, _ in answers] == [200] * 5 + [429]
    assert await error(http, "PATCH", f"{webhook}0/messages/@original", HELLO) == (404, 10015)


async def test_the_global_limit_spares_interactions(discord, http, interaction):
    await discord("limit", per_second=0)
    response, answer = await send(http, "GET", "/users/@me")
    assert (response.status, response.headers["X-RateLimit-Global"], answer["global"]) == (429, "true", True)
    assert await error(http, "POST", interaction[0], {"type": 4, "data": HELLO}) is None


async def test_a_wrong_token_is_refused_at_both_doors(http):
    response, _ = await send(http, "GET", "/users/@me", token="wrong")
    assert response.status == 401
    assert (await (await identify(http, token="wrong")).receive()).data == 4004


async def test_a_shard_gets_its_own_servers(http):
    ready = await (await identify(http, shard=[1, 2])).receive_json()
    assert [int(guild["id"]) for guild in ready["d"]["guilds"]] == [guild_id(1), guild_id(3)]


async def test_a_bare_bot_plays_resumes_and_identifies_afresh(discord, tmp_path):
    jan = Person(discord, room=1)
    async with Bot(discord, tmp_path, "tests.wire.bare_bot") as bot:
        await bot.start()
        message = (await jan.command("count")).shown
        assert (await jan.press(message, controls(message)[0])).text == "1 presses"
        before = await discord("status")

        await discord("disconnect", resumable=True)
        missed = asyncio.create_task(jan.press(message, controls(message)[0]))
        await asyncio.sleep(0.1)
        await discord("heal")
        assert (await missed).text == "2 presses"

        await discord("disconnect", resumable=False)
        await discord("heal")

        async def identified():
            return (await discord("status"))["identifies"] == before["identifies"] + 1

        await eventually(identified)
        assert (await jan.press(message, controls(message)[0])).text == "3 presses"
        assert (await discord("status"))["resumes"] == before["resumes"] + 1
        assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL


async def test_a_launched_bot_reaches_nothing_but_the_stand_in(discord):
    with socket.create_server(("127.0.0.1", 0)) as other:
        program = (
            f"import socket; from tests.wire.launch import confine_to; confine_to({discord.port});"
            f"socket.create_connection(('127.0.0.1', {discord.port})); print('stand-in');"
            f"socket.create_connection({other.getsockname()}); print('other')"
        )
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.PIPE}
        process = await asyncio.create_subprocess_exec(sys.executable, "-c", program, cwd=ROOT, **pipes)
        reached, complaint = await process.communicate()
    assert reached.split() == [b"stand-in"]
    assert b"is not the stand-in" in complaint
