"""Each game's buttons. One that makes a move carries the stamp of the turn that it was made for."""

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, Rows, button, in_rows, menu
from core.aapje.actions import Hold, Skip, Stop, Throw
from core.aapje.view import AapjeView
from core.perudo.view import PerudoView
from render.text.perudo import spoken
from render.text.teller import Teller

FACES_AS_BID = (2, 3, 4, 5, 6, 1)
"""The same in every round, so that a thumb finds its face."""

MOST_POINT_BUTTONS = 16


def perudo_rows(teller: Teller, game: PerudoView, beside_the_peek: list[Control]) -> Rows:
    """The bids lie between My dice and the calls, so that a thumb cannot slip from a peek to a call."""
    table, words = teller.table, teller.words
    peek = button(words("buttons.my_dice"), "dice", table.id, style=ButtonStyle.primary, emoji="🎲")
    return [[peek, *beside_the_peek], *bid_rows(teller, game), call_row(teller, game)]


def bid_rows(teller: Teller, game: PerudoView) -> Rows:
    """The lowest legal bid on each face."""
    table, words, wild = teller.table, teller.words, game.jokers_wild
    lowest = {bid.face: bid for bid in game.lowest_bids()}
    buttons = [
        button(
            spoken(lowest[face], wild, words) if face in lowest else "–",
            "bid",
            *(table.id, table.stamp, lowest[face].count if face in lowest else 0, face),
            emoji=teller.dice.face(face, wild),
            enabled=face in lowest,
        )
        for face in FACES_AS_BID
    ]
    return in_rows(buttons, 3)


def call_row(teller: Teller, game: PerudoView) -> list[Control]:
    words, turn, standing = teller.words, (teller.table.id, teller.table.stamp), game.bid is not None
    row = [
        button(words("buttons.jump"), "jump", *turn, enabled=bool(game.lowest_bids())),
        button(words("buttons.dudo"), "dudo", *turn, style=ButtonStyle.danger, enabled=standing),
    ]
    if game.rules.exact != "off":
        row.append(
            button(words("buttons.exact"), "exact", *turn, style=ButtonStyle.success, enabled=standing)
        )
    return row


def aapje_rows(teller: Teller, game: AapjeView) -> Rows:
    if game.turn is None:
        return []
    if game.hand.must_point:
        return _point_rows(teller, game, game.turn)
    words, turn, legal = teller.words, (teller.table.id, teller.table.stamp), game.legal(game.turn)
    holds = [
        button(
            words("buttons.hold", pips=pips),
            "hold",
            *turn,
            die,
            emoji=teller.dice.face(pips),
            enabled=Hold(die) in legal,
        )
        for die, pips in enumerate(game.hand.dice or ())
    ]
    return [
        [
            button(
                words("buttons.throw"),
                "throw",
                *turn,
                style=ButtonStyle.primary,
                emoji="🎲",
                enabled=Throw() in legal,
            ),
            button(words("buttons.stop"), "stop", *turn, style=ButtonStyle.success, enabled=Stop() in legal),
            button(words("buttons.skip"), "skip", *turn, enabled=Skip() in legal),
        ],
        holds,
    ]


def _point_rows(teller: Teller, game: AapjeView, thrower: str) -> Rows:
    turn = (teller.table.id, teller.table.stamp)
    targets = [teller.table.people[player] for player in game.targets(thrower)]
    if len(targets) > MOST_POINT_BUTTONS:
        options = (SelectOption(label=person.name, value=person.id) for person in targets)
        return [[menu(teller.words("buttons.point"), options, "point", *turn)]]
    buttons = [button(p.name, "point", *turn, p.id, style=ButtonStyle.primary, emoji="👉") for p in targets]
    return in_rows(buttons, 3 if len(buttons) <= 12 else 4)
