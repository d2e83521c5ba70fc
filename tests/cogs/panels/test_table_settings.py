import re

import pytest

from tests.cogs.panels.playing import PICK
from tests.cogs.playing import aapje_round, throw


async def test_the_next_round_only_is_one_round(server):
    ann, bo = server.ann, server.bo
    await server.play("aapje", bo, ann)
    await throw(server, bo, "65")
    await bo.slash("table settings")
    await bo.press("Next round only")
    await bo.press("Custom…")
    typed = {"normal": "6", "aapje": "2", "thirty_one": "1", "double": "pips"}
    answer = await bo.submit(**{f"aapje.sips.{name}": value for name, value in typed.items()})
    assert "✅ Ordinary throw: **6 sips** · *next round*" in answer
    assert "Ordinary throw: **1 sip** (next round: 6 sips)" in await bo.press("This evening")
    assert "Ordinary throw: **6 sips**. For the next round only." in server.shown

    await bo.press("Stop")
    await throw(server, ann, "43")
    totals = []
    for _ in range(2):
        await aapje_round(server, (ann, "43"), (bo, "65"))
        totals += server.view.table.evening.totals.values()
    assert totals == [1 + 6, 1 + 6 + 1]


async def test_each_change_says_from_when_it_holds(server):
    bo = server.bo
    await server.play("perudo", bo, server.cy)
    await bo.press("⋯")
    await bo.press("Settings")
    await bo.choose(PICK, "Dice per player")
    await bo.choose("Choose a value…", "3 dice")
    assert "From the next game of Perudo." in server.shown
    await bo.press("More rules")
    await bo.choose(PICK, "Raising")
    await bo.press("Strict")
    assert "From the next round." in server.shown
    await bo.press("Back")
    await bo.press("Aapje")
    await bo.press("Light")
    assert "From the next game of Aapje." in server.shown
    await bo.press("Clock")
    await bo.choose(PICK, "Time for a turn")
    await bo.choose("Choose a value…", "No limit")
    assert "From now on." in server.shown


async def test_a_table_hears_that_it_keeps_its_own_value_over_the_servers(server):
    ann, bo = server.ann, server.bo
    await server.play("aapje", bo, server.cy)
    await bo.slash("table settings")
    await bo.press("Heavy")
    assert "From this round." in server.shown
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("Light")
    assert "Aapje: **1 sip** (this evening: 4 sips)" in server.shown


async def test_others_only_look_until_the_host_opens_the_panel_and_rights_end_when_it_closes(server):
    bo, cy, daan = server.bo, server.cy, server.daan
    await server.play("aapje", bo, cy)
    assert "That is up to the host, Bo" in await cy.slash("table settings")
    assert server.labels(cy.private) == ["General", "Perudo", "Clock", "More rules"]

    await bo.slash("table settings")
    await bo.press("General")
    await bo.press("Open to the table")
    await cy.slash("table settings")
    await cy.press("Heavy")
    assert "**Cy** changed this evening's settings" in server.shown
    assert "up to the host" in await daan.slash("table settings")

    await bo.press("Host only")
    assert "up to the host" in await cy.press("Light")
    assert server.view.settings.rules("aapje").sips_aapje == 4


async def test_forbidding_overrides_undoes_a_tables_own_and_stops_an_open_panel(server):
    ann, bo = server.ann, server.bo
    await server.play("aapje", bo, server.cy)
    await bo.slash("table settings")
    await bo.press("Light")
    await ann.slash("settings")
    await ann.choose(PICK, "Hosts may change settings")
    await ann.press("Off")
    assert "admins have fixed the settings" in await bo.press("Heavy")
    assert server.view.settings.rules("aapje").sips_aapje == 2
    assert "Aapje: **2 sips**" in server.shown


async def test_an_old_panel_does_not_reach_a_later_table(server):
    bo = server.bo
    assert "no table in this channel" in await bo.slash("table settings")
    await bo.slash("aapje")
    await bo.slash("table settings")
    await bo.slash("table leave")
    await bo.slash("aapje")
    assert "That table has closed" in await bo.press("Heavy")
    assert server.view.table.choices.settings == {}


async def test_a_lobby_shows_its_own_preset_and_is_told_of_the_panels_changes(server):
    bo = server.bo
    await bo.slash("perudo")
    await bo.choose(re.compile("^dt:preset"), "classic")
    assert server.view.settings.rules("perudo").palifico == "locked"
    await bo.slash("table settings")
    await bo.choose("Choose the rules", "House rules", bo.private)
    assert "Rules: **House rules**" in server.shown
    assert server.shown.count("changed") == 1


@pytest.mark.parametrize("config_values", [{"bot.language": "nl"}])
async def test_the_panel_speaks_the_players_language_and_the_announcement_the_tables(server):
    host = server.add("_Jan_")
    await host.slash("aapje")
    await host.slash("table settings")
    assert "Largest pot: **3 sips**" in await host.press("Light")
    assert r"⚙️ **\_Jan\_** heeft de instellingen voor vanavond aangepast." in server.shown


async def test_a_form_saves_only_the_fields_that_were_changed_in_it(server):
    ann, bo = server.ann, server.bo
    await bo.slash("aapje")
    await bo.slash("table settings")
    await bo.press("Custom…")
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("Custom…")
    await ann.submit(**{"aapje.sips.aapje": "7", "aapje.sips.double": "2"})
    await bo.submit(**{"aapje.sips.normal": "3", "aapje.sips.aapje": "2", "aapje.sips.double": "pips"})
    assert server.view.table.choices.settings == {"aapje.sips.normal": 3}
    assert server.view.layers.lookup("aapje.sips.aapje")[0] == 7
