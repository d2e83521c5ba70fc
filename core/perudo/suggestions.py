"""Which of the legal bids to put under a player's thumb."""

from core.perudo.bid import JOKER, Bid
from core.perudo.view import PerudoView

FACES_AS_BID = (2, 3, 4, 5, 6, 1)
"""The same in every round, so that a thumb finds its face."""


def usual_count(game: PerudoView) -> int:
    """The lowest raise, or to open about a quarter of the dice: a sixth when ones are not wild."""
    if game.bid is None:
        return max(1, round(game.dice_on_table / (4 if game.jokers_wild else 6)))
    return min((bid.count for bid in game.lowest_bids() if not _on_jokers(game, bid)), default=game.bid.count)


def bids_at(game: PerudoView, count: int) -> dict[int, Bid]:
    """By face: this count, or half of it in jokers, but never less than is allowed."""
    return {
        bid.face: Bid(max(bid.count, count // 2 if _on_jokers(game, bid) else count), bid.face)
        for bid in game.lowest_bids()
    }


def _on_jokers(game: PerudoView, bid: Bid) -> bool:
    return bid.face == JOKER and game.jokers_wild
