import json

import pytest


def test_json_goes_to_standard_output_and_the_progress_bar_does_not(dobbeltafel):
    status, out, err = dobbeltafel("arena", "--games", 3, "--json")
    levels = json.loads(out)["levels"]
    assert status == 0 and list(levels) == ["easy", "normal", "hard", "master"]
    for level in levels.values():
        low, high = level["interval"]
        assert level["games"] == 3 and 0 <= low <= level["wins"] / 3 <= high <= 1
    assert "3/3" in err


def test_the_seed_decides_the_games(dobbeltafel):
    asked = ("arena", "--games", 8, "--level", "hard", "--json", "--seed")
    first, again, other = (json.loads(dobbeltafel(*asked, seed).out)["levels"] for seed in (3, 3, 4))
    assert first == again != other


def test_one_level_against_chosen_rivals_gives_the_same_json(dobbeltafel):
    asked = ("--level", "Master", "--against", "easy", "--seats", 2, "--games", 20, "--json")
    found = json.loads(dobbeltafel("arena", *asked).out)
    assert (found["seats"], found["against"], list(found["levels"])) == (2, "easy", ["master"])
    master = found["levels"]["master"]
    assert master.keys() == {"wins", "games", "interval"} and master["wins"] > 10


@pytest.mark.parametrize(
    "option", [("--seats", "1"), ("--seats", "13"), ("--against", "me"), ("--level", "liar")]
)
def test_a_bad_choice_is_named(dobbeltafel, option):
    status, _, err = dobbeltafel("arena", *option)
    assert status == 2 and f"{option[0]}: invalid choice" in err


def test_without_json_it_prints_a_table(dobbeltafel):
    status, out, _ = dobbeltafel("arena", "--games", 1)
    assert status == 0 and all(word in out for word in ("easy", "normal", "hard", "95% interval"))


@pytest.mark.parametrize("games", ["0", "-3", "many", "2.5"])
def test_a_bad_number_of_games_is_named(dobbeltafel, games):
    status, _, err = dobbeltafel("arena", "--games", games)
    assert status == 2 and f"1 or more, not '{games}'" in err
