"""The computers at live tables. They hear what everyone hears, and move through the dealer like anyone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from random import SystemRandom

from core.commands.at_table.moves import Play
from core.dealer.clock import Alarm
from core.dealer.dealer import Dealer
from core.events import Event
from core.moves import Action, PlayerId
from core.opponents.estimates.sight import Sight, Strategy, who_may_move
from core.opponents.pace import pause
from core.perudo.events import Reveal
from core.perudo.view import PerudoView
from core.refusal import Refused
from core.table.events import GameStarted, TableResumed
from core.table.history import History
from core.table.table import Phase, Table
from core.table.view import TableView, Update

log = logging.getLogger(__name__)

RETRY_AFTER = 3
"""Seconds before a move that was not taken is tried again."""


@dataclass(frozen=True, slots=True)
class ComputerTurn:
    """A turn at a table, and the computers that may move in it. They think about each turn once."""

    table: int
    stamp: int
    computers: tuple[PlayerId, ...]
    hurried: bool
    """Only computers are left, so they do not wait."""


@dataclass(slots=True)
class Plan:
    turn: ComputerTurn
    alarm: Alarm | None = None


class Opponents:
    def __init__(
        self,
        dealer: Dealer,
        levels: Mapping[str, Strategy],
        history: Callable[[Table], Awaitable[History | None]],
    ) -> None:
        self._dealer, self._levels, self._history = dealer, levels, history
        self._reveals: dict[int, tuple[Reveal, ...]] = {}
        """By channel, the reveals so far of each game in which a computer has had a turn."""
        self._random = SystemRandom()
        self._plans: dict[int, Plan] = {}

    def attach(self) -> None:
        self._dealer.listeners.append(self._on_update)
        for view in self._dealer.views():
            self._on_update(Update(view))

    def detach(self) -> None:
        self._dealer.listeners.remove(self._on_update)
        for channel in list(self._plans):
            self._drop(channel)
        self._reveals.clear()

    def _on_update(self, update: Update) -> None:
        self._keep_reveals(update)
        view, channel = update.view, update.view.table.channel
        turn, plan = _computer_turn(view), self._plans.get(channel)
        if plan and plan.turn == turn and TableResumed() not in update.events:
            return
        self._drop(channel)
        if turn and isinstance(view.game, PerudoView):
            plan = self._plans[channel] = Plan(turn)
            self._schedule(channel, plan, pause(view, view.game, self._dealer.clock.now(), self._random))

    def _keep_reveals(self, update: Update) -> None:
        table = update.view.table
        if table.phase is not Phase.PLAYING or GameStarted(table.kind) in update.events:
            self._reveals.pop(table.channel, None)
        elif table.channel in self._reveals:
            self._reveals[table.channel] += _reveals_among(update.events)

    def _drop(self, channel: int) -> None:
        if (plan := self._plans.pop(channel, None)) and plan.alarm:
            plan.alarm.cancel()

    def _schedule(self, channel: int, plan: Plan, delay: float) -> None:
        dealer = self._dealer
        plan.alarm = dealer.clock.call_later(delay, lambda: dealer.tasks.run(self._move(channel, plan)))

    async def _move(self, channel: int, plan: Plan) -> None:
        try:
            if self._is_current(channel, plan) and channel not in self._reveals:
                await self._load_reveals(channel, plan)
            if self._is_current(channel, plan):
                seats = [self._look(channel, player) for player in plan.turn.computers]
                play = await asyncio.to_thread(self._think, seats, plan.turn.stamp)
                if play and self._is_current(channel, plan):
                    await self._dealer.submit(channel, play, table=plan.turn.table)
        except Exception as error:
            if not isinstance(error, Refused):
                log.exception("A computer could not move in channel %d", channel)
            # If the table has moved on meanwhile, it has a new plan already.
            if self._is_current(channel, plan):
                self._schedule(channel, plan, RETRY_AFTER)

    def _is_current(self, channel: int, plan: Plan) -> bool:
        view = self._dealer.view(channel)
        if view is None or self._plans.get(channel) is not plan:
            return False
        return not self._dealer.clocks_stopped(view.table.guild)

    def _look(self, channel: int, player: PlayerId) -> tuple[str, Sight]:
        peek = self._dealer.peek(channel, player, None)
        game, level = peek.view.game, peek.view.table.people[player].level
        assert isinstance(game, PerudoView) and level
        return level, Sight(game, player, peek.cup, self._reveals[channel])

    async def _load_reveals(self, channel: int, plan: Plan) -> None:
        """Catch up on the rounds before a restart, or before a computer took over a cup."""
        view = self._dealer.view(channel)
        assert view and view.game
        this_round = view.game.round
        played = await self._history(view.table) if this_round > 1 else None
        reveals = await asyncio.to_thread(_reveals_before, this_round, played) if played else ()
        if self._plans.get(channel) is plan:  # Otherwise the table has moved on, and a reveal may be missing.
            self._reveals[channel] = reveals

    def _think(self, seats: list[tuple[str, Sight]], stamp: int) -> Play | None:
        for level, sight in seats:
            if action := self._choose(level, sight):
                return Play(action, stamp, sight.player)
        return None

    def _choose(self, level: str, sight: Sight) -> Action | None:
        """A fault in a level costs it a good move, not the table its game."""
        try:
            action = self._levels[level](sight, self._random)
            if (action or sight.on_turn) and action not in sight.view.legal(sight.player):
                raise ValueError(f"{action} is not allowed")
        except Exception:
            log.exception("A computer of level %s could not decide", level)
            return sight.view.timeout_move(may_skip=False) if sight.on_turn else None
        return action


def _reveals_among(events: Iterable[Event]) -> tuple[Reveal, ...]:
    return tuple(event for event in events if isinstance(event, Reveal))


def _reveals_before(round: int, played: History) -> tuple[Reveal, ...]:
    """Storage may be a move ahead of the dealer's view, and that move's reveal is still to be announced."""
    reveals = _reveals_among(event for step in played.steps() for event in step.events)
    return tuple(reveal for reveal in reveals if reveal.round < round)


def _computer_turn(view: TableView) -> ComputerTurn | None:
    table, game = view.table, view.game
    if table.phase is not Phase.PLAYING or not isinstance(game, PerudoView):
        return None
    hurried = view.only_computers_play
    # A sleeping clock waits for a player's press, which need never come once they are all out.
    if table.clock.paused or view.revealing or (table.clock.asleep and not hurried):
        return None
    computers = tuple(player for player in who_may_move(game) if table.people[player].computer)
    return ComputerTurn(table.id, table.stamp, computers, hurried) if computers else None
