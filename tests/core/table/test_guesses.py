"""Rule P19. Ann, Bo and Cy have two dice each, and Daan looks on."""

import pytest

from core.commands.at_table.guessing import MOST_GUESSES, MakeGuess
from core.commands.at_table.seating import AddGuest, StandUp
from core.perudo.bid import Bid, Dudo, Exact
from core.refusal import Reason
from core.table.actor import Actor
from tests.core.house import ANN, BO, CY, DAAN

DICE = "41 42 35"
"""Three fours, with the joker."""


@pytest.fixture
async def table(house):
    house.config["perudo.dice"] = 2
    return await house.game("perudo", ANN, BO, CY, dice=DICE)


def guess(table, believes):
    return MakeGuess(table.table.stamp, believes)


def judged(table):
    return [(table.table.people[each.player].name, each.points) for each in table.table.ended.guesses]


# Of six dice, at least 1, 3 and 4 show a face or a joker in 665, 233 and 73 cases of 729.
@pytest.mark.parametrize(
    ("bid", "believes", "points"),
    [
        (Bid(1, 4), True, 1),
        (Bid(1, 4), False, -1),
        (Bid(3, 4), True, 7),
        (Bid(3, 4), False, -7),
        (Bid(4, 4), True, -1),
        (Bid(4, 4), False, 1),
        (Bid(1, 6), True, 1),
        (Bid(2, 6), True, -6),
        (Bid(2, 6), False, 6),
    ],
)
async def test_a_guess_wins_or_loses_by_its_chance(table, bid, believes, points):
    await table.play(bid)
    await table.do(DAAN, guess(table, believes))
    await table.play(Dudo())
    assert judged(table) == [("Daan", points)]


async def test_jokers_have_a_sixth_each(table):
    await table.play(Bid(1, 2))
    await table.play(Bid(1, 1))
    await table.do(DAAN, guess(table, True))
    await table.play(Exact())
    assert judged(table) == [("Daan", 3)]  # 10 × (5/6)⁶


async def test_in_palifico_every_face_has_a_sixth_and_ones_do_not_count(table):
    await table.play(Bid(6, 6))
    await table.play(Dudo(), "4 11 35")
    assert table.game.palifico
    await table.play(Bid(2, 4))
    await table.do(DAAN, guess(table, False))
    await table.play(Dudo())
    assert judged(table) == [("Daan", 2)]  # Two or more of five: 0.196


async def test_it_is_judged_on_the_bid_that_it_named_and_outlives_a_restart(house, table):
    await table.play(Bid(3, 4))
    await table.do(DAAN, guess(table, True))
    await house.restart()
    await table.play(Bid(6, 4))
    assert await table.refusal(DAAN, guess(table, False)) is Reason.GUESSED_ALREADY
    await table.play(Dudo())
    assert judged(table) == [("Daan", 7)]


async def test_a_guess_after_a_newer_bid_or_a_call_is_refused_and_can_be_made_again(table):
    assert await table.refusal(DAAN, guess(table, True)) is Reason.NOTHING_TO_GUESS
    await table.play(Bid(1, 4))
    late = guess(table, True)
    await table.play(Bid(3, 4))
    assert await table.refusal(DAAN, late) is Reason.TOO_LATE
    await table.do(DAAN, guess(table, True))
    late = guess(table, True)
    await table.play(Dudo())
    assert await table.refusal(Actor(99, "Eva"), late) is Reason.TOO_LATE
    assert judged(table) == [("Daan", 7)]


async def test_a_void_round_voids_it(table):
    await table.play(Bid(1, 4))
    await table.do(DAAN, guess(table, True))
    await table.do(CY, StandUp())
    assert judged(table) == [] and table.table.play.guesses == ()
    await table.play(Bid(1, 4))
    await table.do(DAAN, guess(table, True))


async def test_who_is_out_guesses_unless_their_guest_plays_on(house):
    house.config["perudo.dice"] = 1
    table = await house.lobby("perudo", ANN, BO, CY)
    await table.do(BO, AddGuest("Kim"))
    await table.start("2 2 2 2")
    for _ in range(2):
        await table.play(Bid(3, 6))
        await table.play(Dudo(), "2 2 2")
    assert table.turn not in ("Ann", "Bo")
    await table.play(Bid(1, 3))
    await table.do(ANN, guess(table, False))
    for actor in (BO, CY):
        assert await table.refusal(actor, guess(table, False)) is Reason.SEES_A_CUP


async def test_a_guess_moves_no_turn_or_clock_and_is_told_to_nobody(house, table):
    await table.play(Bid(1, 4))
    await house.wait(5)
    before, told = (table.table.stamp, table.table.play.moves, table.seconds_left), len(house.updates)
    await table.do(DAAN, guess(table, True))
    assert (table.table.stamp, table.table.play.moves, table.seconds_left) == before
    assert house.updates[told:] == []


async def test_there_are_none_in_aapje_when_switched_off_or_past_the_limit(house, table):
    await table.play(Bid(1, 4))
    for number in range(MOST_GUESSES):
        await table.do(Actor(1000 + number, f"Fan {number}"), guess(table, True))
    assert await table.refusal(DAAN, guess(table, True)) is Reason.TOO_MANY_GUESSES
    aapje = await house.game("aapje", ANN, BO, channel=77)
    assert await aapje.refusal(DAAN, guess(aapje, True)) is Reason.NO_GUESSES
    house.config["table.guesses"] = False
    await house.restart()
    assert await table.refusal(DAAN, guess(table, True)) is Reason.NO_GUESSES
