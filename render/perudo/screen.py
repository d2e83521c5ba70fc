"""Perudo in play: the table, and a player's cup."""

from collections.abc import Sequence

from core.events import Event
from core.moves import PlayerId
from core.perudo.events import Reveal
from core.perudo.odds import chance_of
from core.perudo.view import PerudoView
from core.table.view import Peek
from render.perudo.text import percent, shown, verdict
from render.post import Post
from render.text.markup import countdown, dotted, lines, small
from render.text.table_text import TableText


def whose_turn(texts: TableText, game: PerudoView) -> str:
    name = texts.name(game.turn)
    if game.bid is None:
        return texts.words("perudo.opens", name=name)
    key = "perudo.must_beat" if game.lowest_bids() else "perudo.must_call"
    return texts.words(key, name=name, bid=shown(texts, game.bid, game.jokers_wild))


def in_play(texts: TableText, game: PerudoView, news: Sequence[Event]) -> Post:
    table, words = texts.table, texts.words
    waiting = [seat.player for seat in table.seats if seat.player not in game.dice]
    cups = (_cup_line(texts, game, player) for player in game.dice)
    return Post(
        lines(
            words("table.paused") if table.clock.paused else f"### {whose_turn(texts, game)}",
            _last_round(texts, game),
            _palifico(texts, game),
            texts.status(),
        ),
        title=dotted(
            words("table.round", round=game.round), words("perudo.on_table", count=game.dice_on_table)
        ),
        body=lines(
            *cups,
            small(words("perudo.waiting", names=texts.names(waiting))) if waiting else "",
            texts.notes(),
        ),
        sections=texts.tonight(),
    )


def peek(texts: TableText, seen: Peek, game: PerudoView, now: float) -> Post:
    words, bid, wild = texts.words, game.bid, game.jokers_wild
    held = chance = ""
    if bid:
        held = words("perudo.peek.held", bid=shown(texts, bid, wild), count=bid.found_in(seen.cup, wild))
        if seen.view.settings.table.odds:
            chance = words(
                "perudo.peek.odds", chance=percent(chance_of(bid, game.dice_on_table, wild, seen.cup))
            )
    return Post(
        lines(
            words("perudo.peek.title", name=texts.name(seen.player), round=game.round),
            f"# {texts.dice.row(sorted(seen.cup), wild)}",
            words("perudo.peek.palifico") if game.palifico else "",
            held,
            chance,
            words("perudo.peek.your_turn") if game.turn == seen.player else "",
            small(dotted(words("perudo.on_table", count=game.dice_on_table), countdown(now))),
        )
    )


def _last_round(texts: TableText, game: PerudoView) -> str:
    """On a phone, a peek at one's dice has often pushed the reveal out of sight."""
    match texts.table.endings:
        case [Reveal() as lifted] if not game.bids:
            return texts.words("perudo.last_round", verdict=verdict(texts, lifted))
    return ""


def _palifico(texts: TableText, game: PerudoView) -> str:
    if not game.palifico:
        return ""
    return texts.words(
        f"perudo.palifico.{game.rules.palifico}",
        names=texts.names(game.palifico_for),
        count=len(game.palifico_for),
    )


def _cup_line(texts: TableText, game: PerudoView, player: PlayerId) -> str:
    left = game.dice[player]
    dots = f"`{'●' * left}{'○' * (game.rules.dice - left)}`"
    if not left:
        return f"{dots}\u2002~~{texts.name(player)}~~"
    last = next((placed for placed in reversed(game.bids) if placed.player == player), None)
    if last is None:
        return texts.line(dots, player)
    bid = shown(texts, last.bid, game.jokers_wild)
    if last is game.bids[-1]:
        bid = dotted(f"**{bid}**", texts.words("table.by_dealer") if texts.table.dealer_moved else "")
    return texts.line(dots, player, bid)
