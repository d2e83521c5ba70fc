"""Throws at the table: as they land, as they lie in front of each player, and how they rank."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

from core.aapje.events import Thrown
from core.aapje.pair import APE, HUNDRED, THIRTY_ONE, Pair, Result, is_aapje, number, rank
from core.aapje.view import AapjeView
from core.events import Event
from core.moves import PlayerId
from render.aapje.wording import value
from render.spans import Die
from render.table.reader import Reader
from render.table.told import Landing, Place, Rung
from render.words import Words

FLOURISHES = {APE: ("aapje", "🐒"), THIRTY_ONE: ("thirty_one", "👉"), HUNDRED: ("crowning", "👑")}
_PAIRS = ((high, low) for low, high in combinations_with_replacement(range(1, 7), 2))
RESULTS: list[Pair] = sorted((dice for dice in _PAIRS if number(dice) != THIRTY_ONE), key=rank, reverse=True)
"""Every throw that can end a turn, best first."""
TIE_THROWS_LISTED = 3


def highest_first(dice: Pair) -> list[Die]:
    return [Die(max(dice)), Die(min(dice))]


def places_of(words: Words, results: Sequence[Result], tie_throws: Sequence[Result]) -> dict[PlayerId, Place]:
    """A throw in a tie-break replaces the one that tied, and the throws of the others no longer matter."""
    places = {}
    for result in results:
        again = [throw.dice for throw in tie_throws if throw.player == result.player]
        *_, last = throws = [result.dice, *again[-TIE_THROWS_LISTED:]]
        places[result.player] = Place(
            highest_first(last),
            value="🐒" if is_aapje(last) else value(words, last),
            detail=" → ".join(value(words, dice) for dice in throws),
            tone="idle" if tie_throws and not again else "",
        )
    return places


def landing(reader: Reader, event: Event) -> Landing | None:
    if not isinstance(event, Thrown):
        return None
    special = number(event.dice) in FLOURISHES and (not event.tie_break or is_aapje(event.dice))
    return _told(reader, event.player, event.dice, *(FLOURISHES[number(event.dice)] if special else ()))


def last_throw(reader: Reader, game: AapjeView) -> Landing | None:
    throws = game.tie_throws or game.results
    return _told(reader, throws[-1].player, throws[-1].dice) if throws else None


def _told(reader: Reader, player: PlayerId, dice: Pair, flourish: str = "", emoji: str = "") -> Landing:
    who = reader.about(player, "aapje.threw")
    return Landing(player, highest_first(dice), who, value(reader.words, dice), flourish, emoji)


def throws_to_beat(game: AapjeView) -> Sequence[Result]:
    """In a tie-break, only the throws of those who have had their turn in it count."""
    if not game.in_tie_break:
        return game.results
    contest, latest = game.contest, {throw.player: throw for throw in game.tie_throws}
    have_thrown = set(contest.lowest) - set(contest.to_throw)
    return [throw for player, throw in latest.items() if player in have_thrown]


def ranking(reader: Reader, game: AapjeView) -> list[Rung]:
    lowest = min((rank(throw.dice) for throw in throws_to_beat(game)), default=None)

    def rung(dice: Pair) -> Rung:
        told = [*map(Die, dice)], "🐒" if is_aapje(dice) else str(number(dice))
        if lowest is None or rank(dice) < lowest:
            return Rung(*told)
        return Rung(*told, "to_beat" if rank(dice) == lowest else "safe")

    return [*map(rung, RESULTS)]
