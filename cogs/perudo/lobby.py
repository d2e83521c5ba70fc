"""Opening a table for Perudo, and choosing its rules."""

import discord
from discord import SelectOption

from cogs.controls import Control, Rows, button, menu
from cogs.reply import Reply
from cogs.router import press
from cogs.slash import slash
from cogs.table.cog import TableCog
from core.commands.offers import PersonalView
from core.commands.settings import ChangeTableSettings
from core.perudo.rules import PRESETS
from core.settings.declaration import Layer
from render.text.layer_view import LayerView
from render.text.table_text import TableText

LARGE_LOBBY = 6
QUICK_DICE = 3


class PerudoLobby(TableCog):
    @slash("commands.perudo")
    async def perudo(self, interaction: discord.Interaction) -> None:
        await self.open_table(Reply.of(interaction), "perudo")

    @press("preset")
    async def pick_preset(self, reply: Reply, table: str) -> None:
        await self.do(reply, ChangeTableSettings(PRESETS[reply.values[0]]), table)

    @press("quick")
    async def quick_game(self, reply: Reply, table: str) -> None:
        await self.do(reply, ChangeTableSettings({"perudo.dice": QUICK_DICE}), table)


def controls(texts: TableText) -> tuple[list[Control], Rows]:
    table, view = texts.table, texts.view
    if not PersonalView.of_host(view).may(ChangeTableSettings({})):
        return [], []
    quick = button(texts.words("buttons.quick", count=QUICK_DICE), "quick", table.id, emoji="⚡")
    slow = len(table.seats) >= LARGE_LOBBY and view.settings.perudo.dice > QUICK_DICE
    return [quick] if slow else [], [[_preset_menu(texts)]]


def _preset_menu(texts: TableText) -> Control:
    words, chosen = (
        texts.words,
        LayerView(texts.view.layers, Layer.ROUND, texts.words).preset_in_force("perudo"),
    )
    presets = (
        SelectOption(
            label=words(f"perudo.preset.{name}.name"),
            description=words(f"perudo.preset.{name}.about"),
            value=name,
            default=name == chosen,
        )
        for name in PRESETS
    )
    return menu(words("buttons.preset"), presets, "preset", texts.table.id)
