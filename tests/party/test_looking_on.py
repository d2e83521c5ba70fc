"""Reactions, drinks and the recap, as the server hands them out."""

import pytest

from activity import limits
from core.commands.at_table.seating import AddComputer
from core.commands.settings import SetPreferences
from core.table.actor import Actor

LAUGH = {"do": "react", "reaction": "laugh"}


@pytest.fixture
def config_values():
    return {"perudo.dice": 1, "perudo.sips_per_die": 5}


def reactions(socket):
    return [each for frame in socket.frames for each in frame.get("reactions", ())]


def host_of(party):
    return Actor(party.view.table.people[party.view.table.host].user, "Ann")


async def test_reactions_are_limited_for_each_player_and_never_stored(party, tmp_path):
    ann, bo = await party.gather("Ann", "Bo")
    television = await party.client.watch(await party.television())
    stored = [file.read_bytes() for file in tmp_path.glob("party.sqlite3*") if "shm" not in file.name]
    most, seconds = limits.REACTIONS
    answers = [await ann.give(LAUGH) for _ in range(most + 1)]
    assert answers[:most] == [""] * most and "reactions" in answers[most]
    assert await bo.give(LAUGH) == ""
    await television.look()
    assert [each["emoji"] for each in reactions(television)] == ["😂"] * (most + 1)
    assert [file.read_bytes() for file in tmp_path.glob("party.sqlite3*") if "shm" not in file.name] == stored
    await party.wait(seconds)
    assert await ann.give(LAUGH) == ""
    assert await ann.give({"do": "react", "reaction": "<b>"}) == "That is not possible here."


async def test_a_computer_reacts_to_a_win_but_not_before_the_verdict(party):
    [ann] = await party.gather("Ann")
    await party.dealer.submit(party.view.table.channel, AddComputer("hard"), host_of(party))
    await party.start_game("perudo", "2 3")
    await ann.look()
    await ann.give(ann.offered()["bid-6"] | {"count": 2})
    await party.wait(5)
    await ann.look()
    assert [(each["emoji"], each["when"]) for each in reactions(ann)] == [("😎", "verdict")]


async def test_only_the_drinker_is_told_and_at_their_limit_it_is_water(party):
    ann, bo = await party.gather("Ann", "Bo")
    await party.dealer.submit_to_server(party.view.table.guild, SetPreferences(limit=5), host_of(party))
    await party.start_game("perudo", "2 3")
    await ann.tap("bid-6")
    await party.wait(1)
    await bo.tap("dudo")
    [drink] = (await ann.look())["own"]["drinks"]
    assert (drink["emoji"], drink["amount"]) == ("💧", "5 sips") and "limit" in str(drink["limit"])
    assert "drinks" not in bo.last["own"]


async def finish_a_game(party):
    ann, bo = await party.gather("Ann", "Bo")
    await party.start_game("perudo", "2 3")
    await ann.tap("bid-6")
    await party.wait(1)
    await bo.tap("dudo")
    await party.wait(20)
    return ann, bo


async def recap_status(party, session):
    address, origin = f"{party.client.origin}/live/recap", {"Origin": party.client.origin}
    async with party.client.http.post(address, json={"session": session}, headers=origin) as answer:
        return answer.status


async def test_the_recap_is_for_those_whose_page_shows_the_table(party):
    ann, bo = await finish_a_game(party)
    assert await recap_status(party, "made up") == 401
    most, _ = limits.PICTURES
    assert [await recap_status(party, ann.session) for _ in range(most + 1)] == [200] * most + [429]
    await bo.socket.close()
    await ann.look()
    assert await recap_status(party, bo.session) == 404


async def test_a_recap_that_the_painter_was_too_busy_for_is_drawn_at_the_next_try(party, monkeypatch):
    ann, _ = await finish_a_game(party)
    with monkeypatch.context() as patch:
        patch.setattr("render.painter.client.MOST_WAITING", 0)
        assert await recap_status(party, ann.session) == 503
    assert await recap_status(party, ann.session) == 200
