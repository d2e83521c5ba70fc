"""A button that has just appeared, moved or changed its meaning does nothing that matters, and says so."""

import re

import pytest

from tests.cogs.playing import add_guest
from tests.server import text_of

TOO_SOON = "that tap did nothing"


@pytest.fixture
def config_values():
    return {"timers.reveal": 6}


@pytest.fixture
async def table(server):
    """Bo's bid stands, and Cy is on turn."""
    await server.play("perudo", server.bo, server.cy, server.daan)
    await server.bo.slash("bid", bid="3 4")
    await server.wait(2)
    return server


@pytest.mark.parametrize("where", ["cup", "table"])
@pytest.mark.parametrize(("seconds", "called"), [(0.2, False), (0.9, False), (1, True)])
async def test_an_exact_within_a_second_of_its_bid_was_aimed_at_the_bid_before(table, where, seconds, called):
    await table.cy.slash("bid", bid="4 4")
    await table.wait(seconds)
    answer = await table.bo.tap("Exact", table.bo.cup if where == "cup" else table.table)
    assert table.view.revealing is called
    assert called or ("cost you nothing" in answer and "Daan must beat 4 × [4]" in answer)


@pytest.mark.parametrize("config_values", [{"timers.reveal": 0}])
async def test_a_table_without_pauses_has_no_such_guard(table):
    await table.cy.slash("bid", bid="4 4")
    await table.bo.tap("Exact")
    assert table.view.game.round == 2


async def test_a_confirmed_exact_needs_no_second(table):
    await table.cy.slash("bid", bid="4 4")
    await table.bo.slash("exact")
    await table.bo.tap("Exact", table.bo.private)
    assert table.view.revealing


async def test_a_button_that_talk_has_just_moved_makes_no_move(table):
    await table.ann.actor.send(table.channel, "talk")
    await table.settle()
    await table.wait(0.4)
    assert TOO_SOON in await table.cy.tap("Dudo", table.cy.cup)
    await table.wait(0.1)
    await table.cy.tap("Dudo", table.cy.cup)
    assert table.view.revealing


async def test_what_only_another_player_sees_moves_nothing(table):
    await table.daan.tap("⋯", table.table)
    await table.cy.tap("Dudo", table.table)
    assert table.view.revealing


async def test_a_button_that_keeps_its_place_works_while_the_message_above_it_changes(server):
    await server.bo.slash("aapje")
    await server.wait(1)
    for player in (server.cy, server.daan):
        await player.tap("Join", server.table)
    await server.bo.tap("Start", server.table)
    assert len(server.view.game.playing) == 3


async def test_a_second_tap_on_a_button_that_stays_does_not_repeat_it(server):
    await server.bo.slash("aapje")
    for player in (server.cy, server.daan):
        await player.press("Join")
    await server.bo.press("Shuffle")
    seats = server.view.table.seats
    await server.wait(0.3)
    assert TOO_SOON in await server.bo.tap("Shuffle", server.table)
    assert server.view.table.seats == seats


async def test_a_slipped_finger_lifts_no_guests_cup(server):
    ann = server.ann
    await ann.slash("perudo")
    await add_guest(ann, "Kim")
    await ann.press("Start")
    await ann.press("My dice")
    await server.wait(2)
    await server.daan.actor.send(server.channel, "talk")
    await server.settle()
    answer = await ann.tap("I am Kim")
    assert TOO_SOON in answer and "[" not in answer


async def to_the_title(server):
    await server.ann.slash("100man")
    await server.ann.press("Manage…")
    await server.ann.choose("Hand the title to…", server.bo.actor)
    return "Reset the title", "ends the reign of **Bo**"


async def to_the_season(server):
    await server.ann.slash("settings")
    await server.ann.press(re.compile("^dt:data$"))
    return "New season", "closes for good"


async def to_the_other_game(server):
    await server.play("perudo", server.ann, server.bo)
    await server.ann.press("⋯")
    return "Other game", "This game of Perudo then stops after this round"


async def to_a_computer(server):
    await server.ann.slash("perudo")
    await server.bo.press("Join")
    await server.ann.choose(re.compile("^dt:add_computer:"), "Easy")
    await server.ann.choose(re.compile("^dt:opener:"), "Bo opens")
    await server.ann.press("Start")
    await server.ann.press("⋯")
    await server.ann.choose(re.compile("^dt:player:"), "Chico")
    return "Take off the table", "This round then does not count"


async def to_being_forgotten(server):
    await server.ann.slash("me")
    await server.ann.press(re.compile("^dt:privacy$"))
    return re.compile("^dt:privacy_forget$"), "cannot be undone"


@pytest.mark.parametrize(
    "way", [to_the_title, to_the_season, to_the_other_game, to_a_computer, to_being_forgotten]
)
async def test_what_cannot_be_undone_asks_first_and_no_second_tap_answers(server, way):
    label, consequence = await way(server)
    stored = []
    server.bot.dealer.change_listeners.append(stored.append)
    assert consequence in await server.ann.press(label)
    question = server.ann.private
    yes, *back = (control["custom_id"] for control in server.controls(question))
    await server.wait(0.4)
    for control in (yes, *back):
        await server.ann.tap(control, question)
        assert text_of(server.ann.private).count(TOO_SOON) == 1
        assert consequence in text_of(server.ann.private)
    assert stored == []
    await server.ann.press(yes, question)
    assert stored
