import pytest

from core.perudo.events import PalificoCalled
from core.perudo.rules import PRESETS
from core.refusal import Reason
from core.settings.layers import Layers, within
from tests.core.perudo.position import Position, bid


def ann_down_to_one(others="Bo 333, Cy 444", then="1 133 444", **settings):
    return Position(f"Ann 22, {others}", **settings).bids("1x6").dudo(then)


def test_a_loss_that_leaves_one_die_makes_the_next_round_palifico():
    game = ann_down_to_one()
    assert game.view.palifico
    assert game.told(PalificoCalled) == [PalificoCalled(("Ann",))]


def test_a_loss_that_leaves_two_dice_brings_no_palifico():
    assert not Position("Ann 222, Bo 333").bids("1x6").dudo().view.palifico


def test_starting_with_one_die_is_no_palifico():
    assert not Position("Ann 2, Bo 3, Cy 4", dice=1).bids("1x6").dudo().view.palifico


def test_palifico_lasts_one_round():
    game = ann_down_to_one().bids("1x3").dudo()
    assert game.view.dice == {"Ann": 1, "Bo": 2, "Cy": 3}
    assert not game.view.palifico


def test_jokers_are_not_wild_in_palifico():
    assert ann_down_to_one().bids("1x3").dudo().reveal.found == 2


def test_a_palifico_round_may_open_on_ones():
    assert ann_down_to_one().lowest == "1x1 1x2 1x3 1x4 1x5 1x6"


def test_in_palifico_one_is_the_lowest_plain_face():
    assert ann_down_to_one().bids("2x1").lowest == "3x1 2x2 2x3 2x4 2x5 2x6"
    assert ann_down_to_one().bids("4x4").lowest == "5x1 5x2 5x3 5x4 4x5 4x6"


def test_in_palifico_the_count_cannot_go_down():
    assert ann_down_to_one().bids("3x4").refusal("Bo", bid("2x4")) is Reason.ILLEGAL_BID


def test_with_strict_raising_a_palifico_bid_cannot_return_to_ones():
    assert ann_down_to_one(settings={"raise": "strict"}).bids("2x4").lowest == "3x4 2x5 2x6"


def test_palifico_also_comes_when_two_players_are_left():
    assert ann_down_to_one("Bo 333", then="").view.palifico


@pytest.mark.parametrize(("palifico", "again"), [("simple", True), ("locked", False)])
def test_only_locked_palifico_comes_once_per_player(palifico, again):
    game = ann_down_to_one(palifico=palifico).bids("1x2", "3x2")
    game.dudo(then="2 33 444").bids("3x4").exact("Ann", then="22 33 444")
    assert game.view.dice == {"Ann": 2, "Bo": 2, "Cy": 3}
    game.bids("1x2", "1x3", "1x6").dudo()
    assert (game.view.dice["Ann"], game.view.palifico) == (1, again)


def test_each_player_gets_their_own_locked_palifico():
    game = ann_down_to_one("Bo 33, Cy 444", then="2 33 444", palifico="locked").bids("1x2").dudo()
    assert game.view.palifico_for == ("Bo",)


def test_several_players_dropping_to_one_die_make_one_palifico_round():
    game = Position("Ann 22, Bo 33, Cy 4444", exact="others_lose").bids("2x2").exact("Cy", then="2 3 4444")
    assert game.view.palifico_for == ("Ann", "Bo")
    assert not game.bids("1x6").dudo().view.palifico


def test_locked_palifico_keeps_the_face():
    assert ann_down_to_one(palifico="locked").bids("2x4").lowest == "3x4"


def test_a_player_with_one_die_may_change_the_locked_face():
    game = ann_down_to_one("Bo 3, Cy 444", then="", palifico="locked").bids("2x4")
    assert game.lowest == "3x1 3x2 3x3 3x4 2x5 2x6"
    assert game.bids("2x5").lowest == "3x5"


def test_there_is_no_locked_palifico_when_two_players_are_left():
    assert not ann_down_to_one("Bo 333", then="", palifico="locked").view.palifico


def test_there_is_no_locked_palifico_when_the_same_call_puts_the_third_player_out():
    game = Position("Ann 22, Bo 3, Cy 444", exact="others_lose", palifico="locked").bids("2x2").exact("Cy")
    assert game.view.dice == {"Ann": 1, "Bo": 0, "Cy": 3}
    assert not game.view.palifico


def test_a_table_may_play_without_palifico():
    assert not ann_down_to_one(palifico="off").view.palifico


def test_the_house_preset_is_the_defaults():
    assert Layers(table=PRESETS["house"]).settings == Layers().settings


def test_the_classic_preset_locks_palifico_and_lets_the_exact_caller_open():
    classic = within("perudo", PRESETS["classic"])
    game = ann_down_to_one(settings=classic).bids("3x4")
    assert game.lowest == "4x4"
    assert game.exact("Cy").view.turn == "Cy" and game.reveal.caller_right
