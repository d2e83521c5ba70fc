"""The settings that every table of a party starts with, and its saved rules. Only its admin gets these."""

from activity.frames.buttons import asking_first
from activity.frames.frame import Button, Entry, Section
from activity.frames.settings import fields_on
from activity.panels.panel import Context
from core.games import GAMES
from core.settings.declaration import Layer
from render.spans import Name
from render.table.told import Line
from render.text.settings.layer_view import MORE, LayerView
from render.text.settings.presets import preset_name, rules_line


async def settings(context: Context) -> list[Section]:
    words, layers = context.words, await _layers(context)
    titles = {"general": words("live.settings.general")}
    for game in GAMES:
        name = words(f"{game}.name")
        titles |= {game: name, game + MORE: f"{name} · {words('settings.panel.more')}"}
    titles["clock"] = words("live.settings.clock")
    found = (
        Section(
            title, _presets(layers, page), fields_on(layers, page, at_party=True), {"do": "party_settings"}
        )
        for page, title in titles.items()
    )
    return [section for section in found if section.fields]


def _presets(layers: LayerView, game: str) -> list[Button]:
    if game not in GAMES:
        return []
    in_force, order = layers.preset_in_force(game), {"do": "party_preset", "game": game}
    return [
        Button(
            f"preset-{game}-{preset.key}",
            preset_name(preset, layers.words),
            order | {"preset": preset.key},
            "primary" if preset == in_force else "",
            stays=True,
        )
        for preset in layers.presets(game)
    ]


async def saved_rules(context: Context) -> list[Section]:
    words, layers = context.words, await _layers(context)

    def of(game: str) -> Section:
        deletions = [
            asking_first(
                f"delete-{saved.key}",
                words("party.delete_rules", name=saved.name),
                {"do": "delete_rules", "preset": saved.key},
                words.text("presets.saved.sure", name=Name(saved.name)),
            )
            for saved in layers.saved
            if saved.game == game
        ]
        save = Entry(
            words("presets.saved.name"), words("presets.saved.form"), {"do": "save_rules", "game": game}
        )
        current = Line(rules_line(layers, game) or words("presets.usual"))
        return Section(words(f"{game}.name"), deletions, lines=[current], entry=save)

    return [Section(lines=[Line(words("party.saving"), small=True)]), *map(of, GAMES)]


async def _layers(context: Context) -> LayerView:
    server = await context.services.dealer.server(context.viewer.session.guild)
    return LayerView(context.layers, Layer.SERVER, context.words, saved=server.presets)
