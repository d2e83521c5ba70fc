"""Choosing rules by name, and a server's saved rules."""

from msgspec.structs import replace

from core.commands.command import PlayerCommand, ServerCommand
from core.commands.drafts.server_draft import ServerDraft
from core.commands.drafts.table_draft import TableDraft
from core.commands.settings import ChangeTableSettings, tell_all_tables
from core.games import GAMES
from core.refusal import Reason, Refused
from core.settings.declaration import Layer, Values
from core.settings.layers import SETTINGS, updated
from core.settings.presets import Preset, SavedPreset, every_rule, find_preset, preset_for, presets_of
from core.table.names import checked_name, likeness
from core.table.viewer import Viewer

MOST_SAVED = 10
"""In one server, for all games together."""


class PickPreset(PlayerCommand):
    """Choose a table's rules by name: for this evening, or with `Layer.ROUND` for the next round only."""

    game: str
    preset: str
    layer: Layer = Layer.TABLE

    def check(self, viewer: Viewer) -> None:
        ChangeTableSettings({}, self.layer).check(viewer)
        preset = find_preset(self.game, self.preset, viewer.view.saved_presets)
        viewer.view.require_allowed_rules(preset.values)

    def apply(self, draft: TableDraft) -> None:
        preset, layers = find_preset(self.game, self.preset, draft.shared.server.presets), draft.layers
        values, choices = preset.values_for(self.layer), draft.table.choices
        news = layers.differences(values, self.layer)
        if self.layer is Layer.ROUND:
            # The table lists all that holds for one round, so only what differs from the evening is kept.
            unusual = dict.fromkeys(values) | layers.differences(values, Layer.TABLE)
            choices.round_settings = updated(choices.round_settings, unusual)
        else:
            choices.settings, choices.preset = {**choices.settings, **values}, preset.key
        draft.note_settings(tuple(news), self.layer, preset.key)


class PickServerPreset(ServerCommand):
    """Make a preset the server's default: the rules of every table that chooses none of its own."""

    game: str
    preset: str

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        _make_default(draft, find_preset(self.game, self.preset, draft.server.presets))


class SavePreset(ServerCommand):
    game: str
    name: str
    values: Values
    """By key. A rule that is left out is saved with its default."""
    overwrite: bool = False
    """Whether it may replace saved rules of the same name."""
    built_in_names: tuple[str, ...] = ()
    """What players see the game's own presets called, in every language. The core knows only their keys."""

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        if self.game not in GAMES:
            raise Refused(Reason.NO_SUCH_PRESET)
        name, saved = checked_name(self.name, Reason.BAD_PRESET_NAME), draft.server.presets
        if likeness(name) in map(likeness, (*GAMES[self.game].presets, *self.built_in_names)):
            raise Refused(Reason.PRESET_NAME_BUILT_IN, name=name)
        old = next((p for p in saved if (p.game, p.name.casefold()) == (self.game, name.casefold())), None)
        if old and not self.overwrite:
            raise Refused(Reason.PRESET_NAME_TAKEN, name=old.name, preset=old.key)
        if not old and len(saved) >= MOST_SAVED:
            raise Refused(Reason.TOO_MANY_PRESETS, count=MOST_SAVED)

        values = {key: SETTINGS[key].read(value) for key, value in every_rule(self.game, self.values).items()}
        new = SavedPreset(old.key if old else str(draft.new_id()), self.game, name, values)
        servers_rules = every_rule(self.game, draft.layers.standing)
        default = preset_for(servers_rules, presets_of(self.game, saved))
        saved = tuple(new if each is old else each for each in saved) if old else (*saved, new)
        draft.save_server(replace(draft.server, presets=saved))
        # The default follows a new version of itself, and rules that had no name get this one.
        if (default and default.key == new.key) or (default is None and values == servers_rules):
            _make_default(draft, find_preset(self.game, new.key, saved))


class DeletePreset(ServerCommand):
    """Only the name goes. A server or a table that plays by these rules keeps them."""

    preset: str

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        kept = tuple(each for each in draft.server.presets if each.key != self.preset)
        if len(kept) == len(draft.server.presets):
            raise Refused(Reason.NO_SUCH_PRESET)
        draft.save_server(replace(draft.server, presets=kept))


def _make_default(draft: ServerDraft, preset: Preset) -> None:
    server, news = draft.server, draft.layers.differences(preset.values, Layer.SERVER)
    saved = tuple(
        replace(each, default=each.key == preset.key) if each.game == preset.game else each
        for each in server.presets
    )
    draft.save_server(replace(server, settings={**server.settings, **preset.values}, presets=saved))
    tell_all_tables(draft, news, preset.key)
