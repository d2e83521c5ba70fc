"""The table's settings, for whoever may change them."""

from activity.frame import Button, Field, Section
from activity.game import offered
from activity.text import said
from core.commands.offers import PersonalView
from core.commands.presets import PickPreset
from core.settings.declaration import Layer, Setting, Value
from core.settings.presets import Preset
from render.text.layer_view import MORE, LayerView
from render.text.presets import preset_name
from render.text.settings import explanation, label, named_values, shown
from render.words import Words

MOST_LISTED = 101


def sections(personal: PersonalView, words: Words) -> list[Section]:
    kind, layers = personal.table.kind, LayerView.of_table(personal.view, Layer.TABLE, words)
    in_force = layers.preset_in_force(kind)

    def preset_button(preset: Preset) -> Button:
        chosen = not layers.differences(preset.values) if preset.partial else preset == in_force
        order = offered(personal, PickPreset(kind, preset.key))
        return Button(
            f"preset-{preset.key}", said(preset_name(preset, words)), order, "chosen" if chosen else ""
        )

    def fields(page: str) -> list[Field]:
        return [_field(setting, layers.value(setting.key), words) for setting in layers.on_page(page)]

    found = (
        Section(words(f"{kind}.name"), list(map(preset_button, layers.presets(kind))), fields(kind)),
        Section(words("settings.panel.more"), [], fields(kind + MORE)),
        *(Section(words(f"live.settings.{page}"), [], fields(page)) for page in ("clock", "general")),
    )
    return [section for section in found if section.fields]


def _field(setting: Setting, value: Value, words: Words) -> Field:
    field = Field(setting.key, label(setting, words), explanation(setting, words), value)
    numbers = setting.numbers or range(0)
    if len(numbers) > MOST_LISTED:
        field.span = numbers[0], numbers[-1]
    else:
        field.options = [
            (each, shown(setting, each, words))
            for each in (*map(setting.read, named_values(setting)), *numbers)
        ]
    return field
