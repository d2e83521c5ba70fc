from core.perudo.bid import Exact
from core.refusal import Reason
from tests.core.perudo.position import Position


def test_a_change_never_alters_the_round_that_was_rolled():
    game = Position().change({"sips_per_die": 2, "open_on_jokers": True})
    assert "x1" not in game.lowest
    assert game.bids("20x6").dudo().sips == {}


def test_a_change_holds_from_the_next_round_on():
    game = Position().change({"sips_per_die": 2})
    assert game.bids("20x6").dudo().bids("19x6").dudo().bids("18x6").dudo().sips == {"Ann": 4}


def test_a_change_for_one_round_lasts_one_round():
    game = Position().change_for_one_round({"sips_per_die": 2})
    assert game.bids("20x6").dudo().bids("19x6").dudo().bids("18x6").dudo().sips == {"Ann": 2}


def test_a_change_for_one_round_outlasts_a_void_round():
    game = Position().change_for_one_round({"exact": "off"}).bids("20x6").dudo().leave("Daan")
    assert game.bids("1x2").refusal("Cy", Exact()) is Reason.EXACT_OFF


def test_the_number_of_dice_changes_only_with_the_next_game():
    game = Position("Ann 222, Bo 333", dice=3).change({"dice": 6}).bids("1x6").dudo(then="22 333")
    assert game.bids("2x2").exact("Bo").view.dice == {"Ann": 2, "Bo": 3}
