import json

import discord
import pytest

from core.settings.declaration import Layer
from core.settings.layers import SETTINGS
from tests.cogs.panels.playing import PICK, give_roles
from tests.cogs.playing import DRINKING, aapje_round, throw
from tests.server import text_of

PAGES = dict.fromkeys(("general", "aapje", "aapje.more", "perudo", "perudo.more", "clock"))


async def stored(server):
    return (await server.bot.dealer.server(server.guild.id)).settings


async def every_screen(server):
    """Opens each page and each setting on it, and yields the setting's key with all that was sent for it."""
    ann = server.ann
    await ann.slash("settings")
    for page in PAGES:
        if page != "general":
            await ann.press(f"dt:panel:server:{page}", ann.private)
        yield page, text_of(ann.private) + json.dumps(server.controls(ann.private), ensure_ascii=False)
        menus = (each for each in server.controls(ann.private) if each["custom_id"] == "dt:panel_pick:server")
        for option in [option for menu in menus for option in menu["options"]]:
            await ann.choose("dt:panel_pick:server", option["value"], ann.private)
            yield (
                option["value"],
                text_of(ann.private) + json.dumps(server.controls(ann.private), ensure_ascii=False),
            )
            await ann.press_id(f"dt:panel:server:{page}", ann.private)
        if page.endswith(".more"):
            await ann.press(f"dt:panel:server:{page.removesuffix('.more')}", ann.private)


async def test_every_setting_that_a_server_may_set_is_on_one_private_panel(server):
    screens = {key async for key, _ in every_screen(server)}
    assert screens - PAGES.keys() == {
        key for key, setting in SETTINGS.items() if setting.reach >= Layer.SERVER
    }
    assert len(server.channel.history(viewer=server.ann.actor)) == 1
    assert server.public == []


@pytest.mark.parametrize("config_values", [{"table.unit": "points"}])
@pytest.mark.parametrize("locale", ["en-US", "nl"])
async def test_a_server_that_counts_points_reads_of_drinking_only_where_it_can_switch_back(server, locale):
    server.ann.speak(locale)
    drinking = [key async for key, sent in every_screen(server) if DRINKING.search(_without_keys(sent))]
    assert drinking == ["table.unit"]


def _without_keys(sent):
    return sent.replace("aapje.sips.", "")


@pytest.mark.parametrize("config_values", [{"aapje.sips.aapje": 4}])
async def test_a_value_shows_where_it_comes_from_and_a_reset_gives_way_to_the_config_file(server):
    ann = server.ann
    await ann.slash("settings")
    page = await ann.press("Aapje")
    assert "Aapje: **4 sips** · *config file*" in page
    assert "Ordinary throw: **1 sip** · *default*" in page

    await ann.press("More rules")
    await ann.choose(PICK, "Aapje")
    assert "Aapje: **7 sips** · *server*" in await ann.choose("Choose a value…", "7 sips")

    await server.restart()
    await ann.press("More rules")
    await ann.choose(PICK, "Aapje")
    assert "Aapje: **4 sips** · *config file*" in await ann.press("Reset to 4 sips")
    assert await stored(server) == {}


async def test_a_change_is_announced_and_shows_in_the_next_rounds_pot(server):
    ann, bo = server.ann, server.bo
    await server.play("aapje", bo, ann)
    await throw(server, bo, "21")
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("Custom…")
    await ann.submit(**{"aapje.sips.aapje": "vijf slokken"})
    assert "⚙️ **Ann** changed the server's settings. Aapje: **5 sips**. From the next round." in server.shown

    await bo.press("Stop")
    await throw(server, ann, "43")
    await aapje_round(server, (ann, "21"), (bo, "43"))
    assert list(server.view.table.evening.totals.values()) == [2, 5]


async def test_good_fields_are_kept_and_each_bad_one_is_told_its_range(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("Custom…")
    typed = {"normal": " 03 ", "aapje": "_21_", "thirty_one": "", "double": "OGEN"}
    answer = await ann.submit(**{f"aapje.sips.{name}": text for name, text in typed.items()})
    assert await stored(server) == {"aapje.sips.normal": 3}
    assert (
        r"**Aapje** cannot be “\_21\_”: it takes a whole number from 0 to 20. It stays at **2 sips**."
        in answer
    )
    assert "**31** was left empty: it takes a whole number from 0 to 20. It stays at **1 sip**." in answer


async def test_presets_show_their_pace_and_a_page_resets_whole(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Perudo")
    assert "Rules: **Classic rules**" in await ann.choose("Choose the rules", "Classic rules")
    classic = await stored(server)
    assert "Light\xa00.8 · **Normal\xa01.8** · Heavy\xa02.9" in await ann.press("Aapje")
    assert "Light\xa00.8 · Normal\xa01.8 · **Heavy\xa02.9**" in await ann.press("Heavy")
    assert "Nothing changed." in await ann.press("Heavy")
    await ann.press("More rules")
    await ann.choose(PICK, "Largest pot")
    await ann.choose("Choose a value…", "4 sips")
    assert "**Yours\xa0" in await ann.press("Back")

    undone = await ann.choose("Choose the rules", "Undo all changes made here")
    assert undone.count("✅") == 4, "The double cost its pips all along"
    assert await stored(server) == classic


@pytest.mark.parametrize(
    "outdated", ["panel_span:server:aapje", "panel_typed:server:aapje", "panel:server", "privacy_hide:1:2"]
)
async def test_an_outdated_id_is_refused_and_changes_nothing(server, outdated):
    await server.ann.slash("settings")
    assert "do not know that button" in await server.ann.press_id(f"dt:{outdated}", server.ann.private)
    assert await stored(server) == {}


async def test_switches_times_and_free_text_are_all_set(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.choose(PICK, "Hosts may change settings")
    await ann.press("Off")
    await ann.choose(PICK, "Language")
    await ann.press("Nederlands")
    await ann.choose(PICK, "Time zone")
    await ann.press("Type a value…")
    await ann.submit(**{"table.time_zone": "new york"})
    await ann.press("Clock")
    await ann.press("Type the times…")
    await ann.submit(**{"timers.turn": "2 min", "timers.reminder": "uit"})
    assert await stored(server) == {
        "table.overrides": False,
        "bot.language": "nl",
        "table.time_zone": "America/New_York",
        "timers.turn": 120,
        "timers.reminder": 0,
    }


async def test_an_admin_who_loses_the_right_cannot_go_on_with_an_open_panel_or_form(server):
    ann = server.ann
    await ann.slash("settings")
    await ann.press("Aapje")
    await ann.press("Custom…")
    await give_roles(server, ann)
    assert "Manage Server" in await ann.submit(**{"aapje.sips.aapje": "9"})
    for label in ("Heavy", "Clock", "Custom…"):
        assert "Manage Server" in await ann.press(label)
    assert await stored(server) == {}


async def test_the_panel_names_what_the_bot_lacks_in_this_channel(server):
    assert "all the permissions it needs" in await server.ann.slash("settings")
    no_files = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("strict", overwrites=no_files)
    await server.settle()
    assert "**Attach Files**: results come as text" in await server.ann.slash("settings", channel)


async def test_the_buttons_for_data_and_privacy_lead_somewhere(server):
    for command, label in (("settings", "Export and seasons"), ("me", "Privacy and my data")):
        await server.ann.slash(command)
        assert "do not know that button" not in await server.ann.press(label)
        assert label not in server.labels(server.ann.private)
