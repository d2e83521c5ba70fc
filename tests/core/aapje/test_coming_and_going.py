from core.aapje.actions import Point, Throw
from core.aapje.events import TieBreak
from core.events import RoundVoid
from core.moves import Away, Back, Join
from core.refusal import Reason
from tests.core.aapje.evening import Evening

FOUR = "Ann Bo Cy Daan"


def test_a_newcomer_plays_last_if_nobody_has_thrown_yet():
    game = Evening().once_each("54", "32", "65").join("Daan")
    assert game.view.queue == ("Bo", "Cy", "Ann", "Daan")


def test_after_the_first_throw_a_newcomer_adds_nothing_and_plays_from_the_next_round_in_the_last_seat():
    game = Evening().throw("54").join("Daan").stop().throw("32", "65")
    assert game.sips == {"Bo": 2}
    assert game.view.queue == ("Bo", "Cy", "Daan", "Ann")


def test_a_newcomer_can_be_pointed_at_straight_away():
    assert Evening().throw("31").join("Daan").point("Daan", throw="54").sips == {"Daan": 1}


def test_nobody_sits_down_twice():
    assert Evening().refusal("Bo", Join()) is Reason.ALREADY_SEATED


def test_a_table_seats_twenty_five():
    game = Evening(" ".join(f"P{number}" for number in range(24))).join("Ann")
    assert game.refusal("Bo", Join()) is Reason.TABLE_FULL


def test_a_leavers_result_counts_neither_as_lowest_nor_for_the_pot():
    assert Evening(FOUR).once_each("32", "21").leave("Ann").leave("Bo").throw("54", "65").sips == {"Cy": 1}


def test_the_limit_that_a_leaver_set_stands():
    assert Evening().throw("43", "54").stop().leave("Ann").view.throws_left == 2


def test_if_the_opener_leaves_while_deciding_the_next_player_sets_the_limit():
    game = Evening().throw("43", "54").leave("Ann")
    assert (game.view.turn, game.view.hand.dice, game.view.throws_left) == ("Bo", None, 3)


def test_someone_elses_leaving_does_not_disturb_a_turn():
    game = Evening().throw("52").hold(0, throw="4").leave("Bo")
    assert (game.view.hand.dice, game.view.throws_left) == ((5, 4), 1)


def test_the_round_ends_when_the_last_to_throw_leaves():
    assert Evening().once_each("43", "54").leave("Cy").sips == {"Ann": 1}


def test_leaving_and_returning_does_not_buy_a_second_turn():
    assert Evening().once_each("32").leave("Ann").join("Ann").view.queue == ("Bo", "Cy")


def test_with_fewer_than_two_players_left_the_round_is_void():
    game = Evening("Ann Bo").once_each("32").leave("Bo")
    assert (len(game.told(RoundVoid)), game.losers, game.sips) == (1, [], {})


def test_a_newcomer_who_was_waiting_does_not_save_the_round_but_plays_the_next():
    game = Evening("Ann Bo").once_each("32").join("Cy").leave("Bo")
    assert (len(game.told(RoundVoid)), game.view.queue) == (1, ("Ann", "Cy"))


def test_a_lone_player_waits_for_company():
    game = Evening("Ann Bo").leave("Bo")
    assert game.refusal("Ann", Throw()) is Reason.NOT_YOUR_TURN
    assert game.join("Cy").view.turn == "Ann"


def test_when_one_of_two_tied_players_leaves_the_other_is_lowest():
    assert Evening().once_each("32", "32", "65").throw("66").leave("Bo").sips == {"Ann": 1}


def test_when_one_of_three_tied_players_leaves_the_other_throws_stand():
    assert Evening().once_each("32", "32", "32").throw("54", "43").leave("Cy").losers == ["Bo"]


def test_a_tie_break_is_not_announced_again_when_an_onlooker_leaves():
    assert len(Evening().once_each("32", "32", "65").leave("Cy").told(TieBreak)) == 1


def test_someone_away_sits_out_until_they_return():
    game = Evening().move("Bo", Away()).once_each("32", "54")
    assert (game.sips, game.view.queue) == ({"Ann": 1}, ("Ann", "Cy"))
    assert game.move("Bo", Back()).view.queue == ("Ann", "Cy", "Bo")


def test_if_the_opener_steps_away_before_throwing_the_next_player_opens():
    game = Evening().move("Ann", Away())
    assert (game.view.opener, game.view.turn) == ("Bo", "Bo")


def test_someone_away_is_given_no_sips():
    game = Evening(hundred_man="Ann").once_each("32").move("Ann", Away()).throw("66", "31")
    assert game.refusal("Cy", Point("Ann")) is Reason.BAD_TARGET
    game.point("Bo", throw="54")
    assert (game.losers, game.sips) == (["Ann"], {"Bo": 1})


def test_a_thirty_one_with_everyone_else_away_costs_nothing_and_holds_nobody_up():
    game = Evening("Ann Bo").throw("31").move("Bo", Away()).point("Bo", throw="54")
    assert (game.view.hand.dice, game.sips) == ((5, 4), {})
