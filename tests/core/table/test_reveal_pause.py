"""The pause after an ending holds up the clock, and nothing else."""

import pytest

from core.aapje.actions import Stop, Throw
from core.commands.reveal import NextRound, RevealShown
from core.commands.seating import StandUp
from core.perudo.bid import Bid, Dudo
from core.refusal import Reason
from tests.core.house import ANN, BO, CY


@pytest.fixture
async def table(house):
    """Bo has lost a die, and opens next."""
    del house.config["timers.reveal"]
    table = await house.game("perudo", ANN, BO, CY, dice="2" * 15)
    await table.play(Bid(1, 2))
    await table.play(Dudo())
    return table


async def lasts(house, table, seconds):
    await house.wait(seconds - 0.1)
    assert (table.view.revealing, table.seconds_left) == (True, None)
    await house.wait(0.1001)
    assert (table.view.revealing, round(table.seconds_left)) == (False, 90)


async def test_it_counts_from_the_picture(house, table):
    await house.wait(1)
    await table.do(None, RevealShown(table.table.page))
    await lasts(house, table, 6)


async def test_without_a_picture_it_counts_from_three_seconds_after_the_call(house, table):
    await house.wait(4)
    await table.do(None, RevealShown(table.table.page))
    await lasts(house, table, 5)


@pytest.mark.parametrize("who", [ANN, BO])
async def test_the_host_or_the_next_opener_cuts_it_short(table, who):
    assert await table.refusal(CY, NextRound(table.table.page)) is Reason.NOT_NEXT
    moves = table.table.moves
    await table.do(who, NextRound(table.table.page))
    assert (table.view.revealing, table.seconds_left, table.table.moves) == (False, 90, moves)
    assert await table.refusal(who, NextRound(table.table.page)) is Reason.TOO_LATE


async def test_a_move_cuts_it_short(table):
    await table.play(Bid(1, 2))
    assert (table.view.revealing, table.turn, table.seconds_left) == (False, "Cy", 90)


async def test_it_is_half_as_long_in_aapje(house):
    del house.config["timers.reveal"]
    table = await house.game("aapje", ANN, BO)
    await table.play(Throw(), "54")
    await table.play(Stop())
    await table.play(Throw(), "32")
    await table.do(None, RevealShown(table.table.page))
    await lasts(house, table, 3)


async def test_a_void_round_has_none(house, table):
    await table.do(CY, StandUp())
    assert (table.view.revealing, table.seconds_left) == (False, 90)


async def test_losses_in_a_row_are_counted(table):
    await table.play(Bid(14, 6))
    await table.play(Dudo())
    assert table.table.losing_streak == (table.id("Bo"), 2)
