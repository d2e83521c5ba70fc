"""How Aapje sounds."""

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
from core.aapje.pair import THIRTY_ONE, is_aapje, number
from core.aapje.view import AapjeView
from core.events import Cause, Event, Sips
from core.game import PublicView
from render.aapje.wording import value
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound


def cues(event: Event, move: Sequence[Event], view: PublicView | None, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case OpeningThrown():
            yield Sound(Effect.ROLL)
        case Thrown(dice=dice):
            yield Sound(Effect.ROLL, sum(dice))
            if not any(isinstance(other, Crowned) for other in move):
                yield from _throw(event, announcer)
            if isinstance(view, AapjeView) and view.hand.hand_out:
                yield Sound(Effect.DOUBLE)
                yield announcer.say("aapje.point", fleeting=True)
        case Sips(cause=Cause.DOUBLE):
            yield Sound(Effect.DOUBLE)
        case Stood(throws=throws) if isinstance(view, AapjeView) and len(view.results) == 1:
            yield announcer.say("aapje.limit", count=view.limit or throws, fleeting=True)
        case PotDoubled():
            yield announcer.say("aapje.pot_doubled")
        case Skipped():
            yield announcer.say("aapje.skips", fleeting=True)
        case TieBreak(players):
            yield announcer.say("aapje.tie", *players)
            if view and view.turn and view.turn == announcer.named_on_turn:  # A new turn for the same player.
                yield announcer.say("turn", view.turn, fleeting=True)
        case Crowned(player):
            yield Sound(Effect.CROWNING)
            yield announcer.say("aapje.crowned", player)
        case RoundResult(loser=loser):
            yield Sound(Effect.POT)
            if not any(isinstance(other, Sips) and other.cause is Cause.POT for other in move):
                yield announcer.say("aapje.lowest", loser)


def _throw(thrown: Thrown, announcer: Announcer) -> Iterator[Cue]:
    """A throw with a sound of its own is said only to tell whose it is."""
    dice = thrown.dice
    effect = Effect.AAPJE if is_aapje(dice) else Effect.THIRTY_ONE if number(dice) == THIRTY_ONE else None
    if effect:
        yield Sound(effect)
    if not effect or thrown.player != announcer.named_on_turn:
        yield announcer.played(thrown.player, value(announcer.words, dice, "speech.aapje"))
    if effect is Effect.THIRTY_ONE and thrown.player not in announcer.computers:
        yield announcer.say("aapje.point", fleeting=True)
