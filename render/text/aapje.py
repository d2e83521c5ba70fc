"""Aapje in words: the table, a round's result and a crowning."""

from collections.abc import Iterator, Sequence

from core.aapje.events import Crowned, RoundResult
from core.aapje.pair import THIRTY_ONE, Pair, is_aapje, is_double, number, sharing
from core.aapje.view import AapjeView
from core.events import Cause, Event, Sips
from core.moves import PlayerId
from render.post import GOLD, Post, Section
from render.text.markup import dotted, fit, lines, small
from render.text.sips import words_for
from render.text.teller import Teller

# A card holds 6000 characters in all.
PLAYERS_LIMIT = 3000
LIST_LIMIT = 850
BLANK = "▫️ ▫️"


def value(teller: Teller, dice: Pair) -> str:
    if is_aapje(dice):
        return teller.words("aapje.aapje")
    return teller.words("aapje.double", pips=dice[0]) if is_double(dice) else str(number(dice))


def whose_turn(teller: Teller, game: AapjeView) -> str:
    words, hand, name = teller.words, game.hand, teller.name(game.turn)
    if game.turn is None:
        return words("aapje.waiting")
    if hand.must_point:
        return words("aapje.point", name=name)
    if game.in_tie_break:
        return words("aapje.tie_break", name=name)
    if not game.results:
        return words("aapje.opens", name=name)
    lowest = sharing(min, game.results)[0]
    dice = next(result.dice for result in game.results if result.player == lowest)
    return words(
        "aapje.must_match" if is_aapje(dice) else "aapje.must_beat", name=name, value=value(teller, dice)
    )


def board(teller: Teller, game: AapjeView, news: Sequence[Event]) -> Post:
    """Sips among the `news` go in the headline, where nobody can miss them."""
    words, holder = teller.words, teller.view.hundred_man
    fresh = [teller.sips(event) for event in news if isinstance(event, Sips) and event in game.sips]
    paused = teller.table.clock.paused
    facts = dotted(
        words("aapje.pot", amount=words("table.amount", count=game.pot)) if game.turn else "",
        words("aapje.limit", count=game.limit) if game.limit else "",
        words("aapje.hundred_man", name=teller.name(holder.id)) if holder else words("aapje.no_hundred_man"),
    )
    return Post(
        lines(
            words("table.paused") if paused else f"### {whose_turn(teller, game)}",
            _hand(teller, game),
            *(f"> {line}" for line in fresh[-4:]),
            teller.status(),
        ),
        title=words("table.round", round=game.round),
        body=lines(
            fit(_player_lines(teller, game), PLAYERS_LIMIT), facts, _opening(teller, game), teller.notes()
        ),
        sections=(*_sips_section(teller, game.sips), *teller.tonight(LIST_LIMIT)),
    )


def round_result(teller: Teller, result: RoundResult) -> Post:
    words, loser = teller.words, teller.table.people[result.loser]
    key = "away" if result.loser_away else "pot" if result.pot else "free"
    dice = next(each.dice for each in result.results if each.player == result.loser)
    verdict = words_for(loser, words)(
        f"aapje.result.{key}",
        name=teller.name(result.loser),
        round=result.round,
        value=value(teller, dice),
        amount=teller.amount(result.loser, result.pot),
    )
    rows = (f"{_pair(teller, each.dice)}\u2002{teller.name(each.player)}" for each in result.results)
    return Post(
        lines(verdict, sips_list(teller, result.sips)),
        title=words("table.round", round=result.round),
        body=fit(rows, PLAYERS_LIMIT),
    )


def crowning(teller: Teller, crowned: Crowned) -> Post:
    return Post(teller.words("aapje.crowned", name=teller.name(crowned.player)), colour=GOLD)


def sips_list(teller: Teller, sips: Sequence[Sips]) -> str:
    return fit((small(teller.sips(each)) for each in _gathered(sips)), LIST_LIMIT)


def _gathered(sips: Sequence[Sips]) -> Sequence[Sips]:
    """A long list is summed per player and cause, so that it stays whole."""
    if len(sips) <= 6:
        return sips
    totals: dict[tuple[PlayerId, Cause], int] = {}
    for each in sips:
        totals[each.player, each.cause] = totals.get((each.player, each.cause), 0) + each.count
    return [Sips(player, count, cause) for (player, cause), count in totals.items()]


def _sips_section(teller: Teller, sips: Sequence[Sips]) -> tuple[Section, ...]:
    text = fit(map(teller.sips, _gathered(sips)), LIST_LIMIT)
    return (Section(teller.words("aapje.this_round"), text),) if sips else ()


def _hand(teller: Teller, game: AapjeView) -> str:
    dice = game.hand.dice
    if dice is None:
        return ""
    if game.hand.must_point:
        left = teller.words("aapje.free_throw")
    else:
        left = teller.words("aapje.throws_left", count=game.throws_left)
    return f"## {teller.dice.row(dice)} {value(teller, dice)}\n{left}"


def _player_lines(teller: Teller, game: AapjeView) -> Iterator[str]:
    lowest = game.contest.lowest if len(game.results) > 1 else ()
    for result in game.results:
        again = [value(teller, throw.dice) for throw in game.tie_throws if throw.player == result.player]
        mark = teller.words("aapje.lowest") if result.player in lowest else ""
        yield teller.line(
            _pair(teller, result.dice),
            result.player,
            " → ".join([value(teller, result.dice), *again[-3:]]),
            mark,
        )
    for player in game.queue:
        dice = game.hand.dice if player == game.turn else None
        yield teller.line(teller.dice.row(dice) if dice else BLANK, player)
    in_round = {*game.queue, *(result.player for result in game.results)}
    for player in game.seats:
        if player not in in_round:
            yield teller.line(BLANK, player, "" if player in game.away else teller.words("aapje.next_round"))


def _opening(teller: Teller, game: AapjeView) -> str:
    if game.begun or not game.opening:
        return ""
    throws = (
        f"{teller.name(t.player)} {number(t.dice)}" for t in game.opening if number(t.dice) != THIRTY_ONE
    )
    return small(teller.words("aapje.opening", throws=fit(throws, 250, ", ")))


def _pair(teller: Teller, dice: Pair) -> str:
    return teller.dice.row(sorted(dice, reverse=True))
