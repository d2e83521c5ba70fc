"""Records of games that the real dealer dealt."""

import json
from collections import Counter
from contextlib import suppress

import pytest

from core.aapje.actions import Stop, Throw
from core.commands.at_table.moves import Play, SkipPlayer
from core.commands.at_table.presence import BeRightBack, ShowUp
from core.commands.at_table.seating import AddComputer, AddGuest, SitDown, StandUp
from core.commands.at_table.votes import End
from core.commands.settings import ChangeTableSettings
from core.events import Sips
from core.perudo.bid import Bid, Dudo
from core.perudo.events import Reveal
from core.records.reading import read_record
from core.records.replay import final_state, replay
from core.records.writing import record_of, written
from core.refusal import Refused
from core.settings.declaration import Layer
from core.table.actor import Actor
from render.replay.story import story
from render.words import Words
from tests.data.evening import ANN, BO, CY, evening

TABLE = 1


@pytest.fixture
async def night(tmp_path):
    async with evening(
        tmp_path / "tables.sqlite3", config={"perudo.dice": 2, "perudo.raise": "free"}
    ) as night:
        yield night


async def download(night):
    return json.loads(written(record_of(await night.history(TABLE))))


async def move(night, action):
    person = night.dealer.view(TABLE).on_turn
    await night.dealer.submit(TABLE, Play(action), Actor(person.user, person.name))


async def test_only_dice_that_a_call_revealed_are_written_down(night):
    night.dice.load("12 34 56   65 43 2")
    await night.start("perudo", TABLE)
    await move(night, Bid(6, 6))
    assert (await download(night))["dice"] == [None] * 6
    await move(night, Dudo())
    shown = [1, 2, 3, 4, 5, 6]
    assert (await download(night))["dice"] == shown + [None] * 5

    await night.dealer.submit(TABLE, StandUp(), CY)  # The round is void.
    rolled_again = night.dealer.view(TABLE).game.dice_on_table
    await night.dealer.submit(TABLE, End(), ANN)
    assert (await download(night))["dice"] == shown + [None] * (5 + rolled_again)


async def test_only_unusual_settings_are_written_and_the_dealers_moves_are_marked(night):
    await night.start("perudo", TABLE)
    await move(night, Bid(1, 2))
    await night.dealer.submit(TABLE, SkipPlayer(night.dealer.view(TABLE).table.stamp), ANN)
    record = await download(night)
    assert (record["settings"], record["made_by"]) == ({"dice": 2}, {"dealer": [1]})


async def test_namesakes_are_numbered_around_a_name_that_looks_numbered(night):
    await night.start("aapje", TABLE, players=[ANN, Actor(2, "Ann"), Actor(3, "Ann (2)"), Actor(4, "ann ")])
    assert (await download(night))["players"] == ["Ann", "Ann (3)", "Ann (2)", "ann (4)"]


@pytest.mark.parametrize("namesake", ["Jan\u00a0Piet", "Jan  Piet", "Jan\u2009Piet", "jan piet"])
async def test_a_namesake_who_differs_by_a_space_replays_as_another_player(night, namesake):
    night.dice.load("66 54  65 32 43")
    await night.start("aapje", TABLE, players=[Actor(1, "Jan Piet"), BO])
    await night.dealer.submit(TABLE, SitDown(), Actor(9, namesake))
    for action in (Throw(), Stop(), Throw(), Throw()):
        await move(night, action)
    await move(night, Throw())
    state = final_state(replay(read_record(json.dumps(await download(night)))))
    assert (state["refused"], state["sips"]["Bo"]) == ([], 2)


async def test_guests_who_leave_with_their_player_are_one_move(night):
    await night.start("aapje", TABLE)
    await night.dealer.submit(TABLE, AddGuest("Gus"), CY)
    await night.dealer.submit(TABLE, StandUp(), CY)
    record = await download(night)
    assert record["moves"][-1] == ["Cy", "leave_with", ["Gus"]]
    assert replay(read_record(json.dumps(record)))[-1].view.seats == ("Ann", "Bo")


async def test_a_player_who_was_forgotten_leaves_no_id_behind(night):
    await night.start("aapje", TABLE)
    await night.database.writer.write([("DELETE FROM players WHERE name != 'Ann'", ())])
    assert (await download(night))["players"] == ["Ann", "?", "? (2)"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["perudo", "aapje"])
async def test_a_lively_game_replays_to_the_same_end_with_only_the_dice_that_were_shown(tmp_path, kind, seed):
    guests = [BO, CY, Actor(4, "Daan"), Actor(5, 'Eva "🐒"')]
    setting = "perudo.sips_per_die" if kind == "perudo" else "aapje.sips.normal"
    async with evening(tmp_path / "tables.sqlite3", seed) as night:
        dealer, chance = night.dealer, night.chance
        await night.start(kind, TABLE, players=[ANN, *guests])
        await night.start("aapje", TABLE, channel=2)
        for _ in range(70):
            with suppress(Refused):
                await night.play(2)
                await night.play(TABLE)
                changes = {setting: chance.randrange(4)}
                commands = [
                    (chance.choice([SitDown(), BeRightBack(), ShowUp()]), chance.choice(guests)),
                    (
                        chance.choice([SitDown(), StandUp(), StandUp(hand_over=True)]),
                        chance.choice(guests[2:]),
                    ),
                    (ChangeTableSettings(changes, chance.choice([Layer.TABLE, Layer.ROUND])), ANN),
                    (chance.choice([SkipPlayer(dealer.view(TABLE).table.stamp), AddComputer("easy")]), ANN),
                ]
                if chance.random() < 0.4:
                    await dealer.submit(TABLE, *chance.choice(commands))
        game, view = await night.history(TABLE), dealer.view(TABLE)

    record = record_of(game)
    assert read_record(written(record)) == record
    moments = replay(record)
    state, events = final_state(moments), [event for step in game.steps() for event in step.events]
    sips = Counter()
    for event in events:
        if isinstance(event, Sips):
            sips[game.people[event.player].name] += event.count
    assert (state["refused"], state["sips"]) == ([], sips)
    assert (state["turn"], moments[-1].view.round) == (view.on_turn and view.on_turn.name, view.game.round)
    if kind == "perudo":
        shown = [
            die for event in events if isinstance(event, Reveal) for cup in event.cups for die in cup.dice
        ]
        assert [die for die in record.dice if die] == shown != []
    for language, drinking in (("en", ("drink", "sip ", "sips ")), ("nl", ("drink", "slok"))):
        told = "\n".join(story(record, moments, Words(language, points=True))).casefold()
        assert len(told) > 1000 and not any(word in told for word in drinking)
