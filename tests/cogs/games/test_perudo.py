"""Perudo through the real cogs."""

import re

import pytest

from tests.cogs.playing import add_guest
from tests.server import text_of


@pytest.fixture
async def table(server):
    await server.play("perudo", server.ann, server.bo, server.cy, dice="12345 23456 66611")
    return server


async def test_the_line_above_the_buttons_says_whose_turn_it_is_and_what_to_beat(table):
    assert table.line.startswith("### Ann opens the bidding")
    await table.ann.bid(1, 5)
    assert table.line.startswith("### Bo must beat 1 × [5]")


async def test_six_buttons_hold_the_lowest_bid_on_each_face(table):
    await table.ann.slash("bid", bid="3 4")
    bids = [label for label in table.labels() if label[0].isdigit()]
    assert bids == ["4 twos", "4 threes", "4 fours", "3 fives", "3 sixes", "2 Pacos"]


async def test_a_bid_and_the_cups_that_show_it_cost_nothing_of_the_global_limit(table):
    before = len(table.globally_limited)
    await table.ann.bid(1, 2)
    await table.bo.press("1 three", table.bo.cup)
    assert len(table.globally_limited) == before
    assert table.line.startswith("### Cy must beat 1 × [3]")


@pytest.mark.parametrize("how", ["table", "cup", "command"])
async def test_a_call_costs_one_request_of_it_which_posts_the_next_round(table, how):
    await table.ann.bid(1, 2)
    before = len(table.globally_limited)
    pressed = table.table if how == "table" else table.bo.cup
    await (table.bo.slash("dudo") if how == "command" else table.bo.press("Dudo", pressed))
    assert [request.method for request in table.globally_limited[before:]] == ["POST"]
    assert table.public[0].attachments
    assert "Round 2" in table.shown


async def test_the_round_becomes_its_reveal_and_the_next_is_posted_under_it(table):
    await table.ann.slash("bid", bid="seven fours")
    await table.bo.press("Dudo")
    reveal, next_round = table.public
    assert text_of(reveal).startswith(
        "-# Bo calls **Dudo** on Ann's 7 × [4].\nThere are **5**. **Ann loses a die.**"
    )
    assert "Cy: Paco, Paco, 6, 6, 6" in reveal.attachments[0].description
    assert table.labels(reveal) == []
    assert "Round 2 · 14 dice" in text_of(next_round)


async def test_my_dice_shows_the_round_and_how_many_of_the_bid_you_hold(table):
    await table.ann.slash("bid", bid="2 6")
    seen = await table.cy.press("My dice")
    assert "Round 1" in seen
    assert "[paco] [paco] [6] [6] [6]" in seen
    assert "you hold **5**" in seen
    assert "%" not in seen
    assert table.labels(table.cy.cup) == ["Exact", "⋯"]


@pytest.mark.parametrize("config_values", [{"table.odds": True}])
async def test_learners_see_the_odds_given_their_own_dice(table):
    await table.ann.slash("bid", bid="6 6")
    assert "**98%**" in await table.cy.slash("dice")  # One more in ten unseen dice: 1 - (2/3)^10.


async def test_a_jump_is_a_face_and_then_a_count(table):
    await table.ann.press("Higher…")
    await table.ann.press("Fives")
    await table.ann.choose("1 five … 15 fives", "6 fives")
    assert table.line.startswith("### Bo must beat 6 × [5]")


async def test_the_picker_reaches_every_count_at_a_full_table(server):
    server.settings["perudo.dice"] = 6
    await server.play("perudo", server.ann, *(server.add(f"Player {n}") for n in range(11)))
    await server.ann.press("Higher…")
    await server.ann.press("Twos")
    await server.ann.choose("51 twos … 72 twos", "72 twos")
    assert "must beat 72 × [2]" in server.line


@pytest.mark.parametrize("typed", ["0 4", "3 0", "3 7", "99 2", "2 paco's", "veel", "@everyone"])
async def test_a_bad_bid_is_refused_in_private_with_the_lowest_legal_bids(table, typed):
    answer = await table.ann.slash("bid", bid=typed)
    assert "1 × [2], 1 × [3], 1 × [4], 1 × [5], or 1 × [6]" in answer
    assert table.view.game.bid is None


async def test_autocomplete_offers_only_legal_bids_and_never_another_than_was_typed(table):
    async def suggested(typed):
        return [c["name"] for c in await table.bo.actor.autocomplete(table.channel, "bid", "bid", typed)]

    await table.ann.slash("bid", bid="3 4")
    assert (await suggested(""))[:3] == ["2 Pacos", "4 twos", "4 threes"]
    assert await suggested("drie vijven") == ["3 fives"]
    assert await suggested("2 4") == []
    assert set(await suggested("3")) == {"3 fives", "3 sixes", "3 Pacos"}


async def test_exact_can_be_called_out_of_turn(table):
    await table.ann.slash("bid", bid="5 4")
    await table.cy.press("Exact")
    assert "Spot on, Cy!" in text_of(table.public[0])


async def test_the_exact_command_shows_the_bid_first_and_holds_only_for_that_bid(table):
    await table.ann.slash("bid", bid="5 4")
    assert "**Ann** bid **5 × [4]**" in await table.cy.slash("exact")
    question = table.cy.private
    exact = table.cy.find("Exact", question)[1]["custom_id"]
    await table.bo.press("5 fives")
    answer = await table.cy.press_id(exact)
    assert "cost you nothing" in answer
    assert "You must beat 5 × [5]" in answer
    assert table.view.game.dice_on_table == 15


async def test_the_exact_command_says_why_it_cannot_be_called(table):
    assert "no bid" in await table.cy.slash("exact")
    await table.ann.bid(1, 2)
    assert "your own bid" in await table.ann.slash("exact")
    assert "no seat" in await table.daan.slash("exact")


@pytest.mark.parametrize("config_values", [{"perudo.dice": 2, "perudo.sips_per_die": 3}])
async def test_a_game_runs_through_palifico_to_a_winner_and_a_rematch(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    await server.play("perudo", ann, bo, dice="23 45  2 34")
    assert "seat for the rematch" in await cy.press("Join")
    await ann.slash("bid", bid="4 6")
    await bo.press("Dudo")
    assert "**Ann** drinks **3 sips**" in text_of(server.public[0])
    assert "**Palifico!** Ann is down to one die" in server.shown
    await ann.bid(1, 1)
    await bo.press("Dudo")
    assert re.fullmatch("## 🏆 .*Bo wins!", server.line)
    assert "Ann **6 sips**" in server.shown

    await bo.press("Rematch")
    assert "Round 1 · 6 dice" in server.shown
    assert "Bo wins!" in text_of(server.public[-2])
    assert server.labels(server.public[-2]) == ["Review my game"]


async def test_when_the_player_on_turn_leaves_the_others_play_on(table):
    await table.ann.press("⋯")
    assert "A computer can also play on" in await table.ann.press("Leave")
    await table.ann.press("Leave")
    assert "Round 1 does not count" in text_of(table.public[0])
    assert table.line.startswith("### Bo opens")
    assert "Cy is now the host" in table.shown


async def test_a_cup_handed_to_a_computer_keeps_the_round_going(table):
    await table.ann.bid(1, 2)
    await table.bo.slash("table leave", computer=True)
    assert table.line.startswith("### Chico 🤖 must beat 1 × [2]")
    assert "Round 1 · 15 dice" in table.shown


async def test_a_shared_cup_first_asks_to_pass_the_phone(server):
    ann = server.ann
    await ann.slash("perudo")
    await add_guest(ann, "  Kim ")
    await server.bo.press("Join")
    await ann.choose(re.compile("Who opens"), "Bo opens")
    server.dice.load("22222 33333 44444")
    await ann.press("Start")

    asked = await ann.press("My dice")
    assert "Pass the phone" in asked
    assert "[" not in asked
    assert "[3] [3] [3] [3] [3]" in await ann.press("I am Kim")
    assert ann.find("Exact: Kim", ann.cup)
    assert "[" not in await ann.press("Cover Kim's dice")

    await server.bo.slash("bid", bid="5 3")
    await ann.press("Exact", server.table)
    await ann.press("Exact: Kim")
    assert "Spot on, Kim 🛋️!" in text_of(server.public[0])


async def test_exact_is_never_called_for_a_guest_without_her_name_on_the_button(server):
    ann = server.ann
    await ann.slash("perudo")
    await add_guest(ann, "Kim")
    await server.bo.press("Join")
    await ann.choose(re.compile("Who opens"), "Ann opens")
    await ann.press("Start")
    await ann.bid(5, 3)

    for ask in (lambda: ann.press("Exact", server.table), lambda: ann.slash("exact")):
        await ask()
        assert (server.labels(ann.private), server.view.game.round) == (["Exact: Kim"], 1)


async def test_nobody_can_peek_under_anothers_cup(table):
    anns_cup = f"dt:dice:{table.view.table.id}:{table.view.table.host}"
    assert "[" not in await table.bo.press_id(anns_cup)
    assert "no seat" in await table.daan.press("My dice")


@pytest.mark.parametrize("config_values", [{"perudo.exact": "off", "perudo.dice": 3}])
async def test_help_teaches_by_the_tables_settings_in_few_words(table):
    lesson = await table.bo.read_help()
    assert "**3 dice**" in lesson
    assert "Exact" not in lesson
    assert len(lesson) < 900
    assert "Exact" not in [control.get("label") for control in table.controls()]
    await table.bo.press("Explain Aapje")
    assert "100 man" in await table.bo.press("▶")


@pytest.mark.parametrize("config_values", [{"perudo.exact_by": "others"}])
async def test_exact_is_open_only_to_those_whom_the_table_allows(server):
    bo, cy, daan = server.bo, server.cy, server.daan
    await server.play("perudo", bo, cy, daan)
    await bo.bid(3, 4)
    assert ["Exact" in server.labels(player.cup) for player in (bo, cy, daan)] == [False, False, True]
    assert "cannot call Exact on your own turn" in await cy.press("Exact", server.table)
    assert "out of turn" in await cy.read_help()
    await daan.press("Exact", server.table)
    assert server.view.game.round == 2
