"""A refusal is kind, and says what can be done instead."""

from core.refusal import Reason, Refused
from render.games import PRESENTATIONS
from render.text.markup import lines, plain
from render.text.table import what_stands
from render.text.table_text import TableText
from render.words import Words

_ABOUT_THE_TURN = {
    Reason.NOT_YOUR_TURN,
    Reason.TOO_LATE,
    Reason.NO_BID,
    Reason.OWN_BID,
    Reason.ALREADY_STARTED,
}


def refusal(refused: Refused, words: Words, texts: TableText | None) -> str:
    if texts and (explain := PRESENTATIONS[texts.table.kind].refusals.get(refused.reason)):
        return explain(texts, refused)
    if texts and refused.reason is Reason.TOO_FEW_PLAYERS and texts.view.kind.takes_computers:
        return words("refusals.too_few_players_or_computers")
    details = {
        name: plain(value) if isinstance(value, str) else value for name, value in refused.details.items()
    }
    said = words(f"refusals.{refused.reason}", **details)
    if texts and refused.reason in _ABOUT_THE_TURN and (standing := what_stands(texts)):
        return lines(said, f"> {standing}")
    return said
