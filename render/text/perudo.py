"""Perudo in words: the table, a peek, the reveal and the winner."""

from core.events import Won
from core.moves import PlayerId
from core.perudo.bid import JOKER, Bid
from core.perudo.call import sips_for
from core.perudo.events import LiftedCup, Reveal
from core.perudo.odds import chance_of
from core.perudo.view import PerudoView
from core.table.view import Peek
from render.post import GOLD, Post, Section
from render.text.markup import countdown, dotted, lines, small
from render.text.teller import Teller
from render.words import Words

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def spoken(bid: Bid, jokers_wild: bool, words: Words) -> str:
    """As it is said: "3 fours"."""
    return words(f"perudo.bid.{'paco' if jokers_wild and bid.face == JOKER else bid.face}", count=bid.count)


def shown(teller: Teller, bid: Bid, jokers_wild: bool) -> str:
    return f"{bid.count} × {teller.dice.face(bid.face, jokers_wild)}"


def whose_turn(teller: Teller, game: PerudoView) -> str:
    name = teller.name(game.turn)
    if game.bid is None:
        return teller.words("perudo.opens", name=name)
    key = "perudo.must_beat" if game.lowest_bids() else "perudo.must_call"
    return teller.words(key, name=name, bid=shown(teller, game.bid, game.jokers_wild))


def board(teller: Teller, game: PerudoView) -> Post:
    table, words = teller.table, teller.words
    waiting = [seat.player for seat in table.seats if seat.player not in game.dice]
    cups = (_cup_line(teller, game, player) for player in game.dice)
    return Post(
        lines(
            words("table.paused") if table.clock.paused else f"### {whose_turn(teller, game)}",
            _last_round(teller, game),
            _palifico(teller, game),
            teller.status(),
        ),
        title=dotted(
            words("table.round", round=game.round), words("perudo.on_table", count=game.dice_on_table)
        ),
        body=lines(
            *cups,
            small(words("perudo.waiting", names=teller.names(waiting))) if waiting else "",
            teller.notes(),
        ),
        sections=teller.tonight(),
    )


def peek(teller: Teller, seen: Peek, game: PerudoView, now: float) -> Post:
    words, bid, wild = teller.words, game.bid, game.jokers_wild
    held = chance = ""
    if bid:
        held = words("perudo.peek.held", bid=shown(teller, bid, wild), count=bid.found_in(seen.cup, wild))
        if seen.view.settings.table.odds:
            chance = words(
                "perudo.peek.odds", chance=percent(chance_of(bid, game.dice_on_table, wild, seen.cup))
            )
    return Post(
        lines(
            words("perudo.peek.title", name=teller.name(seen.player), round=game.round),
            f"# {teller.dice.row(sorted(seen.cup), wild)}",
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


def reveal(teller: Teller, lifted: Reveal) -> Post:
    words, wild = teller.words, not lifted.palifico
    called = words(
        f"perudo.reveal.{lifted.call}",
        caller=teller.name(lifted.caller),
        bidder=teller.name(lifted.bidder),
        bid=shown(teller, lifted.bid, wild),
    )
    humans = [sips for sips in sips_for(lifted) if not teller.table.people[sips.player].computer]
    poured = [teller.sips(sips) for sips in humans] if len(humans) <= 3 else []
    return Post(
        lines(
            f"{called} {words('perudo.reveal.found', count=lifted.found)}", _verdict(teller, lifted), *poured
        ),
        title=words("table.round", round=lifted.round),
        body=lines(*(_lifted_line(teller, cup, lifted) for cup in lifted.cups)),
    )


def winner(teller: Teller, won: Won) -> Post:
    places = (
        f"{MEDALS.get(place, f'`{place}`')}\u2002{teller.name(player)}"
        for player, place in zip(won.order, won.places, strict=True)
    )
    return Post(teller.words("perudo.wins", name=teller.name(won.winner)), body=lines(*places), colour=GOLD)


def rematch_seats(teller: Teller) -> Section:
    return Section(
        teller.words("perudo.rematch_seats"), teller.names(seat.player for seat in teller.table.seats)
    )


def _last_round(teller: Teller, game: PerudoView) -> str:
    """On a phone, a peek at one's dice has often pushed the reveal out of sight."""
    match teller.table.endings:
        case [Reveal() as lifted] if not game.bids:
            return teller.words("perudo.last_round", verdict=_verdict(teller, lifted))
    return ""


def _palifico(teller: Teller, game: PerudoView) -> str:
    if not game.palifico:
        return ""
    return teller.words(
        f"perudo.palifico.{game.rules.palifico}",
        names=teller.names(game.palifico_for),
        count=len(game.palifico_for),
    )


def _cup_line(teller: Teller, game: PerudoView, player: PlayerId) -> str:
    left = game.dice[player]
    dots = f"`{'●' * left}{'○' * (game.rules.dice - left)}`"
    if not left:
        return f"{dots}\u2002~~{teller.name(player)}~~"
    last = next((placed for placed in reversed(game.bids) if placed.player == player), None)
    if last is None:
        return teller.line(dots, player)
    bid = shown(teller, last.bid, game.jokers_wild)
    if last is game.bids[-1]:
        bid = dotted(f"**{bid}**", teller.words("table.by_dealer") if teller.table.dealer_moved else "")
    return teller.line(dots, player, bid)


def _verdict(teller: Teller, lifted: Reveal) -> str:
    words = teller.words
    out = [cup.player for cup in lifted.cups if not cup.dice_left]
    gained = any(cup.change > 0 for cup in lifted.cups)
    caller = teller.name(lifted.caller)
    said = []
    if lifted.call == "exact" and lifted.caller_right:
        said.append(words("perudo.reveal.regains" if gained else "perudo.reveal.spot_on", name=caller))
    if len(lifted.losers) > 1:
        said.append(words("perudo.reveal.others_lose"))
    elif lifted.losers and not out:
        said.append(words("perudo.reveal.loses", name=teller.name(lifted.losers[0])))
    if out:
        said.append(words("perudo.reveal.out", names=teller.names(out), count=len(out)))
    return f"**{' '.join(said)}**"


def _lifted_line(teller: Teller, cup: LiftedCup, lifted: Reveal) -> str:
    counting = sum(map(lifted.counts, cup.dice))
    dice = teller.dice.row(sorted(cup.dice), not lifted.palifico)
    return f"{dice}\u2002{dotted(teller.name(cup.player), f'**{counting}**')}"
