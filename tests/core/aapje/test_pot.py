import pytest

from core.aapje.actions import Throw
from core.aapje.events import TieBreak
from tests.core.aapje.evening import Evening

FOUR = "Ann Bo Cy Daan"


def test_the_lowest_drinks_one_for_each_other_player_and_two_for_an_aapje():
    assert Evening(FOUR).once_each("54", "32", "21", "66").sips == {"Bo": 4}


def test_a_table_chooses_what_each_result_adds():
    game = Evening(FOUR, {"sips.normal": 3, "sips.aapje": 20})
    assert game.once_each("54", "32", "21", "66").sips == {"Bo": 26}


def test_an_aapje_that_was_thrown_away_adds_no_more_than_any_result():
    assert Evening("Ann Bo").throw("21", "54").stop().throw("43", "32").sips == {"Bo": 1}


def test_an_empty_pot_still_has_a_loser():
    game = Evening("Ann Bo", {"sips.normal": 0}).once_each("54", "32")
    assert (game.losers, game.sips) == (["Bo"], {})


@pytest.mark.parametrize(("cap", "pot"), [(3, 3), (4, 4), (5, 4), (0, 4)])
def test_a_table_may_cap_the_pot(cap, pot):
    assert Evening(FOUR, {"sips.max_pot": cap}).once_each("54", "32", "21", "66").sips == {"Bo": pot}


def test_the_cap_is_for_the_pot_alone():
    assert Evening(settings={"sips.max_pot": 1}, hundred_man="Bo").throw("66").sips == {"Bo": 6}


def test_the_pot_so_far_assumes_no_more_aapjes():
    game = Evening(FOUR)
    assert game.view.pot == 3
    assert game.once_each("21").view.pot == 4


def test_the_loser_opens_the_next_round_and_seat_order_goes_on_from_there():
    game = Evening(FOUR).once_each("54", "65", "32", "66")
    assert (game.view.round, game.view.limit, game.view.queue) == (2, None, ("Cy", "Daan", "Ann", "Bo"))


def test_players_tied_for_lowest_throw_once_more():
    game = Evening().once_each("32", "65", "23")
    assert game.told(TieBreak) == [TieBreak(("Ann", "Cy"))]
    assert game.throw("54", "43").losers == ["Cy"]


def test_a_tie_above_the_lowest_needs_no_breaking():
    assert Evening().once_each("65", "65", "43").losers == ["Cy"]


def test_a_tie_break_is_one_throw_with_no_holding_and_no_skipping():
    game = Evening("Ann Bo").throw("65", "54", "32").throw("65", "54", "32")
    assert game.view.legal("Ann") == (Throw(),)
    assert game.throw("54").view.legal("Bo") == (Throw(),)


def test_the_tied_throw_in_the_order_in_which_they_played():
    assert Evening().skip().once_each("32", "65", "32").view.turn == "Bo"


def test_only_those_still_tied_go_on():
    game = Evening().once_each("32", "32", "32").throw("43", "65", "43")
    assert game.told(TieBreak)[-1] == TieBreak(("Ann", "Cy"))
    assert game.throw("66", "21").losers == ["Ann"]


def test_when_all_throw_aapje_they_break_the_tie_and_the_loser_adds_nothing():
    assert Evening().once_each("21", "12", "21").throw("65", "43", "54").sips == {"Bo": 4}


def test_the_pot_is_counted_from_the_round_and_not_from_the_tie_break():
    assert Evening().once_each("32", "32", "65").throw("21", "43").sips == {"Bo": 2}


def test_a_thirty_one_in_a_tie_break_points_and_throws_again():
    game = Evening().once_each("32", "32", "65").throw("31").point("Cy", throw="41").throw("42")
    assert (game.sips, len(game.told(TieBreak))) == ({"Cy": 1, "Ann": 2}, 1)


def test_doubles_and_the_title_count_in_a_tie_break():
    game = Evening(hundred_man="Cy").once_each("32", "32", "65").throw("44", "11")
    assert (game.view.hundred_man, game.sips) == ("Bo", {"Cy": 4, "Bo": 2})


def test_two_aapjes_are_safe():
    assert Evening().once_each("21", "21", "66").sips == {"Cy": 4}


def test_a_table_may_have_two_aapjes_throw_off_whatever_the_others_threw():
    game = Evening(aapje_duel=True).once_each("21", "32", "21").throw("65", "54")
    assert game.sips == {"Cy": 3}


def test_one_aapje_has_nobody_to_throw_off_against():
    assert Evening(aapje_duel=True).once_each("21", "32", "65").losers == ["Bo"]


def test_a_change_before_the_first_throw_holds_for_this_round():
    assert Evening("Ann Bo").change({"sips.normal": 5}).once_each("54", "32").sips == {"Bo": 5}


def test_a_change_after_the_first_throw_waits_for_the_next_round():
    game = Evening("Ann Bo").throw("54").change({"sips.normal": 5}).stop().throw("32")
    assert game.sips == {"Bo": 1}
    assert game.once_each("54", "32").sips == {"Bo": 1, "Ann": 5}


def test_a_thirty_one_is_enough_to_begin_the_round():
    game = Evening().throw("31").change({"sips.thirty_one": 5}).point("Bo", throw="54")
    assert game.sips == {"Bo": 1}


def test_a_change_for_one_round_lasts_one_round():
    game = Evening("Ann Bo").change_for_one_round({"sips.normal": 5})
    assert game.once_each("54", "32").once_each("54", "32").sips == {"Bo": 5, "Ann": 1}
