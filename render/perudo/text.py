"""Perudo in words: a bid and the reveal."""

from core.perudo.bid import JOKER, Bid
from core.perudo.call import sips_for
from core.perudo.events import LiftedCup, Reveal
from core.perudo.view import PerudoView
from render.post import Post
from render.text.markup import dotted, lines
from render.text.table_text import TableText
from render.words import Words


def spoken(bid: Bid, jokers_wild: bool, words: Words) -> str:
    """As it is said: "3 fours"."""
    return words(f"perudo.bid.{'paco' if jokers_wild and bid.face == JOKER else bid.face}", count=bid.count)


def shown(texts: TableText, bid: Bid, jokers_wild: bool) -> str:
    return f"{bid.count} × {texts.dice.face(bid.face, jokers_wild)}"


def lowest_bids(texts: TableText) -> str:
    game = texts.view.game
    if not isinstance(game, PerudoView) or game.over:
        return ""
    bids = [shown(texts, bid, game.jokers_wild) for bid in game.lowest_bids()]
    if not bids:
        return texts.words("refusals.only_a_call")
    return texts.words("refusals.lowest_bids", bids=texts.words.one_of(bids), count=game.dice_on_table)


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
        lines(f"{called} {words('perudo.reveal.found', count=lifted.found)}", verdict(texts, lifted), *given),
        title=words("table.round", round=lifted.round),
        body=lines(*(_lifted_line(texts, cup, lifted) for cup in lifted.cups)),
    )


def verdict(texts: TableText, lifted: Reveal) -> str:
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
