"""Seeded settings, drawn from their declarations so that a new one is tried too."""

from core.settings.layers import SETTINGS


def any_value(setting, random):
    if setting.is_switch:
        return random.random() < 0.5
    if numbers := setting.numbers:
        return random.choice((numbers[0], numbers[1], numbers[-1], random.choice(numbers), *setting.choices))
    return random.choice(setting.choices or (setting.default,))


def any_settings(game, random):
    """By their names within the game."""
    settings = (setting for setting in SETTINGS.values() if setting.section == game)
    return {setting.name: any_value(setting, random) for setting in settings if random.random() < 0.6}
