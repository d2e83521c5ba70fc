"""Playing a record through the real rules."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from core.dice import UnseenDieError
from core.events import Event, Sips
from core.game import PublicView
from core.games import GAMES
from core.moves import Move
from core.records.record import InvalidRecordError, Record
from core.refusal import Reason, Refused

MOST_THROWS_IN_A_ROUND = 500
"""A full Aapje table needs about 80, and each costs the rules more than the last."""


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """The start of the game, or one move and what came of it."""

    view: PublicView
    events: tuple[Event, ...] = ()
    index: int | None = None
    move: Move | None = None
    refusal: Reason | None = None
    game: str = ""
    """The game's name. Only the first step has it."""


def replay(record: Record) -> list[ReplayStep]:
    dice = deque(record.dice)

    def roll() -> int:
        if not dice:
            raise _OutOfDiceError
        return dice.popleft()

    with _dice_checked("at the start"):
        game, events = GAMES[record.game].start(record.opening, roll)
    steps = [ReplayStep(game.public, events, game=record.game)]
    rolls: Counter[int] = Counter()
    for index, move in enumerate(record.moves):
        this_round, dice_before = game.public.round, len(dice)
        try:
            with _dice_checked(f"at moves[{index}]"):
                game, events = game.apply(move, roll)
        except Refused as refused:
            steps.append(ReplayStep(game.public, (), index, move, refused.reason))
        else:
            steps.append(ReplayStep(game.public, events, index, move))
        rolls[this_round] += len(dice) < dice_before
        if rolls[this_round] > MOST_THROWS_IN_A_ROUND:
            raise InvalidRecordError(
                f"round {this_round} has more than the limit of {MOST_THROWS_IN_A_ROUND} throws"
            )
    return steps


def final_state(steps: Sequence[ReplayStep]) -> dict[str, Any]:
    """What `replay --json` prints."""
    view = steps[-1].view
    events = [event for step in steps for event in step.events]
    return {
        "refused": [step.index for step in steps if step.refusal],
        "turn": view.turn,
        "sips": total_sips(steps),
        **GAMES[steps[0].game].summary(view, events),
    }


def total_sips(steps: Sequence[ReplayStep]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for step in steps:
        for event in step.events:
            if isinstance(event, Sips):
                totals[event.player] += event.count
    return totals


class _OutOfDiceError(Exception):
    pass


@contextmanager
def _dice_checked(when: str) -> Iterator[None]:
    try:
        yield
    except _OutOfDiceError:
        raise InvalidRecordError(f"the dice run out {when}") from None
    except UnseenDieError:
        raise InvalidRecordError(f"a die that is null has to be counted {when}") from None
