"""What a page is sent, and what that means for the chat."""

import asyncio
import json
import random

import pytest
from msgspec.structs import astuple

from core.commands.at_table.moves import Play
from core.commands.settings import SetPreferences
from core.table.actor import Actor
from tests.activity.client import plain
from tests.core.table.offers import offered_to


async def test_someone_at_the_live_table_is_dealt_no_cup_until_their_socket_drops(evening):
    await evening.play("perudo", "Ann", "Bo")
    assert evening.cups("Ann") and evening.cups("Bo")
    ann = await evening.sit("Ann")
    await evening.moment()
    assert not evening.cups("Ann") and evening.cups("Bo")
    assert await ann.give(ann.offered()["bid-4"]) == ""
    await evening.moment()
    await evening.press("Bo", "dudo")
    assert not any(message.attachments for message in evening.member("Ann").messages())
    await evening.pacing.wait(evening.view.table.ended.pause.lifted_at - evening.pacing.clock.now() + 0.01)
    assert any(message.attachments for message in evening.member("Ann").messages())
    await evening.finish_pause()
    assert not evening.cups("Ann")
    await ann.socket.close()
    async with asyncio.timeout(30):
        while not evening.cups("Ann"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("game", ["perudo", "aapje"])
async def test_every_legal_move_is_at_most_two_taps_and_no_other_is_offered(evening, game):
    chance = random.Random(1)
    await evening.play(game, "Ann", "Bo", "Cy", dice="".join(chance.choices("112346", k=900)))
    sockets = {name: await evening.sit(name) for name in ("Ann", "Bo", "Cy")}
    verbs = set()
    for _ in range(60):
        if evening.view.revealing:
            await evening.finish_pause()
        if not evening.view.on_turn:
            break
        everyones = []
        for name, socket in sockets.items():
            offered = [order for order in moves_in(await socket.look()) if order["do"] != "guess"]
            legal = offered_to(
                evening.dealer.view_for(evening.view.table.channel, Actor(evening.users[name], name))
            )
            wanted = {(each.action.verb, *astuple(each.action)) for each in legal if isinstance(each, Play)}
            assert {
                (o["do"], *(o[key] for key in o if key not in ("do", "player", "stamp"))) for o in offered
            } == wanted
            everyones += [(socket, order) for order in offered]
        verb = chance.choice(sorted({order["do"] for _, order in everyones}))
        socket, order = chance.choice([each for each in everyones if each[1]["do"] == verb][:8])
        assert await socket.give(order) == ""
        assert "moved on" in await socket.give(order) or not evening.view.on_turn
        verbs.add(verb)
        await evening.pacing.wait(2)
    assert verbs == (
        {"bid", "dudo", "exact"} if game == "perudo" else {"throw", "hold", "stop", "skip", "point"}
    )


def moves_in(frame):
    for hand in frame["own"]["hands"]:
        yield from hand.get("pointing", {}).values()
        yield from (die["order"] for die in hand.get("dice", ()) if "order" in die)
        for button in (each for row in hand.get("rows", ()) for each in row if "order" in each):
            yield button["order"]
            if choices := button.get("choices"):
                yield from (choices["order"] | {choices["field"]: value} for value, _ in choices["options"])


async def test_a_reveal_counts_up_to_what_was_found_and_holds_the_new_dice_back(evening):
    await evening.play("perudo", "Ann", "Bo", "Cy", dice="44123 66666 41555" + "2" * 14)
    ann, bo = await evening.sit("Ann"), await evening.sit("Bo")
    await ann.give(ann.offered()["bid-4"] | {"count": 6})
    await bo.look()
    await bo.give(bo.offered()["dudo"])
    showing = bo.last["table"]["showing"]
    assert [(evening.name(player), count) for player, count, _ in showing["lifts"]] == [
        ("Bo", 0),
        ("Cy", 2),
        ("Ann", 5),
    ]
    assert "Ann loses a die" in plain(showing["verdict"][0]["text"])
    assert "dice" not in bo.last["own"]["hands"][0]
    assert [sound["when"] for sound in bo.last["sounds"]] == ["now", "verdict", "after"]
    async with evening.client.http.get(
        f"{evening.client.origin}/live/{bo.last['sounds'][0]['address']}"
    ) as sound:
        assert sound.content_type == "audio/mpeg" and len(await sound.read()) > 2000


@pytest.mark.parametrize("config_values", [{"table.sound": "sounds"}])
async def test_only_those_who_are_in_voice_leave_the_sound_to_the_bot(evening, monkeypatch):
    monkeypatch.setattr("dobbeltafel.practice.simulation.loudspeaker.PACKET_SECONDS", 0)
    await evening.play("perudo", "Ann", "Bo")
    ann = await evening.sit("Ann")
    vic = await evening.client.visit(await evening.shared("Ann", "invite"), "Vic", "k" * 32)
    await ann.give(ann.offered()["bid-4"])
    assert ann.last["own"]["hears_elsewhere"] and "hears_elsewhere" not in (await vic.look())["own"]
    assert vic.last["sounds"]


async def test_points_limits_and_the_crown_are_each_players_own(evening):
    await evening.play("aapje", "Ann", "Bo", dice="11 31 65")
    guild, bo_actor = evening.server.guild.id, Actor(evening.users["Bo"], "Bo")
    await evening.dealer.submit_to_server(guild, SetPreferences(limit=1), Actor(evening.users["Ann"], "Ann"))
    await evening.dealer.submit_to_server(guild, SetPreferences(limit=777), bo_actor)
    ann, bo = await evening.sit("Ann"), await evening.sit("Bo")
    await ann.give(ann.offered()["throw"])
    await evening.finish_pause()
    await ann.look()
    await ann.give(ann.offered()["stop"])
    await bo.look()
    await bo.give(bo.offered()["throw"])
    await bo.give(bo.last["own"]["hands"][0]["pointing"][evening.player("Ann")])
    seat = (await ann.look())["table"]["seats"][0]
    assert seat["crowned"] and seat["total"].startswith("🍺")
    assert "limit of 1" in plain(ann.last["own"]["notice"]) and "notice" not in bo.last["own"]
    await ann.give(ann.offered()["points"])
    assert "notice" not in ann.last["own"] and evening.view.table.seated[0].points
    assert "777" not in json.dumps([frame.get("own") for frame in ann.frames])


@pytest.mark.parametrize("config_values", [{"table.unit": "points", "bot.language": "nl"}])
async def test_a_table_that_counts_points_never_reads_of_drinking(evening):
    await evening.play("aapje", "Ann", "Bo", dice="31 65 43")
    sockets = [await evening.sit(name) for name in ("Ann", "Bo")]
    await sockets[0].give({"do": "look", "panel": "settings"})
    await sockets[1].give({"do": "look", "panel": "rules"})
    while evening.view.game.round == 1:
        for socket in sockets:
            moves = [] if evening.view.revealing else list(moves_in(await socket.look()))
            if moves:
                await socket.give([move for move in moves if move["do"] != "skip"][-1])
    texts = json.dumps([socket.frames for socket in sockets], ensure_ascii=False).replace('"drinks":', "")
    assert "🎯" in texts and not any(word in texts for word in ("🍺", "drink", " sip"))


async def test_the_host_changes_settings_and_is_told_of_a_bad_value(evening):
    await evening.gather("perudo", "Ann", "Bo")
    ann, bo = await evening.sit("Ann"), await evening.sit("Bo")
    for socket in (ann, bo):
        await socket.give({"do": "look", "panel": "settings"})
    assert "sections" not in bo.last["own"]
    keys = {field["key"] for section in ann.last["own"]["sections"] for field in section["fields"]}
    assert {"perudo.dice", "timers.turn"} <= keys and not {"table.unit", "live.url"} & keys
    assert "0 to 600" in await ann.give({"do": "settings", "changes": {"timers.turn": "999"}})
    assert await ann.give({"do": "settings", "changes": {"perudo.dice": 3}}) == ""
    await bo.look()
    for socket in (ann, bo):
        assert "Ann changed this evening's settings" in plain(socket.last["table"]["news"][-1]["text"])
    assert evening.view.settings.rules("perudo").dice == 3


async def test_a_host_chooses_the_rules_shuffles_and_hands_out_a_double_at_the_live_table(evening):
    await evening.gather("aapje", "Ann", "Bo", "Cy")
    ann, bo = await evening.sit("Ann"), await evening.sit("Bo")
    [choices] = (
        each["choices"] for each in ann.last["own"]["hands"][0]["rows"][0] if each["key"] == "preset"
    )
    assert ["mexen", "Mexen"] in choices["options"]
    order = choices["order"] | {choices["field"]: "mexen"}
    assert ("up to the host" in await bo.give(order), await ann.give(order)) == (True, "")
    assert "aapje doubles the pot" in json.dumps((await bo.look())["table"])
    assert "shuffle" not in bo.offered()
    assert await ann.give(ann.offered()["shuffle"]) == ""
    assert [seat["name"] for seat in ann.last["table"]["seats"]] != ["Ann", "Bo", "Cy"]

    await evening.prepare_start()
    evening.dice.load("55")
    await ann.give(ann.offered()["start"])
    await ann.give(ann.offered()["throw"])
    [hand] = ann.last["own"]["hands"]
    assert plain(ann.last["own"]["line"]) == "You threw double 5: who drinks 5?"
    assert plain(hand["note"]) == "double 5 · Tap someone's seat."
    assert await ann.give(hand["pointing"][evening.player("Bo")]) == ""
    assert evening.view.table.evening.totals == {evening.player("Bo"): 5}


@pytest.mark.parametrize(
    ("since_sent", "on_the_page", "called"), [(0.9, 5, False), (5, 0.9, False), (1.1, 1, True)]
)
async def test_an_exact_within_a_second_of_its_bid_is_refused_at_no_cost(
    evening, since_sent, on_the_page, called
):
    await evening.play("perudo", "Ann", "Bo", "Cy")
    ann, cy = await evening.sit("Ann"), await evening.sit("Cy")
    await ann.give(ann.offered()["bid-4"])
    await cy.look()
    await evening.pacing.wait(since_sent)
    answer = await cy.give(cy.offered()["exact"] | {"in_view": on_the_page})
    assert (evening.view.revealing, "cost you nothing. Bo must beat" in answer) == (called, not called)


@pytest.mark.parametrize("config_values", [{"bot.age_restricted": True}])
async def test_the_live_table_is_no_way_round_what_the_chat_refuses(evening):
    await evening.gather("perudo", "Ann", "Bo")
    ann = await evening.sit("Ann")
    assert "age-restricted" in await ann.give(ann.offered()["switch"])
    assert "age-restricted" in await ann.give({"do": "settings", "changes": {"perudo.sips_per_die": 1}})
    assert "Nederlands" in await ann.give({"do": "settings", "changes": {"bot.language": "zz"}})
    assert (evening.view.table.kind, evening.view.table.choices.settings) == ("perudo", {})
