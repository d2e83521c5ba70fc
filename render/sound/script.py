"""What is heard of one move. It reads events and the public view, so it has no hidden die to give away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from core.events import Ending, Event, Left, RoundBegan, RoundVoid, Sips, Won
from core.game import PublicView
from core.moves import PlayerId
from core.table.events import Reminded
from render.games import PRESENTATIONS
from render.sound.announcer import Announcer
from render.sound.cue import Cue, Effect, Sound


def script(
    move: Sequence[Event], view: PublicView | None, announcer: Announcer, turn_before: PlayerId | None = None
) -> Iterator[Cue]:
    announcer = replace(announcer, named_on_turn=None if turn_before in announcer.computers else turn_before)
    for kind, group in groupby(move, type):
        events = list(group)
        for event in events:
            yield from _in_any_game(event, announcer)
            # Every game hears every event: the move that ends one game's round may also start another game.
            for game in PRESENTATIONS.values():
                yield from game.cues(event, move, view, announcer)
        if kind is Sips:
            yield from announcer.sips(event for event in events if isinstance(event, Sips))

    if view is None or view.turn is None or view.turn in announcer.computers:
        return
    happened = set(map(type, move))
    if RoundBegan in happened:
        # The loser has just been named, and opens by the rules; but not the first round of another game.
        if view.round == 1 or not any(isinstance(e, Ending) and e.losers == (view.turn,) for e in move):
            yield announcer.say("opens", view.turn, fleeting=True)
    elif view.turn != turn_before and Reminded not in happened:
        yield announcer.say("turn", view.turn, fleeting=True)


def _in_any_game(event: Event, announcer: Announcer) -> Iterator[Cue]:
    match event:
        case Left(player):
            yield announcer.say("left", player)
        case RoundVoid():
            yield announcer.say("void")
        case Reminded(player):
            yield Sound(Effect.REMINDER)
            yield announcer.say("reminder", player, fleeting=True)
        case Won(winner=winner):
            yield Sound(Effect.WINNER)
            yield announcer.say("won", winner)
