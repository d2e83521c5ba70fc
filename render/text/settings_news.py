"""Telling a table that its settings changed: who did it, what, and from when it holds."""

from core.games import GAMES
from core.settings.declaration import Layer, Setting
from core.settings.layers import SETTINGS
from core.table.events import SettingsChanged
from core.table.table import Phase
from core.table.view import TableView
from render.text.layer_view import LayerView
from render.text.markup import lines, plain, small
from render.text.presets import changes_told, differences
from render.text.table_text import table_words
from render.words import Words


def announcement(event: SettingsChanged, view: TableView) -> str:
    words = table_words(view)
    layer_view = LayerView(view.layers, event.layer, words)
    by_moment: dict[str, list[str]] = {}
    # Forbidding or allowing overrides also changes whatever this table had set for itself.
    overridden = (
        (*view.table.settings, *view.table.round_settings) if "table.overrides" in event.changes else ()
    )
    keys = dict.fromkeys((*event.changes, *overridden))
    for key in keys:
        by_moment.setdefault(from_when(SETTINGS[key], event.layer, view, words), []).append(key)
    who = words(f"settings.news.{event.layer.name.lower()}", name=plain(event.by))
    if event.preset and not event.preset.partial:
        unusual = small(differences(event.preset.values, words))
        return lines(who, *changes_told(layer_view, keys, event.preset), unusual, *map(small, by_moment))
    return lines(who, *(lines(*map(layer_view.stated, due), small(when)) for when, due in by_moment.items()))


def from_when(setting: Setting, layer: Layer, view: TableView, words: Words) -> str:
    if setting.section not in GAMES:
        return words("settings.from.now")
    playing = view.table.phase is Phase.PLAYING
    if not playing or setting.section != view.table.kind or setting.reach < Layer.ROUND:
        moment = "next_game"
    elif view.game and view.game.between_rounds:
        moment = "this_round"
    else:
        moment = "next_round"
    span = "only" if layer is Layer.ROUND else "from"
    return words(f"settings.{span}.{moment}", game=words(f"{setting.section}.name"))
