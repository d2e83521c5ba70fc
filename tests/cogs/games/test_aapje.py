"""Aapje through the real cogs."""

import random
import re
from collections import Counter

import pytest

from tests.cogs.playing import DRINKING, throw
from tests.server import text_of


@pytest.fixture
async def table(server):
    await server.play("aapje", server.ann, server.bo, server.cy)
    return server


async def test_the_opening_throw_is_shown(table):
    assert table.line.startswith("### Ann opens the round")
    assert "Opening throw: Ann double 6, Bo 54, Cy 54" in table.shown


async def test_only_moves_that_are_possible_can_be_pressed(table):
    def moves():
        return [label for label in table.labels() if label not in ("Join", "⋯")]

    assert moves() == ["Throw", "Skip"]
    await throw(table, table.ann, "52")
    assert moves() == ["Hold 5", "Hold 2", "Throw", "Stop"]
    await throw(table, table.ann, "3", "Hold 5")
    assert moves() == ["Hold 3", "Throw", "Stop"]
    await throw(table, table.ann, "1", "Hold 3")
    assert moves() == ["Bo", "Cy"]


async def test_a_throw_costs_one_request(table):
    before = len(table.requests)
    await throw(table, table.ann, "52")
    assert len(table.requests) - before == 1


async def test_a_round_with_a_crowning_a_double_and_a_31(table):
    ann, bo, cy = table.ann, table.bo, table.cy
    await throw(table, ann, "11")
    crowning = table.public[0]
    assert "Ann is the new 100 man" in text_of(crowning)
    assert crowning.attachments

    await ann.press("Stop")
    await throw(table, bo, "55")
    assert "> 🍺 **Ann** drinks **5 sips** · 100 man, Bo threw double 5" in text_of(table.table)
    await throw(table, cy, "31")
    assert table.line.startswith("### Cy threw 31: who drinks?")
    assert "**Ann** drinks **5 sips**" in table.shown
    await throw(table, cy, "42", "Bo")

    result = table.public[1]
    assert "**Cy** loses round 1 with 42 and drinks the pot: **2 sips**" in text_of(result)
    assert "**Bo** drinks **1 sip** · Cy threw 31" in text_of(result)
    assert result.attachments
    assert table.line.startswith("### Cy opens the round")
    assert "Ann **5 sips** · Cy **2 sips** · Bo **1 sip**" in table.shown


async def test_a_crowning_that_ends_the_round_is_told_with_the_rounds_picture(table):
    await throw(table, table.ann, "43")
    await table.ann.press("Stop")
    await throw(table, table.bo, "65")
    await throw(table, table.cy, "11")
    assert [picture.filename for picture in table.public[0].attachments] == ["aapje-1.png"]
    assert re.search("Cy.*100 man", text_of(table.public[0]))


async def test_a_tie_is_thrown_off(table):
    await throw(table, table.ann, "43")
    await table.ann.press("Stop")
    await table.bo.press("Skip")
    await throw(table, table.cy, "34")
    await throw(table, table.bo, "65")
    assert table.line.startswith("### Tie-break! Ann throws once")
    await throw(table, table.ann, "61")
    assert "43 → 61" in table.shown
    await throw(table, table.cy, "32")
    assert "**Cy** loses" in text_of(table.public[0])


async def test_a_newcomer_plays_from_the_next_round(table):
    await throw(table, table.ann, "43")
    assert "play for points" in await table.daan.press("Join")
    assert "Daan · in from the next round" in table.shown


async def test_a_table_of_one_waits_for_a_second_player(table):
    await table.bo.slash("table leave")
    await table.cy.slash("table leave")
    assert table.line.startswith("### Waiting for a second player")
    await table.daan.slash("table join")
    assert "Throw" in table.labels()


async def test_other_game_keeps_seats_host_and_totals_and_waits_for_the_round(table):
    await throw(table, table.ann, "43")
    await table.ann.press("⋯")
    await table.ann.press("Other game")
    assert "After this round: **Perudo**" in table.shown
    await table.ann.press("Stop")
    await throw(table, table.bo, "65")
    await throw(table, table.cy, "64")
    assert "Round 1 · 15 dice on the table" in table.shown
    assert "Ann **2 sips**" in table.shown
    assert table.view.table.is_host(table.ann.id)


@pytest.mark.parametrize("config_values", [{"table.unit": "points", "perudo.sips_per_die": 1}])
@pytest.mark.parametrize("locale", ["en-GB", "nl"])
async def test_a_server_that_counts_points_never_reads_of_drinking(server, locale):
    players = (server.ann, server.bo, server.cy)
    for player in players:
        player.speak(locale)
    await server.play("aapje", *players, dice="11 22 31")
    await press_at_random(server, players, 30, random.Random(1))
    for game in ("aapje", "perudo"):
        await server.bo.read_help(game=game)
    everything = " ".join(str(r.json) for r in server.requests if not r.path.endswith(("commands", "emojis")))
    assert re.search("points|punten", everything)
    assert not DRINKING.findall(everything)


@pytest.mark.parametrize("seed", range(3))
async def test_every_sip_is_told_in_large_print_when_it_falls_and_is_stored(server, seed):
    players = (server.ann, server.bo, server.cy, server.daan)
    chance, before = random.Random(seed), Counter()
    await server.play("aapje", *players, dice="11" + "".join(chance.choices("1123346", k=200)))
    for _ in range(45):
        table, last_result = server.table.id, re.search("🍺.*pot.*|$", server.shown)[0]
        await press_at_random(server, players, 1, chance)
        said = next(text_of(message) for message in server.public if message.id >= table)
        said = said.replace(last_result, "")  # It stays on the table until the round's first throw.
        announced = Counter()
        for name, count in re.findall(r"(?m)^(?:> )?🍺 [^*]*\*\*(\w+)\*\*[^*]*\*\*(\d+) sip", said):
            announced[name] += int(count)
        rows = await server.bot.database.read(
            "SELECT name, sum(count) FROM sips JOIN players ON id = player GROUP BY name"
        )
        stored = Counter(dict(rows))
        assert announced == stored - before, said
        before = stored
    assert all(f"{name} **{count} sip" in server.shown for name, count in stored.items())
    assert stored.total() > 10


async def press_at_random(server, players, presses, chance):
    for _ in range(presses):
        on_turn = next(player for player in players if player.id == server.view.on_turn.user)
        moves = [c["custom_id"] for c in server.controls() if not c.get("disabled")]
        await on_turn.press(
            chance.choice([m for m in moves if not re.match("dt:(join|more)", m)]), server.table
        )
