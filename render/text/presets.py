"""A set of rules in few words: its name, and how it differs from the usual ones."""

from collections.abc import Collection

from core.settings.declaration import Value, Values
from core.settings.layers import SETTINGS
from core.settings.presets import Preset
from render.text.layer_view import LayerView
from render.text.markup import plain
from render.text.settings import label, shown
from render.words import Words


def preset_name(preset: Preset | None, words: Words) -> str:
    """Without markup, for a button or a menu."""
    if preset is None:
        return words("presets.own")
    return preset.saved.name if preset.saved else words(f"{preset.game}.preset.{preset.key}.name")


def about_preset(preset: Preset, words: Words) -> str:
    if preset.saved:
        return differences(preset.values, words) or words("presets.usual")
    return words(f"{preset.game}.preset.{preset.key}.about")


def rules_line(layer_view: LayerView, game: str) -> str:
    """Such as "📜 **Mexen**: a stake of 2, …". For the usual rules it is empty."""
    words = layer_view.words
    if not (unusual := differences(layer_view.rules(game), words)):
        return ""
    name = plain(preset_name(layer_view.preset_in_force(game), words))
    return words("presets.line", name=name, differences=unusual)


def changes_told(layer_view: LayerView, keys: Collection[str], preset: Preset | None) -> list[str]:
    """A line for each setting. A preset of all rules goes by its name, but for what a stronger layer overrules."""
    if not keys or preset is None or preset.partial:
        return [layer_view.stated(key) for key in keys]
    overruled = (key for key in preset.values if layer_view.layers.lookup(key)[0] != layer_view.value(key))
    name = layer_view.words("presets.named", name=plain(preset_name(preset, layer_view.words)))
    return [name, *map(layer_view.stated, overruled)]


def differences(rules: Values, words: Words) -> str:
    """The basic ones come last, since a menu cuts this short and a panel shows those anyway."""
    unusual = (key for key, value in rules.items() if value != SETTINGS[key].default)
    in_order = sorted(unusual, key=lambda key: (SETTINGS[key].basic, SETTINGS[key].numbers is None))
    return ", ".join(_in_brief(key, rules[key], words) for key in in_order)


def _in_brief(key: str, value: Value, words: Words) -> str:
    setting = SETTINGS[key]
    for phrase in (f"presets.brief.{key}.{value}", f"presets.brief.{key}.any"):
        if words.has(phrase):
            return words(phrase, count=value)
    return f"{label(setting, words)}: {shown(setting, value, words)}"
