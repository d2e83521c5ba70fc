"""What is heard of one move. It reads events and the public view, so it has no hidden die to give away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from core.aapje.events import TieBreak
from core.aapje.view import AapjeView
from core.events import Event, Left, RoundBegan, RoundVoid, Sips, Won
from core.game import PublicView
from core.moves import PlayerId
from core.perudo.view import PerudoView
from render.sound import aapje, perudo
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound

GAME_CUES: Mapping[type, Callable[[Event, Sequence[Event], Any, Announcer], Iterator[Cue]]] = {
    PerudoView: perudo.cues,
    AapjeView: aapje.cues,
}


def script(
    move: Sequence[Event], view: PublicView, announcer: Announcer, turn_before: PlayerId | None = None
) -> Iterator[Cue]:
    for kind, events in groupby(move, type):
        if kind is Sips:
            yield from announcer.sips(event for event in events if isinstance(event, Sips))
            continue
        for event in events:
            yield from _in_any_game(event, announcer)
            if game_cues := GAME_CUES.get(type(view)):
                yield from game_cues(event, move, view, announcer)

    happened = set(map(type, move))
    new_turn = view.turn != turn_before or happened & {RoundBegan, TieBreak}
    if new_turn and view.turn and view.turn not in announcer.computers:
        yield announcer.say("opens" if RoundBegan in happened else "turn", view.turn, fleeting=True)


def _in_any_game(event: Event, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case Left(player):
            yield announcer.say("left", player)
        case RoundVoid():
            yield announcer.say("void")
        case Won(winner=winner):
            yield Sound(Effect.WINNER)
            yield announcer.say("won", winner)
