"""Who gets a seat, a cup or an admin's rights at a party, and what the others are told."""

import asyncio

import pytest

from activity import limits
from activity.connection import Close
from tests.activity.client import plain
from tests.party.evening import key_of, new_key
from tests.wire.processes import eventually

HOUR = 3600


async def assert_gets_nothing(party, session):
    socket = await party.client.connect(session)
    assert (await socket.close_code(), socket.frames) == (Close.SIGNED_OUT, [])


async def test_the_first_to_come_opens_the_table_and_a_second_tap_takes_no_second_seat(party):
    link = await party.invitation()
    answers = await asyncio.gather(*(party.client.knock(link, " Ann ", key_of("Ann")) for _ in range(2)))
    assert all("session" in answer for answer in answers) and party.seated == ["Ann"]
    assert await party.client.knock(link, "", new_key(), "look") == {"about": "Perudo · 1 at the table"}
    assert "session" in await party.client.knock(link.upper(), "", key_of("Ann"), "look")


@pytest.mark.parametrize(
    ("name", "english", "dutch"),
    [
        ("", "Type a name first", "Typ eerst een naam"),
        (" \u3164\u200b ", "Type a name first", "Typ eerst een naam"),
        ("x" * 33, "It can have 32 characters", "Hij mag 32 tekens"),
        ("ＡＮＮ!", "played here as ＡＮＮ! before", "al eens een ＡＮＮ! gespeeld"),
        ("chico", "called chico is at the table", "al een chico aan tafel"),
    ],
)
async def test_a_name_that_will_not_do_gets_a_sentence_and_stores_nobody(party, name, english, dutch):
    [ann], link = await party.gather("Ann"), await party.invitation()
    await ann.give({"do": "add_computer", "level": "easy"})
    assert english in (await party.client.knock(link, name, new_key()))["refused"]
    party.client.http.headers["Accept-Language"] = "nl-BE,nl;q=0.9"
    assert dutch in (await party.client.knock(link, name, new_key()))["refused"]
    assert await party.live.services.database.read("SELECT name FROM players WHERE user") == [("Ann",)]


async def test_an_altered_old_or_other_kind_of_secret_gives_no_seat(party):
    [ann], link, television = await party.gather("Ann"), await party.invitation(), await party.television()
    secret = link.partition("#")[2]
    for wrong in (link[:-1], f"{link}a", "#join-", "#%", television, f"#{ann.session}", party.admins_link()):
        assert await party.client.knock(wrong, "Bo", new_key()) == 401
    assert await party.client.knock(link, "Bo", "short") == 400
    for not_a_session in (
        secret,
        secret.removeprefix("join-"),
        secret.replace("join-", "tv-"),
        key_of("Ann"),
    ):
        assert await party.client.session(f"#{not_a_session}") == 401
        await assert_gets_nothing(party, not_a_session)
    await party.wait(15 * HOUR)
    assert await party.client.knock(link, "Bo", new_key()) == 401
    await assert_gets_nothing(party, television.partition("#")[2])
    await assert_gets_nothing(party, ann.session)
    await party.wait(HOUR)
    left = "SELECT 1 FROM live_sessions UNION ALL SELECT 1 FROM invitations"
    await eventually(lambda: _finds_nothing(party, left))


async def _finds_nothing(party, sql):
    return not await party.live.services.database.read(sql)


async def test_what_begins_in_the_morning_is_not_cut_short_at_noon(party):
    await party.wait(14 * HOUR)
    link = await party.invitation()
    await party.wait(12 * HOUR)
    assert "session" in await party.client.knock(link, "Ann", new_key())


async def test_a_full_table_says_so_and_keeps_no_seated_player_out(party):
    await party.gather(*"ABCDEFGHIJKL")
    link = await party.invitation()
    assert "All 12 seats are taken. Try again" in (await party.client.knock(link, "M", new_key()))["refused"]
    for _ in range(limits.VISITS[0]):
        refused = (await party.client.knock(link, "M", new_key()))["refused"]
    assert "Too many people are joining" in refused
    assert (await party.client.visit(link, "", key_of("L"), "look")).last["own"]["seats"]
    await party.wait(limits.VISITS[1])
    assert "All 12" in (await party.client.knock(link, "M", new_key()))["refused"]


async def test_an_invitation_lets_in_so_many_new_people_and_all_who_have_been_before(party, monkeypatch):
    monkeypatch.setattr(limits, "NEW_VISITORS", 2)
    ann, bo = await party.gather("Ann", "Bo")
    assert "let in 2 new" in (await party.client.knock(await party.invitation(), "Cy", new_key()))["refused"]
    await bo.tap("leave")
    await party.gather("Bo")
    await ann.give({"do": "new_invitation"})
    await party.gather("Cy")
    assert party.seated == ["Ann", "Bo", "Cy"]


async def test_a_new_invitation_keeps_the_seated_and_shuts_out_the_rest(party):
    ann, bo, cy = await party.gather("Ann", "Bo", "Cy")
    link, television, admin = await party.invitation(), await party.television(), await party.admin()
    screen = await party.client.watch(television)
    await cy.tap("leave")
    assert "host" in await bo.give({"do": "new_invitation"})
    assert await ann.give({"do": "new_invitation"}) == ""
    assert [await each.close_code() for each in (cy, screen)] == [Close.SIGNED_OUT] * 2
    assert (new := await party.invitation()) != link and new not in str(screen.frames)
    assert (await admin.look())["own"]["sidebar"]["share"]["link"] == new
    assert await party.client.knock(link, "Cy", key_of("Cy")) == 401
    await assert_gets_nothing(party, cy.session)
    await assert_gets_nothing(party, television.partition("#")[2])
    assert (await party.client.open(bo.session)).last["own"]["seats"]


async def test_removing_a_visitor_asks_first_and_replaces_the_invitation(party):
    (ann, bo, _), link = await party.gather("Ann", "Bo", "Cy"), await party.invitation()
    remove = (await ann.panel("players"))[1]["buttons"][-1]
    assert "television's link are replaced too" in plain(remove["question"]["text"])
    assert await ann.give(remove["question"]["answers"][0]["order"]) == ""
    assert await bo.close_code() == Close.SIGNED_OUT and party.seated == ["Ann", "Cy"]
    assert await party.client.knock(link, "Bo", key_of("Bo")) == 401


ADMINS_ORDERS = [
    {"do": "party_settings", "changes": {"table.unit": "points"}},
    {"do": "party_preset", "game": "aapje", "preset": "mexen"},
    {"do": "save_rules", "game": "aapje", "name": "Ours"},
    {"do": "delete_rules", "preset": "1"},
    {"do": "hand_title", "user": None},
]


async def test_neither_the_host_nor_a_television_on_the_same_computer_is_an_admin(party):
    [host], screen = await party.gather("Ann"), await party.client.watch(await party.television())
    for order in ADMINS_ORDERS:
        assert await host.give(order) == "Only an admin can do that."
    for order in (*ADMINS_ORDERS, {"do": "join"}, {"do": "end"}, {"do": "new_invitation"}):
        assert await screen.give(order) == "This screen only shows the table."
    assert await host.panel("party_settings") == await host.panel("saved_rules") == []
    assert await screen.panel("invite") == await screen.panel("boards") == []
    assert await party.client.session(party.admins_link()[:-1]) == 401
    assert await party.client.post("data", session=screen.session) == 401


async def test_the_admin_takes_no_seat_and_their_link_ends_with_the_process(party):
    link = party.admins_link()
    await party.client.sit(link)
    admin = await party.client.sit(link)
    assert await admin.give({"do": "open", "kind": "perudo"}) and party.view is None
    await party.gather("Ann")
    await admin.look()
    assert "join" not in admin.offered() and await admin.give({"do": "join"}) and party.seated == ["Ann"]
    await party.stop()
    await party.start()
    assert await party.client.session(link) == 401
    assert "party_settings" in (await party.client.open(admin.session)).last["own"]["panels"]


async def test_it_is_reached_by_any_name_of_the_computer_but_from_no_other_site(party):
    link, name = await party.invitation(), f"laptop.local:{party.port}"
    party.client.http.headers["Host"] = name
    body = {"invitation": link.partition("#")[2], "key": new_key(), "step": "look"}
    assert await party.client.post("visit", f"http://{name}", **body) == {}
    assert await party.client.post("visit", "http://example.org", **body) == 403
