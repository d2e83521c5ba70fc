"""What a settings panel is about, and who may change that."""

from dataclasses import dataclass, replace
from typing import Self

from cogs.reply import Reply
from core.commands.settings import Changes, ChangeServerSettings, ChangeTableSettings, OpenSettings
from core.dealer.dealer import Dealer
from core.refusal import Refused
from core.settings.declaration import Layer, Values, declared_in
from core.table.view import TableView
from render.text.layer_view import LayerView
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
    layer_view: LayerView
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
            scope, LayerView(layers, scope.layer, Words(language, layers.settings.table.unit == "points"))
        )

    personal = reply.press.view(scope.table)
    view, objection = personal.view, personal.refusal(ChangeTableSettings({}, scope.layer))
    words = Words(language, view.counts_points)
    layer_view = LayerView(view.layers, scope.layer, words, len(view.table.seats), _this_round(view))
    return Panel(scope, layer_view, view, personal.may(OpenSettings(True)), objection)


def _this_round(view: TableView) -> Values:
    if view.game is None or view.game.between_rounds:
        return {}
    kind, rules = view.kind, view.rules_in_force(view.table.kind)
    return {each.key: getattr(rules, each.attribute) for each in declared_in(kind.rules, kind.name)}


async def change(dealer: Dealer, reply: Reply, scope: Scope, changes: Changes) -> None:
    if scope.layer is Layer.SERVER:
        await dealer.submit_to_server(reply.guild, ChangeServerSettings(changes), reply.actor)
    else:
        await reply.press.submit(ChangeTableSettings(changes, scope.layer), scope.table)
