"""A picture that nobody sees. Drawing it loads the libraries and the fonts, and paints the cups and the dice."""

from collections.abc import Iterator
from functools import cache, partial
from random import Random

from core.events import Event
from core.game import Opening
from core.games import GAMES
from core.moves import Move
from render.games import PRESENTATIONS
from render.painter.client import PAINTER
from render.pictures.picture import Portrait
from render.words import Words


@cache
def rehearse(game: str, players: int) -> None:
    """Once for each size of table, since that decides how large things are drawn."""
    if artists := PRESENTATIONS[game].pictures:
        portraits = {name: Portrait(name) for name in map(str, range(players))}
        for event in _made_up_game(game, tuple(portraits)):
            if artist := artists.get(type(event)):
                return PAINTER.draw_unseen(partial(artist, event, portraits, Words()))
    return None


def _made_up_game(name: str, players: tuple[str, ...]) -> Iterator[Event]:
    roll = partial(Random(0).randint, 1, 6)
    game, _ = GAMES[name].start(Opening(players, opener=players[0]), roll)
    while turn := game.public.turn:
        game, events = game.apply(Move(turn, game.public.timeout_move(may_skip=False)), roll)
        yield from events
