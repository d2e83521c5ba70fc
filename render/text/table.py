"""A table's messages, whichever game it plays: the page in play, and how a page ended."""

from collections.abc import Sequence
from dataclasses import replace

from core.aapje.events import Crowned, RoundResult
from core.aapje.view import AapjeView
from core.events import Ending, Event, RoundVoid, Won
from core.perudo.events import Reveal
from core.perudo.game import finishing_order
from core.perudo.view import PerudoView
from core.table.table import Phase
from render.post import GREY, Post
from render.text import aapje, lobby, perudo
from render.text.markup import lines
from render.text.teller import Teller


def page(teller: Teller, news: Sequence[Event] = (), in_voice: Sequence[int] = ()) -> Post:
    game, is_closed = teller.view.game, teller.table.phase is Phase.CLOSED
    if isinstance(game, PerudoView) and game.over:
        post = perudo.winner(teller, finishing_order(game))
        if is_closed:
            return replace(lobby.closed(teller, post.headline), body=post.body)
        return replace(
            post,
            headline=lines(post.headline, teller.status()),
            body=lines(post.body, teller.notes()),
            sections=(perudo.rematch_seats(teller), *teller.tonight()),
        )
    if is_closed:
        return lobby.closed(teller)
    if isinstance(game, PerudoView):
        return perudo.board(teller, game)
    if isinstance(game, AapjeView):
        return aapje.board(teller, game, news)
    return lobby.lobby(teller, in_voice)


def what_stands(teller: Teller) -> str:
    """One line on the state of play, for whoever pressed too late."""
    game = teller.view.game
    if teller.table.phase is not Phase.PLAYING:
        return ""
    if isinstance(game, PerudoView):
        return perudo.whose_turn(teller, game)
    return aapje.whose_turn(teller, game) if isinstance(game, AapjeView) else ""


def ending(teller: Teller, ended: Ending) -> Post:
    """Where the ending has a picture, the card is only for when that cannot be shown."""
    match ended:
        case Reveal():
            return perudo.reveal(teller, ended)
        case Won():
            return perudo.winner(teller, ended)
        case RoundResult():
            return aapje.round_result(teller, ended)
        case Crowned():
            return aapje.crowning(teller, ended)
        case RoundVoid():
            said = teller.words("table.void", round=ended.round, name=teller.name(ended.leaver))
            return Post(lines(said, aapje.sips_list(teller, ended.sips)), colour=GREY)
    raise TypeError(type(ended))
