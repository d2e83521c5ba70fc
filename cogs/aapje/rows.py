"""Aapje's buttons. One that makes a move carries the stamp of the turn that it was made for."""

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, Rows, button, in_rows, menu
from core.aapje.actions import Hold, Skip, Stop, Throw
from core.aapje.view import AapjeView
from render.text.table_text import TableText

MOST_POINT_BUTTONS = 16


def in_play(texts: TableText, game: AapjeView, common: list[Control], prompts: list[Control]) -> Rows:
    return [*_move_rows(texts, game), [*prompts, *common]]


def _move_rows(texts: TableText, game: AapjeView) -> Rows:
    if game.turn is None:
        return []
    if game.hand.must_point:
        return _point_rows(texts, game, game.turn)
    words, turn, legal = texts.words, (texts.table.id, texts.table.stamp), game.legal(game.turn)
    holds = [
        button(
            words("buttons.hold", pips=pips),
            "hold",
            *turn,
            die,
            emoji=texts.dice.face(pips),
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


def _point_rows(texts: TableText, game: AapjeView, thrower: str) -> Rows:
    turn = (texts.table.id, texts.table.stamp)
    targets = [texts.table.people[player] for player in game.targets(thrower)]
    if len(targets) > MOST_POINT_BUTTONS:
        options = (SelectOption(label=person.name, value=person.id) for person in targets)
        return [[menu(texts.words("buttons.point"), options, "point", *turn)]]
    buttons = [button(p.name, "point", *turn, p.id, style=ButtonStyle.primary, emoji="👉") for p in targets]
    return in_rows(buttons, 3 if len(buttons) <= 12 else 4)
