"""All that an evening needs is on the page."""

import re

import pytest

from activity import limits
from activity.connection import Close
from core.refusal import Reason
from render.words import Words, languages
from tests.activity.client import plain
from tests.party.evening import key_of


def names_in(sections):
    return [(row["name"], row["value"]) for section in sections for row in section.get("ranking", ())]


def button(sections, key):
    return next(
        each for section in sections for each in section.get("buttons", ()) if each["key"].endswith(key)
    )


@pytest.mark.parametrize("config_values", [{"perudo.dice": 1}])
async def test_a_game_is_rated_and_pages_follow_to_the_next_table(party):
    (ann, bo), screen = await party.gather("Ann", "Bo"), await party.client.watch(await party.television())
    await ann.give({"do": "opener", "player": party.view.table.host})
    party.dice.load("6 6")
    await ann.tap("start")
    await ann.tap("bid-6")
    await bo.tap("dudo")
    await party.wait(20)
    assert [name for name, _ in names_in(await bo.panel("boards", board="rating"))] == ["Ann", "Bo"]
    assert names_in(await bo.panel("boards", board="wins", period="tonight")) == [("Ann", "1")]
    await ann.give({"do": "preferences", "changes": {"hidden": True}})
    assert names_in(await bo.panel("boards")) == []

    rematch = ann.offered()["rematch"]
    await ann.give({"do": "end"})
    assert "no table" in await ann.give(rematch)
    assert await bo.tap("open-aapje") == ""
    assert "just opened a table" in await ann.give({"do": "open", "kind": "perudo"})
    assert await ann.tap("join") == ""
    shown = (await screen.look())["table"]
    assert (shown["game"], [seat["name"] for seat in shown["seats"]]) == ("Aapje", ["Bo", "Ann"])
    assert await bo.give(button(await bo.panel("players"), "make_host")["order"]) == ""
    assert party.view.table.names[party.view.table.host] == "Ann"


async def test_a_limit_is_a_players_own(party):
    ann, bo = await party.gather("Ann", "Bo")
    order = (await ann.panel("me"))[0]["order"]
    assert "“Limit per evening” must be" in await ann.give(order | {"changes": {"limit": -1}})
    assert await ann.give(order | {"changes": {"limit": 15}}) == ""
    assert [[field["value"] for field in (await each.panel("me"))[0]["fields"]] for each in (ann, bo)] == [
        [False, 15],
        [False, 0],
    ]
    assert await bo.give(order | {"guest": party.view.table.host, "changes": {"points": True}})
    assert not party.view.table.seated[0].points


async def test_the_admin_sets_and_saves_rules_which_a_host_then_finds(party):
    admin = await party.admin()
    sections = await admin.panel("party_settings")
    assert await admin.give(button(sections, "aapje-mexen")["order"]) == ""
    assert "must be" in await admin.give(sections[0]["order"] | {"changes": {"table.time_zone": "Mars"}})
    assert await admin.give(sections[0]["order"] | {"changes": {"perudo.dice": 3}}) == ""
    entry = (await admin.panel("saved_rules"))[1]["entry"]
    assert await admin.give(entry["order"] | {"name": "<b>Friday"}) == ""
    assert "called <b>Friday already" in await admin.give(entry["order"] | {"name": "<b>friday"})

    [ann] = await party.gather("Ann")
    assert "<b>Friday: 3 dice each" in ann.news() and party.view.settings.rules("aapje").aapje_doubles_pot
    delete = (await admin.panel("saved_rules"))[1]["buttons"][0]
    assert await admin.give(delete["question"]["answers"][0]["order"]) == ""
    assert party.view.saved_presets == ()


async def test_the_admin_hands_over_the_title_and_resets_it(party):
    (ann, _), admin = await party.gather("Ann", "Bo"), await party.admin()
    choices = button(await admin.panel("hundred_man"), "hand_title")["choices"]
    assert await admin.give(choices["order"] | {"user": choices["options"][1][0]}) == ""
    assert "Bo reigns" in plain((await ann.panel("hundred_man"))[0]["lines"][0]["text"])
    await admin.give(button(await admin.panel("hundred_man"), "clear_title")["order"])
    assert party.view.hundred_man is None


async def test_a_visitor_downloads_their_own_data_and_is_forgotten_in_every_byte(party):
    ann, zoe = await party.gather("Ann", "Zoëlla")
    data = await party.client.post("data", session=zoe.session)
    assert [each["name"] for each in data["players"]] == ["Zoëlla"] and len(data["visitors"]) == 1
    for _ in range(limits.DOWNLOADS[0]):
        status = await party.client.post("data", session=zoe.session)
    assert status == 429
    await ann.give({"do": "end"})
    await zoe.give(button(await zoe.panel("privacy"), "forget")["question"]["answers"][0]["order"])
    assert await zoe.close_code() == Close.FORGOTTEN
    await party.live.services.tasks.finish()
    assert "Zoëlla" not in str(await ann.look())
    user = int(data["players"][0]["user"])
    stored = b"".join(
        file.read_bytes() for file in party.config.database.parent.iterdir() if "lock" not in file.name
    )
    assert not [trace for trace in ("Zoëlla".encode(), user.to_bytes(8), b"%d" % user) if trace in stored]
    assert await party.client.knock(await party.invitation(), "", key_of("Zoëlla"), "look") == {}


@pytest.mark.parametrize(
    ("config_values", "alias"),
    [({}, "Anonymous"), ({"bot.language": "nl"}, "Anoniem")],
    ids=["own", "party's"],
)
async def test_a_forgotten_visitor_gets_an_alias_in_the_partys_language(party, alias):
    _, bo = await party.gather("Ann", "Bo")
    await bo.give({"do": "forget"})
    await party.live.services.tasks.finish()
    assert await party.live.services.database.read("SELECT name FROM players WHERE user IS NULL") == [
        (alias,)
    ]


async def test_phones_leave_the_sound_to_a_television_only_while_it_can_be_heard(party):
    [ann], screen = await party.gather("Ann"), await party.client.watch(await party.television())
    await ann.give({"do": "audible"})
    assert "hears_elsewhere" not in (await ann.look())["own"]
    await screen.give({"do": "audible"})
    assert (await ann.look())["own"]["hears_elsewhere"] and "hears_elsewhere" not in screen.last["own"]
    await screen.socket.close()
    assert "hears_elsewhere" not in (await ann.receive())["own"]


@pytest.mark.parametrize("language", languages())
def test_a_visitor_is_not_sent_to_discord(language):
    words = Words(language, visitor=True)
    not_for_visitors = {"no_table", "not_authorised", Reason.TOO_MANY_TABLES}
    said = {key: text for key, text in words.under("live.page.").items() if key not in not_for_visitors}
    said |= {
        key: str(words.text(f"refusals.{key}", count=1, name="", host=""))
        for key in set(Reason) - not_for_visitors
    }
    assert [key for key, text in said.items() if re.search(r"Discord|[ '`]/\w|[Ss]erver", text)] == []
