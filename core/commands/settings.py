"""Changing settings: a server's, a table's, and a player's own."""

from collections.abc import Collection, Mapping

from msgspec.structs import asdict, replace

from core.commands.command import PlayerCommand, ServerCommand, SystemCommand
from core.commands.drafts.server_draft import ServerDraft
from core.commands.drafts.table_draft import TableDraft
from core.games import GAMES
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.settings.declaration import BadValueError, Layer, Setting, Value
from core.settings.layers import SETTINGS, updated
from core.table.viewer import Viewer

Changes = Mapping[str, Value | None]
"""New values by key. None resets a setting."""
LIMIT = Setting(0, Layer.DEFAULT, range(1000), name="limit", section="me")
"""What a player's own limit can be."""


class ChangeServerSettings(ServerCommand):
    changes: Changes

    def apply(self, draft: ServerDraft) -> None:
        draft.member.require_admin()
        if changes := _checked(self.changes, Layer.SERVER, draft.server.settings, draft.languages):
            news = draft.layers.news(changes, Layer.SERVER)
            draft.save_server(replace(draft.server, settings=updated(draft.server.settings, changes)))
            tell_all_tables(draft, news)


class ChangeTableSettings(PlayerCommand):
    """Change a table's settings: for this evening, or with `Layer.ROUND` for the next round only."""

    changes: Changes
    layer: Layer = Layer.TABLE

    def check(self, viewer: Viewer) -> None:
        if not viewer.view.layers.overrides_allowed:
            raise Refused(Reason.OVERRIDES_FORBIDDEN)
        if not (viewer.table.choices.open_to_all and viewer.seats):
            viewer.require_host()
        if self.layer < Layer.TABLE:
            raise Refused(Reason.SETTING_TOO_WIDE)

    def apply(self, draft: TableDraft) -> None:
        choices, for_a_round = draft.table.choices, self.layer is Layer.ROUND
        values = choices.round_settings if for_a_round else choices.settings
        changes = _checked(self.changes, self.layer, values, draft.shared.languages)
        draft.viewer.view.require_allowed_rules(updated({}, changes))
        draft.note_settings(tuple(draft.layers.news(changes, self.layer)), self.layer)
        if for_a_round:
            choices.round_settings = updated(values, changes)
        else:
            choices.settings = updated(values, changes)


class OpenSettings(PlayerCommand):
    """Let every player change the table's settings, or only the host again."""

    to_all: bool

    def check(self, viewer: Viewer) -> None:
        viewer.require_host()

    def apply(self, draft: TableDraft) -> None:
        draft.table.choices.open_to_all = self.to_all


class SetPreferences(ServerCommand):
    """Set a member's own preferences, or those of one of their guests. What is None stays as it is."""

    meets_people = True
    points: bool | None = None
    limit: int | None = None
    ping: bool | None = None
    hidden: bool | None = None
    guest: PlayerId | None = None
    asks_for_cup: bool | None = None

    def apply(self, draft: ServerDraft) -> None:
        person = draft.known_person(self.guest) if self.guest else draft.person_of(draft.member)
        chosen = {
            name: value for name, value in asdict(self).items() if value is not None and name != "guest"
        }
        told_until = person.limit_told_until if self.limit is None else None
        draft.save_person(replace(person, limit_told_until=told_until, **chosen))


class Rename(ServerCommand):
    """Store the actor's present name."""

    meets_people = True

    def apply(self, draft: ServerDraft) -> None:
        # Someone who has just been forgotten must not be stored again.
        if draft.known:
            draft.person_of(draft.member)


class LimitTold(SystemCommand, ServerCommand):
    """This player has heard that they reached their limit, and need not hear it again this evening."""

    player: PlayerId

    def apply(self, draft: ServerDraft) -> None:
        tables = draft.tables_with(self.player)
        for each in tables:
            each.quiet = True
        if tables:
            draft.save_person(replace(tables[0].table.people[self.player], limit_told_until=draft.evening[1]))


def tell_all_tables(draft: ServerDraft, news: Changes, preset: str = "") -> None:
    """Announce a change to the server's settings at each of its tables."""
    for table_draft in draft.all_tables():
        table_draft.note_settings(tuple(news), Layer.SERVER, preset)


def _checked(
    changes: Changes, layer: Layer, values: Mapping[str, Value], languages: Collection[str]
) -> dict[str, Value | None]:
    """The changes that are news to this layer. A value out of range raises `BadValueError`."""
    for key in changes:
        setting = SETTINGS.get(key)
        if not setting or setting.reach < layer or (layer is Layer.ROUND and setting.section not in GAMES):
            raise Refused(Reason.SETTING_TOO_WIDE)
    read = {key: None if value is None else SETTINGS[key].read(value) for key, value in changes.items()}
    if read.get("bot.language") not in (None, "auto", *languages):
        raise BadValueError(SETTINGS["bot.language"], changes["bot.language"])
    return {key: value for key, value in read.items() if values.get(key) != value}
