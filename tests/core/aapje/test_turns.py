from itertools import pairwise

import pytest

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import Crowned
from core.aapje.kind import AAPJE
from core.aapje.pair import Result
from core.events import Cause, Sips
from core.game import Opening
from core.refusal import Reason
from tests.core.aapje.evening import Evening
from tests.core.playing import Playing

BEST_FIRST = "21 66 55 44 33 22 11 65 64 63 62 61 54 53 52 51 43 42 41 32"


def opening_throw(dice, hundred_man=None):
    return Playing(AAPJE, Opening(("Ann", "Bo", "Cy"), hundred_man=hundred_man), dice)


def test_a_round_with_a_hold_a_double_a_thirty_one_and_an_aapje():
    game = Evening(hundred_man="Bo").throw("52").hold(0, throw="5").stop()
    assert (game.view.limit, game.sips) == (2, {"Bo": 5})
    game.throw("31").point("Cy", throw="21").stop()
    assert game.sips == {"Bo": 5, "Cy": 1}
    game.throw("43", "32")
    assert game.told(Sips)[-1] == Sips("Cy", 3, Cause.POT)
    assert game.view.turn == "Cy"


@pytest.mark.parametrize(("higher", "lower"), list(pairwise(BEST_FIRST.split())))
def test_aapje_beats_the_doubles_which_beat_the_rest(higher, lower):
    assert Evening("Ann Bo").once_each(higher, lower).losers == ["Bo"]
    assert Evening("Ann Bo").once_each(lower, higher[::-1]).losers == ["Ann"]


def test_the_highest_opening_throw_opens_and_seat_order_follows():
    assert opening_throw("65 22 43").view.queue == ("Bo", "Cy", "Ann")


def test_only_those_tied_for_highest_throw_again():
    assert opening_throw("65 43 56  41 14  32 42").view.turn == "Cy"


def test_an_opening_thirty_one_is_thrown_again_on_the_spot():
    assert opening_throw("31 13 66  54 43").view.turn == "Ann"


def test_opening_throws_cause_no_sips_and_no_title():
    game = opening_throw("11 31 66 44", hundred_man="Cy")
    assert (game.sips, game.told(Crowned), game.view.hundred_man) == ({}, [], "Cy")


def test_only_the_player_on_turn_throws():
    assert Evening().refusal("Bo", Throw()) is Reason.NOT_YOUR_TURN
    assert Evening().refusal("Eva", Throw()) is Reason.NOT_IN_GAME


def test_the_openers_turn_ends_by_itself_after_three_throws():
    game = Evening().throw("43", "54", "65")
    assert (game.view.turn, game.view.limit) == ("Bo", 3)


def test_there_is_no_limit_while_the_opener_is_deciding():
    assert Evening().throw("43", "54").view.limit is None


def test_the_openers_number_of_throws_is_everyones_limit():
    game = Evening().throw("43", "54").stop().throw("65")
    assert game.view.turn == "Bo"
    assert game.throw("64").view.turn == "Cy"


def test_the_others_may_stop_sooner_without_lowering_the_limit():
    game = Evening().throw("43", "54", "65").throw("64").stop()
    assert (game.view.turn, game.view.throws_left) == ("Cy", 3)


def test_the_last_throw_is_the_result_even_if_it_is_worse():
    assert Evening().throw("21", "32").stop().view.results == (Result("Ann", (3, 2)),)


@pytest.mark.parametrize("action", [Stop(), Hold(0)])
def test_there_is_nothing_to_keep_before_the_first_throw(action):
    assert Evening().refusal("Ann", action) is Reason.THROW_FIRST


@pytest.mark.parametrize(("die", "dice"), [(0, (5, 6)), (1, (6, 2))])
def test_holding_one_die_throws_the_other(die, dice):
    assert Evening().throw("52").hold(die, throw="6").view.hand.dice == dice


@pytest.mark.parametrize("die", [-1, 2])
def test_there_are_only_two_dice_to_hold(die):
    assert Evening().throw("52").refusal("Ann", Hold(die)) is Reason.NO_SUCH_MOVE


def test_a_die_that_was_held_must_be_thrown_next_and_the_other_may_be_held():
    game = Evening().throw("52").hold(0, throw="6")
    assert game.refusal("Ann", Hold(0)) is Reason.HELD_ALREADY
    assert game.hold(1, throw="4").view.results == (Result("Ann", (4, 6)),)


def test_the_next_player_may_hold_either_die():
    game = Evening().throw("52").hold(0, throw="6").stop().throw("43")
    assert game.view.legal("Bo") == (Throw(), Hold(0), Hold(1), Stop())


@pytest.mark.parametrize("dice", ["41", "32"])
def test_a_table_may_let_only_a_one_or_a_two_be_held(dice):
    game = Evening(hold="low").throw(dice)
    assert game.refusal("Ann", Hold(0)) is Reason.HOLD_TOO_HIGH
    assert Hold(1) in game.view.legal("Ann")


@pytest.mark.parametrize("action", [Stop(), Throw(), Hold(0), Skip()])
def test_a_thirty_one_never_stands_and_the_thrower_must_point(action):
    assert Evening().throw("13").refusal("Ann", action) is Reason.POINT_FIRST


def test_whoever_is_pointed_at_takes_a_sip():
    assert Evening().throw("31").point("Cy", throw="54").told(Sips) == [
        Sips("Cy", 1, Cause.THIRTY_ONE, "Ann")
    ]


def test_a_table_chooses_what_a_thirty_one_costs():
    assert Evening(settings={"sips.thirty_one": 4}).throw("31").point("Bo", throw="54").sips == {"Bo": 4}


@pytest.mark.parametrize("target", ["Ann", "Eva"])
def test_a_thirty_one_points_at_another_player_at_the_table(target):
    assert Evening().throw("31").refusal("Ann", Point(target)) is Reason.BAD_TARGET


def test_there_is_no_pointing_without_a_thirty_one():
    assert Evening().throw("41").refusal("Ann", Point("Bo")) is Reason.NOTHING_TO_POINT


def test_a_thirty_one_is_no_throw_however_often_it_comes():
    game = Evening().throw("31").point("Bo", throw="13").point("Bo", throw="54").stop()
    assert (game.view.limit, game.sips) == (1, {"Bo": 2})


def test_a_thirty_one_on_the_last_throw_still_gives_a_free_one():
    game = Evening().once_each("54", "31").point("Ann", throw="65")
    assert game.view.results[-1] == Result("Bo", (6, 5))


def test_a_held_die_stays_held_for_the_free_throw_and_that_was_its_one_hold():
    game = Evening().throw("61").hold(1, throw="3").point("Bo", throw="3").point("Cy", throw="5")
    assert (game.view.hand.dice, game.view.throws_left) == ((5, 1), 1)
    assert game.view.legal("Ann") == (Throw(), Hold(0), Stop())


def test_throwing_both_dice_after_a_hold_frees_both_for_the_free_throw():
    game = Evening().throw("61").hold(0, throw="4").throw("31").point("Bo", throw="52")
    assert game.view.results == (Result("Ann", (5, 2)),)


def test_a_player_who_skips_plays_at_the_end_of_the_round():
    game = Evening("Ann Bo Cy Daan").once_each("54").skip()
    assert game.view.queue == ("Cy", "Daan", "Bo")


def test_if_the_opener_skips_the_next_player_opens_and_sets_the_limit():
    game = Evening().skip().throw("43", "54").stop()
    assert (game.view.opener, game.view.limit, game.view.queue) == ("Bo", 2, ("Cy", "Ann"))


def test_a_skip_does_not_change_the_seats():
    assert Evening().once_each("32").skip().throw("54", "65").view.queue == ("Ann", "Bo", "Cy")


def test_there_is_no_skipping_after_a_throw():
    assert Evening().throw("43").refusal("Ann", Skip()) is Reason.CANNOT_SKIP


def test_there_is_no_skipping_for_the_only_one_left_to_throw():
    assert Evening().once_each("43", "54").refusal("Cy", Skip()) is Reason.CANNOT_SKIP
