"""What each number among the settings counts."""

from core.settings.declaration import Setting

_UNITS = {
    "bot.keep_days": "days",
    "perudo.dice": "dice",
    "table.volume": "percent",
    "timers.idle": "minutes",
    "timers.time_outs": "turns",
}

SECONDS_IN = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}


def unit_of(setting: Setting) -> str:
    return _UNITS.get(setting.key, "seconds" if setting.section == "timers" else "sips")
