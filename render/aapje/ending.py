"""A round's result and a crowning, told, and the phrases that the play shares with them."""

from datetime import timedelta

from babel.dates import format_timedelta

from core.aapje.events import Crowned, RoundResult
from core.aapje.pair import Result
from core.aapje.view import AapjeView
from core.events import Cause, Sips
from render.aapje.throws import places_of
from render.aapje.wording import losing_throws, value
from render.spans import Text
from render.table.reader import Reader
from render.table.told import Line, Overview, Plaque, Rank, ToldEnding
from render.text.sips import MOST_LISTED, gathered
from render.words import Words

LONG_REIGN = 30 * 60
"""Seconds. While people play, the title moves every few minutes."""


def tell_result(reader: Reader, result: RoundResult) -> ToldEnding:
    words, (earlier, _) = reader.words, sips_told(reader, result)
    places = places_of(words, result.results, result.tie_break)
    places[result.loser].tone = "loser"
    if len(earlier) > MOST_LISTED:
        earlier = [reader.sips(each) for each in gathered(result.sips[: len(earlier)])]
    overview = Overview(
        words("table.round", round=result.round),
        places,
        pot_plaque(words, result.pot),
        sips=reader.table.play.fresh_sips,
    )
    return ToldEnding(result_lines(reader, result), overview, earlier)


def result_lines(reader: Reader, result: RoundResult) -> list[Line]:
    words, own = reader.words, losing_throws(result)
    deciding = value(words, own[-1])
    loses = reader.words_for(result.loser).text(
        f"aapje.result.{'away' if result.loser_away else 'pot' if result.pot else 'free'}",
        result.round - 1,
        name=reader.name(result.loser),
        round=result.round,
        value=words("aapje.result.in_tie_break", value=deciding) if own[1:] else deciding,
        amount=reader.amount(result.loser, result.pot),
    )
    lines = [Line(loses)]
    if result.doublings and result.pot:
        lines.append(Line(words("aapje.result.doubled", count=result.doublings)))
    lines += (Line(text, rank=Rank.SIPS) for text in sips_told(reader, result)[1])
    if result.unclaimed:
        lines.append(Line(words("aapje.result.unclaimed", pips=result.unclaimed)))
    if remark := _long_reign(reader) or reader.streak(result.losers):
        lines.append(Line(remark, small=True))
    return lines


def tell_crowning(reader: Reader, crowned: Crowned) -> ToldEnding:
    """When the same throw ends the round, the sips and the remark are left to its result."""
    ended, game, words = reader.table.ended, reader.view.game, reader.words
    lines = [Line(words.text("aapje.crowned", ended.number - 1, name=reader.name(crowned.player)))]
    if not isinstance(game, AapjeView) or any(isinstance(each, RoundResult) for each in ended.events):
        return ToldEnding(lines)
    lines += map(Line, sips_told(reader, game)[1])
    lines += [Line(remark, small=True)] if (remark := _long_reign(reader)) else []
    places = places_of(words, game.results, ()) | places_of(words, [Result(crowned.player, (1, 1))], ())
    places[crowned.player].tone = "winner"
    title, plaque = words("table.round", round=game.round), Plaque(words("aapje.the_hundred_man"), "👑")
    return ToldEnding(lines, Overview(title, places, plaque, sips=reader.table.play.fresh_sips))


def pot_plaque(words: Words, pot: int, detail: Text = "") -> Plaque:
    return Plaque(words("aapje.the_pot"), words("aapje.in_pot", count=pot), detail)


def sips_told(reader: Reader, round_: AapjeView | RoundResult) -> tuple[list[Text], list[Text]]:
    """A line for each of the round's sips, with the double that caused it: the earlier ones, and the last move's."""
    doubles = iter(round_.doubles)
    told = [reader.sips(sips, next(doubles, 0) if sips.cause.is_double else 0) for sips in round_.sips]
    earlier = len(told) - len(fresh_sips(reader, round_.sips))
    return told[:earlier], told[earlier:]


def fresh_sips(reader: Reader, of_the_round: tuple[Sips, ...]) -> tuple[Sips, ...]:
    """The last move's sips without the pot, or none if that move was in an earlier round."""
    fresh = tuple(each for each in reader.table.play.fresh_sips if each.cause is not Cause.POT)
    return fresh if of_the_round[-len(fresh) :] == fresh else ()


def _long_reign(reader: Reader) -> Text:
    """It names nobody, since the last holder may be far from this table, and hidden."""
    seconds, ended, words = reader.table.play.ended_reign, reader.table.ended, reader.words
    if seconds < LONG_REIGN or not any(isinstance(each, Crowned) for each in ended.events):
        return ""
    lasted = format_timedelta(timedelta(seconds=seconds), threshold=1, locale=words.locale)
    return words.text("aapje.long_reign", ended.number - 1, time=lasted)
