"""Where Perudo's buttons lie, and the chat's own ways to another count: − and +, and the picker."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from cogs.messages.components import Component, Rows, button, in_rows
from cogs.table.contents.buttons import components
from core.moves import PlayerId
from core.perudo.analysis.suggestions import bids_at, usual_count
from core.perudo.view import PerudoView
from render.perudo import in_play
from render.table.reader import Reader
from render.table.told import Control, Hand
from render.words import Words


def arrange(reader: Reader, hand: Hand, holder: PlayerId | None, count: int | None) -> Rows:
    """The calls are above the bids, so that a thumb cannot slip from the last row to a call."""
    game, table, (bids, calls) = reader.view.game, reader.table, hand.rows
    assert isinstance(game, PerudoView)
    if count:
        bids = in_play.bids(reader, game, holder, count)
    may_bid, count = any(bid.usable for bid in bids), count or usual_count(game)

    def step(label: str, other: int) -> Component:
        differs = may_bid and other <= game.dice_on_table and bids_at(game, other) != bids_at(game, count)
        return button(label, "count", table.id, table.stamp, other, enabled=differs)

    steps = [step("−", count - 1), step("+", count + 1)] if reader.personal else []
    top = _call_row(tuple(calls), table.id, table.stamp, reader.words, may_bid)
    return [top, *bid_rows(reader, bids), steps]


def bid_rows(reader: Reader, bids: Sequence[Control]) -> Rows:
    return _bid_rows(tuple(bids), reader.table.id, reader.personal is not None)


# Everyone who waits has the same rows, so these two are remembered.


@lru_cache(maxsize=64)
def _call_row(
    calls: tuple[Control, ...], table: int, stamp: int, words: Words, may_bid: bool
) -> list[Component]:
    return [button(words("buttons.jump"), "jump", table, stamp, enabled=may_bid), *components(calls, table)]


@lru_cache(maxsize=64)
def _bid_rows(bids: tuple[Control, ...], table: int, in_private: bool) -> Rows:
    """Three fit a row on the narrowest phone, whatever the count."""
    shown = (replace(bid, tone="primary" if in_private and bid.usable else "", choices=None) for bid in bids)
    return in_rows(components(shown, table), 3)
