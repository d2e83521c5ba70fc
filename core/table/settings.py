"""Changing settings: a server's, a table's, and a player's own."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from core.command import ServerCommand, TableCommand
from core.deal import Deal
from core.games import GAMES
from core.moves import PlayerId
from core.refusal import Reason, Refused
from core.settings.declaration import Layer, Value
from core.settings.layers import SETTINGS, updated
from core.table.events import SettingsChanged
from core.table.sitting import Sitting

Changes = Mapping[str, Value | None]
"""By key; None resets a setting."""


@dataclass(frozen=True, slots=True)
class ChangeServerSettings(ServerCommand):
    changes: Changes

    def apply(self, deal: Deal) -> None:
        deal.member.require_admin()
        if changes := _checked(self.changes, Layer.SERVER, deal.server.settings):
            deal.save_server(replace(deal.server, settings=updated(deal.server.settings, changes)))
            for sitting in deal.all_sittings():
                sitting.events.append(SettingsChanged(deal.member.name, Layer.SERVER, changes))


@dataclass(frozen=True, slots=True)
class ChangeTableSettings(TableCommand):
    """For this evening, or with `Layer.ROUND` for the next round only."""

    changes: Changes
    layer: Layer = Layer.TABLE

    def apply(self, sitting: Sitting) -> None:
        table, actor = sitting.table, sitting.deal.member
        if not (table.settings_open and table.seats_of(actor.user)):
            sitting.require_host()
        if not sitting.layers.overrides_allowed:
            raise Refused(Reason.OVERRIDES_FORBIDDEN)
        for_one_round = self.layer is Layer.ROUND
        values = table.round_settings if for_one_round else table.settings
        if changes := _checked(self.changes, self.layer, values):
            sitting.update(**{"round_settings" if for_one_round else "settings": updated(values, changes)})
            sitting.events.append(SettingsChanged(actor.name, self.layer, changes))


@dataclass(frozen=True, slots=True)
class OpenSettings(TableCommand):
    """Let every player change the table's settings, or only the host again."""

    to_all: bool

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        sitting.update(settings_open=self.to_all)


@dataclass(frozen=True, slots=True)
class SetPreferences(ServerCommand):
    """A member's own, or those of one of their guests. What is None stays as it is."""

    meets_people = True
    points: bool | None = None
    limit: int | None = None
    ping: bool | None = None
    hidden: bool | None = None
    guest: PlayerId | None = None

    def apply(self, deal: Deal) -> None:
        person = (
            next((p for p in deal.known if p.id == self.guest), None)
            if self.guest
            else deal.person_of(deal.member)
        )
        if person is None:
            raise Refused(Reason.NO_SUCH_PLAYER)
        deal.save_person(
            replace(
                person,
                points=person.points if self.points is None else self.points,
                limit=person.limit if self.limit is None else self.limit,
                ping=person.ping if self.ping is None else self.ping,
                hidden=person.hidden if self.hidden is None else self.hidden,
            )
        )
        if self.limit is not None:
            for sitting in deal.sittings:
                sitting.update(told_limit=tuple(p for p in sitting.table.told_limit if p != person.id))


@dataclass(frozen=True, slots=True)
class LimitTold(TableCommand):
    """This player has heard that they reached their limit, and need not hear it again this evening."""

    player: PlayerId

    def apply(self, sitting: Sitting) -> None:
        sitting.update(told_limit=(*sitting.table.told_limit, self.player))
        sitting.quiet = True


def _checked(changes: Changes, layer: Layer, values: Mapping[str, Value]) -> dict[str, Value | None]:
    """The changes that are news to this layer. A value out of range raises `BadValueError`."""
    for key in changes:
        if SETTINGS[key].reach < layer or (layer is Layer.ROUND and SETTINGS[key].section not in GAMES):
            raise Refused(Reason.SETTING_TOO_WIDE)
    read = {key: None if value is None else SETTINGS[key].read(value) for key, value in changes.items()}
    return {key: value for key, value in read.items() if values.get(key) != value}
