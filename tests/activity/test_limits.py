import asyncio
import json
import random

import aiohttp
import pytest

from activity import limits
from activity.connection import Close
from activity.orders import COMMANDS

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
NAMES = (*COMMANDS, "bid", "dudo", "exact", "throw", "hold", "point", "look", "points", "amend", None, 7, [])


@pytest.mark.parametrize("game", ["perudo", "aapje"])
async def test_malformed_messages_raise_no_error_and_leave_the_others_playing(evening, game):
    chance, outcomes = random.Random(game), set()
    await evening.play(game, "Ann", "Bo", "Cy")
    session, other = await evening.client.session(await evening.link("Ann")), await evening.sit("Bo")
    socket = None
    for _ in range(400):
        socket = socket or await evening.client.connect(session)
        order = {
            "do": chance.choice(NAMES),
            "player": evening.player("Cy"),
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
    assert await socket.give({"do": "ping", "brackets in text": "[[[[{{{{"}) == ""
    assert await socket.give(message) is None


async def test_a_flood_closes_its_socket(evening):
    await evening.gather("perudo", "Ann")
    socket = await evening.sit("Ann")
    answers = [await socket.give({"do": "ping"}) for _ in range(limits.MESSAGES[0] + 1)]
    assert answers.index(None) == limits.MESSAGES[0]


async def test_sign_ins_are_limited_in_size_and_in_rate(evening):
    client = evening.client
    assert await client.post("session", ticket="x" * limits.MESSAGE_BYTES) == 413
    assert await client.post("session", ticket=5) == 400
    if evening.pacing.bot.settings.live.activity:
        answers = [
            await client.post("activity", code="", instance="")
            for _ in range(limits.ACTIVITY_SIGN_INS[0] + 1)
        ]
        assert (answers[-2], answers[-1]) == (401, 429)


async def test_sockets_are_limited_and_a_silent_one_is_dropped(evening, monkeypatch):
    await evening.gather("perudo", "Ann")
    session = await evening.client.session(await evening.link("Ann"))
    tabs = []
    for _ in range(limits.SOCKETS_PER_ACCOUNT + 1):
        tabs.append(await evening.client.connect(session))
        await tabs[-1].look()
    assert await tabs[0].close_code() == Close.OTHER_TAB and await tabs[1].look()

    monkeypatch.setattr(limits, "SESSION_WITHIN", 0.05)
    assert await (await evening.client.connect(None)).close_code() == Close.MALFORMED
    monkeypatch.setattr(limits, "SOCKETS", limits.SOCKETS_PER_ACCOUNT)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await evening.client.connect(session)


async def test_a_reader_that_stalls_is_dropped_and_holds_up_nobody(evening, monkeypatch):
    await evening.play("perudo", "Ann", "Bo")
    ann, bo, live = await evening.sit("Ann"), await evening.sit("Bo"), evening.pacing.bot.live
    [stalled] = live.parts.watchers.of(evening.view.table.key, evening.users["Bo"])
    stalled._socket._req.protocol.pause_writing()  # As when its connection has taken all that it can.
    stalled._socket._writer._limit = 0
    monkeypatch.setattr(limits, "SEND_WITHIN", 0.5)
    assert await ann.give(ann.offered()["bid-4"]) == "" and ann.last["table"]["turn"] == evening.player("Bo")
    await bo.close_code()
    async with asyncio.timeout(30):
        while live.is_watching(evening.view.table, evening.users["Bo"]):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert await ann.look()
