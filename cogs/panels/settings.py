"""`/settings`, and the same panel for one table."""

from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.ext import commands

from cogs.panels.scope import Scope, change, look
from cogs.panels.settings_controls import page_rows, setting_rows, typing_form
from cogs.permissions import explain, lacking
from cogs.presses import press
from cogs.reply import Reply
from cogs.slash import slash
from core.dealer import Dealer
from core.refusal import Reason, Refused
from core.settings.declaration import BadValueError, Layer
from core.settings.layers import SETTINGS
from core.table.settings import Changes, OpenSettings
from render.post import Section
from render.text.markup import lines, small
from render.text.reading import read_setting
from render.text.refusals import refusal
from render.text.settings_news import from_when
from render.text.settings_panel import PAGES, PRESETS, not_saved, page_of, page_post, saved, setting_post

if TYPE_CHECKING:
    from cogs.bot import DiceBot


class SettingsPanel(commands.Cog):
    """Every press looks again at the settings and at the presser's rights."""

    def __init__(self, bot: "DiceBot") -> None:
        self._dealer = bot.dealer

    @app_commands.default_permissions(manage_guild=True)
    @slash("settings.command")
    async def settings(self, interaction: discord.Interaction) -> None:
        await show(self._dealer, Reply.of(interaction), Scope(Layer.SERVER), "general")

    @press("panel")
    async def turn_to(self, reply: Reply, scope: str, page: str) -> None:
        await show(self._dealer, reply, Scope.read(scope), page)

    @press("panel_span")
    async def change_span(self, reply: Reply, scope: str, page: str) -> None:
        await self.turn_to(reply, scope, page)

    @press("panel_pick")
    async def pick(self, reply: Reply, scope: str) -> None:
        panel, setting = await look(self._dealer, reply, Scope.read(scope)), SETTINGS[reply.values[0]]
        panel.require_rights()
        await reply.replace(setting_post(panel.sheet, setting), setting_rows(panel, setting))

    @press("panel_set")
    async def choose(self, reply: Reply, scope: str, key: str, value: str = "") -> None:
        chosen = SETTINGS[key].read(value or reply.values[0])
        await self._save(reply, Scope.read(scope), page_of(SETTINGS[key]), {key: chosen})

    @press("panel_preset")
    async def choose_preset(self, reply: Reply, scope: str, page: str, name: str) -> None:
        panel = await look(self._dealer, reply, Scope.read(scope))
        await self._save(reply, panel.scope, page, panel.sheet.differences(PRESETS[page][name]))

    @press("panel_reset")
    async def reset(self, reply: Reply, scope: str, subject: str) -> None:
        """A page, or one setting by its key."""
        panel = await look(self._dealer, reply, Scope.read(scope))
        settings = panel.sheet.on_page(subject) if subject in PAGES else [SETTINGS[subject]]
        keys = [setting.key for setting in settings if panel.sheet.sets(setting.key)]
        await self._save(reply, panel.scope, page_of(settings[0]), dict.fromkeys(keys))

    @press("panel_form")
    async def open_form(self, reply: Reply, scope: str, subject: str) -> None:
        panel = await look(self._dealer, reply, Scope.read(scope))
        panel.require_rights()
        await reply.form(typing_form(panel, subject))

    @press("panel_typed")
    async def read_form(self, reply: Reply, scope: str, page: str) -> None:
        panel, values, faults = await look(self._dealer, reply, Scope.read(scope)), {}, []
        for key, typed in reply.fields.items():
            try:
                values[key] = read_setting(SETTINGS[key], typed)
            except BadValueError as fault:
                faults.append(not_saved(panel.sheet, fault))
        await self._save(reply, panel.scope, page, panel.sheet.differences(values), lines(*faults))

    @press("panel_open")
    async def open_to(self, reply: Reply, scope: str, page: str, whom: str) -> None:
        at = Scope.read(scope)
        await self._dealer.submit(reply.channel, OpenSettings(whom == "all"), reply.actor, table=at.table)
        await show(self._dealer, reply, at, page)

    async def _save(self, reply: Reply, scope: Scope, page: str, changes: Changes, faults: str = "") -> None:
        await change(self._dealer, reply, scope, changes)
        panel = await look(self._dealer, reply, scope)
        view, words = panel.view, panel.sheet.words
        moments = dict.fromkeys(from_when(SETTINGS[key], scope.layer, view, words) for key in changes if view)
        notice = lines(saved(panel.sheet, changes), *map(small, moments), faults)
        await show(self._dealer, reply, scope, page, notice or words("settings.panel.unchanged"))


async def open_table_panel(bot: "DiceBot", reply: Reply) -> None:
    view = bot.dealer.view(reply.channel)
    if view is None:
        raise Refused(Reason.NO_TABLE)
    await show(bot.dealer, reply, Scope(Layer.TABLE, view.table.id), view.table.kind)


async def show(dealer: Dealer, reply: Reply, scope: Scope, page: str, notice: str = "") -> None:
    panel = await look(dealer, reply, scope)
    words, remark, sections = panel.sheet.words, "", []
    if panel.objection:
        remark = refusal(panel.objection, words, None)
    elif panel.view and panel.view.table.settings_open:
        remark = words("settings.panel.is_open")
    elif panel.view is None and page == "general":
        missing = lacking(reply.interaction.channel)
        status = explain(missing, words) if missing else words("settings.panel.permitted")
        sections = [Section(words("settings.panel.permissions"), status)]
    await reply.replace(page_post(panel.sheet, page, notice, remark, sections), page_rows(panel, page))
