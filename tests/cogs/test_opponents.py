"""Computers and the review, through the real cogs."""

import re

import pytest

from core.commands.at_table.seating import AddGuest
from core.opponents.pace import AFTER_A_REVEAL
from core.opponents.strategies.master import Master
from core.table.actor import Actor
from core.table.table import Phase

PAUSE = AFTER_A_REVEAL[1]
REVIEW = re.compile("^dt:review:")


async def seat(server, *levels, dice=""):
    """Ann, who opens, against these computers."""
    await server.ann.slash("perudo")
    for level in levels:
        await server.ann.choose(re.compile("^dt:add_computer:"), level)
    await server.ann.choose(re.compile("^dt:opener:"), server.view.table.host)
    server.dice.load(dice)
    await server.ann.press("Start")


async def test_a_computer_answers_a_bid_and_the_table_shows_it(server):
    await seat(server, "normal", dice="23456 22222")
    await server.ann.slash("bid", bid="1 2")
    assert "Chico" in server.line
    await server.wait(PAUSE)
    assert server.view.game.bidder == "normal-chico"
    assert "Ann" in server.line


async def test_a_computer_on_turn_plays_on_after_a_restart(server):
    await seat(server, "normal", dice="23456 22222")
    await server.ann.slash("bid", bid="1 2")
    await server.restart(downtime=3600)
    await server.wait(PAUSE)
    assert len(server.view.game.bids) == 2


async def test_a_master_knows_the_earlier_reveals_also_after_a_restart(server, monkeypatch):
    seen, odds = [], Master.odds
    monkeypatch.setattr(Master, "odds", lambda self, sight: seen.append(sight) or odds(self, sight))
    await seat(server, "master", dice="23456 22222")
    await server.ann.slash("bid", bid="10 6")
    await server.wait(2 * PAUSE)
    await server.restart()
    await server.ann.slash("bid", bid="1 2")
    await server.wait(PAUSE)
    assert [[reveal.cups[0].dice for reveal in sight.reveals] for sight in seen] == [[], [(2, 3, 4, 5, 6)]]


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1}])
async def test_once_the_last_player_is_out_the_computers_finish_with_few_requests(server):
    await seat(server, *["easy", "normal", "hard"] * 2, dice="2 3 3 3 3 3 3")
    await server.ann.slash("bid", bid="7 6")
    before = len(server.requests)
    await server.wait(PAUSE)
    assert server.view.table.phase is Phase.FINISHED
    assert "Rematch" in server.labels()
    assert len(server.requests) - before <= 8


async def short_game(server):
    """With two dice each. Ann doubts well, then overbids, then doubts well again."""
    ann, bo = server.ann, server.bo
    await server.play("perudo", ann, bo, dice="23 45")
    await ann.slash("bid", bid="1 2")
    await bo.slash("bid", bid="2 6")
    server.dice.load("34 5")
    await ann.press("Dudo")
    await bo.slash("bid", bid="1 2")
    await ann.slash("bid", bid="2 6")
    server.dice.load("3 4")
    await bo.press("Dudo")
    await ann.slash("bid", bid="1 3")
    await bo.slash("bid", bid="2 4")
    await ann.press("Dudo")


@pytest.mark.parametrize("config_values", [{"perudo.dice": 2}])
class TestReview:
    async def test_it_is_private_and_about_ones_own_dice(self, server):
        await short_game(server)
        public = len(server.public)
        review = await server.ann.press(REVIEW)
        assert "2 dice · you held [3]\nYou called Dudo on 2 × [4]\nChance of being right: **100%**." in review
        assert "you held [3] [4]\nYou raised 1 × [2] to 2 × [6]\nChance that it was true: **0%**." in review
        assert re.search(r"The master plays: .* \(\d+%\)", review)
        assert "[5]" not in review
        assert len(server.public) == public

    async def test_it_is_in_the_players_language_and_outlives_a_restart(self, server):
        await short_game(server)
        await server.restart()
        server.bo.speak("nl")
        review = await server.bo.press(REVIEW)
        assert "Jouw spel, Bo" in review and "je had [5]" in review

    async def test_an_onlooker_gets_none(self, server):
        await short_game(server)
        assert "did not play" in await server.cy.press(REVIEW)

    async def test_it_waits_for_the_end_of_the_game(self, server):
        await server.play("perudo", server.ann, server.bo)
        assert "still going" in await server.ann.press_id(f"dt:review:{server.view.table.play.game_id}")

    async def test_a_game_that_is_no_longer_kept_says_so(self, server):
        await server.ann.slash("perudo")
        assert "no longer kept" in await server.ann.press_id("dt:review:1")

    async def test_a_member_also_gets_the_review_of_their_guest(self, server):
        await server.ann.slash("perudo")
        await server.bot.dealer.submit(server.channel.id, AddGuest("*Oma*"), Actor(server.ann.id, "Ann"))
        await server.settle()
        await server.ann.press("Start")
        await server.ann.slash("table end")
        review = await server.ann.press(REVIEW)
        assert review.index("Your game, Ann") < review.index(r"Your game, \*Oma\*")
        assert review.count("no move of your own") == 2
