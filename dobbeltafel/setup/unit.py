"""Asking whether the group counts sips or points."""

from dobbeltafel.commands import complain
from dobbeltafel.config import Config
from dobbeltafel.setup.config_file import save_setting
from dobbeltafel.setup.terminal import ask, say
from render.words import Words


def ask_unit(config: Config, words: Words) -> None:
    """Unless the config sets the unit already. An empty answer leaves it at sips."""
    if "table.unit" in config.values:
        return
    say(words("setup.unit.about"))
    while typed := (ask(words("setup.unit.ask")) or "").strip("\"'").casefold():
        if unit := {"s": "sips", "p": "points"}.get(typed[0]):
            save_setting(config, "table.unit", unit, words)
            return
        complain(words("setup.unit.unclear"))
