import pytest

from core.game import Opening
from core.perudo.bid import Dudo, Exact
from core.perudo.kind import PERUDO
from core.refusal import Reason
from tests.core.perudo.position import Position, bid
from tests.core.playing import Playing

STRICT = {"raise": "strict"}


def test_everyone_starts_with_five_dice():
    game = Playing(PERUDO, Opening(("Ann", "Bo", "Cy"), "Bo"))
    assert game.view.dice == {"Ann": 5, "Bo": 5, "Cy": 5}
    assert game.view.turn == "Bo"


@pytest.mark.parametrize("dice", [1, 6])
def test_a_table_chooses_how_many_dice_to_start_with(dice):
    game = Playing(PERUDO, Opening(("Ann", "Bo"), "Ann", {"dice": dice}))
    assert len(game.state.cup("Ann")) == len(game.state.cup("Bo")) == dice


def test_cups_are_filled_in_seat_order_whoever_opens():
    game = Playing(PERUDO, Opening(("Ann", "Bo"), "Bo", {"dice": 2}), dice="41 26")
    assert (game.state.cup("Ann"), game.state.cup("Bo")) == ((4, 1), (2, 6))


def test_each_round_all_dice_are_rolled_afresh():
    game = Position("Ann 222, Bo 333").bids("1x6").dudo(then="45 561")
    assert (game.state.cup("Ann"), game.state.cup("Bo")) == ((4, 5), (5, 6, 1))


def test_turns_go_round_in_seat_order():
    game = Position("Ann 22, Bo 33, Cy 44").bids("1x2", "1x3", "1x4", "1x5")
    assert [placed.player for placed in game.view.bids] == ["Ann", "Bo", "Cy", "Ann"]


def test_turns_pass_over_players_who_are_out():
    game = Position("Ann 22, Bo 3, Cy 44").bids("1x2", "1x6").dudo().bids("1x2", "1x3")
    assert [placed.player for placed in game.view.bids] == ["Cy", "Ann"]
    assert game.view.turn == "Cy"


def test_only_the_player_on_turn_bids():
    assert Position().refusal("Bo", bid("2x3")) is Reason.NOT_YOUR_TURN


def test_a_stranger_cannot_bid():
    assert Position().refusal("Eva", bid("2x3")) is Reason.NOT_IN_GAME


@pytest.mark.parametrize("text", ["1x2", "20x6"])
def test_a_count_runs_from_one_to_all_the_dice_on_the_table(text):
    assert Position().bids(text).view.bid == bid(text)


@pytest.mark.parametrize("text", ["0x3", "-1x3", "21x3", "99x3", "2x0", "2x7"])
def test_a_bid_that_no_dice_could_meet_is_refused(text):
    assert Position().refusal("Ann", bid(text)) is Reason.ILLEGAL_BID


def test_a_round_does_not_open_on_jokers():
    assert Position().refusal("Ann", bid("2x1")) is Reason.ILLEGAL_BID
    assert Position().lowest == "1x2 1x3 1x4 1x5 1x6"


def test_a_table_may_allow_opening_on_jokers():
    assert Position(open_on_jokers=True).bids("1x1").view.bid == bid("1x1")


@pytest.mark.parametrize("text", ["3x3", "3x5", "3x6", "2x6", "9x2"])
def test_a_raise_is_a_higher_count_or_the_same_count_on_a_higher_face(text):
    assert Position().bids("2x5", text).view.bid == bid(text)


@pytest.mark.parametrize("text", ["2x5", "2x4", "1x6"])
def test_anything_less_is_no_raise(text):
    assert Position().bids("2x5").refusal("Bo", bid(text)) is Reason.ILLEGAL_BID


def test_with_strict_raising_the_face_may_not_go_down():
    game = Position(settings=STRICT).bids("2x5")
    assert game.refusal("Bo", bid("9x3")) is Reason.ILLEGAL_BID
    assert game.lowest == "1x1 3x5 2x6"


@pytest.mark.parametrize("settings", [{}, STRICT])
@pytest.mark.parametrize(("plain", "jokers"), [(1, 1), (2, 1), (4, 2), (5, 3), (20, 10)])
def test_going_to_jokers_takes_half_the_count_rounded_up(settings, plain, jokers):
    game = Position(settings=settings).bids(f"{plain}x4")
    assert game.refusal("Bo", bid(f"{jokers - 1}x1")) is Reason.ILLEGAL_BID
    assert game.bids(f"{jokers}x1").view.bidder == "Bo"


@pytest.mark.parametrize("settings", [{}, STRICT])
def test_after_jokers_come_more_jokers_or_twice_the_count_and_one(settings):
    assert Position(settings=settings).bids("5x6", "3x1").lowest == "4x1 7x2 7x3 7x4 7x5 7x6"


def test_when_no_raise_is_left_the_player_can_only_call():
    game = Position("Ann 22, Bo 33").bids("4x6", "4x1")
    assert game.view.legal("Ann") == (Dudo(), Exact())
