"""No sip is lost or made up: what is announced, what is stored and what a record replays all agree."""

import asyncio
from collections import Counter

import pytest

from core.aapje.actions import Hold, Point, Skip, Stop, Throw
from core.aapje.settings.presets import RULE_PRESETS
from core.commands.admin import HandTitle
from core.commands.at_table.moves import Play
from core.commands.settings import ChangeTableSettings
from core.events import Sips
from core.records.replay import final_state, replay
from core.records.writing import record_of
from core.settings.layers import within
from core.table.actor import Actor
from tests.core.any_settings import any_settings
from tests.data.evening import ANN, BO, CY, evening

GUILD, HERE, THERE = 1, 10, 11
DAAN = Actor(4, "Daan")
VERBS = {"throw": Throw(), "hold0": Hold(0), "hold1": Hold(1), "stop": Stop(), "skip": Skip()}


def listen(night):
    """The sips announced from now on, by name."""
    announced = Counter()

    def hear(update):
        for event in update.events:
            if isinstance(event, Sips):
                announced[update.view.table.people[event.player].name] += event.count

    night.dealer.listeners.append(hear)
    return announced


async def stored(night):
    sql = "SELECT name, sum(count) FROM sips JOIN players ON id = player GROUP BY name"
    return dict(await night.database.read(sql))


async def replayed(night, *channels):
    states = [final_state(replay(record_of(await night.history(GUILD, channel)))) for channel in channels]
    assert not any(state["refused"] for state in states)
    return sum((Counter(state["sips"]) for state in states), Counter())


async def reigning(night):
    sql = "SELECT name FROM reigns JOIN players ON id = player WHERE ended_at IS NULL"
    return [name for (name,) in await night.database.read(sql)]


async def open_table(night, channel, *players):
    """The first of them opens."""
    night.dice.load("66" + "54" * (len(players) - 1))
    await night.start("aapje", GUILD, channel, players)


async def play(night, channel, script):
    """Moves such as `Ann throw 52`, and `Bo Cy 21` for pointing at Cy and the free throw."""
    for line in script.split(","):
        name, verb, *dice = line.split()
        people = {person.name: person for person in night.dealer.view(channel).table.seated}
        night.dice.load("".join(dice))
        action = VERBS.get(verb) or Point(people[verb].id)
        await night.dealer.submit(channel, Play(action), Actor(people[name].user, name))


async def test_two_tables_that_throw_one_and_one_together_leave_one_holder_also_after_a_restart(tmp_path):
    async with evening(tmp_path / "tables.sqlite3", config={"aapje.crowning_costs": True}) as night:
        announced = listen(night)
        await open_table(night, HERE, ANN, BO)
        await open_table(night, THERE, CY, ANN)
        await asyncio.gather(play(night, HERE, "Ann throw 11"), play(night, THERE, "Cy throw 11"))
        assert await reigning(night) == ["Cy"]
        # Ann has lost the title to someone who does not sit here, so only the double over there costs.
        await play(night, HERE, "Ann throw 66")
        await play(night, THERE, "Cy throw 44")
        assert announced == await stored(night) == await replayed(night, HERE, THERE) == {"Ann": 1, "Cy": 5}

    async with evening(tmp_path / "tables.sqlite3") as night:
        assert [view.hundred_man.name for view in night.dealer.views()] == ["Cy", "Cy"]
        await play(night, THERE, "Cy throw 22")
        assert await stored(night) == {"Ann": 1, "Cy": 7}


@pytest.mark.parametrize("seed", range(6))
async def test_over_an_evening_at_two_tables_the_three_counts_agree(tmp_path, seed):
    async with evening(tmp_path / "tables.sqlite3", seed) as night:
        announced = listen(night)
        await open_table(night, HERE, ANN, BO, CY)
        await open_table(night, THERE, DAAN, CY, BO)
        night.dice.load("".join(night.chance.choices("11123456", k=600)))
        for turn in range(100):
            await asyncio.gather(night.play(HERE), night.play(THERE))
            if seed and turn % 20 == 0:
                rules = {
                    f"aapje.{name}": value for name, value in any_settings("aapje", night.chance).items()
                }
                await night.dealer.submit(night.chance.choice((HERE, THERE)), ChangeTableSettings(rules), ANN)
            if turn % 40 == 39:
                await night.dealer.submit_to_server(GUILD, HandTitle(night.chance.choice([BO, None])), ANN)
        assert announced == await stored(night) == await replayed(night, HERE, THERE)
        assert len(await reigning(night)) <= 1
        verbs = [entry.move.action.verb for entry in (await night.history(GUILD, HERE)).entries]
        assert verbs.count("title") > 2, "The title also moved at the other table"


# Each total is worked out from the rules, round by round, in the comments.
EVENINGS = {
    "house rules": (
        {},
        [
            # The crowning is free. Ann drinks 5 for Bo's double, Bo 1 for Cy's 31. Cy's 32 drinks 1 + 1.
            "Ann throw 11, Ann throw 64, Ann stop, Bo throw 52, Bo hold0 5, Cy throw 31, Cy Bo 42, Cy throw 32",
            # Ann drinks 1 for her own 1 and 1. Bo's 65 is lowest and drinks 2 for the aapje + 1.
            "Cy throw 21, Cy stop, Ann throw 11, Bo throw 65",
            # Cy opens. In the tie-break Ann drinks 3 for Cy's double, then loses: 1 for Cy + 2 for Bo.
            "Bo skip, Cy throw 43, Cy stop, Ann throw 34, Bo throw 12, Cy throw 33, Ann throw 65",
        ],
        {"Ann": 5 + 1 + 3 + 3, "Bo": 1 + 3, "Cy": 2},
    ),
    "heavy and capped": (
        {"sips.normal": 2, "sips.aapje": 4, "sips.thirty_one": 3, "sips.double": 2, "sips.max_pot": 5},
        [
            # No 100 man yet, so the double is free. Cy drinks 3 twice, then a pot of 2 + 4, capped at 5.
            "Ann throw 66, Ann stop, Bo throw 13, Bo Cy 31, Bo Cy 21, Cy throw 54",
            # Cy is crowned for nothing and drinks 2 for each of two doubles. As the lowest double: 2 + 2.
            "Cy throw 11, Cy stop, Ann throw 22, Bo throw 66",
        ],
        {"Cy": 3 + 3 + 5 + 2 + 2 + 4},
    ),
    "duels and costly crownings": (
        {"aapje_duel": True, "crowning_costs": True},
        [
            # The aapjes throw off. Bo pays 1 for his crowning. Ann loses: 2 for Bo's aapje + 1 for Cy.
            "Ann throw 21, Ann stop, Bo throw 21, Cy throw 32, Ann throw 65, Bo throw 11",
            # Ann's held 1 makes a 31 for Bo, and then takes his title for 1. She drinks 4 for Cy's double.
            "Ann throw 16, Ann hold0 3, Ann Bo 1, Ann stop, Bo throw 41, Bo stop, Cy throw 44, Cy stop",
        ],
        {"Ann": 3 + 1 + 4, "Bo": 1 + 1 + 2},
    ),
    "mexen": (
        within("aapje", RULE_PRESETS["mexen"]),
        [
            # Ann's aapje ends her turn and doubles the stake of 2. With no 100 man, Bo hands Ann his double.
            "Ann throw 21, Bo throw 55, Bo Ann, Cy throw 64",
            # Cy is crowned, so the doubles are for Cy, who has the lowest of them and drinks the stake.
            "Cy throw 11, Cy stop, Ann throw 66, Bo throw 33",
        ],
        {"Ann": 5, "Cy": 4 + 6 + 3 + 2},
    ),
}


@pytest.mark.parametrize(("settings", "rounds", "totals"), EVENINGS.values(), ids=EVENINGS)
async def test_evenings_worked_out_from_the_rules(tmp_path, settings, rounds, totals):
    config = {f"aapje.{name}": value for name, value in settings.items()}
    async with evening(tmp_path / "tables.sqlite3", config=config) as night:
        announced = listen(night)
        await open_table(night, HERE, ANN, BO, CY)
        for moves in rounds:
            await play(night, HERE, moves)
        assert night.dealer.view(HERE).game.round == len(rounds) + 1
        assert announced == await stored(night) == await replayed(night, HERE) == totals


async def test_a_double_that_is_handed_out_survives_a_restart_and_is_no_part_of_a_reign(tmp_path):
    config = {"aapje.double_goes_to": "pointed"}
    async with evening(tmp_path / "tables.sqlite3", config=config) as night:
        await open_table(night, HERE, ANN, BO)
        await play(night, HERE, "Ann throw 11, Ann stop, Bo throw 44")
    async with evening(tmp_path / "tables.sqlite3", config=config) as night:
        await play(night, HERE, "Bo Ann")
        assert await stored(night) == await replayed(night, HERE) == {"Ann": 4 + 1}
        assert list(await night.database.read("SELECT sips FROM reigns")) == [(0,)]
