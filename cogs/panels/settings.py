"""`/settings`, and the same panel for one table."""

from collections.abc import Collection

from discord import app_commands

from cogs.cog import Cog
from cogs.interactions.reply import Reply, UserError
from cogs.interactions.router import press
from cogs.interactions.slash import slash
from cogs.members.permissions import explain, lacking, why_shut_out
from cogs.panels.page_controls import MANAGE_SAVED, RESET_RULES, page_rows
from cogs.panels.saved_rules import show_saved
from cogs.panels.scope import Panel, Scope, load_panel
from cogs.panels.value_controls import form_keys, setting_rows, typing_form
from core.commands.presets import PickPreset, PickServerPreset
from core.commands.settings import Changes, ChangeServerSettings, ChangeTableSettings, OpenSettings
from core.settings.declaration import BadValueError, Layer
from core.settings.layers import SETTINGS
from core.settings.presets import Preset, find_preset
from render.post import Section
from render.table.refusals import refusal
from render.table.settings_news import from_when
from render.text.markup import lines, markdown_lines, small
from render.text.settings.layer_view import page_of
from render.text.settings.panel import PanelPage, not_saved, saved_elsewhere, setting_post
from render.text.typed.reading import read_setting


class SettingsPanel(Cog):
    """Every press reads the settings again, and checks the presser's rights."""

    @app_commands.default_permissions(manage_guild=True)
    @slash("settings.command")
    async def settings(self, reply: Reply) -> None:
        await self.show_page(reply, str(Scope(Layer.SERVER)), "general")

    @press("table_settings")
    async def open_for_table(self, reply: Reply, table: str | None = None) -> None:
        at = reply.press.view(None if table is None else int(table)).table
        await self.show_page(reply, str(Scope(Layer.TABLE, at.id)), at.kind)

    @press("panel")
    async def show_page(self, reply: Reply, scope: str, page: str) -> None:
        await _show(reply, await self._load(reply, scope), page)

    @press("panel_pick")
    async def pick(self, reply: Reply, scope: str) -> None:
        panel, setting = await self._load(reply, scope), SETTINGS[reply.values[0]]
        panel.require_rights()
        await reply.replace(setting_post(panel.layer_view, setting), setting_rows(panel, setting))

    @press("panel_set")
    async def choose(self, reply: Reply, scope: str, key: str, value: str = "") -> None:
        chosen = SETTINGS[key].read(value or reply.values[0])
        await self._save(reply, Scope.read(scope), page_of(SETTINGS[key]), {key: chosen})

    @press("panel_preset")
    async def choose_preset(self, reply: Reply, scope: str, game: str, key: str = "") -> None:
        before = await self._load(reply, scope)
        if reply.values == [MANAGE_SAVED]:
            return await show_saved(reply, before, game)
        if reply.values == [RESET_RULES]:
            return await self.reset(reply, scope, game)
        preset = find_preset(game, key or reply.values[0], before.layer_view.saved)
        if before.scope.layer is Layer.SERVER:
            await self.submit_to_server(reply, PickServerPreset(game, preset.key))
        else:
            await reply.press.submit(PickPreset(game, preset.key, before.scope.layer), before.scope.table)
        changed = before.layer_view.differences(preset.values_for(before.scope.layer))
        return await self._confirm(reply, before.scope, game, changed, preset=preset)

    @press("panel_reset")
    async def reset(self, reply: Reply, scope: str, subject: str) -> None:
        """The subject is one setting's key, or a page, which then includes its More rules."""
        panel = await self._load(reply, scope)
        layer_view = panel.layer_view
        keys = [subject] if subject in SETTINGS else layer_view.set_under(subject)
        resets: Changes = dict.fromkeys(filter(layer_view.sets, keys))
        # Of several resets, only those that change a value are confirmed.
        confirmed = layer_view.layers.news(resets, layer_view.layer) if len(resets) > 1 else resets
        await self._change(reply, panel.scope, resets)
        await self._confirm(reply, panel.scope, _page_for(subject), confirmed)

    @press("panel_form")
    async def open_form(self, reply: Reply, scope: str, subject: str) -> None:
        panel = await self._load(reply, scope)
        panel.require_rights()
        await reply.form(typing_form(panel, subject))

    @press("panel_typed")
    async def read_form(self, reply: Reply, scope: str, subject: str, *opened_with: str) -> None:
        """A field that was left alone is not saved, since someone else may have changed that setting meanwhile."""
        if len(opened_with) != len(keys := form_keys(subject)):
            raise UserError(reply.words("refusals.unknown_button"))
        panel, values, faults = await self._load(reply, scope), {}, []
        untouched = set(zip(keys, opened_with, strict=True))
        for key, typed in reply.fields.items():
            try:
                values[key] = read_setting(SETTINGS[key], typed)
            except BadValueError as fault:
                faults.append(not_saved(panel.layer_view, fault))
        changed = {key: value for key, value in values.items() if (key, str(value)) not in untouched}
        await self._save(
            reply, panel.scope, _page_for(subject), panel.layer_view.differences(changed), lines(*faults)
        )

    @press("panel_open")
    async def open_to(self, reply: Reply, scope: str, page: str, whom: str) -> None:
        await reply.press.submit(OpenSettings(whom == "all"), Scope.read(scope).table)
        await self.show_page(reply, scope, page)

    async def _load(self, reply: Reply, scope: str) -> Panel:
        return await load_panel(self.dealer, reply, Scope.read(scope))

    async def _change(self, reply: Reply, scope: Scope, changes: Changes) -> None:
        if scope.layer is Layer.SERVER:
            await self.submit_to_server(reply, ChangeServerSettings(changes))
        else:
            await reply.press.submit(ChangeTableSettings(changes, scope.layer), scope.table)

    async def _save(self, reply: Reply, scope: Scope, page: str, changes: Changes, faults: str = "") -> None:
        await self._change(reply, scope, changes)
        await self._confirm(reply, scope, page, changes, faults)

    async def _confirm(
        self,
        reply: Reply,
        scope: Scope,
        page: str,
        keys: Collection[str],
        faults: str = "",
        preset: Preset | None = None,
    ) -> None:
        panel = await load_panel(self.dealer, reply, scope)
        view, words = panel.view, panel.words
        moments = dict.fromkeys(from_when(SETTINGS[key], scope.layer, view, words) for key in keys if view)
        notice = lines(saved_elsewhere(panel.layer_view, page, keys, preset), *map(small, moments), faults)
        if not (keys or faults):
            notice = words("settings.panel.unchanged")
        await _show(reply, panel, page, keys, notice)


def _page_for(subject: str) -> str:
    return page_of(SETTINGS[subject]) if subject in SETTINGS else subject


async def _show(
    reply: Reply, panel: Panel, page: str, changed: Collection[str] = (), notice: str = ""
) -> None:
    words, remark, sections = panel.words, "", []
    if panel.read_only_because:
        remark = markdown_lines(refusal(panel.read_only_because, words))
    elif panel.view and panel.view.table.choices.open_to_all:
        remark = words("settings.panel.is_open")
    elif panel.view is None and page == "general":
        missing = lacking(reply.interaction.channel)
        status = explain(missing, words) if missing else words("settings.panel.permitted")
        obstacle = await why_shut_out(reply.interaction, words)
        sections = [Section(words("settings.panel.permissions"), obstacle or status)]
    rows = [row for row in page_rows(panel, page) if row]
    content = PanelPage(panel.layer_view, page, changed, notice, remark, tuple(sections))
    await reply.replace(content.post(len(rows)), rows)
