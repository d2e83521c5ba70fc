"""Aapje's buttons. One that makes a move carries the stamp of the turn that it was made for."""

from discord import ButtonStyle, SelectOption

from cogs.controls import Control, Rows, button, in_rows, menu
from core.aapje.actions import Hold, Skip, Stop, Throw
from core.aapje.view import AapjeView
from render.text.table_text import TableText

MOST_POINT_BUTTONS = 9
LONGEST_LABEL = 12


def in_play(texts: TableText, game: AapjeView) -> Rows:
    words, turn, legal = texts.words, (texts.table.id, texts.table.stamp), game.legal(game.turn or "")

    def hold(die: int) -> Control:
        pips = game.hand.dice[die] if game.hand.dice else None
        label, emoji = words("buttons.hold", pips=pips or "–"), texts.dice.face(pips) if pips else "▫️"
        return button(label, "hold", *turn, die, emoji=emoji, enabled=Hold(die) in legal)

    return [
        *(_point_rows(texts, game, game.turn) if game.turn and game.hand.must_point else ()),
        [hold(0), hold(1)],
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
    ]


def _point_rows(texts: TableText, game: AapjeView, thrower: str) -> Rows:
    turn = (texts.table.id, texts.table.stamp)
    targets = {player: texts.labels[player] for player in game.targets(thrower)}
    if len(targets) > MOST_POINT_BUTTONS:
        options = (SelectOption(label=name, value=player) for player, name in targets.items())
        return [[menu(texts.words("buttons.point"), options, "point", *turn)]]
    # Cut short, names that begin alike could not be told apart.
    short = [n if len(n) <= LONGEST_LABEL else f"{n[: LONGEST_LABEL - 1]}…" for n in targets.values()]
    labels = short if len(set(short)) == len(short) else list(targets.values())
    buttons = [
        button(label, "point", *turn, player, style=ButtonStyle.primary)
        for label, player in zip(labels, targets, strict=True)
    ]
    return in_rows(buttons, 3)
