from core.events import RoundVoid, Won
from core.moves import HandOver, StepOut
from core.perudo.bid import Exact
from core.perudo.events import Reveal
from core.refusal import Reason
from tests.core.perudo.position import Position, bid

THREE = "Ann 22, Bo 333, Cy 444"


def test_a_leaver_takes_their_dice_and_nobody_else_loses_one():
    game = Position(THREE, sips_per_die=2).bids("2x3").leave("Bo")
    assert game.view.dice == {"Ann": 2, "Bo": 0, "Cy": 3}
    assert game.sips == {}


def test_the_round_is_void_and_rolled_again_with_no_cup_lifted():
    game = Position(THREE).bids("2x3").leave("Bo", dice="56 561")
    assert (game.told(RoundVoid), game.told(Reveal)) == ([RoundVoid(1, "Bo")], [])
    assert (game.state.cup("Ann"), game.state.cup("Cy"), game.view.bid) == ((5, 6), (5, 6, 1), None)


def test_the_opener_of_a_void_round_opens_again():
    assert Position(THREE).bids("2x3").leave("Cy").view.turn == "Ann"


def test_if_the_opener_left_the_next_living_seat_opens():
    assert Position(THREE).bids("2x3", "2x4").leave("Ann").view.turn == "Bo"


def test_the_last_player_to_stay_wins():
    assert Position(THREE).leave("Ann").leave("Cy").told(Won) == [Won(("Bo", "Cy", "Ann"), (1, 2, 3))]


def test_stepping_out_counts_in_no_result():
    assert Position(THREE).move("Ann", StepOut()).leave("Cy").told(Won) == [Won(("Bo", "Cy"), (1, 2))]


def test_a_void_palifico_round_stays_one():
    assert Position(THREE, palifico="locked").bids("1x6").dudo().leave("Cy").view.palifico


def test_a_void_palifico_round_is_plain_once_the_player_it_was_for_has_left():
    assert not Position(THREE).bids("1x6").dudo().leave("Ann").view.palifico


def test_a_cup_that_is_handed_over_keeps_its_dice_its_seat_and_the_round():
    game = Position(THREE).bids("2x3").move("Bo", HandOver("Paco"))
    assert game.view.playing == ("Ann", "Paco", "Cy")
    assert (game.view.turn, game.view.bid) == ("Paco", bid("2x3"))
    assert (game.state.cup("Paco"), game.state.cup("Bo")) == ((3, 3, 3), ())


def test_the_heir_answers_for_the_standing_bid():
    game = Position(THREE).bids("1x6").move("Ann", HandOver("Paco"))
    assert game.refusal("Paco", Exact()) is Reason.OWN_BID
    assert game.dudo().reveal.losers == ("Paco",)


def test_a_cup_cannot_go_to_someone_in_the_game():
    assert Position(THREE).refusal("Ann", HandOver("Bo")) is Reason.ALREADY_SEATED
