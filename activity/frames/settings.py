"""The table's settings, for whoever may change them."""

from msgspec.structs import replace

from activity.frames.buttons import buttons
from activity.frames.frame import Field, Section
from activity.frames.orders import order_for
from core.commands.presets import PickPreset
from core.commands.settings import ChangeTableSettings, OpenSettings
from core.settings.declaration import Layer, Setting, Value
from core.settings.presets import Preset
from core.table.server import PARTY
from render.table.reader import Reader
from render.table.told import Control
from render.text.settings.layer_view import MORE, LayerView
from render.text.settings.presets import preset_name
from render.text.settings.values import explanation, label, named_values, shown
from render.words import Words

MOST_LISTED = 101
ONLY_ON_DISCORD = ("bot.language", "table.visitors", "timers.grace", "timers.reminder")


def settings_sections(reader: Reader, layer: Layer) -> list[Section]:
    words = reader.words
    kind = reader.table.kind
    layers = LayerView.of_table(reader.view, layer, reader.words)
    in_force, is_open = layers.preset_in_force(kind), reader.table.choices.open_to_all

    def pick(preset: Preset) -> Control:
        chosen = not layers.differences(preset.values) if preset.partial else preset == in_force
        command, name = PickPreset(kind, preset.key, layer), preset_name(preset, words)
        return Control(
            f"preset-{preset.key}", name, command, reader.may(command), "primary" if chosen else ""
        )

    def section(title: str, page: str, *controls: Control) -> Section:
        fields = fields_on(layers, page, at_party=reader.table.guild == PARTY)
        staying = [replace(button, stays=True) for button in buttons(reader, controls)]
        return Section(words(title), staying, fields, order_for(ChangeTableSettings({}, layer)))

    share = Control(
        "open_settings",
        words(f"settings.panel.open_to.{'host' if is_open else 'all'}"),
        OpenSettings(not is_open),
    )
    found = (
        section(f"{kind}.name", kind, *map(pick, layers.presets(kind))),
        section("settings.panel.more", kind + MORE),
        section("live.settings.clock", "clock"),
        section("live.settings.general", "general", *([share] if reader.may(share.command) else ())),
    )
    return [each for each in found if each.fields]


def fields_on(layers: LayerView, page: str, *, at_party: bool) -> list[Field]:
    settings = (each for each in layers.on_page(page) if not (at_party and each.key in ONLY_ON_DISCORD))
    return [_field(setting, layers.value(setting.key), layers.words) for setting in settings]


def _field(setting: Setting, value: Value, words: Words) -> Field:
    field = Field(setting.key, label(setting, words), explanation(setting, words), value)
    numbers = setting.numbers or range(0)
    if len(numbers) > MOST_LISTED:
        field.span = numbers[0], numbers[-1]
    elif numbers or named_values(setting):
        field.options = [
            (each, shown(setting, each, words))
            for each in (*map(setting.read, named_values(setting)), *numbers)
        ]
    return field
