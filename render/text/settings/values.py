"""A setting in words: what it is called, what it does, and what it may be."""

from core.settings.declaration import Setting, Value, Values
from core.settings.layers import SETTINGS
from render.spans import Bold, Text, joined
from render.text.typed.reading import language_name
from render.words import Words, languages


def label(setting: Setting, words: Words) -> str:
    return words(f"settings.{setting.key}.label")


def explanation(setting: Setting, words: Words) -> str:
    return words(f"settings.{setting.key}.help")


def shown(setting: Setting, value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("settings.on" if value else "settings.off")
    if words.has(named := f"settings.{setting.key}.choice.{value}"):
        return words(named)
    if isinstance(value, int):
        return words(f"settings.amount.{setting.unit}", count=value)
    if setting.key == "bot.language":
        return language_name(value)
    if setting.key == "table.time_zone":
        return value.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC−")
    return value or words(f"settings.{setting.key}.unset")


def about(setting: Setting, value: Value, words: Words) -> str:
    """What choosing this value means, if its name does not say it all."""
    key = f"settings.{setting.key}.about.{value}"
    return words(key) if words.has(key) else ""


def named_values(setting: Setting) -> tuple[str, ...]:
    """Its values other than numbers, as the config file writes them."""
    if setting.is_switch:
        return ("true", "false")
    return ("auto", *languages()) if setting.key == "bot.language" else setting.choices


def allowed(setting: Setting, words: Words) -> str:
    """The allowed values, worded to follow "must be"."""
    if words.has(free_text := f"settings.{setting.key}.allowed"):
        return words(free_text)
    options = [shown(setting, setting.read(value), words) for value in named_values(setting)]
    if setting.numbers:
        span = words("settings.range", low=setting.numbers[0], high=setting.numbers[-1])
        options = [span, *(f"“{option.lower()}”" for option in options)]
    return words.one_of(options)


def with_value(setting: Setting, value: Value, words: Words) -> Text:
    return f"{label(setting, words)}: ", Bold(shown(setting, value, words))


def stated(kind: str, values: Values, words: Words) -> Text:
    """Some of one game's settings, on a line."""
    return joined(
        (with_value(SETTINGS[f"{kind}.{name}"], value, words) for name, value in values.items()), ", "
    )
