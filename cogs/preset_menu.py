"""The menu of presets, in the lobby and in the settings panel."""

from collections.abc import Iterable

from discord import SelectOption

from cogs.controls import Control, menu
from core.settings.presets import Preset
from render.text.presets import about_preset, preset_name
from render.words import Words

LONGEST_DESCRIPTION = 100


def preset_menu(
    presets: Iterable[Preset],
    chosen: Preset | None,
    placeholder: str,
    words: Words,
    verb: str,
    *arguments: object,
) -> Control:
    options = (
        SelectOption(
            label=preset_name(preset, words),
            description=_shortened(about_preset(preset, words)),
            value=preset.key,
            emoji="💾" if preset.saved else None,
            default=preset == chosen,
        )
        for preset in presets
    )
    return menu(placeholder, options, verb, *arguments)


def _shortened(text: str) -> str:
    return (
        text
        if len(text) <= LONGEST_DESCRIPTION
        else f"{text[: LONGEST_DESCRIPTION - 3].rpartition(', ')[0]}, …"
    )
