import pytest

from core.events import Cause, Sips, Won
from core.perudo.bid import Dudo, Exact
from core.refusal import Reason
from tests.core.perudo.position import Position, bid

THREE_FIVES = "Ann 552, Bo 134, Cy 2346"
"""Two 5s and a joker."""


def test_twenty_dice_hold_four_fives_so_whoever_bid_five_pays_and_opens():
    game = Position("Ann 52346, Bo 51446, Cy 52233, Daan 23466").bids("2x4", "5x4", "5x5").dudo()
    assert (game.reveal.caller, game.reveal.found) == ("Daan", 4)
    assert game.view.dice == {"Ann": 5, "Bo": 5, "Cy": 4, "Daan": 5}
    assert game.view.turn == "Cy"


def test_jokers_count_towards_every_other_face():
    assert Position("Ann 114, Bo 426").bids("2x4").dudo().reveal.found == 4


def test_a_bid_on_jokers_counts_only_jokers():
    assert Position("Ann 114, Bo 426").bids("2x4", "1x1").dudo().reveal.found == 2


def test_a_call_lifts_every_cup():
    reveal = Position("Ann 114, Bo 26").bids("2x4").dudo().reveal
    assert [(cup.player, cup.dice) for cup in reveal.cups] == [("Ann", (1, 1, 4)), ("Bo", (2, 6))]


@pytest.mark.parametrize("text", ["2x5", "3x5"])
def test_the_doubter_loses_a_die_and_opens_if_the_table_holds_the_bid(text):
    game = Position(THREE_FIVES).bids(text).dudo()
    assert game.view.dice == {"Ann": 3, "Bo": 2, "Cy": 4}
    assert game.view.turn == "Bo"


def test_the_bidder_loses_a_die_and_opens_if_the_table_holds_less():
    game = Position(THREE_FIVES).bids("4x5").dudo()
    assert game.view.dice == {"Ann": 2, "Bo": 3, "Cy": 4}
    assert game.view.turn == "Ann"


def test_dudo_is_for_the_player_on_turn():
    assert Position().bids("2x5").refusal("Cy", Dudo()) is Reason.NOT_YOUR_TURN


@pytest.mark.parametrize("call", [Dudo(), Exact()])
def test_there_is_nothing_to_call_before_the_first_bid(call):
    assert Position().refusal("Ann", call) is Reason.NO_BID


def test_a_right_exact_out_of_turn_regains_a_die():
    assert Position(THREE_FIVES).bids("3x5").exact("Cy").view.dice == {"Ann": 3, "Bo": 3, "Cy": 5}


def test_nobody_regains_more_than_they_started_with():
    assert Position(THREE_FIVES, dice=4).bids("3x5").exact("Cy").view.dice == {"Ann": 3, "Bo": 3, "Cy": 4}


@pytest.mark.parametrize("exact", ["regain", "others_lose", "both"])
@pytest.mark.parametrize("text", ["2x5", "4x5"])
def test_a_wrong_exact_costs_the_caller_a_die_and_they_open(text, exact):
    game = Position(THREE_FIVES, exact=exact).bids(text).exact("Cy")
    assert game.view.dice == {"Ann": 3, "Bo": 3, "Cy": 3}
    assert game.view.turn == "Cy"


def test_the_bidder_cannot_call_exact():
    assert Position().bids("3x5").refusal("Ann", Exact()) is Reason.OWN_BID


def test_a_player_who_is_out_cannot_call_exact():
    game = Position("Ann 2, Bo 33, Cy 44").bids("1x6").dudo().bids("1x2")
    assert game.refusal("Ann", Exact()) is Reason.NOT_IN_GAME


def test_a_right_exact_may_cost_all_the_others_a_die_instead():
    game = Position(THREE_FIVES, exact="others_lose").bids("3x5").exact("Cy")
    assert game.view.dice == {"Ann": 2, "Bo": 2, "Cy": 4}
    assert game.view.turn == "Cy"


def test_a_right_exact_may_do_both():
    game = Position(THREE_FIVES, exact="both").bids("3x5").exact("Cy")
    assert game.view.dice == {"Ann": 2, "Bo": 2, "Cy": 5}
    assert game.view.turn == "Cy"


def test_a_table_may_play_without_exact():
    game = Position(exact="off").bids("3x5")
    assert game.refusal("Cy", Exact()) is Reason.EXACT_OFF
    assert game.view.legal("Cy") == ()


def test_after_a_right_exact_the_same_player_opens_again():
    assert Position(THREE_FIVES).bids("2x5", "3x5").exact("Cy").view.turn == "Ann"


def test_a_table_may_let_the_caller_of_a_right_exact_open():
    assert Position(THREE_FIVES, exact_caller_opens=True).bids("3x5").exact("Cy").view.turn == "Cy"


def test_if_the_loser_is_out_the_next_living_seat_opens():
    game = Position("Ann 22, Bo 33, Cy 4").bids("1x2", "1x3", "1x6").dudo()
    assert game.view.dice["Cy"] == 0
    assert game.view.turn == "Ann"


def test_the_last_player_with_dice_wins():
    game = Position("Ann 2, Bo 33").bids("1x6").dudo()
    assert (game.view.winner, game.view.turn) == ("Bo", None)
    assert game.refusal("Bo", bid("1x2")) is Reason.GAME_OVER


def test_players_who_go_out_in_one_call_share_their_place():
    game = Position("Ann 2, Bo 3, Cy 44, Daan 5", exact="others_lose").bids("1x6").dudo(then="3 44 5")
    game.bids("2x4").exact("Cy")
    assert game.told(Won) == [Won(("Cy", "Bo", "Daan", "Ann"), (1, 2, 2, 4))]


def test_a_lost_die_costs_no_sips():
    assert Position(THREE_FIVES).bids("4x5").dudo().sips == {}


def test_a_table_may_drink_for_each_lost_die():
    game = Position(THREE_FIVES, sips_per_die=2).bids("4x5").dudo()
    assert game.told(Sips) == [Sips("Ann", 2, Cause.LOST_DIE, giver="Bo")]


def test_everyone_who_loses_a_die_to_an_exact_drinks():
    assert Position(THREE_FIVES, sips_per_die=3, exact="both").bids("3x5").exact("Cy").sips == {
        "Ann": 3,
        "Bo": 3,
    }
