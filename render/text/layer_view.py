"""The settings as one layer sees them, on pages: one for each game, and two for the rest."""

from dataclasses import dataclass, field

from core.games import GAMES
from core.settings.declaration import Layer, Setting, Value, Values
from core.settings.layers import SETTINGS, Layers
from render.text.settings import label, shown
from render.words import Words

_COMMON_PAGES = {"bot": "general", "table": "general", "timers": "clock"}


def page_of(setting: Setting) -> str:
    return _COMMON_PAGES.get(setting.section, setting.section)


@dataclass(frozen=True, slots=True)
class LayerView:
    """The settings as one layer sees them, in one reader's words."""

    layers: Layers
    layer: Layer
    words: Words
    players: int = 0
    """At the table, if there is one."""
    this_round: Values = field(default_factory=dict)
    """The rules of the round under way, by key. No layer has them once it has begun."""

    @property
    def pages(self) -> list[str]:
        return sorted(GAMES) if self.layer is Layer.ROUND else ["general", *sorted(GAMES), "clock"]

    def on_page(self, page: str) -> list[Setting]:
        """Those that this layer may set. The sips come first, as they are changed most."""
        found = (each for each in SETTINGS.values() if page_of(each) == page and each.reach >= self.layer)
        return sorted(found, key=lambda setting: not setting.name.startswith("sips."))

    def value(self, key: str) -> Value:
        return self.layers.lookup(key, self.layer)[0]

    def inherited(self, key: str) -> Value:
        """What a reset would leave."""
        return self.layers.lookup(key, Layer(self.layer - 1))[0]

    def sets(self, key: str) -> bool:
        return self.layers.lookup(key, self.layer)[1] is self.layer

    def differences(self, values: Values) -> dict[str, Value]:
        return {key: value for key, value in values.items() if value != self.value(key)}

    def preset_in_force(self, game: str) -> str | None:
        return next(
            (name for name, values in GAMES[game].presets.items() if not self.differences(values)), None
        )

    def stated(self, key: str) -> str:
        """A setting and its value, and the value that beats it if a stronger layer has one."""
        setting, value = SETTINGS[key], self.value(key)
        text = f"{label(setting, self.words)}: **{shown(setting, value, self.words)}**"
        strongest, layer = self.layers.lookup(key)
        if strongest == value:
            return text
        return f"{text} ({_source(layer, self.words)}: {shown(setting, strongest, self.words)})"

    def in_force(self, key: str) -> str:
        """The value that the round under way is played by, if that is another."""
        value = self.this_round.get(key, self.value(key))
        if value == self.value(key):
            return ""
        return self.words("settings.panel.this_round", value=shown(SETTINGS[key], value, self.words))

    def source(self, key: str) -> str:
        return _source(self.layers.lookup(key, self.layer)[1], self.words)


def preset_name(game: str, preset: str | None, words: Words) -> str:
    return words(f"{game}.preset.{preset or 'own'}.name")


def _source(layer: Layer, words: Words) -> str:
    return words(f"settings.source.{layer.name.lower()}")
