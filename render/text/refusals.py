"""A refusal is kind, and says what can be done instead."""

from core.perudo.view import PerudoView
from core.refusal import Reason, Refused
from render.text.markup import lines, plain
from render.text.perudo import shown
from render.text.table import what_stands
from render.text.teller import Teller
from render.words import Words

_ABOUT_THE_TURN = {
    Reason.NOT_YOUR_TURN,
    Reason.TOO_LATE,
    Reason.NO_BID,
    Reason.OWN_BID,
    Reason.ALREADY_STARTED,
}


def refusal(refused: Refused, words: Words, teller: Teller | None) -> str:
    details = {
        name: plain(value) if isinstance(value, str) else value for name, value in refused.details.items()
    }
    said = words(f"refusals.{refused.reason}", **details)
    if teller and refused.reason is Reason.ILLEGAL_BID:
        return lines(said, lowest_bids(teller))
    if teller and refused.reason in _ABOUT_THE_TURN and (standing := what_stands(teller)):
        return lines(said, f"> {standing}")
    return said


def lowest_bids(teller: Teller) -> str:
    game = teller.view.game
    if not isinstance(game, PerudoView) or game.over:
        return ""
    bids = [shown(teller, bid, game.jokers_wild) for bid in game.lowest_bids()]
    if not bids:
        return teller.words("refusals.only_a_call")
    return teller.words("refusals.lowest_bids", bids=teller.words.one_of(bids), count=game.dice_on_table)
