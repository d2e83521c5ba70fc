"""How Perudo sounds."""

from collections.abc import Iterator, Sequence

from core.events import Event, RoundBegan
from core.game import PublicView
from core.perudo.bid import JOKER
from core.perudo.events import BidPlaced, CupHandedOver, PalificoCalled, Reveal
from core.perudo.view import PerudoView
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound
from render.words import Words

SHAKES = 3


def cues(event: Event, move: Sequence[Event], view: PublicView | None, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case RoundBegan() if isinstance(view, PerudoView):
            yield Sound(Effect.SHAKE, event.round % SHAKES)
        case PalificoCalled():
            yield announcer.say("perudo.palifico")
        case BidPlaced(player, bid) if isinstance(view, PerudoView):
            dice = _dice(announcer.words, bid.count, bid.face, view.palifico)
            yield Sound(Effect.BID)
            yield announcer.say("perudo.bid", player, dice=dice, fleeting=True)
        case CupHandedOver(player, heir):
            yield announcer.say("perudo.handed_over", player, heir=announcer.name(heir))
        case Reveal():
            yield from _reveal(event, announcer)


def _reveal(reveal: Reveal, announcer: Announcer) -> Iterator[Cue]:
    yield Sound(Effect(reveal.call))
    yield announcer.say(f"perudo.{reveal.call}", reveal.caller)
    dice = _dice(announcer.words, reveal.found, reveal.bid.face, reveal.palifico)
    yield announcer.say(
        "perudo.found" if reveal.found else "perudo.found_none", count=reveal.found, dice=dice
    )
    if reveal.call == "exact" and reveal.caller_right:
        yield announcer.say("perudo.spot_on")
    if reveal.losers:
        yield announcer.say(
            "perudo.loses" if len(reveal.losers) < 3 else "perudo.others_lose", *reveal.losers
        )
    if any(cup.change > 0 for cup in reveal.cups):
        yield announcer.say("perudo.regains", reveal.caller)
    if out := [cup.player for cup in reveal.cups if not cup.dice_left]:
        yield announcer.say("perudo.out", *out)


def _dice(words: Words, count: int, face: int, palifico: bool) -> str:
    return words(f"speech.face.{'joker' if face == JOKER and not palifico else face}", count=count)
