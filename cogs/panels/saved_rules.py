"""An admin's panel under a game's settings: saving its rules under a name, and choosing the server's default."""

from discord import ButtonStyle

from cogs.cog import Cog
from cogs.interactions.reply import Reply
from cogs.interactions.router import press
from cogs.messages.components import Component, answers, button, form, menu, name_field, options
from cogs.panels.scope import Panel, Scope, load_panel
from core.commands.presets import DeletePreset, PickServerPreset, SavePreset
from core.refusal import Reason, Refused
from core.settings.presets import find_preset
from core.table.names import tidy_name
from render.table.refusals import refusal
from render.text.markup import lines, markdown_lines, plain
from render.text.settings.presets import preset_name, preset_options
from render.text.settings.saved_rules import built_in_names, default_preset, overview_post, preset_post


class SavedRules(Cog):
    """The scope says whose rules are the current ones: the server's, or a table's."""

    @press("saved")
    async def overview(self, reply: Reply, scope: str, game: str, *, notice: str = "") -> None:
        await show_saved(reply, await self._admin_panel(reply, scope), game, notice)

    @press("saved_pick")
    async def show_one(self, reply: Reply, scope: str, game: str, key: str = "") -> None:
        layer_view = (await self._admin_panel(reply, scope)).layer_view
        words, preset = layer_view.words, find_preset(game, key or reply.values[0], layer_view.saved)
        at, may_choose = (scope, game, preset.key), preset != default_preset(layer_view, game)
        choose = words("presets.saved.make_default")
        rows = [
            [button(choose, "saved_default", *at, style=ButtonStyle.primary, enabled=may_choose)],
            [_back(reply, scope, game), button(words("presets.saved.delete"), "saved_ask", *at)],
        ]
        await reply.replace(preset_post(layer_view, preset), rows)

    @press("saved_form")
    async def ask_name(self, reply: Reply, scope: str, game: str) -> None:
        reply.actor.require_admin()
        words = reply.words
        name = name_field(words("presets.saved.name"), words("presets.saved.hint"))
        await reply.form(form(words("presets.saved.form"), [name], "saved_named", scope, game))

    @press("saved_named")
    async def save(self, reply: Reply, scope: str, game: str) -> None:
        try:
            await self._save(reply, scope, game, reply.fields["name"], overwrite=False)
        except Refused as refused:
            if refused.reason is not Reason.PRESET_NAME_TAKEN:
                raise
            words, key = reply.words, str(refused.details["preset"])
            default = default_preset((await self._admin_panel(reply, scope)).layer_view, game)
            warning = words("presets.saved.replaces_default") if default and default.key == key else ""
            rows = answers(
                button(words("presets.saved.overwrite"), "saved_replace", scope, game, key),
                _back(reply, scope, game),
                button(words("presets.saved.other_name"), "saved_form", scope, game),
            )
            await reply.replace(
                lines(markdown_lines(refusal(refused, words)), words("presets.saved.replace"), warning), rows
            )

    @press("saved_replace")
    async def overwrite(self, reply: Reply, scope: str, game: str, key: str) -> None:
        await self._save(reply, scope, game, await self._preset_name(reply, scope, game, key), overwrite=True)

    @press("saved_default")
    async def make_default(self, reply: Reply, scope: str, game: str, key: str) -> None:
        await self.submit_to_server(reply, PickServerPreset(game, key))
        await self.show_one(reply, scope, game, key)

    @press("saved_ask")
    async def ask_to_delete(self, reply: Reply, scope: str, game: str, key: str) -> None:
        words, name = reply.words, await self._preset_name(reply, scope, game, key)
        sure = button(words("presets.saved.delete"), "saved_delete", scope, game, key)
        await reply.replace(
            words("presets.saved.sure", name=plain(name)), answers(sure, _back(reply, scope, game))
        )

    @press("saved_delete")
    async def delete(self, reply: Reply, scope: str, game: str, key: str) -> None:
        name = await self._preset_name(reply, scope, game, key)
        await self.submit_to_server(reply, DeletePreset(key))
        await self.overview(reply, scope, game, notice=reply.words("presets.saved.deleted", name=plain(name)))

    async def _save(self, reply: Reply, scope: str, game: str, name: str, *, overwrite: bool) -> None:
        rules = (await self._admin_panel(reply, scope)).layer_view.rules(game)
        command = SavePreset(game, name, rules, overwrite, built_in_names(game))
        await self.submit_to_server(reply, command)
        notice = reply.words("presets.saved.done", name=plain(tidy_name(name)))
        await self.overview(reply, scope, game, notice=notice)

    async def _preset_name(self, reply: Reply, scope: str, game: str, key: str) -> str:
        saved = (await self._admin_panel(reply, scope)).layer_view.saved
        return preset_name(find_preset(game, key, saved), reply.words)

    async def _admin_panel(self, reply: Reply, scope: str) -> Panel:
        reply.actor.require_admin()
        return await load_panel(self.dealer, reply, Scope.read(scope))


async def show_saved(reply: Reply, panel: Panel, game: str, notice: str = "") -> None:
    reply.actor.require_admin()
    layer_view, words, at = panel.layer_view, panel.words, (panel.scope, game)
    listed = options(
        preset_options((preset for preset in layer_view.presets(game) if preset.saved), None, words)
    )
    rows = [
        [menu(words("presets.saved.pick"), listed, "saved_pick", *at)] if listed else [],
        [
            button(words("settings.panel.back"), "panel", *at),
            button(words("presets.saved.save"), "saved_form", *at, style=ButtonStyle.primary),
        ],
    ]
    await reply.replace(overview_post(layer_view, game, notice), rows)


def _back(reply: Reply, scope: str, game: str) -> Component:
    return button(reply.words("settings.panel.back"), "saved", scope, game)
