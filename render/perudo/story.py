"""Perudo in `dobbeltafel replay`."""

from collections.abc import Iterator

from core.events import Event
from core.perudo.bid import JOKER, Bid
from core.perudo.events import BidPlaced, CupHandedOver, PalificoCalled, Reveal
from core.perudo.view import PerudoView
from render.words import Words


def tell(event: Event, view: PerudoView, words: Words) -> Iterator[str]:
    match event:
        case BidPlaced(player, bid):
            yield words("story.perudo.bid", name=player, bid=_bid(bid, view.palifico, words))
        case PalificoCalled(players):
            yield words("story.perudo.palifico", names=words.all_of(players))
        case CupHandedOver(player, heir):
            yield words("story.perudo.hand_over", name=player, heir=heir)
        case Reveal():
            yield from _reveal(event, words)


def dice_left(view: PerudoView, words: Words) -> Iterator[str]:
    yield words("story.dice_left", counts=", ".join(f"{name} {n}" for name, n in view.dice.items()))


def _reveal(reveal: Reveal, words: Words) -> Iterator[str]:
    for cup in reveal.cups:
        dice = (f"[{die}]" if reveal.counts(die) else str(die) for die in cup.dice)
        yield f"  {cup.player}: {' '.join(dice)}"
    verdict = "story.perudo.right" if reveal.caller_right else "story.perudo.wrong"
    yield words(verdict, found=reveal.found, bid=_bid(reveal.bid, reveal.palifico, words), name=reveal.caller)
    for cup in filter(lambda cup: cup.change, reveal.cups):
        key = "regains" if cup.change > 0 else "loses" if cup.dice_left else "out"
        yield words(f"story.perudo.{key}", name=cup.player, count=cup.dice_left)


def _bid(bid: Bid, palifico: bool, words: Words) -> str:
    face = "paco" if bid.face == JOKER and not palifico else bid.face
    return words(f"pictures.reveal.bid.{face}", count=bid.count)
