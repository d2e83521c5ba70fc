"""The settings as one layer sees them, on pages: two for each game, and two for the rest."""

from dataclasses import dataclass, field
from typing import Self

from core.games import GAMES
from core.settings.declaration import Layer, Setting, Value, Values, declared_in
from core.settings.layers import SETTINGS, Layers
from core.settings.presets import Preset, SavedPreset, preset_for, presets_of
from core.table.view import TableView
from render.spans import Text
from render.text.settings.values import shown, with_value
from render.words import Words

_COMMON_PAGES = {"bot": "general", "table": "general", "timers": "clock"}
MORE = ".more"
"""Added to a game's name, it names the page with that game's less common rules."""


def page_of(setting: Setting) -> str:
    if setting.section not in GAMES:
        return _COMMON_PAGES.get(setting.section, setting.section)
    has_basics = any(each.basic for each in declared_in(GAMES[setting.section].rules))
    return setting.section + MORE if has_basics and not setting.basic else setting.section


@dataclass(frozen=True, slots=True)
class LayerView:
    """The settings as one layer sees them, in one reader's words."""

    layers: Layers
    layer: Layer
    words: Words
    players: int = 0
    """The number of players at the table, if there is one."""
    this_round: Values = field(default_factory=dict)
    """The rules of the round under way, by key. No layer has them once it has begun."""
    saved: tuple[SavedPreset, ...] = ()
    picked: str = ""
    """The preset that was last chosen at the table."""

    @classmethod
    def of_table(cls, view: TableView, layer: Layer, words: Words) -> Self:
        players, picked = len(view.table.seats), view.table.choices.preset
        return cls(view.layers, layer, words, players, _this_round(view), view.saved_presets, picked)

    @property
    def pages(self) -> list[str]:
        return sorted(GAMES) if self.layer is Layer.ROUND else ["general", *sorted(GAMES), "clock"]

    def on_page(self, page: str) -> list[Setting]:
        """The page's settings that this layer may set. The sips come first, as they are changed most."""
        found = (each for each in SETTINGS.values() if page_of(each) == page and each.reach >= self.layer)
        return sorted(found, key=lambda setting: not setting.name.startswith("sips."))

    def set_under(self, page: str) -> list[str]:
        """The keys that this layer sets, on this page and on the one under it."""
        return [each.key for each in self.on_page(page) + self.on_page(page + MORE) if self.sets(each.key)]

    def value(self, key: str) -> Value:
        return self.layers.lookup(key, self.layer)[0]

    def inherited(self, key: str) -> Value:
        """The value that a reset would leave."""
        return self.layers.lookup(key, Layer(self.layer - 1))[0]

    def sets(self, key: str) -> bool:
        return self.layers.lookup(key, self.layer)[1] is self.layer

    def differences(self, values: Values) -> dict[str, Value]:
        return self.layers.differences(values, self.layer)

    def rules(self, game: str) -> Values:
        return {each.key: self.value(each.key) for each in declared_in(GAMES[game].rules, game)}

    def presets(self, game: str) -> tuple[Preset, ...]:
        return presets_of(game, self.saved)

    def preset_in_force(self, game: str) -> Preset | None:
        return preset_for(self.rules(game), self.presets(game), self.picked)

    def stated(self, key: str) -> Text:
        """A setting and its value, and the value that beats it if a stronger layer has one."""
        setting, value = SETTINGS[key], self.value(key)
        text = with_value(setting, value, self.words)
        strongest, layer = self.layers.lookup(key)
        if strongest == value:
            return text
        return text, f" ({_source(layer, self.words)}: {shown(setting, strongest, self.words)})"

    def in_force(self, key: str) -> str:
        """A remark with the value that the round under way is played by, if that differs from this layer's."""
        value = self.this_round.get(key, self.value(key))
        if value == self.value(key):
            return ""
        return self.words("settings.panel.this_round", value=shown(SETTINGS[key], value, self.words))

    def source(self, key: str) -> str:
        return _source(self.layers.lookup(key, self.layer)[1], self.words)


def _this_round(view: TableView) -> Values:
    if view.game is None or view.game.between_rounds:
        return {}
    kind, rules = view.kind, view.rules_in_force(view.table.kind)
    return {each.key: getattr(rules, each.attribute) for each in declared_in(kind.rules, kind.name)}


def _source(layer: Layer, words: Words) -> str:
    return words(f"settings.source.{layer.name.lower()}")
