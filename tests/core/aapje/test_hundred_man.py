import pytest

from core.aapje.events import Crowned
from core.events import Cause, Sips
from core.moves import Title
from tests.core.aapje.evening import Evening


def test_one_and_one_makes_the_hundred_man_at_once_even_if_they_throw_on():
    game = Evening(hundred_man="Bo").throw("11")
    assert game.told(Crowned) == [Crowned("Ann", previous="Bo")]
    assert game.throw("54").view.hundred_man == "Ann"


def test_a_held_one_counts_towards_the_title():
    assert Evening().throw("41").hold(1, throw="1").view.hundred_man == "Ann"


def test_the_title_outlives_the_round_until_someone_else_throws_one_and_one():
    game = Evening().once_each("11", "32", "54")
    assert game.view.hundred_man == "Ann"
    assert game.throw("11").view.hundred_man == "Bo"


@pytest.mark.parametrize("pips", [2, 3, 4, 5, 6])
def test_the_hundred_man_drinks_the_pips_of_a_double_at_once(pips):
    game = Evening(hundred_man="Bo").throw(f"{pips}{pips}")
    assert game.told(Sips) == [Sips("Bo", pips, Cause.DOUBLE, giver="Ann")]


def test_every_double_of_a_turn_counts_also_with_a_held_die():
    assert Evening(hundred_man="Bo").throw("66").hold(0, throw="6").throw("22").sips == {"Bo": 14}


def test_a_double_on_the_free_throw_counts():
    assert Evening(hundred_man="Bo").throw("31").point("Bo", throw="44").sips == {"Bo": 5}


def test_the_hundred_man_drinks_for_their_own_doubles():
    assert Evening(hundred_man="Ann").throw("33").sips == {"Ann": 3}


@pytest.mark.parametrize(("sips", "taken"), [(2, {"Bo": 2}), (0, {})])
def test_a_table_may_fix_what_a_double_costs(sips, taken):
    assert Evening(settings={"sips.double": sips}, hundred_man="Bo").throw("66").sips == taken


@pytest.mark.parametrize("holder", ["Bo", None])
def test_the_throw_that_moves_the_title_costs_nobody_anything(holder):
    assert Evening(hundred_man=holder).throw("11").sips == {}


@pytest.mark.parametrize("holder", ["Bo", None])
def test_a_table_may_have_the_new_hundred_man_drink_for_it(holder):
    assert Evening(hundred_man=holder, crowning_costs=True).throw("11").sips == {"Ann": 1}


def test_the_hundred_mans_own_one_and_one_is_a_double_like_any_other():
    game = Evening(hundred_man="Ann").throw("11")
    assert (game.sips, game.told(Crowned)) == ({"Ann": 1}, [])


def test_doubles_cost_nothing_before_anyone_has_the_title():
    assert Evening().throw("66").sips == {}


def test_a_hundred_man_who_is_not_at_the_table_drinks_nothing_and_owes_nothing():
    game = Evening(hundred_man="Eva").throw("66").join("Eva")
    assert game.sips == {}
    assert game.throw("22").sips == {"Eva": 2}


def test_a_hundred_man_who_leaves_keeps_the_title():
    game = Evening(hundred_man="Cy").leave("Cy").throw("66")
    assert (game.view.hundred_man, game.sips) == ("Cy", {})


def test_a_title_won_elsewhere_counts_here_in_mid_turn():
    assert Evening(hundred_man="Bo").throw("22").move("Cy", Title()).throw("33").sips == {"Bo": 2, "Cy": 3}


def test_a_cleared_title_makes_doubles_free_again():
    assert Evening(hundred_man="Bo").move(None, Title()).throw("66").sips == {}
