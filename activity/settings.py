"""The table's settings, for whoever may change them."""

from activity.frame import Button, Field, Section
from activity.game import offered
from activity.text import said
from core.commands.offers import PersonalView
from core.commands.settings import ChangeTableSettings
from core.settings.declaration import Layer, Setting, Value
from render.text.layer_view import LayerView, preset_name
from render.text.settings import explanation, label, named_values, shown
from render.words import Words

MOST_LISTED = 101


def sections(personal: PersonalView, words: Words) -> list[Section]:
    kind, layers = personal.table.kind, LayerView(personal.view.layers, Layer.TABLE, words)
    presets = [
        Button(
            f"preset-{name}",
            said(preset_name(kind, name, words)),
            offered(personal, ChangeTableSettings(values)),
            "" if layers.differences(values) else "chosen",
        )
        for name, values in personal.view.kind.presets.items()
    ]

    def fields(page: str) -> list[Field]:
        return [_field(setting, layers.value(setting.key), words) for setting in layers.on_page(page)]

    return [
        Section(words(f"{kind}.name"), presets, fields(kind)),
        *(Section(words(f"live.settings.{page}"), [], fields(page)) for page in ("clock", "general")),
    ]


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
