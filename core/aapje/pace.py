"""How fast a table drinks: the sip presets, and what any settings come to.

The figure is worked out, not simulated, for a table that plays plainly: everyone stops on 61 or better
and otherwise throws both dice again, and the 100 man is seated and throws as often as anyone else.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from core.aapje.pair import THIRTY_ONE, number, rank
from core.aapje.rules import MOST_THROWS, AapjeRules
from core.dice import FACES
from core.settings.declaration import Value, Values

GOOD_ENOUGH = (6, 1)
USUAL_PLAYERS = 6


def _preset(normal: int, aapje: int, thirty_one: int, double: Value, max_pot: int) -> Values:
    return {
        "aapje.sips.normal": normal,
        "aapje.sips.aapje": aapje,
        "aapje.sips.thirty_one": thirty_one,
        "aapje.sips.double": double,
        "aapje.sips.max_pot": max_pot,
    }


PRESETS: dict[str, Values] = {
    "light": _preset(normal=1, aapje=1, thirty_one=1, double=1, max_pot=3),
    "normal": _preset(normal=1, aapje=2, thirty_one=1, double="pips", max_pot=0),
    "heavy": _preset(normal=2, aapje=4, thirty_one=3, double="pips", max_pot=0),
}

Chances = dict[int, float]
"""By the rank of a throw."""

_COUNTED = [(a, b) for a, b in product(FACES, FACES) if number((a, b)) != THIRTY_ONE]
_THROW: Chances = {each: ways / len(_COUNTED) for each, ways in Counter(map(rank, _COUNTED)).items()}
_AAPJE = max(_THROW)
_KEPT = {each: chance for each, chance in _THROW.items() if each >= rank(GOOD_ENOUGH)}
_AGAIN = 1 - sum(_KEPT.values())


@lru_cache(maxsize=256)
def sips_per_round(rules: AapjeRules, players: int) -> float:
    """For the average player. The 100 man takes more than that, and the others less."""
    total = 0.0
    for limit, chance, opener in _openings():
        table = [opener, *[_result_within(limit)] * (players - 1)]
        throws = limit + (players - 1) * _throws_within(limit) + _tie_throws(table, rules.aapje_duel)
        total += chance * (_pot(table, rules) + throws * _sips_per_throw(rules, players))
    return total / players


def _sips_per_throw(rules: AapjeRules, players: int) -> float:
    """For its double, and for the 31s that came before it."""
    thirty_ones = (len(FACES) ** 2 - len(_COUNTED)) * rules.sips_thirty_one
    hundred = rules.sips_for_double(1) / (1 if rules.crowning_costs else players)
    return (thirty_ones + hundred + sum(map(rules.sips_for_double, FACES[1:]))) / len(_COUNTED)


def _openings() -> Iterator[tuple[int, float, Chances]]:
    """Each limit, its chance, and the result of an opener who sets it."""
    stopped = {each: chance / (1 - _AGAIN) for each, chance in _KEPT.items()}
    for limit in range(1, MOST_THROWS):
        yield limit, _AGAIN ** (limit - 1) * (1 - _AGAIN), stopped
    yield MOST_THROWS, _AGAIN ** (MOST_THROWS - 1), _THROW


def _throws_within(limit: int) -> float:
    return sum(_AGAIN**earlier for earlier in range(limit))


def _result_within(limit: int) -> Chances:
    return {
        each: chance * (_throws_within(limit) if each in _KEPT else _AGAIN ** (limit - 1))
        for each, chance in _THROW.items()
    }


def _pot(table: Sequence[Chances], rules: AapjeRules) -> float:
    expected = 0.0
    for aapjes, chance in enumerate(_aapjes(table)):
        loser_has_one = aapjes == len(table) or (rules.aapje_duel and aapjes > 1)
        paying = aapjes - loser_has_one
        pot = paying * rules.sips_aapje + (len(table) - 1 - paying) * rules.sips_normal
        expected += chance * min(pot, rules.max_pot or pot)
    return expected


def _tie_throws(table: Sequence[Chances], aapje_duel: bool) -> float:
    if not aapje_duel:
        return _throws_to_settle(_tied_for_lowest(table))
    # With two aapjes or more it is they who throw off, so the lowest only do with one aapje or none.
    plain = [{each: chance for each, chance in player.items() if each != _AAPJE} for player in table]
    opener_has_it = table[0][_AAPJE] * _tie_throws(plain[1:], False)
    another_has_it = (len(table) - 1) * table[-1][_AAPJE] * _tie_throws(plain[:-1], False)
    return _throws_to_settle(_aapjes(table)) + opener_has_it + another_has_it + _tie_throws(plain, False)


def _throws_to_settle(tied: Sequence[float]) -> float:
    return sum(chance * _throws_to_part(players) for players, chance in enumerate(tied))


@cache
def _throws_to_part(players: int) -> float:
    if players < 2:
        return 0
    *fewer, all_again = _tied_for_lowest([_THROW] * players)
    return (players + _throws_to_settle(fewer)) / (1 - all_again)


def _tied_for_lowest(table: Sequence[Chances]) -> list[float]:
    by_rank = (
        _how_many(
            [(player.get(low, 0), sum(player[each] for each in player if each > low)) for player in table]
        )
        for low in _THROW
    )
    return [0, *map(sum, zip(*(chances[1:] for chances in by_rank), strict=True))]


def _aapjes(table: Sequence[Chances]) -> list[float]:
    return _how_many([(player[_AAPJE], 1 - player[_AAPJE]) for player in table])


def _how_many(players: Sequence[tuple[float, float]]) -> list[float]:
    """Given each player's chance of a hit and of a miss: the chance of no hits, of one, of two..."""
    chances = [1.0]
    for hit, miss in players:
        chances = [
            hit * fewer + miss * same for fewer, same in zip([0, *chances], [*chances, 0], strict=True)
        ]
    return chances
