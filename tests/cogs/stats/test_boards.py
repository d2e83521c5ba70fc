import asyncio
import re

import pytest

from tests.cogs.playing import DRINKING, aapje_round
from tests.cogs.stats.playing import perudo_win
from tests.server import text_of


def posted(server):
    return text_of(server.public[-1])


async def test_a_win_shows_on_the_board_and_the_card_also_after_a_restart(server):
    bo, cy = server.bo, server.cy
    await bo.slash("leaderboard")
    assert "Nobody here yet" in posted(server)
    await perudo_win(server, bo, cy)
    await server.restart()

    assert await server.daan.slash("leaderboard") == ""
    assert "1. Bo 1138 (1 game), 2. Cy 927 (1 game). Daan: not on this board yet" in posted(server)
    await server.daan.slash("stats", player=cy)
    assert "Rating 927, rank 2" in posted(server)
    assert "Dudo right: 0 of 1" in posted(server)
    assert "Rival: Bo. Cost them 1 die" in posted(server)


async def test_the_asker_changes_the_board_and_anyone_else_gets_their_own(server):
    bo, cy = server.bo, server.cy
    await perudo_win(server, bo, cy)
    await bo.slash("leaderboard")
    board = server.public[-1]
    await bo.choose("Which period?", "Tonight")
    assert "Rating gained, Perudo, Tonight. 1. Bo +138 (1 game), 2. Cy −73" in posted(server)

    assert "Cy: not on this board yet" in await cy.choose("Which board?", "Wins", board)
    assert "Rating gained" in posted(server)
    assert "Too early to tell" in await cy.press("Fair dice?")

    await server.ann.slash("table end")
    await server.wait(24 * 3600)
    await bo.press("My rank", board)
    assert "Tonight. Nobody here yet" in text_of(next(m for m in server.public if m.id == board.id))


async def test_pages_keep_the_askers_line(server, monkeypatch):
    for module in ("core.stats.board", "data.stats.boards"):
        monkeypatch.setattr(f"{module}.PAGE", 1)
    monkeypatch.setattr("cogs.stats.leaderboard.draw", asyncio.to_thread)  # The painter knows of no patch.
    await perudo_win(server, server.bo, server.cy)
    await server.cy.slash("leaderboard")
    assert "1. Bo 1138 (1 game). 2. Cy 927 (1 game). Page 1 of 2" in posted(server)
    assert server.labels(server.public[-1]) == ["▶", "My rank", "Fair dice?"]
    await server.cy.press("My rank")
    assert "All time. 2. Cy 927 (1 game). Page 2 of 2" in posted(server)
    await server.cy.press("◀")
    assert "Page 1 of 2" in posted(server)


async def test_where_only_aapje_is_played_the_default_board_is_rounds_survived(server):
    await server.play("aapje", server.bo, server.cy)
    await aapje_round(server, (server.bo, "65"), (server.cy, "32"))
    await server.ann.slash("table end")
    await server.cy.slash("leaderboard")
    assert "Rounds survived, Aapje, All time. 1. Bo 1 (in 1 round)" in posted(server)


async def test_a_recap_is_private_until_it_is_shared_and_is_shared_once(server):
    bo, cy = server.bo, server.cy
    await perudo_win(server, bo, cy)
    before = len(server.public)
    assert "Friday 6 March 2026, 2 players. Perudo: Bo 1 win" in await cy.press(re.compile("^dt:recap:"))
    assert len(server.public) == before

    preview = cy.private
    await cy.press("Share")
    await cy.press_id("dt:recap_share:2026-03-06", preview)
    assert len(server.public) == before + 1
    assert "Shared by Cy" in posted(server)
    assert "Bo 1 win" in posted(server)


async def test_a_recap_is_of_the_last_evening_played_unless_a_date_is_given(server):
    bo, cy = server.bo, server.cy
    await perudo_win(server, bo, cy)
    await server.wait(2 * 86400)
    await perudo_win(server, cy, bo)
    await server.wait(2 * 86400)
    assert "Sunday 8 March 2026, 2 players. Perudo: Cy 1 win" in await bo.slash("recap")
    assert "Bo 1 win" in await bo.press("◀ 6 Mar")
    assert "Bo 1 win" in await bo.slash("recap", date="vrijdag")
    assert "Nobody played that evening" in await bo.slash("recap", date="7/3")
    assert server.labels(bo.private) == ["◀ 6 Mar", "8 Mar ▶"]
    assert "can't read “\\@everyone”" in await bo.slash("recap", date="@everyone")
    assert "still to come" in await bo.slash("recap", date="2026-12-01")


@pytest.mark.parametrize("config_values", [{"table.unit": "points"}])
@pytest.mark.parametrize("locale", ["en-US", "nl"])
async def test_a_server_that_counts_points_never_reads_of_drinking(server, locale):
    ann, bo = server.ann, server.bo
    await server.play("aapje", ann, bo)
    await aapje_round(server, (ann, "11"), (bo, "44"))
    ann.speak(locale)
    await ann.slash("settings")
    start = len(server.requests)
    await ann.press("dt:data")
    await ann.press("dt:export:plain")
    for board in ("sips_taken", "sips_given"):
        await ann.slash("leaderboard", board=board)
    await ann.slash("stats")
    recap = await ann.slash("recap")
    assert re.search("(Points|Punten): Ann 5", recap)
    said = [text_of(m) + str(server.labels(m)) for m in server.channel.history(viewer=ann.actor)[-7:]]
    sent = [request.json for request in server.requests[start:]]
    assert not DRINKING.search(f"{said}{sent}")


async def test_the_recap_counts_only_the_games_that_the_boards_count(server, monkeypatch):
    bo, cy, headings = server.bo, server.cy, []
    monkeypatch.setattr("cogs.stats.recap.draw", asyncio.to_thread)
    monkeypatch.setattr(
        "render.perudo.pictures.recap.put_section", lambda *given: headings.append(given[2]) or given[3]
    )
    await server.play("perudo", bo, cy, server.daan, dice="433")
    await bo.slash("bid", bid="1 4")
    await cy.slash("dudo")
    await server.ann.slash("table end")
    await bo.slash("recap")
    await perudo_win(server, bo, cy)
    await bo.slash("recap")
    assert headings == ["no game finished", "1 game"]
    await bo.slash("leaderboard", board="wins")
    assert "1 game" in text_of(server.public[-1])
