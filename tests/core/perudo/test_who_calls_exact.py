import pytest

from core.perudo.bid import Dudo, Exact
from core.refusal import Reason
from tests.core.perudo.position import Position


def callers(game):
    return [player for player in game.view.playing if Exact() in game.view.legal(player)]


@pytest.mark.parametrize(
    ("exact_by", "allowed"), [("anyone", ["Bo", "Cy", "Daan"]), ("others", ["Cy", "Daan"]), ("turn", ["Bo"])]
)
def test_who_may_call_on_anns_bid(exact_by, allowed):
    game = Position(exact_by=exact_by).bids("3x4")
    assert callers(game) == allowed
    assert game.refusal("Ann", Exact()) is Reason.OWN_BID
    assert game.exact(allowed[0]).reveal.caller == allowed[0]


def test_each_is_told_why_not():
    assert Position(exact_by="others").bids("3x4").refusal("Bo", Exact()) is Reason.EXACT_ON_TURN
    assert Position(exact_by="turn").bids("3x4").refusal("Cy", Exact()) is Reason.EXACT_OUT_OF_TURN


def test_with_two_players_left_others_acts_as_turn():
    game = Position("Ann 23, Bo 45, Cy 66", exact_by="others").leave("Cy", "23 45").bids("1x4")
    assert callers(game) == ["Bo"]


def test_whoever_can_neither_raise_nor_call_exact_can_still_call_dudo():
    game = Position("Ann 2, Bo 3, Cy 4", exact_by="others").bids("3x6", "3x1")
    assert game.view.legal("Cy") == (Dudo(),)


@pytest.mark.parametrize("allowed", [True, False])
def test_a_table_may_forbid_exact_in_palifico_rounds_only(allowed):
    game = Position("Ann 23, Bo 445, Cy 566", exact_in_palifico=allowed).bids("8x3")
    assert callers(game) == ["Bo", "Cy"]
    game.dudo().bids("1x3")
    assert game.view.palifico
    assert callers(game) == (["Bo", "Cy"] if allowed else [])
    assert allowed or game.refusal("Cy", Exact()) is Reason.EXACT_IN_PALIFICO
