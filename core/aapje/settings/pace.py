"""How fast a table drinks by any rules.

The figure is worked out, not simulated, for a table that plays plainly: everyone stops on 61 or better
and otherwise throws both dice again, and the 100 man is seated and throws as often as anyone else.
A double then costs the same, whoever takes it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from core.aapje.pair import THIRTY_ONE, number, rank
from core.aapje.settings.rules import MOST_THROWS, AapjeRules
from core.dice import FACES

GOOD_ENOUGH = (6, 1)
USUAL_PLAYERS = 6

Chances = dict[int, float]
"""The chance of each throw, by its rank."""

_COUNTED = [(a, b) for a, b in product(FACES, FACES) if number((a, b)) != THIRTY_ONE]
_THROW: Chances = {each: ways / len(_COUNTED) for each, ways in Counter(map(rank, _COUNTED)).items()}
_AAPJE = max(_THROW)


@lru_cache(maxsize=256)
def sips_per_round(rules: AapjeRules, players: int) -> float:
    """The average player's sips in a round. The 100 man takes more than that, and the others less."""
    total, play = 0.0, _PlainPlay(rules)
    for limit, chance, opener in play.openings():
        table = [opener, *[play.result_within(limit)] * (players - 1)]
        throws = limit + (players - 1) * play.throws_within(limit) + _tie_throws(table, rules.aapje_duel)
        total += chance * (_pot(table, rules) + throws * _sips_per_throw(rules, players))
    return total / players


def _sips_per_throw(rules: AapjeRules, players: int) -> float:
    """The sips that one counted throw costs on average: for its double, and for the 31s that came before it."""
    thirty_ones = (len(FACES) ** 2 - len(_COUNTED)) * rules.sips_thirty_one
    hundred = rules.sips_for_double(1) / (1 if rules.crowning_costs else players)
    return (thirty_ones + hundred + sum(map(rules.sips_for_double, FACES[1:]))) / len(_COUNTED)


class _PlainPlay:
    """The limits and results of plain play, given the throws that end a turn."""

    def __init__(self, rules: AapjeRules) -> None:
        final = {rank(dice) for dice in _COUNTED if rank(dice) >= rank(GOOD_ENOUGH) or rules.ends_turn(dice)}
        self._kept: Chances = {each: _THROW[each] for each in final}
        self._again = 1 - sum(self._kept.values())

    def openings(self) -> Iterator[tuple[int, float, Chances]]:
        """Each limit, its chance, and the result of an opener who sets it."""
        again = self._again
        stopped = {each: chance / (1 - again) for each, chance in self._kept.items()}
        for limit in range(1, MOST_THROWS):
            yield limit, again ** (limit - 1) * (1 - again), stopped
        yield MOST_THROWS, again ** (MOST_THROWS - 1), _THROW

    def throws_within(self, limit: int) -> float:
        return sum(self._again**earlier for earlier in range(limit))

    def result_within(self, limit: int) -> Chances:
        return {
            each: chance * (self.throws_within(limit) if each in self._kept else self._again ** (limit - 1))
            for each, chance in _THROW.items()
        }


def _pot(table: Sequence[Chances], rules: AapjeRules) -> float:
    return sum(chance * rules.pot(len(table), aapjes) for aapjes, chance in enumerate(_aapjes(table)))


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
