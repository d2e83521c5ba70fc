"""Aapje in play."""

from collections.abc import Iterator, Sequence

from core.aapje.pair import THIRTY_ONE, is_aapje, sharing
from core.aapje.view import AapjeView
from core.events import Event, Sips
from render.aapje.text import PLAYERS_LIMIT, pair, value
from render.post import Post, Section
from render.text.markup import dotted, fit, lines, small
from render.text.sips import gathered
from render.text.table_text import LIST_LIMIT, TableText


def whose_turn(texts: TableText, game: AapjeView) -> str:
    words, hand, name = texts.words, game.hand, texts.name(game.turn)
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
        "aapje.must_match" if is_aapje(dice) else "aapje.must_beat", name=name, value=value(texts, dice)
    )


def in_play(texts: TableText, game: AapjeView, news: Sequence[Event]) -> Post:
    """Sips among the `news` go in the headline, where nobody can miss them."""
    words, holder = texts.words, texts.view.hundred_man
    fresh = [texts.sips(event) for event in news if isinstance(event, Sips) and event in game.sips]
    paused = texts.table.clock.paused
    facts = dotted(
        words("aapje.pot", amount=words("table.amount", count=game.pot)) if game.turn else "",
        words("aapje.limit", count=game.limit) if game.limit else "",
        words("aapje.hundred_man", name=texts.name(holder.id)) if holder else words("aapje.no_hundred_man"),
    )
    return Post(
        lines(
            words("table.paused") if paused else f"### {whose_turn(texts, game)}",
            _hand(texts, game),
            *(f"> {line}" for line in fresh[-4:]),
            texts.status(),
        ),
        title=words("table.round", round=game.round),
        body=lines(
            fit(_player_lines(texts, game), PLAYERS_LIMIT), facts, _opening(texts, game), texts.notes()
        ),
        sections=(*_sips_section(texts, game.sips), *texts.tonight(LIST_LIMIT)),
    )


def _sips_section(texts: TableText, sips: Sequence[Sips]) -> tuple[Section, ...]:
    text = fit(map(texts.sips, gathered(sips)), LIST_LIMIT)
    return (Section(texts.words("aapje.this_round"), text),) if sips else ()


def _hand(texts: TableText, game: AapjeView) -> str:
    dice = game.hand.dice
    if dice is None:
        return ""
    if game.hand.must_point:
        left = texts.words("aapje.free_throw")
    else:
        left = texts.words("aapje.throws_left", count=game.throws_left)
    return f"## {texts.dice.row(dice)} {value(texts, dice)}\n{left}"


def _player_lines(texts: TableText, game: AapjeView) -> Iterator[str]:
    lowest = game.contest.lowest if len(game.results) > 1 else ()
    for result in game.results:
        again = [value(texts, throw.dice) for throw in game.tie_throws if throw.player == result.player]
        mark = texts.words("aapje.lowest") if result.player in lowest else ""
        yield texts.line(
            pair(texts, result.dice),
            result.player,
            " → ".join([value(texts, result.dice), *again[-3:]]),
            mark,
        )
    for player in game.queue:
        dice = game.hand.dice if player == game.turn else None
        yield texts.line(texts.dice.row(dice) if dice else BLANK, player)
    in_round = {*game.queue, *(result.player for result in game.results)}
    for player in game.seats:
        if player not in in_round:
            yield texts.line(BLANK, player, "" if player in game.away else texts.words("aapje.next_round"))


def _opening(texts: TableText, game: AapjeView) -> str:
    if game.begun or not game.opening:
        return ""
    throws = (
        f"{texts.name(t.player)} {number(t.dice)}" for t in game.opening if number(t.dice) != THIRTY_ONE
    )
    return small(texts.words("aapje.opening", throws=fit(throws, 250, ", ")))


BLANK = "▫️ ▫️"
