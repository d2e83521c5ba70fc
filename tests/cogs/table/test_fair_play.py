"""Votes, removals, the rematch and tonight's totals, as the players see them."""

import pytest

from tests.cogs.playing import aapje_round


@pytest.fixture
def config_values():
    return {"perudo.dice": 1, "timers.turn": 0}


async def test_a_moderators_vote_is_a_vote_that_can_be_withdrawn_and_expires(server):
    await server.play("perudo", server.bo, server.cy, server.daan, server.ann)
    await server.bo.slash("table end")
    await server.ann.press("Vote to end", server.table)
    assert "**2 of 3**" in server.shown
    await server.ann.press("Withdraw my vote")
    assert "**1 of 3**" in server.shown
    await server.wait(300)
    assert "🗳️" not in server.shown
    assert "Vote to end" not in server.labels()


async def test_votes_that_become_a_majority_wait_for_another_press(server):
    await server.play("perudo", server.bo, server.cy)
    await server.bo.slash("table end")
    await server.cy.press("⋯")
    await server.cy.press("Be right back")
    assert "Vote again to end it" in server.shown


async def test_removing_the_last_opponent_leads_to_the_lobby_and_says_why(server):
    await server.play("perudo", server.bo, server.cy)
    await server.bo.slash("table kick", player=server.cy)
    assert "Bo took Cy off the table.\n-# The game ended early, so nobody wins." in server.shown
    assert "Start" in server.labels()
    assert not server.bo.cups


async def test_the_lists_for_the_rematch_name_those_who_will_be_dealt_in(server):
    ann, bo, cy, daan = server.ann, server.bo, server.cy, server.daan
    await server.play("perudo", bo, cy, daan)
    await daan.slash("table leave")
    for latecomer in (daan, ann):
        await latecomer.slash("table join")
    await ann.press("⋯")
    await ann.press("Be right back")
    [waiting] = (line for line in server.shown.splitlines() if "rematch" in line)
    assert ("Daan" in waiting, "Ann" in waiting) == (True, False)

    await bo.bid(2, 6)
    await cy.slash("dudo")
    assert "Bo, Cy, and Daan" in server.shown
    await bo.press("Rematch")
    assert [server.view.table.people[p].name for p in server.view.game.playing] == ["Bo", "Cy", "Daan"]


async def test_a_limit_is_for_the_whole_evening_and_is_told_once(server):
    bo, cy = server.bo, server.cy
    await bo.slash("me")
    await bo.choose("Set a limit per evening…", "Another number…")
    await bo.submit(limit="2")
    told = []
    for _ in range(3):
        await server.play("aapje", bo, cy)
        await aapje_round(server, (bo, "43"), (cy, "65"))
        told.append(sum(m.content.startswith("🔔") for m in server.channel.history(viewer=bo.actor)))
        await server.ann.slash("table end")
    assert told == [0, 1, 1]
    assert "Bo **3 sips**" in server.shown


async def test_sips_stay_sips_after_a_switch_to_points(server):
    bo, cy = server.bo, server.cy
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "43"), (cy, "65"))
    await bo.slash("me")
    await bo.press("Count points…")
    await bo.press("Count points")
    assert "Tonight so far: **1 sip**" in await bo.slash("me")
    await aapje_round(server, (bo, "43"), (cy, "21"))
    assert "Bo **1 sip + 2 points**" in server.shown
