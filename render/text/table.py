"""A table's messages, whichever game it plays: the page in play, how a page ended, and the rules."""

from collections.abc import Sequence
from dataclasses import replace

from core.events import Ending, Event, RoundVoid, Won
from core.settings.layers import Settings
from core.table.table import Phase
from render.games import PRESENTATIONS
from render.post import GOLD, GREY, Post, Section
from render.text import lobby
from render.text.dice import DiceEmojis
from render.text.markup import lines
from render.text.table_text import TableText
from render.words import Words

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def page(texts: TableText, news: Sequence[Event] = (), in_voice: Sequence[int] = ()) -> Post:
    table, game = texts.table, texts.view.game
    if game and game.result:
        post = _winner(texts, game.result)
        if table.phase is Phase.CLOSED:
            return replace(lobby.closed(texts, post.headline), body=post.body)
        seats = Section(texts.words("table.rematch_seats"), texts.names(seat.player for seat in table.seats))
        return replace(
            post,
            headline=lines(post.headline, texts.status()),
            body=lines(post.body, texts.notes()),
            sections=(seats, *texts.tonight()),
        )
    if table.phase is Phase.CLOSED:
        return lobby.closed(texts)
    return PRESENTATIONS[table.kind].in_play(texts, game, news) if game else lobby.lobby(texts, in_voice)


def what_stands(texts: TableText) -> str:
    """One line on the state of play, for whoever pressed too late."""
    playing = texts.table.phase is Phase.PLAYING
    return PRESENTATIONS[texts.table.kind].whose_turn(texts, texts.view.game) if playing else ""


def ending(texts: TableText, ended: Ending) -> Post:
    """Where the ending has a picture, the card is only for when that cannot be shown."""
    if isinstance(ended, Won):
        return _winner(texts, ended)
    if isinstance(ended, RoundVoid):
        said = texts.words("table.void", round=ended.round, name=texts.name(ended.leaver))
        return Post(lines(said, texts.sips_list(ended.sips)), colour=GREY)
    [tell] = (game.endings[type(ended)] for game in PRESENTATIONS.values() if type(ended) in game.endings)
    return tell(texts, ended)


def teach(kind: str, settings: Settings, words: Words, dice: DiceEmojis) -> Post:
    """A game on one phone screen, by the settings in force."""
    body = PRESENTATIONS[kind].teach(settings.rules(kind), words, dice).replace("\n", "\n\n")
    return Post(title=words(f"help.{kind}.title"), body=body, footer=words(f"help.{kind}.footer"))


def _winner(texts: TableText, won: Won) -> Post:
    places = (
        f"{MEDALS.get(place, f'`{place}`')}\u2002{texts.name(player)}"
        for player, place in zip(won.order, won.places, strict=True)
    )
    return Post(texts.words("table.wins", name=texts.name(won.winner)), body=lines(*places), colour=GOLD)
