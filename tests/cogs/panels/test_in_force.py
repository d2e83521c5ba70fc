"""What the panel and the help say while a round is played by rules of its own."""

import re

from core.commands.settings import ChangeTableSettings
from core.settings.declaration import Layer
from core.table.actor import Actor
from tests.cogs.playing import throw


async def test_the_help_and_the_panel_give_what_holds_for_this_round(server):
    bo = server.bo
    await server.play("aapje", bo, server.cy)
    change = ChangeTableSettings({"aapje.sips.normal": 4}, Layer.ROUND)
    await server.bot.dealer.submit(server.channel.id, change, Actor(bo.id, "Bo"))
    await throw(server, bo, "54")
    rules = await bo.read_help()
    assert "4 sips for each other player" in rules
    assert "For this round only" in rules
    assert "this round: **4 sips**" in await bo.slash("table settings")


async def test_a_refused_value_is_the_last_thing_above_the_buttons(server):
    bo = server.bo
    await bo.slash("aapje")
    await bo.slash("table settings")
    await bo.press(re.compile("^dt:panel_form:"))
    typed = {"normal": "25", "aapje": "3", "thirty_one": "1", "double": "pips"}
    answer = await bo.submit(**{f"aapje.sips.{name}": value for name, value in typed.items()})
    *above, refused = answer.splitlines()
    assert any(line.startswith("✅ Aapje: **3 sips**") for line in above)
    assert refused.startswith("⚠️")
    assert "25" in refused
