"""How Aapje sounds."""

from collections.abc import Iterator, Sequence

from core.aapje.events import Crowned, OpeningThrown, RoundResult, Skipped, Stood, Thrown, TieBreak
from core.aapje.pair import THIRTY_ONE, Pair, is_aapje, is_double, number
from core.aapje.view import AapjeView
from core.events import Event
from core.game import PublicView
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound
from render.words import Words


def cues(event: Event, move: Sequence[Event], view: PublicView | None, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case OpeningThrown(opener=opener):
            yield Sound(Effect.ROLL)
            yield announcer.say("aapje.opening", opener)
        case Thrown(player, dice):
            yield Sound(Effect.ROLL, sum(dice))
            if is_aapje(dice):
                yield Sound(Effect.AAPJE)
            yield announcer.say("aapje.throws", player, dice=_throw(announcer.words, dice), fleeting=True)
            if number(dice) == THIRTY_ONE and player not in announcer.computers:
                yield announcer.say("aapje.point", player, fleeting=True)
        case Stood(player, dice, throws):
            if not any(isinstance(other, Thrown) for other in move):
                yield announcer.say("aapje.stops", player, dice=_throw(announcer.words, dice), fleeting=True)
            if isinstance(view, AapjeView) and len(view.results) == 1:
                yield announcer.say("aapje.limit", count=view.limit or throws, fleeting=True)
        case Skipped(player):
            yield announcer.say("aapje.skips", player, fleeting=True)
        case TieBreak(players):
            yield announcer.say("aapje.tie", *players)
        case Crowned(player):
            yield Sound(Effect.CROWNING)
            yield announcer.say("aapje.crowned", player)
        case RoundResult(loser=loser):
            yield announcer.say("aapje.lowest", loser)


def _throw(words: Words, dice: Pair) -> str:
    if is_aapje(dice):
        return words("speech.aapje.aapje")
    return words("speech.aapje.double", face=dice[0]) if is_double(dice) else str(number(dice))
