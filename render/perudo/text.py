"""Perudo in words: the table, a peek and the reveal."""

from collections.abc import Sequence

from core.events import Event
from core.moves import PlayerId
from core.perudo.bid import JOKER, Bid
from core.perudo.call import sips_for
from core.perudo.events import LiftedCup, Reveal
from core.perudo.odds import chance_of
from core.perudo.view import PerudoView
from core.table.view import Peek
from render.post import Post
from render.text.markup import countdown, dotted, lines, small
from render.text.table_text import TableText
from render.words import Words


def spoken(bid: Bid, jokers_wild: bool, words: Words) -> str:
    """As it is said: "3 fours"."""
    return words(f"perudo.bid.{'paco' if jokers_wild and bid.face == JOKER else bid.face}", count=bid.count)


def shown(texts: TableText, bid: Bid, jokers_wild: bool) -> str:
    return f"{bid.count} × {texts.dice.face(bid.face, jokers_wild)}"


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


def lowest_bids(texts: TableText) -> str:
    game = texts.view.game
    if not isinstance(game, PerudoView) or game.over:
        return ""
    bids = [shown(texts, bid, game.jokers_wild) for bid in game.lowest_bids()]
    if not bids:
        return texts.words("refusals.only_a_call")
    return texts.words("refusals.lowest_bids", bids=texts.words.one_of(bids), count=game.dice_on_table)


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


def percent(chance: float) -> str:
    """Never 0 or 100 for what is merely near it."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def reveal(texts: TableText, lifted: Reveal) -> Post:
    words, wild = texts.words, not lifted.palifico
    called = words(
        f"perudo.reveal.{lifted.call}",
        caller=texts.name(lifted.caller),
        bidder=texts.name(lifted.bidder),
        bid=shown(texts, lifted.bid, wild),
    )
    humans = [sips for sips in sips_for(lifted) if not texts.table.people[sips.player].computer]
    given = [texts.sips(sips) for sips in humans] if len(humans) <= 3 else []
    return Post(
        lines(
            f"{called} {words('perudo.reveal.found', count=lifted.found)}", _verdict(texts, lifted), *given
        ),
        title=words("table.round", round=lifted.round),
        body=lines(*(_lifted_line(texts, cup, lifted) for cup in lifted.cups)),
    )


def _last_round(texts: TableText, game: PerudoView) -> str:
    """On a phone, a peek at one's dice has often pushed the reveal out of sight."""
    match texts.table.endings:
        case [Reveal() as lifted] if not game.bids:
            return texts.words("perudo.last_round", verdict=_verdict(texts, lifted))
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


def _verdict(texts: TableText, lifted: Reveal) -> str:
    words = texts.words
    out = [cup.player for cup in lifted.cups if not cup.dice_left]
    gained = any(cup.change > 0 for cup in lifted.cups)
    caller = texts.name(lifted.caller)
    said = []
    if lifted.call == "exact" and lifted.caller_right:
        said.append(words("perudo.reveal.regains" if gained else "perudo.reveal.spot_on", name=caller))
    if len(lifted.losers) > 1:
        said.append(words("perudo.reveal.others_lose"))
    elif lifted.losers and not out:
        said.append(words("perudo.reveal.loses", name=texts.name(lifted.losers[0])))
    if out:
        said.append(words("perudo.reveal.out", names=texts.names(out), count=len(out)))
    return f"**{' '.join(said)}**"


def _lifted_line(texts: TableText, cup: LiftedCup, lifted: Reveal) -> str:
    counting = sum(map(lifted.counts, cup.dice))
    dice = texts.dice.row(sorted(cup.dice), not lifted.palifico)
    return f"{dice}\u2002{dotted(texts.name(cup.player), f'**{counting}**')}"
