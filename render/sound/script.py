"""What is heard of one move. It reads events and the public view, so it has no hidden die to give away."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.aapje.events import TieBreak
from core.events import Event, Left, RoundBegan, RoundVoid, Sips, Won
from core.game import PublicView
from core.moves import PlayerId
from render.sound import aapje, perudo
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound

# Every game hears every event: the move that ends one game's round may also start the other game.
GAMES = (perudo.cues, aapje.cues)


def script(
    move: Sequence[Event], view: PublicView | None, announcer: Announcer, turn_before: PlayerId | None = None
) -> Iterator[Cue]:
    for kind, events in groupby(move, type):
        if kind is Sips:
            yield from announcer.sips(event for event in events if isinstance(event, Sips))
            continue
        for event in events:
            yield from _in_any_game(event, announcer)
            for game_cues in GAMES:
                yield from game_cues(event, move, view, announcer)

    happened = set(map(type, move))
    turn = view.turn if view else None
    new_turn = turn != turn_before or happened & {RoundBegan, TieBreak}
    if new_turn and turn and turn not in announcer.computers:
        yield announcer.say("opens" if RoundBegan in happened else "turn", turn, fleeting=True)


def _in_any_game(event: Event, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case Left(player):
            yield announcer.say("left", player)
        case RoundVoid():
            yield announcer.say("void")
        case Won(winner=winner):
            yield Sound(Effect.WINNER)
            yield announcer.say("won", winner)
