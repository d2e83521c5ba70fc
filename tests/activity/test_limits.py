import asyncio
import json
import random
from pathlib import Path

import pytest
from aiohttp import web

from activity import limits
from activity.connection import Close
from activity.signing_in.sessions import TICKETS_PER_ACCOUNT
from core.commands.at_table.lobby import OpenTable
from core.commands.naming import COMMANDS
from core.table.actor import Actor
from data.front_ends.live_sessions import MOST_PER_ACCOUNT

VALUES = (
    None,
    True,
    -1,
    0,
    3,
    2**70,
    1.5,
    "",
    "x" * 40,
    "\0",
    "<b>",
    "perudo",
    "easy",
    [],
    [1],
    {},
    {"a": []},
    {"perudo.dice": 9},
)
FIELDS = (
    "player",
    "stamp",
    "count",
    "face",
    "die",
    "target",
    "name",
    "level",
    "kind",
    "changes",
    "layer",
    "page",
    "panel",
    "to_end",
    "points",
)
NAMES = (
    *sorted(COMMANDS.keys() - {"end"}),
    "bid",
    "dudo",
    "exact",
    "throw",
    "hold",
    "point",
    "look",
    "points",
    "amend",
    None,
    7,
    [],
)


@pytest.mark.parametrize("game", ["perudo", "aapje"])
async def test_malformed_messages_raise_no_error_and_leave_the_others_playing(evening, game):
    chance, outcomes = random.Random(game), set()
    await evening.play(game, "Ann", "Bo", "Cy")
    session, other = await evening.client.session(await evening.link("Ann")), await evening.sit("Bo")
    socket, cy = None, evening.player("Cy")
    for _ in range(400):
        socket = socket or await evening.client.connect(session)
        order = {
            "do": chance.choice(NAMES),
            "player": cy,
            "stamp": evening.view.table.stamp,
        }
        text = json.dumps(
            order | {chance.choice(FIELDS): chance.choice(VALUES) for _ in range(chance.randrange(4))}
        )
        if chance.random() < 0.2:
            cut = chance.randrange(len(text))
            text = text[:cut] + chance.choice(["", '"', "\\ud800", "[" * 900, "NaN", "\\"]) + text[cut + 1 :]
        answer = await socket.give(text)
        outcomes.add(answer if answer is None else bool(answer))
        socket = None if answer is None else socket
        evening.pacing.clock.time += 0.3
    assert outcomes == {None, True, False}
    assert (await other.look())["table"]["stamp"] == evening.view.table.stamp


@pytest.mark.parametrize(
    "message",
    [json.dumps({"do": "ping", "more": "x" * limits.MESSAGE_BYTES}), '{"do": "ping", "a": [[[1]]]}', "[]"],
    ids=["too long", "too deep", "no object"],
)
async def test_a_message_past_the_limits_closes_its_socket(evening, message):
    await evening.gather("perudo", "Ann")
    socket = await evening.sit("Ann")
    assert await socket.give({"do": "ping", "brackets in text": "[[[[{{{{", "a": [[1]]}) == ""
    assert await socket.give(message) is None


def test_the_manual_states_the_limits_in_force():
    manual = (Path(__file__).parents[2] / "docs/live-table.md").read_text(encoding="utf-8")
    stated = {
        "Connections": f"{limits.CONNECTIONS:,} |",
        "A connection without a session": f"{limits.REQUEST_WITHIN} seconds",
        "A request, with its cookies": f"{limits.REQUEST_BYTES // 1024} KB",
        "A message, or a sign-in's body": f"{limits.MESSAGE_BYTES // 1024} KB",
        "Time for a new socket to show its session": f"{limits.SESSION_WITHIN} seconds",
        "Time for a page to take a frame": f"{limits.SEND_WITHIN} seconds",
        "Messages on one socket": "{} in {} seconds".format(*limits.MESSAGES),
        "Sockets of one account, or televisions of one channel": f"{limits.SOCKETS_PER_ACCOUNT} |",
        "New sockets of one account": "{} in {} seconds".format(*limits.NEW_SOCKETS),
        "Links of one account": f"{TICKETS_PER_ACCOUNT} |",
        "Sessions of one account in one channel": f"{MOST_PER_ACCOUNT} |",
        "New visitors by one invitation, since the start": f"{limits.NEW_VISITORS} |",
        "Tries to join by one invitation": "{} in {} seconds".format(*limits.VISITS),
        "Claims to a name in one channel": f"{limits.CLAIMS[0]} in {limits.CLAIMS[1] // 60} minutes",
        "Downloads of one visitor's data": "{} in {} seconds".format(*limits.DOWNLOADS),
        "Recaps that one account asks for": "{} in {} seconds".format(*limits.PICTURES),
        "Reactions of one account": "{} in {} seconds".format(*limits.REACTIONS),
        "Sign-ins to one Activity": "{} in {} seconds".format(*limits.ACTIVITY_SIGN_INS),
    }
    assert [what for what, most in stated.items() if f"| {what} | {most}" not in manual] == []


async def test_a_flood_closes_its_socket(evening):
    await evening.gather("perudo", "Ann")
    socket = await evening.sit("Ann")
    answers = [await socket.give({"do": "ping"}) for _ in range(limits.MESSAGES[0] + 1)]
    assert answers.index(None) == limits.MESSAGES[0]


async def test_a_sign_in_is_limited_in_size_and_in_depth(evening):
    client = evening.client
    assert await client.post("session", ticket="x" * limits.MESSAGE_BYTES) == 413
    assert await client.post("session", ticket=5) == 400
    assert await client.post("session", ticket="x", more=[[1]]) == 401
    assert await client.post("session", ticket="x", more=[[[1]]]) == 400


async def test_an_accounts_oldest_socket_makes_way_whatever_its_table(evening):
    await evening.gather("perudo", "Ann", "Bo")
    guild, ann = evening.server.guild, evening.users["Ann"]
    other = next(channel for channel in guild.channel_ids if channel != evening.server.voice_channel)
    await evening.dealer.submit_to_server(guild.id, OpenTable(other, "aapje", "en"), Actor(ann, "Ann"))
    bo = await evening.sit("Bo")
    oldest = await evening.client.sit(
        evening.pacing.bot.live.link(evening.dealer.view(other).table, ann, "en")
    )
    tabs = [await evening.sit("Ann") for _ in range(limits.SOCKETS_PER_ACCOUNT)]
    assert await oldest.close_code() == Close.OTHER_TAB and await tabs[0].look() and await bo.look()


async def test_an_account_that_reconnects_too_fast_waits_alone(evening):
    await evening.gather("perudo", "Ann", "Bo")
    session = await evening.client.session(await evening.link("Ann"))
    for _ in range(limits.NEW_SOCKETS[0]):
        socket = await evening.client.connect(session)
        assert await socket.receive()
        await socket.socket.close()
        await evening.pacing.wait(0.1)  # Each of them edits the chat's table, within Discord's global limit.
    assert await (await evening.client.connect(session)).close_code() == Close.TRY_AGAIN
    assert await evening.sit("Bo")
    await evening.pacing.wait(limits.NEW_SOCKETS[1])
    assert await (await evening.client.connect(session)).look()


async def test_an_accounts_oldest_link_and_session_make_way_and_nobody_elses(evening):
    await evening.gather("perudo", "Ann", "Bo")
    client, bos = evening.client, await evening.link("Bo")

    def link():
        return evening.pacing.bot.live.link(evening.view.table, evening.users["Ann"], "en")

    links = [link() for _ in range(TICKETS_PER_ACCOUNT + 1)]
    assert await client.session(links[0]) == 401 and await client.sit(links[1]) and await client.sit(bos)
    sessions = []
    for _ in range(MOST_PER_ACCOUNT + 1):
        await evening.moment()
        sessions.append(await client.session(link()))
    assert await (await client.connect(sessions[0])).close_code() == Close.SIGNED_OUT
    assert await (await client.connect(sessions[1])).look()


async def test_a_socket_that_shows_no_session_is_dropped(evening, monkeypatch):
    monkeypatch.setattr(limits, "SESSION_WITHIN", 0.05)
    assert await (await evening.client.connect(None)).close_code() == Close.MALFORMED


async def test_a_page_that_is_behind_gets_the_newest_table_or_is_dropped_and_holds_up_nobody(
    evening, monkeypatch
):
    await evening.play("perudo", "Ann", "Bo")
    ann, bo, onlooker = [await evening.sit(name) for name in ("Ann", "Bo", "Cy")]
    send, reading = web.WebSocketResponse.send_frame, asyncio.Event()

    async def stalling(socket, frame, kind):
        """As when the onlooker's connection has taken all that it can."""
        if json.loads(frame).get("own", {}).get("seats") == []:
            await reading.wait()
        await send(socket, frame, kind)

    async def bid(*players):
        for player in players:
            await player.look()
            assert await player.give(player.offered()["bid-4"]) == ""

    monkeypatch.setattr(web.WebSocketResponse, "send_frame", stalling)
    await bid(ann, bo, ann, bo)
    reading.set()
    assert [len((await onlooker.receive())["table"]["history"]) for _ in range(2)] == [1, 4]

    reading.clear()
    monkeypatch.setattr(limits, "SEND_WITHIN", 0.05)
    await bid(ann)
    assert await onlooker.close_code() == Close.TRY_AGAIN and await ann.look()
