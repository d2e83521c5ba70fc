"""No hidden die reaches anyone but its owner.

A whole game is played twice with the same moves. The second time, one cup holds other dice in some rounds.
Whatever the bot sends, pictures and sound included, must be the same both times, except for what only that cup's
owner sees and for the reveals of those rounds. So a leak is caught in whatever form it takes.

The cup is Bo's, which is dealt and kept current, or that of Kim, who plays on Bo's phone.
"""

import itertools
import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest
from simcord.http import router

from cogs.screen.composer import Composer
from core.commands.at_table.seating import AddGuest
from core.table.actor import Actor
from tests.server import running_server

DICE = 3
SETTINGS = {"perudo.dice": DICE, "table.odds": True, "table.sound": "sounds"}


class Wiretap:
    """Every request, step by step, with the messages that it changed."""

    def __init__(self):
        self.steps, self.reader = [], None
        """What changes the private messages of `reader`, and no others, is left out."""
        self._sent, self._dispatch = [], router.dispatch

    def __call__(self, backend, method, path, **request):
        files = [(file.filename, file.fp.getvalue()) for file in request.get("files") or ()]
        before = self._messages(backend)
        try:
            return self._dispatch(backend, method, path, **request)
        finally:
            readers = {reader for _, reader, _ in before ^ self._messages(backend)}
            if not (self.reader and readers == {self.reader}):
                route = re.sub(r"(interactions|webhooks)/\d+/[^/]+", r"\1", path)
                self._sent.append(re.sub(r"\d{16,}", "id", repr((method, route, request.get("json"), files))))

    async def step(self, name, action, *, reader=None):
        usual, self.reader, self._sent = self.reader, reader or self.reader, []
        await action
        self.reader = usual
        self.steps.append((name, sorted(self._sent)))

    @staticmethod
    def _messages(backend):
        stored = (message for channel in backend.messages.values() for message in channel.values())
        return {
            (
                m.id,
                m.flags & 64 and m.interaction_metadata["user"]["id"],
                repr((m.content, m.embeds, m.components)),
            )
            for m in stored
        }


async def play(path, owner, altered_rounds):
    tap, ids = Wiretap(), (f"player{n}" for n in itertools.count())
    with patch.object(router, "dispatch", tap), patch("secrets.token_hex", lambda _: next(ids)):
        async with running_server(path, SETTINGS) as server:
            players = {player.id: player for player in (server.ann, server.bo, server.cy)}
            left = await seat(server, owner)
            tap.reader = str(server.bo.id) if owner == "Bo" else None

            def cups(round):
                hidden = "456" if round in altered_rounds else "233"
                return "".join((hidden if name == owner else "246")[:count] for name, count in left.items())

            server.dice.load(cups(1))
            await tap.step("start", server.ann.press("Start"))
            for round in range(1, 5):
                await look_around(server, tap, round, owner)
                # Nobody ever holds enough fives, so the bidder loses whatever the cups hold.
                bidder = server.view.on_turn
                await tap.step("bid", players[bidder.user].slash("bid", bid=f"{sum(left.values())} 5"))
                await look_around(server, tap, round, owner)
                left[bidder.name] -= 1
                server.dice.load(cups(round + 1))
                await tap.step(f"call {round}", players[server.view.on_turn.user].press("Dudo", server.table))
            return [*tap.steps, ("sound", server.voice_link.played), ("status", server.voice_link.statuses)]


async def seat(server, owner):
    for player in (server.ann, server.bo, server.cy):
        await player.actor.join_voice(server.voice)
    await server.ann.slash("perudo")
    await server.cy.press("Join")
    await server.bo.press("Join")
    if owner == "Kim":
        await server.bot.dealer.submit(server.channel.id, AddGuest("Kim"), Actor(server.bo.id, "Bo"))
    await server.ann.choose(re.compile("^dt:opener:"), server.view.table.host)
    return {person.name: DICE for person in server.view.table.seated}


async def look_around(server, tap, round, owner):
    for player in (server.ann, server.bo, server.cy, server.daan):
        await tap.step(f"{player.name} looks in {round}", player.press("My dice", server.table))
    if owner == "Kim":
        await tap.step("Bo uncovers his own", server.bo.press("I am Bo"))
        await tap.step("Bo covers them", server.bo.press("Cover Bo's dice"))
        await tap.step("Kim looks", server.bo.press("I am Kim"), reader=str(server.bo.id))
        await tap.step("Kim covers them", server.bo.press("Cover Kim's dice"))
    await tap.step("a wrong bid", server.bo.slash("bid", bid="99 9"))
    await tap.step("suggestions", server.cy.actor.autocomplete(server.channel, "bid", "bid", ""))
    await tap.step("the table again", server.bo.slash("table show"))

    await server.cy.slash("table record")
    record = json.loads(await server.cy.private.attachments[0].read())
    on_table = server.view.game.dice_on_table
    assert record["dice"][-on_table:] == [None] * on_table


def without_reveals(name, requests, altered_rounds):
    lifted = name in {f"call {round}" for round in altered_rounds}
    return [request for request in requests if not (lifted and "attachment://" in request)]


async def differences(tmp_path, owner, altered_rounds):
    plain = await play(tmp_path / "plain.sqlite3", owner, altered_rounds=())
    altered = await play(tmp_path / "altered.sqlite3", owner, altered_rounds)
    assert len(altered) > 50
    assert "3 in a row" in str(dict(plain)["call 3"])
    assert sum("Round 2" in request and "'flags': 36928" in request for request in dict(plain)["call 1"]) == 2
    return [
        name
        for (name, one), (_, other) in zip(plain, altered, strict=True)
        if without_reveals(name, one, altered_rounds) != without_reveals(name, other, altered_rounds)
    ]


@pytest.mark.parametrize(("owner", "altered_rounds"), [("Bo", (1, 3)), ("Bo", (2, 4)), ("Kim", (1, 2, 4))])
async def test_nothing_that_others_see_depends_on_a_hidden_cup(tmp_path, owner, altered_rounds):
    assert await differences(tmp_path, owner, altered_rounds) == []


async def test_a_planted_leak_is_caught(tmp_path, monkeypatch):
    """As sly as can be: the colour of Bo's cup, covered or not, gives away one bit of Kim's dice."""
    compose = Composer.cup

    def leak(self, view, personal, *rest):
        message = compose(self, view, personal, *rest)
        bit = any(5 in dice for dice in personal.cups.values())
        return replace(message, post=replace(message.post, colour=int(bit)))

    monkeypatch.setattr(Composer, "cup", leak)
    assert "Kim covers them" in await differences(tmp_path, "Kim", (1, 3))
