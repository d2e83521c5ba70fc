"""Opening a table, and starting its games."""

import secrets
from dataclasses import dataclass

from core.aapje.actions import Away, Join, Title
from core.command import ServerCommand, TableCommand
from core.deal import Deal
from core.game import FEWEST_PLAYERS, Opening
from core.games import GAMES
from core.moves import Move, PlayerId
from core.perudo.bid import HandOver
from core.perudo.game import finishing_order
from core.perudo.view import PerudoView
from core.refusal import Reason, Refused
from core.settings.layers import within
from core.table.events import TableOpened
from core.table.seating import SitDown
from core.table.sitting import Sitting
from core.table.table import Closing, Phase, Seat, Table, TurnClock

MOST_TABLES = 100
"""In one server."""

HOST_PATIENCE = 120
"""Seconds that a lobby waits for a silent host, before anyone seated may start."""


@dataclass(frozen=True, slots=True)
class OpenTable(ServerCommand):
    """Where a game has finished, its players get their lobby back and anyone else a fresh table."""

    meets_people = True
    channel: int
    kind: str
    language: str

    def apply(self, deal: Deal) -> None:
        if self.channel in deal.tables:
            old = deal.sitting(self.channel)
            if old.table.phase is not Phase.FINISHED:
                raise Refused(Reason.CHANNEL_TAKEN)
            if old.table.seats_of(deal.member.user):
                old.update_clock(last_human_at=deal.now)
                return back_to_lobby(old, self.kind)
            old.close(Closing.REPLACED)
        elif len(deal.tables) >= MOST_TABLES:
            raise Refused(Reason.TOO_MANY_TABLES, count=MOST_TABLES)

        host = deal.person_of(deal.member)
        table = Table(
            deal.new_id(),
            deal.server.id,
            self.channel,
            self.kind,
            host.id,
            self.language,
            TurnClock(deal.now),
            deal.member.voice,
            host_seen_at=deal.now,
        )
        sitting = deal.add_table(table)
        sitting.events.append(TableOpened())
        return SitDown().apply(sitting)


@dataclass(frozen=True, slots=True)
class PickOpener(TableCommand):
    player: PlayerId | None
    """None leaves it to chance."""

    def apply(self, sitting: Sitting) -> None:
        sitting.require_host()
        sitting.update(opener=self.player and sitting.seat(self.player).player)


@dataclass(frozen=True, slots=True)
class Start(TableCommand):
    """The host starts the first game; any player may start a rematch."""

    stamp: int | None = None

    def apply(self, sitting: Sitting) -> None:
        table, deal = sitting.table, sitting.deal
        if table.phase is Phase.PLAYING or self.stamp not in (None, table.stamp):
            raise Refused(Reason.ALREADY_STARTED)
        if table.phase is Phase.FINISHED or deal.now - table.host_seen_at >= HOST_PATIENCE:
            sitting.require_player()
        else:
            sitting.require_host()
        if len(_ready(sitting)) < FEWEST_PLAYERS:
            raise Refused(Reason.TOO_FEW_PLAYERS)
        back_to_lobby(sitting, table.kind)
        start_game(sitting)


@dataclass(frozen=True, slots=True)
class SwitchGame(TableCommand):
    """Play this game after the round. Naming the game in play calls a switch off."""

    kind: str

    def apply(self, sitting: Sitting) -> None:
        if sitting.table.phase is Phase.FINISHED:
            sitting.require_player()
        else:
            sitting.require_host()
        if len(sitting.table.seats) > (most := GAMES[self.kind].most_players):
            raise Refused(Reason.TOO_MANY_PLAYERS, count=most)
        sitting.update(switch_to=None if self.kind == sitting.table.kind else self.kind)


def switch_game(sitting: Sitting, kind: str) -> None:
    was_in_lobby = sitting.table.phase is Phase.LOBBY
    back_to_lobby(sitting, kind)
    if not was_in_lobby and len(_ready(sitting)) >= FEWEST_PLAYERS:
        start_game(sitting)


def back_to_lobby(sitting: Sitting, kind: str) -> None:
    """The seats, the host, the evening's settings and its totals all stay."""
    ended = sitting.game.public if sitting.game else None
    if isinstance(ended, PerudoView) and ended.over:
        sitting.endings.append(finishing_order(ended))
    sitting.abandon_game()
    sitting.game = None
    table = sitting.table
    computers_play = GAMES[kind].knows(HandOver)
    seats = tuple(seat for seat in table.seats if computers_play or not table.people[seat.player].computer)
    sitting.update(kind=kind, phase=Phase.LOBBY, switch_to=None, seats=seats, host_seen_at=sitting.deal.now)


def start_game(sitting: Sitting) -> None:
    kind, layers, holder = sitting.kind, sitting.layers, sitting.deal.server.hundred_man
    ready = _ready(sitting)
    players = tuple(seat.player for seat in ready)
    opener = sitting.table.opener if sitting.table.opener in players else None
    if opener is None and kind.draws_opener:
        opener = secrets.choice(players)
    sitting.update(opener=None, seats=tuple(_fresh(seat) for seat in sitting.table.seats))
    sitting.update_clock(paused=False)
    sitting.begin_game(
        Opening(
            players,
            opener,
            within(kind.name, layers.standing),
            within(kind.name, layers.next_round),
            holder.id if holder and kind.knows(Title) else None,
        )
    )
    if kind.knows(Away):
        _keep_seats_for_the_absent(sitting, players)


def _ready(sitting: Sitting) -> list[Seat]:
    """Those who are there. Whoever presses Start is, even if they were away until now."""
    starter = sitting.table.seats_of(sitting.deal.actor.user) if sitting.deal.actor else ()
    return [seat for seat in sitting.table.seats if not seat.away or seat in starter][
        : sitting.kind.most_players
    ]


def _fresh(seat: Seat) -> Seat:
    return Seat(seat.player, seat.away, seat.in_voice, seat.grace_until, seat.invited)


def _keep_seats_for_the_absent(sitting: Sitting, players: tuple[PlayerId, ...]) -> None:
    for seat in sitting.table.seats:
        if seat.player not in players:
            sitting.play(Move(seat.player, Join()))
            sitting.play(Move(seat.player, Away()))
