import re

from tests.cogs.panels.playing import PICK, give_roles
from tests.cogs.playing import throw

RULES = "Choose the rules"
MEXEN = (
    "pot starts at 2, hold only a 1 or 2, aapje doubles the pot, aapje ends the turn,"
    " hand out doubles if no 100 man, throws add 0, aapjes add 0"
)


async def save(admin, name):
    await admin.choose(RULES, "Save or manage rules…", admin.private)
    await admin.press("Save the current rules…")
    return await admin.submit(name=name)


async def mexen_with_a_stake(server, name, stake):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.choose(RULES, "Mexen", ann.private)
    await ann.press("More rules")
    await ann.choose(PICK, "Stake")
    await ann.choose("Choose a value…", f"{stake} sips")
    await ann.press("Back")
    return await save(ann, name)


def chosen(server):
    options = server.bo.find(RULES, server.table)[1]["options"]
    return [option["label"] for option in options if option.get("default")]


async def test_the_lobby_says_in_a_line_how_the_chosen_rules_differ(server):
    await server.bo.slash("aapje")
    assert (chosen(server), "📜" in server.shown) == (["House rules"], False)
    await server.bo.choose(RULES, "Mexen")
    assert (chosen(server), f"📜 **Mexen**: {MEXEN}\n" in server.shown) == (["Mexen"], True)
    await server.bo.choose(RULES, "Heavy")
    assert (chosen(server), "📜 **Own rules**: pot starts at 2" in server.shown) == ([], True)
    assert "up to the host" in await server.cy.choose(RULES, "Mexen")


async def test_the_first_page_has_the_four_sip_values_and_counts_what_is_unusual_under_it(server):
    ann = server.ann
    await ann.slash("settings")
    page = await ann.press("Aapje")
    assert re.findall(r"^(.+): \*\*", page, re.MULTILINE) == ["Ordinary throw", "Aapje", "31", "Double"]
    page = await ann.choose(RULES, "Mexen")
    assert "**Yours\xa01.4**" in page
    assert page.endswith("✅ Rules: **Mexen**")
    assert "6 more rules differ" in await ann.press("Light")


async def test_the_servers_own_rules_get_a_name_that_stays_text_and_outlasts_a_restart(server):
    assert r"⭐" + "\xa0" + r"\*\*Fri\:day\@here" in await mexen_with_a_stake(server, " **Fri:day@here ", 3)
    await server.restart()
    await server.bo.slash("aapje")
    assert chosen(server) == ["**Fri:day@here"]
    assert r"📜 **\*\*Fri\:day\@here**: pot starts at 3" in server.shown
    await server.bo.press("Leave")
    await server.bo.slash("perudo")
    assert len(server.bo.find(RULES)[1]["options"]) == 2


async def test_an_admin_saves_a_tables_rules_and_makes_them_the_default_for_another(server):
    ann, bo = server.ann, server.bo
    await server.play("aapje", bo, server.cy)
    await bo.slash("table settings")
    await bo.press("Heavy")
    assert "manage" not in str(server.controls(bo.private))
    await ann.slash("table settings")
    assert "💾\xa0Carnival" in await save(ann, "Carnival")
    assert "Every table" not in await ann.choose("Choose saved rules…", "Carnival")
    assert "⭐ Every table starts with these rules." in await ann.press("Make the default")
    assert "**Ann** changed the server's settings. Rules: **Carnival**" in server.shown
    assert (await server.bot.dealer.layers(server.guild.id)).settings.rules("aapje").sips_aapje == 4


async def test_a_name_in_use_is_replaced_only_when_asked(server):
    await mexen_with_a_stake(server, "Friday", 3)
    assert "called **Friday** already" in await mexen_with_a_stake(server, "friday", 4)
    [before] = (await server.bot.dealer.server(server.guild.id)).presets
    assert "Saved as **Friday**" in await server.ann.press("Replace them")
    [after] = (await server.bot.dealer.server(server.guild.id)).presets
    assert (before.values["aapje.sips.stake"], after.values["aapje.sips.stake"]) == (3, 4)


async def test_no_rules_are_saved_under_a_name_that_the_bot_uses_itself(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.choose(RULES, "Save or manage rules…")
    for name in (
        "Mexen",
        " house  RULES",
        "HuisRegels",
        "huis regels",
        "Zwaar!",
        "Ｌｉｇｈｔ",
        "Eigen regels",
        "Yours",
    ):
        await ann.press("Save the current rules…")
        assert "Choose another name" in await ann.submit(name=name), name
    assert (await server.bot.dealer.server(server.guild.id)).presets == ()
    await ann.press("Save the current rules…")
    assert "Saved as **Mexen 2**" in await ann.submit(name="Mexen 2")


async def test_deleting_asks_first_and_leaves_a_tables_rules_as_they_are(server):
    ann = server.ann
    await mexen_with_a_stake(server, "Friday", 3)
    await server.bo.slash("aapje")
    await ann.choose("Choose saved rules…", "Friday")
    assert "for good?" in await ann.press("Delete")
    confirm = ann.find("Delete")[1]["custom_id"]
    assert "**0 of 10**" in await ann.press("Delete")
    assert "have been deleted" in await ann.press_id(confirm, ann.private)
    assert "📜 **Own rules**: pot starts at 3" in server.shown


async def test_an_admin_who_loses_the_right_saves_nothing(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("More rules")
    await ann.press("Save…")
    await ann.press("Save the current rules…")
    await give_roles(server, ann)
    assert "Manage Server" in await ann.submit(name="Mine")
    assert (await server.bot.dealer.server(server.guild.id)).presets == ()


async def test_a_preset_during_a_round_is_announced_by_name_and_taught_from_the_next(server):
    bo, cy = server.bo, server.cy
    await server.play("aapje", bo, cy)
    await throw(server, bo, "65")
    await bo.slash("table settings")
    await bo.choose(RULES, "Mexen")
    assert f"Rules: **Mexen** ({MEXEN}). From the next round." in server.shown
    assert "**doubles** it" not in await cy.read_help()
    await bo.press("Stop")
    await throw(server, cy, "43")
    rules = await cy.read_help()
    for rule in ("the pot: 2 sips. Each aapje **doubles** it", "An aapje ends your turn", "hands it out"):
        assert rule in rules


async def test_replacing_the_default_rules_says_that_it_changes_the_whole_server(server):
    ann = server.ann
    await mexen_with_a_stake(server, "Friday", 3)
    await ann.press("Back")
    await ann.press("Heavy")
    await save(ann, "Saturday")
    for name, is_default in (("Saturday", True), ("Friday", False)):
        await ann.press("Save the current rules…")
        question = await ann.submit(name=name)
        assert "The old ones are then gone" in question
        assert ("every table that has not chosen its own" in question) is is_default
        await ann.press("Back")
