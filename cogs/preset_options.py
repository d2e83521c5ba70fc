"""Presets as the options of a menu, in the lobby and in the settings panel."""

from collections.abc import Iterable

from discord import SelectOption

from core.settings.presets import Preset
from render.text.markup import fit
from render.text.presets import about_preset, preset_name
from render.words import Words

LONGEST_DESCRIPTION = 100


def preset_options(presets: Iterable[Preset], chosen: Preset | None, words: Words) -> list[SelectOption]:
    return [
        SelectOption(
            label=preset_name(preset, words),
            description=fit(about_preset(preset, words).split(", "), LONGEST_DESCRIPTION, ", "),
            value=preset.key,
            emoji="💾" if preset.saved else None,
            default=preset == chosen,
        )
        for preset in presets
    ]
