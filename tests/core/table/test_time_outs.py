"""A slow player is reminded after 45 seconds and timed out after 90, unless the table says otherwise."""

import pytest

from core.aapje.actions import Stop, Throw
from core.aapje.events import Skipped, Stood
from core.commands.at_table.hosting import Pause, Resume
from core.commands.at_table.presence import BeRightBack, ShowUp, VoiceSeen
from core.commands.at_table.seating import AddGuest
from core.commands.at_table.timers import SEAT_KEPT
from core.commands.facts import MovePlayed
from core.commands.settings import ChangeTableSettings
from core.events import Cause, Sips
from core.moves import Mover
from core.perudo.bid import Bid, Dudo
from core.perudo.events import Reveal
from core.refusal import Reason
from core.table.events import Reminded, TimedOut
from core.table.table import Closing
from tests.core.house import ANN, BO, CY, DAAN, EVA, GUILD

TURN, IDLE = 90, 30 * 60


async def test_each_turn_has_a_deadline_of_its_own(house):
    table = await house.game("perudo", ANN, BO)
    await house.wait(30)
    assert table.seconds_left == 60
    await table.play(Bid(1, 2))
    assert table.seconds_left == TURN


async def test_a_slow_player_is_reminded_once_and_then_timed_out(house):
    table = await house.game("perudo", ANN, BO)
    await house.wait(44)
    assert not house.told(Reminded)
    await house.wait(45)
    assert (house.told(Reminded), house.told(TimedOut)) == ([Reminded(table.id("Ann"))], [])
    await house.wait(1)
    assert (house.told(TimedOut), table.turn) == ([TimedOut(table.id("Ann"))], "Bo")


async def test_the_times_are_settings(house):
    house.config |= {"timers.turn": 20, "timers.reminder": 5}
    table = await house.game("perudo", ANN, BO)
    await house.wait(20)
    assert (len(house.told(Reminded)), table.turn) == (1, "Bo")


async def test_the_times_can_be_off(house):
    house.config |= {"timers.turn": 0, "timers.reminder": 0}
    table = await house.game("perudo", ANN, BO)
    await house.wait(IDLE - 1)
    assert (house.told(Reminded), table.turn) == ([], "Ann")


async def test_switching_the_clock_on_reaches_the_player_who_is_holding_things_up(house):
    house.config |= {"timers.turn": 0}
    table = await house.game("perudo", ANN, BO)
    await table.play(Bid(1, 2))
    await table.do(ANN, ChangeTableSettings({"timers.turn": 30}))
    assert table.seconds_left == 30


async def test_switching_the_clock_off_spares_the_player_on_turn(house):
    table = await house.game("perudo", ANN, BO)
    await table.do(ANN, ChangeTableSettings({"timers.turn": 0}))
    await house.wait(2 * TURN)
    assert not house.told(TimedOut)


async def test_other_presses_do_not_buy_time(house):
    table = await house.game("perudo", ANN, BO)
    await house.wait(80)
    await table.do(ANN, ShowUp())
    assert table.seconds_left == 10


async def test_someone_away_gets_a_short_clock_and_a_full_one_on_return(house):
    table = await house.game("perudo", ANN, BO)
    await table.do(ANN, BeRightBack())
    assert table.seconds_left == 10
    await table.do(ANN, ShowUp())
    assert table.seconds_left == TURN


async def test_the_dealers_move_is_marked_as_such(house):
    table = await house.game("perudo", ANN, BO)
    await house.wait(TURN)
    assert table.table.play.dealer_moved and house.store.kept(MovePlayed)[-1].entry.mover is Mover.DEALER
    await table.play(Bid(5, 6))
    assert not table.table.play.dealer_moved and house.store.kept(MovePlayed)[-1].entry.mover is Mover.PERSON


async def test_the_dealers_bid_is_cautious_and_says_nothing_of_the_cup(house):
    bids = set()
    for channel, face in enumerate("123456"):
        table = await house.game("perudo", ANN, BO, dice="22345" + 5 * face, channel=channel)
        await table.play(Bid(1, 4))
        await house.wait(TURN)
        bids.add(table.game.bid)
    assert bids == {Bid(1, 5)}


async def test_the_dealer_doubts_a_wild_bid_even_if_the_cup_bears_it_out(house):
    table = await house.game("perudo", ANN, BO, dice="66666 66666")
    await table.play(Bid(9, 6))
    await house.wait(TURN)
    assert [reveal.call for reveal in house.told(Reveal)] == [Dudo.verb]


async def test_in_aapje_a_time_out_skips_once_a_round_and_then_the_dealer_throws(house):
    table = await house.game("aapje", ANN, BO, CY)
    await house.wait(TURN)
    await house.wait(TURN)
    await table.play(Throw(), "65")
    await table.play(Stop())
    house.dice.load("43")
    await house.wait(TURN)
    assert [skip.player for skip in house.told(Skipped)] == [table.id("Ann"), table.id("Bo")]
    assert house.told(Stood)[-1] == Stood(table.id("Ann"), (4, 3), throws=1)


async def test_the_dealer_stops_for_someone_who_has_thrown(house):
    table = await house.game("aapje", ANN, BO)
    await table.play(Throw(), "43")
    await house.wait(TURN)
    assert house.told(Stood) == [Stood(table.id("Ann"), (4, 3), throws=1)]


async def test_the_dealer_throws_for_the_last_to_play_and_points_a_thirty_one_at_the_next_seat(house):
    table = await house.game("aapje", ANN, BO, CY)
    for action, dice in ((Throw(), "43"), (Stop(), ""), (Throw(), "54")):
        await table.play(action, dice)
    house.dice.load("31 65")
    await house.wait(TURN)
    assert house.told(Sips)[0] == Sips(table.id("Ann"), 1, Cause.THIRTY_ONE, giver=table.id("Cy"))
    assert table.game.round == 2


async def bid_and_wait(table, rounds):
    """Bo and Cy play on, with the lowest bid, while Ann lets her time run out."""
    for _ in range(rounds):
        while table.turn != "Ann":
            await table.play(table.game.lowest_bids()[-1])
        await table.house.wait(table.seconds_left)


async def test_three_time_outs_take_a_player_and_their_guests_off_the_table(house):
    table = await house.game("perudo", ANN, BO, CY)
    await table.do(ANN, AddGuest("Gus"))
    await bid_and_wait(table, 2)
    assert table.names == ["Ann", "Bo", "Cy", "Gus"]
    await bid_and_wait(table, 1)
    assert (table.names, table.turn) == (["Bo", "Cy"], "Bo")


async def test_a_move_of_ones_own_wipes_the_slate(house):
    table = await house.game("perudo", ANN, BO)
    await bid_and_wait(table, 2)
    await table.play(table.game.lowest_bids()[-1])
    await table.play(table.game.lowest_bids()[-1])
    await bid_and_wait(table, 2)
    assert "Ann" in table.names


async def test_be_right_back_keeps_the_seat_however_often_the_dealer_moves(house):
    table = await house.game("perudo", ANN, BO, CY)
    await table.do(ANN, BeRightBack())
    await bid_and_wait(table, 4)
    assert "Ann" in table.names


async def test_turns_missed_out_of_voice_are_no_time_outs(house):
    table = await house.game("perudo", ANN, BO, CY)
    await table.do(None, VoiceSeen(frozenset({BO.user, CY.user})))
    await house.wait(20)
    await bid_and_wait(table, 6)
    assert (table.away, table.table.seats[0].time_outs) == (["Ann"], 0)


@pytest.mark.parametrize("kind", ["perudo", "aapje"])
async def test_a_seat_is_kept_for_fifteen_minutes(house, kind):
    house.config |= {"timers.turn": 0}
    table = await house.game(kind, ANN, BO, CY)
    await table.do(CY, AddGuest("Gus"))
    await table.do(CY, BeRightBack())
    await house.wait(SEAT_KEPT - 1)
    assert table.away == ["Cy", "Gus"]
    await house.wait(1)
    assert table.names == ["Ann", "Bo"]


@pytest.mark.parametrize("held_by", ["a pause", "downtime", "everyone away", "a return", "the setting"])
async def test_an_absence_is_not_timed_through(house, held_by):
    house.config |= {"timers.turn": 0, "timers.time_outs": 0 if held_by == "the setting" else 3}
    table = await house.game("aapje", ANN, BO)
    await table.do(BO, BeRightBack())
    if held_by == "a pause":
        await table.do(ANN, Pause())
    if held_by == "everyone away":
        await table.do(ANN, BeRightBack())
    if held_by == "a return":
        await table.do(BO, ShowUp())
    await (house.restart(down_for=SEAT_KEPT) if held_by == "downtime" else house.wait(SEAT_KEPT))
    await table.do(ANN, Resume())
    await house.wait(SEAT_KEPT - 1)
    assert table.names == ["Ann", "Bo"]


@pytest.mark.parametrize(("players", "time_outs"), [((ANN, BO), 2), ((ANN, BO, CY, DAAN, EVA), 3)])
async def test_where_no_human_acts_the_clock_stops_until_someone_does(house, players, time_outs):
    table = await house.game("perudo", *players)
    await house.wait(IDLE - 1)
    assert (len(house.told(TimedOut)), table.seconds_left) == (time_outs, None)
    await table.do(BO, ShowUp())
    assert table.seconds_left == TURN


@pytest.mark.parametrize("state", ["lobby", "playing", "paused", "timers off", "finished"])
async def test_a_table_where_no_human_acts_closes_itself(house, state):
    house.config |= {"perudo.dice": 1, "timers.turn": 0 if state == "timers off" else TURN}
    table = await house.lobby("perudo", ANN, BO)
    if state != "lobby":
        await table.start()
    if state == "paused":
        await table.do(ANN, Pause())
    if state == "finished":
        await table.play(Bid(2, 6))
        await table.play(Dudo())
    await house.wait(IDLE - 1)
    assert table.view
    await house.wait(1)
    assert (table.view, house.updates[-1].view.table.closing) == (None, Closing.IDLE)


async def test_an_onlookers_presses_do_not_keep_a_table_open(house):
    table = await house.lobby("perudo", ANN, BO)
    await house.wait(IDLE - 1)
    await table.do(CY, ShowUp())
    await house.wait(1)
    assert table.view is None


async def test_the_host_can_pause_for_a_break_and_any_player_can_end_it(house):
    table = await house.game("perudo", ANN, BO)
    assert await table.refusal(BO, Pause()) is Reason.HOST_ONLY
    await table.do(ANN, Pause())
    await house.wait(10 * TURN)
    assert await table.refusal(ANN, table.button(Bid(1, 2))) is Reason.PAUSED
    await table.do(BO, Resume())
    assert (table.turn, table.seconds_left, house.told(TimedOut)) == ("Ann", TURN, [])


async def test_nobody_is_timed_out_for_the_time_that_the_bot_was_gone(house):
    table = await house.game("perudo", ANN, BO)
    await house.wait(80)
    await house.restart(down_for=2 * IDLE)
    await house.wait(TURN - 1)
    assert table.turn == "Ann"
    await house.wait(1)
    assert table.turn == "Bo"


async def test_nobody_is_timed_out_for_the_time_that_the_connection_was_lost(house):
    table = await house.game("perudo", ANN, BO)
    house.dealer.stop_clocks([GUILD])
    await house.wait(2 * IDLE)
    await house.dealer.start_clocks([GUILD])
    assert (table.turn, table.seconds_left) == ("Ann", TURN)


async def test_the_dealer_hands_out_a_silent_players_double_and_ends_their_turn(house):
    house.config["aapje.double_goes_to"] = "pointed"
    table = await house.game("aapje", ANN, BO, CY)
    await table.play(Throw(), "55")
    await house.wait(90)
    assert (house.sips, table.turn, table.game.limit) == ({"Bo": 5}, "Bo", 1)
