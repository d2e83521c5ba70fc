"""Aapje in `dobbeltafel replay`."""

from collections.abc import Iterator, Sequence

from core.aapje.events import (
    Crowned,
    OpeningThrown,
    PotDoubled,
    RoundResult,
    Skipped,
    Stood,
    Thrown,
    TieBreak,
)
from core.aapje.pair import Pair, Result, is_aapje, number
from core.aapje.view import AapjeView
from core.events import Event
from render.words import Words


def tell(event: Event, view: AapjeView, words: Words) -> Iterator[str]:
    def said(dice: Pair) -> str:
        return words("story.aapje.aapje") if is_aapje(dice) else str(number(dice))

    def listed(results: Sequence[Result]) -> str:
        return ", ".join(f"{result.player} {said(result.dice)}" for result in results)

    match event:
        case OpeningThrown(throws):
            yield words("story.aapje.opening", throws=listed(throws))
        case Thrown(player, dice, None):
            yield words("story.aapje.throws", name=player, throw=said(dice))
        case Thrown(player, dice, int(held)):
            yield words("story.aapje.holds", name=player, held=dice[held], throw=said(dice))
        case Stood(player, dice, count):
            yield words("story.aapje.stands", name=player, throw=said(dice), count=count)
        case PotDoubled(pot=pot):
            yield words("story.aapje.pot_doubled", pot=pot)
        case Skipped(player):
            yield words("story.aapje.skips", name=player)
        case TieBreak(players):
            yield words("story.aapje.tie_break", names=words.all_of(players))
        case Crowned(player):
            yield words("story.aapje.crowned", name=player)
        case RoundResult():
            yield words("story.aapje.result", results=listed(event.results), name=event.loser)
