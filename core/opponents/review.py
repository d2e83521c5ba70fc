"""A player's best call and costliest moves, judged on what they could know: their own cup and the table.

The one exception is a right Exact on a player's last die, which is praised whatever its odds were.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from core.moves import Action, Mover, PlayerId
from core.opponents.estimates.outlook import Outlook
from core.opponents.estimates.reading import unread
from core.opponents.estimates.sight import Odds, Sight
from core.opponents.strategies.master import Master
from core.opponents.strategies.normal import risks
from core.perudo.bid import Bid, Dudo, Exact
from core.perudo.events import Reveal
from core.perudo.view import PerudoView
from core.table.history import History

WORTH_MENTIONING = 0.05
"""In dice. A move that gave away less than this is no mistake."""
MOST_MISTAKES = 2
MASTERLY = 0.15
"""A move that the master makes this often is no mistake either, however risky: it is a good bluff."""
WORTH_PRAISING = {Dudo.verb: 1 / 2, Exact.verb: 1 / 3}
"""The least chance of being right. A long shot is no feat, even where there was nothing better."""


@dataclass(frozen=True, slots=True)
class JudgedMove:
    sight: Sight
    move: Action
    cost: float = 0
    """The dice that this move gave away on average, against a safer one."""
    masters: Odds = field(default_factory=dict)
    """What the master would have done. Only a mistake has it."""

    @property
    def chance(self) -> float:
        return chance_right(self.sight, self.move)


@dataclass(frozen=True, slots=True)
class Review:
    moves: int
    best_call: JudgedMove | None
    mistakes: tuple[JudgedMove, ...]
    """The costliest first."""
    last_die_exact: JudgedMove | None = None
    """The right Exact on the player's last die that had the longest odds."""
    gamble_paid: bool = False
    """Whether a right Exact on the last die was unsound by the odds. It is not held against the player."""


def review(history: History, player: PlayerId, master: Master) -> Review:
    last_die_exacts: list[JudgedMove] = []
    others: list[JudgedMove] = []
    for sight, move, right_call in _own_moves(history, player):
        saved_last_die = right_call and isinstance(move, Exact) and len(sight.cup) == 1
        (last_die_exacts if saved_last_die else others).append(judge(sight, move))
    return Review(
        moves=len(others) + len(last_die_exacts),
        best_call=_best_call(others),
        mistakes=tuple(islice(_mistakes(others, master), MOST_MISTAKES)),
        last_die_exact=min(last_die_exacts, key=lambda each: each.chance, default=None),
        gamble_paid=any(each.cost for each in last_die_exacts),
    )


def chance_right(sight: Sight, move: Action) -> float:
    """The exact chance that a bid was true, or that a call was right."""
    if isinstance(move, Bid):
        return sight.chance(move)
    standing = sight.view.bids[-1].bid
    return sight.chance_exactly(standing) if isinstance(move, Exact) else 1 - sight.chance(standing)


def judge(sight: Sight, move: Action) -> JudgedMove:
    chance = chance_right(sight, move)
    if sight.on_turn:
        # The other move has to be safer on both counts: likelier to be right, and less likely to cost a die.
        options = risks(Outlook(sight, unread(sight.view)), boldest=0)
        likelier = (option for option in options if chance_right(sight, option) > chance)
        better = min(likelier, key=options.__getitem__, default=move)
        cost = options[move] - options[better]
    else:
        cost = (1 - chance) - (chance if sight.exact_has_a_prize else 0)
    return JudgedMove(sight, move, cost) if cost >= WORTH_MENTIONING else JudgedMove(sight, move)


def _mistakes(verdicts: Iterable[JudgedMove], master: Master) -> Iterator[JudgedMove]:
    for judged in sorted((each for each in verdicts if each.cost), key=lambda each: -each.cost):
        if (odds := master.odds(judged.sight)).get(judged.move, 0) < MASTERLY:
            yield replace(judged, masters=odds)


def _best_call(verdicts: Iterable[JudgedMove]) -> JudgedMove | None:
    calls = (each for each in verdicts if isinstance(each.move, Dudo | Exact) and not each.cost)
    good = (each for each in calls if each.chance >= WORTH_PRAISING[each.move.verb])
    return max(good, key=lambda each: each.chance, default=None)


def _own_moves(history: History, player: PlayerId) -> Iterator[tuple[Sight, Action, bool]]:
    """The moves that the player made themselves, each with whether it was a right call. No covered cup is read."""
    reveals: tuple[Reveal, ...] = ()
    for step in history.steps():
        entry, game = step.entry, step.before
        if entry and game and entry.mover is Mover.PERSON and entry.move.player == player:
            action = entry.move.action
            if isinstance(action, Bid | Dudo | Exact) and isinstance(game.public, PerudoView):
                right_call = any(isinstance(event, Reveal) and event.caller_right for event in step.events)
                yield Sight(game.public, player, game.cup(player), reveals), action, right_call
        reveals += tuple(event for event in step.events if isinstance(event, Reveal))
