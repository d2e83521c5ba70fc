"""Rules under a name: those that a game comes with, and those that a server has saved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from core.games import GAMES
from core.refusal import Reason, Refused
from core.settings.declaration import Layer, Value, Values, declared_in
from core.settings.layers import SETTINGS


class SavedPreset(Struct, frozen=True):
    key: str
    game: str
    name: str
    values: Values
    """Every rule of the game, by key, so that a later change of default cannot alter it."""
    default: bool = False
    """An admin made it the server's rules, which may have been changed since."""


@dataclass(frozen=True, slots=True)
class Preset:
    key: str
    game: str
    values: Values
    """All that choosing it sets, by key."""
    partial: bool = False
    """It sets only some of the game's rules, and leaves the others as they are."""
    saved: SavedPreset | None = None

    def values_for(self, layer: Layer) -> Values:
        """The values that this layer may set."""
        return {key: value for key, value in self.values.items() if SETTINGS[key].reach >= layer}


def presets_of(game: str, saved: Iterable[SavedPreset] = ()) -> tuple[Preset, ...]:
    """A game's own presets and the saved ones, with the partial presets last."""
    kind = GAMES[game]
    whole, partial = [], []
    for key, values in kind.presets.items():
        if key in kind.partial_presets:
            partial.append(Preset(key, game, values, partial=True))
        else:
            whole.append(Preset(key, game, every_rule(game, values)))
    own = [
        Preset(each.key, game, every_rule(game, each.values), saved=each)
        for each in saved
        if each.game == game
    ]
    return (*whole, *own, *partial)


def find_preset(game: str, key: str, saved: Iterable[SavedPreset]) -> Preset:
    for preset in presets_of(game, saved) if game in GAMES else ():
        if preset.key == key:
            return preset
    raise Refused(Reason.NO_SUCH_PRESET)


def preset_for(rules: Values, presets: Sequence[Preset], picked: str = "") -> Preset | None:
    """The preset that these rules match. Of several, the one that was picked wins, and then the default."""
    fitting = (preset for preset in presets if every_rule(preset.game, preset.values) == rules)
    return max(
        fitting,
        key=lambda preset: (preset.key == picked, bool(preset.saved and preset.saved.default)),
        default=None,
    )


def every_rule(game: str, values: Values) -> dict[str, Value]:
    """All of a game's rules by key: these values, and the defaults for the rest."""
    return {each.key: values.get(each.key, each.default) for each in declared_in(GAMES[game].rules, game)}
