"""An admin takes a player off the boards, and puts them back."""

import json

import pytest

from tests.cogs.panels.playing import give_roles
from tests.cogs.playing import aapje_round
from tests.cogs.stats.playing import download, perudo_win
from tests.server import text_of

TAKE_OFF, PUT_BACK = "Take a player off the boards…", "Put a player back…"


async def open_roster(server):
    await server.ann.slash("settings")
    return await server.ann.press("Leaderboards")


async def board(server, **options):
    await server.daan.slash("leaderboard", **options)
    return text_of(server.public[-1])


def offered(server, menu):
    return [option["label"] for option in server.ann.find(menu, server.ann.private)[1]["options"]]


async def test_someone_who_has_left_goes_off_the_boards_and_comes_back_with_all_they_had(server):
    await perudo_win(server, server.bo, server.cy)
    server.env.backend.remove_member(server.guild.id, server.bo.id)
    before = await board(server)
    assert "1. Bo 1138 (1 game), 2. Cy" in before

    await open_roster(server)
    assert "**Bo** is off the boards" in await server.ann.choose(TAKE_OFF, "Bo")
    await server.restart()
    assert "1. Cy 927 (1 game). Daan" in await board(server)
    assert "Bo" not in await board(server, board="wins", period="tonight")

    assert "**Bo** is back on the boards" in await server.ann.choose(PUT_BACK, "Bo")
    assert await board(server) == before


async def test_they_are_told_and_cannot_put_themselves_back(server):
    bo = server.bo
    await perudo_win(server, bo, server.cy)
    await open_roster(server)
    await server.ann.choose(TAKE_OFF, "Bo")
    await bo.slash("me")
    assert "An admin has taken you" in await bo.press("Privacy and my data")
    await bo.press("dt:privacy_hide:1")
    await bo.press("dt:privacy_hide:0")
    await bo.press("dt:privacy_download")
    assert json.loads(download(server, bo.private)[1])["players"][0]["off_boards"] == 1
    assert "1. Cy 927 (1 game). Bo: taken off the boards" in await bo.slash("leaderboard")
    await bo.slash("stats")
    assert "Rating 1138, highest" in text_of(server.public[-1])


async def test_a_reigning_100_man_goes_off_too_and_playing_on_does_not_undo_it(server):
    bo, cy = server.bo, server.cy
    await server.play("aapje", bo, cy)
    await aapje_round(server, (bo, "11"), (cy, "43"))
    await open_roster(server)
    await server.ann.choose(TAKE_OFF, "Bo")
    await aapje_round(server, (cy, "43"), (bo, "65"))
    await server.wait(20)
    for tally in ("reign", "survived"):
        assert "Bo" not in await board(server, board=tally)


async def test_a_long_list_has_pages_and_a_search_and_leaves_out_who_hides(server):
    ann = server.ann
    for number in range(30):
        player = server.add(f"Zoë {number:02}")
        await player.slash("me")
        await player.press("Ping me on my turn")
    await player.press("Privacy and my data")
    await player.press("dt:privacy_hide:1")
    await open_roster(server)
    await ann.press("▶")
    assert offered(server, TAKE_OFF) == ["Zoë 25", "Zoë 26", "Zoë 27", "Zoë 28"]
    await ann.press("Find by name…")
    assert "One player matches" in await ann.submit(name=" ZOE\u0308  07")
    assert offered(server, TAKE_OFF) == ["Zoë 07"]
    await ann.press("Find by name…")
    assert r"No player matches “\_x\_”" in await ann.submit(name="_x_")


async def test_it_takes_an_admin_at_every_press(server):
    assert "Nobody has played here yet" in await open_roster(server)
    await perudo_win(server, server.bo, server.cy)
    await open_roster(server)
    await give_roles(server, server.ann)
    assert "Manage Server" in await server.ann.choose(TAKE_OFF, "Bo")
    assert "1. Bo" in await board(server)


async def test_an_admin_forgets_someone_who_has_left_after_confirming(server):
    await perudo_win(server, server.bo, server.cy)
    server.env.backend.remove_member(server.guild.id, server.bo.id)
    await open_roster(server)
    assert "**Forget Bo?**" in await server.ann.choose("Forget a player for good…", "Bo")
    assert "1. Bo" in await board(server)
    assert "That player is forgotten" in await server.ann.press("Yes, forget them")
    assert "Bo" not in await board(server) and offered(server, TAKE_OFF) == ["Cy"]
    stored = str(await server.bot.database.read("SELECT * FROM players"))
    assert str(server.cy.id) in stored and str(server.bo.id) not in stored


@pytest.mark.parametrize(
    ("config_values", "alias"),
    [({}, "Anonymous"), ({"bot.language": "nl"}, "Anoniem"), ({"bot.language": "de"}, "Anonymous")],
    ids=["the admin's", "the server's", "one without a catalogue"],
)
async def test_whoever_is_forgotten_gets_an_alias_in_the_servers_language(server, alias):
    await server.bo.slash("perudo")
    await open_roster(server)
    await server.ann.choose("Forget a player for good…", "Bo")
    await server.ann.press("Yes, forget them")
    assert await server.bot.database.read("SELECT name FROM players WHERE user IS NULL") == [(alias,)]
