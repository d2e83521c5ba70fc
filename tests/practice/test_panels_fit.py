"""The help and a table's settings on the smallest phone: the title and every button are in view together."""

import pytest

from core.commands.settings import ChangeTableSettings
from core.settings.declaration import Layer
from core.table.actor import Actor
from tests.practice.party import SMALL

WORDIEST_RULES = {
    "perudo.exact": "both",
    "perudo.exact_by": "others",
    "perudo.exact_in_palifico": False,
    "perudo.palifico": "locked",
    "perudo.sips_per_die": 12,
    "aapje.hold": "low",
    "aapje.crowning_costs": True,
    "aapje.aapje_duel": True,
    "aapje.sips.max_pot": 20,
    "aapje.sips.stake": 12,
    "aapje.aapje_doubles_pot": True,
    "aapje.aapje_ends_turn": True,
    "aapje.thirty_two_ends_turn": True,
    "aapje.double_goes_to": "hundred_man_or_pointed",
}

pytestmark = pytest.mark.parametrize("language", ["en", "nl"])


async def seen_whole(party):
    """What Ann sees, which must include the title of her newest message. A phone shows its bottom."""
    sight, message = await party.phones["Ann"].look(), party.member("Ann").messages()[-1]
    assert message.embeds[0]["title"] in [line.text for line in sight.lines], f"Ann sees only:\n{sight}"
    return sight


async def start_aapje(party):
    await party.send("Ann", "/aapje")
    await party.press("Bo", "join")
    await party.prepare_start()
    await party.press("Ann", "start")


async def throw(party):
    party.dice.load("54")
    await party.press("Ann", "throw")


async def read_help(party, game):
    await party.send("Ann", f"/help game:{game}")
    pages = 1
    while any(c.label == "▶" and c.enabled for c in (await seen_whole(party)).controls):
        pages += 1
        await party.press("Ann", "help", game, pages)
    return pages


async def test_every_page_of_the_help_fits(party_of, language):
    async with party_of(members=2, phones=["Ann"], size=SMALL, language=language) as party:
        assert [await read_help(party, game) for game in ("perudo", "aapje")] == [2, 2]
        await start_aapje(party)
        change = ChangeTableSettings(WORDIEST_RULES, Layer.ROUND)
        await party.dealer.submit(party.server.voice_channel, change, Actor(party.users["Ann"], "Ann"))
        await throw(party)
        assert await read_help(party, "perudo") >= 2
        assert await read_help(party, "aapje") >= 3


@pytest.mark.parametrize("mid_round", [False, True])
async def test_a_tables_settings_fit_after_every_change(party_of, language, mid_round):
    async with party_of(members=2, phones=["Ann"], size=SMALL, language=language) as party:
        await start_aapje(party)
        if mid_round:
            await throw(party)
        await party.send("Ann", "/table settings")
        table = party.view.table.id

        async def press(verb, *arguments, choose=None):
            await party.press("Ann", verb, *arguments, choose=choose)
            return str(await seen_whole(party))

        await press("panel", "general")
        await press("panel_open")
        await press("panel", "aapje")
        for span in ("table", "round", "table"):
            await press("panel", f"{span}.{table}", "aapje")
            for preset in ("light", "heavy"):
                assert "✅" in await press("panel_preset", preset)
            await press("panel_preset", "aapje", choose="mexen")
            await press("panel_preset", "light")
            await press("panel", "aapje.more")
            await press("panel_pick", choose="aapje.double_goes_to")
            assert "✅" in await press("panel_set", "pointed")
            await press("panel", "aapje")
            if span == "table":
                await press("panel_preset", "aapje", choose="-reset")
        await press("panel", "perudo")
        await press("panel_preset", "perudo", choose="classic")
        await press("panel", "clock")
        await press("panel_pick", choose="timers.turn")
        assert "✅" in await press("panel_set", choose="120")
