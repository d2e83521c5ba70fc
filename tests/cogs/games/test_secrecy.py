"""No hidden die reaches anyone but its owner.

A whole game is played twice with the same moves. The second time, Bo's cup holds other dice in some rounds.
Whatever the bot sends, pictures and sound included, must be the same both times, except for what only Bo
sees and for the reveals of those rounds. So a leak is caught in whatever form it takes.
"""

import itertools
import json
import re
from dataclasses import replace
from unittest.mock import patch

import pytest
from simcord.http import router

from cogs.screen.page import Page
from tests.server import running_server

DICE = 2
SETTINGS = {"perudo.dice": DICE, "table.odds": True, "table.sound": "sounds"}


class Wiretap:
    """Everything sent, step by step, but for the requests that a step may keep to itself."""

    def __init__(self):
        self.steps, self._sent, self._dispatch = [], [], router.dispatch

    def __call__(self, backend, method, path, **request):
        files = [(file.filename, file.fp.getvalue()) for file in request.get("files") or ()]
        route = re.sub(r"(interactions|webhooks)/\d+/[^/]+", r"\1", path)
        self._sent.append((method, route, request.get("json"), files))
        return self._dispatch(backend, method, path, **request)

    async def step(self, name, action, exempt=lambda *request: False):
        self._sent.clear()
        await action
        seen = [request for request in self._sent if not exempt(*request)]
        self.steps.append((name, sorted(re.sub(r"\d{16,}", "id", repr(request)) for request in seen)))


def only_for_the_presser(method, route, body, files):
    return route == "/interactions/callback" and body["type"] == 4 and body["data"].get("flags", 0) & 64


def the_reveal(method, route, body, files):
    return " calls **" in json.dumps(body)


async def play(path, altered_rounds):
    tap, ids = Wiretap(), (f"player{n}" for n in itertools.count())
    with patch.object(router, "dispatch", tap), patch("core.commands.server_draft._new_id", ids.__next__):
        async with running_server(path, SETTINGS) as server:
            players = {player.id: player for player in (server.ann, server.bo, server.cy)}
            for player in players.values():
                await player.actor.join_voice(server.voice)
            left = {"Ann": DICE, "Bo": DICE, "Cy": DICE}

            def cups(round):
                bos = "45" if round in altered_rounds else "23"
                return "26"[: left["Ann"]] + bos[: left["Bo"]] + "33"[: left["Cy"]]

            await tap.step("start", server.play("perudo", *players.values(), dice=cups(1)))
            round = 0
            while not server.view.game.over:
                round += 1
                await look_around(server, tap, round, round in altered_rounds)
                # Nobody ever holds enough fives, so the bidder loses whatever the cups hold.
                bidder = players[server.view.on_turn.user]
                await tap.step("bid", bidder.slash("bid", bid=f"{sum(left.values())} 5"))
                await look_around(server, tap, round, round in altered_rounds)
                left[bidder.name] -= 1
                server.dice.load(cups(round + 1))
                call = players[server.view.on_turn.user].press("Dudo", server.table)
                await tap.step(
                    f"call {round}", call, the_reveal if round in altered_rounds else lambda *_: False
                )
            return [*tap.steps, ("sound", server.voice_link.played), ("status", server.voice_link.statuses)]


async def look_around(server, tap, round, altered):
    for player in (server.ann, server.cy, server.daan):
        await tap.step(f"{player.name} peeks in {round}", player.press("My dice", server.table))
    await tap.step("Bo peeks", server.bo.slash("dice"), only_for_the_presser)
    await tap.step("a wrong bid", server.bo.slash("bid", bid="99 9"))
    await tap.step("suggestions", server.cy.actor.autocomplete(server.channel, "bid", "bid", ""))
    await tap.step("the table again", server.bo.slash("table show"))

    await server.cy.slash("table record")
    record = json.loads(await server.cy.private.attachments[0].read())
    on_table = server.view.game.dice_on_table
    assert record["dice"][-on_table:] == [None] * on_table


@pytest.fixture(scope="module")
def plain_game():
    return {}


async def differences(tmp_path, altered_rounds, plain_game):
    if "steps" not in plain_game:
        plain_game["steps"] = await play(tmp_path / "plain.sqlite3", altered_rounds=())
    altered = await play(tmp_path / "altered.sqlite3", altered_rounds)
    assert len(altered) > 50
    exempt_calls = {f"call {round}" for round in altered_rounds}
    return [
        name
        for (name, plain), (_, other) in zip(plain_game["steps"], altered, strict=True)
        if other != ([r for r in plain if " calls **" not in r] if name in exempt_calls else plain)
    ]


@pytest.mark.parametrize("altered_rounds", [(1, 3), (2, 4)])
async def test_nothing_that_others_see_depends_on_a_hidden_cup(tmp_path, altered_rounds, plain_game):
    assert await differences(tmp_path, altered_rounds, plain_game) == []


async def test_a_planted_leak_is_caught(tmp_path, monkeypatch):
    show = TableMessage._show

    async def leak(self, view, jobs, replies):
        """As sly as can be: the card's colour gives away one bit of Bo's cup."""
        bo = next((person for person in view.table.seated if person.name == "Bo"), None)
        cup = self._dealer.peek(view.table.channel, bo.id, bo.user).cup if bo else ()
        with patch.object(
            composer, "page", lambda *a, page=composer.page: replace(page(*a), colour=int(4 in cup))
        ):
            await show(self, view, jobs, replies)

    monkeypatch.setattr(TableMessage, "_show", leak)
    assert "the table again" in await differences(tmp_path, (1, 3), {})
