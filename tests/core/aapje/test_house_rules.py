"""A stake, a pot that doubles, throws that end a turn, and doubles that are handed out."""

import random

import pytest

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.events import Crowned, PotDoubled, RoundResult, Thrown, TieBreak
from core.aapje.settings.presets import RULE_PRESETS
from core.events import Cause, Sips
from core.moves import Away, Back
from core.refusal import Reason
from core.settings.layers import within
from tests.core.aapje.evening import Evening
from tests.core.any_settings import any_settings

MEXEN = within("aapje", RULE_PRESETS["mexen"])
POINTED = {"double_goes_to": "pointed"}
OR_POINTED = {"double_goes_to": "hundred_man_or_pointed"}


def hand_out(game, target):
    """No die may be rolled."""
    before = len(game.events)
    game.move(game.view.turn, Point(target))
    assert not any(isinstance(event, Thrown) for event in game.events[before:])
    return game


@pytest.mark.parametrize(
    ("settings", "throws", "pot"),
    [
        ({"sips.stake": 3}, "65 54 43 42 32", 3 + 4),
        ({"sips.stake": 3}, "21 54 43 42 32", 3 + 2 + 3),
        ({"sips.stake": 3, "aapje_doubles_pot": True}, "65 54 43 42 32", 3 + 4),
        ({"sips.stake": 3, "aapje_doubles_pot": True}, "21 54 43 42 32", (3 + 2 + 3) * 2),
        ({"aapje_doubles_pot": True}, "21 21 43 42 32", (2 + 2 + 1 + 1) * 4),
        ({"aapje_doubles_pot": True}, "21 21 21 21 32", 8 * 8),
        ({"aapje_doubles_pot": True, "sips.stake": 3, "sips.max_pot": 10}, "21 54 43 42 32", 10),
        ({"sips.stake": 9, "sips.max_pot": 4}, "65 54 43 42 32", 4),
    ],
)
def test_the_stake_comes_first_then_the_shares_then_the_doubling_and_the_cap_last(settings, throws, pot):
    game = Evening("Ann Bo Cy Daan Eva", settings).once_each(*throws.split())
    assert game.sips == {"Eva": pot}


def test_the_losers_own_aapje_doubles_the_pot_but_one_in_the_tie_break_does_not():
    game = Evening("Ann Bo", MEXEN).throw("21", "21", "21", "43")
    assert game.sips == {"Bo": 2 * 4}
    game.once_each("43", "43").throw("65", "21")
    assert game.sips == {"Bo": 8 + 2}


def test_an_aapje_that_is_thrown_away_or_whose_thrower_left_doubles_nothing():
    game = Evening("Ann Bo Cy", {"aapje_doubles_pot": True}).throw("21", "65").stop().throw("21").stop()
    assert game.view.pot == (1 + 2) * 2
    game.leave("Bo").throw("43").stop()
    assert game.sips == {"Cy": 1}


def test_the_table_is_told_each_time_that_the_pot_really_doubles():
    game = Evening("Ann Bo Cy Daan Eva", MEXEN).throw("21", "21", "21", "21")
    assert game.told(PotDoubled) == [PotDoubled("Ann", 4), PotDoubled("Bo", 8), PotDoubled("Cy", 16)]
    capped = Evening("Ann Bo Cy", MEXEN | {"sips.max_pot": 4}).throw("21", "21")
    assert capped.told(PotDoubled) == [PotDoubled("Ann", 4)]


@pytest.mark.parametrize(("rule", "dice"), [("aapje_ends_turn", "12"), ("thirty_two_ends_turn", "23")])
def test_a_throw_that_ends_the_turn_sets_the_openers_limit(rule, dice):
    assert Evening().throw("54", dice).view.turn == "Ann"
    game = Evening(settings={rule: True}).throw("54", dice)
    assert (game.view.turn, game.view.limit) == ("Bo", 2)
    assert game.throw(dice).view.turn == "Cy"
    assert game.throw("31").point("Ann", dice).view.in_tie_break


def test_each_of_the_two_rules_leaves_the_other_throw_alone():
    assert Evening(aapje_ends_turn=True).throw("32").view.turn == "Ann"
    assert Evening(thirty_two_ends_turn=True).throw("21").view.turn == "Ann"


def test_an_aapje_made_with_a_held_die_ends_the_turn_too():
    assert Evening(settings=MEXEN).throw("15").hold(0, "2").view.limit == 2


def test_the_thrower_points_before_anything_else_and_gets_no_free_throw():
    game = Evening(settings=POINTED, hundred_man="Bo").throw("44")
    assert game.view.legal("Ann") == (Point("Bo"), Point("Cy"))
    assert {game.refusal("Ann", each) for each in (Throw(), Hold(0), Stop(), Skip())} == {Reason.POINT_FIRST}
    assert (game.refusal("Ann", Point("Ann")), game.sips) == (Reason.BAD_TARGET, {})

    hand_out(game, "Cy")
    assert game.told(Sips) == [Sips("Cy", 4, Cause.HANDED_DOUBLE, "Ann")]
    assert game.refusal("Ann", Point("Cy")) is Reason.NOTHING_TO_POINT
    assert game.hold(0, "6").stop().view.limit == 2


def test_a_double_on_the_last_throw_ends_the_turn_and_the_round_only_after_the_pointing():
    game = Evening(settings=POINTED | {"sips.double": 3}).once_each("65", "43", "22")
    assert (game.view.turn, game.losers) == ("Cy", [])
    hand_out(game, "Ann")
    assert game.sips == {"Ann": 3, "Bo": 2}
    assert game.told(RoundResult)[0].doubles == (2,)


def test_a_free_throw_that_is_a_double_is_pointed_for_again():
    game = Evening(settings=POINTED).throw("31").point("Bo", "55")
    assert hand_out(game, "Bo").sips == {"Bo": 1 + 5}
    assert game.stop().view.limit == 1


def test_a_tie_is_judged_only_after_the_pointing():
    game = Evening(settings=POINTED).once_each("43", "43", "65").throw("33")
    hand_out(game, "Cy").throw("33")
    assert (game.view.turn, len(game.told(TieBreak))) == ("Bo", 1)
    hand_out(game, "Cy").throw("65", "66")
    assert (game.losers, len(game.told(TieBreak))) == ([], 2)
    assert hand_out(game, "Cy").sips == {"Cy": 3 + 3 + 6, "Ann": 2}


def test_a_double_is_still_handed_out_when_the_other_in_the_tie_leaves():
    game = Evening(settings=POINTED).once_each("43", "43", "65").throw("33").leave("Bo")
    assert (game.view.turn, game.losers) == ("Ann", [])
    assert hand_out(game, "Cy").sips == {"Cy": 3, "Ann": 1}
    assert game.told(RoundResult)[0].tie_break == ()


@pytest.mark.parametrize(
    ("hundred_man", "away", "points"),
    [("Bo", (), False), ("Bo", ("Bo",), True), ("Zoë", (), True), (None, (), True)],
)
def test_the_100_man_takes_the_doubles_if_he_is_there(hundred_man, away, points):
    game = Evening(settings=OR_POINTED, hundred_man=hundred_man)
    for player in away:
        game.move(player, Away())
    game.throw("55")
    assert (game.view.hand.must_point, game.sips) == (points, {} if points else {"Bo": 5})


def test_the_dealer_points_at_the_next_seat_that_is_present():
    game = Evening(settings=POINTED).throw("55").move("Bo", Away())
    assert game.view.timeout_move(may_skip=True) == Point("Cy")
    assert game.refusal("Ann", Point("Bo")) is Reason.BAD_TARGET


def test_the_sips_lapse_if_the_thrower_leaves_first():
    game = Evening(settings=POINTED).throw("55").leave("Ann")
    assert (game.view.turn, game.view.hand.must_point, game.sips) == ("Bo", False, {})


def test_the_100_man_points_for_his_own_1_and_1_only_where_every_double_is_pointed():
    assert hand_out(Evening(settings=POINTED, hundred_man="Ann").throw("11"), "Bo").sips == {"Bo": 1}
    assert Evening(settings=OR_POINTED, hundred_man="Ann").throw("11").sips == {"Ann": 1}


@pytest.mark.parametrize("settings", [POINTED, OR_POINTED])
@pytest.mark.parametrize("costs", [False, True])
def test_nobody_points_for_a_crowning(settings, costs):
    game = Evening(settings=settings, crowning_costs=costs).throw("11")
    assert (game.view.hand.must_point, game.sips) == (False, {"Ann": 1} if costs else {})
    assert game.told(Crowned)[0].takes_doubles == (settings is OR_POINTED)


def test_nobody_points_for_a_double_that_costs_nothing():
    assert not Evening(settings=POINTED | {"sips.double": 0}).throw("66").view.hand.must_point


def test_nobody_points_when_there_is_nobody_to_point_at():
    game = Evening("Ann Bo", POINTED).throw("54").move("Bo", Away()).throw("66")
    assert not game.view.hand.must_point
    game.move("Bo", Back()).throw("55")
    assert game.view.turn == "Ann"
    game.move("Bo", Away())
    assert (game.view.turn, game.view.limit, game.sips) == ("Bo", 3, {})


@pytest.mark.parametrize("seed", range(30))
def test_by_any_rules_someone_can_move_and_the_pot_that_was_shown_is_the_one_that_is_drunk(seed):
    chance, players = random.Random(seed), ["Ann", "Bo", "Cy", "Daan"]
    game = Evening(" ".join(players), any_settings("aapje", chance))
    game.dice.load("".join(chance.choices("11223456", k=900)))
    for _ in range(300):
        view, player, ended = game.view, chance.choice(players), len(game.losers)
        if chance.random() < 0.1 or view.turn is None:
            if player not in view.seats:
                game.join(player)
            elif chance.random() < 0.3:
                game.leave(player)
            else:
                game.move(player, Back() if player in view.away else Away())
            continue
        assert view.timeout_move(may_skip=True) in view.legal(view.turn)
        game.move(view.turn, chance.choice(view.legal(view.turn)))
        for result in game.told(RoundResult)[ended:]:
            aapjes = sum(set(each.dice) == {1, 2} for each in result.results)
            assert result.pot == view.rules.pot(len(result.results), aapjes)
    assert game.losers
