"""Aapje in words: a throw, a round's result and a crowning."""

from core.aapje.events import Crowned, RoundResult
from core.aapje.pair import Pair, is_aapje, is_double, number
from core.aapje.view import AapjeView
from core.events import Cause
from render.post import GOLD, Post
from render.text.markup import fit, lines
from render.text.sips import words_for
from render.text.table_text import TableText

# A card holds 6000 characters in all.
PLAYERS_LIMIT = 3000


def value(texts: TableText, dice: Pair) -> str:
    if is_aapje(dice):
        return texts.words("aapje.aapje")
    return texts.words("aapje.double", pips=dice[0]) if is_double(dice) else str(number(dice))


def round_result(texts: TableText, result: RoundResult) -> Post:
    words, loser = texts.words, texts.table.people[result.loser]
    key = "away" if result.loser_away else "pot" if result.pot else "free"
    dice = next(each.dice for each in result.results if each.player == result.loser)
    verdict = words_for(loser, words)(
        f"aapje.result.{key}",
        name=texts.name(result.loser),
        round=result.round,
        value=value(texts, dice),
        amount=texts.amount(result.loser, result.pot),
    )
    rows = (f"{pair(texts, each.dice)}\u2002{texts.name(each.player)}" for each in result.results)
    return Post(
        lines(verdict, texts.sips_list(result.sips)),
        title=words("table.round", round=result.round),
        body=fit(rows, PLAYERS_LIMIT),
    )


def crowning(texts: TableText, crowned: Crowned) -> Post:
    return Post(texts.words("aapje.crowned", name=texts.name(crowned.player)), colour=GOLD)


def pair(texts: TableText, dice: Pair) -> str:
    return texts.dice.row(sorted(dice, reverse=True))


def told_sips(texts: TableText, ended: AapjeView | RoundResult) -> list[str]:
    """A line for each of the round's sips, in order, with the double that caused it."""
    doubles = iter(ended.doubles)
    return [texts.sips(sips, next(doubles, 0) if sips.cause is Cause.DOUBLE else 0) for sips in ended.sips]
