"""What a settings panel is about, and who may change that."""

from dataclasses import dataclass, replace
from typing import Self

from cogs.reply import Reply
from core.aapje.pace import USUAL_PLAYERS
from core.dealer import Dealer
from core.game import FEWEST_PLAYERS
from core.refusal import Reason, Refused
from core.settings.declaration import Layer
from core.table.settings import Changes, ChangeServerSettings, ChangeTableSettings
from core.table.view import TableView
from render.text.settings_panel import Sheet
from render.words import Words


@dataclass(frozen=True, slots=True)
class Scope:
    """In a button's id: `server`, `table.7` or `round.7`. The number keeps an old panel off a later table."""

    layer: Layer
    table: int | None = None

    def __str__(self) -> str:
        name = self.layer.name.lower()
        return f"{name}.{self.table}" if self.table else name

    @classmethod
    def read(cls, text: str) -> Self:
        layer, _, table = text.partition(".")
        return cls(Layer[layer.upper()], int(table) if table else None)

    def at(self, layer: Layer) -> Self:
        return replace(self, layer=layer)


@dataclass(frozen=True, slots=True)
class Panel:
    """A scope as it stands at one press, for the one who pressed."""

    scope: Scope
    sheet: Sheet
    view: TableView | None = None
    hosting: bool = False
    objection: Refused | None = None
    """Why they may only look."""

    def require_rights(self) -> None:
        if self.objection:
            raise self.objection


async def look(dealer: Dealer, reply: Reply, scope: Scope) -> Panel:
    actor, language = reply.actor, reply.words.language
    if scope.layer is Layer.SERVER:
        actor.require_admin()
        layers = await dealer.layers(reply.guild)
        return Panel(
            scope, Sheet(layers, scope.layer, Words(language, layers.settings.table.unit == "points"))
        )

    view = dealer.view(reply.channel)
    if view is None or view.table.id != scope.table:
        raise Refused(Reason.TABLE_CLOSED)
    table = view.table
    hosting = table.is_run_by(actor)
    objection = None
    if not view.layers.overrides_allowed:
        objection = Refused(Reason.OVERRIDES_FORBIDDEN)
    elif not hosting and not (table.settings_open and table.seats_of(actor.user)):
        objection = Refused(Reason.HOST_ONLY, host=table.people[table.host].name)
    players = len(table.seats) if len(table.seats) >= FEWEST_PLAYERS else USUAL_PLAYERS
    sheet = Sheet(view.layers, scope.layer, Words(language, view.counts_points), players)
    return Panel(scope, sheet, view, hosting, objection)


async def change(dealer: Dealer, reply: Reply, scope: Scope, changes: Changes) -> None:
    if scope.layer is Layer.SERVER:
        await dealer.submit_to_server(reply.guild, ChangeServerSettings(changes), reply.actor)
    else:
        await dealer.submit(
            reply.channel, ChangeTableSettings(changes, scope.layer), reply.actor, table=scope.table
        )
