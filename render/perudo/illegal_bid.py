"""Why a bid was refused."""

from core.dice import FACES
from core.perudo.bid import JOKER, Bid
from core.perudo.view import PerudoView
from core.refusal import Refused
from render.perudo.text import lowest_bids, spoken
from render.text.markup import lines
from render.text.table_text import TableText


def explain(texts: TableText, refused: Refused) -> str:
    words, game = texts.words, texts.view.game
    bid = Bid(int(refused.details["count"]), int(refused.details["face"]))
    if not isinstance(game, PerudoView) or bid.face not in FACES or bid.count < 1:
        return lines(words("refusals.illegal_bid"), lowest_bids(texts))
    why = _broken_rule(game, bid)
    said = words(
        f"refusals.bid.{why}" if why else "refusals.illegal_bid",
        bid=spoken(bid, game.jokers_wild, words),
        standing=spoken(game.bid, game.jokers_wild, words) if game.bid else "",
        count=game.dice_on_table,
    )
    return lines(said, lowest_bids(texts))


def _broken_rule(game: PerudoView, bid: Bid) -> str | None:
    """None if the table has moved on since, and the bid would do now."""
    standing, on_pacos = game.bid, bid.face == JOKER and game.jokers_wild
    if game.turn is None or bid.count in game.counts_for(bid.face):
        return None
    if bid.count > game.dice_on_table:
        return "too_many"
    if standing is None:
        return "opens_on_pacos"
    if bid.face == standing.face:
        return "too_low"
    if game.palifico and game.rules.palifico == "locked" and game.dice[game.turn] > 1:
        return "face_locked"
    if on_pacos:
        return "to_pacos"
    if standing.face == JOKER and game.jokers_wild:
        return "from_pacos"
    return "face_down" if bid.face < standing.face and game.rules.raising == "strict" else "too_low"
