"""Perudo's buttons. One that makes a move carries the stamp of the turn that it was made for."""

from discord import ButtonStyle

from cogs.controls import Control, Rows, button, in_rows
from core.perudo.view import PerudoView
from render.perudo.text import spoken
from render.text.table_text import TableText

FACES_AS_BID = (2, 3, 4, 5, 6, 1)
"""The same in every round, so that a thumb finds its face."""


def in_play(texts: TableText, game: PerudoView, common: list[Control], prompts: list[Control]) -> Rows:
    """The bids lie between My dice and the calls, so that a thumb cannot slip from a peek to a call."""
    table, words = texts.table, texts.words
    peek = button(words("buttons.my_dice"), "dice", table.id, style=ButtonStyle.primary, emoji="🎲")
    return [[peek, *common], *bid_rows(texts, game), call_row(texts, game), prompts]


def bid_rows(texts: TableText, game: PerudoView) -> Rows:
    """The lowest legal bid on each face."""
    table, words, wild = texts.table, texts.words, game.jokers_wild
    lowest = {bid.face: bid for bid in game.lowest_bids()}
    buttons = [
        button(
            spoken(lowest[face], wild, words) if face in lowest else "–",
            "bid",
            *(table.id, table.stamp, lowest[face].count if face in lowest else 0, face),
            emoji=texts.dice.face(face, wild),
            enabled=face in lowest,
        )
        for face in FACES_AS_BID
    ]
    return in_rows(buttons, 3)


def call_row(texts: TableText, game: PerudoView) -> list[Control]:
    words, turn, standing = texts.words, (texts.table.id, texts.table.stamp), game.bid is not None
    row = [
        button(words("buttons.jump"), "jump", *turn, enabled=bool(game.lowest_bids())),
        button(words("buttons.dudo"), "dudo", *turn, style=ButtonStyle.danger, enabled=standing),
    ]
    if game.rules.exact != "off":
        row.append(
            button(words("buttons.exact"), "exact", *turn, style=ButtonStyle.success, enabled=standing)
        )
    return row
